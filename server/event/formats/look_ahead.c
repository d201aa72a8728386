/* Rounds are tried from the cheapest up, by Murty's method, until one leaves enough free rounds.
 *
 * A candidate is the cheapest round of a set of rounds. When it fails, the rest of its set is split: by the
 * first player, in order of number, whose mate differs from the candidate's. Each part gives a new one. */
#include "server/event/formats/look_ahead.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

/* In its set, all players before `first_open` have these mates, and that one has none of `excluded`. */
struct candidate {
    struct round_of_pairs round;
    matching_cost cost;
    int first_open;
    uint64_t excluded;
};

struct choice {
    struct free_pairs *pairs;
    const matching_cost *costs;
    matching_cost too_much; /* more than any round of free pairs costs */
    int64_t work;
    struct candidate *candidates;
    size_t candidate_count, candidate_capacity;
    struct round_of_pairs found[MOST_TO_LOOK_AHEAD]; /* room for the answers of find_free_rounds */
};

/* By Dirac's theorem, a round can be paired while everyone may still meet half of the field. */
bool needs_look_ahead(const struct free_pairs *pairs, int rounds)
{
    return rounds > 1 && fewest_free_opponents(pairs) - (rounds - 1) < pairs->count / 2;
}

static matching_cost cost_of(const struct choice *choice, const struct round_of_pairs *round)
{
    matching_cost cost = 0;

    for (int player = 0; player < choice->pairs->count; player++)
        if (round->mates[player] > player)
            cost += choice->costs[player * choice->pairs->count + round->mates[player]];
    return cost;
}

static matching_cost more_than_any_round(const struct free_pairs *pairs, const matching_cost costs[])
{
    matching_cost sum = 1;

    for (int a = 0; a < pairs->count; a++)
        for (int b = a + 1; b < pairs->count; b++)
            if (pair_is_free(pairs, a, b))
                sum += costs[a * pairs->count + b];
    return sum;
}

static bool is_in_set(const struct choice *choice, const struct candidate *candidate, int lower, int higher)
{
    bool is_excluded = lower == candidate->first_open && (candidate->excluded >> higher & 1);

    return !is_excluded && pair_is_free(choice->pairs, lower, higher);
}

/* Pairs the players that its set leaves open. Returns false if the set is empty. */
static bool complete_candidate(struct choice *choice, struct candidate *candidate)
{
    int size = choice->pairs->count, open[MOST_TO_LOOK_AHEAD], mates[MOST_TO_LOOK_AHEAD], count = 0;
    bool complete = true;

    for (int player = candidate->first_open; player < size; player++)
        if (candidate->round.mates[player] >= candidate->first_open)
            open[count++] = player;
    matching_cost *costs = must_alloc((size_t)count * (size_t)count, sizeof *costs);
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            costs[i * count + j] = costs[j * count + i] = is_in_set(choice, candidate, open[i], open[j])
                                                              ? choice->costs[open[i] * size + open[j]]
                                                              : choice->too_much;
    match_at_least_cost(count, costs, mates);
    choice->work -= (int64_t)size * size * count;
    for (int i = 0; i < count; i++) {
        candidate->round.mates[open[i]] = open[mates[i]];
        complete &= costs[i * count + mates[i]] < choice->too_much;
    }
    candidate->cost = cost_of(choice, &candidate->round);
    free(costs);
    return complete;
}

static void add_next_candidates(struct choice *choice, const struct candidate *failed)
{
    for (int player = failed->first_open; player < choice->pairs->count && choice->work > 0; player++) {
        int mate = failed->round.mates[player];
        struct candidate next = {
            .round = failed->round, .first_open = player, .excluded = (uint64_t)1 << mate};

        if (player == failed->first_open)
            next.excluded |= failed->excluded;
        if (mate < player || !complete_candidate(choice, &next))
            continue;
        choice->candidates = must_grow(choice->candidates, &choice->candidate_capacity,
                                       choice->candidate_count + 1, sizeof next);
        choice->candidates[choice->candidate_count++] = next;
    }
}

static bool take_cheapest_candidate(struct choice *choice, struct candidate *taken)
{
    size_t cheapest = 0;

    if (choice->candidate_count == 0)
        return false;
    for (size_t i = 1; i < choice->candidate_count; i++)
        if (choice->candidates[i].cost < choice->candidates[cheapest].cost)
            cheapest = i;
    choice->work -= (int64_t)choice->candidate_count;
    *taken = choice->candidates[cheapest];
    choice->candidates[cheapest] = choice->candidates[--choice->candidate_count];
    return true;
}

static bool leaves_rounds(struct choice *choice, const struct round_of_pairs *round, int later_rounds)
{
    struct free_pairs rest = *choice->pairs;

    for (int player = 0; player < rest.count; player++)
        set_pair_free(&rest, player, round->mates[player], false);
    return find_free_rounds(&rest, later_rounds, choice->found, &choice->work);
}

/* Returns how many of the rounds can be free of rematches. Unless none can, `first` is one that begins them.
 */
static int count_free_rounds(struct choice *choice, int rounds, struct round_of_pairs *first)
{
    int most = fewest_free_opponents(choice->pairs);
    int count = rounds < most ? rounds : most;

    while (count > 0 && !find_free_rounds(choice->pairs, count, choice->found, &choice->work))
        count--;
    for (int i = 0; i < count; i++)
        if (i == 0 || cost_of(choice, &choice->found[i]) < cost_of(choice, first))
            *first = choice->found[i];
    return count;
}

/* `best` comes as a round that begins that many, and is replaced by the cheapest that does. */
static void improve(struct choice *choice, int rounds, struct round_of_pairs *best)
{
    struct candidate candidate = {0};

    drop_impossible_pairs(choice->pairs, rounds);
    bool has_candidate = complete_candidate(choice, &candidate);
    while (has_candidate && choice->work > 0 && candidate.cost <= cost_of(choice, best)) {
        if (leaves_rounds(choice, &candidate.round, rounds - 1)) {
            *best = candidate.round;
            return;
        }
        add_next_candidates(choice, &candidate);
        has_candidate = take_cheapest_candidate(choice, &candidate);
    }
}

bool look_ahead(struct free_pairs *pairs, int rounds, const matching_cost costs[], int64_t work, int mates[])
{
    struct choice choice = {
        .pairs = pairs, .costs = costs, .too_much = more_than_any_round(pairs, costs), .work = work};
    struct round_of_pairs best = {0};
    int free_rounds = count_free_rounds(&choice, rounds, &best);

    if (free_rounds > 0) {
        improve(&choice, free_rounds, &best);
        memcpy(mates, best.mates, (size_t)pairs->count * sizeof *mates);
    }
    free(choice.candidates);
    return choice.work > 0;
}
