#include "server/store/writer.h"

#include <stdlib.h>
#include <uv.h>

#include "common/text/alloc.h"

enum { RETRY_NANOSECONDS = 200 * 1000 * 1000, IDLE_NANOSECONDS = 500 * 1000 * 1000 };

struct writer {
    struct database *database;
    void (*wake)(void *context);
    void *context;
    uv_thread_t thread;

    uv_mutex_t mutex; /* guards the rest */
    uv_cond_t changed;
    const struct batch *batch; /* NULL once it is stored */
    enum writer_news news;
    struct problem problem;
    bool checkpoints_fail;
    struct problem checkpoint_problem;
    bool stopping;
};

static void write_batches(void *argument)
{
    struct writer *writer = argument;
    uv_mutex_lock(&writer->mutex);
    for (;;) {
        if (writer->news != WRITER_BUSY && !writer->stopping)
            uv_cond_timedwait(&writer->changed, &writer->mutex,
                              writer->news == WRITER_FAILING ? RETRY_NANOSECONDS : IDLE_NANOSECONDS);
        if (writer->stopping && writer->news != WRITER_BUSY)
            break;

        const struct batch *batch = writer->batch;
        bool was_quiet = writer->news == WRITER_STORED && !writer->checkpoints_fail;
        uv_mutex_unlock(&writer->mutex);
        struct problem problem;
        bool works = batch ? store_commit(writer->database, batch, &problem)
                           : store_check_idle(writer->database, &problem);
        uv_mutex_lock(&writer->mutex);
        if (writer->batch != batch)
            continue; /* one came during the idle check */

        writer->news = works ? WRITER_STORED : WRITER_FAILING;
        if (works)
            writer->batch = NULL;
        else
            writer->problem = problem;
        writer->checkpoints_fail = !store_checkpoints_work(writer->database, &writer->checkpoint_problem);
        if (!works || !was_quiet)
            writer->wake(writer->context);
    }
    uv_mutex_unlock(&writer->mutex);
}

struct writer *writer_start(struct database *database, void (*wake)(void *context), void *context)
{
    struct writer *writer = must_alloc(1, sizeof *writer);
    *writer = (struct writer){database, wake, context, .news = WRITER_STORED};
    if (uv_mutex_init(&writer->mutex) || uv_cond_init(&writer->changed) ||
        uv_thread_create(&writer->thread, write_batches, writer))
        abort();
    return writer;
}

void writer_submit(struct writer *writer, const struct batch *batch)
{
    uv_mutex_lock(&writer->mutex);
    writer->batch = batch;
    writer->news = WRITER_BUSY;
    uv_mutex_unlock(&writer->mutex);
    uv_cond_signal(&writer->changed);
}

enum writer_news writer_ask(struct writer *writer, struct problem *problem)
{
    uv_mutex_lock(&writer->mutex);
    enum writer_news news = writer->news;
    if (news == WRITER_FAILING)
        *problem = writer->problem;
    uv_mutex_unlock(&writer->mutex);
    return news;
}

bool writer_checkpoints_work(struct writer *writer, struct problem *problem)
{
    uv_mutex_lock(&writer->mutex);
    bool work = !writer->checkpoints_fail;
    if (!work)
        *problem = writer->checkpoint_problem;
    uv_mutex_unlock(&writer->mutex);
    return work;
}

bool writer_stop(struct writer *writer)
{
    uv_mutex_lock(&writer->mutex);
    writer->stopping = true;
    uv_mutex_unlock(&writer->mutex);
    uv_cond_signal(&writer->changed);
    uv_thread_join(&writer->thread);

    bool stored = writer->news == WRITER_STORED;
    uv_cond_destroy(&writer->changed);
    uv_mutex_destroy(&writer->mutex);
    free(writer);
    return stored;
}
