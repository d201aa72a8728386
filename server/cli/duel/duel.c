#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/json/write.h"
#include "common/os/clock.h"
#include "common/os/terminal.h"
#include "common/text/alloc.h"
#include "server/cli/duel/bots.h"
#include "server/cli/duel/pairs.h"
#include "server/cli/event_flags.h"
#include "server/cli/reply.h"
#include "server/cli/settings_flags.h"
#include "server/cli/strength.h"
#include "server/views/strength.h"

enum { QUICK_POLL_MS = 5, SLOW_POLL_MS = 100, CHECK_MS = 200, MOST_GAMES = 1000000000 };

struct duel {
    struct private_server server;
    struct duel_bots bots;
    struct pairs pairs;
    millis elapsed;
};

static bool refuse_match_flags(const struct arguments *arguments)
{
    static const char *const unfit[] = {"best-of", "play-all",   "deciders",
                                        "no-show", "on-no-show", "opening-book"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        if (flag_given(arguments, unfit[i]))
            return !usage_error(arguments, "a duel has no use for --%s; --games sets its length", unfit[i]);
    if (flag_given(arguments, "position") && flag_given(arguments, "openings"))
        return !usage_error(arguments, "both --position and --openings are given; give one");
    return true;
}

static bool read_flags(const struct arguments *arguments, struct duel *duel)
{
    struct pairs *pairs = &duel->pairs;
    int64_t games = MOST_GAMES, at_once = uv_available_parallelism();
    duel->bots = (struct duel_bots){arguments->operands, .patience = SECONDS(30)};
    json_open(&pairs->settings, NULL);
    if (!refuse_match_flags(arguments) || !flag_whole(arguments, "games", 1, MOST_GAMES, &games) ||
        !flag_whole(arguments, "concurrency", 1, DUEL_MOST_AT_ONCE, &at_once) ||
        !flag_duration(arguments, "login-time", &duel->bots.patience) ||
        !sprt_flags_read(arguments, &pairs->run.test) || !settings_flags_write(arguments, &pairs->settings))
        return false;
    pairs->most_pairs = (games + 1) / 2;
    pairs->stop_at_verdict = !flag_given(arguments, "games") || sprt_flags_given(arguments);
    at_once = at_once < DUEL_MOST_AT_ONCE ? at_once : DUEL_MOST_AT_ONCE;
    pairs->at_once = duel->bots.copies = (int)(at_once < pairs->most_pairs ? at_once : pairs->most_pairs);
    return true;
}

/* Each match would begin a book anew, so each pair gets its position by itself. */
static bool read_openings(const struct arguments *arguments, struct duel *duel)
{
    struct client *client = &duel->server.client;
    struct text unused = {0};
    bool read = settings_flags_send_openings(arguments, NULL, client, &unused);
    if (read && unused.length)
        duel->pairs.openings = cJSON_Duplicate(json_member(client->json, "positions"), true);
    text_free(&unused);
    return read;
}

static void write_result(const struct duel *duel, struct text *out)
{
    json_open(out, NULL);
    json_string(out, "a", duel->bots.commands[0]);
    json_string(out, "b", duel->bots.commands[1]);
    view_sprt_run(out, &duel->pairs.run);
    json_number(out, "elapsed_ms", duel->elapsed);
    json_open_array(out, "endings");
    for (const struct ending *ending = duel->pairs.endings; ending->reason[0]; ending++) {
        json_open(out, NULL);
        json_string(out, "reason", ending->reason);
        view_tally(out, ending->tally);
        json_close(out);
    }
    json_close_array(out);
    json_close(out);
}

static cJSON *result_of(const struct duel *duel)
{
    struct text text = {0};
    struct problem problem;
    write_result(duel, &text);
    cJSON *result = json_parse(text.data, text.length, &problem);
    text_free(&text);
    return result;
}

/* With wrapping off, a narrow terminal cuts the line rather than scrolls. */
static void show_progress(const struct duel *duel)
{
    struct text line = {0};
    char elapsed[DURATION_SIZE];
    cJSON *result = result_of(duel);
    write_sprt_progress(&line, result);
    fprintf(stderr, "\r\033[?7l%s  %s\033[K\033[?7h", write_duration(duel->elapsed / 1000 * 1000, elapsed),
            line.data);
    cJSON_Delete(result);
    text_free(&line);
}

static bool play(struct duel *duel)
{
    struct client *client = &duel->server.client;
    millis began = monotonic_now(), checked = 0;
    unsigned pause = QUICK_POLL_MS;
    if (!duel_bots_start(&duel->bots, &duel->server, began))
        return false;
    while (!pairs_are_over(&duel->pairs)) {
        uv_sleep(pause);
        int64_t before = duel->pairs.counted;
        if (!pairs_advance(&duel->pairs, client))
            return false;
        pause = duel->pairs.counted > before ? QUICK_POLL_MS : pause < SLOW_POLL_MS ? 2 * pause : pause;
        duel->elapsed = monotonic_now() - began;
        if (duel->elapsed - checked < CHECK_MS || pairs_are_over(&duel->pairs))
            continue;
        checked = duel->elapsed;
        if (!duel_bots_check(&duel->bots, &duel->server, monotonic_now()))
            return false;
        if (is_terminal(stderr))
            show_progress(duel);
    }
    return true;
}

static void print_endings(const struct pairs *pairs)
{
    struct table table = {0};
    struct tally timeouts = {0};
    table_row(&table, WORDS("Ended by", "A won", "drawn", "B won"));
    for (const struct ending *ending = pairs->endings; ending->reason[0]; ending++) {
        table_cell(&table, ending->reason);
        table_number(&table, ending->tally.wins);
        table_number(&table, ending->tally.draws);
        table_number(&table, ending->tally.losses);
        table_end_row(&table);
        if (strcmp(ending->reason, "timeout") == 0)
            timeouts = ending->tally;
    }
    table_print(&table, stdout);
    table_free(&table);
    printf("\nOn time  A lost %" PRId64 " and B lost %" PRId64 "\n", timeouts.losses, timeouts.wins);
}

static void print_result(const struct duel *duel, bool json)
{
    if (json) {
        struct text text = {0};
        write_result(duel, &text);
        puts(text.data);
        text_free(&text);
        return;
    }
    cJSON *result = result_of(duel);
    printf("A  %s\nB  %s\n\n", duel->bots.commands[0], duel->bots.commands[1]);
    print_endings(&duel->pairs);
    print_sprt_run(result, "A", "B");
    cJSON_Delete(result);
}

static int hold_duel(const struct arguments *arguments, struct duel *duel)
{
    bool played =
        private_server_start(&duel->server, "normal") && read_openings(arguments, duel) && play(duel);
    private_server_stop(&duel->server);
    if (is_terminal(stderr))
        fputs("\r\033[K", stderr);
    if (duel->pairs.counted)
        print_result(duel, flag_given(arguments, "json"));
    fflush(stdout);
    int status =
        played ? EXIT_DONE : command_failed(arguments, "%s", duel->server.client.problem.sentence.text);
    fputs(text_string(&duel->bots.last_lines), stderr);
    client_close(&duel->server.client);
    text_free(&duel->bots.last_lines);
    return status;
}

static int run(const struct arguments *arguments)
{
    struct duel *duel = must_alloc(1, sizeof *duel);
    int status = read_flags(arguments, duel) ? hold_duel(arguments, duel) : EXIT_USAGE;
    pairs_free(&duel->pairs);
    free(duel);
    return status;
}

static const struct flag flags[] = {
    {"games", "N",
     "play this many, in pairs; with a flag of the test, at most this many (until the verdict)"},
    {"concurrency", "N", "games at once; each command is started this many times (one for each core)"},
    {"login-time", "TIME", "how long a command may take to log in (30s)"},
    {"json", NULL, "print the result as JSON"},
    {0},
};

const struct command duel_command = {
    .name = "duel",
    .operands = "\"COMMAND A\" \"COMMAND B\"",
    .least_operands = 2,
    .most_operands = 2,
    .summary =
        "Find out whether one bot is stronger than another, on a server of their own\n"
        "Each command gets ARBITER_SERVER, ARBITER_TEAM, ARBITER_TOKEN and ARBITER_WORKER. Ctrl-C shows "
        "the result so far.",
    .example = "duel \"python3 bot.py\" \"arbiter-bot play --engine greedy\" --clock 10s",
    .flags = {flags, sprt_flags, settings_flags},
    .run = run,
};
