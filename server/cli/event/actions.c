/* The commands that act on an event. Each posts to the route that has its name. */
#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "common/json/write.h"
#include "server/cli/event/print.h"
#include "server/cli/listing.h"

static bool write_fields(const struct arguments *arguments, const char *action, struct text *body)
{
    int64_t prizes;
    if (flag_given(arguments, "annul") && flag_given(arguments, "keep")) {
        usage_error(arguments, "--annul and --keep exclude each other; give one");
        return false;
    }
    if (strcmp(action, "play-off") != 0) {
        if (arguments->operand_count > 1)
            json_string(body, "team", arguments->operands[1]);
    } else if (read_whole(arguments->operands[1], &prizes)) {
        json_number(body, "prizes", prizes);
    } else {
        usage_error(arguments, "\"%s\" is not a number of places; give one such as 3",
                    arguments->operands[1]);
        return false;
    }
    if (flag_given(arguments, "why"))
        json_string(body, "why", flag_text(arguments, "why", ""));
    if (flag_given(arguments, "undo"))
        json_bool(body, "undo", true);
    if (flag_given(arguments, "annul") || flag_given(arguments, "keep"))
        json_bool(body, "annul", flag_given(arguments, "annul"));
    return true;
}

/* A release always names its round: the one given, or else the one that waits as the command begins. */
static bool write_round(struct client *client, int64_t id, int64_t stage, int64_t round, struct text *body)
{
    if (!round) {
        if (!client_get(client, "/events/%" PRId64, id))
            return false;
        const cJSON *next = json_member(client->json, "next_round");
        stage = stage ? stage : json_get_whole(next, "stage");
        round = json_get_whole(next, "round");
    }
    if (stage)
        json_number(body, "stage", stage);
    if (round)
        json_number(body, "round", round);
    return true;
}

static int run(const struct arguments *arguments)
{
    const char *action = strchr(arguments->command->name, ' ') + 1;
    struct text body = {0};
    int64_t id, stage = 0, round = 0;
    json_open(&body, NULL);
    if (!operand_id(arguments, EVENT_ID, &id) || !write_fields(arguments, action, &body) ||
        !flag_whole(arguments, "stage", 1, INT_MAX, &stage) ||
        !flag_whole(arguments, "round", 1, INT_MAX, &round)) {
        text_free(&body);
        return EXIT_USAGE;
    }
    struct client client;
    bool done = client_open(&client, arguments);
    if (done && strcmp(action, "release") == 0)
        done = write_round(&client, id, stage, round, &body);
    json_close(&body);
    done = done && client_post(&client, &body, "/events/%" PRId64 "/%s", id, action);
    text_free(&body);
    return client_finish(&client, arguments, done, print_event_summary);
}

#define WHY "why", "TEXT", "the reason, for the public log"
#define UNDO "undo", NULL, "go ahead even if it suspends or undoes later matches"

static const struct flag undoing_flags[] = {{WHY}, {UNDO}, {0}};
static const struct flag release_flags[] = {
    {"round", "N", "the round that you mean; refused if it is not the next"},
    {"stage", "N", "the stage of that round"},
    {WHY},
    {0}};
static const struct flag leaving_flags[] = {
    {WHY},
    {"annul", NULL, "its results in this stage no longer count"},
    {"keep", NULL, "they still count (the default, unless the event says annul)"},
    {UNDO},
    {0}};

/* Name, operands and their count; then the summary, the example and the flags. */
#define ON_EVENT(action) "event " action, "ID", 1, 1
#define ON_TEAM(action) "event " action, "ID TEAM", 2, 2

const struct command event_start_command = {
    ON_EVENT("start"), "Start a draft", "event start 1", {routine_why_flags, client_flags}, run};

const struct command event_pause_command = {ON_EVENT("pause"),
                                            "Pause every match of an event, with clocks stopped",
                                            "event pause 1 --why \"fire alarm\"",
                                            {routine_why_flags, client_flags},
                                            run};

const struct command event_resume_command = {ON_EVENT("resume"),
                                             "Resume a paused event and all its matches",
                                             "event resume 1",
                                             {routine_why_flags, client_flags},
                                             run};

const struct command event_release_command = {
    ON_EVENT("release"),
    "Let the next round be played, in an event made with --release hand",
    "event release 1 --round 2",
    {release_flags, client_flags},
    run};

const struct command event_finish_command = {
    ON_EVENT("finish"),
    "Finish a ladder now, for good\nIts games in progress become void, and its standings are final.",
    "event finish 1",
    {routine_why_flags, client_flags},
    run};

const struct command event_cancel_command = {
    ON_EVENT("cancel"),
    "Give up a draft or an event, for good\nFinished matches stay on record.",
    "event cancel 1 --why \"wrong format\"",
    {routine_why_flags, client_flags},
    run};

const struct command event_enter_command = {
    ON_TEAM("enter"),
    "Add a team to a draft or a running Swiss, or take back one that left",
    "event enter 1 Gamma --why \"the train was late\"",
    {undoing_flags, client_flags},
    run};

const struct command event_withdraw_command = {ON_TEAM("withdraw"),
                                               "Withdraw a team, which forfeits its remaining matches",
                                               "event withdraw 1 Gamma --why \"went home\"",
                                               {leaving_flags, client_flags},
                                               run};

const struct command event_disqualify_command = {
    ON_TEAM("disqualify"),
    "Disqualify a team, which forfeits its remaining matches and ranks last",
    "event disqualify 1 Gamma --annul --why \"a person chose its moves\"",
    {leaving_flags, client_flags},
    run};

const struct command event_play_off_command = {
    "event play-off",
    "ID PLACES",
    2,
    2,
    "Have ties for the first places played off, even after the end\n"
    "It reaches only teams that are level in one group of the last stage.",
    "event play-off 1 3 --why \"one bronze medal\"",
    {undoing_flags, client_flags},
    run};
