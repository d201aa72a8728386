/* The bots' connections, without the sockets: bytes in, calls to the referee, bytes out, and the limits.
 *
 * The host opens a session for each connection, feeds it what arrives, and once a turn of its loop sends what
 * each has ready. Nothing is closed under the caller: a session is only marked as `closing`.
 *
 * Short lines that play a game are free. All else is paid from a team's budget (budget.h), and a session
 * whose budget is in debt is left `waiting`, with its input untouched. So a team that asks too much slows
 * only itself. */
#ifndef BOTS_SESSIONS_H
#define BOTS_SESSIONS_H

#include "server/bots/budget.h"
#include "server/bots/outbox.h"
#include "server/bots/proxy.h"
#include "server/referee/referee.h"

enum {
    LINE_LIMIT = 64 * 1024,
    SHORT_LINE = 1024, /* longer than any move or ready needs to be */
    UNREAD_LIMIT = 4 * 1024 * 1024,
    HELLO_LIMIT_MS = 10000,
    /* Lines that are not accepted moves, readies or logins: this many at once, and so many more each second.
     */
    FLOOD_BURST = 5000,
    FLOOD_RATE = 500,
    CREDIT_OF_A_LINE = 1000,
    FAILED_LOGIN_LIMIT = 100, /* from one address in a minute */
    FAILED_LOGINS_KEPT = 1024,
};

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

struct sessions_host {
    void *context;
    void (*log)(void *context, enum log_level level, const char *line);
    /* The team has come online, or gone. */
    void (*presence)(void *context, int64_t team, bool online);
    /* Needed only if a session is `from_proxy`. */
    address_normaliser *normalise_address;
};

/* A login whose token was right. Its listed games are looked up first. */
struct pending_login {
    unsigned char token_hash[TOKEN_HASH_SIZE];
    struct text ends; /* of the finished ones; they follow the welcome */
    size_t looked_up;
    size_t kept; /* at the front of the list: they are the team's, and had no stored end */
    size_t game_count;
    int64_t games[];
};

struct session {
    void *owner;          /* the host's */
    struct outbox outbox; /* the host sends `ready` */
    bool closing;         /* the host sends what is ready, and then closes it */
    int64_t waiting;      /* not 0 while the host should read no more from it */
    bool from_proxy;      /* set by the host: its first line may replace `address` with the client's */
    char address[ADDRESS_SIZE];

    /* While it is logged in. */
    struct player *player;
    int64_t team;
    char worker[WORKER_SIZE];
    char agent[AGENT_SIZE];
    rules_set rules; /* ANY_RULES if it named none */
    int slots;
    int64_t machine;

    int64_t id;
    millis opened_at;      /* on the referee's clock */
    millis date;           /* of the same */
    struct text input;     /* not yet taken */
    int pieces;            /* reads since its last whole line */
    int idle_lines;        /* since the last that was taken */
    struct budget *budget; /* NULL once it is closing */
    size_t buffered;       /* as last counted in its budget */

    struct pending_login *login; /* while that waits for the budget */
    int64_t welcome_wait;        /* nothing may overtake the welcome */
    int64_t flood_credit;        /* how many more lines it may send that are not taken, in thousandths */
    millis last_line_at;
    bool overflowed; /* it has left UNREAD_LIMIT unread */
    bool dirty;      /* it is in the list for sessions_next_dirty */
    bool holding;    /* it is in the list of those whose output waits for the store */
    struct session *next_dirty;
    struct session *next_holding;
};

struct failed_login {
    millis at; /* on the referee's clock */
    millis date;
    char address[ADDRESS_SIZE];
    int64_t team; /* whose token or name it gave, or 0 */
    const struct wording *cause;
};

struct sessions {
    struct sessions_host host;
    struct referee *referee;
    size_t capacity; /* of sessions */
    millis date;
    int64_t stored;
    bool storage_failing;

    struct id_map by_id;
    struct id_map strangers; /* those that have shown no right token, and are not closing */
    int64_t last_session;
    struct session *dirty;
    struct session *holding;
    struct text line;

    struct id_map budgets;    /* by team */
    struct id_map waited_for; /* those of them */
    int64_t waits;            /* so far; each has its number */
    int64_t resumed_wait;     /* of the session that is going on just now, or 0 */

    /* The latest, in a ring: number n is at n % FAILED_LOGINS_KEPT. */
    struct failed_login failed_logins[FAILED_LOGINS_KEPT];
    size_t failed_login_count;
    uint64_t logins;
    uint64_t refusals;
};

/* Every session must have been closed. */
void sessions_free(struct sessions *sessions);

/* When the server is full, the oldest stranger makes room, so that a bot with a token always gets in. */
struct session *session_open(struct sessions *sessions, const char *address, void *owner);
void session_receive(struct sessions *sessions, struct session *session, const char *bytes, size_t length);
/* The host has sent some of its output. */
void session_count_buffers(struct session *session);
/* Logs it out if need be, as when the bot has hung up, and frees it. */
void session_close(struct sessions *sessions, struct session *session);

/* Lets those go on whose budget has filled, and turns away those that have not said hello in time. */
void sessions_tick(struct sessions *sessions);
/* One step of that: the session that has gone on, if any could. */
struct session *sessions_resume_one(struct sessions *sessions);
/* Whether it needs ticks even if nothing happens. */
bool sessions_is_timing(const struct sessions *sessions);
/* Everything up to `seq` is stored. */
void sessions_release(struct sessions *sessions, int64_t seq);
/* Takes the next session that has new output, has stopped waiting or has begun closing. NULL if there is
 * none. */
struct session *sessions_next_dirty(struct sessions *sessions);

/* The referee's two ways out, for its host to pass on. */
void sessions_tell(struct sessions *sessions, struct session *session, const struct message *message);
void sessions_dismiss(struct sessions *sessions, struct session *session, const char *code,
                      const struct sentence *sentence);

/* Within this folder. */
struct bot_message;
void sessions_log(struct sessions *sessions, enum log_level level, const struct session *session,
                  const struct sentence *sentence);
/* Sends the error, logs the session out and marks it as closing. */
void session_disconnect(struct sessions *sessions, struct session *session, const char *code,
                        const struct sentence *sentence);
void session_mark_dirty(struct sessions *sessions, struct session *session);
void session_report_presence(struct sessions *sessions, int64_t team);

/* session.c */
void session_take_input(struct sessions *sessions, struct session *session);

/* login.c */
/* Lets the team pay whose token is in a stranger's line, which need not have been parsed. */
void session_find_payer(struct sessions *sessions, struct session *session, const char *line, size_t length);
/* Refuses the hello, or sets `session->login`. */
void session_begin_login(struct sessions *sessions, struct session *session, const struct bot_message *hello);
/* Does one small part of the login, or the last. */
void session_continue_login(struct sessions *sessions, struct session *session);
void session_drop_login(struct session *session);

/* waiting.c */
/* `team` may be STRANGERS. */
void session_set_payer(struct sessions *sessions, struct session *session, int64_t team);
/* Whether the team may have this connection too. It may have one over its half, which replaces another. */
bool sessions_has_room_for(struct sessions *sessions, const struct session *session, int64_t team);
void sessions_pay(struct sessions *sessions, struct budget *budget, int64_t price);
/* Asked before work that has a price. If so, the session is now waiting. */
bool session_must_wait(struct sessions *sessions, struct session *session);
/* For one that is closing. */
void session_leave_budget(struct sessions *sessions, struct session *session);
/* Counts what the session holds. Beyond MOST_BUFFERED it is disconnected, or the oldest strangers are. */
void session_bound_buffers(struct sessions *sessions, struct session *session);
void sessions_free_budgets(struct sessions *sessions);

#endif
