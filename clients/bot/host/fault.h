/* What is wrong with a program, for its author. A fault is a text: a line in Chinese, the same in English,
 * and then any details. An empty one means that nothing is wrong. */
#ifndef BOT_HOST_FAULT_H
#define BOT_HOST_FAULT_H

#include "clients/bot/host/version.h"

enum { FAULT_LINE_SIZE = 1024 };

/* Its line in English, fit to print. Returns `line`. */
const char *fault_summary(const struct text *fault, char line[FAULT_LINE_SIZE]);

/* Writes the version's report, which is named as its hand-in is, if the host writes reports. */
void write_report(const struct host *host, const struct version *version, const struct text *fault);

/* Whether there is one of this very version, as from a check or an earlier run. */
bool has_report(const struct host *host, const struct version *version);

#endif
