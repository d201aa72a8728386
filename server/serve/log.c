#include "server/serve/log.h"

#include <stdlib.h>
#include <uv.h>

#include "common/os/clock.h"
#include "common/os/terminal.h"
#include "common/text/utf8.h"
#include "server/sentences.h"

enum { BACKLOG_LIMIT = 1024 * 1024, LAST_WAIT_NANOSECONDS = 1000 * 1000 * 1000 };

/* Static, because a thread that is stuck in a write outlives log_stop. */
static struct {
    uv_thread_t thread;
    uv_mutex_t mutex; /* guards the rest */
    uv_cond_t changed;
    struct text backlog;
    size_t dropped;
    bool stopping;
    bool stopped;
} shared;

static void add_line(enum log_level level, const char *line)
{
    static const char *const levels[] = {
        [LOG_INFO] = "info", [LOG_WARNING] = "warning", [LOG_ERROR] = "error"};
    char date[DATE_SIZE];
    char printable[4096];
    UTF8_COPY(printable, line);
    text_format(&shared.backlog, "%s %s %s\n", write_date(date_now(), date), levels[level], printable);
}

static void write_backlog(void *argument)
{
    (void)argument;
    uv_mutex_lock(&shared.mutex);
    while (shared.backlog.length || !shared.stopping) {
        if (!shared.backlog.length) {
            uv_cond_wait(&shared.changed, &shared.mutex);
            continue;
        }
        if (shared.dropped) {
            add_line(LOG_WARNING, SAY(log_lines_dropped, shared.dropped)->text);
            shared.dropped = 0;
        }
        struct text lines = shared.backlog;
        shared.backlog = (struct text){0};
        uv_mutex_unlock(&shared.mutex);
        write_errors(lines.data, lines.length);
        text_free(&lines);
        uv_mutex_lock(&shared.mutex);
    }
    shared.stopped = true;
    uv_cond_broadcast(&shared.changed);
    uv_mutex_unlock(&shared.mutex);
}

void log_start(void)
{
    if (uv_mutex_init(&shared.mutex) || uv_cond_init(&shared.changed) ||
        uv_thread_create(&shared.thread, write_backlog, NULL))
        abort();
}

void log_write(enum log_level level, const char *line)
{
    uv_mutex_lock(&shared.mutex);
    if (shared.backlog.length < BACKLOG_LIMIT)
        add_line(level, line);
    else
        shared.dropped++;
    uv_mutex_unlock(&shared.mutex);
    uv_cond_signal(&shared.changed);
}

void log_stop(void)
{
    uv_mutex_lock(&shared.mutex);
    shared.stopping = true;
    uv_cond_broadcast(&shared.changed);
    while (!shared.stopped && uv_cond_timedwait(&shared.changed, &shared.mutex, LAST_WAIT_NANOSECONDS) == 0)
        ;
    bool stopped = shared.stopped;
    uv_mutex_unlock(&shared.mutex);
    if (stopped)
        uv_thread_join(&shared.thread);
}
