#include <stdio.h>
#include <string.h>

#include "server/serve/data_dir.h"
#include "server/serve/loop.h"
#include "text/options.h"

static void announce(const struct serve_options *options)
{
    char url[URL_SIZE];
    printf("Arbiter " ARBITER_VERSION " is running. Ctrl-C stops it; starting it again takes up every game.\n"
           "  bots   %s\n",
           write_url(options->address, options->port, url) + strlen("http://"));
    printf("  web    %s\n  data   %s (the organiser's token is in admin.token)\n",
           write_url(options->address, options->http_port, url), options->directory);
    if (strncmp(options->address, "127.", 4) == 0 || strcmp(options->address, "::1") == 0)
        printf("Only this machine can connect. To open it to the hall, add --listen 0.0.0.0\n");
    if (options->sync_normal)
        printf("With --sync normal, a power cut can lose moves that bots were told of.\n");
    fflush(stdout);
}

static int run(const struct arguments *arguments)
{
    int64_t port = 7420;
    int64_t http_port = 7421;
    const char *sync = flag_text(arguments, "sync", "full");
    const char *address = flag_text(arguments, "listen", "localhost");
    if (!flag_whole(arguments, "port", 0, 65535, &port) ||
        !flag_whole(arguments, "http-port", 0, 65535, &http_port))
        return EXIT_USAGE;
    if (port && port == http_port)
        return usage_error(arguments, "--port and --http-port are both %d; give each its own", (int)port);
    if (strcmp(sync, "full") != 0 && strcmp(sync, "normal") != 0)
        return usage_error(arguments, "--sync takes full or normal, not \"%s\"", sync);

    struct serve_options options = {
        .directory = flag_text(arguments, "data", DEFAULT_DATA_DIR),
        .address = strcmp(address, "localhost") == 0 ? "127.0.0.1" : address,
        .port = (int)port,
        .http_port = (int)http_port,
        .sync_normal = strcmp(sync, "normal") == 0,
        .no_analysis = flag_given(arguments, "no-analysis"),
        .started = announce,
    };
    struct problem problem;
    return serve(&options, &problem) ? EXIT_DONE : command_failed(arguments, "%s", problem.message);
}

static const struct flag flags[] = {
    {"data", "DIR", "where everything is kept (./" DEFAULT_DATA_DIR ")"},
    {"listen", "ADDR", "the address to listen on; 0.0.0.0 opens it to the hall (127.0.0.1)"},
    {"port", "N", "the port for bots; 0 picks a free one (7420)"},
    {"http-port", "N", "the port for the web site and the API (7421)"},
    {"sync", "full|normal", "normal is faster on a slow disk, but a power cut can lose moves (full)"},
    {"no-analysis", NULL, "never run the house engine on finished games"},
    {0},
};

const struct command serve_command = {
    .name = "serve",
    .summary = "Run the referee, until Ctrl-C or SIGTERM",
    .example = "serve --data contest --listen 0.0.0.0",
    .flags = {flags},
    .run = run,
};
