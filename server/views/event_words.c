#include "server/views/event_words.h"

#include "server/event/placings.h"

const char *outcome_name(const struct fixture *fixture, int team)
{
    if (fixture->winner == UNKNOWN_TEAM)
        return "open";
    if (fixture->winner != team)
        return "lost";
    return fixture->slots[0].team == NO_TEAM || fixture->slots[1].team == NO_TEAM ? "unopposed" : "won";
}

void write_reached(struct text *out, const struct event_view *view, const struct standing *row)
{
    const struct fixture *fixture = last_fixture(&view->plan, row);
    if (!fixture) {
        text_format(out, "stage %d", row->stage + 1);
        return;
    }
    struct title title = fixture_title(view, fixture);
    title_write(out, &title);
    text_format(out, ": %s", outcome_name(fixture, row->team));
}

void write_lead(struct text *out, const struct lead *lead)
{
    static const char *const words[LEAD_CAUSE_COUNT] = {
        [LEAD_LEVEL] = "level",
        [LEAD_PLAY_OFF_OPEN] = "level until the play-off is over",
        [LEAD_SEED] = "level, and advances as the better seed",
        [LEAD_DISQUALIFIED] = "the next team was disqualified",
        [LEAD_ANNULLED] = "the next team's results were annulled",
        [LEAD_STAGE] = "ahead on the stage reached",
        [LEAD_GROUP_PLACE] = "ahead on place in the group",
        [LEAD_REACHED] = "came further in the knockout",
        [LEAD_POINTS] = "ahead on points",
        [LEAD_PLAY_OFF_WINS] = "ahead on matches won in the play-off",
        [LEAD_PLAY_OFF_GAMES] = "ahead on game difference in the play-off",
    };
    if (lead->cause == LEAD_TIEBREAK)
        text_format(out, "ahead on %s", lead_name(lead));
    else
        text_add(out, words[lead->cause]);
    if (lead_has_figures(lead))
        text_format(out, ", %.0f to %.0f", lead->merits[0], lead->merits[1]);
    else if (lead->cause == LEAD_TIEBREAK)
        text_format(out, " among %d teams", lead->count);
}
