#include "server/event/formats/swiss_pairing.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/event/formats/look_ahead.h"

enum { REPEATS, THIRD_SAME_SIDE, WIDE_IMBALANCE, GAP, GAP_SQUARED, IMBALANCE, DISORDER, CRITERIA };

/* Wider gaps count as this, which keeps the sum of all criteria within a matching_cost. */
enum { WIDEST_GAP = 2047 };

enum { LONGEST_RUN = 2, WIDEST_IMBALANCE = 2 };

/* For looking ahead. */
enum { QUICK_WORK = 1000000, MOST_WORK = 100000000 };

/* A player in the order of the standings. */
struct ranked_player {
    int player;
    int points;
    int level_count; /* how many have these points */
};

struct pairing *pairing_new(int count)
{
    struct pairing *pairing = must_alloc(1, sizeof *pairing);

    pairing->count = count;
    pairing->players = must_alloc((size_t)count, sizeof *pairing->players);
    pairing->times_met = must_alloc((size_t)count, (size_t)count);
    pairing->pairs = must_alloc((size_t)(count + 1) / 2, sizeof *pairing->pairs);
    return pairing;
}

struct pairing *pairing_copy(const struct pairing *pairing)
{
    size_t count = (size_t)pairing->count;
    struct pairing *copy = pairing_new(pairing->count);

    copy->round = pairing->round;
    copy->last_round = pairing->last_round;
    copy->first_fixture = pairing->first_fixture;
    memcpy(copy->players, pairing->players, count * sizeof *copy->players);
    memcpy(copy->times_met, pairing->times_met, count * count);
    return copy;
}

void pairing_free(struct pairing *pairing)
{
    if (!pairing)
        return;
    free(pairing->players);
    free(pairing->times_met);
    free(pairing->pairs);
    free(pairing);
}

void pairing_note_opponents(struct pairing *pairing, int a, int b)
{
    pairing->times_met[a * pairing->count + b]++;
    pairing->times_met[b * pairing->count + a]++;
}

void pairing_note_side(struct pairing_player *player, enum pairing_side side, bool played)
{
    bool same_again = player->run * side > 0;

    player->balance += side;
    if (!played)
        return;
    player->played_balance += side;
    player->run = side + (same_again ? player->run : 0);
}

bool pairing_same(const struct pairing *left, const struct pairing *right)
{
    size_t count = (size_t)left->count;

    return left->round == right->round && left->last_round == right->last_round &&
           left->count == right->count &&
           memcmp(left->players, right->players, count * sizeof *left->players) == 0 &&
           memcmp(left->times_met, right->times_met, count * count) == 0;
}

static int compare_ranked(const void *left, const void *right)
{
    const struct ranked_player *a = left, *b = right;

    return a->points != b->points ? b->points - a->points : a->player - b->player;
}

static struct ranked_player *rank_players(const struct pairing *pairing)
{
    struct ranked_player *ranked = must_alloc((size_t)pairing->count, sizeof *ranked);

    for (int i = 0; i < pairing->count; i++)
        ranked[i] = (struct ranked_player){.player = i, .points = pairing->players[i].points};
    qsort(ranked, (size_t)pairing->count, sizeof *ranked, compare_ranked);
    for (int start = 0, end = 0; start < pairing->count; start = end) {
        while (end < pairing->count && ranked[end].points == ranked[start].points)
            end++;
        for (int i = start; i < end; i++)
            ranked[i].level_count = end - start;
    }
    return ranked;
}

static int count_repeats(const struct pairing *pairing, const struct ranked_player ranked[], int upper,
                         int lower)
{
    if (lower == pairing->count)
        return pairing->players[ranked[upper].player].byes;
    return pairing->times_met[ranked[upper].player * pairing->count + ranked[lower].player];
}

static void add_side_penalties(const struct pairing_player *player, enum pairing_side side,
                               int penalties[CRITERIA])
{
    if (player->run * side >= LONGEST_RUN)
        penalties[THIRD_SAME_SIDE]++;
    if (player->played_balance * side >= WIDEST_IMBALANCE)
        penalties[WIDE_IMBALANCE]++;
    penalties[IMBALANCE] += abs(player->balance + side);
}

/* Negative if `first` should be `a`, positive if `second` should, and 0 if it makes no difference. Where the
 * criteria do not decide, whoever has been `a` less often is `a`, or else both change sides if they can. */
static int compare_for_side_a(const struct pairing_player *first, const struct pairing_player *second)
{
    int as_given[CRITERIA] = {0}, swapped[CRITERIA] = {0};

    add_side_penalties(first, AS_A, as_given);
    add_side_penalties(second, AS_B, as_given);
    add_side_penalties(first, AS_B, swapped);
    add_side_penalties(second, AS_A, swapped);
    for (int i = 0; i < CRITERIA; i++)
        if (as_given[i] != swapped[i])
            return as_given[i] - swapped[i];
    if (first->balance != second->balance)
        return first->balance - second->balance;
    return first->run * second->run < 0 ? first->run : 0;
}

/* What is wrong with pairing two players, upper < lower. The one after the last is the bye. */
static void find_penalties(const struct pairing *pairing, const struct ranked_player ranked[], int upper,
                           int lower, int penalties[CRITERIA])
{
    const struct pairing_player *first = &pairing->players[ranked[upper].player];
    int gap = first->points - ranked[lower < pairing->count ? lower : lower - 1].points;

    memset(penalties, 0, CRITERIA * sizeof *penalties);
    penalties[REPEATS] = count_repeats(pairing, ranked, upper, lower);
    penalties[GAP] = gap < WIDEST_GAP ? gap : WIDEST_GAP;
    penalties[GAP_SQUARED] = penalties[GAP] * penalties[GAP];
    if (lower == pairing->count) {
        penalties[IMBALANCE] = abs(first->balance);
        penalties[DISORDER] = 2 * (lower - 1 - upper);
        return;
    }
    const struct pairing_player *second = &pairing->players[ranked[lower].player];
    bool first_is_a = compare_for_side_a(first, second) <= 0;

    add_side_penalties(first, first_is_a ? AS_A : AS_B, penalties);
    add_side_penalties(second, first_is_a ? AS_B : AS_A, penalties);
    penalties[DISORDER] = gap ? lower - upper : abs(lower - upper - ranked[upper].level_count / 2);
}

/* One unit of each criterion outweighs the most that all later ones can add up to. */
static matching_cost *weigh_pairs(const struct pairing *pairing, const struct ranked_player ranked[],
                                  int size)
{
    matching_cost *costs = must_alloc((size_t)size * (size_t)size, sizeof *costs);
    int worst[CRITERIA] = {0}, penalties[CRITERIA];

    for (int upper = 0; upper < size; upper++)
        for (int lower = upper + 1; lower < size; lower++) {
            find_penalties(pairing, ranked, upper, lower, penalties);
            for (int i = 0; i < CRITERIA; i++)
                worst[i] = penalties[i] > worst[i] ? penalties[i] : worst[i];
        }
    for (int upper = 0; upper < size; upper++)
        for (int lower = upper + 1; lower < size; lower++) {
            matching_cost cost = 0;

            find_penalties(pairing, ranked, upper, lower, penalties);
            for (int i = 0; i < CRITERIA; i++)
                cost = cost * ((int64_t)worst[i] * (size / 2) + 1) + penalties[i];
            costs[upper * size + lower] = costs[lower * size + upper] = cost;
        }
    return costs;
}

/* Between equals, side `a` alternates by board and by round. */
static void set_pair(struct pairing *pairing, int board, int upper, int lower)
{
    int order = compare_for_side_a(&pairing->players[upper], &pairing->players[lower]);
    bool lower_is_a = order != 0 ? order > 0 : (board + pairing->round) % 2 == 0;

    pairing->pairs[board][0] = lower_is_a ? lower : upper;
    pairing->pairs[board][1] = lower_is_a ? upper : lower;
}

/* Changes `mates` if they would force a rematch later. Returns false if `work` ran out. */
static bool allow_for_later_rounds(const struct pairing *pairing, const struct ranked_player ranked[],
                                   int size, const matching_cost costs[], int64_t work, int mates[])
{
    struct free_pairs pairs = {.count = size};
    int rounds = pairing->last_round - pairing->round + 1;

    if (size > MOST_TO_LOOK_AHEAD)
        return true;
    for (int upper = 0; upper < size; upper++)
        for (int lower = upper + 1; lower < size; lower++)
            set_pair_free(&pairs, upper, lower, count_repeats(pairing, ranked, upper, lower) == 0);
    return !needs_look_ahead(&pairs, rounds) || look_ahead(&pairs, rounds, costs, work, mates);
}

static bool solve_within(struct pairing *pairing, int64_t work)
{
    int size = pairing->count + pairing->count % 2;
    struct ranked_player *ranked = rank_players(pairing);
    matching_cost *costs = weigh_pairs(pairing, ranked, size);
    int *mates = must_alloc((size_t)size, sizeof *mates);
    int board = 0;

    match_at_least_cost(size, costs, mates);
    bool had_enough_work = allow_for_later_rounds(pairing, ranked, size, costs, work, mates);
    for (int i = 0; i < pairing->count; i++) {
        if (mates[i] == pairing->count) {
            pairing->pairs[size / 2 - 1][0] = ranked[i].player;
            pairing->pairs[size / 2 - 1][1] = -1;
        } else if (mates[i] > i) {
            set_pair(pairing, board++, ranked[i].player, ranked[mates[i]].player);
        }
    }
    free(mates);
    free(costs);
    free(ranked);
    return had_enough_work;
}

void pairing_solve(struct pairing *pairing)
{
    solve_within(pairing, MOST_WORK);
}

bool pairing_solve_quickly(struct pairing *pairing)
{
    return solve_within(pairing, QUICK_WORK);
}
