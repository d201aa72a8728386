/* What may stand between the words of a record and says nothing of its main line. */
#ifndef RULES_XIANGQI_PGN_COMMENTS_H
#define RULES_XIANGQI_PGN_COMMENTS_H

#include "rules/record.h"

enum pgn_skipped {
    PGN_SKIPPED,
    PGN_NEVER_CLOSED,
    PGN_RUNS_ON, /* it is closed only by a bracket that belongs to something later */
};

/* Passes over spaces, comments, variations and signs such as !?, += and $1. `start` is where the next word
 * begins, or else the comment or variation at fault. */
enum pgn_skipped pgn_skip_comments(struct record_reader *reader, struct record_reader *start);

#endif
