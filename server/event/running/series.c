/* Running a series: counting its games, and choosing who plays next. */
#include "server/event/running/state.h"

#include <string.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"

const char *const series_names[] = {"", "ladder", "sprt", NULL};

/* Whether a test with this tally has ended. A ladder never has. */
static bool series_is_over(const struct series_terms *terms, struct tally tally)
{
    int64_t games = tally_games(tally);
    return terms->kind == SERIES_SPRT && games > 0 &&
           (sprt_verdict(&terms->test, tally) != SPRT_UNDECIDED ||
            (terms->most_games && games >= terms->most_games));
}

/* A game's facts do not name its event, but the change to its match comes next. */
void series_notice_game(struct scheduler *scheduler, const struct change *change)
{
    const struct game_facts *game = change->facts;
    bool ended = change->kind == CHANGE_GAME_END;
    if (!ended || game->state == GAME_FINISHED)
        scheduler->last_result = (struct noticed_result){
            game->match, game->winner == SIDE_NONE ? 0 : game->seats[game->winner].team, ended ? 1 : -1};
}

void series_notice_match(struct scheduler *scheduler, struct event *event, const struct match_facts *match)
{
    struct stored_event *stored = &event->stored;
    const struct noticed_result *result = &scheduler->last_result;
    if (result->match == match->id) {
        struct tally *tally = &stored->tally;
        *(!result->winner                             ? &tally->draws
          : result->winner == stored->entries[0].team ? &tally->wins
                                                      : &tally->losses) += result->step;
        scheduler->last_result = (struct noticed_result){0};
    }
    if (event->starting == match->id && (match->state == MATCH_PLAYING || match_is_over(match)))
        event->starting = 0;
    stored_event_put_match(stored, match);
}

static bool is_active(const struct stored_event *stored, int entry)
{
    return stored->entrants[entry].left_in == NEVER_LEFT;
}

void series_bring_into_line(struct scheduler *scheduler, struct event *event)
{
    struct stored_event *stored = &event->stored;
    struct problem problem;
    bool over = series_is_over(&stored->terms.series, stored->tally);
    scheduler->seating = 0; /* it may have been started, or entered */
    event_set_finished(scheduler, event, over);
    /* Backwards, because a match leaves the ledger as it ends. */
    for (int i = stored->match_count; i-- > 0;) {
        const struct stored_match *match = &stored->matches[i];
        if (over || !is_active(stored, match->teams[0]) || !is_active(stored, match->teams[1]))
            referee_cancel(scheduler->referee, match->id, &problem);
    }
}

void series_admit(struct scheduler *scheduler, struct event *event, int64_t team)
{
    const struct stored_event *stored = &event->stored;
    if (stored->terms.series.open && stored->terms.state != EVENT_CANCELLED &&
        !stored_event_entry(stored, team) && stored->entry_count < MAX_ENTRANTS)
        entry_store(scheduler, event,
                    (struct entry){stored->terms.id, stored->entry_count, team, {.left_in = NEVER_LEFT}});
}

/* Played, or still to be played in the open matches. */
static int64_t games_called(const struct stored_event *stored)
{
    int64_t games = tally_games(stored->tally);
    for (int i = 0; i < stored->match_count; i++) {
        const struct stored_match *match = &stored->matches[i];
        games += stored->terms.settings[0].best_of - match->score[0] - match->score[1] - match->draws;
    }
    return games;
}

/* A match would begin the book anew, so it gets the next position instead. */
static void call_match(struct scheduler *scheduler, struct event *event, int a, int b)
{
    const struct stored_event *stored = &event->stored;
    struct match_facts match = {.event = stored->terms.id,
                                .teams = {stored->entries[a].team, stored->entries[b].team},
                                .settings = stored->terms.settings[0]};
    struct opening_facts opening = {0};
    struct problem problem;
    if (match.settings.opening_book &&
        referee_opening(scheduler->referee, match.settings.opening_book,
                        (int)(games_called(stored) / match.settings.best_of % INT_MAX), &opening)) {
        UTF8_COPY(match.settings.position, opening.position);
        match.settings.opening_book = 0;
    }
    if (referee_add_match(scheduler->referee, &match, &problem))
        event->starting = match.id;
    else
        event_hold_for_organiser(scheduler, event, &problem);
}

static bool is_free(const struct scheduler *scheduler, const struct stored_event *stored, int entry)
{
    return is_active(stored, entry) && referee_team_is_spare(scheduler->referee, stored->entries[entry].team);
}

static bool call_in_test(struct scheduler *scheduler, struct event *event)
{
    const struct stored_event *stored = &event->stored;
    int64_t most = stored->terms.series.most_games;
    if (!is_free(scheduler, stored, 0) || !is_free(scheduler, stored, 1) ||
        (most && games_called(stored) >= most))
        return false;
    call_match(scheduler, event, 0, 1);
    return true;
}

static bool is_rested(struct scheduler *scheduler, const struct event *event, int entry)
{
    const struct ladder_entry *ladder_entry = &event->ladder_entries[entry];
    if (ladder_entry->rested_at <= referee_now(scheduler->referee).listened)
        return true;
    if (ladder_entry->rested_at < scheduler->rest_ends)
        scheduler->rest_ends = ladder_entry->rested_at;
    return false;
}

/* How many matches ago they met, from 0; OPPONENTS_KEPT if not lately. */
static int matches_since(const struct event *event, int entry, int opponent)
{
    int since = 0;
    while (since < OPPONENTS_KEPT &&
           event->ladder_entries[entry].opponents[since] != event->stored.entries[opponent].team)
        since++;
    return since;
}

/* Without a `partner`, whoever has waited longest. With one, whoever it has gone longest without meeting. */
static int choose_ladder_entry(struct scheduler *scheduler, const struct event *event, int partner)
{
    int best = NO_TEAM, best_since = -1;
    for (int entry = 0; entry < event->stored.entry_count; entry++) {
        if (entry == partner || !is_free(scheduler, &event->stored, entry) ||
            !is_rested(scheduler, event, entry))
            continue;
        int since = partner == NO_TEAM ? 0 : matches_since(event, partner, entry);
        if (since > best_since || (since == best_since && event->ladder_entries[entry].last_match <
                                                              event->ladder_entries[best].last_match)) {
            best = entry;
            best_since = since;
        }
    }
    return best;
}

/* Whether a third team is resting, or is online and in one of the ladder's matches. */
static bool another_is_coming(struct scheduler *scheduler, const struct event *event, int a, int b)
{
    const struct stored_event *stored = &event->stored;
    for (int entry = 0; entry < stored->entry_count; entry++)
        if (entry != a && entry != b && is_free(scheduler, stored, entry))
            return true;
    for (int i = 0; i < 2 * stored->match_count; i++) {
        int entry = stored->matches[i / 2].teams[i % 2];
        if (entry != a && entry != b &&
            referee_team_is_present(scheduler->referee, stored->entries[entry].team))
            return true;
    }
    return false;
}

static void note_opponent(struct scheduler *scheduler, struct event *event, int entry, int opponent)
{
    struct ladder_entry *ladder_entry = &event->ladder_entries[entry];
    memmove(ladder_entry->opponents + 1, ladder_entry->opponents,
            (OPPONENTS_KEPT - 1) * sizeof *ladder_entry->opponents);
    ladder_entry->opponents[0] = event->stored.entries[opponent].team;
    ladder_entry->last_match = event->starting;
    ladder_entry->rested_at = referee_now(scheduler->referee).listened + event->stored.terms.series.rest_ms;
}

/* Two teams come free together, and would meet for ever if they did not wait for a change of partners. */
static bool call_on_ladder(struct scheduler *scheduler, struct event *event)
{
    if (!event->ladder_entries)
        event->ladder_entries = must_alloc(MAX_ENTRANTS, sizeof *event->ladder_entries);
    int a = choose_ladder_entry(scheduler, event, NO_TEAM);
    int b = a == NO_TEAM ? NO_TEAM : choose_ladder_entry(scheduler, event, a);
    if (b == NO_TEAM || (matches_since(event, a, b) == 0 && another_is_coming(scheduler, event, a, b)))
        return false;
    call_match(scheduler, event, a, b);
    note_opponent(scheduler, event, a, b);
    note_opponent(scheduler, event, b, a);
    return true;
}

bool series_call(struct scheduler *scheduler)
{
    int64_t seating = referee_seating(scheduler->referee);
    if (!seating ||
        (seating == scheduler->seating && referee_now(scheduler->referee).listened < scheduler->rest_ends))
        return false;
    scheduler->seating = seating;
    scheduler->rest_ends = NEVER;
    /* They take turns, or the oldest would keep to itself a team that is in several. */
    for (size_t i = 0; i < scheduler->events.count; i++) {
        size_t turn = (scheduler->last_to_call + 1 + i) % scheduler->events.count;
        struct event *event = scheduler->events.entries[turn].item;
        enum series_kind kind = event->stored.terms.series.kind;
        if (kind && event->stored.terms.state == EVENT_RUNNING && !event->starting &&
            (kind == SERIES_LADDER ? call_on_ladder : call_in_test)(scheduler, event)) {
            scheduler->last_to_call = turn;
            return true;
        }
    }
    return false;
}
