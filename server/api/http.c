/* The one file that knows libmicrohttpd. Its epoll descriptor is polled by this thread's libuv loop, and
 * `pump` is the only place where it runs. */
#include "server/api/http.h"

#include <inttypes.h>
#include <microhttpd.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "server/api/adviser.h"
#include "server/api/gallery.h"
#include "server/api/memo.h"
#include "server/api/origin.h"
#include "server/net/linger.h"
#include "text/alloc.h"

enum {
    /* The library's own timeout counts idleness alone, and a byte now and then would defeat it. */
    REQUEST_LIMIT_MS = 10000,
    ORGANISER_UPLOAD_LIMIT_MS = 120000,
    IDLE_LIMIT_SECONDS = 30,
    SWEEP_MS = 500,
    /* Every live stream holds this much. It bounds the headers, and the library keeps cookies in it twice. */
    CONNECTION_MEMORY = 16 * 1024,
    STREAM_BLOCK = 8 * 1024,
    LIVE_SEND_BUFFER = 64 * 1024, /* or the kernel would queue megabytes for each stalled spectator */
};

struct http {
    struct http_options options;
    struct MHD_Daemon *daemon;
    uv_thread_t thread;
    uv_loop_t loop;
    uv_poll_t poll;
    uv_timer_t timeout;
    uv_timer_t sweep;
    uv_async_t wake;
    atomic_bool stopping;
    struct lingering lingering;
    struct roll visitors; /* by socket */
    size_t long_replies;  /* to the public */
    struct gallery gallery;
    struct adviser adviser;
    struct memos memos;
};

/* One connection. */
struct visitor {
    int socket;
    uint64_t deadline; /* for its next request to be whole; 0 while one is being answered */
    uint64_t idle_since;
    bool is_organiser; /* by its latest request */
    bool cut_short;    /* it was answered with its body unread */
};

/* One request. The errand comes first, so that a returning errand is its exchange. */
struct exchange {
    struct errand errand;
    struct request request;
    struct MHD_Connection *connection;
    struct visitor *visitor;
    bool refused; /* while its body was still coming */
    bool acted;
    bool counted;    /* among the long replies */
    size_t streamed; /* of `request.reply` */
    struct stream *stream;
};

static ssize_t stream_part(void *context, uint64_t position, char *block, size_t size)
{
    (void)position;
    struct exchange *exchange = context;
    struct request *request = &exchange->request;
    while (exchange->streamed == request->reply.length) {
        if (!request->more)
            return MHD_CONTENT_READER_END_OF_STREAM;
        text_cut(&request->reply, 0);
        exchange->streamed = 0;
        if (!request_run(request, request->more))
            return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    size_t left = request->reply.length - exchange->streamed;
    size_t length = left < size ? left : size;
    memcpy(block, request->reply.data + exchange->streamed, length);
    exchange->streamed += length;
    return (ssize_t)length;
}

static ssize_t live_part(void *context, uint64_t position, char *block, size_t size)
{
    (void)position;
    struct exchange *exchange = context;
    ssize_t length = stream_read(exchange->stream, block, size);
    if (length == 0)
        MHD_suspend_connection(exchange->connection);
    return length < 0 ? MHD_CONTENT_READER_END_OF_STREAM : length;
}

static void wake_spectator(void *owner)
{
    MHD_resume_connection(((struct exchange *)owner)->connection);
}

static void drop_spectator(void *owner)
{
    shutdown(((struct exchange *)owner)->visitor->socket, SHUT_RDWR);
}

static bool is_online(void *status, int64_t team)
{
    return status_is_online(status, team);
}

static bool refuse_for_crowding(struct request *request)
{
    request_add_header(request, "Retry-After", "10");
    return request_refuse(request, 503, "the server has all the spectators that it can take; try again soon");
}

/* The public's streams and downloads may take three quarters of the connections. With make_room, that keeps a
 * way in for the organiser. */
static bool admit(struct http *http, struct exchange *exchange)
{
    struct request *request = &exchange->request;
    if ((request->watch || request->more) && !request->organiser[0]) {
        if (http->long_replies >= (size_t)http->options.most_connections / 4 * 3)
            return refuse_for_crowding(request);
        exchange->counted = true;
        http->long_replies++;
    }
    if (!request->watch)
        return true;
    exchange->stream = stream_open(http->gallery.feed, request->watch, exchange);
    if (!exchange->stream)
        return refuse_for_crowding(request);
    setsockopt(exchange->visitor->socket, SOL_SOCKET, SO_SNDBUF, &(int){LIVE_SEND_BUFFER}, sizeof(int));
    request->content_type = "text/event-stream";
    request_add_header(request, "X-Accel-Buffering", "no");
    request->server->metrics.live_streams++;
    gallery_look_out(&http->gallery);
    return true;
}

/* Near the limit, the connection that has waited longest for a request gives way to each new one. */
static void make_room(const struct http *http)
{
    if (http->visitors.count + 1 < http->options.most_connections - http->options.most_connections / 8)
        return;
    struct visitor *oldest = NULL;
    for (size_t i = 0; i < http->visitors.count; i++) {
        struct visitor *visitor = http->visitors.entries[i].item;
        if (visitor->deadline && !visitor->is_organiser &&
            (!oldest || visitor->idle_since < oldest->idle_since))
            oldest = visitor;
    }
    if (oldest) {
        oldest->deadline = 0;
        shutdown(oldest->socket, SHUT_RDWR);
    }
}

static const char *header(const struct exchange *exchange, const char *name)
{
    return MHD_lookup_connection_value(exchange->connection, MHD_HEADER_KIND, name);
}

/* The tag is a hash of the reply, so whatever changes the reply changes it. */
static void revalidate(struct exchange *exchange)
{
    struct request *request = &exchange->request;
    unsigned char hash[crypto_generichash_BYTES_MIN];
    char hex[2 * sizeof hash + 1];
    char tag[sizeof hex + 2];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)request->reply.data, request->reply.length,
                       NULL, 0);
    snprintf(tag, sizeof tag, "\"%s\"", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
    request_add_header(request, "ETag", tag);
    const char *known = header(exchange, "If-None-Match");
    if (known && strstr(known, tag))
        request->status = 304;
}

static void add_headers(const struct request *request, struct MHD_Response *response)
{
    MHD_add_response_header(response, "Content-Type",
                            request->content_type ? request->content_type
                                                  : "application/json; charset=utf-8");
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Cache-Control", request->authorization ? "no-store" : "no-cache");
    for (size_t i = 0; i < request->header_count; i++)
        MHD_add_response_header(response, request->headers[i].name, request->headers[i].value);
    if (!request_is_for_api(request))
        return;
    if (request->status < 400) {
        char seq[24];
        snprintf(seq, sizeof seq, "%" PRId64, request->seq);
        MHD_add_response_header(response, "Arbiter-Seq", seq);
    }
    if (!request->route || request->route->access == ANYONE) {
        MHD_add_response_header(response, "Access-Control-Allow-Origin", "*");
        MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                "Arbiter-Seq, ETag, Content-Disposition");
    }
}

static enum MHD_Result respond(struct exchange *exchange, bool succeeded)
{
    struct request *request = &exchange->request;
    if (!succeeded)
        request_write_error(request);
    if (!request->content_type && !request->more)
        text_add_char(&request->reply, '\n');
    MHD_ContentReaderCallback next_part = exchange->stream ? live_part : request->more ? stream_part : NULL;
    if (succeeded && !next_part && !request->authorization && strcmp(request->route->method, "GET") == 0)
        revalidate(exchange);
    struct MHD_Response *response =
        next_part
            ? MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK, next_part, exchange, NULL)
            : MHD_create_response_from_buffer(request->reply.length, request->reply.data,
                                              MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;
    /* Version 0.9.75 ends even a HEAD with a last chunk. This way it uses no chunks, and closes instead. */
    if (next_part && strcmp(request->method, "HEAD") == 0)
        MHD_set_response_options(response, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    add_headers(request, response);
    enum MHD_Result result =
        MHD_queue_response(exchange->connection, request->status ? request->status : 200, response);
    MHD_destroy_response(response);
    exchange->visitor->deadline = 0;
    return result;
}

static enum MHD_Result take_parameter(void *context, enum MHD_ValueKind kind, const char *name,
                                      size_t name_size, const char *value, size_t value_size)
{
    (void)kind;
    struct exchange *exchange = context;
    struct request *request = &exchange->request;
    if (strlen(name) != name_size || (value && strlen(value) != value_size))
        exchange->refused = !refuse(&request->problem, "the query holds %%00; leave it out");
    else if (request->parameter_count == MOST_PARAMETERS)
        exchange->refused = !refuse(&request->problem, "the query has too many parameters; give each once");
    else if (name_size)
        request->parameters[request->parameter_count++] =
            (struct pair){name, value ? value : name + name_size};
    return exchange->refused ? MHD_NO : MHD_YES;
}

/* A path comes without its length, so a decoded %00 would cut it short. Left as it is, it fits no route. */
static size_t unescape(void *context, struct MHD_Connection *connection, char *text)
{
    (void)context;
    (void)connection;
    return text[0] == '/' && strstr(text, "%00") ? strlen(text) : MHD_http_unescape(text);
}

static bool check_size(struct request *request, uint64_t size)
{
    return size <= request_body_limit(request) ||
           request_refuse(request, 413, "the request is too large; send at most %zu KiB",
                          request_body_limit(request) / 1024);
}

/* A proxy may add its own header after the visitor's, so the last one counts. */
static enum MHD_Result take_forwarded_for(void *last, enum MHD_ValueKind kind, const char *name,
                                          const char *value)
{
    (void)kind;
    if (strcasecmp(name, "X-Forwarded-For") == 0)
        *(const char **)last = value;
    return MHD_YES;
}

static int64_t find_origin(struct MHD_Connection *connection, const char *proxy)
{
    const char *forwarded_for = NULL;
    MHD_get_connection_values(connection, MHD_HEADER_KIND, take_forwarded_for, (void *)&forwarded_for);
    return origin_of(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr,
                     proxy, forwarded_for);
}

/* With the headers in: what can be refused is refused before its body is read. */
static enum MHD_Result begin(struct http *http, struct exchange *exchange)
{
    struct request *request = &exchange->request;
    request->authorization = header(exchange, "Authorization");
    request->accept_encoding = header(exchange, "Accept-Encoding");
    request->last_event_id = header(exchange, "Last-Event-ID");
    request->origin = find_origin(exchange->connection, http->options.status->proxy);
    request->database = http->options.database;
    request->server = http->options.status;
    request->adviser = &http->adviser;
    request->memos = &http->memos;
    request->organiser_hash = http->options.organiser_hash;
    request->server->metrics.http_requests_total++;
    MHD_get_connection_values_n(exchange->connection, MHD_GET_ARGUMENT_KIND, take_parameter, exchange);

    const char *declared = header(exchange, "Content-Length");
    uint64_t size = declared ? strtoull(declared, NULL, 10) : 0;
    exchange->refused = exchange->refused || !request_route(request) || !check_size(request, size);
    exchange->visitor->is_organiser = request->organiser[0];
    if (request->organiser[0])
        exchange->visitor->deadline = uv_now(&http->loop) + ORGANISER_UPLOAD_LIMIT_MS;
    if (!exchange->refused || size == 0)
        return MHD_YES;
    exchange->visitor->cut_short = true;
    return respond(exchange, false);
}

static enum MHD_Result answer(struct http *http, struct exchange *exchange)
{
    struct request *request = &exchange->request;
    exchange->visitor->deadline = 0;
    if (exchange->acted)
        return respond(exchange, exchange->errand.succeeded && request_run(request, request->route->reply));
    if (exchange->refused || !request_prepare(request))
        return respond(exchange, false);
    if (!request->route->act)
        return respond(exchange, request_run(request, request->route->reply) && admit(http, exchange));

    exchange->errand.request = request;
    if (!errands_send(http->options.errands, &exchange->errand))
        return respond(exchange, false);
    exchange->acted = true;
    MHD_suspend_connection(exchange->connection);
    return MHD_YES;
}

static enum MHD_Result on_request(void *context, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state)
{
    (void)version;
    struct exchange *exchange = *state;
    if (!exchange) {
        *state = exchange = must_alloc(1, sizeof *exchange);
        exchange->request.method = method;
        exchange->request.path = path;
        exchange->connection = connection;
        exchange->visitor =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        return begin(context, exchange);
    }
    if (*upload_size == 0)
        return answer(context, exchange);

    struct request *request = &exchange->request;
    exchange->refused = exchange->refused || !check_size(request, request->body.length + *upload_size);
    if (!exchange->refused)
        text_add_bytes(&request->body, upload, *upload_size);
    *upload_size = 0;
    return MHD_YES;
}

static void on_request_done(void *context, struct MHD_Connection *connection, void **state,
                            enum MHD_RequestTerminationCode code)
{
    (void)connection;
    (void)code;
    struct http *http = context;
    struct exchange *exchange = *state;
    if (!exchange)
        return;
    exchange->visitor->deadline = uv_now(&http->loop) + IDLE_LIMIT_SECONDS * 1000;
    exchange->visitor->idle_since = uv_hrtime();
    http->long_replies -= exchange->counted;
    if (exchange->stream)
        http->options.status->metrics.live_streams--;
    stream_close(exchange->stream);
    request_free(&exchange->request);
    free(exchange);
    *state = NULL;
}

static void on_connection(void *context, struct MHD_Connection *connection, void **state,
                          enum MHD_ConnectionNotificationCode code)
{
    struct http *http = context;
    struct visitor *visitor = *state;
    if (code == MHD_CONNECTION_NOTIFY_STARTED) {
        *state = visitor = must_alloc(1, sizeof *visitor);
        visitor->socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        visitor->deadline = uv_now(&http->loop) + REQUEST_LIMIT_MS;
        visitor->idle_since = uv_hrtime();
        make_room(http);
        roll_put(&http->visitors, visitor->socket, visitor);
    } else if (visitor) {
        if (visitor->cut_short && !http->stopping)
            linger(&http->lingering, visitor->socket);
        roll_remove(&http->visitors, visitor->socket);
        free(visitor);
    }
    http->options.status->metrics.http_connections = http->visitors.count;
}

static void on_timeout(uv_timer_t *timer);

static void pump(struct http *http)
{
    MHD_run(http->daemon);
    MHD_UNSIGNED_LONG_LONG wait;
    if (MHD_get_timeout(http->daemon, &wait) != MHD_YES)
        return;
    /* A 0 ms timer that arms itself again would starve the loop's I/O. */
    if (wait == 0)
        uv_async_send(&http->wake);
    else
        uv_timer_start(&http->timeout, on_timeout, wait, 0);
}

static void on_timeout(uv_timer_t *timer)
{
    pump(timer->loop->data);
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status;
    (void)events;
    pump(poll->loop->data);
}

static void on_sweep(uv_timer_t *timer)
{
    struct http *http = timer->loop->data;
    for (size_t i = 0; i < http->visitors.count; i++) {
        const struct visitor *visitor = http->visitors.entries[i].item;
        if (visitor->deadline && visitor->deadline <= uv_now(&http->loop))
            shutdown(visitor->socket, SHUT_RDWR);
    }
    /* Out of descriptors, the library stops accepting until it next runs. */
    pump(http);
}

static void on_wake(uv_async_t *wake)
{
    struct http *http = wake->loop->data;
    /* Read first: by the time it is set, every errand has come back. */
    bool stopping = http->stopping;
    for (struct errand *errand = errands_collect(http->options.errands); errand; errand = errand->next) {
        if (errand == &http->gallery.errand)
            gallery_take_clocks(&http->gallery);
        else
            MHD_resume_connection(((struct exchange *)errand)->connection);
    }
    /* The library aborts if it is stopped with a connection suspended. */
    (stopping ? gallery_stop : gallery_look_out)(&http->gallery);
    pump(http);
    if (!stopping)
        return;
    lingering_stop(&http->lingering);
    uv_close((uv_handle_t *)&http->poll, NULL);
    uv_close((uv_handle_t *)&http->timeout, NULL);
    uv_close((uv_handle_t *)&http->sweep, NULL);
    uv_stop(&http->loop);
}

static void run(void *argument)
{
    struct http *http = argument;
    uv_run(&http->loop, UV_RUN_DEFAULT);
}

struct http *http_start(const struct http_options *options, struct problem *problem)
{
    struct http *http = must_alloc(1, sizeof *http);
    http->options = *options;
    http->daemon = MHD_start_daemon(MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, http,
                                    MHD_OPTION_LISTEN_SOCKET, options->listener, MHD_OPTION_CONNECTION_LIMIT,
                                    options->most_connections, MHD_OPTION_CONNECTION_TIMEOUT,
                                    (unsigned)IDLE_LIMIT_SECONDS, MHD_OPTION_CONNECTION_MEMORY_LIMIT,
                                    (size_t)CONNECTION_MEMORY, MHD_OPTION_NOTIFY_COMPLETED, on_request_done,
                                    http, MHD_OPTION_NOTIFY_CONNECTION, on_connection, http,
                                    MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL, MHD_OPTION_END);
    if (!http->daemon || uv_loop_init(&http->loop) != 0) {
        problem_set(problem, PROBLEM_FAILURE, "cannot start HTTP; raise the limit on open files (ulimit -n)");
        if (http->daemon)
            MHD_stop_daemon(http->daemon);
        free(http);
        return NULL;
    }
    http->loop.data = http;
    http->lingering.loop = &http->loop;
    options->errands->wake_http = &http->wake;
    uv_async_init(&http->loop, &http->wake, on_wake);
    uv_timer_init(&http->loop, &http->timeout);
    uv_timer_init(&http->loop, &http->sweep);
    uv_timer_start(&http->sweep, on_sweep, 0, SWEEP_MS);
    uv_poll_init(&http->loop, &http->poll,
                 MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
    uv_poll_start(&http->poll, UV_READABLE, on_readable);
    struct feed_host host = {wake_spectator, drop_spectator, options->status, is_online};
    http->gallery = (struct gallery){feed_create(&host, options->database), options->errands, options->status,
                                     on_timeout};
    gallery_start(&http->gallery, &http->loop);
    if (uv_thread_create(&http->thread, run, http) != 0)
        abort();
    return http;
}

void http_stop(struct http *http)
{
    if (!http)
        return;
    http->stopping = true;
    uv_async_send(&http->wake);
    uv_thread_join(&http->thread);

    /* The wake handle is closed here, after the last send to it. */
    uv_close((uv_handle_t *)&http->wake, NULL);
    uv_run(&http->loop, UV_RUN_DEFAULT);
    MHD_stop_daemon(http->daemon);
    adviser_stop(&http->adviser);
    feed_destroy(http->gallery.feed);
    uv_loop_close(&http->loop);
    roll_free(&http->visitors);
    memos_forget(&http->memos);
    free(http);
}
