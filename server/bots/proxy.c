#include "server/bots/proxy.h"

#include <string.h>

#include "common/text/units.h"

enum { LONGEST_LINE = 105 };
enum { SIGNATURE, FAMILY, CLIENT, PROXY, CLIENT_PORT, PROXY_PORT, WORDS };

bool is_proxy_line(const char *line, size_t length)
{
    return length >= strlen("PROXY ") && memcmp(line, "PROXY ", strlen("PROXY ")) == 0;
}

static bool is_port(const char *word)
{
    int64_t port;
    return word && read_whole(word, &port) && port >= 0 && port <= UINT16_MAX;
}

bool proxy_line_read(const char *line, size_t length, address_normaliser *normalise,
                     char address[ADDRESS_SIZE])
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
    if (strcmp(words[FAMILY], "TCP4") != 0 && strcmp(words[FAMILY], "TCP6") != 0)
        return false;
    if (rest || !is_port(words[PROXY_PORT]) || !is_port(words[CLIENT_PORT]))
        return false;
    char proxy[ADDRESS_SIZE];
    return normalise(words[PROXY], proxy, sizeof proxy) && normalise(words[CLIENT], address, ADDRESS_SIZE);
}
