#include "server/cli/serve_flags.h"

#include <string.h>

#include "server/serve/data_dir.h"

const struct flag serve_flags[] = {
    {"data", "DIR", "where everything is kept (./" DEFAULT_DATA_DIR ")"},
    {"listen", "ADDR", "the address to listen on; 0.0.0.0 opens it to the hall (127.0.0.1)"},
    {"port", "N", "the port for bots; 0 picks a free one (7420)"},
    {"http-port", "N", "the port for the web site and the API (7421)"},
    {0},
};

bool serve_flags_read(const struct arguments *arguments, struct serve_options *options)
{
    int64_t port = 7420;
    int64_t http_port = 7421;
    const char *address = flag_text(arguments, "listen", "localhost");
    if (!flag_whole(arguments, "port", 0, 65535, &port) ||
        !flag_whole(arguments, "http-port", 0, 65535, &http_port))
        return false;
    if (port && port == http_port) {
        usage_error(arguments, "--port and --http-port are both %d; give each its own", (int)port);
        return false;
    }
    options->directory = flag_text(arguments, "data", DEFAULT_DATA_DIR);
    options->address = strcmp(address, "localhost") == 0 ? "127.0.0.1" : address;
    options->port = (int)port;
    options->http_port = (int)http_port;
    return true;
}
