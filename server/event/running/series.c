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
void series_notice_game(struct contest *contest, const struct change *change)
{
    const struct game_facts *game = change->facts;
    bool ended = change->kind == CHANGE_GAME_END;
    if (!ended || game->state == GAME_FINISHED)
        contest->last_result = (struct noticed_result){
            game->match, game->winner == SIDE_NONE ? 0 : game->seats[game->winner].team, ended ? 1 : -1};
}

void series_notice_match(struct contest *contest, struct event *event, const struct match_facts *match)
{
    struct ledger *ledger = &event->ledger;
    const struct noticed_result *result = &contest->last_result;
    if (result->match == match->id) {
        struct tally *tally = &ledger->tally;
        *(!result->winner                             ? &tally->draws
          : result->winner == ledger->entries[0].team ? &tally->wins
                                                      : &tally->losses) += result->step;
        contest->last_result = (struct noticed_result){0};
    }
    if (event->starting == match->id && (match->state == MATCH_PLAYING || match_is_over(match)))
        event->starting = 0;
    ledger_put_match(ledger, match);
}

static bool is_active(const struct ledger *ledger, int entry)
{
    return ledger->entrants[entry].left_in == NEVER_LEFT;
}

void series_bring_into_line(struct contest *contest, struct event *event)
{
    struct ledger *ledger = &event->ledger;
    struct problem problem;
    bool over = series_is_over(&ledger->terms.series, ledger->tally);
    contest->seating = 0; /* it may have been started, or entered */
    event_set_finished(contest, event, over);
    /* Backwards, because a match leaves the ledger as it ends. */
    for (int i = ledger->match_count; i-- > 0;) {
        const struct stored_match *match = &ledger->matches[i];
        if (over || !is_active(ledger, match->teams[0]) || !is_active(ledger, match->teams[1]))
            referee_cancel(contest->referee, match->id, &problem);
    }
}

void series_admit(struct contest *contest, struct event *event, int64_t team)
{
    const struct ledger *ledger = &event->ledger;
    if (ledger->terms.series.open && ledger->terms.state != EVENT_CANCELLED && !ledger_entry(ledger, team) &&
        ledger->entry_count < MAX_ENTRANTS)
        entry_store(contest, event,
                    (struct entry){ledger->terms.id, ledger->entry_count, team, {.left_in = NEVER_LEFT}});
}

/* Played, or still to be played in the open matches. */
static int64_t games_called(const struct ledger *ledger)
{
    int64_t games = tally_games(ledger->tally);
    for (int i = 0; i < ledger->match_count; i++) {
        const struct stored_match *match = &ledger->matches[i];
        games += ledger->terms.settings[0].best_of - match->score[0] - match->score[1] - match->draws;
    }
    return games;
}

/* A match would begin the book anew, so it gets the next position instead. */
static void call_match(struct contest *contest, struct event *event, int a, int b)
{
    const struct ledger *ledger = &event->ledger;
    struct match_facts match = {.event = ledger->terms.id,
                                .teams = {ledger->entries[a].team, ledger->entries[b].team},
                                .settings = ledger->terms.settings[0]};
    struct opening_facts opening = {0};
    struct problem problem;
    if (match.settings.opening_book &&
        referee_opening(contest->referee, match.settings.opening_book,
                        (int)(games_called(ledger) / match.settings.best_of % INT_MAX), &opening)) {
        UTF8_COPY(match.settings.position, opening.position);
        match.settings.opening_book = 0;
    }
    if (referee_add_match(contest->referee, &match, &problem))
        event->starting = match.id;
    else
        event_give_up(contest, event, &problem);
}

static bool is_free(const struct contest *contest, const struct ledger *ledger, int entry)
{
    return is_active(ledger, entry) && referee_team_is_spare(contest->referee, ledger->entries[entry].team);
}

static bool call_in_test(struct contest *contest, struct event *event)
{
    const struct ledger *ledger = &event->ledger;
    int64_t most = ledger->terms.series.most_games;
    if (!is_free(contest, ledger, 0) || !is_free(contest, ledger, 1) ||
        (most && games_called(ledger) >= most))
        return false;
    call_match(contest, event, 0, 1);
    return true;
}

static bool is_rested(struct contest *contest, const struct event *event, int entry)
{
    const struct ladder_entry *ladder_entry = &event->ladder_entries[entry];
    if (ladder_entry->rested_at <= referee_now(contest->referee).listened)
        return true;
    if (ladder_entry->rested_at < contest->rest_ends)
        contest->rest_ends = ladder_entry->rested_at;
    return false;
}

/* How many matches ago they met, from 0; OPPONENTS_KEPT if not lately. */
static int matches_since(const struct event *event, int entry, int opponent)
{
    int since = 0;
    while (since < OPPONENTS_KEPT &&
           event->ladder_entries[entry].opponents[since] != event->ledger.entries[opponent].team)
        since++;
    return since;
}

/* Without a `partner`, whoever has waited longest. With one, whoever it has gone longest without meeting. */
static int choose_ladder_entry(struct contest *contest, const struct event *event, int partner)
{
    int best = NO_TEAM, best_since = -1;
    for (int entry = 0; entry < event->ledger.entry_count; entry++) {
        if (entry == partner || !is_free(contest, &event->ledger, entry) || !is_rested(contest, event, entry))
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
static bool another_is_coming(struct contest *contest, const struct event *event, int a, int b)
{
    const struct ledger *ledger = &event->ledger;
    for (int entry = 0; entry < ledger->entry_count; entry++)
        if (entry != a && entry != b && is_free(contest, ledger, entry))
            return true;
    for (int i = 0; i < 2 * ledger->match_count; i++) {
        int entry = ledger->matches[i / 2].teams[i % 2];
        if (entry != a && entry != b &&
            referee_team_is_present(contest->referee, ledger->entries[entry].team))
            return true;
    }
    return false;
}

static void note_meeting(struct contest *contest, struct event *event, int entry, int opponent)
{
    struct ladder_entry *ladder_entry = &event->ladder_entries[entry];
    memmove(ladder_entry->opponents + 1, ladder_entry->opponents,
            (OPPONENTS_KEPT - 1) * sizeof *ladder_entry->opponents);
    ladder_entry->opponents[0] = event->ledger.entries[opponent].team;
    ladder_entry->last_match = event->starting;
    ladder_entry->rested_at = referee_now(contest->referee).listened + event->ledger.terms.series.rest_ms;
}

/* Two teams come free together, and would meet for ever if they did not wait for a change of partners. */
static bool call_on_ladder(struct contest *contest, struct event *event)
{
    if (!event->ladder_entries)
        event->ladder_entries = must_alloc(MAX_ENTRANTS, sizeof *event->ladder_entries);
    int a = choose_ladder_entry(contest, event, NO_TEAM);
    int b = a == NO_TEAM ? NO_TEAM : choose_ladder_entry(contest, event, a);
    if (b == NO_TEAM || (matches_since(event, a, b) == 0 && another_is_coming(contest, event, a, b)))
        return false;
    call_match(contest, event, a, b);
    note_meeting(contest, event, a, b);
    note_meeting(contest, event, b, a);
    return true;
}

bool series_call(struct contest *contest)
{
    int64_t seating = referee_seating(contest->referee);
    if (!seating ||
        (seating == contest->seating && referee_now(contest->referee).listened < contest->rest_ends))
        return false;
    contest->seating = seating;
    contest->rest_ends = NEVER;
    /* They take turns, or the oldest would keep to itself a team that is in several. */
    for (size_t i = 0; i < contest->events.count; i++) {
        size_t turn = (contest->last_to_call + 1 + i) % contest->events.count;
        struct event *event = contest->events.entries[turn].item;
        enum series_kind kind = event->ledger.terms.series.kind;
        if (kind && event->ledger.terms.state == EVENT_RUNNING && !event->starting &&
            (kind == SERIES_LADDER ? call_on_ladder : call_in_test)(contest, event)) {
            contest->last_to_call = turn;
            return true;
        }
    }
    return false;
}
