#include "server/views/live/feed.h"

#include <stdlib.h>
#include <string.h>

#include "common/os/lists.h"
#include "common/text/alloc.h"
#include "server/views/live/transient.h"

enum {
    MOST_CHANNELS = 2048,
    LOG_KEPT = 1024 * 1024, /* a log is cut back to this when it has grown to twice as much */
    ALL_LOGS_KEPT = 16 * LOG_KEPT,
    TICKS_A_HEARTBEAT = 10,
};

enum { PRESENCE, CLOCKS, HEARTBEAT, TRANSIENT_KINDS };

struct transient {
    struct text text;
    uint64_t edition;
};

struct channel {
    LIST_ENTRY(channel) link;
    LIST_HEAD(, stream) streams;
    size_t stream_count;
    struct scope scope;
    struct facts log; /* every fact after `base`, up to and with `head` */
    int64_t base;
    int64_t head;
    bool latest;             /* when it last read, nothing later was stored */
    bool has_twin;           /* another channel has had the same scope */
    bool failed;             /* to read; it tries again at the next refresh */
    struct reading *reading; /* that is with the host */
    uint64_t presence;       /* as the feed had it when that was last read */
    struct live_games live;
    struct transient transients[TRANSIENT_KINDS];
};

struct stream {
    LIST_ENTRY(stream) link;
    struct feed *feed;
    struct channel *channel; /* NULL once it has been dropped */
    void *owner;
    int64_t after;   /* it wants no fact up to here, which may be beyond the log's head */
    size_t at;       /* in the log's text */
    struct text own; /* goes first */
    size_t own_at;
    uint64_t editions[TRANSIENT_KINDS];
    bool waiting;
};

struct feed {
    struct feed_host host;
    int64_t seq; /* the last that is known to be stored */
    LIST_HEAD(, channel) channels;
    size_t channel_count;
    size_t stream_count;
    uint64_t edition; /* the last given to an aside */
    uint64_t presence;
    uint64_t ticks;
    bool ended;
};

#define EACH_CHANNEL(channel, feed)                                                                          \
    for (struct channel * (channel) = LIST_FIRST(&(feed)->channels); (channel);                              \
         (channel) = LIST_NEXT(channel, link))
#define EACH_STREAM(stream, channel)                                                                         \
    for (struct stream * (stream) = LIST_FIRST(&(channel)->streams); (stream);                               \
         (stream) = LIST_NEXT(stream, link))

struct feed *feed_create(const struct feed_host *host)
{
    struct feed *feed = must_alloc(1, sizeof *feed);
    feed->host = *host;
    return feed;
}

void feed_destroy(struct feed *feed)
{
    free(feed);
}

size_t feed_stream_count(const struct feed *feed)
{
    return feed->stream_count;
}

size_t feed_channel_count(const struct feed *feed)
{
    return feed->channel_count;
}

static size_t bytes_kept(const struct feed *feed)
{
    size_t share = ALL_LOGS_KEPT / feed->channel_count;
    return share < LOG_KEPT ? share : LOG_KEPT;
}

/* A channel is removed with its last stream. */
static void leave_channel(struct stream *stream)
{
    struct feed *feed = stream->feed;
    struct channel *channel = stream->channel;
    stream->channel = NULL;
    LIST_REMOVE(stream, link);
    if (--channel->stream_count > 0)
        return;
    if (channel->reading && feed->host.withdraw(feed->host.context, channel->reading->ticket))
        reading_free(channel->reading);
    else if (channel->reading)
        channel->reading->channel = NULL;
    LIST_REMOVE(channel, link);
    facts_free(&channel->log);
    for (int kind = 0; kind < TRANSIENT_KINDS; kind++)
        text_free(&channel->transients[kind].text);
    free(channel);
    feed->channel_count--;
}

static void drop(struct stream *stream)
{
    leave_channel(stream);
    stream->feed->host.drop(stream->owner);
}

/* Returns false if that dropped every stream, and the channel is gone. */
static bool trim(const struct feed *feed, struct channel *channel)
{
    struct facts *log = &channel->log;
    size_t kept = bytes_kept(feed);
    if (log->text.length <= 2 * kept)
        return true;
    struct facts rest = {0};
    for (size_t i = 0; i < log->count; i++) {
        const struct fact *fact = &log->items[i];
        if (fact->at + fact->length + kept <= log->text.length)
            channel->base = fact->seq;
        else
            facts_copy(&rest, log, i);
    }
    size_t cut = log->text.length - rest.text.length;
    facts_free(log);
    *log = rest;
    bool watched = false;
    for (struct stream *stream = LIST_FIRST(&channel->streams), *next; stream; stream = next) {
        next = LIST_NEXT(stream, link);
        if (stream->at < cut) {
            drop(stream);
        } else {
            stream->at -= cut;
            watched = true;
        }
    }
    return watched;
}

/* Takes the text over. */
static void set_transient(struct feed *feed, struct transient *transient, struct text *text)
{
    text_free(&transient->text);
    *transient = (struct transient){*text, ++feed->edition};
    *text = (struct text){0};
}

/* Presence and clocks are of the present, so they wait until the channel has caught up. */
static bool is_due(const struct stream *stream, int kind)
{
    const struct transient *transient = &stream->channel->transients[kind];
    return transient->text.length && transient->edition > stream->editions[kind] &&
           (kind == HEARTBEAT || stream->channel->latest);
}

static bool has_read_the_log(const struct stream *stream)
{
    return stream->at == stream->channel->log.text.length;
}

static bool has_news(const struct stream *stream)
{
    bool news = stream->feed->ended || !has_read_the_log(stream);
    for (int kind = 0; kind < TRANSIENT_KINDS; kind++)
        news = news || is_due(stream, kind);
    return news;
}

static void wake_streams(const struct feed *feed, const struct channel *channel)
{
    EACH_STREAM(stream, channel)
    {
        if (stream->waiting && has_news(stream)) {
            stream->waiting = false;
            feed->host.wake(stream->owner);
        }
    }
}

static bool has_stream_at_end(const struct channel *channel)
{
    EACH_STREAM(stream, channel)
    {
        if (has_read_the_log(stream))
            return true;
    }
    return false;
}

static void *find_payer(const struct feed *feed, const struct channel *channel)
{
    void *payer = NULL;
    uint64_t least = UINT64_MAX;
    EACH_STREAM(stream, channel)
    {
        uint64_t backlog = feed->host.backlog_of(feed->host.context, stream->owner);
        if (backlog < least) {
            least = backlog;
            payer = stream->owner;
        }
    }
    return payer;
}

/* The fastest of a channel's streams sets its pace, so nothing is read for those that take nothing. */
static void read_on(struct feed *feed, struct channel *channel)
{
    bool wants_presence = !channel->transients[PRESENCE].edition || channel->presence != feed->presence;
    bool is_behind = !channel->latest || channel->head < feed->seq;
    if (channel->reading || channel->failed || feed->ended || !(is_behind || wants_presence))
        return;
    if (!has_stream_at_end(channel)) {
        channel->latest = !is_behind;
        return;
    }
    struct reading *reading = channel->reading = must_alloc(1, sizeof *reading);
    *reading =
        (struct reading){.scope = channel->scope,
                         .after = channel->head,
                         .most_bytes = bytes_kept(feed),
                         .wants_presence = wants_presence,
                         .costly = !channel->scope.match && (channel->scope.all_moves || !channel->latest),
                         .channel = channel,
                         .presence_edition = feed->presence};
    reading->ticket = feed->host.read(feed->host.context, find_payer(feed, channel), reading);
}

void feed_refresh(struct feed *feed, int64_t seq)
{
    if (seq > feed->seq)
        feed->seq = seq;
    EACH_CHANNEL(channel, feed)
    {
        channel->failed = false;
        read_on(feed, channel);
    }
}

static void find_place(struct stream *stream)
{
    const struct facts *log = &stream->channel->log;
    stream->at = log->text.length;
    for (size_t i = log->count; i > 0 && log->items[i - 1].seq > stream->after; i--)
        stream->at = log->items[i - 1].at;
}

static void add_page(struct channel *channel, const struct live_page *page)
{
    for (size_t i = 0; i < page->facts.count; i++)
        facts_copy(&channel->log, &page->facts, i);
    EACH_STREAM(stream, channel)
    {
        if (stream->after > channel->head)
            find_place(stream);
    }
    channel->head = page->until;
    channel->latest = page->latest;
    channel->live = page->live;
}

static void take_presence(struct feed *feed, struct channel *channel, struct reading *reading)
{
    struct transient *transient = &channel->transients[PRESENCE];
    channel->presence = reading->presence_edition;
    if (strcmp(text_string(&reading->presence), text_string(&transient->text)) != 0)
        set_transient(feed, transient, &reading->presence);
}

void feed_take_reading(struct feed *feed, struct reading *reading)
{
    struct channel *channel = reading->channel;
    if (channel) {
        channel->reading = NULL;
        channel->failed = reading->failed;
    }
    if (channel && !reading->failed && trim(feed, channel)) {
        add_page(channel, &reading->page);
        if (reading->wants_presence)
            take_presence(feed, channel, reading);
        wake_streams(feed, channel);
        /* A stream that has news asks for more when it has read them. */
        if (has_stream_at_end(channel))
            read_on(feed, channel);
    }
    reading_free(reading);
}

/* Of the channels that can go on from `after`, the one that reaches furthest back. One that is keeping up
 * will soon have come as far as `after`, if it has not yet. */
static struct channel *find_channel(const struct feed *feed, const struct scope *scope, int64_t after)
{
    struct channel *best = NULL;
    EACH_CHANNEL(channel, feed)
    {
        if (channel->base <= after && (after <= channel->head || channel->latest) &&
            (!best || channel->base <= best->base) && scope_equals(&channel->scope, scope))
            best = channel;
    }
    return best;
}

static struct channel *add_channel(struct feed *feed, const struct watch *watch)
{
    struct channel *added = must_alloc(1, sizeof *added);
    added->scope = watch->scope;
    added->base = added->head = watch->after;
    added->latest = watch->start != WATCH_RESUMES;
    EACH_CHANNEL(channel, feed)
    {
        if (scope_equals(&channel->scope, &watch->scope))
            added->has_twin = channel->has_twin = true;
    }
    LIST_INSERT_HEAD(&feed->channels, added, link);
    feed->channel_count++;
    return added;
}

static void join(struct stream *stream, struct channel *channel, int64_t after)
{
    stream->channel = channel;
    stream->after = after;
    find_place(stream);
    LIST_INSERT_HEAD(&channel->streams, stream, link);
    channel->stream_count++;
}

static void merge_into_same_scope(struct feed *feed, struct channel *channel)
{
    int64_t head = channel->head;
    struct channel *twin = find_channel(feed, &channel->scope, head);
    if (twin == channel)
        return;
    for (struct stream *stream = LIST_FIRST(&channel->streams), *next; stream; stream = next) {
        next = LIST_NEXT(stream, link);
        if (has_read_the_log(stream)) {
            leave_channel(stream);
            join(stream, twin, stream->after > head ? stream->after : head);
        }
    }
}

static void wake_all(const struct feed *feed)
{
    EACH_CHANNEL(channel, feed)
    {
        wake_streams(feed, channel);
    }
}

void feed_tick(struct feed *feed, struct tick tick)
{
    bool beats = ++feed->ticks % TICKS_A_HEARTBEAT == 0 || tick.has_general_change;
    feed->presence = tick.presence;
    for (struct channel *channel = LIST_FIRST(&feed->channels), *next; channel; channel = next) {
        next = LIST_NEXT(channel, link);
        if (beats) {
            struct text text = {0};
            transient_write_heartbeat(&text, tick.seq);
            set_transient(feed, &channel->transients[HEARTBEAT], &text);
        }
        /* A log's share shrinks as channels are added. */
        if (trim(feed, channel) && channel->has_twin)
            merge_into_same_scope(feed, channel);
    }
    wake_all(feed);
}

void feed_end(struct feed *feed)
{
    feed->ended = true;
    wake_all(feed);
}

void feed_ask_clocks(const struct feed *feed, struct id_map *clocks)
{
    EACH_CHANNEL(channel, feed)
    {
        for (size_t i = 0; i < channel->live.count; i++)
            if (!id_map_find(clocks, channel->live.ids[i]))
                id_map_put(clocks, channel->live.ids[i], must_alloc(1, sizeof(struct game_clocks)));
    }
}

void feed_tell_clocks(struct feed *feed, const struct id_map *clocks)
{
    struct text *written = must_alloc(clocks->count, sizeof *written);
    struct id_map messages = {0}; /* by game, each written once for all channels */
    for (size_t i = 0; i < clocks->count; i++) {
        const struct game_clocks *of_game = clocks->entries[i].item;
        if (of_game->rules) {
            transient_write_clock(&written[i], clocks->entries[i].id, of_game);
            id_map_put(&messages, clocks->entries[i].id, &written[i]);
        }
    }
    EACH_CHANNEL(channel, feed)
    {
        struct text text = {0};
        for (size_t i = 0; i < channel->live.count; i++) {
            const struct text *message = id_map_find(&messages, channel->live.ids[i]);
            if (message)
                text_add_bytes(&text, message->data, message->length);
        }
        set_transient(feed, &channel->transients[CLOCKS], &text);
    }
    for (size_t i = 0; i < clocks->count; i++)
        text_free(&written[i]);
    free(written);
    id_map_free(&messages);
    wake_all(feed);
}

bool feed_has_room(const struct feed *feed, const struct watch *watch)
{
    return feed->channel_count < MOST_CHANNELS || find_channel(feed, &watch->scope, watch->after);
}

struct stream *stream_open(struct feed *feed, const struct watch *watch, void *owner)
{
    struct channel *channel = find_channel(feed, &watch->scope, watch->after);
    struct stream *stream = must_alloc(1, sizeof *stream);
    stream->feed = feed;
    stream->owner = owner;
    stream->editions[CLOCKS] = stream->editions[HEARTBEAT] = feed->edition;
    transient_write_opening(&stream->own, watch);
    join(stream, channel ? channel : add_channel(feed, watch), watch->after);
    feed->stream_count++;
    return stream;
}

static size_t take(const struct text *text, size_t *at, char *block, size_t size)
{
    size_t length = text->length - *at < size ? text->length - *at : size;
    memcpy(block, text_string(text) + *at, length);
    *at += length;
    return length;
}

static void copy_transients(struct stream *stream)
{
    for (int kind = 0; kind < TRANSIENT_KINDS; kind++) {
        const struct transient *transient = &stream->channel->transients[kind];
        if (is_due(stream, kind)) {
            text_add(&stream->own, transient->text.data);
            stream->editions[kind] = transient->edition;
        }
    }
}

ptrdiff_t stream_read(struct stream *stream, char *block, size_t size)
{
    struct channel *channel = stream->channel;
    if (!channel || stream->feed->ended)
        return -1;
    if (!stream->own.length && has_read_the_log(stream)) {
        copy_transients(stream);
        read_on(stream->feed, channel);
    }
    if (!stream->own.length) {
        size_t length = take(&channel->log.text, &stream->at, block, size);
        stream->waiting = length == 0;
        return (ptrdiff_t)length;
    }
    size_t length = take(&stream->own, &stream->own_at, block, size);
    if (stream->own_at == stream->own.length) {
        text_free(&stream->own);
        stream->own_at = 0;
    }
    return (ptrdiff_t)length;
}

size_t stream_sharers(const struct stream *stream)
{
    return stream->channel->stream_count;
}

size_t stream_own_bytes(const struct stream *stream)
{
    return stream->own.capacity;
}

void stream_close_channel(struct stream *stream)
{
    for (struct stream *each = LIST_FIRST(&stream->channel->streams), *next; each; each = next) {
        next = LIST_NEXT(each, link);
        drop(each);
    }
}

void stream_close(struct stream *stream)
{
    if (!stream)
        return;
    if (stream->channel)
        leave_channel(stream);
    stream->feed->stream_count--;
    text_free(&stream->own);
    free(stream);
}
