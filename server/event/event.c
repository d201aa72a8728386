#include "server/event/event.h"

#include "common/text/alloc.h"
#include "server/event/formats/format.h"
#include "server/sentences.h"

const char *const tiebreak_names[TIEBREAK_COUNT + 1] = {"head_to_head",    "game_difference", "wins",
                                                        "wins_played",     "buchholz",        "buchholz_cut1",
                                                        "sonneborn_berger"};

const char *const bracket_names[BRACKET_COUNT + 1] = {"main", "losers", "final", "third_place", "play_off"};

/* Far above MAX_EVENT_MATCHES. It keeps a damaged definition from taking all memory. */
enum { MOST_PLANNED_MATCHES = 200000 };

static bool check_stage(const struct stage *stage, int number, bool last, int teams, struct problem *problem)
{
    int smallest = stage->groups > 0 ? teams / stage->groups : 0;

    if (smallest < 2)
        return refuse(problem, SAY(too_few_teams_for_groups, number, teams, stage->groups));
    if (stage->format->paired && number > 1)
        return refuse(problem, SAY(format_only_first, stage->format->name, number));
    if (last && stage->advance > 0)
        return refuse(problem, SAY(advance_from_last_stage));
    if (!last && (stage->advance < 1 || stage->advance > smallest))
        return refuse(problem, SAY(advance_out_of_range, number, smallest));
    return true;
}

static bool check_stages(const struct definition *definition, int teams, int most_matches,
                         struct problem *problem)
{
    int64_t matches = 0;

    if (teams < 2 || teams > MAX_ENTRANTS)
        return refuse(problem, SAY(wrong_number_of_teams, MAX_ENTRANTS, teams));
    for (int i = 0; i < definition->stage_count; i++) {
        const struct stage *stage = &definition->stages[i];

        if (!check_stage(stage, i + 1, i == definition->stage_count - 1, teams, problem))
            return false;
        int largest = (teams + stage->groups - 1) / stage->groups;
        matches += stage->groups * stage->format->count_matches(stage, largest);
        teams = stage->groups * stage->advance;
    }
    if (matches > most_matches)
        return refuse(problem, SAY(too_many_matches, matches, most_matches));
    return true;
}

bool check_plannable(const struct definition *definition, int teams, struct problem *problem)
{
    return check_stages(definition, teams, MOST_PLANNED_MATCHES, problem);
}

bool check_definition(const struct definition *definition, int teams, struct problem *problem)
{
    return check_stages(definition, teams, MAX_EVENT_MATCHES, problem);
}

bool key_needs_winner(const struct definition *definition, const struct match_key *key)
{
    return key->bracket == BRACKET_PLAY_OFF || definition->stages[key->stage].format->knockout;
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
