/* The whole server, less its sockets, threads and clock: the referee, the bots' sessions, and the changes on
 * their way to the store. `arbiter serve` drives it with libuv, and the simulator with a seeded schedule.
 *
 * One turn of the driver's loop:
 *   1. runtime_advance, then feed the sessions what has arrived, then runtime_tick;
 *   2. if the sealed batch has been committed, runtime_stored, and perhaps step 5, to keep the disk busy;
 *   3. send what sessions_next_dirty gives;
 *   4. after a runtime_stored, runtime_advance again and runtime_sent, which starts the clocks;
 *   5. runtime_seal, and commit what it gives. */
#ifndef RUNTIME_RUNTIME_H
#define RUNTIME_RUNTIME_H

#include "server/bots/sessions.h"
#include "server/casual/casual.h"
#include "server/event/running/scheduler.h"
#include "server/runtime/team_challenges.h"
#include "server/store/read.h"

struct runtime_host {
    struct sessions_host sessions;
    void (*draw_seed)(void *context, char seed[DICE_HEX_SIZE]); /* gets `sessions.context` */
    size_t most_connections;
    struct scheduler_host scheduler;
};

struct runtime {
    struct runtime_host host;
    struct referee *referee;
    struct scheduler *scheduler;
    struct casual *casual;
    struct team_challenges challenges;
    struct sessions sessions;
    struct database *reader;
    struct batch gathering;
    struct batch sealed;           /* empty unless it is being committed */
    uint64_t stored[CHANGE_KINDS]; /* how many of each kind, since it was opened */
};

/* Rebuilds the live state from the database. `reader` is for the runtime alone, and stays the caller's. */
struct runtime *runtime_open(const struct runtime_host *host, struct database *reader, millis date,
                             struct problem *problem);
/* Close every session first. */
void runtime_close(struct runtime *runtime);

void runtime_advance(struct runtime *runtime, struct moment passed, millis date);
void runtime_tick(struct runtime *runtime);
/* Whether time matters at present, so that the driver must keep ticking. */
bool runtime_is_timing(const struct runtime *runtime);

/* The next batch to commit. NULL if there is nothing to store, or the last is still out. */
const struct batch *runtime_seal(struct runtime *runtime);
/* The sealed batch is on disk: what waited for it becomes ready to send. */
void runtime_stored(struct runtime *runtime);
void runtime_sent(struct runtime *runtime);
void runtime_set_storage_failing(struct runtime *runtime, bool failing);

void runtime_log(struct runtime *runtime, enum log_level level, const struct sentence *sentence);
/* Logs a stored change, if it is a result, a ruling or the like. */
void runtime_report(struct runtime *runtime, const struct change *change);

#endif
