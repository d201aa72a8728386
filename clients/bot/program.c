#include "clients/bot/program.h"

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "clients/bot/kept_child.h"
#include "clients/bot/session.h"
#include "clients/engines/engine.h"
#include "common/text/alloc.h"
#include "common/text/buffer.h"
#include "common/text/utf8.h"

enum {
    MAX_LINE = 64 * 1024,      /* a longer one is taken in pieces */
    MAX_BACKLOG = 1024 * 1024, /* in either direction */
    READ_SIZE = 16 * 1024,
    DRAIN_ROUNDS = 16, /* enough to empty a pipe, and an end for a program that never stops */
    TICK = 10,         /* between looks at `stop`, and at whether the program lives */
    DYING_TIME = 200,  /* from closing its output to having an exit status */
    KEPT_LINES = 12,
    KEPT_LINE_SIZE = 240,
};

enum channel_name { OUTPUT, ERRORS, CONNECTION, CHANNELS };

struct channel {
    int descriptor; /* -1 once closed */
    char terminator;
    struct text partial;
    bool partial_is_old; /* begun before the last catching up */
};

struct program {
    struct kept_child child;
    bool verbose;
    int input;
    struct channel channels[CHANNELS];
    enum channel_name talking;
    struct text unsent;
    struct text unheard; /* whole lines, each ended by a NUL */
    size_t heard;        /* how much of that has been given out */
    char gone[80];
    char kept[KEPT_LINES][KEPT_LINE_SIZE];
    size_t kept_count;
};

static void close_descriptor(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static void keep_line(struct program *program, char mark, const char *line, size_t length)
{
    char *kept = program->kept[program->kept_count++ % KEPT_LINES];
    kept[0] = mark;
    kept[1] = ' ';
    utf8_copy_printable(kept + 2, KEPT_LINE_SIZE - 2, line, length);
    if (program->verbose)
        session_log("[%d] %c %.*s", (int)program->child.pid, mark, (int)length, line);
}

static const char *after_byte_order_mark(const char *line)
{
    return strncmp(line, "\xEF\xBB\xBF", 3) == 0 ? line + 3 : line;
}

static void finish_line(struct program *program, enum channel_name name)
{
    struct channel *channel = &program->channels[name];
    struct text *partial = &channel->partial;
    const char *line = after_byte_order_mark(text_string(partial));
    size_t length = strlen(line);
    while (length > 0 && strchr("\r\n", line[length - 1]))
        length--;
    keep_line(program, name == program->talking ? '<' : '!', line, length);
    if (name == program->talking && !channel->partial_is_old && program->unheard.length < MAX_BACKLOG) {
        text_add_bytes(&program->unheard, line, length);
        text_add_char(&program->unheard, '\0');
    }
    text_cut(partial, 0);
    channel->partial_is_old = false;
}

static void read_channel(struct program *program, enum channel_name name)
{
    struct channel *channel = &program->channels[name];
    char bytes[READ_SIZE];
    ssize_t count = read(channel->descriptor, bytes, sizeof bytes);
    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] != channel->terminator)
            text_add_char(&channel->partial, bytes[i]);
        if (bytes[i] == channel->terminator || channel->partial.length >= MAX_LINE)
            finish_line(program, name);
    }
    if (count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        if (channel->partial.length > 0)
            finish_line(program, name);
        close_descriptor(&channel->descriptor);
    }
}

static int way_in(const struct program *program)
{
    return program->talking == CONNECTION ? program->channels[CONNECTION].descriptor : program->input;
}

static void flush(struct program *program)
{
    if (program->unsent.length == 0)
        return;
    ssize_t count = write(way_in(program), program->unsent.data, program->unsent.length);
    if (count >= 0)
        text_drop(&program->unsent, (size_t)count);
    else if (errno != EAGAIN && errno != EINTR)
        text_cut(&program->unsent, 0);
}

/* One round of reading and writing. Returns whether there was anything to read. */
static bool pump(struct program *program, millis wait)
{
    struct pollfd watches[CHANNELS + 1];
    bool any = false;
    for (int name = 0; name < CHANNELS; name++)
        watches[name] = (struct pollfd){program->channels[name].descriptor, POLLIN};
    watches[CHANNELS] = (struct pollfd){program->unsent.length > 0 ? way_in(program) : -1, POLLOUT};
    poll(watches, COUNT_OF(watches), (int)wait);
    flush(program);
    for (int name = 0; name < CHANNELS; name++) {
        if (watches[name].revents) {
            read_channel(program, name);
            any = true;
        }
    }
    return any;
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

static bool has_ended(struct program *program)
{
    return kept_child_ended(&program->child, program->gone, sizeof program->gone);
}

static void await_end(struct program *program, millis grace)
{
    millis deadline = engine_now() + grace;
    while (!has_ended(program) && engine_now() < deadline) {
        pump(program, 1);
        forget_lines(program);
    }
}

struct program *program_start(char *const command[], const char *const variables[], bool verbose,
                              struct problem *problem)
{
    struct kept_child child;
    if (!kept_child_spawn(&child, command, variables, problem))
        return NULL;
    struct program *program = must_alloc(1, sizeof *program);
    program->child = child;
    program->verbose = verbose;
    program->input = child.pipes[STDIN_FILENO];
    program->channels[OUTPUT] = (struct channel){child.pipes[STDOUT_FILENO], '\n'};
    program->channels[ERRORS] = (struct channel){child.pipes[STDERR_FILENO], '\n'};
    program->channels[CONNECTION].descriptor = -1;
    return program;
}

void program_end(struct program *program, millis grace)
{
    if (!program)
        return;
    program_close_input(program);
    await_end(program, grace);
    kept_child_kill(&program->child);
    for (int name = 0; name < CHANNELS; name++) {
        close_descriptor(&program->channels[name].descriptor);
        text_free(&program->channels[name].partial);
    }
    text_free(&program->unsent);
    text_free(&program->unheard);
    free(program);
}

void program_say(struct program *program, const char *text)
{
    keep_line(program, '>', text, strcspn(text, "\n"));
    if (program->unsent.length < MAX_BACKLOG)
        text_add(&program->unsent, text);
    flush(program);
}

char *program_hear(struct program *program, millis deadline, const atomic_bool *stop)
{
    while (program->heard == program->unheard.length) {
        millis left = deadline - engine_now();
        forget_lines(program);
        if (left <= 0 || *stop || program->channels[program->talking].descriptor < 0)
            return NULL;
        pump(program, left < TICK ? left : TICK);
        if (program->unheard.length == 0 && has_ended(program)) { /* its children may hold the pipe open */
            drain(program);
            close_descriptor(&program->channels[program->talking].descriptor);
        }
    }
    char *line = program->unheard.data + program->heard;
    program->heard += strlen(line) + 1;
    return line;
}

void program_wait(struct program *program, millis time)
{
    for (millis deadline = engine_now() + time; engine_now() < deadline;)
        pump(program, 1);
}

void program_catch_up(struct program *program)
{
    drain(program);
    const char *begun = after_byte_order_mark(program_unfinished_line(program));
    program->channels[program->talking].partial_is_old = begun[strspn(begun, " \t\r\n")] != '\0';
}

void program_skip_output(struct program *program)
{
    drain(program);
    forget_lines(program);
}

const char *program_unfinished_line(const struct program *program)
{
    return text_string(&program->channels[program->talking].partial);
}

void program_close_input(struct program *program)
{
    close_descriptor(&program->input);
}

const char *program_gone(struct program *program)
{
    bool closed = program->channels[program->talking].descriptor < 0;
    await_end(program, closed ? DYING_TIME : 0);
    if (program->gone[0])
        return program->gone;
    return !closed ? NULL : program->talking == CONNECTION ? "closed its connection" : "closed its output";
}

void program_show_last_lines(struct program *program)
{
    program_skip_output(program);
    for (int name = 0; name < CHANNELS; name++)
        if (program->channels[name].partial.length > 0)
            finish_line(program, name);
    forget_lines(program);
    size_t first = program->kept_count > KEPT_LINES ? program->kept_count - KEPT_LINES : 0;
    flockfile(stderr);
    if (program->kept_count > 0)
        fputs("  its last lines (> to it, < from it, ! its other output):\n", stderr);
    for (size_t i = first; i < program->kept_count; i++)
        fprintf(stderr, "    %s\n", program->kept[i % KEPT_LINES]);
    funlockfile(stderr);
}

int listen_locally(int *port, struct problem *problem)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET,
        .sin_port = htons((uint16_t)*port),
        .sin_addr.s_addr = htonl(INADDR_LOOPBACK),
    };
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 4) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    problem_set(problem, PROBLEM_FAILURE, "port %d cannot be opened (%s); stop what uses it, or give --port",
                *port, strerror(errno));
    close_descriptor(&listener);
    return -1;
}

bool program_accept(struct program *program, int listener, char terminator, millis deadline,
                    const atomic_bool *stop)
{
    struct channel *channel = &program->channels[CONNECTION];
    program_hang_up(program);
    program->talking = CONNECTION;
    channel->terminator = terminator;
    while ((channel->descriptor = accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK)) < 0) {
        if (*stop || engine_now() >= deadline || has_ended(program)) {
            program->talking = OUTPUT;
            return false;
        }
        pump(program, TICK);
    }
    setsockopt(channel->descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    return true;
}

void program_hang_up(struct program *program)
{
    close_descriptor(&program->channels[CONNECTION].descriptor);
    text_cut(&program->channels[CONNECTION].partial, 0);
    program->channels[CONNECTION].partial_is_old = false;
    text_cut(&program->unsent, 0);
    forget_lines(program);
}
