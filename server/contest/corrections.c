/* What a change to a result or an entry would do to the later matches of its event. */
#include "server/contest/state.h"

#include <inttypes.h>

#include "text/buffer.h"

enum { ROOM_FOR_NAMES = 400, ROOM_FOR_IDS = 600 }; /* bytes of a problem's message */

/* Teams are named while there is room, then only ids are given. */
static void list_undone(const struct contest *contest, const struct ledger *ledger, const struct plan *plan,
                        struct text *list)
{
    for (int i = 0; i < plan->undone_count; i++) {
        const struct stored_match *match = plan->undone[i];
        if (list->length > ROOM_FOR_IDS) {
            text_add(list, ", ...");
            return;
        }
        text_format(list, "%s%" PRId64, i ? ", " : "", match->id);
        size_t bare = list->length;
        for (int side = 0; side < 2; side++)
            text_format(list, side ? " v %s)" : " (%s",
                        match->teams[side] == NO_TEAM
                            ? "a bye"
                            : referee_team(contest->referee, ledger->entries[match->teams[side]].team)->name);
        if (list->length > ROOM_FOR_NAMES)
            text_cut(list, bare);
    }
}

bool check_nothing_undone(const struct contest *contest, const struct ledger *ledger, struct problem *problem)
{
    struct plan plan;
    struct text list = {0};
    if (ledger->terms.series.kind)
        return true;
    ledger_plan(ledger, &plan);
    int count = plan.undone_count;
    list_undone(contest, ledger, &plan, &list);
    if (count)
        problem_set(problem, PROBLEM_CONFLICT,
                    "this undoes %d later match%s: %s; to go ahead, repeat it with --undo, or \"undo\":true",
                    count, count == 1 ? "" : "es", text_string(&list));
    text_free(&list);
    plan_free(&plan);
    return count == 0;
}

bool contest_check_correction(struct contest *contest, const struct match_facts *after,
                              struct problem *problem)
{
    struct event *event = roll_find(&contest->events, after->event);
    if (!event || event->ledger.terms.state == EVENT_CANCELLED || event->ledger.terms.series.kind)
        return true;
    contest_tick(contest);
    struct stored_match *match = ledger_match(&event->ledger, after->id), before = *match;
    if (before.verdict == VERDICT_CANCELLED || before.teams[1] == NO_TEAM)
        return true;
    ledger_put_match(&event->ledger, after);
    bool harmless = check_nothing_undone(contest, &event->ledger, problem);
    *match = before;
    return harmless;
}

bool contest_check_replay(const struct contest *contest, const struct match_facts *match,
                          struct problem *problem)
{
    const struct event *event = roll_find(&contest->events, match->event);
    if (!event || event->ledger.terms.series.kind || match->state != MATCH_FINISHED)
        return true;
    if (event->ledger.terms.state == EVENT_CANCELLED)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "event %" PRId64
                         " is cancelled, so nothing in it is played again; enter a result instead",
                         match->event);
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        const struct entry *entry = ledger_entry(&event->ledger, match->teams[party]);
        if (entry && entry->entrant.left_in != NEVER_LEFT)
            return refuse_as(problem, PROBLEM_CONFLICT,
                             "\"%s\" has left the event and would forfeit at once; take it back with "
                             "`arbiter event enter` first, or enter a result instead",
                             referee_team(contest->referee, entry->team)->name);
    }
    return true;
}

void contest_hold_reopened(struct contest *contest, const struct match_facts *match)
{
    const struct event *event = roll_find(&contest->events, match->event);
    struct problem still_over;
    if (event && event->ledger.terms.state == EVENT_PAUSED)
        referee_pause(contest->referee, match->id, true, &still_over);
}
