#include "server/event/kinds/rated.h"

#include "common/text/utf8.h"
#include "server/sentences.h"

void rated_set_defaults(struct event_terms *terms)
{
    struct settings *settings = &terms->settings[0];
    settings->best_of = 2;
    settings->play_all = true;
    settings->practice = true;
}

bool rated_check_terms(const struct event_terms *terms, struct problem *problem)
{
    if (!terms->settings[0].practice)
        return refuse(problem, SAY(kind_always_gives_way));
    return true;
}

static void count_result(struct stored_event *stored, const struct game_result *result)
{
    int change = result->voided ? -1 : 1;
    if (!result->winner)
        stored->tally.draws += change;
    else if (result->winner == stored->entries[0].team)
        stored->tally.wins += change;
    else
        stored->tally.losses += change;
}

void rated_notice_match(struct scheduler *scheduler, struct event *event, const struct match_facts *match)
{
    struct stored_event *stored = &event->stored;
    if (scheduler->last_result.match == match->id) {
        count_result(stored, &scheduler->last_result);
        if (!scheduler->last_result.voided)
            event->last_end_seq = scheduler->last_result.end_seq;
        scheduler->last_result = (struct game_result){0};
    }
    if (event->starting == match->id && (match->state == MATCH_PLAYING || match_is_over(match)))
        event->starting = 0;
    if (stored_event_put_match(stored, match) && match_is_over(match))
        stored_event_drop_match(stored, stored_event_match(stored, match->id));
    event_mark_changed(scheduler, event);
}

static bool is_active(const struct stored_event *stored, int entry)
{
    return stored->entrants[entry].left_in == NEVER_LEFT;
}

void rated_update(struct scheduler *scheduler, struct event *event, bool over)
{
    const struct stored_event *stored = &event->stored;
    struct problem problem;
    scheduler->seating = 0; /* it may have been started, or entered */
    event_set_finished(scheduler, event, over);
    /* Backwards, because a match is dropped as it ends. */
    for (int i = stored->match_count - 1; i >= 0; i--) {
        const struct stored_match *match = &stored->matches[i];
        if (over || !is_active(stored, match->teams[0]) || !is_active(stored, match->teams[1]))
            referee_cancel(scheduler->referee, match->id, &problem);
    }
}

bool rated_is_free(const struct scheduler *scheduler, const struct stored_event *stored, int entry)
{
    int64_t team = stored->entries[entry].team;
    return is_active(stored, entry) &&
           referee_team_is_spare(scheduler->referee, team, stored->terms.settings[0].rules) &&
           !referee_team_awaits_challenge(scheduler->referee, team);
}

int64_t rated_games_called(const struct stored_event *stored)
{
    int64_t games = tally_games(stored->tally);
    for (int i = 0; i < stored->match_count; i++) {
        const struct stored_match *match = &stored->matches[i];
        games += stored->terms.settings[0].best_of - match->score[0] - match->score[1] - match->draws;
    }
    return games;
}

/* A match would begin the book anew, so it gets the next position instead. */
void rated_call_match(struct scheduler *scheduler, struct event *event, int a, int b)
{
    const struct stored_event *stored = &event->stored;
    struct match_facts match = {.event = stored->terms.id,
                                .teams = {stored->entries[a].team, stored->entries[b].team},
                                .settings = stored->terms.settings[0]};
    struct opening_facts opening = {0};
    struct problem problem;
    if (match.settings.opening_book &&
        referee_opening(scheduler->referee, match.settings.opening_book,
                        (int)(rated_games_called(stored) / match.settings.best_of % INT_MAX), &opening)) {
        UTF8_COPY(match.settings.position, opening.position);
        match.settings.opening_book = 0;
    }
    if (referee_add_match(scheduler->referee, &match, &problem))
        event->starting = match.id;
    else
        event_hold_for_organiser(scheduler, event, &problem);
}
