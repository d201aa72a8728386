/* The whole server, less its sockets, threads and clock: the referee, the bots' sessions, and the changes on
 * their way to the store. `arbiter serve` drives it with libuv, and the simulator with a seeded schedule.
 *
 * One turn of the driver's loop:
 *   1. core_advance, then feed the sessions what has arrived, then core_tick;
 *   2. if the sealed batch has been committed, core_stored; step 5 may also come here, to keep the disk busy;
 *   3. send what hall_next_stirred gives;
 *   4. after a core_stored, core_advance again and core_sent, which starts the clocks;
 *   5. core_seal, and commit what it gives. */
#ifndef CORE_CORE_H
#define CORE_CORE_H

#include "server/bots/hall.h"
#include "server/casual/parlour.h"
#include "server/contest/contest.h"
#include "server/store/read.h"

struct core_host {
    struct hall_host hall;
    void (*draw_seed)(void *context, char seed[DICE_HEX_SIZE]); /* gets `hall.context` */
    size_t most_connections;
    struct contest_host contest;
};

struct core {
    struct core_host host;
    struct referee *referee;
    struct contest *contest;
    struct parlour *parlour;
    struct hall hall;
    struct database *reader;
    struct batch gathering;
    struct batch sealed;           /* empty unless it is being committed */
    uint64_t stored[CHANGE_KINDS]; /* how many of each kind, since it was opened */
};

/* Rebuilds the live state from the database. `reader` is for the core alone, and stays the caller's. */
struct core *core_open(const struct core_host *host, struct database *reader, millis date,
                       struct problem *problem);
/* Close every session first. */
void core_close(struct core *core);

void core_advance(struct core *core, struct moment passed, millis date);
void core_tick(struct core *core);
/* Whether time matters at present, so that the driver must keep ticking. */
bool core_is_timing(const struct core *core);

/* The next batch to commit. NULL if there is nothing to store, or the last is still out. */
const struct batch *core_seal(struct core *core);
/* The sealed batch is on disk: what waited for it becomes ready to send. */
void core_stored(struct core *core);
void core_sent(struct core *core);
void core_set_storage_failing(struct core *core, bool failing);

void core_log(struct core *core, enum log_level level, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Logs a stored change, if it is a result, a ruling or the like. */
void core_report(struct core *core, const struct change *change);

#endif
