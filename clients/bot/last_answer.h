/* The last move that a copy of the program gave, kept so that more about that turn is not taken for the next.
 *
 * Most dialects do not say which question an answer is for, and the Einstein ones cannot be asked whether
 * more is to come. What arrives before a question is passed over. What arrives after it is doubted if it fits
 * the turn before and not this one. A doubt never chooses a move: the question goes to a fresh copy, which
 * has no turn before, and its answer stands even if it is illegal.
 *
 * A stray answer that is legal in both turns looks like a good one. In nju even a plain repeat can be, since
 * it names a piece and a direction, so a repeat is also doubted once the program is known to send them. */
#ifndef CLIENTS_BOT_LAST_ANSWER_H
#define CLIENTS_BOT_LAST_ANSWER_H

#include "clients/c/arbiter.h"
#include "common/text/buffer.h"

struct talk;

/* All zero for a copy that has answered no turn. */
struct last_answer {
    bool given;
    struct arbiter_game game;
    int ply;
    struct text position;
    struct text legal; /* each move between two spaces */
    struct text line;  /* as the program wrote it */
    bool repeated;     /* that line has come again */
};

/* Keeps `line` as the answer to the talk's turn. */
void last_answer_keep(struct talk *talk, const char *line);

void last_answer_forget(struct last_answer *last);

/* Takes note of a line that came while nothing was asked. */
void last_answer_note_stray(struct talk *talk, const char *line);

/* Whether `line`, which has been read as the answer to the talk's turn, may be meant for the turn before. */
bool last_answer_casts_doubt(struct talk *talk, const char *line);

#endif
