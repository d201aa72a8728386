#include "server/event/formats/swiss_pairing.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/event/formats/matching.h"

enum { REPEATS, GAP, GAP_SQUARED, IMBALANCE, DISORDER, CRITERIA };

/* Wider gaps count as this, which keeps the sum of all criteria within a matching_cost. */
enum { WIDEST_GAP = 16383 };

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

bool pairing_same(const struct pairing *left, const struct pairing *right)
{
    size_t count = (size_t)left->count;

    return left->round == right->round && left->count == right->count &&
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

/* What is wrong with pairing two players, upper < lower. The one after the last is the bye. */
static void find_penalties(const struct pairing *pairing, const struct ranked_player ranked[], int upper,
                           int lower, int penalties[CRITERIA])
{
    const struct pairing_player *first = &pairing->players[ranked[upper].player];
    int gap = first->points - ranked[lower < pairing->count ? lower : lower - 1].points;

    penalties[GAP] = gap < WIDEST_GAP ? gap : WIDEST_GAP;
    penalties[GAP_SQUARED] = penalties[GAP] * penalties[GAP];
    if (lower == pairing->count) {
        penalties[REPEATS] = first->byes;
        penalties[IMBALANCE] = abs(first->balance);
        penalties[DISORDER] = 2 * (lower - 1 - upper);
        return;
    }
    const struct pairing_player *second = &pairing->players[ranked[lower].player];
    int step = first->balance <= second->balance ? 1 : -1;

    penalties[REPEATS] = pairing->times_met[ranked[upper].player * pairing->count + ranked[lower].player];
    penalties[IMBALANCE] = abs(first->balance + step) + abs(second->balance - step);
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

/* Whoever has been `a` less often is `a`. Between equals it alternates by board and by round. */
static void set_pair(struct pairing *pairing, int board, int upper, int lower)
{
    int lead = pairing->players[upper].balance - pairing->players[lower].balance;
    bool lower_is_a = lead != 0 ? lead > 0 : (board + pairing->round) % 2 == 0;

    pairing->pairs[board][0] = lower_is_a ? lower : upper;
    pairing->pairs[board][1] = lower_is_a ? upper : lower;
}

void pairing_solve(struct pairing *pairing)
{
    int size = pairing->count + pairing->count % 2;
    struct ranked_player *ranked = rank_players(pairing);
    matching_cost *costs = weigh_pairs(pairing, ranked, size);
    int *mates = must_alloc((size_t)size, sizeof *mates);
    int board = 0;

    match_at_least_cost(size, costs, mates);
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
}
