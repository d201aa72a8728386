/* The load generator: many bots that play random moves, and spectators, on one thread and on loopback only.
 *
 * It prints "ready" once all are connected. Each line on its standard input then makes it print, as JSON,
 * what it has seen since the last. It ends when that input does, or when its time is up. */
#include <errno.h>
#include <inttypes.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#include "common/command/options.h"
#include "common/text/alloc.h"
#include "common/text/buffer.h"

typedef int64_t micros;

enum {
    GAME_RING = 1 << 17, /* more than the span of the live games' ids */
    WHEEL_MS = 1 << 14,  /* over twice the longest thought */
    BIN_MICROS = 50,
    BINS = 40000,
    EVENTS = 1024,
};

struct histogram {
    int64_t counts[BINS];
    int64_t total;
};

struct link {
    int socket;
    int side; /* which of the two teams */
    bool spectator;
    struct text partial;
};

struct game {
    int64_t id;
    micros moved_at;
    micros thought[2]; /* each team's real time for its last move */
    millis clock[2];   /* before that move */
};

struct reply {
    struct reply *next; /* that is due in the same millisecond, or is spare */
    struct link *link;
    micros asked_at;
    int64_t game;
    char line[96];
};

static struct {
    int64_t port, http_port, connections, slots, relay_line, spectators, seconds;
    millis think;
    int poll;
    uint64_t random;
    struct game *games;
    struct reply *due[WHEEL_MS]; /* by the millisecond, round and round */
    millis sent_until;
    struct reply *spare;
    int64_t thinking;
} load = {.slots = 1, .seconds = 60, .random = 1};

static struct {
    int64_t moves, games, flags, errors, bytes_out, turns, bytes_in, spectator_bytes, spectators_dropped;
    struct histogram latency, clock_error;
} seen;

static micros now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static void die(const char *what)
{
    perror(what);
    exit(EXIT_REFUSED);
}

static void count(struct histogram *histogram, micros value)
{
    int64_t bin = llabs(value) / BIN_MICROS;
    histogram->counts[bin < BINS ? bin : BINS - 1]++;
    histogram->total++;
}

/* In milliseconds, rounded up to the end of its bin. */
static double percentile(const struct histogram *histogram, int percent)
{
    int bin = 0;
    for (int64_t below = 0; below * 100 < histogram->total * percent; bin++)
        below += histogram->counts[bin];
    return bin * BIN_MICROS / 1000.0;
}

static void send_line(const struct link *link, const char *line)
{
    size_t length = strlen(line);
    if (send(link->socket, line, length, 0) != (ssize_t)length)
        die("send");
}

static const char *after(const char *line, const char *key)
{
    const char *place = strstr(line, key);
    errno = EPROTO;
    if (!place)
        die(key);
    return place + strlen(key);
}

static void send_reply(const struct reply *reply)
{
    struct game *game = &load.games[reply->game % GAME_RING];
    game->moved_at = now();
    game->thought[reply->link->side] = game->moved_at - reply->asked_at;
    send_line(reply->link, reply->line);
    seen.moves++;
    seen.bytes_out += (int64_t)strlen(reply->line);
}

static uint64_t draw(uint64_t below)
{
    load.random = load.random * 6364136223846793005U + 1442695040888963407U;
    return (load.random >> 33) % below;
}

/* Bots that all thought equally long would repeat every bunching of their turns for ever. */
static struct reply *new_reply(struct link *link, micros at)
{
    struct reply *reply = load.spare ? load.spare : must_alloc(1, sizeof *reply);
    load.spare = reply->next;
    millis due = load.think ? at / 1000 + load.think / 2 + (millis)draw((uint64_t)load.think + 1) : 0;
    if (due < load.sent_until)
        due = load.sent_until;
    *reply = (struct reply){load.due[due % WHEEL_MS], link, at};
    load.due[due % WHEEL_MS] = reply;
    load.thinking++;
    return reply;
}

static void answer_relay(struct link *link, micros at)
{
    char *line = new_reply(link, at)->line;
    memset(line, 'x', (size_t)load.relay_line);
    line[load.relay_line - 1] = '\n';
    line[load.relay_line] = '\0';
}

static void answer_turn(struct link *link, const char *line, micros at)
{
    enum { LISTED_MOVE = sizeof "\"a1b2\"," - 1 };
    int64_t id = strtoll(after(line, "\"game\":"), NULL, 10);
    long ply = strtol(after(line, "\"ply\":"), NULL, 10);
    const char *legal = after(line, "\"legal\":[");
    millis clock = strtoll(after(legal, "\"you\":"), NULL, 10);
    struct game *game = &load.games[id % GAME_RING];
    if (game->id != id)
        *game = (struct game){id};
    if (game->moved_at)
        count(&seen.latency, at - game->moved_at);
    if (game->clock[link->side])
        count(&seen.clock_error, (game->clock[link->side] - clock) * 1000 - game->thought[link->side]);
    game->clock[link->side] = clock;

    size_t choice = draw((size_t)(after(legal, "]") - legal) / LISTED_MOVE);
    struct reply *reply = new_reply(link, at);
    reply->game = id;
    snprintf(reply->line, sizeof reply->line,
             "{\"type\":\"move\",\"game\":%" PRId64 ",\"ply\":%ld,\"move\":%.6s}\n", id, ply,
             legal + choice * LISTED_MOVE);
}

static void take_line(struct link *link, const char *line, size_t length, micros at)
{
    const char *type = load.relay_line ? "" : after(line, "\"type\":\"");
    if (load.relay_line) {
        answer_relay(link, at);
    } else if (strncmp(type, "turn", 4) == 0) {
        seen.turns++;
        seen.bytes_in += (int64_t)length + 1;
        answer_turn(link, line, at);
    } else if (strncmp(type, "start", 5) == 0) {
        char ready[128];
        snprintf(ready, sizeof ready, "{\"type\":\"ready\",\"game\":%lld,\"nonce\":\"%016" PRIx64 "\"}\n",
                 strtoll(after(line, "\"game\":"), NULL, 10), load.random);
        send_line(link, ready);
    } else if (strncmp(type, "end", 3) == 0) {
        seen.games += link->side;
        seen.flags += link->side && strstr(line, "\"timeout\"");
    } else {
        seen.errors += strncmp(type, "error", 5) == 0;
    }
}

static void send_due_replies(void)
{
    for (millis until = load.think ? now() / 1000 : 0;; load.sent_until++) {
        for (struct reply **due = &load.due[load.sent_until % WHEEL_MS], *reply; (reply = *due);) {
            send_reply(reply);
            *due = reply->next;
            reply->next = load.spare;
            load.spare = reply;
            load.thinking--;
        }
        if (load.sent_until >= until)
            return;
    }
}

static void read_link(struct link *link)
{
    static char input[64 * 1024];
    ssize_t length = recv(link->socket, input, sizeof input, 0);
    if (link->spectator) {
        seen.spectator_bytes += length > 0 ? length : 0;
        seen.spectators_dropped += length <= 0;
        if (length <= 0)
            close(link->socket);
        return;
    }
    if (length <= 0)
        die("the server closed a connection");
    micros at = now();
    text_add_bytes(&link->partial, input, (size_t)length);
    char *line = link->partial.data;
    for (char *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        take_line(link, line, (size_t)(end - line), at);
    }
    text_drop(&link->partial, (size_t)(line - link->partial.data));
}

static void watch(int file, struct link *link)
{
    if (epoll_ctl(load.poll, EPOLL_CTL_ADD, file, &(struct epoll_event){EPOLLIN, {link}}) != 0)
        die("epoll_ctl");
}

static void connect_link(struct link *link, int64_t port)
{
    struct sockaddr_in address = {AF_INET, htons((uint16_t)port), {htonl(INADDR_LOOPBACK)}};
    link->socket = socket(AF_INET, SOCK_STREAM, 0);
    if (link->socket < 0 || connect(link->socket, (struct sockaddr *)&address, sizeof address) != 0)
        die("connect");
    setsockopt(link->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    watch(link->socket, link);
}

static void connect_all(const struct arguments *arguments, struct link *links)
{
    char line[512];
    for (int64_t i = 0; i < load.connections; i++) {
        links[i].side = (int)(i % 2);
        connect_link(&links[i], load.port);
        if (load.relay_line)
            continue;
        snprintf(
            line, sizeof line,
            "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%s\",\"agent\":\"load 1.0\",\"worker\":\"%" PRId64
            "\",\"slots\":%" PRId64 "}\n",
            arguments->operands[i % 2], i / 2, load.slots);
        send_line(&links[i], line);
    }
    for (int64_t i = 0; load.relay_line && i < load.connections / 2 * load.slots; i++)
        answer_relay(&links[i * 2 % load.connections], now());

    snprintf(line, sizeof line, "GET %s HTTP/1.1\r\nHost: localhost\r\n\r\n",
             flag_text(arguments, "watch", "/"));
    for (struct link *link = links + load.connections; link < links + load.connections + load.spectators;
         link++) {
        link->spectator = true;
        connect_link(link, load.http_port);
        send_line(link, line);
    }
}

static void report(void)
{
    printf("{\"moves\":%" PRId64 ",\"games\":%" PRId64 ",\"flags\":%" PRId64 ",\"errors\":%" PRId64
           ",\"move_bytes\":%" PRId64 ",\"turn_bytes\":%" PRId64 ",\"spectator_bytes\":%" PRId64
           ",\"spectators_dropped\":%" PRId64
           ",\"latency_median_ms\":%.2f,\"latency_p99_ms\":%.2f,\"clock_error_p99_ms\":%.2f}\n",
           seen.moves, seen.games, seen.flags, seen.errors, seen.moves ? seen.bytes_out / seen.moves : 0,
           seen.turns ? seen.bytes_in / seen.turns : 0, seen.spectator_bytes, seen.spectators_dropped,
           percentile(&seen.latency, 50), percentile(&seen.latency, 99), percentile(&seen.clock_error, 99));
    fflush(stdout);
    memset(&seen, 0, sizeof seen);
}

static void play(void)
{
    static struct epoll_event events[EVENTS];
    for (micros end = now() + load.seconds * 1000000; now() < end;) {
        send_due_replies();
        int ready = epoll_wait(load.poll, events, EVENTS, load.thinking ? 1 : 100);
        for (int i = 0; i < ready; i++) {
            char line[64];
            if (events[i].data.ptr)
                read_link(events[i].data.ptr);
            else if (read(STDIN_FILENO, line, sizeof line) > 0)
                report();
            else
                return;
            send_due_replies();
        }
    }
}

static int run(const struct arguments *arguments)
{
    if (!flag_whole(arguments, "port", 1, 65535, &load.port) ||
        !flag_whole(arguments, "http-port", 1, 65535, &load.http_port) ||
        !flag_whole(arguments, "connections", 0, 30000, &load.connections) ||
        !flag_whole(arguments, "slots", 1, 1000, &load.slots) ||
        !flag_whole(arguments, "relay", 1, 90, &load.relay_line) ||
        !flag_whole(arguments, "spectators", 0, 30000, &load.spectators) ||
        !flag_whole(arguments, "seconds", 1, 7200, &load.seconds) ||
        !flag_duration(arguments, "think", &load.think))
        return EXIT_USAGE;
    if (load.connections * load.slots > GAME_RING / 2 || load.think > WHEEL_MS / 4 ||
        (load.connections && !load.relay_line && arguments->operand_count < 2))
        return usage_error(arguments, "give two tokens, at most %d seats in all, and at most %d ms to think",
                           GAME_RING / 2, WHEEL_MS / 4);

    signal(SIGPIPE, SIG_IGN);
    load.poll = epoll_create1(0);
    load.games = must_alloc(GAME_RING, sizeof *load.games);
    load.sent_until = load.think ? now() / 1000 : 0;
    static struct link *links;
    links = must_alloc((size_t)(load.connections + load.spectators), sizeof *links);
    connect_all(arguments, links);
    watch(STDIN_FILENO, NULL);
    puts("ready");
    fflush(stdout);
    play();
    return EXIT_DONE;
}

static const struct flag flags[] = {
    {"port", "N", "of the server, or of the relay"},
    {"connections", "N", "half for each team"},
    {"slots", "N", "games on each (1)"},
    {"think", "TIME", "before each move, give or take a half (0)"},
    {"relay", "BYTES", "talk to the bare relay instead, in lines of this size"},
    {"http-port", "N", "for the spectators"},
    {"spectators", "N", "how many (0)"},
    {"watch", "PATH", "the stream that they follow"},
    {"seconds", "N", "the longest that it runs (60)"},
    {0},
};

int main(int argc, char **argv)
{
    static const struct command command = {
        "run",
        "[TOKEN TOKEN]",
        0,
        2,
        "Put load on a server on this machine",
        "run --port 7420 --connections 2000 TOKEN TOKEN",
        {flags},
        run,
    };
    return run_command_line("bench-load", "Arbiter's load generator",
                            (const struct command *const[]){&command, NULL}, argc, argv);
}
