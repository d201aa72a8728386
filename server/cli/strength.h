/* The state of a sequential test (views/strength.h), for a terminal. */
#ifndef CLI_STRENGTH_H
#define CLI_STRENGTH_H

#include "common/json/read.h"
#include "common/text/buffer.h"

/* One short line, without its end. */
void write_sprt_progress(struct text *line, const cJSON *run);

/* Score, Elo and verdict, a line each. `a` is the side that is tested. */
void print_sprt_run(const cJSON *run, const char *a, const char *b);

#endif
