#include "server/store/writer.h"

#include <stdlib.h>
#include <uv.h>

#include "text/alloc.h"

enum { RETRY_NANOSECONDS = 200 * 1000 * 1000 };

struct writer {
    struct database *database;
    void (*wake)(void *context);
    void *context;
    uv_thread_t thread;

    uv_mutex_t mutex; /* guards the rest */
    uv_cond_t changed;
    const struct batch *batch;
    enum writer_news news;
    struct problem problem;
    bool stopping;
};

static void write_batches(void *argument)
{
    struct writer *writer = argument;
    uv_mutex_lock(&writer->mutex);
    for (;;) {
        while (writer->news == WRITER_STORED && !writer->stopping)
            uv_cond_wait(&writer->changed, &writer->mutex);
        if (writer->news == WRITER_FAILING && !writer->stopping)
            uv_cond_timedwait(&writer->changed, &writer->mutex, RETRY_NANOSECONDS);
        if (writer->stopping && writer->news != WRITER_BUSY)
            break;

        const struct batch *batch = writer->batch;
        uv_mutex_unlock(&writer->mutex);
        struct problem problem;
        bool stored = store_commit(writer->database, batch, &problem);
        uv_mutex_lock(&writer->mutex);
        writer->news = stored ? WRITER_STORED : WRITER_FAILING;
        if (!stored)
            writer->problem = problem;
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
