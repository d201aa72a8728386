/* `arbiter-bot relay`: joins a program that connects by TCP to our standard input and output. So a program in
 * a sandbox, which has no network but its own loopback, reaches `arbiter-bot host` and nothing else. */
#include <stdio.h>

#include "clients/bot/commands.h"
#include "clients/bot/program.h"
#include "common/os/child.h"
#include "common/os/clock.h"
#include "common/os/manual_loop.h"
#include "common/os/process.h"

enum { OWN_INPUT = 0, READ_SIZE = 16 * 1024, LAST_WORDS_TIME = 200 };

struct relay {
    struct manual_loop loop;
    uv_pipe_t input, output, errors; /* our own input, and the program's two outputs */
    uv_tcp_t listener, connection;
    int streams_to_read; /* of the program's */
    bool is_over;        /* one side has closed its end */
    char block[READ_SIZE];
};

static void lend_block(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    *buffer = uv_buf_init(((struct relay *)handle->loop->data)->block, READ_SIZE);
}

static void on_program_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    struct relay *relay = stream->loop->data;
    bool is_connection = stream == (uv_stream_t *)&relay->connection;
    FILE *target = is_connection ? stdout : stderr;
    if (count >= 0) {
        fwrite(buffer->base, 1, (size_t)count, target);
        fflush(target);
        return;
    }
    uv_read_stop(stream);
    relay->streams_to_read--;
    relay->is_over |= is_connection;
}

/* A socket holds far more than a game's lines, so only a program that has stopped reading can miss any. */
static void on_input(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    struct relay *relay = stream->loop->data;
    relay->is_over |= count < 0;
    if (count <= 0)
        return;
    uv_buf_t bytes = uv_buf_init(buffer->base, (unsigned)count);
    uv_try_write((uv_stream_t *)&relay->connection, &bytes, 1);
}

static void read_program(struct relay *relay, void *stream)
{
    relay->streams_to_read++;
    uv_read_start(stream, lend_block, on_program_read);
}

static void on_connection(uv_stream_t *listener, int status)
{
    struct relay *relay = listener->loop->data;
    if (status != 0 || uv_accept(listener, (uv_stream_t *)&relay->connection) != 0)
        return;
    uv_close((uv_handle_t *)listener, NULL);
    uv_tcp_nodelay(&relay->connection, true);
    read_program(relay, &relay->connection);
    uv_read_start((uv_stream_t *)&relay->input, lend_block, on_input);
}

static bool open_streams(struct relay *relay, int *port, struct problem *problem)
{
    uv_loop_t *loop = &relay->loop.uv;
    loop->data = relay;
    uv_pipe_init(loop, &relay->input, false);
    uv_pipe_init(loop, &relay->output, false);
    uv_pipe_init(loop, &relay->errors, false);
    uv_tcp_init(loop, &relay->listener);
    uv_tcp_init(loop, &relay->connection);
    if (uv_guess_handle(OWN_INPUT) != UV_NAMED_PIPE || uv_pipe_open(&relay->input, OWN_INPUT) != 0)
        return refuse_in_english(problem, "its input must be a pipe; see arbiter-bot host, which starts it");
    int socket = listen_locally(port, problem);
    if (socket < 0)
        return false;
    os_error error = uv_tcp_open(&relay->listener, socket);
    if (!error)
        error = uv_listen((uv_stream_t *)&relay->listener, 1, on_connection);
    return !error || refuse_in_english(problem, "cannot listen (%s)", os_error_text(error));
}

/* Ends with how the program went, as the problem. */
static void run_program(struct relay *relay, char *const words[], int port, struct problem *problem)
{
    char server[64], end[CHILD_END_SIZE];
    snprintf(server, sizeof server, "ARBITER_SERVER=127.0.0.1:%d", port);
    struct child_options options = {
        .words = (const char *const *)words,
        .variables = (const char *[]){server, "ARBITER_TOKEN=" STAND_IN_TOKEN, NULL},
        .pipes = {NULL, &relay->output, &relay->errors},
    };
    struct child *child;
    os_error error = child_start(&child, &relay->loop.uv, &options);
    if (error) {
        problem_format(problem, PROBLEM_FAILURE, "\"%s\" cannot be started (%s)", words[0],
                       os_error_text(error));
        return;
    }
    read_program(relay, &relay->output);
    read_program(relay, &relay->errors);
    while (child_is_running(child) && !relay->is_over)
        manual_loop_turn(&relay->loop, MINUTES(1));
    millis deadline = monotonic_now() + LAST_WORDS_TIME;
    while ((child_is_running(child) || relay->streams_to_read > 0) && monotonic_now() < deadline)
        manual_loop_turn(&relay->loop, 1);
    problem_format(problem, PROBLEM_FAILURE, "the program %s",
                   child_is_running(child) ? "closed its connection" : child_write_end(child, end));
    child_free(child);
}

static void close_streams(struct relay *relay)
{
    void *handles[] = {&relay->input, &relay->output, &relay->errors, &relay->listener, &relay->connection};
    for (size_t i = 0; i < COUNT_OF(handles); i++)
        if (!uv_is_closing(handles[i]))
            uv_close(handles[i], NULL);
}

static int run(const struct arguments *arguments)
{
    int64_t wanted_port = 0;
    if (!flag_whole(arguments, "port", 0, UINT16_MAX, &wanted_port))
        return EXIT_USAGE;
    survive_failed_writes();
    int port = (int)wanted_port;
    struct relay relay = {0};
    struct problem problem;
    if (manual_loop_open(&relay.loop, &problem)) {
        if (open_streams(&relay, &port, &problem))
            run_program(&relay, arguments->operands, port, &problem);
        close_streams(&relay);
        manual_loop_close(&relay.loop);
    }
    return command_failed(arguments, "%s", problem.sentence.text);
}

static const struct flag flags[] = {
    {"port", "N", "listen here (default: a free port, told in $ARBITER_SERVER)"},
    {0},
};

const struct command relay_command = {
    .name = "relay",
    .operands = "-- PROGRAM ARGS...",
    .least_operands = 1,
    .most_operands = -1,
    .summary = "Joins a bot's connection to standard input and output. `host` runs it in each sandbox.",
    .example = "relay --port 7420 -- python3 bot.py",
    .flags = {flags},
    .run = run,
};
