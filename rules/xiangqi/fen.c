#include "rules/xiangqi/fen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "rules/xiangqi/sentences.h"

#define SPACES " \t\r\n"

static const char letters[2][XIANGQI_KINDS + 1] = {" KABNRCP", " kabnrcp"};

enum xiangqi_kind xiangqi_kind_of_letter(char letter)
{
    if (letter == 'E' || letter == 'e')
        return XIANGQI_ELEPHANT;
    if (letter == 'H' || letter == 'h')
        return XIANGQI_HORSE;
    for (int kind = XIANGQI_GENERAL; kind < XIANGQI_KINDS; kind++)
        if (letter == letters[SIDE_RED][kind] || letter == letters[SIDE_OTHER][kind])
            return (enum xiangqi_kind)kind;
    return XIANGQI_NO_KIND;
}

const char *xiangqi_character(xiangqi_piece piece)
{
    static const char *const characters[2][XIANGQI_KINDS] = {{"", "帅", "仕", "相", "马", "车", "炮", "兵"},
                                                             {"", "将", "士", "象", "马", "车", "炮", "卒"}};
    return characters[xiangqi_side_of(piece)][xiangqi_kind_of(piece)];
}

static bool read_rank(const char **text, int rank, struct xiangqi_board *board, struct game_error *error)
{
    int file = 0;
    for (; **text && !strchr("/" SPACES, **text) && file <= XIANGQI_FILES; ++*text) {
        char letter = **text;
        enum xiangqi_kind kind = xiangqi_kind_of_letter(letter);
        if (letter >= '1' && letter <= '9')
            file += letter - '0';
        else if (!kind)
            return game_refuse_with(error, SAY(xiangqi_unknown_piece, rank));
        else if (file++ < XIANGQI_FILES)
            xiangqi_put(board, xiangqi_point(file - 1, rank),
                        xiangqi_piece_of(letter < 'a' ? SIDE_RED : SIDE_OTHER, kind));
    }
    if (file != XIANGQI_FILES)
        return game_refuse_with(error, file < XIANGQI_FILES ? SAY(xiangqi_rank_too_short, rank)
                                                            : SAY(xiangqi_rank_too_long, rank));
    return true;
}

static bool read_ranks(const char **text, struct xiangqi_board *board, struct game_error *error)
{
    int ranks = 1;
    for (const char *at = *text; *at && !strchr(SPACES, *at); at++)
        ranks += *at == '/';
    if (ranks != XIANGQI_RANKS)
        return game_refuse_with(error, SAY(xiangqi_number_of_ranks, ranks, XIANGQI_START));
    for (int rank = XIANGQI_RANKS - 1; rank >= 0; rank--) {
        if (!read_rank(text, rank, board, error))
            return false;
        if (rank > 0)
            (*text)++; /* the slash */
    }
    return true;
}

/* Moves to the next field and returns its length. */
static size_t next_field(const char **text, size_t passed)
{
    *text += passed;
    *text += strspn(*text, SPACES);
    return strcspn(*text, SPACES);
}

static bool read_fields(const char *text, struct xiangqi_board *board, struct xiangqi_counters *counters,
                        struct game_error *error)
{
    size_t length = next_field(&text, 0);
    if (length > 1 || (length == 1 && !strchr("wrbWRB", *text)))
        return game_refuse_with(error, SAY(xiangqi_side_to_move_form));
    if (*text == 'b' || *text == 'B')
        xiangqi_pass(board);
    length = next_field(&text, length);
    for (int i = 0; i < 2 && length == 1 && *text == '-'; i++)
        length = next_field(&text, length);

    int numbers[2] = {0, 1};
    for (int i = 0; i < 2 && length > 0 && length <= 6 && strspn(text, "0123456789") == length; i++) {
        numbers[i] = (int)strtol(text, NULL, 10);
        length = next_field(&text, length);
    }
    if (length > 0)
        return game_refuse_with(error, SAY(xiangqi_counters_form));
    *counters = (struct xiangqi_counters){numbers[0], numbers[1] > 0 ? numbers[1] : 1};
    return true;
}

static bool can_reach(xiangqi_piece piece, int point)
{
    enum side side = xiangqi_side_of(piece);
    int file = xiangqi_file(point), rank = xiangqi_own_rank(side, point);
    switch (xiangqi_kind_of(piece)) {
    case XIANGQI_GENERAL:
        return xiangqi_in_palace(side, point);
    case XIANGQI_ADVISOR:
        return xiangqi_in_palace(side, point) && (file + rank) % 2 == 1;
    case XIANGQI_ELEPHANT:
        return !xiangqi_across_river(side, point) && rank % 2 == 0 && (file + rank) % 4 == 2;
    case XIANGQI_SOLDIER:
        return xiangqi_across_river(side, point) || (rank >= 3 && file % 2 == 0);
    default:
        return true;
    }
}

static bool check_side(const struct xiangqi_board *board, enum side side, struct game_error *error)
{
    static const int most[XIANGQI_KINDS] = {0, 1, 2, 2, 2, 2, 2, 5};
    const char *name = xiangqi_side_name(side);
    int counts[XIANGQI_KINDS] = {0};
    for (int point = 0; point < XIANGQI_POINT_LIMIT; point++) {
        xiangqi_piece piece = xiangqi_at(board, point);
        enum xiangqi_kind kind = xiangqi_kind_of(piece);
        if (!kind || xiangqi_side_of(piece) != side)
            continue;
        if (++counts[kind] > most[kind])
            return game_refuse_with(error,
                                    SAY(xiangqi_too_many_pieces, name, xiangqi_kind_names[kind], most[kind]));
        if (!can_reach(piece, point))
            return game_refuse_with(error, SAY(xiangqi_point_unreachable, name, xiangqi_kind_names[kind],
                                               xiangqi_name_point(point).text));
        if (kind == XIANGQI_SOLDIER && xiangqi_at(board, point + XIANGQI_UP) == piece &&
            !xiangqi_across_river(side, point) && !xiangqi_across_river(side, point + XIANGQI_UP))
            return game_refuse_with(error,
                                    SAY(xiangqi_two_soldiers, name, SAY_LETTER('a' + xiangqi_file(point))));
    }
    return counts[XIANGQI_GENERAL] || game_refuse_with(error, SAY(xiangqi_no_general, name));
}

static bool check_waiting_side(const struct xiangqi_board *board, struct game_error *error)
{
    int point = board->generals[SIDE_RED] + XIANGQI_UP;
    while (!xiangqi_at(board, point))
        point += XIANGQI_UP;
    if (point == board->generals[SIDE_OTHER])
        return game_refuse_with(error, SAY(xiangqi_generals_facing));
    enum side waiting = side_opposite(board->to_move);
    if (xiangqi_in_check(board, waiting))
        return game_refuse_with(error, SAY(xiangqi_waiting_side_in_check, xiangqi_side_name(waiting),
                                           xiangqi_side_name(board->to_move)));
    return true;
}

bool xiangqi_read_fen(const char *text, struct xiangqi_board *board, struct xiangqi_counters *counters,
                      struct game_error *error)
{
    xiangqi_clear(board);
    text += strspn(text, SPACES);
    return read_ranks(&text, board, error) && read_fields(text, board, counters, error) &&
           check_side(board, SIDE_RED, error) && check_side(board, SIDE_OTHER, error) &&
           check_waiting_side(board, error);
}

static char letter_of(xiangqi_piece piece)
{
    return letters[xiangqi_side_of(piece)][xiangqi_kind_of(piece)];
}

void xiangqi_write_fen(const struct xiangqi_board *board, struct xiangqi_counters counters,
                       char text[XIANGQI_POSITION_SIZE])
{
    size_t length = 0;
    for (int rank = XIANGQI_RANKS - 1; rank >= 0; rank--) {
        for (int file = 0; file < XIANGQI_FILES; file++) {
            xiangqi_piece piece = xiangqi_at(board, xiangqi_point(file, rank));
            if (piece)
                text[length++] = letter_of(piece);
            else if (file > 0 && text[length - 1] <= '9')
                text[length - 1]++;
            else
                text[length++] = '1';
        }
        text[length++] = rank > 0 ? '/' : ' ';
    }
    snprintf(text + length, XIANGQI_POSITION_SIZE - length, "%c - - %d %d",
             board->to_move == SIDE_RED ? 'w' : 'b', counters.quiet_plies, counters.move_number);
}

void xiangqi_write_diagram(const struct xiangqi_board *board, char text[XIANGQI_DIAGRAM_SIZE])
{
    size_t length = 0;
    for (int rank = XIANGQI_RANKS - 1; rank >= 0; rank--) {
        char row[] = "0  . . . . . . . . .";
        row[0] = (char)('0' + rank);
        for (int file = 0; file < XIANGQI_FILES; file++)
            if (xiangqi_at(board, xiangqi_point(file, rank)))
                row[3 + 2 * file] = letter_of(xiangqi_at(board, xiangqi_point(file, rank)));
        length += (size_t)snprintf(text + length, XIANGQI_DIAGRAM_SIZE - length, "%s\n%s", row,
                                   rank == XIANGQI_RANKS / 2 ? "   ~~~~~~~~~~~~~~~~~\n" : "");
    }
    snprintf(text + length, XIANGQI_DIAGRAM_SIZE - length, "   a b c d e f g h i\n");
}
