/* Between what a move says and the board. Reading and writing both start from `describe`, so they agree. */
#include "rules/xiangqi/notation.h"

#include <stdio.h>
#include <stdlib.h>

#include "rules/xiangqi/fen.h"
#include "rules/xiangqi/sentences.h"

/* All that Chinese and WXF notation can say about a move. */
struct description {
    enum xiangqi_kind kind;
    int own_file;
    int place, on_file;  /* it is this one from the front, of so many like pieces on its file */
    int number, stacked; /* the same over all files that hold two or more, from the mover's right */
    char action;
    int target;
};

static int own_file_of(enum side side, int file)
{
    return side == SIDE_RED ? XIANGQI_FILES - file : file + 1;
}

static void count_like_pieces(const struct xiangqi_board *board, int from, struct description *move)
{
    enum side side = board->to_move;
    for (int file = 0; file < XIANGQI_FILES; file++) {
        int count = 0, earlier = 0;
        for (int point = file; point < XIANGQI_POINT_LIMIT; point += XIANGQI_UP) {
            if (xiangqi_at(board, point) != xiangqi_at(board, from))
                continue;
            count++;
            earlier += file == xiangqi_file(from)
                           ? xiangqi_own_rank(side, point) >= xiangqi_own_rank(side, from)
                           : own_file_of(side, file) < move->own_file;
        }
        if (file == xiangqi_file(from)) {
            move->place = earlier;
            move->on_file = count;
        }
        if (count > 1) {
            move->number += earlier;
            move->stacked += count;
        }
    }
}

/* Forward, back or sideways, for a move that gains this many ranks. */
static char action_of(int ahead)
{
    if (ahead > 0)
        return '+';
    if (ahead < 0)
        return '-';
    return '=';
}

static struct description describe(const struct xiangqi_board *board, game_move code)
{
    int from = xiangqi_from(code), to = xiangqi_to(code);
    enum side side = board->to_move;
    int ahead = xiangqi_own_rank(side, to) - xiangqi_own_rank(side, from);
    struct description move = {
        .kind = xiangqi_kind_of(xiangqi_at(board, from)),
        .own_file = own_file_of(side, xiangqi_file(from)),
        .action = action_of(ahead),
        .target = xiangqi_file(from) == xiangqi_file(to) ? abs(ahead) : own_file_of(side, xiangqi_file(to)),
    };
    count_like_pieces(board, from, &move);
    return move;
}

static bool place_fits(const struct xiangqi_phrase *phrase, const struct description *move)
{
    if (!phrase->place)
        return true;
    if (move->on_file < 2)
        return false;
    switch (phrase->place) {
    case '+':
        return move->place == 1;
    case '-':
        return move->place == move->on_file;
    case '=':
        return 2 * move->place == move->on_file + 1;
    default:
        return phrase->place - '0' == (phrase->own_file ? move->place : move->number);
    }
}

static bool fits(const struct xiangqi_board *board, const struct xiangqi_phrase *phrase, int first_rank,
                 game_move code)
{
    int from = xiangqi_from(code);
    if (xiangqi_kind_of(xiangqi_at(board, from)) != phrase->kind)
        return false;
    if (phrase->notation == XIANGQI_CHESS_STYLE)
        return xiangqi_to(code) == xiangqi_point(phrase->to_file, phrase->to_rank - first_rank) &&
               (phrase->from_file == XIANGQI_UNSAID || phrase->from_file == xiangqi_file(from)) &&
               (phrase->from_rank == XIANGQI_UNSAID || phrase->from_rank - first_rank == xiangqi_rank(from));
    struct description move = describe(board, code);
    return move.action == phrase->action && move.target == phrase->target &&
           (!phrase->own_file || phrase->own_file == move.own_file) && place_fits(phrase, &move);
}

/* Moves the fitting moves to the front, and returns how many they are. */
static int keep_fitting(const struct xiangqi_board *board, const struct xiangqi_phrase *phrase,
                        int first_rank, game_move *moves, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (fits(board, phrase, first_rank, moves[i]))
            moves[kept++] = moves[i];
    return kept;
}

static int coordinate_point(int file, int rank)
{
    return xiangqi_point(file, rank < 0 ? XIANGQI_RANKS : rank);
}

int xiangqi_find_move(struct xiangqi_board *board, const struct xiangqi_phrase *phrase, int first_rank,
                      game_move *move, struct game_error *error)
{
    if (phrase->notation == XIANGQI_ICCS) {
        *move = xiangqi_move(coordinate_point(phrase->from_file, phrase->from_rank - first_rank),
                             coordinate_point(phrase->to_file, phrase->to_rank - first_rank));
        return xiangqi_check_move(board, *move, error);
    }
    game_move moves[XIANGQI_MAX_MOVES];
    const char *side = xiangqi_side_name(board->to_move), *kind = xiangqi_kind_names[phrase->kind];
    int count = keep_fitting(board, phrase, first_rank, moves, xiangqi_legal_moves(board, moves));
    if (count == 1)
        *move = moves[0];
    else if (count > 1)
        game_refuse_with(error, SAY(xiangqi_move_ambiguous, side, kind,
                                    xiangqi_name_point(xiangqi_from(moves[0])).text,
                                    xiangqi_name_point(xiangqi_from(moves[1])).text));
    else if (keep_fitting(board, phrase, first_rank, moves, xiangqi_pseudo_legal_moves(board, moves)))
        xiangqi_check_move(board, moves[0], error);
    else
        game_refuse_with(error, SAY(xiangqi_move_fits_none, kind, side));
    return count;
}

/* Of two advisors or elephants on one file, one can only advance and the other only retreat. */
static bool needs_place(const struct description *move)
{
    return move->on_file > 1 && move->kind >= XIANGQI_HORSE;
}

static void spell_chinese(const struct xiangqi_board *board, game_move code, char *text)
{
    static const char *const numerals[2][XIANGQI_FILES + 1] = {
        {"", "一", "二", "三", "四", "五", "六", "七", "八", "九"},
        {"", "１", "２", "３", "４", "５", "６", "７", "８", "９"}};
    struct description move = describe(board, code);
    const char *first = xiangqi_character(xiangqi_at(board, xiangqi_from(code)));
    const char *second = numerals[board->to_move][move.own_file];
    if (needs_place(&move)) {
        second = first;
        if (move.stacked > 3)
            first = numerals[SIDE_RED][move.number];
        else
            first = move.place == 1 ? "前" : move.place == move.on_file ? "后" : "中";
    }
    const char *action = move.action == '+' ? "进" : move.action == '-' ? "退" : "平";
    snprintf(text, XIANGQI_NOTATION_SIZE, "%s%s%s%s", first, second, action,
             numerals[board->to_move][move.target]);
}

static char letter_of(enum xiangqi_kind kind)
{
    return " KAEHRCP"[kind];
}

static void spell_wxf(const struct xiangqi_board *board, game_move code, char *text)
{
    struct description move = describe(board, code);
    int first = (unsigned char)letter_of(move.kind), second = '0' + move.own_file;
    if (needs_place(&move) && move.stacked > 2)
        first = '0' + move.place;
    else if (needs_place(&move))
        second = move.place == 1 ? '+' : '-';
    snprintf(text, XIANGQI_NOTATION_SIZE, "%c%c%c%d", first, second, move.action, move.target);
}

static const char *check_sign(struct xiangqi_board board, game_move move)
{
    game_move replies[XIANGQI_MAX_MOVES];
    xiangqi_make(&board, move);
    if (!xiangqi_in_check(&board, board.to_move))
        return "";
    return xiangqi_legal_moves(&board, replies) ? "+" : "#";
}

static void spell_chess_style(struct xiangqi_board *board, game_move move, char *text)
{
    int from = xiangqi_from(move), to = xiangqi_to(move);
    struct xiangqi_phrase phrase = {XIANGQI_CHESS_STYLE, xiangqi_kind_of(xiangqi_at(board, from)),
                                    XIANGQI_UNSAID,      XIANGQI_UNSAID,
                                    xiangqi_file(to),    xiangqi_rank(to)};
    char origin[12] = "";
    game_move found;
    if (xiangqi_find_move(board, &phrase, 0, &found, NULL) > 1) {
        phrase.from_file = xiangqi_file(from);
        if (xiangqi_find_move(board, &phrase, 0, &found, NULL) == 1)
            origin[0] = (char)('a' + xiangqi_file(from));
        else
            snprintf(origin, sizeof origin, "%d", xiangqi_rank(from) + 1);
    }
    snprintf(text, XIANGQI_NOTATION_SIZE, "%c%s%s%c%d%s", letter_of(phrase.kind), origin,
             xiangqi_at(board, to) ? "x" : "", 'a' + xiangqi_file(to), xiangqi_rank(to) + 1,
             check_sign(*board, move));
}

void xiangqi_spell_move(struct xiangqi_board *board, game_move move, enum xiangqi_notation notation,
                        char text[XIANGQI_NOTATION_SIZE])
{
    int from = xiangqi_from(move), to = xiangqi_to(move);
    if (notation == XIANGQI_CHINESE)
        spell_chinese(board, move, text);
    else if (notation == XIANGQI_WXF)
        spell_wxf(board, move, text);
    else if (notation == XIANGQI_CHESS_STYLE)
        spell_chess_style(board, move, text);
    else
        snprintf(text, XIANGQI_NOTATION_SIZE, "%c%d-%c%d", 'A' + xiangqi_file(from), xiangqi_rank(from),
                 'A' + xiangqi_file(to), xiangqi_rank(to));
}
