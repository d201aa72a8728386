#include "server/api/exchange.h"

#include <stddef.h>
#include <stdlib.h>

#include "server/api/origin.h"
#include "server/sentences.h"

#define LONGEST_WAIT_NS UINT64_C(20000000000) /* for a worker to begin */

enum {
    TURN_BYTES = 32 * 1024,
    TURNS_AT_ONCE = 128,
    PARSED_JSON_GROWTH = 40, /* at worst, the bytes in memory for each byte of its text */
};

#define EXCHANGE_OF(pointer, member)                                                                         \
    ((struct exchange *)((char *)(pointer)-offsetof(struct exchange, member)))

static bool is_organisers(const struct exchange *exchange)
{
    return exchange->job.origin == ORIGIN_OF_ORGANISERS;
}

static void wait_for(struct exchange *exchange, enum exchange_wait wait)
{
    struct exchanges *all = exchange->all;
    enum exchange_wait before = exchange->wait;
    exchange->wait = wait;
    if (before == WAITS_FOR_TURN)
        TAILQ_REMOVE(&all->in_line, exchange, link);
    if (wait == WAITS_FOR_TURN)
        TAILQ_INSERT_TAIL(&all->in_line, exchange, link);
    if (before == WAITS_FOR_NOTHING) {
        all->paused++;
        all->pause(all->context, exchange->connection);
    }
    if (wait == WAITS_FOR_NOTHING) {
        all->paused--;
        exchange->turn_left = TURN_BYTES;
        all->resume(all->context, exchange->connection);
    }
}

static void go_on(struct exchange *exchange)
{
    wait_for(exchange, WAITS_FOR_NOTHING);
}

static void go_on_in_turn(struct exchange *exchange)
{
    wait_for(exchange, is_organisers(exchange) ? WAITS_FOR_NOTHING : WAITS_FOR_TURN);
}

static void count_memory(struct exchange *exchange)
{
    const struct request *request = &exchange->request;
    const struct stream *stream = exchange->visitor->stream;
    size_t bytes = request->body.capacity + request->reply.capacity;
    if (request->json)
        bytes += PARSED_JSON_GROWTH * request->body.length;
    if (stream)
        bytes += stream_own_bytes(stream);
    visitor_hold(exchange->all->visitors, exchange->visitor, bytes, request->content);
}

/* Makes the reply ready to send. Like the next function, it runs wherever the request is. */
static void conclude(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if (exchange->refused)
        request_write_error(request);
    if (!request->content && !request->more && !request->watch)
        request_finish_reply(request);
    /* A reply may lie unread for long, and only what count_memory sees is bounded. */
    if (request->content)
        request_free_work(request);
    request_free_body(request);
}

static void run_stages(struct job *job, struct job_tools *tools)
{
    struct exchange *exchange = EXCHANGE_OF(job, job);
    struct request *request = &exchange->request;
    request->database = tools->database;
    request->reply_cache = &tools->reply_cache;
    request->hints = &tools->hints;
    request->taken_at = uv_hrtime();
    if (exchange->step == STEP_SEND) {
        exchange->refused = !request_run(request, request->more);
        return;
    }
    if (exchange->step == STEP_PREPARE && !exchange->refused) {
        exchange->refused = !request_prepare(request);
        if (!exchange->refused && request->route->act)
            return;
    }
    exchange->refused = exchange->refused || !request_run(request, request->route->reply);
    conclude(exchange);
}

static void send_to_worker(struct exchange *exchange)
{
    count_memory(exchange);
    wait_for(exchange, WAITS_FOR_WORKER);
    exchange->request.queued_at = uv_hrtime();
    workers_submit(exchange->all->workers, &exchange->job);
}

static void refuse_for_now(struct exchange *exchange, const struct sentence *why)
{
    struct request *request = &exchange->request;
    request->server->metrics.http_turned_away_total++;
    request_drop_headers(request);
    request_add_header(request, "Retry-After", "10");
    exchange->refused = !request_refuse(request, 503, why);
    conclude(exchange);
}

static bool open_stream(struct exchange *exchange)
{
    struct exchanges *all = exchange->all;
    struct request *request = &exchange->request;
    struct feed *feed = all->live_loop->feed;
    if (!feed_has_room(feed, request->watch)) {
        struct stream *replaced = visitors_find_channel_to_close(all->visitors, exchange->visitor);
        if (!replaced)
            return false;
        stream_close_channel(replaced);
    }
    exchange->visitor->stream = stream_open(feed, request->watch, exchange);
    request->content_type = "text/event-stream";
    request_add_header(request, "X-Accel-Buffering", "no");
    request->server->metrics.live_streams++;
    live_loop_look_out(all->live_loop);
    return true;
}

static bool admit_long_reply(struct exchange *exchange)
{
    return visitor_begin_long_reply(exchange->all->visitors, exchange->visitor) &&
           (!exchange->request.watch || open_stream(exchange));
}

static void send_to_referee(struct exchange *exchange)
{
    count_memory(exchange);
    exchange->step = STEP_ACT;
    wait_for(exchange, WAITS_FOR_REFEREE);
    exchange->command.comes_first = exchange->job.worker == WORKER_FOR_CONTEST;
    if (loop_commands_send(exchange->all->commands, &exchange->command))
        return;
    exchange->refused = true;
    exchange->step = STEP_REPLY;
    send_to_worker(exchange);
}

static void take_from_worker(struct job *job)
{
    struct exchange *exchange = EXCHANGE_OF(job, job);
    const struct request *request = &exchange->request;
    if (exchange->step == STEP_PREPARE && !exchange->refused && request->route->act) {
        send_to_referee(exchange);
        return;
    }
    if (exchange->step != STEP_SEND && !request->content && !admit_long_reply(exchange))
        refuse_for_now(exchange, SAY(spectators_full));
    exchange->step = STEP_SEND;
    count_memory(exchange);
    go_on(exchange);
}

static void take_from_referee(struct exchange *exchange)
{
    exchange->refused = !exchange->command.succeeded;
    exchange->step = STEP_REPLY;
    send_to_worker(exchange);
}

/* Returns false if it is not waiting for a worker to begin. */
static bool withdraw(struct exchange *exchange, const struct sentence *why)
{
    if (exchange->wait != WAITS_FOR_WORKER || !workers_withdraw(exchange->all->workers, &exchange->job))
        return false;
    if (exchange->step == STEP_SEND)
        exchange->refused = true;
    else
        refuse_for_now(exchange, why);
    exchange->step = STEP_SEND;
    count_memory(exchange);
    return true;
}

void exchange_interrupt(struct exchange *exchange)
{
    if (exchange->wait == WAITS_FOR_NEWS || exchange->wait == WAITS_FOR_TURN ||
        withdraw(exchange, SAY(too_busy)))
        go_on(exchange);
}

void exchange_wake(void *owner)
{
    struct exchange *exchange = owner;
    if (exchange->wait == WAITS_FOR_NEWS)
        go_on_in_turn(exchange);
}

void exchange_drop(void *owner)
{
    struct exchange *exchange = owner;
    visitor_cut_off(exchange->all->visitors, exchange->visitor);
}

int64_t exchange_origin(void *owner)
{
    return ((struct exchange *)owner)->job.origin;
}

void exchanges_init(struct exchanges *all)
{
    TAILQ_INIT(&all->in_line);
}

void exchanges_collect(struct exchanges *all)
{
    for (struct loop_command *command = loop_commands_collect(all->commands), *next; command;
         command = next) {
        next = command->next;
        if (command == &all->live_loop->command)
            live_loop_take_clocks(all->live_loop);
        else
            take_from_referee(EXCHANGE_OF(command, command));
    }
    workers_collect(all->workers, WORKER_FOR_CONTEST);
}

bool exchanges_wait_for_turns(const struct exchanges *all)
{
    return !TAILQ_EMPTY(&all->in_line);
}

void exchanges_serve_visitors(struct exchanges *all)
{
    workers_collect(all->workers, WORKER_FOR_VISITORS);
    workers_collect(all->workers, WORKER_FOR_COSTLY);
    for (int i = 0; i < TURNS_AT_ONCE && exchanges_wait_for_turns(all); i++)
        go_on(TAILQ_FIRST(&all->in_line));
}

/* What the referee has done is always answered, so a refusal here means that nothing was changed. */
void exchanges_refuse_overdue(struct exchanges *all)
{
    uint64_t now = uv_hrtime();
    for (size_t i = 0; i < all->visitors->all.count; i++) {
        struct exchange *exchange = ((struct visitor *)all->visitors->all.entries[i].item)->exchange;
        if (exchange && exchange->step == STEP_PREPARE && !is_organisers(exchange) &&
            now - exchange->request.queued_at > LONGEST_WAIT_NS && withdraw(exchange, SAY(too_busy)))
            go_on_in_turn(exchange);
    }
}

void exchanges_stop(struct exchanges *all)
{
    all->stopping = true;
    for (size_t i = 0; i < all->visitors->all.count; i++) {
        struct exchange *exchange = ((struct visitor *)all->visitors->all.entries[i].item)->exchange;
        if (exchange && exchange->step != STEP_REPLY && withdraw(exchange, SAY(server_stopping)))
            go_on(exchange);
    }
}

struct exchange *exchange_open(struct exchanges *all, struct visitor *visitor, void *connection)
{
    struct exchange *exchange = visitor->exchange = must_alloc(1, sizeof *exchange);
    exchange->all = all;
    exchange->visitor = visitor;
    exchange->connection = connection;
    exchange->job = (struct job){.run = run_stages, .done = take_from_worker};
    exchange->command.request = &exchange->request;
    return exchange;
}

static bool check_size(struct request *request, uint64_t size)
{
    return size <= request_body_limit(request) ||
           request_refuse(request, 413, SAY(request_too_large, request_body_limit(request) / 1024));
}

static enum worker_kind worker_for(const struct request *request)
{
    if (request->organiser[0] || request->holds_team_seat)
        return WORKER_FOR_CONTEST;
    return request->route && request->route->costly ? WORKER_FOR_COSTLY : WORKER_FOR_VISITORS;
}

void exchange_begin(struct exchange *exchange, uint64_t declared_size)
{
    struct request *request = &exchange->request;
    exchange->refused = exchange->refused || !request_route(request) || !check_size(request, declared_size);
    exchange->job.worker = worker_for(request);
    request->payer = request->organiser[0] ? ORIGIN_OF_ORGANISERS : request->origin;
    exchange->job.origin = request->payer;
    visitor_begin_request(exchange->all->visitors, exchange->visitor, exchange->job.origin);
}

void exchange_add_body(struct exchange *exchange, const char *bytes, size_t length)
{
    struct request *request = &exchange->request;
    exchange->refused = exchange->refused || !check_size(request, request->body.length + length);
    if (exchange->refused)
        return;
    text_add_bytes(&request->body, bytes, length);
    count_memory(exchange);
}

/* Even a refusal waits for a worker, or a flood of mistakes would have no share to keep to. */
void exchange_answer(struct exchange *exchange)
{
    if (exchange->all->stopping || exchange->visitor->is_cut_off) {
        refuse_for_now(exchange, exchange->all->stopping ? SAY(server_stopping) : SAY(too_busy));
        exchange->step = STEP_SEND;
        return;
    }
    exchange->step = STEP_PREPARE;
    send_to_worker(exchange);
}

void exchange_answer_early(struct exchange *exchange)
{
    conclude(exchange);
    exchange->step = STEP_SEND;
}

static ssize_t copy_from(struct exchange *exchange, const char *bytes, size_t length, char *block,
                         size_t size)
{
    size_t count = length - exchange->sent < size ? length - exchange->sent : size;
    if (count == 0)
        return EXCHANGE_ENDED;
    memcpy(block, bytes + exchange->sent, count);
    exchange->sent += count;
    return (ssize_t)count;
}

static ssize_t read_download(struct exchange *exchange, char *block, size_t size)
{
    struct request *request = &exchange->request;
    if (exchange->refused || exchange->all->stopping)
        return EXCHANGE_BROKEN;
    if (exchange->sent < request->reply.length || !request->more)
        return copy_from(exchange, request->reply.data, request->reply.length, block, size);
    text_cut(&request->reply, 0);
    exchange->sent = 0;
    send_to_worker(exchange);
    return EXCHANGE_PAUSED;
}

static ssize_t read_stream(struct exchange *exchange, char *block, size_t size)
{
    ssize_t length = stream_read(exchange->visitor->stream, block, size);
    count_memory(exchange);
    if (length == 0)
        wait_for(exchange, WAITS_FOR_NEWS);
    return length < 0 ? EXCHANGE_ENDED : length;
}

ssize_t exchange_read(struct exchange *exchange, char *block, size_t size)
{
    const struct content *content = exchange->request.content;
    if (exchange->visitor->is_cut_off)
        return EXCHANGE_BROKEN;
    if (exchange->turn_left == 0 && !is_organisers(exchange) && !exchange->all->stopping) {
        wait_for(exchange, WAITS_FOR_TURN);
        return EXCHANGE_PAUSED;
    }
    ssize_t length = content ? copy_from(exchange, content->bytes, content->length, block, size)
                     : exchange->visitor->stream ? read_stream(exchange, block, size)
                                                 : read_download(exchange, block, size);
    if (length > 0)
        exchange->turn_left -= (size_t)length < exchange->turn_left ? (size_t)length : exchange->turn_left;
    return length;
}

void exchange_close(struct exchange *exchange)
{
    struct visitor *visitor = exchange->visitor;
    visitor_end_request(exchange->all->visitors, visitor);
    if (visitor->stream)
        exchange->request.server->metrics.live_streams--;
    stream_close(visitor->stream);
    visitor->stream = NULL;
    visitor->exchange = NULL;
    request_free(&exchange->request);
    free(exchange);
}
