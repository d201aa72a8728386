/* `arbiter-bot puzzles`. The site's clients/web/games/xiangqi/puzzles.tsv is its output without flags. More
 * than one first move may mate in time. */
#include <stdio.h>

#include "clients/bot/commands.h"
#include "clients/engines/xiangqi/puzzles.h"

static int run(const struct arguments *arguments)
{
    int64_t each = 24, seed = 1;
    if (!flag_whole(arguments, "each", 1, 10000, &each) ||
        !flag_whole(arguments, "seed", 0, UINT32_MAX, &seed))
        return EXIT_USAGE;
    struct text puzzles = {0};
    xiangqi_make_puzzles((uint64_t)seed, (int)each, &puzzles);
    fputs(text_string(&puzzles), stdout);
    text_free(&puzzles);
    return EXIT_DONE;
}

static const struct flag flags[] = {
    {"each", "N", "puzzles of each length (default: 24)"},
    {"seed", "N", "another seed gives other puzzles (default: 1)"},
    {0},
};

const struct command puzzles_command = {
    .name = "puzzles",
    .summary = "Prints proved Xiangqi puzzles from mate in 1 to mate in 5: a FEN, a tab and the length.",
    .example = "puzzles --each 2 --seed 7",
    .flags = {flags},
    .run = run,
};
