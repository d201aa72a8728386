#include "clients/bot/einstein/squares.h"

#include <string.h>

static enum side own_side(const struct talk *talk)
{
    return strcmp(talk->game->side, "red") == 0 ? SIDE_RED : SIDE_OTHER;
}

static char colour(const struct talk *talk)
{
    return own_side(talk) == SIDE_RED ? 'R' : 'B';
}

bool read_board(struct talk *talk, struct einstein_board *board)
{
    struct game_error error;
    return einstein_read_position(board, talk->turn->position, &error) ||
           talk_fail(talk, FAULT_SETUP, "the server's position cannot be read: %s", error.message);
}

bool ask_for_placement(struct talk *talk)
{
    bool had_answered = talk->has_answered;
    talk_say(talk, "ini %c", colour(talk));
    if (!talk_await_answer(talk, talk_answer_deadline(talk)))
        return false;
    if (einstein_rules.check_placement(talk->answer.text, NULL))
        return true;
    talk->has_answered = had_answered;
    return talk_fail(
        talk, FAULT_WRONG,
        "the program's answer to `ini %c` is not the six squares of its own corner; red starts top "
        "left, and blue bottom right",
        colour(talk));
}

bool try_a_start(struct talk *talk)
{
    static const struct arbiter_game trial = {.side = "red", .clock_ms = 180000};
    talk->game = &trial;
    return talk->dialect->start(talk);
}

bool ask_for_move(struct talk *talk, const struct square_notation *notation)
{
    struct einstein_board board;
    struct text squares = {0};
    if (!read_board(talk, &board))
        return false;
    for (int side = SIDE_OTHER; side >= SIDE_RED; side--) {
        for (int piece = 0; piece < EINSTEIN_PIECES; piece++) {
            text_add_char(&squares, ' ');
            if (board.square_of[side][piece] == EINSTEIN_NO_SQUARE)
                text_add_char(&squares, '0');
            else
                notation->write(board.square_of[side][piece], &squares);
        }
    }
    talk_say(talk, "get %c %d%s", colour(talk), talk->turn->die, text_string(&squares));
    text_free(&squares);
    return talk_await_answer(talk, talk_answer_deadline(talk));
}

/* The program names each piece's square; a placement names each square's piece. */
static void write_placement(const int squares[EINSTEIN_PIECES], enum side side, char *placement)
{
    for (int index = 0; index < EINSTEIN_PIECES; index++) {
        placement[index] = '0';
        for (int piece = 0; piece < EINSTEIN_PIECES; piece++)
            if (squares[piece] == einstein_start_square(side, index))
                placement[index] = (char)('1' + piece);
    }
    placement[EINSTEIN_PIECES] = '\0';
}

enum line_kind read_squares(struct talk *talk, char *line, const struct square_notation *notation)
{
    int squares[EINSTEIN_PIECES] = {0};
    for (int i = 0; i < (talk->turn ? 2 : EINSTEIN_PIECES); i++) {
        squares[i] = notation->read(next_word(&line));
        if (squares[i] == EINSTEIN_NO_SQUARE)
            return LINE_NOISE;
    }
    if (*next_word(&line))
        return LINE_NOISE;
    if (talk->turn)
        einstein_rules.write_move(einstein_move(squares[0], squares[1]), talk->answer.text);
    else
        write_placement(squares, own_side(talk), talk->answer.text);
    return LINE_ANSWER;
}
