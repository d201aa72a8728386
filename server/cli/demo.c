#include <inttypes.h>
#include <stdio.h>

#include "server/cli/event_print.h"
#include "server/cli/match_report.h"
#include "server/cli/private_server.h"
#include "text/alloc.h"

static const struct {
    const char *team;
    const char *engine;
} house_bots[] = {{"Greedy 1", "greedy"}, {"Greedy 2", "greedy"}, {"贪心 3", "greedy"}, {"贪心 4", "greedy"},
                  {"Random 5", "random"}, {"Random 6", "random"}, {"随机 7", "random"}, {"随机 8", "random"}};

/* The server is new, so its event and its matches count from 1. */
enum { EVENT = 1, FINAL = COUNT_OF(house_bots) - 1 };

static bool print_last_board(struct client *client)
{
    const cJSON *games = json_member(client->json, "games");
    int64_t last = 0;
    json_is_whole(cJSON_GetArrayItem(games, cJSON_GetArraySize(games) - 1), 1, JSON_MAX_WHOLE, &last);
    if (!client_get(client, "/games/%" PRId64, last))
        return false;
    printf("\nThe last board:\n\n");
    print_board(client->json);
    putchar('\n');
    return true;
}

static bool start_bracket(struct private_server *server)
{
    for (size_t i = 0; i < COUNT_OF(house_bots); i++)
        if (!private_server_add_house_bot(server, house_bots[i].team, house_bots[i].engine))
            return false;
    struct text body = {0};
    text_add(&body, "{\"name\":\"Demo Cup\",\"format\":\"single_elimination\"}");
    bool created = client_post(&server->client, &body, "/events");
    text_cut(&body, 0);
    text_add(&body, "{}");
    bool started = created && client_post(&server->client, &body, "/events/%d/start", EVENT);
    text_free(&body);
    return started;
}

/* Each match exists by the time that those before it are over. */
static bool play_bracket(struct private_server *server)
{
    struct client *client = &server->client;
    if (!start_bracket(server))
        return false;
    printf("Eight house bots play a knockout on 127.0.0.1:%d.\n\n", server->bot_port);
    for (int match = 1; match <= FINAL; match++) {
        if (!follow_match(client, match, match == FINAL))
            return false;
        print_match(client->json);
    }
    return print_last_board(client) && fetch_whole_event(client, EVENT);
}

static int run(const struct arguments *arguments)
{
    struct private_server server;
    bool played = private_server_start(&server, "full") && play_bracket(&server);
    private_server_stop(&server);
    return client_finish(&server.client, arguments, played, print_event);
}

const struct command demo_command = {
    .name = "demo",
    .summary =
        "Let eight house bots play a bracket over real sockets, on a server that leaves nothing behind",
    .example = "demo",
    .run = run,
};
