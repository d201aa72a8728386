/* Xiangqi games in PGN, and as WXF files and text exports, which are only read. docs/xiangqi.md lists the
 * forms. */
#ifndef RULES_XIANGQI_PGN_H
#define RULES_XIANGQI_PGN_H

#include "rules/record.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Its notations are in the order of enum xiangqi_notation. */
extern const struct record_format xiangqi_pgn;

/* The format's `recognise`, `read` and `read_typed_move`. */
bool xiangqi_recognise_pgn(const char *text, size_t length);
enum record_status xiangqi_read_pgn(struct record_reader *reader, struct record *record,
                                    struct game_error *error);
bool xiangqi_read_typed_move(const void *state, int die, const char *text, game_move *move,
                             struct game_error *error);

#ifdef __cplusplus
}
#endif

#endif
