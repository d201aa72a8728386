#include "tests/unit/client/stand_in.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "clients/bot/program.h"
#include "clients/engines/engine.h"
#include "common/os/clock.h"
#include "common/text/alloc.h"

enum { PATIENCE = 30000 };

int stand_in_set_up(void **state)
{
    struct stand_in *server = *state = must_alloc(1, sizeof *server);
    struct problem problem;
    int port = 0;
    unsetenv("ARBITER_TOKEN");
    unsetenv("ARBITER_WORKER");
    server->listener = listen_locally(&port, &problem);
    server->link = -1;
    snprintf(server->address, sizeof server->address, "127.0.0.1:%d", port);
    server->bot = (struct arbiter_bot){.server = server->address, .token = "T", .ping_ms = 2 * PATIENCE};
    return server->listener < 0;
}

int stand_in_tear_down(void **state)
{
    struct stand_in *server = *state;
    for (int i = 0; i < server->event_count; i++)
        arbiter_free(server->events[i]);
    arbiter_close(server->client);
    hang_up(server);
    close(server->listener);
    text_free(&server->line);
    free(server);
    return 0;
}

static void let_client_work(struct stand_in *server, millis deadline)
{
    assert_true(monotonic_now() < deadline);
    assert_true(server->event_count < (int)COUNT_OF(server->events));
    struct arbiter_event *event = server->client ? arbiter_poll(server->client, 1) : NULL;
    if (event)
        server->events[server->event_count++] = event;
}

static void await_readable(struct stand_in *server, int descriptor)
{
    millis deadline = monotonic_now() + PATIENCE;
    while (poll(&(struct pollfd){descriptor, POLLIN}, 1, server->client ? 0 : 1) <= 0)
        let_client_work(server, deadline);
}

const char *take_hello(struct stand_in *server)
{
    if (!server->client && !server->bot.choose)
        server->client = arbiter_open(&server->bot);
    await_readable(server, server->listener);
    hang_up(server);
    server->link = accept(server->listener, NULL, NULL);
    return hear(server);
}

void send_text(struct stand_in *server, const char *text)
{
    char *copy = must_copy(text);
    for (char *quote = copy; (quote = strchr(quote, '\'')) != NULL;)
        *quote = '"';
    assert_int_equal(send(server->link, copy, strlen(copy), MSG_NOSIGNAL), strlen(copy));
    free(copy);
}

const char *hear(struct stand_in *server)
{
    text_cut(&server->line, 0);
    for (;;) {
        char byte;
        await_readable(server, server->link);
        if (read(server->link, &byte, 1) != 1 || byte == '\n')
            return text_string(&server->line);
        text_add_bytes(&server->line, byte == '"' ? "'" : &byte, 1);
    }
}

void hang_up(struct stand_in *server)
{
    if (server->link >= 0)
        close(server->link);
    server->link = -1;
}

const struct arbiter_event *expect(struct stand_in *server, enum arbiter_event_type type)
{
    for (millis deadline = monotonic_now() + PATIENCE;;) {
        while (server->events_taken == server->event_count)
            let_client_work(server, deadline);
        const struct arbiter_event *event = server->events[server->events_taken++];
        if (event->type != ARBITER_NOTICE || type == ARBITER_NOTICE) {
            assert_int_equal(event->type, type);
            return event;
        }
    }
}

void expect_nothing(struct stand_in *server)
{
    send_text(server, "{'type':'marker'}\n");
    assert_contains(expect(server, ARBITER_MESSAGE)->line, "marker");
    assert_int_equal(poll(&(struct pollfd){server->link, POLLIN}, 1, 0), 0);
}
