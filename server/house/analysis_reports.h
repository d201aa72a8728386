/* One run of `arbiter-bot analyse`: its input from the database, and its output as changes to store. */
#ifndef HOUSE_ANALYSIS_REPORTS_H
#define HOUSE_ANALYSIS_REPORTS_H

#include "server/house/runner.h"
#include "server/store/read.h"

/* Adds a line for each game. */
bool write_games_to_analyse(struct database *database, const struct ids *games, struct text *lines,
                            struct problem *problem);

/* Adds a CHANGE_ANALYSIS for each report on one of those games. False if any is missing. */
bool read_reports(const struct run_result *result, const struct ids *games, struct batch *reports,
                  struct problem *problem);

#endif
