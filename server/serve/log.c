#include "server/serve/log.h"

#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#include <uv.h>

#include "common/text/utf8.h"
#include "server/serve/timekeeper.h"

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
} book;

static void add_line(enum log_level level, const char *line)
{
    static const char *const levels[] = {
        [LOG_INFO] = "info", [LOG_WARNING] = "warning", [LOG_ERROR] = "error"};
    char date[DATE_SIZE];
    char printable[4096];
    UTF8_COPY(printable, line);
    text_format(&book.backlog, "%s %s %s\n", write_date(date_now(), date), levels[level], printable);
}

/* Not through stdio, whose lock a stuck write would hold while the process tries to exit. */
static void write_out(const struct text *lines)
{
    for (size_t at = 0; at < lines->length;) {
        ssize_t written = write(STDERR_FILENO, lines->data + at, lines->length - at);
        if (written < 0 && errno == EAGAIN)
            poll(&(struct pollfd){STDERR_FILENO, POLLOUT}, 1, -1);
        else if (written < 0 && errno != EINTR)
            return;
        at += written > 0 ? (size_t)written : 0;
    }
}

static void write_backlog(void *argument)
{
    (void)argument;
    uv_mutex_lock(&book.mutex);
    while (book.backlog.length || !book.stopping) {
        if (!book.backlog.length) {
            uv_cond_wait(&book.changed, &book.mutex);
            continue;
        }
        if (book.dropped) {
            char line[96];
            snprintf(line, sizeof line, "%zu lines of this log were dropped, because it was not being read",
                     book.dropped);
            add_line(LOG_WARNING, line);
            book.dropped = 0;
        }
        struct text lines = book.backlog;
        book.backlog = (struct text){0};
        uv_mutex_unlock(&book.mutex);
        write_out(&lines);
        text_free(&lines);
        uv_mutex_lock(&book.mutex);
    }
    book.stopped = true;
    uv_cond_broadcast(&book.changed);
    uv_mutex_unlock(&book.mutex);
}

void log_start(void)
{
    if (uv_mutex_init(&book.mutex) || uv_cond_init(&book.changed) ||
        uv_thread_create(&book.thread, write_backlog, NULL))
        abort();
}

void log_write(enum log_level level, const char *line)
{
    uv_mutex_lock(&book.mutex);
    if (book.backlog.length < BACKLOG_LIMIT)
        add_line(level, line);
    else
        book.dropped++;
    uv_mutex_unlock(&book.mutex);
    uv_cond_signal(&book.changed);
}

void log_stop(void)
{
    uv_mutex_lock(&book.mutex);
    book.stopping = true;
    uv_cond_broadcast(&book.changed);
    while (!book.stopped && uv_cond_timedwait(&book.changed, &book.mutex, LAST_WAIT_NANOSECONDS) == 0)
        ;
    bool stopped = book.stopped;
    uv_mutex_unlock(&book.mutex);
    if (stopped)
        uv_thread_join(&book.thread);
}
