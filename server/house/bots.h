/* The processes behind the house teams (core/house.h): one `arbiter-bot play` for each engine that has an
 * unfinished match, and none otherwise. Each has the lowest priority, plays HOUSE_SLOTS games at once at
 * most, logs in like any bot with a token drawn for it alone, and dies with the server. Nothing here blocks
 * but house_runner_stop, and all calls come from the referee's thread. */
#ifndef HOUSE_BOTS_H
#define HOUSE_BOTS_H

#include "common/os/child.h"
#include "server/runtime/house_teams.h"
#include "server/runtime/runtime.h"
#include "server/serve/data_dir.h"

/* Casual games can never take the last four. */
enum { HOUSE_SLOTS = MOST_SEATS_OF_AN_ENGINE + 4 };

struct house_runner {
    char address[URL_SIZE];
    struct house_bot {
        struct child child;
        millis wanted_at;  /* when it last had a match */
        millis next_start; /* so that one that keeps failing costs little */
        bool dismissed;
    } bots[HOUSE_BOTS];
    uint64_t changes_seen;
    bool busy; /* it must be attended again even if nothing happens */
    millis next_look;
};

/* `address` and `port` are where the server listens for bots. */
void house_runner_init(struct house_runner *runner, const char *address, int port);

/* Call this in each turn of the loop, and keep the loop turning while `busy`. */
void house_runner_attend(struct house_runner *runner, struct runtime *runtime);

void house_runner_stop(struct house_runner *runner);

#endif
