/* Steps through the text of a record. A character is seen as xiangqi_fold gives it, so "（" is "(". */
#ifndef RULES_XIANGQI_PGN_CURSOR_H
#define RULES_XIANGQI_PGN_CURSOR_H

#include "rules/record.h"

/* The next character, or '\0' at the end. */
char pgn_peek(const struct record_reader *reader);
bool pgn_next_is_among(const struct record_reader *reader, const char *set);
void pgn_step(struct record_reader *reader);

bool pgn_at_line_end(const struct record_reader *reader);
/* Whether a Chinese character is next, and not punctuation. */
bool pgn_at_chinese(const struct record_reader *reader);
/* Whether an ASCII letter or digit is next. */
bool pgn_at_alphanumeric(const struct record_reader *reader);
bool pgn_at_move(const struct record_reader *reader);
/* Whether a number, a dot and a move are next. */
bool pgn_at_numbered_move(struct record_reader reader);
/* Whether a record of the kind that forums use is next, such as [DhtmlXQ]. */
bool pgn_at_ubb(const struct record_reader *reader);

/* Passes over the text if it is next. Its ASCII may be written in any form that folds to it. */
bool pgn_take(struct record_reader *reader, const char *text);
/* The same for the first that fits of several texts, which are joined by "|". */
bool pgn_take_any(struct record_reader *reader, const char *texts);
/* Passes over Arabic digits. Returns their value, at most 1,000,000, or -1 if there are none. */
int pgn_take_number(struct record_reader *reader);

void pgn_skip_spaces_in_line(struct record_reader *reader);
/* Stops before the line's end. */
void pgn_skip_line(struct record_reader *reader);

#endif
