/* The processes behind the house teams (server/runtime/house_teams.h): one `arbiter-bot play` for each engine
 * that has an unfinished match, and none otherwise. Each plays HOUSE_SLOTS games at once at most, and logs in
 * like any bot, with a token drawn for it alone. All calls come from the referee's thread, and none waits. */
#ifndef HOUSE_BOTS_H
#define HOUSE_BOTS_H

#include "common/os/address.h"
#include "server/house/runner.h"
#include "server/runtime/house_teams.h"
#include "server/runtime/runtime.h"

/* Casual games can never take the last four. */
enum { HOUSE_SLOTS = MOST_SEATS_OF_AN_ENGINE + 4 };

struct house_bots {
    struct runner *runner;
    char server[URL_SIZE];
    struct house_bot {
        struct run *run;   /* or NULL */
        millis wanted_at;  /* when it last had a match */
        millis next_start; /* so that one that keeps failing costs little */
    } each[HOUSE_BOTS];
    uint64_t changes_seen;
    bool busy; /* they must be attended again even if nothing happens */
    millis next_look;
};

/* `address` and `port` are where the server listens for bots. */
void house_bots_init(struct house_bots *bots, struct runner *runner, const char *address, int port);

/* Call this in each turn of the loop, and keep the loop turning while `busy`. */
void house_bots_attend(struct house_bots *bots, struct runtime *runtime);

void house_bots_stop(struct house_bots *bots);

#endif
