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

/* Repeats, gaps, their squares and imbalance, as the digits of one number. `b` is -1 in a bye. */
static int64_t faults_of(const struct pairing *pairing, int a, int b)
{
    const struct pairing_player *players = pairing->players;
    int other = players[b < 0 ? a : b].points;

    for (int i = 0; b < 0 && i < pairing->count; i++)
        other = players[i].points < other ? players[i].points : other;
    int64_t repeats = b < 0 ? players[a].byes : pairing->times_met[a * pairing->count + b];
    int64_t gap = abs(players[a].points - other);
    int imbalance =
        b < 0 ? abs(players[a].balance) : abs(players[a].balance + 1) + abs(players[b].balance - 1);
    return ((repeats * 10000 + gap) * 10000 + gap * gap) * 10000 + imbalance;
}

static int64_t fewest_faults(const struct pairing *pairing, unsigned left)
{
    int64_t best = left ? INT64_MAX : 0;

    for (int other = 0; left && other < pairing->count; other++) {
        int first = __builtin_ctz(left);

        if (!(left >> other & 1) || (other == first && __builtin_popcount(left) % 2 == 0))
            continue;
        int64_t one_way = faults_of(pairing, first, other == first ? -1 : other);
        int64_t other_way = other == first ? one_way : faults_of(pairing, other, first);
        int64_t faults = (one_way < other_way ? one_way : other_way) +
                         fewest_faults(pairing, left & ~(1U << first | 1U << other));
        best = faults < best ? faults : best;
    }
    return best;
}

static void check_round(struct pairing *pairing)
{
    int64_t faults = 0;

    pairing_solve(pairing);
    for (int board = 0; board < (pairing->count + 1) / 2; board++)
        faults += faults_of(pairing, pairing->pairs[board][0], pairing->pairs[board][1]);
    assert_int_equal(faults, fewest_faults(pairing, (1U << pairing->count) - 1));
}

static void swiss_rounds_agree_with_brute_force(void **state)
{
    uint64_t seed = 2;

    (void)state;
    for (int i = 0; i < 270; i++) {
        struct test_event *event = test_event_new(format_find("swiss"), 2 + i % 9);
        int rounds = 0;

        event->definition.stages[0].rounds = event->teams + 1;
        for (replan(event); event->plan.pairing; replan(event), rounds++) {
            check_round(event->plan.pairing);
            settle(event);
            for (struct stored_match *match; (match = open_match(event));)
                set_result(match, VERDICT_A_WON + seeded_below(&seed, 3), false);
        }
        assert_int_equal(rounds, event->teams + 1);
        test_event_free(event);
    }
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
