#include "clients/bot/host/job.h"

#include <inttypes.h>

#include "common/os/clock.h"
#include "common/text/utf8.h"

enum { MOST_OUTPUT_MIB = 8, KEPT_OUTPUT = 32 * 1024, KEPT_LINE_SIZE = 1024 };

bool job_start(struct job *job, const struct sandbox *sandbox, const struct sandbox_order *order,
               struct text *fault)
{
    struct problem problem;
    *job = (struct job){sandbox_start(sandbox, order, &problem), sandbox->trusted ? 0 : order->memory};
    if (!job->program)
        text_format(fault, "主机没能启动这个程序，问题不在程序本身。\n%s\n", problem.sentence.text);
    return job->program != NULL;
}

static bool has_too_much_memory(struct job *job)
{
    if (!job->memory || monotonic_now() - job->weighed_at < JOB_TICK / 2)
        return false;
    job->weighed_at = monotonic_now();
    return program_memory(job->program) > job->memory;
}

bool job_keeps_to_limits(struct job *job, struct text *fault)
{
    size_t before = fault->length;
    if (program_output_size(job->program) > MIB(MOST_OUTPUT_MIB))
        text_format(fault,
                    "程序的输出超过 %d MiB，已被终止。\nIt was stopped for printing more than %d MiB.\n",
                    MOST_OUTPUT_MIB, MOST_OUTPUT_MIB);
    else if (has_too_much_memory(job))
        text_format(fault,
                    "程序占用的内存超过 %" PRId64 " MiB，已被终止。\n"
                    "It was stopped for using more than %" PRId64 " MiB of memory.\n",
                    job->memory / MIB(1), job->memory / MIB(1));
    return fault->length == before;
}

void job_end(struct job *job)
{
    program_end(job->program, 0);
    job->program = NULL;
}

/* The first lines are kept, since a compiler's first error is the one to mend. */
static void keep_output(struct program *program, const atomic_bool *stop, struct text *output)
{
    char printable[KEPT_LINE_SIZE];
    for (const char *line; (line = program_hear(program, 0, stop)) != NULL;) {
        if (output->length >= KEPT_OUTPUT)
            continue;
        UTF8_COPY(printable, line);
        text_format(output, "%s\n", printable);
    }
}

static bool is_in_time(millis started_at, millis time, struct text *fault)
{
    char limit[DURATION_SIZE];
    if (monotonic_now() - started_at < time)
        return true;
    write_duration(time, limit);
    text_format(fault, "过了 %s 仍未结束，已被终止。\nIt was stopped for taking more than %s.\n", limit,
                limit);
    return false;
}

bool job_run(const struct sandbox *sandbox, const struct sandbox_order *order, millis time,
             const atomic_bool *stop, const char *failure, struct text *fault)
{
    struct job job;
    if (!job_start(&job, sandbox, order, fault))
        return false;
    struct text output = {0};
    millis started_at = monotonic_now();
    program_hear_errors(job.program);
    program_close_input(job.program);
    bool may_go_on = true;
    while (may_go_on && !*stop && program_is_running(job.program)) {
        program_wait(job.program, JOB_TICK / 5);
        keep_output(job.program, stop, &output);
        may_go_on = job_keeps_to_limits(&job, fault) && is_in_time(started_at, time, fault);
    }
    program_catch_up(job.program);
    keep_output(job.program, stop, &output);
    bool ended_well = may_go_on && program_ended_well(job.program);
    if (!ended_well)
        text_format(fault, "%s\n%s", may_go_on ? failure : "", text_string(&output));
    text_free(&output);
    job_end(&job);
    return ended_well;
}
