/* Logging in. A right token is never refused for what others at its address have done: a whole hall may share
 * one, and tokens are too long to guess.
 *
 * A hello may list 2,000 finished games, which is too much for one turn of the loop. So they are looked up
 * one by one, as the team's budget allows, and the login itself comes last. */
#include "server/bots/hall.h"

#include <stdlib.h>
#include <string.h>

#include "server/bots/wire.h"
#include "server/referee/people.h"
#include "server/token/token.h"
#include "text/alloc.h"
#include "text/utf8.h"

/* Notes the failure, and returns how many its address has had in the last minute. */
static int note_failure(struct hall *hall, const struct session *session, int64_t team, const char *cause)
{
    millis now = referee_now(hall->referee).listened;
    struct failed_login *failure = &hall->failed_logins[hall->failed_login_count++ % FAILED_LOGINS_KEPT];
    *failure = (struct failed_login){now, hall->date, .team = team, .cause = cause};
    UTF8_COPY(failure->address, session->address);

    int count = 0;
    for (size_t i = 0; i < FAILED_LOGINS_KEPT && i < hall->failed_login_count; i++) {
        failure = &hall->failed_logins[i];
        count += now - failure->at < MINUTES(1) && strcmp(failure->address, session->address) == 0;
    }
    return count;
}

/* The bot hears one message whatever the cause. The organiser can see which it was. */
static void refuse_token(struct hall *hall, struct session *session, const struct utterance *hello,
                         const unsigned char hash[TOKEN_HASH_SIZE])
{
    struct problem problem;
    const struct team_facts *holder = referee_authenticate(hall->referee, hash, NULL);
    const struct team_facts *named =
        hello->team ? referee_team_named(hall->referee, hello->team, &problem) : NULL;
    int64_t team = named ? named->id : holder ? holder->id : 0;
    const char *cause = !holder ? "wrong token" : named ? "another team's token" : "wrong team name";
    int failures = note_failure(hall, session, team, cause);
    session->team = team;
    if (failures > FAILED_LOGIN_LIMIT)
        session_expel(
            hall, session, "limit",
            "too many logins have failed from this address; check the token, since a right one still "
            "gets in");
    else
        session_expel(hall, session, "unauthorized",
                      "the team or the token is wrong; check both against what the organiser gave you");
}

/* The team's other connections, less the one that this login replaces. */
static size_t count_fellows(const struct hall *hall, const struct session *session)
{
    size_t count = 0;
    for (size_t i = 0; i < hall->sessions.count; i++) {
        const struct session *other = hall->sessions.entries[i].item;
        count += other->player && other->team == session->team && strcmp(other->worker, session->worker) != 0;
    }
    return count;
}

static void log_in(struct hall *hall, struct session *session, const struct utterance *hello)
{
    unsigned char hash[TOKEN_HASH_SIZE];
    token_hash(hello->token, hash);
    const struct team_facts *team = referee_authenticate(hall->referee, hash, hello->team);
    if (!team) {
        refuse_token(hall, session, hello, hash);
        return;
    }
    session->team = team->id;
    session->slots = hello->login.slots;
    UTF8_COPY(session->worker, hello->login.worker);
    write_bot_agent(hello->login.agent, session->agent);
    if (hello->protocol != PROTOCOL_VERSION) {
        note_failure(hall, session, team->id, "unknown protocol version");
        session_expel(hall, session, "bad_protocol",
                      "this server speaks protocol 1 alone; send \"protocol\":1");
        return;
    }
    struct problem problem;
    if (!check_bot_login(&hello->login, &problem)) {
        note_failure(hall, session, team->id, "a name kept for people");
        session_expel(hall, session, "bad_message", problem.message);
        return;
    }
    if (count_fellows(hall, session) >= hall->capacity / 2) {
        note_failure(hall, session, team->id, "too many connections");
        session_expel(
            hall, session, "limit",
            "this team holds half of the server's connections; use \"slots\" to play several games on one");
        return;
    }

    struct login login = hello->login;
    login.agent = session->agent;
    login.address = session->address;
    login.game_count = session->games_kept;
    const char *former = referee_playing_from(hall->referee, team->id, login.worker);
    if (former[0] && strcmp(former, session->address) != 0)
        hall_log(hall, LOG_WARNING, session, "takes over a live game from another address, %s", former);
    roll_remove(&hall->strangers, session->id);
    session->player = referee_enter(hall->referee, team->id, &login, session);
    hall->logins++;
    hall_log(hall, LOG_INFO, session, "login, agent \"%s\", slots %d", session->agent, session->slots);
    session_report_presence(hall, team->id);
}

static const struct team_facts *holder_of(const struct hall *hall, const char *token)
{
    unsigned char hash[TOKEN_HASH_SIZE];
    token_hash(token, hash);
    return referee_authenticate(hall->referee, hash, NULL);
}

/* So that strangers' long lines cannot hold up a team's long hello. */
void session_find_payer(struct hall *hall, struct session *session, const char *line, size_t length)
{
    char token[4 * TOKEN_SIZE];
    const struct team_facts *team =
        wire_peek_token(line, length, token, sizeof token) ? holder_of(hall, token) : NULL;
    if (team)
        session_set_payer(hall, session, team->id);
}

void session_begin_login(struct hall *hall, struct session *session, struct utterance *hello)
{
    const struct team_facts *team = holder_of(hall, hello->token);
    if (!team) {
        log_in(hall, session, hello);
        return;
    }
    session_set_payer(hall, session, team->id);
    session->hello = must_alloc(1, sizeof *hello);
    *session->hello = *hello;
    *hello = (struct utterance){0};
}

static void look_up_next_game(struct hall *hall, struct session *session)
{
    int64_t *games = session->hello->games;
    int64_t id = games[session->games_looked_up++];
    struct message end;
    enum listed_game found = referee_look_up(hall->referee, session->budget->team, id, &end);
    if (found == LISTED_GAME_STORED)
        wire_write(&session->ends, &end);
    else if (found == LISTED_GAME_LIVE)
        games[session->games_kept++] = id;
}

/* Returns its price. */
static int64_t finish_login(struct hall *hall, struct session *session)
{
    int64_t seq = referee_counters(hall->referee).seq;
    log_in(hall, session, session->hello);
    session_drop_hello(session);
    int64_t resumed = session->player ? (int64_t)player_games(session->player)->count : 0;
    int64_t takeovers = referee_counters(hall->referee).seq - seq;
    return PRICE_OF_A_LOGIN + resumed * PRICE_OF_A_RESUMED_GAME + takeovers * PRICE_OF_A_TAKEOVER;
}

void session_continue_login(struct hall *hall, struct session *session)
{
    int64_t lookups = referee_load(hall->referee).lookups;
    int64_t price = PRICE_OF_A_LISTED_GAME;
    if (session->games_looked_up < session->hello->login.game_count)
        look_up_next_game(hall, session);
    else
        price = finish_login(hall, session);
    session_pay(hall, session, price + (referee_load(hall->referee).lookups - lookups) * PRICE_OF_A_LOOKUP);
}

void session_drop_hello(struct session *session)
{
    if (session->hello)
        utterance_free(session->hello);
    free(session->hello);
    session->hello = NULL;
    text_free(&session->ends);
}
