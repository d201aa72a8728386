/* What happens to bots on the day of a contest, each as a short story. */
#include <stdio.h>
#include <string.h>

#include "clients/bot/games.h"
#include "clients/bot/mock_server.h"
#include "common/os/clock.h"
#include "common/os/socket.h"
#include "common/text/alloc.h"

enum {
    MOVES_IN_A_GAME = 16,
    MOVES_IN_A_SHORT_GAME = 8,
    SHORT_CLOCK = 1000,
    DOWNTIME = 500,
    QUIET_TIME = 1500
};

static bool begin(struct mock_server *mock, enum side side, const char *position)
{
    new_game(mock, side, position);
    send_start(mock, false);
    return await_ready(mock);
}

static bool play_moves(struct mock_server *mock, int count)
{
    for (; count > 0 && !mock->over; count--) {
        send_turn(mock);
        if (!await_move(mock))
            return false;
    }
    return true;
}

static bool play_game(struct mock_server *mock, enum side side, int moves, bool match_over)
{
    if (!begin(mock, side, NULL) || !play_moves(mock, moves))
        return false;
    send_end(mock, mock->from_the_future ? "a_new_reason" : "ruling", match_over);
    return true;
}

static bool two_short_games(struct mock_server *mock)
{
    return play_game(mock, SIDE_RED, 1, false) && play_game(mock, SIDE_OTHER, 1, false);
}

static bool both_sides(struct mock_server *mock)
{
    return play_game(mock, SIDE_RED, MOVES_IN_A_GAME, false) &&
           play_game(mock, SIDE_OTHER, MOVES_IN_A_GAME, false);
}

static bool one_short_game(struct mock_server *mock)
{
    return play_game(mock, SIDE_OTHER, MOVES_IN_A_SHORT_GAME, true);
}

static bool next_match(struct mock_server *mock)
{
    return play_game(mock, SIDE_RED, 1, true) && play_game(mock, SIDE_OTHER, 1, false);
}

static bool split_lines(struct mock_server *mock)
{
    mock->in_pieces = true;
    return two_short_games(mock);
}

static bool joined_lines(struct mock_server *mock)
{
    if (!begin(mock, SIDE_RED, NULL) || !play_moves(mock, 1))
        return false;
    mock->held = true;
    send_end(mock, "ruling", false);
    mock->held = false;
    return play_game(mock, SIDE_OTHER, 1, false);
}

static bool unknown_messages(struct mock_server *mock)
{
    mock->from_the_future = true;
    send_error(mock, "a_new_code", "This error changes nothing.");
    return two_short_games(mock);
}

bool has_hard_position(const struct game_rules *rules, int size)
{
    for (const struct hard_position *hard = hard_positions_of(rules); hard && hard->position; hard++)
        if (hard->size == size)
            return true;
    return false;
}

/* The program makes a whole turn in each. */
static bool hard_positions(struct mock_server *mock)
{
    for (const struct hard_position *hard = hard_positions_of(mock->rules); hard && hard->position; hard++) {
        if (hard->size != mock->size)
            continue;
        if (!begin(mock, SIDE_NONE, hard->position))
            return false;
        skip_to_die(mock, hard->die);
        do {
            if (!play_moves(mock, 1))
                return false;
        } while (!mock->over && mock->since_count == 0);
        send_end(mock, "ruling", false);
    }
    return true;
}

static bool short_clock(struct mock_server *mock)
{
    if (!begin(mock, SIDE_RED, NULL))
        return false;
    mock->clock = mock->patience = SHORT_CLOCK;
    return play_moves(mock, 1);
}

static bool end_while_thinking(struct mock_server *mock)
{
    if (!begin(mock, SIDE_RED, NULL))
        return false;
    send_turn(mock);
    send_end(mock, "ruling", false);
    send_error(mock, "unknown_game", "That game is over.");
    return play_game(mock, SIDE_OTHER, 1, false);
}

/* The turn is sent, and whatever the program answers is lost. */
static bool lose_link_in_a_turn(struct mock_server *mock)
{
    if (!begin(mock, SIDE_OTHER, NULL) || !play_moves(mock, 1))
        return false;
    send_turn(mock);
    program_hang_up(mock->program);
    return true;
}

static bool resume(struct mock_server *mock)
{
    mock->held = true;
    if (!mock_server_take_login(mock))
        return false;
    send_start(mock, true);
    mock->held = false;
    return play_moves(mock, 2);
}

static bool dropped_link(struct mock_server *mock)
{
    return lose_link_in_a_turn(mock) && resume(mock);
}

static bool listed_game(struct mock_server *mock)
{
    return lose_link_in_a_turn(mock) && mock_server_take_login(mock) &&
           (mock->listed || refuse_in_english(&mock->problem, "it came back without its game in `games`"));
}

static bool server_restart(struct mock_server *mock)
{
    socket_close(mock->listener);
    bool lost = lose_link_in_a_turn(mock);
    program_wait(mock->program, DOWNTIME);
    mock->listener = listen_locally(&mock->port, &mock->problem);
    return lost && mock->listener >= 0 && resume(mock);
}

static bool replaced(struct mock_server *mock)
{
    send_error(mock, "replaced", "The same worker logged in again.");
    return !program_accept(mock->program, mock->listener, '\n', monotonic_now() + QUIET_TIME, mock->stop) ||
           refuse_in_english(&mock->problem, "it connected again after the error `replaced`");
}

static bool fresh_nonce(struct mock_server *mock)
{
    char first[DICE_NONCE_SIZE];
    if (!play_game(mock, SIDE_RED, 1, false))
        return false;
    memcpy(first, mock->nonce, sizeof first);
    if (!play_game(mock, SIDE_OTHER, 1, false))
        return false;
    return !mock->rules->has_dice || strcmp(first, mock->nonce) != 0 ||
           refuse_in_english(&mock->problem, "it sent %s nonce in two games", first[0] ? "the same" : "no");
}

static const char how_to_play[] =
    "answer `start` with `ready` and `turn` with one of `legal`, each as one line of JSON, and flush it";

const struct hard_case short_game = {"a short game", one_short_game, how_to_play};

const struct hard_case hard_cases[] = {
    {"a game on each side", both_sides, how_to_play},
    {"the next match", next_match, "stay connected after `match_over`: the next match starts by itself"},
    {"split lines", split_lines,
     "one read is not one message: gather bytes until a newline, and only then decode and parse them"},
    {"joined lines", joined_lines,
     "one read can hold several messages: handle each line, and keep what is left"},
    {"unknown messages", unknown_messages,
     "skip the fields, types, reasons and error codes that you do not know"},
    {"missing pieces and other hard positions", hard_positions,
     "play from `position`, not from a board of your own, and take the move from `legal`",
     .needs_positions = true},
    {"a short clock", short_clock, "read `clock.you` in each turn, and think for a small share of it",
     .needs_clock = true},
    {"an end while thinking", end_while_thinking,
     "an `end` can come at any time, and your late move then gets an error: go on to the next `start`"},
    {"a dropped link", dropped_link,
     "when the connection closes, connect and say hello again; answer the `turn` that is sent again"},
    {"a server restart", server_restart, "when connecting fails, wait a moment and try again, for minutes"},
    {"a list of its games", listed_game,
     "list your unfinished games in each `hello`: where a crash loses the game, a dropped link without that "
     "list counts as one",
     true},
    {"a second login", replaced,
     "leave after `replaced`, or two copies of your bot will throw each other out"},
    {"a fresh nonce", fresh_nonce,
     "put new random hex digits in `nonce` in each `ready`, so that nobody can choose the dice against you",
     true},
    {0},
};
