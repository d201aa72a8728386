/* The log: one line an event, on standard error. It has a thread of its own, so that a full pipe or a stopped
 * terminal cannot hold up the referee; past a megabyte of backlog, lines are dropped and counted. */
#ifndef SERVE_LOG_H
#define SERVE_LOG_H

#include "server/bots/sessions.h"

void log_start(void);

/* From any thread. Whatever the line holds, it stays one printable line. */
void log_write(enum log_level level, const char *line);

/* Waits a second at most for the rest to be written. */
void log_stop(void);

#endif
