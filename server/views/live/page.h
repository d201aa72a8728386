/* The next stretch of a live stream: stored facts, read from the database and written as Server-Sent Events.
 * The present and the past take this one way, so a stream that resumes gets what an unbroken one got. */
#ifndef LIVE_PAGE_H
#define LIVE_PAGE_H

#include "server/store/history.h"

enum { MOST_BOARDS = 16, MOST_CLOCKS = 32 };

/* What a stream is about. An id of 0 does not narrow it. A game needs its match. */
struct scope {
    int64_t event;
    int64_t match;
    int64_t game;
    bool all_moves;
    int64_t boards[MOST_BOARDS]; /* the matches whose moves it has anyway; the rest are 0 */
};

bool scope_equals(const struct scope *one, const struct scope *other);

struct fact {
    int64_t seq;
    size_t at; /* in its text */
    size_t length;
};

struct facts {
    struct text text;
    struct fact *items; /* by seq */
    size_t count;
    size_t capacity;
};

void facts_add(struct facts *facts, struct fact fact);
/* Adds one of `from`, with its text. */
void facts_copy(struct facts *facts, const struct facts *from, size_t index);
void facts_free(struct facts *facts);

/* The games in progress whose moves a scope has, as far as there is room. */
struct live_games {
    int64_t ids[MOST_CLOCKS];
    size_t count;
};

struct live_page {
    struct facts facts;
    int64_t until; /* the last seq that it covers */
    bool latest;   /* nothing later was stored */
    struct live_games live;
};

/* Reads a stretch from `after` on, of at most about that many bytes. Call it between read_begin and read_end,
 * and free its facts. */
void live_page_read(struct live_page *page, struct database *database, const struct scope *scope,
                    int64_t after, size_t most_bytes);

#endif
