#include "server/api/origin.h"

#include <arpa/inet.h>
#include <string.h>

#include "common/os/address.h"
#include "common/os/listen.h"
#include "server/referee/facts.h"

/* Nobody has an IPv6 address that begins with 31 zero bits, but for ::1. */
#define IPV4_ORIGINS (UINT64_C(1) << 32)
enum { LOCAL_ORIGIN = 1, PREFIX_BYTES = 8 };

static int64_t number_of(const char *address)
{
    struct in_addr four;
    if (inet_pton(AF_INET, address, &four) == 1)
        return (int64_t)(IPV4_ORIGINS | ntohl(four.s_addr));
    struct in6_addr six = {0};
    uint64_t prefix = 0;
    inet_pton(AF_INET6, address, &six);
    for (int i = 0; i < PREFIX_BYTES; i++)
        prefix = prefix << 8 | six.s6_addr[i];
    return prefix ? (int64_t)prefix : LOCAL_ORIGIN;
}

int64_t origin_of(const struct sockaddr *peer, const char *proxy, const char *forwarded_for)
{
    char address[ADDRESS_SIZE];
    write_address(peer, address, sizeof address);
    if (proxy && forwarded_for && strcmp(address, proxy) == 0) {
        const char *comma = strrchr(forwarded_for, ',');
        const char *last = comma ? comma + 1 : forwarded_for;
        /* What is no address leaves the proxy's own. */
        normalise_address(last + strspn(last, " \t"), address, sizeof address);
    }
    return number_of(address);
}
