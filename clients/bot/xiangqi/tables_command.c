/* `arbiter-bot tables`. */
#include <stdio.h>
#include <stdlib.h>

#include "clients/bot/commands.h"
#include "clients/engines/xiangqi/tablebase.h"
#include "common/json/write.h"
#include "common/text/alloc.h"

/* Of the positions with the attacker to move. */
struct census {
    int64_t positions, wins;
    int longest; /* in moves */
};

static struct census take_census(struct ending ending, const uint8_t *table)
{
    struct census census = {0};
    for (size_t number = 0, size = ending_size(ending); number < size; number += 2) {
        struct xiangqi_board board;
        census.positions +=
            table[number] || (ending_set_up(ending, number, &board) && !xiangqi_in_check(&board, SIDE_OTHER));
        census.wins += table[number] > 0;
        census.longest = table[number] / 2 > census.longest ? table[number] / 2 : census.longest;
    }
    return census;
}

static void print_census(struct ending ending, struct census census, struct text *json)
{
    char name[ENDING_NAME_SIZE];
    ending_write_name(ending, name);
    if (!json) {
        printf("%-10s the attacker, to move, wins %.1f%% of %lld positions, in at most %d moves\n", name,
               100.0 * (double)census.wins / (double)census.positions, (long long)census.positions,
               census.longest);
        fflush(stdout);
        return;
    }
    json_open(json, NULL);
    json_string(json, "ending", name);
    json_number(json, "positions", census.positions);
    json_number(json, "wins", census.wins);
    json_number(json, "longest", census.longest);
    json_close(json);
}

static int make_tables(const struct arguments *arguments, const char *const *names)
{
    struct tablebase *tablebase = must_alloc(1, sizeof *tablebase);
    struct text out = {0}, *json = flag_given(arguments, "json") ? &out : NULL;
    struct problem problem;
    struct ending ending;
    int status = EXIT_DONE;
    json_open(&out, NULL);
    json_open_array(&out, "tables");
    for (; *names && status == EXIT_DONE && ending_read_name(*names, &ending); names++)
        if (tablebase_make(tablebase, ending, &problem))
            print_census(ending, take_census(ending, tablebase_table(tablebase, ending)), json);
        else
            status =
                command_failed(arguments, "%s; ARBITER_TABLES names another folder", problem.sentence.text);
    json_close_array(&out);
    json_close(&out);
    if (json && status == EXIT_DONE)
        puts(out.data);
    text_free(&out);
    tablebase_free(tablebase);
    free(tablebase);
    return status;
}

static int run(const struct arguments *arguments)
{
    static const char *const usual[] = {"R-AABB", "N-AABB", "C-AABB", "P-AABB", NULL};
    for (char **name = arguments->operands; *name; name++) {
        struct ending ending;
        if (!ending_read_name(*name, &ending))
            return usage_error(
                arguments,
                "\"%s\" is no ending; write R, N, C or P and its side's advisors (A) and elephants (B), "
                "a dash, and the other side's, as in R-AABB or CA-A",
                *name);
        if (ending_size(ending) > TABLEBASE_MOST_SIZE)
            return usage_error(arguments,
                               "%s would take %zu MB, and the most is %d; choose one with fewer pieces",
                               *name, ending_size(ending) >> 20, TABLEBASE_MOST_SIZE >> 20);
    }
    return make_tables(arguments,
                       arguments->operand_count ? (const char *const *)arguments->operands : usual);
}

static const struct flag flags[] = {
    {"json", NULL, "print the result as JSON"},
    {0},
};

const struct command tables_command = {
    .name = "tables",
    .operands = "[ENDING...]",
    .most_operands = -1,
    .summary =
        "Works out Xiangqi endgame tables, and caches them for the strong engine.\n"
        "Without an ending: a lone chariot, horse, cannon or soldier against any advisors and elephants.",
    .example = "tables N-A CA-AA",
    .flags = {flags},
    .run = run,
};
