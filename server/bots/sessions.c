/* The sessions as a whole: their coming and going, and their output. */
#include "server/bots/sessions.h"

#include <assert.h>
#include <stdlib.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/bots/wire.h"
#include "server/sentences.h"

void sessions_free(struct sessions *sessions)
{
    assert(sessions->by_id.count == 0);
    id_map_free(&sessions->by_id);
    id_map_free(&sessions->strangers);
    text_free(&sessions->line);
    sessions_free_budgets(sessions);
}

void sessions_log(struct sessions *sessions, enum log_level level, const struct session *session,
                  const struct sentence *sentence)
{
    struct text line = {0};
    const struct team_facts *team = referee_team(sessions->referee, session->team);
    if (team)
        text_format(&line, "team \"%s\" ", team->name);
    if (session->worker[0])
        text_format(&line, "worker \"%s\" ", session->worker);
    text_format(&line, "at %s: %s", session->address, sentence->text);
    sessions->host.log(sessions->host.context, level, line.data);
    text_free(&line);
}

void session_mark_dirty(struct sessions *sessions, struct session *session)
{
    if (!session->dirty) {
        session->dirty = true;
        session->next_dirty = sessions->dirty;
        sessions->dirty = session;
    }
}

static void hold(struct sessions *sessions, struct session *session)
{
    if (!session->holding) {
        session->holding = true;
        session->next_holding = sessions->holding;
        sessions->holding = session;
    }
}

struct session *sessions_next_dirty(struct sessions *sessions)
{
    struct session *session = sessions->dirty;
    if (!session)
        return NULL;
    sessions->dirty = session->next_dirty;
    /* Only now, since the referee cannot be told of it from inside its own call. */
    if (session->overflowed && !session->closing)
        session_disconnect(sessions, session, "limit", SAY(too_much_unread));
    session_bound_buffers(sessions, session);
    session->dirty = false;
    return session;
}

void sessions_tell(struct sessions *sessions, struct session *session, const struct message *message)
{
    if (message->kind == MESSAGE_ERROR) {
        sessions->refusals++;
        sessions_log(sessions, LOG_INFO, session, SAY(log_refused, message->code, message->sentence));
    }
    if (message->kind == MESSAGE_WELCOME)
        session->welcome_wait = message->after;

    struct outbox *outbox = &session->outbox;
    int64_t after = message->after > session->welcome_wait ? message->after : session->welcome_wait;
    if (outbox->ready.length + outbox->held.length > UNREAD_LIMIT)
        session->overflowed = true;
    if (!session->overflowed || session->closing) {
        text_cut(&sessions->line, 0);
        wire_write(&sessions->line, message);
        if (message->kind == MESSAGE_WELCOME)
            text_add_bytes(&sessions->line, session->login->ends.data, session->login->ends.length);
        outbox_add(outbox, &sessions->line, after, sessions->stored);
    }
    if (after > sessions->stored && !session->overflowed)
        hold(sessions, session);
    else
        session_mark_dirty(sessions, session);
}

void sessions_release(struct sessions *sessions, int64_t seq)
{
    sessions->stored = seq;
    struct session *session = sessions->holding;
    sessions->holding = NULL;
    for (struct session *next; session; session = next) {
        next = session->next_holding;
        session->holding = false;
        outbox_release(&session->outbox, seq);
        if (session->outbox.held.length)
            hold(sessions, session);
        if (session->outbox.ready.length)
            session_mark_dirty(sessions, session);
    }
}

/* What is still held is dropped: the next login gets all of it that matters. */
static void begin_closing(struct sessions *sessions, struct session *session)
{
    session->closing = true;
    session->welcome_wait = 0;
    text_cut(&session->outbox.held, 0);
    session_leave_budget(sessions, session);
    session_mark_dirty(sessions, session);
}

void sessions_dismiss(struct sessions *sessions, struct session *session, const char *code,
                      const struct sentence *sentence)
{
    session->player = NULL;
    begin_closing(sessions, session);
    sessions_tell(sessions, session,
                  &(struct message){.kind = MESSAGE_ERROR, .code = code, .sentence = sentence});
}

void session_report_presence(struct sessions *sessions, int64_t team)
{
    if (team)
        sessions->host.presence(sessions->host.context, team,
                                referee_team_is_present(sessions->referee, team));
}

static void session_end(struct sessions *sessions, struct session *session)
{
    struct player *player = session->player;
    session->player = NULL;
    if (player) {
        size_t games = player_games(player)->count;
        sessions_log(sessions, games ? LOG_WARNING : LOG_INFO, session,
                     games == 1 ? SAY(log_gone_with_game, games) : SAY(log_gone, games));
        referee_leave(sessions->referee, player);
    }
    session_report_presence(sessions, session->team);
    if (!session->closing)
        begin_closing(sessions, session);
}

void session_disconnect(struct sessions *sessions, struct session *session, const char *code,
                        const struct sentence *sentence)
{
    struct player *player = session->player;
    if (player)
        referee_transcribe(sessions->referee, player, &(struct action){.line = ""}, code, sentence);
    sessions_dismiss(sessions, session, code, sentence);
    /* That forgets the player, as when the referee has removed it. This one has yet to leave. */
    session->player = player;
    session_end(sessions, session);
}

struct session *session_open(struct sessions *sessions, const char *address, void *owner)
{
    struct session *session = must_alloc(1, sizeof *session);
    session->owner = owner;
    UTF8_COPY(session->address, address);
    session->id = ++sessions->last_session;
    session->opened_at = session->last_line_at = referee_now(sessions->referee).listened;
    session->date = sessions->date;
    session->flood_credit = FLOOD_BURST * CREDIT_OF_A_LINE;
    session_set_payer(sessions, session, STRANGERS);
    id_map_put(&sessions->by_id, session->id, session);
    if (sessions->by_id.count > sessions->capacity)
        session_disconnect(sessions, sessions->strangers.entries[0].item, "limit", SAY(too_many_connections));
    return session;
}

void session_close(struct sessions *sessions, struct session *session)
{
    session_end(sessions, session);
    for (struct session **link = &sessions->dirty; session->dirty && *link; link = &(*link)->next_dirty)
        if (*link == session) {
            *link = session->next_dirty;
            break;
        }
    for (struct session **link = &sessions->holding; session->holding && *link; link = &(*link)->next_holding)
        if (*link == session) {
            *link = session->next_holding;
            break;
        }
    id_map_remove(&sessions->by_id, session->id);
    outbox_free(&session->outbox);
    text_free(&session->input);
    session_drop_login(session);
    free(session);
}

void sessions_tick(struct sessions *sessions)
{
    while (sessions_resume_one(sessions))
        continue;
    while (sessions->strangers.count) {
        struct session *oldest = sessions->strangers.entries[0].item;
        if (referee_now(sessions->referee).listened - oldest->opened_at < HELLO_LIMIT_MS)
            return;
        session_disconnect(sessions, oldest, "limit", SAY(no_hello));
    }
}

bool sessions_is_timing(const struct sessions *sessions)
{
    return sessions->strangers.count || sessions->waited_for.count;
}
