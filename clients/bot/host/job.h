/* A student's command while it runs, held to the limits that the system has no tool for: the memory of all
 * its processes together, its output, and its time. */
#ifndef BOT_HOST_JOB_H
#define BOT_HOST_JOB_H

#include "clients/bot/host/sandbox.h"

/* Look at a job at least this often. */
enum { JOB_TICK = 100 };

struct job {
    struct program *program; /* NULL while none runs */
    int64_t memory;          /* 0 for no limit */
    millis weighed_at;
};

/* Those that return false have added a fault (see fault.h). */
bool job_start(struct job *job, const struct sandbox *sandbox, const struct sandbox_order *order,
               struct text *fault);
bool job_keeps_to_limits(struct job *job, struct text *fault);
void job_end(struct job *job);

/* Runs a command to its end, and returns whether that was a good one. If not, the fault is `failure` or the
 * limit that it broke, and then what it printed. */
bool job_run(const struct sandbox *sandbox, const struct sandbox_order *order, millis time,
             const atomic_bool *stop, const char *failure, struct text *fault);

#endif
