/* The threads that do the work of requests and of live streams, so that the HTTP thread only passes bytes.
 *
 * Each has a reading connection of its own and does one job at a time. The origins that have jobs waiting get
 * equal parts of its time: whoever asks for little is served soon, and whoever asks for much delays chiefly
 * themselves. The organisers' time is not counted, so they come first.
 *
 * There is no limit here on the jobs that wait, since a connection has one at most. Every function is for the
 * HTTP thread. */
#ifndef API_WORKERS_H
#define API_WORKERS_H

#include "common/os/lists.h"
#include "server/api/reply_cache.h"
#include "server/house/hints.h"

enum worker_kind {
    WORKER_FOR_CONTEST,  /* organisers, and the people whom they have seated for a team */
    WORKER_FOR_VISITORS, /* everyone else's requests and live streams */
    WORKER_FOR_COSTLY,   /* those of them that are marked as costly, so that the rest need not wait */
    WORKER_KINDS
};

/* What one worker lends to each of its jobs. */
struct job_tools {
    struct database *database;
    struct reply_cache reply_cache;
    struct hints hints;
};

struct job {
    enum worker_kind worker;
    int64_t origin;                                        /* who pays for it; see origin.h */
    void (*run)(struct job *job, struct job_tools *tools); /* on the worker */
    void (*done)(struct job *job);                         /* in workers_collect; it may free the job */

    /* The workers' own. */
    TAILQ_ENTRY(job) link;
    struct account *account; /* while it waits */
};

struct workers;

/* They read the file that `database` has open, and send to `wake` after each job. NULL on a failure. */
struct workers *workers_start(struct database *database, uv_async_t *wake, struct problem *problem);
/* Waits for the threads, and frees them. Every job must have been collected or withdrawn. */
void workers_stop(struct workers *workers);

/* Set its first four members. The job, and all that it touches, is the workers' until `done` is called. */
void workers_submit(struct workers *workers, struct job *job);
/* Takes back a job that has not begun, and returns whether it did. */
bool workers_withdraw(struct workers *workers, struct job *job);
/* Calls `done` for those that have been run. A worker waits while a few of its jobs are uncollected, so this
 * is always brief. */
void workers_collect(struct workers *workers, enum worker_kind kind);

/* What stands before an origin's next job, in nanoseconds: its jobs that wait, and the time that it has had
 * beyond its turn. */
uint64_t workers_backlog(struct workers *workers, int64_t origin);

#endif
