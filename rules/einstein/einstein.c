/* Einstein chess as text, the reasons for refusing it, and the game behind rules/game.h. */
#include "rules/einstein/einstein.h"

#include <stdlib.h>
#include <string.h>

#include "rules/einstein/sentences.h"
#include "rules/einstein/wtn.h"

enum { RANK_LENGTH = EINSTEIN_WIDTH + 1, BOARD_LENGTH = EINSTEIN_WIDTH * RANK_LENGTH - 1 };

static const char *side_name(enum side side)
{
    return einstein_rules.side_names[side];
}

static enum side owner_of(int piece)
{
    return piece > 0 ? SIDE_RED : SIDE_OTHER;
}

static char piece_letter(int piece)
{
    return "fedcba.ABCDEF"[piece + EINSTEIN_PIECES];
}

int einstein_read_square(const char *text)
{
    int file = text[0] >= 'a' ? text[0] - 'a' : text[0] - 'A';
    if (file < 0 || file >= EINSTEIN_WIDTH || text[1] < '1' || text[1] > '5')
        return EINSTEIN_NO_SQUARE;
    return ('5' - text[1]) * EINSTEIN_WIDTH + file;
}

const char *einstein_write_square(int square, char text[3])
{
    bool on_board = square >= 0 && square < EINSTEIN_SQUARES;
    text[0] = (char)(on_board ? 'a' + square % EINSTEIN_WIDTH : '?');
    text[1] = (char)(on_board ? '5' - square / EINSTEIN_WIDTH : '?');
    text[2] = '\0';
    return text;
}

static bool has_position_shape(const char *position)
{
    if (strlen(position) != BOARD_LENGTH + 2 || position[BOARD_LENGTH] != ' ')
        return false;
    for (int i = 0; i < BOARD_LENGTH; i++)
        if ((position[i] == '/') != (i % RANK_LENGTH == EINSTEIN_WIDTH))
            return false;
    return position[BOARD_LENGTH + 1] == 'r' || position[BOARD_LENGTH + 1] == 'b';
}

static bool read_piece(struct einstein_board *board, int square, char letter, struct game_error *error)
{
    if (letter == '.')
        return true;
    char name[3];
    bool red = letter >= 'A' && letter <= 'F';
    if (!red && (letter < 'a' || letter > 'f'))
        return game_refuse_with(error, SAY(einstein_unknown_piece, einstein_write_square(square, name)));
    enum side side = red ? SIDE_RED : SIDE_OTHER;
    int number = letter - (red ? 'A' : 'a') + 1;
    if (board->square_of[side][number - 1] != EINSTEIN_NO_SQUARE)
        return game_refuse_with(error,
                                SAY(einstein_piece_twice, side_name(side), number, SAY_LETTER(letter)));
    board->piece_on[square] = (int8_t)(red ? number : -number);
    board->square_of[side][number - 1] = (int8_t)square;
    board->remaining[side] |= (uint8_t)(1U << (number - 1));
    return true;
}

static bool holds_goal(const struct einstein_board *board, enum side side)
{
    int8_t piece = board->piece_on[einstein_goal(side)];
    return piece && owner_of(piece) == side;
}

static bool check_possible(const struct einstein_board *board, struct game_error *error)
{
    enum side side = (enum side)board->to_move;
    if (!board->remaining[SIDE_RED] && !board->remaining[SIDE_OTHER])
        return game_refuse_with(error, SAY(einstein_board_empty));
    if (holds_goal(board, SIDE_RED) && holds_goal(board, SIDE_OTHER))
        return game_refuse_with(error, SAY(einstein_both_in_corner));
    if (einstein_winner(board) == side)
        return game_refuse_with(error, SAY(einstein_winner_to_move, side_name(side),
                                           SAY_LETTER(side_name(side_opposite(side))[0])));
    return true;
}

bool einstein_read_position(struct einstein_board *board, const char *position, struct game_error *error)
{
    if (!has_position_shape(position))
        return game_refuse_with(error, SAY(einstein_position_form));
    struct einstein_board read;
    memset(&read, 0, sizeof read);
    memset(read.square_of, EINSTEIN_NO_SQUARE, sizeof read.square_of);
    read.to_move = position[BOARD_LENGTH + 1] == 'r' ? SIDE_RED : SIDE_OTHER;
    for (int square = 0; square < EINSTEIN_SQUARES; square++)
        if (!read_piece(&read, square, position[square + square / EINSTEIN_WIDTH], error))
            return false;
    if (!check_possible(&read, error))
        return false;
    *board = read;
    return true;
}

static bool check_piece(const struct einstein_board *board, int die, int from, struct game_error *error)
{
    char name[3];
    enum side side = (enum side)board->to_move;
    int8_t piece = board->piece_on[from];
    if (!piece)
        return game_refuse_with(error,
                                SAY(einstein_no_piece, einstein_write_square(from, name), side_name(side)));
    if (owner_of(piece) != side)
        return game_refuse_with(error, SAY(einstein_other_sides_piece, einstein_write_square(from, name),
                                           side_name(owner_of(piece)), side_name(side)));
    int number = abs(piece);
    int allowed[2] = {0, 0};
    int count = einstein_movable_pieces(board, die, allowed);
    if (count == 0)
        return game_refuse_with(error, SAY(einstein_no_such_die, die));
    if (number == allowed[0] || number == allowed[1])
        return true;
    if (allowed[0] == die)
        return game_refuse_with(error, SAY(einstein_die_names_another, number, die, die,
                                           einstein_write_square(board->square_of[side][die - 1], name)));
    if (count == 1)
        return game_refuse_with(error, SAY(einstein_die_leaves_one, number, die, allowed[0]));
    return game_refuse_with(error, SAY(einstein_die_leaves_two, number, die, allowed[0], allowed[1]));
}

static void write_move(game_move move, char text[GAME_MOVE_SIZE])
{
    einstein_write_square(einstein_move_from(move), text);
    einstein_write_square(einstein_move_to(move), text + 2);
}

bool einstein_check_move(const struct einstein_board *board, int die, game_move move,
                         struct game_error *error)
{
    game_move moves[EINSTEIN_MAX_MOVES];
    int count = einstein_legal_moves(board, die, moves);
    for (int i = 0; i < count; i++)
        if (moves[i] == move)
            return true;
    enum side winner = einstein_winner(board);
    if (winner != SIDE_NONE)
        return game_refuse_with(error, SAY(einstein_game_over, side_name(winner)));
    if (einstein_move_from(move) >= EINSTEIN_SQUARES || einstein_move_to(move) >= EINSTEIN_SQUARES)
        return game_refuse_with(error, SAY(einstein_move_form));
    if (!check_piece(board, die, einstein_move_from(move), error))
        return false;
    char text[GAME_MOVE_SIZE];
    write_move(move, text);
    return game_refuse_with(error,
                            board->to_move == SIDE_RED
                                ? SAY(einstein_no_step_of_red, text, side_name((enum side)board->to_move))
                                : SAY(einstein_no_step_of_blue, text, side_name((enum side)board->to_move)));
}

static bool read_move(const void *state, int die, const char *text, game_move *move, struct game_error *error)
{
    int from = strlen(text) == 4 ? einstein_read_square(text) : EINSTEIN_NO_SQUARE;
    int to = from != EINSTEIN_NO_SQUARE ? einstein_read_square(text + 2) : EINSTEIN_NO_SQUARE;
    game_move read = to != EINSTEIN_NO_SQUARE ? einstein_move(from, to) : UINT16_MAX;
    if (!einstein_check_move(state, die, read, error))
        return false;
    *move = read;
    return true;
}

static bool check_placement(const char *placement, struct game_error *error)
{
    bool ordering = strlen(placement) == EINSTEIN_PIECES;
    for (int digit = '1'; digit <= '6'; digit++)
        ordering = ordering && strchr(placement, digit);
    return ordering || game_refuse_with(error, SAY(einstein_placement_form));
}

static void start(void *state, const char *red_placement, const char *other_placement,
                  const struct game_options *options)
{
    (void)options;
    einstein_start(state, red_placement, other_placement);
}

static bool set_up(void *state, const char *position, const struct game_options *options,
                   struct game_error *error)
{
    (void)options;
    return einstein_read_position(state, position, error);
}

static enum side to_move(const void *state)
{
    const struct einstein_board *board = state;
    return (enum side)board->to_move;
}

static int legal_moves(const void *state, int die, game_move moves[EINSTEIN_MAX_MOVES])
{
    return einstein_legal_moves(state, die, moves);
}

static void play(void *state, game_move move)
{
    einstein_play(state, move);
}

static struct game_outcome outcome(const void *state)
{
    enum side winner = einstein_winner(state);
    if (winner == SIDE_NONE)
        return (struct game_outcome){false, SIDE_NONE, NULL};
    return (struct game_outcome){true, winner, holds_goal(state, winner) ? "corner" : "captured_all"};
}

static uint64_t perft(const void *state, int depth)
{
    if (depth <= 0)
        return 1;
    const struct einstein_board *board = state;
    uint64_t nodes = 0;
    for (int die = 1; die <= 6; die++) {
        game_move moves[EINSTEIN_MAX_MOVES];
        int count = einstein_legal_moves(board, die, moves);
        if (depth == 1) {
            nodes += (uint64_t)count;
            continue;
        }
        for (int i = 0; i < count; i++) {
            struct einstein_board next = *board;
            einstein_play(&next, moves[i]);
            nodes += perft(&next, depth - 1);
        }
    }
    return nodes;
}

enum { POSITION_SIZE = 32, DIAGRAM_SIZE = 128 };

static void write_position(const void *state, char text[POSITION_SIZE])
{
    const struct einstein_board *board = state;
    memset(text, '/', BOARD_LENGTH);
    for (int square = 0; square < EINSTEIN_SQUARES; square++)
        text[square + square / EINSTEIN_WIDTH] = piece_letter(board->piece_on[square]);
    memcpy(text + BOARD_LENGTH, board->to_move == SIDE_RED ? " r" : " b", 3);
}

static void write_diagram(const void *state, char text[DIAGRAM_SIZE])
{
    static const char files[] = "   a b c d e\n";
    const struct einstein_board *board = state;
    for (int row = 0; row < EINSTEIN_WIDTH; row++) {
        *text++ = (char)('5' - row);
        *text++ = ' ';
        for (int file = 0; file < EINSTEIN_WIDTH; file++) {
            *text++ = ' ';
            *text++ = piece_letter(board->piece_on[row * EINSTEIN_WIDTH + file]);
        }
        *text++ = '\n';
    }
    memcpy(text, files, sizeof files);
}

const struct game_rules einstein_rules = {
    .name = "einstein",
    .side_names = {"red", "blue"},
    .has_dice = true,
    .default_placement = "123456",
    .state_size = sizeof(struct einstein_board),
    .check_placement = check_placement,
    .start = start,
    .set_up = set_up,
    .to_move = to_move,
    .legal_moves = legal_moves,
    .read_move = read_move,
    .play = play,
    .outcome = outcome,
    .perft = perft,
    .write_move = write_move,
    .write_position = write_position,
    .write_diagram = write_diagram,
    .record_format = &wtn_format,
    .sizes = {.moves = EINSTEIN_MAX_MOVES, .position = POSITION_SIZE, .diagram = DIAGRAM_SIZE},
};
