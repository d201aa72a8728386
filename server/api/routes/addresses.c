/* Where bots and browsers reach the server: what the page for teams and their slips must say. */
#include "server/api/request.h"

#include <string.h>

#include "common/json/write.h"

static void write_interfaces(struct text *out)
{
    uv_interface_address_t *interfaces;
    int count;
    if (uv_interface_addresses(&interfaces, &count) != 0)
        return;
    for (int i = 0; i < count; i++) {
        char address[ADDRESS_SIZE];
        const struct sockaddr_in *socket = &interfaces[i].address.address4;
        if (!interfaces[i].is_internal && socket->sin_family == AF_INET &&
            uv_ip4_name(socket, address, sizeof address) == 0)
            json_string(out, NULL, address);
    }
    uv_free_interface_addresses(interfaces, count);
}

/* The organiser's own browser usually knows the server only as localhost. */
static bool show_server(struct request *request)
{
    const struct status *server = request->server;
    struct text *out = &request->reply;
    json_open(out, NULL);
    json_open_array(out, "addresses");
    if (!server->address || strcmp(server->address, "0.0.0.0") == 0 || strcmp(server->address, "::") == 0)
        write_interfaces(out);
    else
        json_string(out, NULL, server->address);
    json_close_array(out);
    json_number(out, "port", server->port);
    json_number(out, "http_port", server->http_port);
    json_close(out);
    return true;
}

static bool show_addresses(struct request *request)
{
    const struct status *server = request->server;
    struct text *out = &request->reply;
    json_open(out, NULL);
    json_number(out, "port", server->port);
    json_string(out, "public_bots", server->public_bots);
    json_string(out, "public_site", server->public_site);
    json_close(out);
    return true;
}

const struct route address_routes[] = {
    {"GET", "/api/v1/server", ORGANISER, .reply = show_server},
    {"GET", "/api/v1/addresses", ANYONE, .reply = show_addresses},
    {0},
};
