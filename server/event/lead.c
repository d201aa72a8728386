#include "server/event/lead.h"

const char *lead_name(const struct lead *lead)
{
    static const char *const names[LEAD_CAUSE_COUNT] = {
        [LEAD_LEVEL] = "level",
        [LEAD_PLAY_OFF_OPEN] = "play_off_open",
        [LEAD_SEED] = "seed",
        [LEAD_DISQUALIFIED] = "disqualified",
        [LEAD_ANNULLED] = "annulled",
        [LEAD_STAGE] = "stage",
        [LEAD_GROUP_PLACE] = "group_place",
        [LEAD_REACHED] = "reached",
        [LEAD_POINTS] = "points",
        [LEAD_PLAY_OFF_WINS] = "play_off_wins",
        [LEAD_PLAY_OFF_GAMES] = "play_off_game_difference",
    };

    return lead->cause == LEAD_TIEBREAK ? tiebreak_names[lead->tiebreak] : names[lead->cause];
}

bool lead_has_figures(const struct lead *lead)
{
    switch (lead->cause) {
    case LEAD_STAGE:
    case LEAD_GROUP_PLACE:
    case LEAD_POINTS:
    case LEAD_PLAY_OFF_WINS:
    case LEAD_PLAY_OFF_GAMES:
        return true;
    case LEAD_TIEBREAK:
        return lead->tiebreak != TIEBREAK_HEAD_TO_HEAD;
    default:
        return false;
    }
}
