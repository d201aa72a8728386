/* One session's input: from bytes to lines, and from lines to the referee. */
#include "server/bots/sessions.h"

#include <string.h>

#include "server/bots/proxy.h"
#include "server/bots/wire.h"
#include "server/sentences.h"

enum {
    /* Before it has to wait for its budget: lines in a row that are not taken, and pieces of one line. */
    FREE_IDLE_LINES = 2,
    FREE_PIECES = 128,
    HEARTBEAT_MS = 500, /* a line that comes this long after the one before begins a new row */
};

/* A line that was taken earns one that need not be, so a bot that pings once a move never floods. */
static void count_line(struct sessions *sessions, struct session *session, bool taken)
{
    millis now = referee_now(sessions->referee).listened;
    session->flood_credit += (now - session->last_line_at) * FLOOD_RATE;
    session->flood_credit += taken ? CREDIT_OF_A_LINE : -CREDIT_OF_A_LINE;
    session->last_line_at = now;
    if (session->flood_credit > FLOOD_BURST * CREDIT_OF_A_LINE)
        session->flood_credit = FLOOD_BURST * CREDIT_OF_A_LINE;
    if (session->flood_credit < 0 && !session->closing)
        session_disconnect(sessions, session, "limit", SAY(flood_of_messages));
}

static void refuse_line(struct sessions *sessions, struct session *session, struct action action,
                        const struct sentence *sentence)
{
    /* A stray hello must not leave its "token", "Token" or "TOKEN" in a transcript. */
    static const char withheld[] = "(withheld, since it may hold a token)";
    if (memmem(action.line, action.line_length, "oken", 4) ||
        memmem(action.line, action.line_length, "OKEN", 4)) {
        action.line = withheld;
        action.line_length = sizeof withheld - 1;
    }
    if (session->player)
        referee_refuse(sessions->referee, session->player, &action, "bad_message", sentence);
    else
        sessions_tell(sessions, session,
                      &(struct message){.kind = MESSAGE_ERROR, .code = "bad_message", .sentence = sentence});
}

/* A pong follows all that was told before it, unless that would mean waiting for a broken disk. */
static void answer_ping(struct sessions *sessions, struct session *session)
{
    int64_t after = sessions->storage_failing ? 0 : player_last_wait(session->player);
    sessions_tell(sessions, session, &(struct message){.kind = MESSAGE_PONG, .after = after});
}

/* Returns whether it was taken. */
static bool dispatch(struct sessions *sessions, struct session *session, const struct bot_message *message)
{
    if (!session->player) {
        if (message->kind == SAYS_HELLO)
            session_begin_login(sessions, session, message);
        else
            session_disconnect(sessions, session, "unauthorized", SAY(not_logged_in));
        return true;
    }
    switch (message->kind) {
    case SAYS_READY:
        return referee_ready(sessions->referee, session->player, &message->action);
    case SAYS_MOVE:
        return referee_move(sessions->referee, session->player, &message->action);
    case SAYS_RESIGN:
        return referee_resign(sessions->referee, session->player, &message->action);
    case SAYS_PING:
        answer_ping(sessions, session);
        return false;
    case SAYS_CORES:
        referee_offer_cores(sessions->referee, session->player, (int)message->cores);
        sessions_pay(sessions, session->budget, PRICE_OF_A_LOGIN); /* as it too has all matches seated anew */
        return false;
    default:
        refuse_line(sessions, session, message->action, SAY(logged_in_already));
        return false;
    }
}

static bool is_blank(const char *line, size_t length)
{
    while (length && (line[length - 1] == ' ' || line[length - 1] == '\t' || line[length - 1] == '\r'))
        length--;
    return length == 0;
}

static void take_proxy_line(struct sessions *sessions, struct session *session, const char *line,
                            size_t length)
{
    if (!session->from_proxy)
        session_disconnect(sessions, session, "bad_message", SAY(proxy_not_trusted));
    else if (!proxy_line_read(line, length, sessions->host.normalise_address, session->address))
        session_disconnect(sessions, session, "bad_message", SAY(proxy_line_malformed));
}

/* Returns whether it was taken. */
static bool read_line(struct sessions *sessions, struct session *session, const char *line, size_t length)
{
    if (length >= 3 && memcmp(line, "\xEF\xBB\xBF", 3) == 0) {
        line += 3;
        length -= 3;
    }
    bool taken = false;
    if (!session->player && is_proxy_line(line, length)) {
        take_proxy_line(sessions, session, line, length);
    } else if (!is_blank(line, length)) {
        struct bot_message message;
        struct problem problem;
        if (wire_read(line, length, &message, &problem))
            taken = dispatch(sessions, session, &message);
        else
            refuse_line(sessions, session, message.action, &problem.sentence);
        bot_message_free(&message);
    }
    session->from_proxy = false;
    return taken;
}

/* A short line that plays a game is free, and even pays for a ping and a line in pieces. */
static int64_t price_of_line(size_t length, bool plays)
{
    if (length > SHORT_LINE)
        return PRICE_OF_A_LINE + (int64_t)length * PRICE_OF_A_LONG_BYTE;
    if (plays)
        return -2 * (int64_t)PRICE_OF_A_LINE;
    return PRICE_OF_A_LINE + (int64_t)length;
}

static void take_line(struct sessions *sessions, struct session *session, const char *line, size_t length)
{
    int64_t lookups = referee_load(sessions->referee).lookups;
    uint64_t refusals = sessions->refusals;
    bool logged_in = session->player != NULL;
    struct budget *budget = session->budget;
    bool taken = read_line(sessions, session, line, length);

    int64_t price = price_of_line(length, taken && logged_in);
    price += (referee_load(sessions->referee).lookups - lookups) * PRICE_OF_A_LOOKUP;
    price += (int64_t)(sessions->refusals - refusals) * PRICE_OF_A_REFUSAL;
    sessions_pay(sessions, budget, price);
    if (!session->player && !session->login && !session->closing)
        session_set_payer(sessions, session, STRANGERS);
    session->idle_lines = taken ? 0 : session->idle_lines + 1;
    session->pieces = 0;
    count_line(sessions, session, taken);
}

/* What may well be an answer or a login is read whatever other connections have done to the budget. */
static bool line_must_wait(struct sessions *sessions, struct session *session, const char *line,
                           size_t length)
{
    if (referee_now(sessions->referee).listened - session->last_line_at >= HEARTBEAT_MS)
        session->idle_lines = 0;
    bool is_expected = !session->player || player_games(session->player)->count;
    if (is_expected && length <= SHORT_LINE && session->idle_lines <= FREE_IDLE_LINES)
        return false;
    if (session->budget->team == STRANGERS)
        session_find_payer(sessions, session, line, length);
    return session_must_wait(sessions, session);
}

/* Goes on until the session closes or has to wait, or no line is whole. Returns how many bytes it took. */
static size_t take_lines(struct sessions *sessions, struct session *session, const char *bytes, size_t length)
{
    size_t taken = 0;
    while (!session->closing) {
        if (session->login) {
            if (session_must_wait(sessions, session))
                break;
            session_continue_login(sessions, session);
            continue;
        }
        const char *line = bytes + taken;
        const char *end = memchr(line, '\n', length - taken);
        size_t size = end ? (size_t)(end - line) : length - taken;
        if (size && line[size - 1] == '\r')
            size--;
        if (size > LINE_LIMIT)
            session_disconnect(sessions, session, "limit", SAY(line_too_long));
        if (!end || session->closing || line_must_wait(sessions, session, line, size))
            break;
        take_line(sessions, session, line, size);
        taken = (size_t)(end + 1 - bytes);
    }
    return taken;
}

void session_take_input(struct sessions *sessions, struct session *session)
{
    struct text *input = &session->input;
    text_drop(input, take_lines(sessions, session, text_string(input), input->length));
    if (!input->length || session->closing)
        text_free(input);
}

void session_receive(struct sessions *sessions, struct session *session, const char *bytes, size_t length)
{
    if (session->closing || !length)
        return;
    if (session->waiting) {
        text_add_bytes(&session->input, bytes, length);
    } else if (session->input.length) {
        text_add_bytes(&session->input, bytes, length);
        session_take_input(sessions, session);
    } else {
        size_t taken = take_lines(sessions, session, bytes, length);
        if (taken < length && !session->closing)
            text_add_bytes(&session->input, bytes + taken, length - taken);
    }
    if (session->input.length && !session->waiting && !memchr(bytes, '\n', length)) {
        sessions_pay(sessions, session->budget, PRICE_OF_A_PIECE);
        if (++session->pieces > FREE_PIECES)
            session_must_wait(sessions, session);
    }
    session_bound_buffers(sessions, session);
}
