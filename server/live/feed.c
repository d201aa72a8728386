#include "server/live/feed.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

#include "server/live/asides.h"
#include "text/alloc.h"

enum {
    MOST_CHANNELS = 2048,
    LOG_KEPT = 1024 * 1024, /* a log is cut back to this when it has grown to twice as much */
    ALL_LOGS_KEPT = 64 * LOG_KEPT,
    TICKS_A_HEARTBEAT = 10,
};

enum { PRESENCE, CLOCKS, HEARTBEAT, ASIDE_KINDS };

struct aside {
    struct text text;
    uint64_t edition;
};

struct channel {
    LIST_ENTRY(channel) link;
    LIST_HEAD(, stream) streams;
    struct scope scope;
    struct facts log; /* every fact after `base`, up to and with `head` */
    int64_t base;
    int64_t head;
    bool latest;   /* when it last read, nothing later was stored */
    bool has_twin; /* another channel has had the same scope */
    struct live_games live;
    struct aside asides[ASIDE_KINDS];
};

struct stream {
    LIST_ENTRY(stream) link;
    struct feed *feed;
    struct channel *channel;
    void *owner;
    size_t at;       /* in the log's text */
    struct text own; /* goes first */
    size_t own_at;
    uint64_t editions[ASIDE_KINDS];
    bool waiting;
    bool dropped;
};

struct feed {
    struct feed_host host;
    struct database *database;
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

struct feed *feed_create(const struct feed_host *host, struct database *database)
{
    struct feed *feed = must_alloc(1, sizeof *feed);
    feed->host = *host;
    feed->database = database;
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

static void trim(const struct feed *feed, struct channel *channel)
{
    struct facts *log = &channel->log;
    size_t share = ALL_LOGS_KEPT / feed->channel_count;
    size_t kept = share < LOG_KEPT ? share : LOG_KEPT;
    if (log->text.length <= 2 * kept)
        return;
    struct facts rest = {0};
    size_t cut = 0;
    for (const struct fact *fact = log->items; fact < log->items + log->count; fact++) {
        if (fact->at + fact->length + kept <= log->text.length) {
            cut = fact->at + fact->length;
            channel->base = fact->seq;
        } else {
            facts_add(&rest, (struct fact){fact->seq, fact->at - cut, fact->length});
        }
    }
    text_add_bytes(&rest.text, log->text.data + cut, log->text.length - cut);
    facts_free(log);
    *log = rest;
    EACH_STREAM(stream, channel)
    {
        if (stream->at < cut && !stream->dropped) {
            stream->dropped = true;
            feed->host.drop(stream->owner);
        }
        stream->at = stream->dropped ? 0 : stream->at - cut;
    }
}

/* Reads on until the log has grown or is up to date. If the database fails, the next refresh tries again. */
static void extend(struct feed *feed, struct channel *channel)
{
    struct facts *log = &channel->log;
    trim(feed, channel);
    size_t before = log->count;
    do {
        struct chapter chapter;
        bool sound = chapter_read(&chapter, feed->database, &channel->scope, channel->head);
        for (size_t i = 0; sound && i < chapter.facts.count; i++) {
            const struct fact *fact = &chapter.facts.items[i];
            facts_add(log, (struct fact){fact->seq, log->text.length, fact->length});
            text_add_bytes(&log->text, chapter.facts.text.data + fact->at, fact->length);
        }
        facts_free(&chapter.facts);
        channel->latest = chapter.latest || !sound;
        channel->head = sound ? chapter.until : channel->head;
        channel->live = chapter.live;
    } while (!channel->latest && log->count == before);
}

/* Takes the text over. */
static void set_aside(struct feed *feed, struct aside *aside, struct text *text)
{
    text_free(&aside->text);
    *aside = (struct aside){*text, ++feed->edition};
}

static void update_presence(struct feed *feed, struct channel *channel)
{
    struct text text = {0};
    aside_write_presence(&text, feed->database, &feed->host, &channel->scope);
    if (strcmp(text_string(&text), text_string(&channel->asides[PRESENCE].text)) != 0)
        set_aside(feed, &channel->asides[PRESENCE], &text);
    else
        text_free(&text);
}

static bool is_due(const struct stream *stream, int kind)
{
    const struct aside *aside = &stream->channel->asides[kind];
    return aside->text.length && aside->edition > stream->editions[kind];
}

static bool has_news(const struct stream *stream)
{
    bool news = stream->feed->ended || stream->dropped || stream->at < stream->channel->log.text.length;
    for (int kind = 0; kind < ASIDE_KINDS; kind++)
        news = news || is_due(stream, kind);
    return news;
}

static void wake_streams(const struct feed *feed)
{
    EACH_CHANNEL(channel, feed)
    {
        EACH_STREAM(stream, channel)
        {
            if (stream->waiting && has_news(stream)) {
                stream->waiting = false;
                feed->host.wake(stream->owner);
            }
        }
    }
}

static bool has_waiting_stream(const struct channel *channel)
{
    EACH_STREAM(stream, channel)
    {
        if (stream->waiting && stream->at == channel->log.text.length)
            return true;
    }
    return false;
}

/* The fastest of a channel's streams sets its pace, so nothing is read for those that take nothing. */
void feed_refresh(struct feed *feed)
{
    struct problem problem;
    read_begin(feed->database);
    int64_t now = read_seq(feed->database);
    read_end(feed->database, &problem);
    EACH_CHANNEL(channel, feed)
    {
        if (channel->head < now && has_waiting_stream(channel))
            extend(feed, channel);
        else if (channel->head < now)
            channel->latest = false;
    }
    wake_streams(feed);
}

/* Of the channels that can go on from `after`, the one that reaches furthest back. */
static struct channel *find_channel(const struct feed *feed, const struct scope *scope, int64_t after)
{
    struct channel *best = NULL;
    EACH_CHANNEL(channel, feed)
    {
        if (scope_equals(&channel->scope, scope) && channel->base <= after && after <= channel->head &&
            (!best || channel->base <= best->base))
            best = channel;
    }
    return best;
}

static struct channel *add_channel(struct feed *feed, const struct scope *scope, int64_t after)
{
    if (feed->channel_count == MOST_CHANNELS)
        return NULL;
    struct channel *added = must_alloc(1, sizeof *added);
    added->scope = *scope;
    added->base = added->head = after;
    EACH_CHANNEL(channel, feed)
    {
        if (scope_equals(&channel->scope, scope))
            added->has_twin = channel->has_twin = true;
    }
    update_presence(feed, added);
    LIST_INSERT_HEAD(&feed->channels, added, link);
    feed->channel_count++;
    return added;
}

static void remove_if_unwatched(struct feed *feed, struct channel *channel)
{
    if (!LIST_EMPTY(&channel->streams))
        return;
    LIST_REMOVE(channel, link);
    facts_free(&channel->log);
    for (int kind = 0; kind < ASIDE_KINDS; kind++)
        text_free(&channel->asides[kind].text);
    free(channel);
    feed->channel_count--;
}

static void join(struct stream *stream, struct channel *channel, int64_t after)
{
    const struct facts *log = &channel->log;
    stream->channel = channel;
    stream->at = log->text.length;
    for (size_t i = log->count; i > 0 && log->items[i - 1].seq > after; i--)
        stream->at = log->items[i - 1].at;
    LIST_INSERT_HEAD(&channel->streams, stream, link);
}

static void merge_into_twin(struct feed *feed, struct channel *channel)
{
    struct channel *twin = find_channel(feed, &channel->scope, channel->head);
    if (twin == channel)
        return;
    for (struct stream *stream = LIST_FIRST(&channel->streams), *next; stream; stream = next) {
        next = LIST_NEXT(stream, link);
        if (stream->at == channel->log.text.length) {
            LIST_REMOVE(stream, link);
            join(stream, twin, channel->head);
        }
    }
    remove_if_unwatched(feed, channel);
}

void feed_tick(struct feed *feed, uint64_t presence)
{
    bool beats = ++feed->ticks % TICKS_A_HEARTBEAT == 0;
    for (struct channel *channel = LIST_FIRST(&feed->channels), *next; channel; channel = next) {
        next = LIST_NEXT(channel, link);
        if (presence != feed->presence)
            update_presence(feed, channel);
        if (beats) {
            struct text text = {0};
            aside_write_heartbeat(&text);
            set_aside(feed, &channel->asides[HEARTBEAT], &text);
        }
        if (channel->has_twin)
            merge_into_twin(feed, channel);
    }
    feed->presence = presence;
    feed_refresh(feed);
}

void feed_end(struct feed *feed)
{
    feed->ended = true;
    wake_streams(feed);
}

void feed_ask_clocks(const struct feed *feed, struct roll *clocks)
{
    EACH_CHANNEL(channel, feed)
    {
        for (size_t i = 0; i < channel->live.count; i++)
            if (!roll_find(clocks, channel->live.ids[i]))
                roll_put(clocks, channel->live.ids[i], must_alloc(1, sizeof(struct game_clocks)));
    }
}

void feed_tell_clocks(struct feed *feed, const struct roll *clocks)
{
    EACH_CHANNEL(channel, feed)
    {
        struct text text = {0};
        aside_write_clocks(&text, &channel->live, clocks);
        set_aside(feed, &channel->asides[CLOCKS], &text);
    }
    feed_refresh(feed);
}

struct stream *stream_open(struct feed *feed, const struct watch *watch, void *owner)
{
    EACH_CHANNEL(channel, feed)
    {
        if (channel->latest && channel->head < watch->after && scope_equals(&channel->scope, &watch->scope))
            extend(feed, channel);
    }
    struct channel *channel = find_channel(feed, &watch->scope, watch->after);
    if (!channel)
        channel = add_channel(feed, &watch->scope, watch->after);
    if (!channel)
        return NULL;
    struct stream *stream = must_alloc(1, sizeof *stream);
    stream->feed = feed;
    stream->owner = owner;
    stream->editions[CLOCKS] = stream->editions[HEARTBEAT] = feed->edition;
    aside_write_opening(&stream->own, watch);
    join(stream, channel, watch->after);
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

static void copy_asides(struct stream *stream)
{
    for (int kind = 0; kind < ASIDE_KINDS; kind++) {
        const struct aside *aside = &stream->channel->asides[kind];
        if (is_due(stream, kind)) {
            text_add(&stream->own, aside->text.data);
            stream->editions[kind] = aside->edition;
        }
    }
}

ssize_t stream_read(struct stream *stream, char *block, size_t size)
{
    struct channel *channel = stream->channel;
    if (stream->dropped || stream->feed->ended)
        return -1;
    if (!stream->own.length && stream->at == channel->log.text.length && !channel->latest)
        extend(stream->feed, channel);
    if (!stream->own.length && stream->at == channel->log.text.length)
        copy_asides(stream);
    if (!stream->own.length) {
        size_t length = take(&channel->log.text, &stream->at, block, size);
        stream->waiting = length == 0;
        return (ssize_t)length;
    }
    size_t length = take(&stream->own, &stream->own_at, block, size);
    if (stream->own_at == stream->own.length) {
        text_free(&stream->own);
        stream->own_at = 0;
    }
    return (ssize_t)length;
}

void stream_close(struct stream *stream)
{
    if (!stream)
        return;
    LIST_REMOVE(stream, link);
    remove_if_unwatched(stream->feed, stream->channel);
    stream->feed->stream_count--;
    text_free(&stream->own);
    free(stream);
}
