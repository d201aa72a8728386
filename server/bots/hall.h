/* The bots' connections, without the sockets: bytes in, calls to the referee, bytes out, and the limits.
 *
 * The host opens a session for each connection, feeds it what arrives, and once a turn of its loop sends what
 * the hall has for each. The hall never closes anything under its caller: it marks a session as `closing`. */
#ifndef BOTS_HALL_H
#define BOTS_HALL_H

#include "server/bots/outbox.h"
#include "server/referee/referee.h"

enum {
    LINE_LIMIT = 64 * 1024,
    UNREAD_LIMIT = 4 * 1024 * 1024,
    HELLO_LIMIT_MS = 10000,
    /* Lines that are not accepted moves, readies or logins: this many at once, and so many more each second.
     */
    FLOOD_BURST = 5000,
    FLOOD_RATE = 500,
    FAILED_LOGIN_LIMIT = 100, /* from one address in a minute */
    FAILED_LOGINS_KEPT = 1024,
};

enum log_level { LOG_INFO, LOG_WARNING, LOG_ERROR };

struct hall_host {
    void *context;
    void (*log)(void *context, enum log_level level, const char *line);
    /* The team has come online, or gone. */
    void (*presence)(void *context, int64_t team, bool online);
};

struct session {
    void *owner;          /* the host's */
    struct outbox outbox; /* the host sends `ready` */
    bool closing;         /* the host sends what is ready, and then closes it */
    bool from_proxy;      /* set by the host: its first line may replace `address` with the client's */
    char address[ADDRESS_SIZE];

    /* While it is logged in. */
    struct player *player;
    int64_t team;
    char worker[WORKER_SIZE];
    char agent[AGENT_SIZE];
    int slots;

    int64_t id;
    millis opened_at; /* on the referee's clock */
    millis date;      /* of the same */
    struct text partial;
    int64_t welcome_wait; /* nothing may overtake the welcome */
    int64_t allowance;    /* in thousandths of a line */
    millis allowance_at;
    bool overflowed;
    bool stirred;
    bool holding;
    struct session *next_stirred;
    struct session *next_holding;
};

struct failed_login {
    millis at; /* on the referee's clock */
    millis date;
    char address[ADDRESS_SIZE];
    int64_t team; /* whose token or name it gave, or 0 */
    const char *cause;
};

struct hall {
    struct hall_host host;
    struct referee *referee;
    size_t capacity; /* of sessions */
    millis date;
    int64_t stored;
    bool storage_failing;

    struct roll sessions;
    struct roll strangers; /* those that have not logged in, and are not closing */
    int64_t last_session;
    struct session *stirred;
    struct session *holding;
    struct text line;

    /* The latest, in a ring: number n is at n % FAILED_LOGINS_KEPT. */
    struct failed_login failed_logins[FAILED_LOGINS_KEPT];
    size_t failed_login_count;
    uint64_t logins;
    uint64_t refusals;
};

/* Every session must have been closed. */
void hall_free(struct hall *hall);

/* In a full hall the oldest stranger makes room, so that a bot with a token always gets in. */
struct session *session_open(struct hall *hall, const char *address, void *owner);
/* `unheard` is how long the bytes may have waited to be read. */
void session_receive(struct hall *hall, struct session *session, const char *bytes, size_t length,
                     millis unheard);
/* Logs it out if need be, as when the bot has hung up, and frees it. */
void session_close(struct hall *hall, struct session *session);

/* Turns away those that have not said hello in time. */
void hall_tick(struct hall *hall);
/* Everything up to `seq` is stored. */
void hall_release(struct hall *hall, int64_t seq);
/* Takes the next session that has new output or has begun closing. NULL if there is none. */
struct session *hall_next_stirred(struct hall *hall);

/* The referee's two ways out, for its host to pass on. */
void hall_tell(struct hall *hall, struct session *session, const struct message *message);
void hall_dismiss(struct hall *hall, struct session *session, const char *code, const char *text);

/* Within this folder. */
struct utterance;
void hall_log(struct hall *hall, enum log_level level, const struct session *session, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
/* Sends the error, logs the session out and marks it as closing. */
void session_expel(struct hall *hall, struct session *session, const char *code, const char *text);
void session_log_in(struct hall *hall, struct session *session, const struct utterance *hello);
void session_report_presence(struct hall *hall, int64_t team);

#endif
