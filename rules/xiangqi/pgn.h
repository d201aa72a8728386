/* Xiangqi games in PGN, and in the WXF file format, which is only read. docs/xiangqi.md lists the forms. */
#ifndef RULES_XIANGQI_PGN_H
#define RULES_XIANGQI_PGN_H

#include "rules/record.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Its notations are in the order of enum xiangqi_notation. */
extern const struct record_format xiangqi_pgn;

/* The format's `recognise` and `read`. */
bool xiangqi_recognise_pgn(const char *text, size_t length);
enum record_status xiangqi_read_pgn(struct record_reader *reader, struct record *record,
                                    struct game_error *error);

#ifdef __cplusplus
}
#endif

#endif
