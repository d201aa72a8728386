#include "server/cli/server/serve_flags.h"

#include <curl/curl.h>
#include <stdio.h>
#include <string.h>

#include "server/serve/data_dir.h"

const struct flag serve_flags[] = {
    {"data", "DIR", "where everything is kept (./" DEFAULT_DATA_DIR ")"},
    {"listen", "ADDR", "the address to listen on; 0.0.0.0 opens it to the hall (127.0.0.1)"},
    {"port", "N", "the port for bots; 0 picks a free one (7420)"},
    {"http-port", "N", "the port for the web site and the API (7421)"},
    {"public-bots", "[tls://]HOST:PORT", "where teams are told to connect, if that is a proxy"},
    {"public-site", "URL", "where they are told to find the site, likewise"},
    {0},
};

#define TLS_SCHEME "tls://"

static bool has_port(CURLU *url)
{
    char *port = NULL;
    bool present = curl_url_get(url, CURLUPART_PORT, &port, 0) == CURLUE_OK && strcmp(port, "0") != 0;
    curl_free(port);
    return present;
}

/* Teams paste it into a shell, so it may hold nothing that one would act on. */
static bool is_url(const char *text, bool needs_port)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:/[]";
    CURLU *url = curl_url();
    bool sound = url && strlen(text) < PUBLIC_ADDRESS_SIZE && !text[strspn(text, plain)] &&
                 curl_url_set(url, CURLUPART_URL, text, CURLU_NON_SUPPORT_SCHEME) == CURLUE_OK &&
                 (!needs_port || has_port(url));
    curl_url_cleanup(url);
    return sound;
}

static bool is_bot_address(const char *text)
{
    char url[PUBLIC_ADDRESS_SIZE + 1];
    const char *place = text + (strncmp(text, TLS_SCHEME, strlen(TLS_SCHEME)) == 0 ? strlen(TLS_SCHEME) : 0);
    snprintf(url, sizeof url, TLS_SCHEME "%s", place);
    return !strchr(place, '/') && is_url(url, true);
}

static bool is_site_address(const char *text)
{
    return (strncmp(text, "https://", strlen("https://")) == 0 ||
            strncmp(text, "http://", strlen("http://")) == 0) &&
           is_url(text, false);
}

static bool read_public_addresses(const struct arguments *arguments, struct serve_options *options)
{
    options->public_bots = flag_text(arguments, "public-bots", NULL);
    options->public_site = flag_text(arguments, "public-site", NULL);
    if (options->public_bots && !is_bot_address(options->public_bots))
        usage_error(
            arguments,
            "--public-bots takes a host and a port, such as tls://referee.example.org:7422, not \"%s\"",
            options->public_bots);
    else if (options->public_site && !is_site_address(options->public_site))
        usage_error(arguments, "--public-site takes a URL, such as https://referee.example.org, not \"%s\"",
                    options->public_site);
    else
        return true;
    return false;
}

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
    return read_public_addresses(arguments, options);
}
