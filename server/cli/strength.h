/* The sequential test on the command line: its flags, and its state (views/strength.h) for a terminal. */
#ifndef CLI_STRENGTH_H
#define CLI_STRENGTH_H

#include "common/command/options.h"
#include "common/json/read.h"
#include "common/text/buffer.h"
#include "server/event/sprt.h"

/* --elo0, --elo1, --alpha and --beta. */
extern const struct flag sprt_flags[];

/* Changes what was given. False after printing a usage error. */
bool sprt_flags_read(const struct arguments *arguments, struct sprt *test);
/* The same, but adds them to an open JSON object. */
bool sprt_flags_write(const struct arguments *arguments, struct text *body);

bool sprt_flags_given(const struct arguments *arguments);

/* One short line, without its end. */
void write_sprt_progress(struct text *line, const cJSON *run);

/* Score, Elo and verdict, a line each. `a` is the side that is tested. */
void print_sprt_run(const cJSON *run, const char *a, const char *b);

#endif
