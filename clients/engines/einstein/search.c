#include "clients/engines/einstein/search.h"

#include <uv.h>

#include "clients/engines/einstein/endgame.h"
#include "clients/engines/einstein/network.h"
#include "clients/engines/einstein/race.h"

enum {
    NODES_BETWEEN_CHECKS = 512,
    LEAST_DEPTH_TO_SORT = 2,
    LEAST_DEPTH_TO_REMEMBER = 2,
};

/* Where one piece can go, likeliest first. None is listed if one of them wins. */
struct options {
    struct position after[MOST_STEPS];
    int count;
};

/* The arrays follow `shares->piece`. */
struct node {
    const struct shares *shares;
    struct options options[EINSTEIN_PIECES];
    float at_least[EINSTEIN_PIECES];
    float at_most[EINSTEIN_PIECES];
    int depth;
    float alpha;
    float beta;
};

static void prepare(void)
{
    einstein_prepare_shares();
    einstein_prepare_race();
    einstein_prepare_endgames();
    einstein_prepare_network();
}

void einstein_prepare_search(void)
{
    static uv_once_t once = UV_ONCE_INIT;
    uv_once(&once, prepare);
}

static void sort_options(struct searcher *searcher, struct options *options)
{
    float replies[MOST_STEPS];
    for (int i = 0; i < options->count; i++) {
        struct position after = options->after[i];
        float reply = searcher->judge(&after);
        int place = i;
        for (; place > 0 && reply < replies[place - 1]; place--) {
            replies[place] = replies[place - 1];
            options->after[place] = options->after[place - 1];
        }
        replies[place] = reply;
        options->after[place] = after;
    }
}

static void list_options(const struct position *position, int piece, struct options *options)
{
    int steps[MOST_STEPS];
    options->count = steps_from(army_square(&position->mover, piece), steps);
    for (int step = 0; step < options->count; step++)
        if (!position_play(position, piece, steps[step], &options->after[step]))
            options->count = 0;
}

/* The worth of piece `i` that brings the mean to `target`, the others being as given. The mean is the largest
 * of four lines, by which neighbours the piece is preferred to, so the answer is the least of four. */
static float worth_needed(const struct shares *shares, const float worth[EINSTEIN_PIECES], int i,
                          float target)
{
    float alone = shares->alone[i];
    float below = shares->between[i];
    float above = shares->between[i + 1];
    float lower = i > 0 ? worth[i - 1] : 0;
    float higher = i + 1 < shares->count ? worth[i + 1] : 0;
    float present = alone * worth[i] + below * larger(lower, worth[i]) + above * larger(higher, worth[i]);
    float sum = (target - shares_mean(shares, worth)) * DIE_FACES + present;
    return smaller(
        smaller((sum - below * lower - above * higher) / alone, sum / (alone + below + above)),
        smaller((sum - below * lower) / (alone + above), (sum - above * higher) / (alone + below)));
}

/* Searches one move of piece `i`. Returns BOUND_EXACT while the node's value may still be in its window. */
static enum bound try_option(struct searcher *searcher, struct node *node, int i, int option)
{
    const struct options *options = &node->options[i];
    float too_little = node->alpha > 0 ? worth_needed(node->shares, node->at_most, i, node->alpha) : -1;
    float enough = node->beta < 1 ? worth_needed(node->shares, node->at_least, i, node->beta) : 2;
    float floor = larger(node->at_least[i], too_little);
    if (floor < 1) {
        float reply =
            einstein_expect(searcher, &options->after[option], node->depth - 1, 1 - enough, 1 - floor);
        if (reply <= 1 - enough)
            return BOUND_AT_LEAST;
        if (reply < 1 - floor)
            node->at_least[i] = 1 - reply;
    }
    if (option + 1 < options->count)
        return BOUND_EXACT;
    node->at_most[i] = node->at_least[i];
    return node->at_most[i] <= too_little ? BOUND_AT_MOST : BOUND_EXACT;
}

/* The same work for the last ply, where a window is of no use to the positions that follow. */
static enum bound try_last_option(struct searcher *searcher, struct node *node, int i, int option)
{
    const struct options *options = &node->options[i];
    float worth = 1 - einstein_expect(searcher, &options->after[option], 0, 0, 1);
    if (worth > node->at_least[i]) {
        node->at_least[i] = worth;
        if (shares_mean(node->shares, node->at_least) >= node->beta)
            return BOUND_AT_LEAST;
    }
    if (option + 1 < options->count)
        return BOUND_EXACT;
    node->at_most[i] = node->at_least[i];
    return shares_mean(node->shares, node->at_most) <= node->alpha ? BOUND_AT_MOST : BOUND_EXACT;
}

/* Tries the options from `first` to before `end` of every piece. */
static enum bound try_options(struct searcher *searcher, struct node *node, int first, int end)
{
    int count = node->shares->count;
    int i = node->depth > LEAST_DEPTH_TO_REMEMBER ? searcher->first_piece % count : 0;
    for (int tried = 0; tried < count; tried++, i = i + 1 < count ? i + 1 : 0) {
        for (int option = first; option < end && option < node->options[i].count; option++) {
            enum bound bound = node->depth > 1 ? try_option(searcher, node, i, option)
                                               : try_last_option(searcher, node, i, option);
            if (bound != BOUND_EXACT)
                return bound;
        }
    }
    return BOUND_EXACT;
}

static struct finding expand(struct searcher *searcher, const struct position *position, int depth,
                             float alpha, float beta)
{
    struct node node;
    node.shares = &einstein_shares[position->mover.remaining];
    node.depth = depth;
    node.alpha = alpha;
    node.beta = beta;
    for (int i = 0; i < EINSTEIN_PIECES; i++) {
        node.at_least[i] = 0;
        node.at_most[i] = 1;
    }
    for (int i = 0; i < node.shares->count; i++) {
        list_options(position, node.shares->piece[i], &node.options[i]);
        if (node.options[i].count == 0)
            node.at_least[i] = 1;
        else if (node.options[i].count > 1 && depth >= LEAST_DEPTH_TO_SORT)
            sort_options(searcher, &node.options[i]);
    }

    enum bound bound = shares_mean(node.shares, node.at_least) >= beta ? BOUND_AT_LEAST : BOUND_EXACT;
    if (bound == BOUND_EXACT)
        bound = try_options(searcher, &node, 0, 1);
    if (bound == BOUND_EXACT)
        bound = try_options(searcher, &node, 1, MOST_STEPS);
    float chance = bound == BOUND_EXACT ? shares_mean(node.shares, node.at_least)
                                        : (bound == BOUND_AT_LEAST ? beta : alpha);
    return (struct finding){.chance = chance, .depth = depth, .bound = bound};
}

static bool settles(const struct finding *finding, int depth, float alpha, float beta)
{
    if (finding->guessed ? finding->depth != depth : finding->depth > depth)
        return false;
    return finding->bound == BOUND_EXACT ||
           (finding->bound == BOUND_AT_LEAST ? finding->chance >= beta : finding->chance <= alpha);
}

static float recall_or_expand(struct searcher *searcher, const struct position *position, int depth,
                              float alpha, float beta)
{
    bool guessed_before = searcher->guessed;
    struct finding finding;
    if (!einstein_recall(searcher->table, position, &finding) || !settles(&finding, depth, alpha, beta)) {
        searcher->guessed = false;
        finding = expand(searcher, position, depth, alpha, beta);
        finding.guessed = searcher->guessed;
        if (!searcher->stopped)
            einstein_remember(searcher->table, position, finding);
    }
    searcher->guessed = guessed_before || finding.guessed;
    return finding.chance;
}

static bool has_stopped(struct searcher *searcher)
{
    if (searcher->nodes >= searcher->next_check && searcher->must_stop && !searcher->stopped) {
        searcher->next_check = searcher->nodes + NODES_BETWEEN_CHECKS;
        searcher->stopped = searcher->must_stop(searcher);
    }
    return searcher->stopped;
}

float einstein_expect(struct searcher *searcher, const struct position *position, int depth, float alpha,
                      float beta)
{
    float chance = 0;
    searcher->nodes++;
    if (searcher->uses_endgames && einstein_is_endgame(position)) {
        chance = einstein_endgame_chance(position);
    } else if (depth == 0) {
        searcher->guessed = true;
        chance = searcher->judge(position);
    } else if (!has_stopped(searcher)) {
        chance = searcher->table && depth >= LEAST_DEPTH_TO_REMEMBER
                     ? recall_or_expand(searcher, position, depth, alpha, beta)
                     : expand(searcher, position, depth, alpha, beta).chance;
    }
    return smaller(larger(chance, alpha), beta);
}

static void promote(struct candidates *candidates, int index, float chance, int depth)
{
    game_move move = candidates->moves[index];
    for (; index > 0; index--)
        candidates->moves[index] = candidates->moves[index - 1];
    candidates->moves[0] = move;
    candidates->chance = chance;
    candidates->depth = depth;
}

void einstein_search(struct searcher *searcher, struct candidates *candidates, int depth)
{
    float best_reply = 1;
    searcher->guessed = false;
    for (int i = 0; i < candidates->count; i++) {
        struct position after;
        if (!einstein_position_after(candidates->board, candidates->moves[i], &after)) {
            promote(candidates, i, 1, depth);
            searcher->guessed = false;
            return;
        }
        float reply = einstein_expect(searcher, &after, depth - 1, 0, best_reply);
        if (searcher->stopped)
            return;
        if (i == 0 || reply < best_reply) {
            best_reply = reply;
            promote(candidates, i, 1 - reply, depth);
        }
    }
}
