/* The sessions as a whole: their coming and going, and their output. */
#include "server/bots/hall.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "server/bots/wire.h"
#include "text/alloc.h"
#include "text/utf8.h"

void hall_free(struct hall *hall)
{
    assert(hall->sessions.count == 0);
    roll_free(&hall->sessions);
    roll_free(&hall->strangers);
    text_free(&hall->line);
    hall_free_budgets(hall);
}

void hall_log(struct hall *hall, enum log_level level, const struct session *session, const char *format, ...)
{
    char what[2 * PROBLEM_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);

    struct text line = {0};
    const struct team_facts *team = referee_team(hall->referee, session->team);
    if (team)
        text_format(&line, "team \"%s\" ", team->name);
    if (session->worker[0])
        text_format(&line, "worker \"%s\" ", session->worker);
    text_format(&line, "at %s: %s", session->address, what);
    hall->host.log(hall->host.context, level, line.data);
    text_free(&line);
}

void session_stir(struct hall *hall, struct session *session)
{
    if (!session->stirred) {
        session->stirred = true;
        session->next_stirred = hall->stirred;
        hall->stirred = session;
    }
}

static void hold(struct hall *hall, struct session *session)
{
    if (!session->holding) {
        session->holding = true;
        session->next_holding = hall->holding;
        hall->holding = session;
    }
}

struct session *hall_next_stirred(struct hall *hall)
{
    struct session *session = hall->stirred;
    if (!session)
        return NULL;
    hall->stirred = session->next_stirred;
    /* Only now, since the referee cannot be told of it from inside its own call. */
    if (session->overflowed && !session->closing)
        session_expel(hall, session, "limit",
                      "over 4 MiB of messages are unread; read all that the server sends");
    session_bound_buffers(hall, session);
    session->stirred = false;
    return session;
}

void hall_tell(struct hall *hall, struct session *session, const struct message *message)
{
    if (message->kind == MESSAGE_ERROR) {
        hall->refusals++;
        hall_log(hall, LOG_INFO, session, "refused with %s: %s", message->code, message->text);
    }
    if (message->kind == MESSAGE_WELCOME)
        session->welcome_wait = message->after;

    struct outbox *outbox = &session->outbox;
    int64_t after = message->after > session->welcome_wait ? message->after : session->welcome_wait;
    session->overflowed |= outbox->ready.length + outbox->held.length > UNREAD_LIMIT;
    if (!session->overflowed || session->closing) {
        text_cut(&hall->line, 0);
        wire_write(&hall->line, message);
        if (message->kind == MESSAGE_WELCOME)
            text_add_bytes(&hall->line, session->login->ends.data, session->login->ends.length);
        outbox_add(outbox, &hall->line, after, hall->stored);
    }
    if (after > hall->stored && !session->overflowed)
        hold(hall, session);
    else
        session_stir(hall, session);
}

void hall_release(struct hall *hall, int64_t seq)
{
    hall->stored = seq;
    struct session *session = hall->holding;
    hall->holding = NULL;
    for (struct session *next; session; session = next) {
        next = session->next_holding;
        session->holding = false;
        outbox_release(&session->outbox, seq);
        if (session->outbox.held.length)
            hold(hall, session);
        if (session->outbox.ready.length)
            session_stir(hall, session);
    }
}

/* What is still held is dropped: the next login gets all of it that matters. */
static void begin_closing(struct hall *hall, struct session *session)
{
    session->closing = true;
    session->welcome_wait = 0;
    text_cut(&session->outbox.held, 0);
    session_leave_budget(hall, session);
    session_stir(hall, session);
}

void hall_dismiss(struct hall *hall, struct session *session, const char *code, const char *text)
{
    session->player = NULL;
    begin_closing(hall, session);
    hall_tell(hall, session, &(struct message){MESSAGE_ERROR, .code = code, .text = text});
}

void session_report_presence(struct hall *hall, int64_t team)
{
    if (team)
        hall->host.presence(hall->host.context, team, referee_team_is_present(hall->referee, team));
}

static void session_end(struct hall *hall, struct session *session)
{
    struct player *player = session->player;
    session->player = NULL;
    if (player) {
        size_t games = player_games(player)->count;
        hall_log(hall, games ? LOG_WARNING : LOG_INFO, session, "gone, with %zu unfinished game%s", games,
                 games == 1 ? "" : "s");
        referee_leave(hall->referee, player);
    }
    session_report_presence(hall, session->team);
    if (!session->closing)
        begin_closing(hall, session);
}

void session_expel(struct hall *hall, struct session *session, const char *code, const char *text)
{
    struct player *player = session->player;
    if (player)
        referee_transcribe(hall->referee, player, &(struct action){.line = ""}, code, text);
    hall_dismiss(hall, session, code, text);
    session->player = player;
    session_end(hall, session);
}

struct session *session_open(struct hall *hall, const char *address, void *owner)
{
    struct session *session = must_alloc(1, sizeof *session);
    session->owner = owner;
    UTF8_COPY(session->address, address);
    session->id = ++hall->last_session;
    session->opened_at = session->allowance_at = referee_now(hall->referee).listened;
    session->date = hall->date;
    session->allowance = FLOOD_BURST * 1000;
    session_set_payer(hall, session, 0);
    roll_put(&hall->sessions, session->id, session);
    if (hall->sessions.count > hall->capacity)
        session_expel(
            hall, hall->strangers.entries[0].item, "limit",
            "the server has too many connections; close unused ones, or use \"slots\" to play several "
            "games on one");
    return session;
}

void session_close(struct hall *hall, struct session *session)
{
    session_end(hall, session);
    for (struct session **link = &hall->stirred; session->stirred && *link; link = &(*link)->next_stirred)
        if (*link == session) {
            *link = session->next_stirred;
            break;
        }
    for (struct session **link = &hall->holding; session->holding && *link; link = &(*link)->next_holding)
        if (*link == session) {
            *link = session->next_holding;
            break;
        }
    roll_remove(&hall->sessions, session->id);
    outbox_free(&session->outbox);
    text_free(&session->input);
    session_drop_login(session);
    free(session);
}

void hall_tick(struct hall *hall)
{
    while (hall_resume_one(hall))
        continue;
    while (hall->strangers.count) {
        struct session *oldest = hall->strangers.entries[0].item;
        if (referee_now(hall->referee).listened - oldest->opened_at < HELLO_LIMIT_MS)
            return;
        session_expel(hall, oldest, "limit",
                      "no hello came within 10 s; send it first, as one line that ends with a newline");
    }
}

bool hall_is_timing(const struct hall *hall)
{
    return hall->strangers.count || hall->waited_for.count;
}
