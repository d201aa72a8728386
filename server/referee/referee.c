/* The referee's life, its time and its dealings with storage. */
#include "server/referee/state.h"

#include <stdlib.h>

#include "common/text/alloc.h"

struct referee *referee_create(const struct referee_host *host, struct counters counters)
{
    struct referee *referee = must_alloc(1, sizeof *referee);
    referee->host = *host;
    referee->counters = counters;
    referee->released = counters.seq;
    referee->next_due = NEVER;
    referee->seat_again_at = NEVER;
    return referee;
}

void referee_destroy(struct referee *referee)
{
    if (!referee)
        return;
    for (size_t i = 0; i < referee->games.count; i++)
        game_free(referee->games.entries[i].item);
    for (size_t i = 0; i < referee->matches.count; i++)
        match_free(referee->matches.entries[i].item);
    for (size_t i = 0; i < referee->teams.count; i++)
        team_free(referee->teams.entries[i].item);
    id_map_free(&referee->machines);
    id_map_free(&referee->games);
    id_map_free(&referee->matches);
    id_map_free(&referee->to_forget);
    id_map_free(&referee->teams);
    id_map_free_with_items(&referee->order_waits);
    free(referee);
}

struct counters referee_counters(const struct referee *referee)
{
    return referee->counters;
}

struct referee_load referee_load(const struct referee *referee)
{
    return (struct referee_load){referee->matches.count, referee->games.count, referee->lookups};
}

void referee_advance(struct referee *referee, struct moment passed, millis date)
{
    referee->now.listened += passed.listened;
    referee->now.suspended += passed.suspended;
    referee->now.unheard = passed.unheard;
    referee->date = date;
}

struct moment referee_now(const struct referee *referee)
{
    return referee->now;
}

void expect_due(struct referee *referee, millis due)
{
    if (due < referee->next_due)
        referee->next_due = due;
}

bool referee_is_timing(const struct referee *referee)
{
    return referee->next_due != NEVER || referee->seating_changed;
}

/* `next_due` is only a lower bound, so a move never has to cancel a timer. When it comes, everything is
 * looked at, and each wait that goes on names its time again. */
static void meet_deadlines(struct referee *referee)
{
    referee->next_due = NEVER;
    if (heard_until(referee->now) >= referee->seat_again_at)
        referee->seating_changed = true;
    else
        expect_due(referee, referee->seat_again_at);
    for (size_t i = 0; i < referee->matches.count; i++) {
        struct match *match = referee->matches.entries[i].item;
        if (match->game)
            game_call_flags(referee, match->game);
        if (match->game)
            game_settle(referee, match->game);
        else
            call_no_shows(referee, match);
    }
}

static void release_waiting_games(struct referee *referee)
{
    struct game *game = referee->waiting_games;
    referee->waiting_games = NULL;
    for (struct game *next; game; game = next) {
        next = game->next_waiting;
        game->is_waiting = false;
        if (game->awaited_seq > referee->released) {
            game_wait_for(referee, game, game->awaited_seq);
        } else if (game_is_over(&game->facts)) {
            id_map_remove(&referee->games, game->facts.id);
            game_free(game);
        } else {
            game_settle(referee, game);
        }
    }
}

/* A match is stored after each of its games, so none of them is left in memory when it goes. */
static void forget_stored_matches(struct referee *referee)
{
    for (size_t i = referee->to_forget.count; i-- > 0;) {
        struct match *match = referee->to_forget.entries[i].item;
        if (match->last_seq > referee->released)
            continue;
        id_map_remove(&referee->to_forget, match->facts.id);
        if (match_is_over(&match->facts)) {
            id_map_remove(&referee->matches, match->facts.id);
            match_free(match);
        }
    }
}

void referee_released(struct referee *referee, int64_t seq)
{
    referee->released = seq;
    release_waiting_games(referee);
    forget_stored_matches(referee);
}

void referee_tick(struct referee *referee)
{
    /* Seating comes first, so that a team that has just come in is no longer missing. */
    if (referee->seating_changed)
        seat_matches(referee);
    if (heard_until(referee->now) >= referee->next_due)
        meet_deadlines(referee);
    if (referee->seating_changed)
        seat_matches(referee);
    /* With nothing reaching the disk, no release is coming to clear away what was only recalled. */
    if (referee->released == referee->counters.seq || referee->storage_failing)
        referee_released(referee, referee->released);
}

void referee_set_storage_failing(struct referee *referee, bool failing)
{
    if (referee->storage_failing == failing)
        return;
    referee->storage_failing = failing;
    referee->seating_changed = true;
    for (size_t i = 0; i < referee->matches.count; i++) {
        struct match *match = referee->matches.entries[i].item;
        if (match->game && match->facts.state != MATCH_PAUSED)
            game_announce_hold(referee, match->game, failing);
    }
}

int64_t referee_store(struct referee *referee, struct change change)
{
    change.seq = ++referee->counters.seq;
    change.date = referee->date;
    referee->host.store(referee->host.context, &change);
    return change.seq;
}

millis referee_date(const struct referee *referee)
{
    return referee->date;
}

int64_t referee_next_event(struct referee *referee)
{
    return ++referee->counters.event;
}
