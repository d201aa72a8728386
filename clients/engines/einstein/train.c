/* `einstein-train`: makes the files of numbers that `strong` is built with. It is not installed.
 *
 * The network learns by self-play, from nothing, to agree with its own answer one ply later. The placement is
 * the one that a search rates best against a spread of others, so it is made with the new weights built in:
 *
 *     build/clients/engines/einstein-train weights --games 1000000 > clients/engines/einstein/weights.inc
 *     ninja -C build
 *     build/clients/engines/einstein-train placement > clients/engines/einstein/placement.inc
 */
#include <math.h>
#include <stdio.h>

#include "clients/engines/chance.h"
#include "clients/engines/einstein/endgame.h"
#include "clients/engines/einstein/network.h"
#include "clients/engines/einstein/search.h"
#include "common/command/options.h"

enum {
    RANDOM_MOVE_IN = 8, /* so that the network also meets what a search will show it */
    WEIGHTS_IN_A_LINE = 16,
    PLACEMENTS = 720,
    FINALISTS = 16,
};

static const float first_rate = 0.06F;
static const float last_rate = 0.002F;

static struct network network;

static const char *nth_placement(int number, char placement[GAME_PLACEMENT_SIZE])
{
    char unused[] = "123456";
    for (int left = EINSTEIN_PIECES; left > 0; number /= left--) {
        placement[EINSTEIN_PIECES - left] = unused[number % left];
        unused[number % left] = unused[left - 1];
    }
    placement[EINSTEIN_PIECES] = '\0';
    return placement;
}

static struct einstein_board start_of(int red, int blue)
{
    char placements[2][GAME_PLACEMENT_SIZE];
    struct einstein_board board;
    einstein_start(&board, nth_placement(red, placements[0]), nth_placement(blue, placements[1]));
    return board;
}

static float judge(const struct position *position)
{
    struct network_trace trace;
    return einstein_is_endgame(position) ? einstein_endgame_chance(position)
                                         : einstein_network_run(&network, position, &trace);
}

static void nudge(float row[restrict NETWORK_WIDTH], const float direction[restrict NETWORK_WIDTH],
                  float step)
{
    for (int i = 0; i < NETWORK_WIDTH; i++)
        row[i] += step * direction[i];
}

/* One step down the cross entropy between the network's answer and its own answer a ply later. */
static void learn(const struct position *position, float rate)
{
    struct network_trace trace;
    float step =
        rate * (einstein_look_ahead(position, judge) - einstein_network_run(&network, position, &trace));
    float slopes[NETWORK_WIDTH];
    for (int i = 0; i < NETWORK_WIDTH; i++)
        slopes[i] = (float)(trace.hidden[i] > 0) * network.rows[NETWORK_OUTPUT_ROW][i];
    for (int figure = 0; figure < NETWORK_FIGURES; figure++)
        nudge(network.rows[figure], slopes, step * trace.figures[figure] / 4);
    for (int piece = 0; piece < trace.piece_count; piece++)
        nudge(network.rows[trace.piece_rows[piece]], slopes, step * 4);
    nudge(network.rows[NETWORK_OUTPUT_ROW], trace.hidden, step / 4);
}

static game_move next_move(const struct einstein_board *board, struct chance *chance)
{
    struct candidates candidates = {.board = board};
    candidates.count = einstein_legal_moves(board, 1 + chance_below(chance, DIE_FACES), candidates.moves);
    if (chance_below(chance, RANDOM_MOVE_IN) == 0)
        return candidates.moves[chance_below(chance, candidates.count)];
    einstein_search(&(struct searcher){.judge = judge}, &candidates, 1);
    return candidates.moves[0];
}

static void learn_from_a_game(struct chance *chance, float rate)
{
    int red = chance_below(chance, PLACEMENTS);
    struct einstein_board board = start_of(red, chance_below(chance, PLACEMENTS));
    while (einstein_winner(&board) == SIDE_NONE) {
        struct position position = einstein_position(&board);
        learn(&position, rate);
        einstein_play(&board, next_move(&board, chance));
    }
}

static int train_weights(const struct arguments *arguments)
{
    int64_t games = 1000000;
    if (!flag_whole(arguments, "games", 1, INT32_MAX, &games))
        return EXIT_USAGE;
    struct chance chance = {1};
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int i = 0; i < NETWORK_WIDTH; i++)
            network.rows[row][i] = row == NETWORK_OUTPUT_ROW
                                       ? (i % 2 ? 0.3F : -0.3F)
                                       : (float)(chance_below(&chance, 201) - 100) / NETWORK_UNIT;
    for (int64_t game = 0; game < games; game++)
        learn_from_a_game(&chance, first_rate + (last_rate - first_rate) * (float)game / (float)games);

    printf("/* Made by `einstein-train weights --games %lld`. */\n", (long long)games);
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int i = 0; i < NETWORK_WIDTH; i++)
            printf("%ld,%s", lroundf(network.rows[row][i] * NETWORK_UNIT),
                   (i + 1) % WEIGHTS_IN_A_LINE ? "" : "\n");
    return EXIT_DONE;
}

/* Against every `stride`th placement, moving first and moving second. */
static double placement_chance(int own, int stride, int depth)
{
    struct searcher searcher = {.judge = einstein_network_chance};
    double sum = 0;
    int count = 0;
    for (int other = 0; other < PLACEMENTS; other += stride, count += 2) {
        struct einstein_board boards[2] = {start_of(own, other), start_of(other, own)};
        struct position first = einstein_position(&boards[0]);
        struct position second = einstein_position(&boards[1]);
        sum += einstein_expect(&searcher, &first, depth, 0, 1) + 1 -
               einstein_expect(&searcher, &second, depth, 0, 1);
    }
    return sum / count;
}

static int best_of(const double chances[PLACEMENTS])
{
    int best = 0;
    for (int i = 1; i < PLACEMENTS; i++)
        best = chances[i] > chances[best] ? i : best;
    return best;
}

/* A shallow search picks the finalists, and a deeper one decides. */
static int choose_placement(const struct arguments *arguments)
{
    (void)arguments;
    double rough[PLACEMENTS];
    double fine[PLACEMENTS] = {0};
    for (int own = 0; own < PLACEMENTS; own++)
        rough[own] = placement_chance(own, 23, 2);
    for (int finalist = 0; finalist < FINALISTS; finalist++) {
        int own = best_of(rough);
        rough[own] = 0;
        fine[own] = placement_chance(own, 23, 4);
    }
    char placement[GAME_PLACEMENT_SIZE];
    printf("/* Made by `einstein-train placement`, which expects it to win %.1f%% against a random one. "
           "*/\n\"%s\"\n",
           100 * fine[best_of(fine)], nth_placement(best_of(fine), placement));
    return EXIT_DONE;
}

static const struct flag weights_flags[] = {
    {"games", "N", "games of self-play to learn from (default: 1000000)"},
    {0},
};

static const struct command weights_command = {
    .name = "weights",
    .summary = "Trains the network from nothing, and prints weights.inc.",
    .example = "weights > clients/engines/einstein/weights.inc",
    .flags = {weights_flags},
    .run = train_weights,
};

static const struct command placement_command = {
    .name = "placement",
    .summary = "Finds the best placement by the weights that are built in, and prints placement.inc.",
    .example = "placement > clients/engines/einstein/placement.inc",
    .run = choose_placement,
};

int main(int argc, char **argv)
{
    static const struct command *const commands[] = {&weights_command, &placement_command, NULL};
    einstein_prepare_search();
    return run_command_line("einstein-train", "Makes the numbers of the strong Einstein engine.", commands,
                            argc, argv);
}
