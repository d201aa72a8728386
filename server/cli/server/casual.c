/* The organiser's terms for casual play. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/json/write.h"
#include "server/cli/client.h"

static void print_terms(const cJSON *terms)
{
    char idle[DURATION_SIZE];
    if (!cJSON_IsTrue(json_member(terms, "enabled"))) {
        puts("Casual play is off.");
        return;
    }
    printf("Casual play is on: %" PRId64
           " games at once, each ended after %s without a move. While a contest "
           "runs, hints are %s.\n",
           json_get_whole(terms, "most_games"), write_duration(json_get_whole(terms, "idle_ms"), idle),
           cJSON_IsTrue(json_member(terms, "hints_in_events")) ? "on" : "off");
}

/* Adds nothing for a NULL word. */
static bool add_switch(struct text *body, const char *key, const char *word)
{
    if (word)
        json_bool(body, key, strcmp(word, "on") == 0);
    return !word || strcmp(word, "on") == 0 || strcmp(word, "off") == 0;
}

static int run(const struct arguments *arguments)
{
    int64_t most_games = 0;
    millis idle = -1;
    if (!flag_whole(arguments, "most-games", 1, JSON_MAX_WHOLE, &most_games) ||
        !flag_duration(arguments, "idle", &idle))
        return EXIT_USAGE;
    struct text body = {0};
    json_open(&body, NULL);
    bool valid = add_switch(&body, "enabled", arguments->operands[0]) &&
                 add_switch(&body, "hints_in_events", flag_text(arguments, "hints-in-events", NULL));
    if (most_games)
        json_number(&body, "most_games", most_games);
    if (idle >= 0)
        json_number(&body, "idle_ms", idle);
    json_close(&body);
    if (!valid) {
        text_free(&body);
        return usage_error(arguments, "casual play and --hints-in-events are switched with on or off");
    }
    struct client client;
    bool done = client_open(&client, arguments) &&
                (strcmp(body.data, "{}") == 0 ? client_get(&client, "/play")
                                              : client_post(&client, &body, "/play/terms"));
    text_free(&body);
    return client_finish(&client, arguments, done, print_terms);
}

static const struct flag flags[] = {
    {"hints-in-events", "on|off", "allow hints and evaluation while a contest runs (off)"},
    {"most-games", "N", "casual games at once (100)"},
    {"idle", "TIME", "end a game in which nobody has moved for this long (30m)"},
    {0},
};

const struct command casual_command = {
    .name = "casual",
    .operands = "[on|off]",
    .most_operands = 1,
    .summary =
        "Show or change the terms of casual play in the browser\nSwitching it off ends every casual game.",
    .example = "casual off",
    .flags = {flags, client_flags},
    .run = run,
};
