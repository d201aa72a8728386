/* Stones, a game for the tests: a large board, and sides that do not alternate.
 *
 * On 19 by 19 points, black places one stone, and from then on each side places two, one a ply. Four stones
 * of one colour side by side in a row or a column win, or as many as the option `line` says. A full board is
 * a draw.
 *
 * A point is written like j10: a1 is the bottom left, and no letter is skipped. A position is the rows from
 * the top, joined by "/", with x for black, o for white and a number for a run of empty points; then a space,
 * and x or o to move. With an odd number of stones on the board, the mover has two to place. */
#include <stdio.h>
#include <string.h>

#include "rules/game.h"
#include "tests/games/stones/sentences.h"

enum {
    WIDTH = 19,
    POINTS = WIDTH * WIDTH,
    USUAL_LINE = 4,
    POSITION_SIZE = POINTS + (WIDTH - 1) + sizeof " x",
    DIAGRAM_SIZE = (WIDTH + 1) * (2 * WIDTH + 3) + 1,
};

enum { EMPTY = '.' };
static const char stone_of[] = {[SIDE_RED] = 'x', [SIDE_OTHER] = 'o'};

/* A move is a point: its row from the bottom times WIDTH, and its column. */
struct stones {
    char points[POINTS];
    int count;
    int line;
    enum side to_move;
    enum side winner;
};

static void start(void *state, const char *black_placement, const char *white_placement,
                  const struct game_options *options)
{
    (void)black_placement;
    (void)white_placement;
    struct stones *game = state;
    *game = (struct stones){.line = USUAL_LINE, .to_move = SIDE_RED, .winner = SIDE_NONE};
    if (options && options->own[0])
        game->line = options->own[0];
    memset(game->points, EMPTY, sizeof game->points);
}

/* How many more stones like the one at `point` follow it in one direction. */
static int run_from(const struct stones *game, int point, int up, int right)
{
    int length = 0;
    int row = point / WIDTH + up, column = point % WIDTH + right;
    for (; row >= 0 && row < WIDTH && column >= 0 && column < WIDTH; row += up, column += right) {
        if (game->points[row * WIDTH + column] != game->points[point])
            break;
        length++;
    }
    return length;
}

static void place(struct stones *game, int point, enum side side)
{
    game->points[point] = stone_of[side];
    game->count++;
    int across = run_from(game, point, 0, -1) + 1 + run_from(game, point, 0, 1);
    int upright = run_from(game, point, -1, 0) + 1 + run_from(game, point, 1, 0);
    if (across >= game->line || upright >= game->line)
        game->winner = side;
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* One or two digits without a leading zero, or else 0. */
static int read_number(const char **text)
{
    int number = 0;
    for (int digits = 0; digits < 2 && is_digit(**text) && (number || **text != '0'); digits++)
        number = number * 10 + *(*text)++ - '0';
    return number;
}

static bool read_row(struct stones *game, int row, const char **text)
{
    int column = 0;
    while (column < WIDTH) {
        int empty = read_number(text);
        if (empty)
            column += empty;
        else if (**text == 'x' || **text == 'o')
            place(game, row * WIDTH + column++, *(*text)++ == 'x' ? SIDE_RED : SIDE_OTHER);
        else
            return false;
    }
    return column == WIDTH && *(*text)++ == (row > 0 ? '/' : ' ');
}

static bool set_up(void *state, const char *position, const struct game_options *options,
                   struct game_error *error)
{
    struct stones *game = state;
    start(game, NULL, NULL, options);
    for (int row = WIDTH - 1; row >= 0; row--)
        if (!read_row(game, row, &position))
            return game_refuse_with(error, SAY(stones_row_form, row + 1, WIDTH));
    if (strcmp(position, "x") != 0 && strcmp(position, "o") != 0)
        return game_refuse_with(error, SAY(stones_side_form));
    game->to_move = *position == 'x' ? SIDE_RED : SIDE_OTHER;
    return true;
}

static enum side to_move(const void *state)
{
    const struct stones *game = state;
    return game->to_move;
}

static struct game_outcome outcome(const void *state)
{
    const struct stones *game = state;
    if (game->winner != SIDE_NONE)
        return (struct game_outcome){.over = true, .winner = game->winner, .reason = "line"};
    if (game->count == POINTS)
        return (struct game_outcome){.over = true, .winner = SIDE_NONE, .reason = "full_board"};
    return (struct game_outcome){.winner = SIDE_NONE};
}

static int legal_moves(const void *state, int die, game_move *moves)
{
    (void)die;
    const struct stones *game = state;
    if (outcome(game).over)
        return 0;
    int count = 0;
    for (int point = 0; point < POINTS; point++)
        if (game->points[point] == EMPTY)
            moves[count++] = (game_move)point;
    return count;
}

static bool read_move(const void *state, int die, const char *text, game_move *move, struct game_error *error)
{
    (void)die;
    const struct stones *game = state;
    if (outcome(game).over)
        return game_refuse_with(error, SAY(stones_game_over));
    int column = text[0] - 'a';
    const char *rest = text[0] ? text + 1 : text;
    int row = read_number(&rest) - 1;
    if (column < 0 || column >= WIDTH || row < 0 || row >= WIDTH || *rest)
        return game_refuse_with(error, SAY(stones_move_form));
    if (game->points[row * WIDTH + column] != EMPTY)
        return game_refuse_with(error, SAY(stones_point_taken, text));
    *move = (game_move)(row * WIDTH + column);
    return true;
}

static void play(void *state, game_move move)
{
    struct stones *game = state;
    place(game, move, game->to_move);
    if (game->count % 2 == 1)
        game->to_move = side_opposite(game->to_move);
}

static uint64_t perft(const void *state, int depth)
{
    if (depth == 0)
        return 1;
    game_move moves[POINTS];
    int count = legal_moves(state, 0, moves);
    uint64_t total = 0;
    for (int i = 0; i < count; i++) {
        struct stones next = *(const struct stones *)state;
        play(&next, moves[i]);
        total += perft(&next, depth - 1);
    }
    return total;
}

static void write_move(game_move move, char text[GAME_MOVE_SIZE])
{
    snprintf(text, GAME_MOVE_SIZE, "%c%d", 'a' + move % WIDTH, move / WIDTH + 1);
}

static char *write_row(const struct stones *game, int row, char *text)
{
    int column = 0;
    while (column < WIDTH) {
        int point = row * WIDTH + column;
        if (game->points[point] == EMPTY) {
            int empty = 1 + run_from(game, point, 0, 1);
            text += snprintf(text, sizeof "19", "%d", empty);
            column += empty;
        } else {
            *text++ = game->points[point];
            column++;
        }
    }
    return text;
}

static void write_position(const void *state, char *text)
{
    const struct stones *game = state;
    for (int row = WIDTH - 1; row >= 0; row--) {
        text = write_row(game, row, text);
        *text++ = row > 0 ? '/' : ' ';
    }
    *text++ = stone_of[game->to_move];
    *text = '\0';
}

static void write_diagram(const void *state, char *text)
{
    static const char letters[] = "   a b c d e f g h i j k l m n o p q r s\n";
    const struct stones *game = state;
    for (int row = WIDTH - 1; row >= 0; row--) {
        text += snprintf(text, sizeof "19", "%2d", row + 1);
        for (int column = 0; column < WIDTH; column++) {
            *text++ = ' ';
            *text++ = game->points[row * WIDTH + column];
        }
        *text++ = '\n';
    }
    memcpy(text, letters, sizeof letters);
}

static const struct game_option line_option = {
    .name = "line",
    .flag = "line",
    .help = "stones side by side that win (Stones: 4)",
    .offset = offsetof(struct game_options, own[0]),
    .least = 2,
    .most = WIDTH,
    .usual = USUAL_LINE,
};

const struct game_rules stones_rules = {
    .name = "stones",
    .side_names = {"black", "white"},
    .can_draw = true,
    .state_size = sizeof(struct stones),
    .sizes = {.moves = POINTS, .position = POSITION_SIZE, .diagram = DIAGRAM_SIZE},
    .options = &line_option,
    .option_count = 1,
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
};
