/* Logging in. A right token is never refused for what others at its address have done: a whole hall may share
 * one, and tokens are too long to guess.
 *
 * A hello may list 2,000 finished games, which is too much for one turn of the loop. So they are looked up
 * one by one, as the team's budget allows, and the login itself comes last. */
#include "server/bots/sessions.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/bots/wire.h"
#include "server/referee/people.h"
#include "server/referee/token.h"
#include "server/sentences.h"

/* Notes the failure, and returns how many its address has had in the last minute. */
static int note_failure(struct sessions *sessions, const struct session *session, int64_t team,
                        const struct wording *cause)
{
    millis now = referee_now(sessions->referee).listened;
    struct failed_login *failure =
        &sessions->failed_logins[sessions->failed_login_count++ % FAILED_LOGINS_KEPT];
    *failure = (struct failed_login){.at = now, .date = sessions->date, .team = team, .cause = cause};
    UTF8_COPY(failure->address, session->address);

    int count = 0;
    for (size_t i = 0; i < FAILED_LOGINS_KEPT && i < sessions->failed_login_count; i++) {
        failure = &sessions->failed_logins[i];
        if (now - failure->at < MINUTES(1) && strcmp(failure->address, session->address) == 0)
            count++;
    }
    return count;
}

/* The bot hears one message whatever the cause. The organiser can see which it was. */
static void refuse_token(struct sessions *sessions, struct session *session, const struct bot_message *hello,
                         const unsigned char hash[TOKEN_HASH_SIZE])
{
    struct problem problem;
    const struct team_facts *holder = referee_authenticate(sessions->referee, hash, NULL);
    const struct team_facts *named =
        hello->team ? referee_team_named(sessions->referee, hello->team, &problem) : NULL;
    const struct team_facts *likeliest = named ? named : holder;
    int64_t team = likeliest ? likeliest->id : 0;
    const struct wording *cause = WORDING(login_wrong_token);
    if (holder)
        cause = named ? WORDING(login_other_teams_token) : WORDING(login_wrong_team_name);
    int failures = note_failure(sessions, session, team, cause);
    session->team = team;
    if (failures > FAILED_LOGIN_LIMIT)
        session_disconnect(sessions, session, "limit", SAY(too_many_failed_logins));
    else
        session_disconnect(sessions, session, "unauthorized", SAY(wrong_team_or_token));
}

static void refuse_rules(struct sessions *sessions, struct session *session)
{
    const char *names[MOST_RULES + 1];
    rules_set_names(ANY_RULES, names);
    note_failure(sessions, session, session->team, WORDING(login_unknown_rules));
    session_disconnect(sessions, session, "bad_message", SAY(no_known_rules, SAY_CHOICES(names)));
}

/* The team's other connections, less those that this login replaces. */
static size_t count_other_connections(const struct sessions *sessions, const struct session *session)
{
    struct login login = {.worker = session->worker, .rules = session->rules};
    size_t count = 0;
    for (size_t i = 0; i < sessions->by_id.count; i++) {
        const struct session *other = sessions->by_id.entries[i].item;
        if (other->player && other->team == session->team &&
            !login_replaces(&login, other->worker, other->rules))
            count++;
    }
    return count;
}

static void refuse_connection(struct sessions *sessions, struct session *session)
{
    note_failure(sessions, session, session->team, WORDING(login_too_many_connections));
    session_disconnect(sessions, session, "limit", SAY(team_has_too_many_connections));
}

/* So that strangers' long lines cannot hold up a team's long hello. */
void session_find_payer(struct sessions *sessions, struct session *session, const char *line, size_t length)
{
    char token[4 * TOKEN_SIZE];
    unsigned char hash[TOKEN_HASH_SIZE];
    if (!wire_peek_token(line, length, token, sizeof token))
        return;
    token_hash(token, hash);
    const struct team_facts *team = referee_authenticate(sessions->referee, hash, NULL);
    if (team && sessions_has_room_for(sessions, session, team->id))
        session_set_payer(sessions, session, team->id);
}

void session_begin_login(struct sessions *sessions, struct session *session, const struct bot_message *hello)
{
    unsigned char hash[TOKEN_HASH_SIZE];
    token_hash(hello->token, hash);
    const struct team_facts *team = referee_authenticate(sessions->referee, hash, hello->team);
    if (!team) {
        refuse_token(sessions, session, hello, hash);
        return;
    }
    session->team = team->id;
    session->rules = hello->login.rules ? hello->login.rules : ANY_RULES;
    session->slots = hello->login.slots;
    session->machine = hello->login.machine;
    UTF8_COPY(session->worker, hello->login.worker);
    write_bot_agent(hello->login.agent, session->agent);
    if (hello->protocol != PROTOCOL_VERSION) {
        note_failure(sessions, session, team->id, WORDING(login_unknown_protocol));
        session_disconnect(sessions, session, "bad_protocol", SAY(wrong_protocol));
        return;
    }
    struct problem problem;
    if (!check_bot_login(&hello->login, &problem)) {
        note_failure(sessions, session, team->id, WORDING(login_reserved_name));
        session_disconnect(sessions, session, "bad_message", &problem.sentence);
        return;
    }
    if (hello->names_no_known_rules) {
        refuse_rules(sessions, session);
        return;
    }
    if (!sessions_has_room_for(sessions, session, team->id)) {
        refuse_connection(sessions, session);
        return;
    }

    size_t count = hello->login.game_count;
    struct pending_login *login = must_alloc(1, sizeof *login + count * sizeof *login->games);
    memcpy(login->token_hash, hash, sizeof hash);
    for (; login->game_count < count; login->game_count++)
        login->games[login->game_count] = hello->login.games[login->game_count];
    session->login = login;
    session_set_payer(sessions, session, team->id);
}

static void look_up_next_game(struct sessions *sessions, struct session *session)
{
    struct pending_login *login = session->login;
    int64_t id = login->games[login->looked_up++];
    struct message end;
    enum listed_game found = referee_look_up(sessions->referee, session->team, id, &end);
    if (found == LISTED_GAME_STORED)
        wire_write(&login->ends, &end);
    else if (found == LISTED_GAME_LIVE)
        login->games[login->kept++] = id;
}

static void log_in(struct sessions *sessions, struct session *session)
{
    struct login login = {.worker = session->worker,
                          .agent = session->agent,
                          .address = session->address,
                          .rules = session->rules,
                          .slots = session->slots,
                          .machine = session->machine,
                          .games = session->login->games,
                          .game_count = session->login->kept};
    const char *former = referee_playing_from(sessions->referee, session->team, &login);
    if (former[0] && strcmp(former, session->address) != 0)
        sessions_log(sessions, LOG_WARNING, session, SAY(log_takeover, former));
    session->player = referee_enter(sessions->referee, session->team, &login, session);
    sessions->logins++;
    sessions_log(sessions, LOG_INFO, session, SAY(log_login, session->agent, session->slots));
    session_report_presence(sessions, session->team);
}

static int64_t price_of_resuming(const struct player *player)
{
    if (!player)
        return 0;
    return (int64_t)player_games(player)->count * PRICE_OF_A_RESUMED_GAME +
           player_plies(player) * PRICE_OF_A_RESUMED_PLY;
}

/* Returns its price. The token may have been replaced while the login waited. */
static int64_t finish_login(struct sessions *sessions, struct session *session)
{
    int64_t seq = referee_counters(sessions->referee).seq;
    const struct team_facts *team = referee_team(sessions->referee, session->team);
    if (memcmp(team->token_hash, session->login->token_hash, TOKEN_HASH_SIZE) != 0)
        session_disconnect(sessions, session, "unauthorized", SAY(wrong_team_or_token));
    else if (count_other_connections(sessions, session) >= sessions->capacity / 2)
        refuse_connection(sessions, session);
    else
        log_in(sessions, session);
    session_drop_login(session);
    int64_t takeovers = referee_counters(sessions->referee).seq - seq;
    return PRICE_OF_A_LOGIN + price_of_resuming(session->player) + takeovers * PRICE_OF_A_TAKEOVER;
}

void session_continue_login(struct sessions *sessions, struct session *session)
{
    struct budget *budget = session->budget;
    int64_t lookups = referee_load(sessions->referee).lookups;
    int64_t price = PRICE_OF_A_LISTED_GAME;
    if (session->login->looked_up < session->login->game_count)
        look_up_next_game(sessions, session);
    else
        price = finish_login(sessions, session);
    sessions_pay(sessions, budget,
                 price + (referee_load(sessions->referee).lookups - lookups) * PRICE_OF_A_LOOKUP);
}

void session_drop_login(struct session *session)
{
    if (session->login)
        text_free(&session->login->ends);
    free(session->login);
    session->login = NULL;
}
