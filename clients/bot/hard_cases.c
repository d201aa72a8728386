/* What happens to bots on the day of a contest, each as a short story. */
#include <stdio.h>
#include <string.h>

#include "clients/bot/games.h"
#include "clients/bot/rehearsal.h"
#include "clients/engines/engine.h"
#include "common/os/clock.h"
#include "common/os/socket.h"
#include "common/text/alloc.h"

enum { MOVES_IN_A_GAME = 16, SHORT_CLOCK = 1000, DOWNTIME = 500, QUIET_TIME = 1500 };

static bool begin(struct rehearsal *rehearsal, enum side side, const char *position)
{
    new_game(rehearsal, side, position);
    send_start(rehearsal, false);
    return await_ready(rehearsal);
}

static bool play_moves(struct rehearsal *rehearsal, int count)
{
    for (; count > 0 && !rehearsal->over; count--) {
        send_turn(rehearsal);
        if (!await_move(rehearsal))
            return false;
    }
    return true;
}

static bool play_game(struct rehearsal *rehearsal, enum side side, int moves, bool match_over)
{
    if (!begin(rehearsal, side, NULL) || !play_moves(rehearsal, moves))
        return false;
    send_end(rehearsal, rehearsal->from_the_future ? "a_new_reason" : "ruling", match_over);
    return true;
}

static bool two_short_games(struct rehearsal *rehearsal)
{
    return play_game(rehearsal, SIDE_RED, 1, false) && play_game(rehearsal, SIDE_OTHER, 1, false);
}

static bool both_sides(struct rehearsal *rehearsal)
{
    return play_game(rehearsal, SIDE_RED, MOVES_IN_A_GAME, false) &&
           play_game(rehearsal, SIDE_OTHER, MOVES_IN_A_GAME, false);
}

static bool next_match(struct rehearsal *rehearsal)
{
    return play_game(rehearsal, SIDE_RED, 1, true) && play_game(rehearsal, SIDE_OTHER, 1, false);
}

static bool split_lines(struct rehearsal *rehearsal)
{
    rehearsal->in_pieces = true;
    return two_short_games(rehearsal);
}

static bool joined_lines(struct rehearsal *rehearsal)
{
    if (!begin(rehearsal, SIDE_RED, NULL) || !play_moves(rehearsal, 1))
        return false;
    rehearsal->held = true;
    send_end(rehearsal, "ruling", false);
    rehearsal->held = false;
    return play_game(rehearsal, SIDE_OTHER, 1, false);
}

static bool unknown_messages(struct rehearsal *rehearsal)
{
    rehearsal->from_the_future = true;
    send_error(rehearsal, "a_new_code", "This error changes nothing.");
    return two_short_games(rehearsal);
}

static bool hard_positions(struct rehearsal *rehearsal)
{
    for (const struct hard_position *hard = hard_positions_of(rehearsal->rules); hard && hard->position;
         hard++) {
        if (!begin(rehearsal, SIDE_NONE, hard->position))
            return false;
        skip_to_die(rehearsal, hard->die);
        if (!play_moves(rehearsal, 1))
            return false;
        send_end(rehearsal, "ruling", false);
    }
    return true;
}

static bool short_clock(struct rehearsal *rehearsal)
{
    if (!begin(rehearsal, SIDE_RED, NULL))
        return false;
    rehearsal->clock = rehearsal->patience = SHORT_CLOCK;
    return play_moves(rehearsal, 1);
}

static bool end_while_thinking(struct rehearsal *rehearsal)
{
    if (!begin(rehearsal, SIDE_RED, NULL))
        return false;
    send_turn(rehearsal);
    send_end(rehearsal, "ruling", false);
    send_error(rehearsal, "unknown_game", "That game is over.");
    return play_game(rehearsal, SIDE_OTHER, 1, false);
}

/* The turn is sent, and whatever the program answers is lost. */
static bool lose_link_in_a_turn(struct rehearsal *rehearsal)
{
    if (!begin(rehearsal, SIDE_OTHER, NULL) || !play_moves(rehearsal, 1))
        return false;
    send_turn(rehearsal);
    program_hang_up(rehearsal->program);
    return true;
}

static bool resume(struct rehearsal *rehearsal)
{
    rehearsal->held = true;
    if (!rehearse_login(rehearsal))
        return false;
    send_start(rehearsal, true);
    rehearsal->held = false;
    return play_moves(rehearsal, 2);
}

static bool dropped_link(struct rehearsal *rehearsal)
{
    return lose_link_in_a_turn(rehearsal) && resume(rehearsal);
}

static bool server_restart(struct rehearsal *rehearsal)
{
    socket_close(rehearsal->listener);
    bool lost = lose_link_in_a_turn(rehearsal);
    program_wait(rehearsal->program, DOWNTIME);
    rehearsal->listener = listen_locally(&rehearsal->port, &rehearsal->problem);
    return lost && rehearsal->listener >= 0 && resume(rehearsal);
}

static bool replaced(struct rehearsal *rehearsal)
{
    send_error(rehearsal, "replaced", "The same worker logged in again.");
    return !program_accept(rehearsal->program, rehearsal->listener, '\n', monotonic_now() + QUIET_TIME,
                           rehearsal->stop) ||
           refuse_in_english(&rehearsal->problem, "it connected again after the error `replaced`");
}

static bool fresh_nonce(struct rehearsal *rehearsal)
{
    char first[DICE_NONCE_SIZE];
    if (!play_game(rehearsal, SIDE_RED, 1, false))
        return false;
    memcpy(first, rehearsal->nonce, sizeof first);
    if (!play_game(rehearsal, SIDE_OTHER, 1, false))
        return false;
    return !rehearsal->rules->has_dice || strcmp(first, rehearsal->nonce) != 0 ||
           refuse_in_english(&rehearsal->problem, "it sent %s nonce in two games",
                             first[0] ? "the same" : "no");
}

const struct hard_case hard_cases[] = {
    {"a game on each side", both_sides,
     "answer `start` with `ready` and `turn` with one of `legal`, each as one line of JSON, and flush it"},
    {"the next match", next_match, "stay connected after `match_over`: the next match starts by itself"},
    {"split lines", split_lines,
     "one read is not one message: gather bytes until a newline, and only then decode and parse them"},
    {"joined lines", joined_lines,
     "one read can hold several messages: handle each line, and keep what is left"},
    {"unknown messages", unknown_messages,
     "skip the fields, types, reasons and error codes that you do not know"},
    {"missing pieces and other hard positions", hard_positions,
     "play from `position`, not from a board of your own, and take the move from `legal`"},
    {"a short clock", short_clock, "read `clock.you` in each turn, and think for a small share of it"},
    {"an end while thinking", end_while_thinking,
     "an `end` can come at any time, and your late move then gets an error: go on to the next `start`"},
    {"a dropped link", dropped_link,
     "when the connection closes, connect and say hello again; answer the `turn` that is sent again"},
    {"a server restart", server_restart, "when connecting fails, wait a moment and try again, for minutes"},
    {"a second login", replaced,
     "leave after `replaced`, or two copies of your bot will throw each other out"},
    {"a fresh nonce", fresh_nonce,
     "put new random hex digits in `nonce` in each `ready`, so that nobody can choose the dice against you",
     true},
    {0},
};
