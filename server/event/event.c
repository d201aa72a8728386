#include "server/event/event.h"

#include "common/text/alloc.h"

const char *const tiebreak_names[TIEBREAK_COUNT + 1] = {"head_to_head",    "game_difference", "wins",
                                                        "wins_played",     "buchholz",        "buchholz_cut1",
                                                        "sonneborn_berger"};

const char *const bracket_names[BRACKET_COUNT + 1] = {"main", "losers", "final", "third_place", "play_off"};

const struct format *const event_formats[] = {&round_robin_format, &single_elimination_format,
                                              &double_elimination_format, &swiss_format, NULL};

struct stage usual_stage(const struct format *format)
{
    return (struct stage){.format = format,
                          .groups = 1,
                          .cycles = 1,
                          .play_off = true,
                          .scoring = {.win = 2, .draw = 1, .games_to_win = 1},
                          .tiebreaks = format->tiebreaks};
}

static bool check_stage(const struct stage *stage, int number, bool last, int teams, struct problem *problem)
{
    const struct scoring *scoring = &stage->scoring;
    int smallest = teams / stage->groups;

    if (smallest < 2)
        return refuse(problem, "stage %d has %d team(s) for %d group(s); each group needs at least 2", number,
                      teams, stage->groups);
    if (stage->format->paired && number > 1)
        return refuse(problem, "%s can only be the first stage; choose another format for stage %d",
                      stage->format->name, number);
    if (last && stage->advance > 0)
        return refuse(problem,
                      "nobody can advance from the last stage; leave out \"advance\" or add a stage");
    if (!last && (stage->advance < 1 || stage->advance > smallest))
        return refuse(problem, "\"advance\" in stage %d must be 1 to %d, the size of its smallest group",
                      number, smallest);
    if (scoring->win <= scoring->loss || scoring->draw > scoring->win || scoring->draw < scoring->loss)
        return refuse(problem,
                      "\"points\" are for a win, a draw and a loss, in falling order, such as 2, 1, 0");
    return true;
}

bool check_definition(const struct definition *definition, int teams, struct problem *problem)
{
    int64_t matches = 0;

    if (teams < 2 || teams > MAX_ENTRANTS)
        return refuse(problem, "an event needs 2 to %d teams, not %d", MAX_ENTRANTS, teams);
    for (int i = 0; i < definition->stage_count; i++) {
        const struct stage *stage = &definition->stages[i];

        if (!check_stage(stage, i + 1, i == definition->stage_count - 1, teams, problem))
            return false;
        int largest = (teams + stage->groups - 1) / stage->groups;
        matches += stage->groups * stage->format->count_matches(largest, stage->cycles, stage->rounds);
        teams = stage->groups * stage->advance;
    }
    if (matches > MAX_EVENT_MATCHES)
        return refuse(problem,
                      "that makes %lld matches, and an event holds %d; use groups, a Swiss or fewer rounds",
                      (long long)matches, MAX_EVENT_MATCHES);
    return true;
}

int compare_keys(const struct match_key *left, const struct match_key *right)
{
    const int differences[] = {
        left->stage - right->stage, left->group - right->group, (int)left->bracket - (int)right->bracket,
        left->place - right->place, left->round - right->round, left->number - right->number};

    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i] != 0)
            return differences[i];
    return 0;
}
