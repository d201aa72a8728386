/* Times the pairing of each round of a Swiss with random results.
 *
 * usage: bench-swiss [TEAMS [ROUNDS]] */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/text/alloc.h"
#include "common/text/units.h"
#include "server/event/options.h"
#include "server/event/plan.h"

static double milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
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

int main(int argc, char **argv)
{
    static struct entrant entrants[MAX_ENTRANTS];
    struct definition definition = {.stage_count = 1, .stages = {usual_stage(format_find("swiss"))}};
    int64_t teams = 500, rounds = 11;
    struct problem problem;
    unsigned seed = 1;

    bool understood = (argc < 2 || read_whole(argv[1], &teams)) && (argc < 3 || read_whole(argv[2], &rounds));
    definition.stages[0].rounds = (int)rounds;
    if (!understood || rounds < 1 || rounds > MAX_ROUNDS ||
        !check_definition(&definition, (int)teams, &problem)) {
        fputs("usage: bench-swiss [TEAMS [ROUNDS]]\n", stderr);
        return 2;
    }
    struct stored_match *matches = must_alloc(MAX_EVENT_MATCHES, sizeof *matches);
    struct event_facts facts = {&definition, entrants, (int)teams, matches, 0};
    for (int i = 0; i < teams; i++)
        entrants[i].left_in = NEVER_LEFT;
    for (int round = 1; round <= rounds; round++) {
        struct plan plan;
        double start = milliseconds();

        plan_make(&plan, &facts);
        double planned = milliseconds();
        pairing_solve(plan.pairing);
        printf("round %2d: standings %5.2f ms, pairing %4.0f ms\n", round, planned - start,
               milliseconds() - planned);
        plan_take_pairing(&plan, plan.pairing);
        facts.match_count = play_round(&plan, matches, facts.match_count, &seed);
        plan_free(&plan);
    }
    free(matches);
    return 0;
}
