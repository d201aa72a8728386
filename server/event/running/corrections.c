/* What a change to a result or an entry would do to the later matches of its event. */
#include "server/event/running/state.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/text/buffer.h"
#include "server/event/running/forecast.h"

enum { ROOM_FOR_NAMES = 400, ROOM_FOR_IDS = 560 }; /* bytes of a problem's message */

/* Teams are named while there is room, then only ids are given. `used` bytes of the room are gone already. */
static void list_matches(const struct contest *contest, const struct ledger *ledger, const enum fate fates[],
                         enum fate fate, size_t used, struct text *out)
{
    const char *separator = ": ";
    for (int i = 0; i < ledger->match_count; i++) {
        const struct stored_match *match = &ledger->matches[i];
        if (fates[i] != fate)
            continue;
        if (used + out->length > ROOM_FOR_IDS) {
            text_format(out, "%s...", separator);
            return;
        }
        text_format(out, "%s%" PRId64, separator, match->id);
        separator = ", ";
        size_t bare = out->length;
        for (int side = 0; side < 2; side++)
            text_format(out, side ? " v %s)" : " (%s",
                        match->teams[side] == NO_TEAM
                            ? "a bye"
                            : referee_team(contest->referee, ledger->entries[match->teams[side]].team)->name);
        if (used + out->length > ROOM_FOR_NAMES)
            text_cut(out, bare);
    }
}

bool check_later_matches_stand(const struct contest *contest, const struct ledger *ledger,
                               struct problem *problem)
{
    if (ledger->terms.series.kind)
        return true;
    enum fate *fates = forecast_fates(ledger);
    int undone = 0, suspended = 0;
    for (int i = 0; i < ledger->match_count; i++) {
        if (fates[i] == FATE_SUSPENDED && ledger->matches[i].suspended)
            fates[i] = FATE_STANDS; /* that was asked when it was suspended */
        undone += fates[i] == FATE_UNDONE;
        suspended += fates[i] == FATE_SUSPENDED;
    }
    struct text undoes = {0}, suspends = {0};
    if (undone) {
        text_format(&undoes, "this undoes %d later match%s", undone, undone == 1 ? "" : "es");
        list_matches(contest, ledger, fates, FATE_UNDONE, 0, &undoes);
    }
    if (suspended) {
        text_format(&suspends,
                    "this suspends %d later match%s, to be undone only if other teams come through, "
                    "though a game in progress may be played again",
                    suspended, suspended == 1 ? "" : "es");
        list_matches(contest, ledger, fates, FATE_SUSPENDED, undoes.length, &suspends);
    }
    if (undone && suspended)
        problem_set(problem, PROBLEM_CONFLICT,
                    "%s; and %s; to go ahead, repeat it with --undo, or \"undo\":true", text_string(&undoes),
                    text_string(&suspends));
    else if (undone || suspended)
        problem_set(problem, PROBLEM_CONFLICT, "%s; to go ahead, repeat it with --undo, or \"undo\":true",
                    text_string(undone ? &undoes : &suspends));
    text_free(&undoes);
    text_free(&suspends);
    free(fates);
    return !undone && !suspended;
}

bool contest_check_correction(struct contest *contest, const struct match_facts *after,
                              struct problem *problem)
{
    struct event *event = id_map_find(&contest->events, after->event);
    if (!event || event->ledger.terms.state == EVENT_CANCELLED || event->ledger.terms.series.kind)
        return true;
    contest_tick(contest);
    struct stored_match *match = ledger_match(&event->ledger, after->id), before = *match;
    if (before.verdict == VERDICT_CANCELLED ||
        (before.teams[1] == NO_TEAM && after->state != MATCH_CANCELLED))
        return true; /* the referee refuses it */
    ledger_put_match(&event->ledger, after);
    bool harmless = check_later_matches_stand(contest, &event->ledger, problem);
    *match = before;
    return harmless;
}

bool contest_check_replay(const struct contest *contest, const struct match_facts *match,
                          struct problem *problem)
{
    const struct event *event = id_map_find(&contest->events, match->event);
    if (!event || match->state != MATCH_FINISHED)
        return true;
    /* A series is rated by its games, which a result does not change. */
    bool by_results = !event->ledger.terms.series.kind;
    if (event->ledger.terms.state == EVENT_CANCELLED)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "event %" PRId64 " is cancelled, so nothing in it is played again; %s", match->event,
                         by_results ? "enter a result instead" : "its games stay as they were played");
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        const struct entry *entry = ledger_entry(&event->ledger, match->teams[party]);
        if (entry && entry->entrant.left_in != NEVER_LEFT)
            return refuse_as(problem, PROBLEM_CONFLICT,
                             "\"%s\" has left the event and cannot play again; take it back with "
                             "`arbiter event enter` first%s",
                             referee_team(contest->referee, entry->team)->name,
                             by_results ? ", or enter a result instead" : "");
    }
    return true;
}

bool contest_check_resume(struct contest *contest, const struct match_facts *match, struct problem *problem)
{
    const struct event *event = id_map_find(&contest->events, match->event);
    if (!event)
        return true;
    contest_tick(contest);
    const struct stored_match *stored = ledger_match(&event->ledger, match->id);
    if (stored && stored->suspended && stored->paused)
        return refuse_as(problem, PROBLEM_CONFLICT,
                         "match %" PRId64 " is suspended, because a result that led to it is open again; "
                         "settle that result first",
                         match->id);
    return true;
}

void contest_hold_reopened(struct contest *contest, const struct match_facts *match)
{
    const struct event *event = id_map_find(&contest->events, match->event);
    struct problem still_over;
    if (event && event->ledger.terms.state == EVENT_PAUSED)
        referee_pause(contest->referee, match->id, true, &still_over);
}
