/* The matching and the Swiss pairing against trying every possibility. */
#include <stdlib.h>

#include "server/event/formats/matching.h"
#include "tests/unit/event/test_event.h"

enum { MOST_VERTICES = 16 };

static int64_t cheapest_by_subsets(int count, const matching_cost costs[])
{
    static int64_t best[1 << MOST_VERTICES];

    for (unsigned set = 1; set < 1U << count; set++) {
        int first = __builtin_ctz(set);

        best[set] = INT64_MAX;
        for (int other = first + 1; other < count && __builtin_popcount(set) % 2 == 0; other++) {
            if (!(set >> other & 1))
                continue;
            int64_t cost = best[set ^ 1U << first ^ 1U << other] + (int64_t)costs[first * count + other];
            best[set] = cost < best[set] ? cost : best[set];
        }
    }
    return best[(1U << count) - 1];
}

/* Distances between clustered points force nested blossoms; narrow ranges force ties. */
static void make_costs(uint64_t *seed, int count, matching_cost costs[])
{
    uint32_t range = 2U << seeded_below(seed, 12);
    bool clustered = seeded_below(seed, 2);
    int place[MOST_VERTICES];

    for (int i = 0; i < count; i++) {
        place[i] = (int)(seeded_below(seed, 3) * 8 * range + seeded_below(seed, 3) * 2 * range);
        for (int j = 0; j < i; j++)
            costs[i * count + j] = costs[j * count + i] =
                seeded_below(seed, range) + clustered * abs(place[i] - place[j]);
    }
}

static void the_matching_is_the_cheapest(void **state)
{
    uint64_t seed = 1;

    (void)state;
    for (int i = 0; i < 6000; i++) {
        int count = i % 30 ? 2 + 2 * (int)seeded_below(&seed, 6) : MOST_VERTICES, mates[MOST_VERTICES];
        matching_cost costs[MOST_VERTICES * MOST_VERTICES] = {0}, twice = 0;

        make_costs(&seed, count, costs);
        match_at_least_cost(count, costs, mates);
        for (int vertex = 0; vertex < count; vertex++) {
            assert_int_not_equal(mates[vertex], vertex);
            assert_int_equal(mates[mates[vertex]], vertex);
            twice += costs[vertex * count + mates[vertex]];
        }
        assert_int_equal((int64_t)twice, 2 * cheapest_by_subsets(count, costs));
    }
}

/* Here the bye is one more player, after the last. */
static int repeats_of(const struct pairing *pairing, int a, int b)
{
    return b == pairing->count ? pairing->players[a].byes : pairing->times_met[a * pairing->count + b];
}

/* Repeats, third same sides, wide imbalances, gaps, their squares and imbalance, as the digits of one number.
 */
static int64_t faults_of(const struct pairing *pairing, int a, int b)
{
    const struct pairing_player *players = pairing->players;
    bool is_bye = b == pairing->count;
    int other = players[is_bye ? a : b].points;

    for (int i = 0; is_bye && i < pairing->count; i++)
        other = players[i].points < other ? players[i].points : other;
    int64_t faults = repeats_of(pairing, a, b), gap = abs(players[a].points - other);
    faults = faults * 100 + (is_bye ? 0 : (players[a].run >= 2) + (players[b].run <= -2));
    faults = faults * 100 +
             (is_bye ? 0 : (players[a].played_balance + 1 > 2) + (players[b].played_balance - 1 < -2));
    int imbalance =
        is_bye ? abs(players[a].balance) : abs(players[a].balance + 1) + abs(players[b].balance - 1);
    return ((faults * 1000 + gap) * 10000 + gap * gap) * 1000 + imbalance;
}

struct trial {
    const struct pairing *pairing;
    int size;
    bool used[MOST_VERTICES][MOST_VERTICES]; /* by the rounds being tried; the lower player first */
};

static unsigned everyone(const struct trial *trial)
{
    return (1U << trial->size) - 1;
}

static bool is_new(const struct trial *trial, int lower, int higher)
{
    return !trial->used[lower][higher] && !repeats_of(trial->pairing, lower, higher);
}

static bool has_opponents_for(const struct trial *trial, int rounds)
{
    for (int player = 0; player < trial->size; player++) {
        int opponents = 0;

        for (int other = 0; other < trial->size; other++)
            if (other != player)
                opponents += other < player ? is_new(trial, other, player) : is_new(trial, player, other);
        if (opponents < rounds)
            return false;
    }
    return true;
}

/* Whether the players `left` of this round, and then all in `later` rounds, can be paired without a repeat.
 */
static bool can_pair(struct trial *trial, unsigned left, int later)
{
    if (!left)
        return later == 0 || (has_opponents_for(trial, later) && can_pair(trial, everyone(trial), later - 1));
    int first = __builtin_ctz(left);
    bool can = false;

    for (int other = first + 1; other < trial->size && !can; other++)
        if ((left >> other & 1) && is_new(trial, first, other)) {
            trial->used[first][other] = true;
            can = can_pair(trial, left & ~(1U << first | 1U << other), later);
            trial->used[first][other] = false;
        }
    return can;
}

/* Whether the players `left` can be paired with fewer faults than that, leaving `later` rounds. */
static bool can_do_better(struct trial *trial, unsigned left, int64_t faults, int later)
{
    if (faults <= 0 || !left)
        return faults > 0 && can_pair(trial, 0, later);
    int first = __builtin_ctz(left);
    bool can = false;

    for (int other = first + 1; other < trial->size && !can; other++) {
        if (!(left >> other & 1) || (later > 0 && !is_new(trial, first, other)))
            continue;
        int64_t one_way = faults_of(trial->pairing, first, other);
        int64_t other_way =
            other == trial->pairing->count ? one_way : faults_of(trial->pairing, other, first);
        trial->used[first][other] = true;
        can = can_do_better(trial, left & ~(1U << first | 1U << other),
                            faults - (one_way < other_way ? one_way : other_way), later);
        trial->used[first][other] = false;
    }
    return can;
}

static void check_round(struct pairing *pairing)
{
    struct trial trial = {pairing, pairing->count + pairing->count % 2}, chosen = trial;
    int later = pairing->last_round - pairing->round;
    int64_t faults = 0;

    while (later > 0 && !can_pair(&trial, 0, later + 1))
        later--;
    pairing_solve(pairing);
    for (int board = 0; board < trial.size / 2; board++) {
        int a = pairing->pairs[board][0],
            b = pairing->pairs[board][1] < 0 ? pairing->count : pairing->pairs[board][1];

        faults += faults_of(pairing, a, b);
        chosen.used[a][b] = chosen.used[b][a] = true;
    }
    assert_true(can_pair(&chosen, 0, later));
    assert_false(can_do_better(&trial, everyone(&trial), faults, later));
}

static void check_event(int teams, int rounds, bool with_withdrawals, uint64_t *seed)
{
    struct test_event *event = test_event_new(format_find("swiss"), teams);
    int played = 0;

    event->definition.stages[0].rounds = rounds;
    for (replan(event); event->plan.pairing; replan(event), played++) {
        check_round(event->plan.pairing);
        settle(event);
        for (struct stored_match *match; (match = open_match(event));)
            set_result(match, VERDICT_A_WON + seeded_below(seed, 3), seeded_below(seed, 20) == 0);
        if (with_withdrawals && teams > 4 && (played == 1 || played == 3))
            event->entrants[seeded_below(seed, (uint32_t)teams)].left_in = 0;
    }
    assert_int_equal(played, rounds);
    test_event_free(event);
}

static void swiss_rounds_agree_with_brute_force(void **state)
{
    uint64_t seed = 2;

    (void)state;
    for (int i = 0; i < 300; i++) {
        int teams = i % 30 ? 2 + i % 7 : 9 + i / 30 % 2;

        check_event(teams, teams + 1 - (int)seeded_below(&seed, (uint32_t)teams / 2 + 1), i % 4 == 0, &seed);
    }
    /* With more rounds than opponents. */
    for (int i = 0; i < 270; i++)
        check_event(2 + i % 9, 3 + i % 9, false, &seed);
}

static void the_first_round_sets_the_upper_half_against_the_lower(void **state)
{
    struct test_event *event = test_event_new(format_find("swiss"), 9);
    const int expected[][2] = {{0, 4}, {5, 1}, {2, 6}, {7, 3}, {8, NO_TEAM}};

    (void)state;
    settle(event);
    assert_int_equal(event->match_count, 5);
    for (int i = 0; i < 5; i++)
        assert_memory_equal(event->matches[i].teams, expected[i], sizeof expected[i]);
    test_event_free(event);
}

static void a_pairing_for_an_older_field_is_not_taken(void **state)
{
    struct test_event *event = test_event_new(format_find("swiss"), 6);

    (void)state;
    replan(event);
    struct pairing *copy = pairing_copy(event->plan.pairing);
    pairing_solve(copy);
    assert_true(plan_take_pairing(&event->plan, copy));
    event->entrants[2].left_in = 0;
    event->entrants[event->teams++].late = true;
    replan(event);
    assert_false(plan_take_pairing(&event->plan, copy));
    pairing_free(copy);
    test_event_free(event);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matching_is_the_cheapest),
        cmocka_unit_test(swiss_rounds_agree_with_brute_force),
        cmocka_unit_test(the_first_round_sets_the_upper_half_against_the_lower),
        cmocka_unit_test(a_pairing_for_an_older_field_is_not_taken),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
