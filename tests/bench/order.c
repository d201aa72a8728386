/* What the order of play gains and costs: round robins on the real referee, in simulated time, with and
 * without it. A second here stands for a hundred, so a team waits 6 s for its next opponent.
 *
 *   bench-order [EVENTS]
 *
 * A match is a best of 7 between equals, and a game lasts as long as its two bots think. Bots that are alike
 * use 70 to 110 s of a 3-minute clock. Bots that differ use anything from 0 to 170 s. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/sim/stories/tournament.h"

enum { SPEED_UP = 100, STEP_MS = 50, MOST_TEAMS = 10, MOST_MATCHES = MOST_TEAMS * (MOST_TEAMS - 1) / 2 };

struct field {
    const char *name;
    int least_s, most_s;
};

struct totals {
    int forecasts, right;
    millis duration;
};

struct played_match {
    struct match_facts facts;
    millis length, ends_at; /* the second is 0 until it begins */
};

static int draw_below(uint64_t *random, int limit)
{
    *random = *random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)(*random >> 33) % limit;
}

static int draw_games(uint64_t *random)
{
    int wins[2] = {0};
    while (wins[0] < 4 && wins[1] < 4)
        wins[draw_below(random, 2)]++;
    return wins[0] + wins[1];
}

/* The first that the site lists as the team's next, or NULL. */
static const struct played_match *first_waiting(const struct played_match matches[], int count, int64_t team)
{
    for (int i = 0; i < count; i++)
        if (!matches[i].ends_at && (matches[i].facts.teams[0] == team || matches[i].facts.teams[1] == team))
            return &matches[i];
    return NULL;
}

static void play_event(int teams, const struct field *field, millis order_wait, uint64_t random,
                       struct totals *totals)
{
    struct played_match matches[MOST_MATCHES] = {0};
    int thinking_s[MOST_TEAMS + 1], count = teams * (teams - 1) / 2, left = count;
    struct problem problem;
    char options[64];
    struct tournament *tournament = tournament_open(teams);
    struct referee *referee = tournament->server.runtime->referee;
    snprintf(options, sizeof options, ",\"order_wait_ms\":%d", (int)order_wait);
    tournament_start(tournament, options);
    for (int team = 1; team <= teams; team++)
        thinking_s[team] = field->least_s + draw_below(&random, field->most_s - field->least_s + 1);
    for (int i = 0; i < count; i++) {
        const int64_t *pair = matches[i].facts.teams;
        referee_match(referee, i + 1, &matches[i].facts, &problem);
        matches[i].length =
            SECONDS(thinking_s[pair[0]] + thinking_s[pair[1]]) * draw_games(&random) / SPEED_UP;
    }

    for (millis now = 1; left > 0; now += STEP_MS) {
        for (struct played_match *match = matches; match < matches + count; match++) {
            if (match->facts.state == MATCH_FINISHED)
                continue;
            referee_match(referee, match->facts.id, &match->facts, &problem);
            if (match->facts.state == MATCH_PLAYING && !match->ends_at) {
                for (int party = 0; party < 2; party++)
                    totals->right += first_waiting(matches, count, match->facts.teams[party]) == match;
                totals->forecasts += 2;
                match->ends_at = now + match->length;
            } else if (match->ends_at && now >= match->ends_at) {
                tournament_resign(tournament, (char)('A' + match->facts.teams[0] - 1));
                match->facts.state = MATCH_FINISHED;
                left--;
            }
        }
        server_wait(&tournament->server, STEP_MS);
        totals->duration += STEP_MS;
    }
    tournament_close(tournament);
}

int main(int argc, char **argv)
{
    static const struct field fields[] = {{"alike", 70, 110}, {"differ", 0, 170}};
    static const int sizes[] = {5, 6, 8, MOST_TEAMS};
    int events = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 20;
    if (events < 1) {
        fputs("usage: bench-order [EVENTS]\n", stderr);
        return 2;
    }
    puts("teams  bots    next match as listed: any pair, in order   minutes: any pair, in order");
    for (size_t f = 0; f < sizeof fields / sizeof *fields; f++)
        for (size_t s = 0; s < sizeof sizes / sizeof *sizes; s++) {
            struct totals any = {0}, ordered = {0};
            for (int seed = 1; seed <= events; seed++) {
                play_event(sizes[s], &fields[f], 0, (uint64_t)seed, &any);
                play_event(sizes[s], &fields[f], MINUTES(10) / SPEED_UP, (uint64_t)seed, &ordered);
            }
            double minutes = (double)SPEED_UP / (double)MINUTES(1) / events;
            printf("%5d  %-6s %30.0f%% %8.0f%% %19.0f %9.0f\n", sizes[s], fields[f].name,
                   100.0 * any.right / any.forecasts, 100.0 * ordered.right / ordered.forecasts,
                   (double)any.duration * minutes, (double)ordered.duration * minutes);
        }
    return 0;
}
