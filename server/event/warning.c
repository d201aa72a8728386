#include "server/event/warning.h"

#include "server/event/formats/format.h"
#include "server/event/formats/free_rounds.h"
#include "server/event/formats/group.h"
#include "server/sentences.h"

/* In an odd field, the bye is one more opponent. */
static int count_opponents(int teams)
{
    return teams % 2 ? teams : teams - 1;
}

bool warn_of_rematches(const struct definition *definition, int teams, struct sentence *warning)
{
    const struct stage *stage = &definition->stages[0];

    if (definition->stage_count == 0 || !stage->format->paired || teams / stage->groups < 2)
        return false;
    int smallest = teams / stage->groups, largest = (teams + stage->groups - 1) / stage->groups;
    int rounds = stage->rounds ? stage->rounds : knockout_rounds(smallest);
    /* That many can be paired without looking ahead: see needs_look_ahead. */
    int always_free = (largest + 1) / 2;

    if (rounds > count_opponents(smallest))
        *warning = *SAY(rounds_force_rematch, rounds, smallest, count_opponents(smallest));
    else if (largest > MOST_TO_LOOK_AHEAD && rounds > always_free)
        *warning = *SAY(too_many_to_look_ahead, rounds, largest, MOST_TO_LOOK_AHEAD, always_free);
    else if (rounds > 1 && rounds >= smallest - 1)
        *warning = *SAY(rounds_leave_little_choice, rounds, smallest);
    else
        return false;
    return true;
}
