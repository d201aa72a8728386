/* Plays Swiss events with seeded results. It times the pairing of each round, and counts what players would
 * complain of. LEAVERS teams withdraw from each event, after rounds chosen at random.
 *
 * usage: bench-swiss [TEAMS [ROUNDS [EVENTS [LEAVERS]]]] */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/text/alloc.h"
#include "common/text/units.h"
#include "server/event/options.h"
#include "server/event/plan.h"

/* Of one round, over all events. Times are the longest. */
struct tally {
    double standings_ms, pairing_ms, quick_ms;
    int not_quick, repeats, third_sides, matches;
    int64_t gaps;
};

struct bench {
    int64_t teams, rounds, events, leavers;
    struct definition definition;
    unsigned seed;
    struct tally tallies[MAX_ROUNDS];
};

static double milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void keep_longest(double *longest, double start)
{
    double taken = milliseconds() - start;

    *longest = taken > *longest ? taken : *longest;
}

static void count_faults(const struct pairing *pairing, struct tally *tally)
{
    const struct pairing_player *players = pairing->players;

    for (int board = 0; board < (pairing->count + 1) / 2; board++) {
        int a = pairing->pairs[board][0], b = pairing->pairs[board][1];

        if (b < 0 ? players[a].byes : pairing->times_met[a * pairing->count + b])
            tally->repeats++;
        if (b < 0)
            continue;
        tally->third_sides += (players[a].run >= 2) + (players[b].run <= -2);
        tally->gaps += abs(players[a].points - players[b].points);
        tally->matches++;
    }
}

static void pair_round(struct plan *plan, struct tally *tally)
{
    double start = milliseconds();

    if (!pairing_solve_quickly(plan->pairing))
        tally->not_quick++;
    keep_longest(&tally->quick_ms, start);
    start = milliseconds();
    pairing_solve(plan->pairing);
    keep_longest(&tally->pairing_ms, start);
    count_faults(plan->pairing, tally);
    plan_take_pairing(plan, plan->pairing);
}

static int play_round(const struct plan *plan, struct stored_match matches[], int count, unsigned *seed)
{
    for (int i = 0; i < plan->fixture_count; i++) {
        if (!fixture_is_due(&plan->fixtures[i]))
            continue;
        struct stored_match *match = &matches[count++];
        *match = (struct stored_match){.id = count, .key = plan->fixtures[i].key};
        fixture_teams(&plan->fixtures[i], match->teams);
        match->verdict = VERDICT_A_WON + (match->teams[1] == NO_TEAM ? 0 : rand_r(seed) % 5 % 3);
    }
    return count;
}

static void play_event(struct bench *bench)
{
    static struct entrant entrants[MAX_ENTRANTS];
    static struct stored_match matches[MAX_EVENT_MATCHES];
    struct event_facts facts = {&bench->definition, entrants, (int)bench->teams, matches, 0};
    int leaves_after[MAX_ENTRANTS] = {0};

    for (int i = 0; i < bench->teams; i++)
        entrants[i].left_in = NEVER_LEFT;
    for (int i = 0; i < bench->leavers; i++)
        leaves_after[i * bench->teams / bench->leavers] = 1 + rand_r(&bench->seed) % (int)bench->rounds;
    for (int round = 1; round <= bench->rounds; round++) {
        struct tally *tally = &bench->tallies[round - 1];
        struct plan plan;
        double start = milliseconds();

        plan_make(&plan, &facts);
        keep_longest(&tally->standings_ms, start);
        pair_round(&plan, tally);
        facts.match_count = play_round(&plan, matches, facts.match_count, &bench->seed);
        plan_free(&plan);
        for (int i = 0; i < bench->teams; i++)
            if (leaves_after[i] == round)
                entrants[i].left_in = 0;
    }
}

static bool read_arguments(int argc, char **argv, struct bench *bench)
{
    int64_t *numbers[] = {&bench->teams, &bench->rounds, &bench->events, &bench->leavers};
    struct problem problem;

    for (int i = 1; i < argc; i++)
        if (i > (int)COUNT_OF(numbers) || !read_whole(argv[i], numbers[i - 1]))
            return false;
    bench->definition = (struct definition){.stage_count = 1, .stages = {usual_stage(format_find("swiss"))}};
    bench->definition.stages[0].rounds = (int)bench->rounds;
    return bench->rounds >= 1 && bench->rounds <= MAX_ROUNDS && bench->events >= 1 &&
           bench->teams <= MAX_ENTRANTS && bench->leavers <= bench->teams - 2 &&
           check_definition(&bench->definition, (int)bench->teams, &problem);
}

int main(int argc, char **argv)
{
    struct bench bench = {.teams = 500, .rounds = 11, .events = 1, .seed = 1};

    if (!read_arguments(argc, argv, &bench)) {
        fputs("usage: bench-swiss [TEAMS [ROUNDS [EVENTS [LEAVERS]]]]\n", stderr);
        return 2;
    }
    for (int i = 0; i < bench.events; i++)
        play_event(&bench);
    puts("       the longest, in ms, for:");
    puts("round  standings  pairing  quick try  not quick  rematches or second byes  third sides  mean gap");
    for (int i = 0; i < bench.rounds; i++) {
        const struct tally *tally = &bench.tallies[i];

        printf("%5d %10.2f %8.2f %10.2f %10d %25d %12d %9.2f\n", i + 1, tally->standings_ms,
               tally->pairing_ms, tally->quick_ms, tally->not_quick, tally->repeats, tally->third_sides,
               (double)tally->gaps / tally->matches);
    }
    return 0;
}
