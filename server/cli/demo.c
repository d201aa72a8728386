#include <inttypes.h>
#include <stdio.h>

#include "server/cli/match_report.h"
#include "server/cli/private_server.h"

static bool print_last_board(struct client *client)
{
    const cJSON *games = json_member(client->json, "games");
    int64_t last = 0;
    json_is_whole(cJSON_GetArrayItem(games, cJSON_GetArraySize(games) - 1), 1, JSON_MAX_WHOLE, &last);
    if (!client_get(client, "/games/%" PRId64, last))
        return false;
    printf("\nThe last board:\n\n");
    print_board(client->json);
    return true;
}

static bool play_match(struct private_server *server)
{
    struct client *client = &server->client;
    struct text body = {0};
    text_add(&body, "{\"a\":\"Greedy\",\"b\":\"Random\"}");
    bool called = private_server_add_house_bot(server, "Greedy", "greedy") &&
                  private_server_add_house_bot(server, "Random", "random") &&
                  client_post(client, &body, "/matches");
    text_free(&body);
    if (!called)
        return false;
    printf("Two house bots play on 127.0.0.1:%d.\n\n", server->bot_port);
    print_match(client->json);
    if (!follow_match(client, json_get_whole(client->json, "id"), true))
        return false;
    print_match(client->json);
    return print_last_board(client);
}

static int run(const struct arguments *arguments)
{
    struct private_server server;
    bool played = private_server_start(&server, "full") && play_match(&server);
    private_server_stop(&server);
    return client_finish(&server.client, arguments, played, NULL);
}

const struct command demo_command = {
    .name = "demo",
    .summary = "Let house bots play over real sockets, on a server that leaves nothing behind",
    .example = "demo",
    .run = run,
};
