#include "clients/bot/program.h"

#include <stdio.h>
#include <stdlib.h>

#include "clients/bot/log.h"
#include "common/os/child.h"
#include "common/os/clock.h"
#include "common/os/confinement.h"
#include "common/os/listen.h"
#include "common/os/manual_loop.h"
#include "common/text/alloc.h"
#include "common/text/buffer.h"
#include "common/text/encoding.h"
#include "common/text/utf8.h"

enum {
    MAX_LINE = 512 * 1024,     /* a longer one is taken in pieces */
    MAX_BACKLOG = 1024 * 1024, /* in either direction */
    READ_SIZE = 16 * 1024,
    DRAIN_ROUNDS = 4, /* enough to empty a pipe, and an end for a program that never stops */
    TICK = 10,        /* between looks at `stop` */
    DYING_TIME = 200, /* from closing its output to having an exit status */
    KEPT_LINES = 48,
    SHOWN_LINES = 12,
    KEPT_LINE_SIZE = 240,
};

/* Its three standard streams, and its connection if it makes one. */
enum channel_name {
    INPUT_PIPE = CHILD_INPUT,
    OUTPUT_PIPE = CHILD_OUTPUT,
    ERROR_PIPE = CHILD_ERRORS,
    CONNECTION,
    CHANNELS
};

struct channel {
    struct program *program;
    uv_stream_t *stream; /* NULL once closed */
    char terminator;
    struct text partial;
    bool partial_is_old; /* begun before the last catching up */
};

struct program {
    struct manual_loop loop;
    struct child *child;
    bool verbose;
    bool hears_errors, hears_all_output;
    int64_t output_size;
    int sendings;         /* on their way */
    bool input_is_ending; /* it closes when they have arrived */
    struct channel channels[CHANNELS];
    struct channel *talking; /* its output, or its connection */
    char block[READ_SIZE];
    bool has_read;       /* anything, in the loop's last turn */
    struct text unheard; /* whole lines, each ended by a NUL */
    size_t heard;        /* how much of that has been given out */
    char end[CHILD_END_SIZE];
    char kept[KEPT_LINES][KEPT_LINE_SIZE];
    size_t kept_count;
};

/* A text on its way to the program. */
struct sending {
    uv_write_t write;
    struct program *program;
    char bytes[];
};

static void on_closed(uv_handle_t *handle)
{
    free(handle);
}

static void close_channel(struct channel *channel)
{
    if (channel->stream)
        uv_close((uv_handle_t *)channel->stream, on_closed);
    channel->stream = NULL;
}

static void keep_line(struct program *program, char mark, const char *line, size_t length)
{
    char *kept = program->kept[program->kept_count++ % KEPT_LINES];
    kept[0] = mark;
    kept[1] = ' ';
    utf8_copy_printable(kept + 2, KEPT_LINE_SIZE - 2, line, length);
    if (program->verbose)
        bot_log("[%d] %c %.*s", child_id(program->child), mark, (int)length, line);
}

static const char *after_byte_order_mark(const char *line)
{
    return strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line;
}

static bool is_heard(const struct channel *channel)
{
    return channel == channel->program->talking || channel->program->hears_errors;
}

static bool ends_line(const struct channel *channel, char byte)
{
    return byte == channel->terminator ||
           (channel->program->hears_all_output && (byte == '\r' || byte == '\t' || byte == '\0'));
}

static void finish_line(struct channel *channel)
{
    struct program *program = channel->program;
    struct text *partial = &channel->partial;
    struct text decoded = {0};
    encoding_add_printed_line(text_string(partial), strlen(text_string(partial)), &decoded);
    const char *line = after_byte_order_mark(text_string(&decoded));
    size_t length = strlen(line);
    while (length > 0 && strchr("\r\n", line[length - 1]))
        length--;
    if (length > 0 || !program->hears_all_output)
        keep_line(program, channel == program->talking ? '<' : '!', line, length);
    if (is_heard(channel) && !channel->partial_is_old && program->unheard.length < MAX_BACKLOG) {
        text_add_bytes(&program->unheard, line, length);
        text_add_char(&program->unheard, '\0');
    }
    text_free(&decoded);
    text_cut(partial, 0);
    channel->partial_is_old = false;
}

static void lend_block(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    (void)wanted;
    const struct channel *channel = handle->data;
    *buffer = uv_buf_init(channel->program->block, READ_SIZE);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    struct channel *channel = stream->data;
    channel->program->has_read = true;
    channel->program->output_size += count > 0 ? count : 0;
    for (ssize_t i = 0; i < count; i++) {
        bool is_end = ends_line(channel, buffer->base[i]);
        if (!is_end)
            text_add_char(&channel->partial, buffer->base[i]);
        if (is_end || channel->partial.length >= MAX_LINE)
            finish_line(channel);
    }
    if (count < 0) {
        if (channel->partial.length > 0)
            finish_line(channel);
        close_channel(channel);
    }
}

static void start_reading(struct channel *channel, char terminator)
{
    channel->terminator = terminator;
    channel->stream->data = channel;
    uv_read_start(channel->stream, lend_block, on_read);
}

/* One round of reading and writing. Returns whether there was anything to read. */
static bool pump(struct program *program, millis wait)
{
    program->has_read = false;
    manual_loop_turn(&program->loop, wait);
    return program->has_read;
}

static void drain(struct program *program)
{
    for (int round = 0; round < DRAIN_ROUNDS && pump(program, 0); round++)
        continue;
}

static void forget_lines(struct program *program)
{
    text_cut(&program->unheard, 0);
    program->heard = 0;
}

bool program_is_running(const struct program *program)
{
    return child_is_running(program->child);
}

static void await_end(struct program *program, millis grace)
{
    millis deadline = monotonic_now() + grace;
    while (program_is_running(program) && monotonic_now() < deadline) {
        pump(program, 1);
        forget_lines(program);
    }
}

static void destroy(struct program *program)
{
    child_free(program->child);
    for (int name = 0; name < CHANNELS; name++) {
        close_channel(&program->channels[name]);
        text_free(&program->channels[name].partial);
    }
    manual_loop_close(&program->loop);
    text_free(&program->unheard);
    free(program);
}

static bool start_child(struct program *program, struct child_options options, struct problem *problem)
{
    for (int name = 0; name < CHILD_STREAMS; name++) {
        options.pipes[name] = must_alloc(1, sizeof(uv_pipe_t));
        uv_pipe_init(&program->loop.uv, options.pipes[name], false);
        program->channels[name].stream = (uv_stream_t *)options.pipes[name];
    }
    os_error error = child_start(&program->child, &program->loop.uv, &options);
    if (!error)
        return true;
    const char *advice = child_advice(error);
    return refuse_in_english(problem, "\"%s\" cannot be started (%s); %s", options.words[0],
                             os_error_text(error), advice ? advice : "run fewer programs at once");
}

struct program *program_start(char *const command[], const char *const variables[], bool verbose,
                              struct problem *problem)
{
    struct child_options options = {.words = (const char *const *)command, .variables = variables};
    return program_start_with(&options, verbose, problem);
}

struct program *program_start_with(const struct child_options *options, bool verbose, struct problem *problem)
{
    struct program *program = must_alloc(1, sizeof *program);
    if (!manual_loop_open(&program->loop, problem)) {
        free(program);
        return NULL;
    }
    program->verbose = verbose;
    program->talking = &program->channels[OUTPUT_PIPE];
    for (int name = 0; name < CHANNELS; name++)
        program->channels[name].program = program;
    if (!start_child(program, *options, problem)) {
        destroy(program);
        return NULL;
    }
    start_reading(&program->channels[OUTPUT_PIPE], '\n');
    start_reading(&program->channels[ERROR_PIPE], '\n');
    return program;
}

void program_end(struct program *program, millis grace)
{
    if (!program)
        return;
    program_close_input(program);
    await_end(program, grace);
    destroy(program);
}

static bool talks_over_connection(const struct program *program)
{
    return program->talking == &program->channels[CONNECTION];
}

static void on_written(uv_write_t *write, int status)
{
    (void)status; /* a program that does not read is found out by its silence */
    struct program *program = ((struct sending *)write)->program;
    free(write);
    if (--program->sendings == 0 && program->input_is_ending)
        close_channel(&program->channels[INPUT_PIPE]);
}

void program_say(struct program *program, const char *text)
{
    for (const char *line = text; *line; line += strspn(line, "\n")) {
        size_t length = strcspn(line, "\n");
        keep_line(program, '>', line, length);
        line += length;
    }
    uv_stream_t *stream = program->channels[talks_over_connection(program) ? CONNECTION : INPUT_PIPE].stream;
    if (!stream || uv_stream_get_write_queue_size(stream) >= MAX_BACKLOG)
        return;
    size_t length = strlen(text);
    struct sending *sending = must_alloc(1, sizeof *sending + length + 1);
    uv_buf_t bytes = uv_buf_init(memcpy(sending->bytes, text, length + 1), (unsigned)length);
    sending->program = program;
    if (uv_write(&sending->write, stream, &bytes, 1, on_written) == 0)
        program->sendings++;
    else
        free(sending);
}

char *program_hear(struct program *program, millis deadline, const atomic_bool *stop)
{
    while (program->heard == program->unheard.length) {
        millis left = deadline - monotonic_now();
        forget_lines(program);
        if (left <= 0 || *stop || !program->talking->stream)
            return NULL;
        pump(program, left < TICK ? left : TICK);
        if (program->unheard.length == 0 &&
            !program_is_running(program)) { /* a daemon of its may hold the pipe open */
            drain(program);
            close_channel(program->talking);
        }
    }
    char *line = program->unheard.data + program->heard;
    program->heard += strlen(line) + 1;
    return line;
}

void program_wait(struct program *program, millis time)
{
    for (millis deadline = monotonic_now() + time; monotonic_now() < deadline;)
        pump(program, 1);
}

void program_catch_up(struct program *program)
{
    drain(program);
    const char *begun = after_byte_order_mark(program_unfinished_line(program));
    program->talking->partial_is_old = begun[strspn(begun, " \t\r\n")] != '\0';
}

void program_skip_output(struct program *program)
{
    drain(program);
    forget_lines(program);
}

const char *program_unfinished_line(const struct program *program)
{
    return text_string(&program->talking->partial);
}

void program_drop_unfinished_line(struct program *program)
{
    for (int name = 0; name < CHANNELS; name++) {
        text_cut(&program->channels[name].partial, 0);
        program->channels[name].partial_is_old = false;
    }
}

void program_hear_errors(struct program *program)
{
    program->hears_errors = true;
}

void program_hear_all_output(struct program *program)
{
    program->hears_errors = program->hears_all_output = true;
}

void program_close_input(struct program *program)
{
    program->input_is_ending = true;
    if (program->sendings == 0)
        close_channel(&program->channels[INPUT_PIPE]);
}

const char *program_gone(struct program *program)
{
    bool closed = !program->talking->stream;
    if (closed)
        await_end(program, DYING_TIME);
    else
        pump(program, 0);
    if (!program_is_running(program))
        return child_write_end(program->child, program->end);
    if (!closed)
        return NULL;
    return talks_over_connection(program) ? "closed its connection" : "closed its output";
}

bool program_ended_well(struct program *program)
{
    const char *how = program_gone(program);
    return how && strcmp(how, "ended with status 0") == 0;
}

int64_t program_output_size(const struct program *program)
{
    return program->output_size;
}

int64_t program_memory(const struct program *program)
{
    return program_is_running(program) ? memory_of_tree(child_id(program->child)) : 0;
}

static void add_last_lines(struct program *program, size_t most, struct text *lines)
{
    program_skip_output(program);
    for (int name = 0; name < CHANNELS; name++)
        if (program->channels[name].partial.length > 0)
            finish_line(&program->channels[name]);
    forget_lines(program);
    size_t first = program->kept_count > most ? program->kept_count - most : 0;
    if (program->kept_count > 0)
        text_add(lines, "  its last lines (> to it, < from it, ! its other output):\n");
    for (size_t i = first; i < program->kept_count; i++)
        text_format(lines, "    %s\n", program->kept[i % KEPT_LINES]);
}

void program_add_last_lines(struct program *program, struct text *lines)
{
    add_last_lines(program, KEPT_LINES, lines);
}

void program_show_last_lines(struct program *program)
{
    struct text lines = {0};
    add_last_lines(program, SHOWN_LINES, &lines);
    fputs(text_string(&lines), stderr);
    text_free(&lines);
}

int listen_locally(int *port, struct problem *problem)
{
    return listen_on("127.0.0.1", port, "port", problem);
}

static void open_connection(struct program *program, int socket, char terminator)
{
    struct channel *channel = &program->channels[CONNECTION];
    uv_tcp_t *tcp = must_alloc(1, sizeof *tcp);
    uv_tcp_init(&program->loop.uv, tcp);
    if (uv_tcp_open(tcp, socket) != 0)
        abort();
    uv_tcp_nodelay(tcp, true);
    channel->stream = (uv_stream_t *)tcp;
    start_reading(channel, terminator);
}

bool program_accept(struct program *program, int listener, char terminator, millis deadline,
                    const atomic_bool *stop)
{
    program_hang_up(program);
    program->talking = &program->channels[CONNECTION];
    int socket;
    while ((socket = socket_accept(listener, NULL, NULL)) < 0) {
        if (*stop || monotonic_now() >= deadline || !program_is_running(program)) {
            program->talking = &program->channels[OUTPUT_PIPE];
            return false;
        }
        pump(program, TICK);
    }
    open_connection(program, socket, terminator);
    return true;
}

void program_hang_up(struct program *program)
{
    struct channel *channel = &program->channels[CONNECTION];
    close_channel(channel);
    text_cut(&channel->partial, 0);
    channel->partial_is_old = false;
    forget_lines(program);
}
