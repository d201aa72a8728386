#include "server/bots/proxy.h"

#include <arpa/inet.h>
#include <string.h>

#include "common/text/units.h"

enum { LONGEST_LINE = 105, IPV4_IN_IPV6 = 12 };
enum { SIGNATURE, FAMILY, CLIENT, PROXY, CLIENT_PORT, PROXY_PORT, WORDS };

bool is_proxy_line(const char *line, size_t length)
{
    return length >= strlen("PROXY ") && memcmp(line, "PROXY ", strlen("PROXY ")) == 0;
}

bool normalise_address(const char *text, char address[ADDRESS_SIZE])
{
    struct in6_addr bytes;
    if (inet_pton(AF_INET, text, &bytes) == 1)
        return inet_ntop(AF_INET, &bytes, address, ADDRESS_SIZE) != NULL;
    if (inet_pton(AF_INET6, text, &bytes) != 1)
        return false;
    if (IN6_IS_ADDR_V4MAPPED(&bytes))
        return inet_ntop(AF_INET, bytes.s6_addr + IPV4_IN_IPV6, address, ADDRESS_SIZE) != NULL;
    return inet_ntop(AF_INET6, &bytes, address, ADDRESS_SIZE) != NULL;
}

static bool is_port(const char *word)
{
    int64_t port;
    return word && read_whole(word, &port) && port >= 0 && port <= UINT16_MAX;
}

bool proxy_line_read(const char *line, size_t length, char address[ADDRESS_SIZE])
{
    char copy[LONGEST_LINE + 1] = "";
    if (!is_proxy_line(line, length) || length > LONGEST_LINE || memchr(line, '\0', length))
        return false;
    memcpy(copy, line, length);

    const char *words[WORDS];
    char *rest = copy;
    for (int i = 0; i < WORDS; i++)
        words[i] = strsep(&rest, " ");
    if (strcmp(words[FAMILY], "UNKNOWN") == 0)
        return true;
    char proxy[ADDRESS_SIZE];
    return (strcmp(words[FAMILY], "TCP4") == 0 || strcmp(words[FAMILY], "TCP6") == 0) && !rest &&
           is_port(words[PROXY_PORT]) && is_port(words[CLIENT_PORT]) &&
           normalise_address(words[PROXY], proxy) && normalise_address(words[CLIENT], address);
}
