/* `bench-einstein`: matches between the Einstein engines inside one process, for what `arbiter duel` cannot
 * show: how true their scores are, how far they pass a budget, and a result with most of the luck taken out.
 */
#include <math.h>
#include <stdio.h>
#include <time.h>

#include "clients/engines/chance.h"
#include "clients/engines/einstein/network.h"
#include "clients/engines/einstein/search.h"
#include "clients/engines/engine.h"
#include "common/command/options.h"
#include "common/os/clock.h"

enum { BINS = 10, MOST_PLIES = 100 };

struct mean {
    double count;
    double sum;
    double squares;
};

/* Figures are those of the first engine. */
struct match {
    const struct engine *engines[2];
    void *memories[2];
    struct engine_turn limits;
    struct chance dice;
    struct mean wins;
    struct mean wins_without_luck;
    struct mean scores[BINS];
    struct mean outcomes[BINS];
    struct mean depth;
    double nodes;
    millis longest;
    int late;
};

static void add(struct mean *mean, double value)
{
    mean->count++;
    mean->sum += value;
    mean->squares += value * value;
}

static void print_percent(const char *label, const struct mean *mean)
{
    double average = mean->sum / mean->count;
    double error = sqrt(fmax(mean->squares / mean->count - average * average, 0) / mean->count);
    printf("%s %.1f%% +- %.1f", label, 100 * average, 196 * error);
}

/* What the die gave the mover. It has mean zero, whatever the faults of the evaluation. */
static double luck(const struct einstein_board *board, int rolled)
{
    double gain = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        struct candidates candidates = {.board = board};
        candidates.count = einstein_legal_moves(board, die, candidates.moves);
        einstein_search(&(struct searcher){.judge = einstein_network_chance, .uses_endgames = true},
                        &candidates, 2);
        gain += candidates.chance * ((die == rolled) - 1.0 / DIE_FACES);
    }
    return gain;
}

static struct engine_choice ask(struct match *match, int player, const struct einstein_board *board, int die)
{
    game_move legal[EINSTEIN_MAX_MOVES];
    struct engine_turn turn = match->limits;
    turn.state = board;
    turn.die = die;
    turn.legal = legal;
    turn.legal_count = einstein_legal_moves(board, die, legal);
    struct engine_choice choice = {0};
    millis began = monotonic_now();
    match->engines[player]->choose(match->memories[player], &turn, &choice);
    millis took = monotonic_now() - began;
    match->nodes += (double)choice.nodes;
    if (player == 0) {
        add(&match->depth, choice.depth);
        match->late += took > turn.budget;
        match->longest = took > match->longest ? took : match->longest;
    }
    return choice;
}

static void set_up(struct match *match, enum side first_side, struct einstein_board *board)
{
    char placements[2][GAME_PLACEMENT_SIZE];
    for (int player = 0; player < 2; player++) {
        char *placement = placements[player == 0 ? first_side : side_opposite(first_side)];
        snprintf(placement, GAME_PLACEMENT_SIZE, "%s", einstein_rules.default_placement);
        if (match->engines[player]->place)
            match->engines[player]->place(match->memories[player], &einstein_rules, placement);
    }
    einstein_start(board, placements[SIDE_RED], placements[SIDE_OTHER]);
}

static void play_game(struct match *match, enum side side)
{
    struct einstein_board board;
    double scores[MOST_PLIES];
    int score_count = 0;
    double gained = 0;
    set_up(match, side, &board);
    while (einstein_winner(&board) == SIDE_NONE) {
        bool ours = board.to_move == side;
        int die = 1 + chance_below(&match->dice, DIE_FACES);
        gained += ours ? luck(&board, die) : -luck(&board, die);
        struct engine_choice choice = ask(match, !ours, &board, die);
        if (ours && choice.has_score)
            scores[score_count++] = choice.score;
        einstein_play(&board, choice.move);
    }
    double won = einstein_winner(&board) == side;
    add(&match->wins, won);
    add(&match->wins_without_luck, won - gained);
    for (int i = 0; i < score_count; i++) {
        int bin = (int)fmin(scores[i] * BINS, BINS - 1);
        add(&match->scores[bin], scores[i]);
        add(&match->outcomes[bin], won);
    }
}

static void report(const struct match *match)
{
    print_percent("won", &match->wins);
    print_percent(", without the luck", &match->wins_without_luck);
    printf("\n%.0f moves, mean depth %.1f, %d over the budget, longest %lld ms, %.1f million nodes a CPU "
           "second\n",
           match->depth.count, match->depth.sum / match->depth.count, match->late, (long long)match->longest,
           match->nodes / (double)clock() * CLOCKS_PER_SEC / 1e6);
    for (int bin = 0; bin < BINS; bin++) {
        const struct mean *scores = &match->scores[bin];
        if (scores->count > 0)
            printf("%6.0f moves scored %4.1f%% and won %4.1f%%\n", scores->count,
                   100 * scores->sum / scores->count, 100 * match->outcomes[bin].sum / scores->count);
    }
}

static int run(const struct arguments *arguments)
{
    struct match match = {.limits = {.rules = &einstein_rules, .budget = MINUTES(1)}, .dice = {1}};
    int64_t games = 1000;
    int64_t threads = 1;
    if (!flag_whole(arguments, "games", 1, INT32_MAX, &games) ||
        !flag_whole(arguments, "threads", 1, 16, &threads) ||
        !flag_whole(arguments, "nodes", 1, INT32_MAX, &match.limits.node_limit) ||
        !flag_duration(arguments, "move-time", &match.limits.budget))
        return EXIT_USAGE;
    match.limits.threads = (int)threads;
    for (int player = 0; player < 2; player++) {
        match.engines[player] = engine_find(arguments->operands[player], &einstein_rules);
        if (!match.engines[player])
            return usage_error(arguments,
                               "there is no engine \"%s\"; choose random, greedy, medium or strong",
                               arguments->operands[player]);
    }
    for (int player = 0; player < 2; player++)
        match.memories[player] = match.engines[player]->create(2 + player);
    einstein_prepare_search();
    for (int64_t game = 0; game < games; game++)
        play_game(&match, game % 2 ? SIDE_OTHER : SIDE_RED);
    report(&match);
    for (int player = 0; player < 2; player++)
        match.engines[player]->destroy(match.memories[player]);
    return EXIT_DONE;
}

static const struct flag flags[] = {
    {"games", "N", "with colours alternated (default: 1000)"},
    {"nodes", "N", "a limit for each move, which makes the match repeatable"},
    {"move-time", "TIME", "the budget for each move (default: 1m)"},
    {"threads", "N", "for each engine (default: 1)"},
    {0},
};

static const struct command match_command = {
    .name = "match",
    .operands = "ENGINE ENGINE",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Plays a match, and prints the first engine's results with 95% intervals.",
    .example = "match strong medium --nodes 20000",
    .flags = {flags},
    .run = run,
};

int main(int argc, char **argv)
{
    static const struct command *const commands[] = {&match_command, NULL};
    return run_command_line("bench-einstein", "Measures the Einstein engines.", commands, argc, argv);
}
