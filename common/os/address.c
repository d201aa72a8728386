#include "common/os/address.h"

#include <string.h>
#include <uv.h>

#include "common/os/listen.h"

bool normalise_address(const char *text, char *address, size_t size)
{
    struct sockaddr_in four = {.sin_family = AF_INET};
    struct sockaddr_in6 six = {.sin6_family = AF_INET6};
    /* libuv would pass over a zone, as in "fe80::1%eth0", whatever it holds. */
    if (strchr(text, '%'))
        return false;
    if (uv_inet_pton(AF_INET, text, &four.sin_addr) == 0)
        write_address((struct sockaddr *)&four, address, size);
    else if (uv_inet_pton(AF_INET6, text, &six.sin6_addr) == 0)
        write_address((struct sockaddr *)&six, address, size);
    else
        return false;
    return true;
}
