/* One session's input: from bytes to lines, and from lines to the referee. */
#include "server/bots/hall.h"

#include <string.h>

#include "server/bots/proxy.h"
#include "server/bots/wire.h"

enum { WHOLE_LINE = 1000 };

/* A line that was taken earns one that need not be, so a bot that pings once a move never floods. */
static void count_line(struct hall *hall, struct session *session, bool taken)
{
    millis now = referee_now(hall->referee).listened;
    session->allowance += (now - session->allowance_at) * FLOOD_RATE + (taken ? WHOLE_LINE : -WHOLE_LINE);
    session->allowance_at = now;
    if (session->allowance > FLOOD_BURST * WHOLE_LINE)
        session->allowance = FLOOD_BURST * WHOLE_LINE;
    if (session->allowance < 0 && !session->closing)
        session_expel(hall, session, "limit",
                      "this is a flood of pings or refused messages; send at most 500 of them a second");
}

static void refuse_line(struct hall *hall, struct session *session, struct action action, const char *text)
{
    /* A stray hello must not leave its token in a transcript. */
    static const char withheld[] = "(withheld, since it may hold a token)";
    if (memmem(action.line, action.line_length, "oken", 4) ||
        memmem(action.line, action.line_length, "OKEN", 4)) {
        action.line = withheld;
        action.line_length = sizeof withheld - 1;
    }
    if (session->player)
        referee_refuse(hall->referee, session->player, &action, "bad_message", text);
    else
        hall_tell(hall, session, &(struct message){MESSAGE_ERROR, .code = "bad_message", .text = text});
}

/* A pong follows all that was told before it, unless that would mean waiting for a broken disk. */
static void answer_ping(struct hall *hall, struct session *session)
{
    int64_t after = hall->storage_failing ? 0 : player_last_wait(session->player);
    hall_tell(hall, session, &(struct message){MESSAGE_PONG, after});
}

/* Returns whether it was taken. */
static bool obey(struct hall *hall, struct session *session, const struct utterance *utterance)
{
    if (!session->player) {
        if (utterance->kind == SAYS_HELLO)
            session_log_in(hall, session, utterance);
        else
            session_expel(hall, session, "unauthorized",
                          "this connection has not logged in; send hello first");
        return true;
    }
    switch (utterance->kind) {
    case SAYS_READY:
        return referee_ready(hall->referee, session->player, &utterance->action);
    case SAYS_MOVE:
        return referee_move(hall->referee, session->player, &utterance->action);
    case SAYS_RESIGN:
        return referee_resign(hall->referee, session->player, &utterance->action);
    case SAYS_PING:
        answer_ping(hall, session);
        return false;
    default:
        refuse_line(hall, session, utterance->action,
                    "this connection is logged in already; send hello once");
        return false;
    }
}

static bool is_blank(const char *line, size_t length)
{
    while (length && (line[length - 1] == ' ' || line[length - 1] == '\t' || line[length - 1] == '\r'))
        length--;
    return length == 0;
}

static void take_proxy_line(struct hall *hall, struct session *session, const char *line, size_t length)
{
    if (!session->from_proxy)
        session_expel(hall, session, "bad_message",
                      "a PROXY line is taken only once, and from the address that the organiser names with "
                      "`serve --trust-proxy`");
    else if (!proxy_line_read(line, length, session->address))
        session_expel(hall, session, "bad_message",
                      "the PROXY line is malformed; let the proxy send version 1 of the PROXY protocol");
}

static void take_line(struct hall *hall, struct session *session, const char *line, size_t length,
                      millis unheard)
{
    if (length >= 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0) {
        line += 3;
        length -= 3;
    }
    bool taken = false;
    if (!session->player && is_proxy_line(line, length)) {
        take_proxy_line(hall, session, line, length);
    } else if (!is_blank(line, length)) {
        struct utterance utterance;
        struct problem problem;
        bool valid = wire_read(line, length, &utterance, &problem);
        utterance.action.unheard = unheard;
        if (valid)
            taken = obey(hall, session, &utterance);
        else
            refuse_line(hall, session, utterance.action, problem.message);
        utterance_free(&utterance);
    }
    session->from_proxy = false;
    count_line(hall, session, taken);
}

void session_receive(struct hall *hall, struct session *session, const char *bytes, size_t length,
                     millis unheard)
{
    struct text *partial = &session->partial;
    while (length && !session->closing) {
        const char *end = memchr(bytes, '\n', length);
        const char *line = bytes;
        size_t size = end ? (size_t)(end - bytes) : length;
        length -= size + (end != NULL);
        bytes += size + (end != NULL);
        if (partial->length || !end) {
            text_add_bytes(partial, line, size);
            line = partial->data;
            size = partial->length;
        }
        if (size && line[size - 1] == '\r')
            size--;
        if (size > LINE_LIMIT)
            session_expel(hall, session, "limit", "a line is over 64 KiB; end each message with a newline");
        else if (end)
            take_line(hall, session, line, size, unheard);
        if (end || session->closing)
            text_free(partial);
    }
}
