#include <stdio.h>

#include "common/json/write.h"
#include "server/cli/match/report.h"
#include "server/cli/settings_flags.h"

static int run(const struct arguments *arguments)
{
    struct text body = {0};
    json_open(&body, NULL);
    json_string(&body, "a", arguments->operands[0]);
    json_string(&body, "b", arguments->operands[1]);
    if (flag_given(arguments, "preset"))
        json_string(&body, "preset", flag_text(arguments, "preset", ""));
    if (!settings_flags_write(arguments, &body)) {
        text_free(&body);
        return EXIT_USAGE;
    }
    struct client client;
    bool done =
        client_open(&client, arguments) && settings_flags_send_openings(arguments, NULL, &client, &body);
    json_close(&body);
    done = done && client_post(&client, &body, "/matches");
    text_free(&body);

    if (done && flag_given(arguments, "wait")) {
        bool narrate = !flag_given(arguments, "json");
        if (narrate) {
            print_match(client.json);
            fflush(stdout);
        }
        done = follow_match(&client, json_get_whole(client.json, "id"), narrate);
    }
    return client_finish(&client, arguments, done, print_match);
}

static const struct flag flags[] = {
    {"preset", "P", "ccgc-2012, ccgc or ccgc-xiangqi; other flags override it"},
    {"wait", NULL, "stay until it is over, and print each game's result"},
    {0}};

const struct command match_command = {
    .name = "match",
    .operands = "A B",
    .least_operands = 2,
    .most_operands = 2,
    .summary =
        "Call a match between two teams\nIt starts when both are online and free. A moves first in game 1.",
    .example = "match Alpha Beta --best-of 7 --clock 3m --wait",
    .flags = {flags, settings_flags, client_flags},
    .run = run,
};
