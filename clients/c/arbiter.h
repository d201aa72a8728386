/* Arbiter's bot library. Add this file and arbiter.c to any C99 or C++ project. With MinGW, link -lws2_32.
 *
 * A bot is one function from a turn to a move:
 *
 *     static const char *choose(const struct arbiter_turn *turn, struct arbiter_info *info, void *user)
 *     {
 *         return turn->legal[0];
 *     }
 *
 *     struct arbiter_bot bot = {0};
 *     bot.choose = choose;
 *     return arbiter_run(&bot);
 *
 * The library logs in, sends a fresh nonce for each game, notices a dead link, reconnects, and repeats an
 * answer that was lost on the way. It has no globals and starts no threads.
 *
 * Later versions add fields at the end of these structs, and values to the enum. So zero a struct that you
 * make before you fill it in (zero always means the default), and skip events that you do not know.
 * Times are milliseconds and text is UTF-8. A string from the library is never NULL: it is "" if absent.
 *
 * SPDX-License-Identifier: MIT */
#ifndef ARBITER_H
#define ARBITER_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* In place of a move, this gives up the game. */
#define ARBITER_RESIGN "resign"

/* In place of a time, in a game without clocks. */
#define ARBITER_NO_CLOCK (-1)

struct arbiter_game {
    int64_t id;
    int64_t match;
    int number; /* within the match, from 1 */
    int best_of;
    int64_t clock_ms; /* yours, when the game began or was taken over */
    int64_t increment_ms;
    bool resumed;   /* it began before this program connected */
    char rules[32]; /* such as "einstein" */
    char side[16];  /* as the game names it, such as "red" */
    char opponent[256];
    char commitment[72]; /* to the dice */
    char nonce[72];      /* what the library sends with your placement */
    int repetitions;     /* in Xiangqi, the occurrence of a position that is judged; 0 for the usual */
    int move_limit;      /* and the plies without a capture that draw; 0 for the usual */
    bool crash_loses;    /* a program that is started again in this game loses it */
};

/* The most rows or columns of a board. */
#define ARBITER_MOST_ROWS 19

struct arbiter_point {
    int row, column;
};

/* A position of any game. Row 0 is the top and column 0 the left, whichever side you play. A position that is
 * not written in rows gives a board with none. */
struct arbiter_board {
    int rows, columns;
    /* [row][column] is '.' where it is empty, and otherwise the position's letter. Each row is a string. Dots
     * and Boxes has 11 rows and columns: dots ('+') where both are even, boxes where both are odd, and lines
     * ('-', '|') between. */
    char cells[ARBITER_MOST_ROWS][ARBITER_MOST_ROWS + 1];
    char mover;                   /* the position's letter for the side to move, such as 'x' or 'o' */
    struct arbiter_point shooter; /* the amazon that must shoot now; otherwise both are -1 */
    bool has_lines;               /* for arbiter_name and arbiter_points */
    int lowest_number;            /* likewise */
    char steps[6][3][5];          /* for arbiter_step */
};

struct arbiter_turn {
    const struct arbiter_game *game;
    int ply; /* from 1 */
    const char *position;
    int die; /* 0 in a game without dice */
    const char *const *legal;
    int legal_count;       /* at least 1 */
    const char *last_move; /* the opponent's; the last of `since` */
    int last_die;
    int64_t clock_ms; /* yours, as the server sent it; arbiter_time_left gives it as it is now */
    int64_t opponent_clock_ms;
    const char *history_from; /* in Xiangqi, the position after the last capture, and the moves since */
    const char *const *history;
    int history_count;
    const char *refusal; /* if this turn is asked again, why the server refused your last answer */
    int64_t arrived_at;  /* for arbiter_time_left */
    int64_t serial;      /* tells this turn from any other */
    const char *const
        *since; /* every move after your own last one, oldest first; none in the middle of your turn */
    int since_count;
    bool mid_turn; /* you have already played a ply of this turn, so answer with the rest of it */
    const struct arbiter_board *board;
};

struct arbiter_end {
    const struct arbiter_game *game;
    const char *result; /* "win", "loss", "draw", "void"; "" if the server no longer knows the game */
    const char *reason;
    const char *position;
    const char *seed; /* of the dice */
    int wins;         /* in this match so far */
    int opponent_wins;
    bool match_over;
};

/* What you think of your move, for the record. All of it is optional. */
struct arbiter_info {
    bool has_score;
    double score; /* your expected result, from 0 to 1; in Xiangqi, hundredths of a soldier */
    int depth;
    int64_t nodes;
    char pv[128]; /* the moves that you expect, with spaces between */
};

struct arbiter_bot {
    /* Returns one of turn->legal, a whole turn such as "d1d7 g7", or ARBITER_RESIGN. Text of your own must
     * outlive the call, so make it static. The library sends a turn's plies as the server asks for them, and
     * drops those that are left when the turn ends or a ply is refused. */
    const char *(*choose)(const struct arbiter_turn *turn, struct arbiter_info *info, void *user);
    /* Optional. Called as each game starts. Returns a placement such as "123456", or NULL for the default. */
    const char *(*place)(const struct arbiter_game *game, void *user);
    /* Optional. Called as each game ends. */
    void (*end)(const struct arbiter_end *end, void *user);
    /* Takes one line about the connection or an error. Default: standard error. */
    void (*log)(const char *line, void *user);
    void *user;

    const char *server; /* "host:port". Default: $ARBITER_SERVER, or else 127.0.0.1:7420 */
    const char *token;  /* default: $ARBITER_TOKEN */
    const char *team;   /* for the server to check against the token. Default: $ARBITER_TEAM */
    const char *agent;  /* your program's name and version */
    const char *worker; /* one name for each program that a team runs at once. Default: $ARBITER_WORKER */
    int slots;          /* games at once. Default: 1 */
    int matches;        /* leave after this many. Default: stay */
    int give_up_ms;     /* stop after this long without a server. Default: keep trying */
    int ping_ms;        /* ping after this much silence, reconnect after twice as much more. Default: 5000 */
    const char *rules;  /* the games that it plays, as "einstein" or "einstein,xiangqi". Default: any */
    int64_t machine;    /* for arbiter_offer_cores: a secret number below 2^53. Default: none */
};

/* Plays until `matches` are over, and returns 0; or until going on is pointless (a wrong token, the same
 * worker logged in elsewhere), logs why and returns 1.
 *
 * It thinks about one game at a time, so with several slots a game's clock may run while another is thought
 * about. arbiter_time_left counts that, and the log warns of it. To think in parallel, see below. */
int arbiter_run(const struct arbiter_bot *bot);

/* What is left of your clock now, or ARBITER_NO_CLOCK. Any thread may call this. */
int64_t arbiter_time_left(const struct arbiter_turn *turn);

/* ---- The board ----
 *
 * Any thread may call these. Their strings last as long as the turn, so `choose` may return them. */

/* Of a point, such as "j10", or of a line in Dots and Boxes, such as "c3h". "" where there is none. */
const char *arbiter_name(const struct arbiter_board *board, int row, int column);

/* Gives the points of the board that a move names, and returns how many: one in "g7", two in "d1d7". */
int arbiter_points(const struct arbiter_board *board, const char *move, struct arbiter_point points[2]);

/* Einstein chess, turned so that you start at the top left. Your pieces are 1 to 6, the opponent's are -1 to
 * -6, and an empty square is 0. */
void arbiter_own_view(const struct arbiter_board *board, int view[5][5]);

/* The directions of a step in Einstein chess, towards the far corner. */
enum { ARBITER_HORIZONTAL, ARBITER_VERTICAL, ARBITER_DIAGONAL };

/* The move of your piece 1 to 6, whatever the die. "" if the piece is gone, or would leave the board. */
const char *arbiter_step(const struct arbiter_board *board, int piece, int direction);

/* ---- The lower level: for threads, pondering, or an event loop of your own ----
 *
 * Take events with arbiter_poll, and answer them when you like and in any order. Only one thread at a time
 * may call the functions that take a client. An event is yours alone, and may go to any thread. */

struct arbiter_client;

enum arbiter_event_type {
    ARBITER_START,   /* answer with arbiter_ready. It comes again only if the placement was refused */
    ARBITER_TURN,    /* answer with arbiter_move or arbiter_resign */
    ARBITER_END,     /* one for each game that had a start */
    ARBITER_NOTICE,  /* something for the log */
    ARBITER_MESSAGE, /* any other message, such as `clock` */
    ARBITER_DONE,    /* `matches` are over: close the client */
    ARBITER_FAILED   /* going on is pointless: close the client */
};

struct arbiter_event {
    enum arbiter_event_type type;
    const struct arbiter_game *game; /* in a start, a turn and an end; otherwise NULL */
    const struct arbiter_turn *turn; /* in a turn; otherwise NULL */
    const struct arbiter_end *end;   /* in an end; otherwise NULL */
    const char *text;                /* the notice, the failure, or why the last answer was refused */
    const char *line;                /* the server's own JSON, for fields that this version does not know */
};

/* Copies the settings, and ignores the callbacks. NULL only when memory runs out. */
struct arbiter_client *arbiter_open(const struct arbiter_bot *bot);
void arbiter_close(struct arbiter_client *client);

/* Connects, reads and pings as needed, and returns the next event, to be ended with arbiter_free. Returns
 * NULL if there is none within the time (0 does not wait, -1 waits for ever), and after a done or a failed.
 */
struct arbiter_event *arbiter_poll(struct arbiter_client *client, int timeout_ms);
void arbiter_free(struct arbiter_event *event);

/* Whether a start or a turn still stands. Once it does not, stop thinking: the game has ended or moved on. */
bool arbiter_wanted(struct arbiter_client *client, const struct arbiter_event *event);

/* Each returns false, and sends nothing, if the answer is no longer wanted. While the link is down, the
 * answer is kept until it is back. `placement`, `nonce` (game->nonce is the default) and `info` may be NULL.
 * `move` may be a whole turn: arbiter_poll then sends its later plies, and makes no events for them. */
bool arbiter_ready(struct arbiter_client *client, const struct arbiter_game *game, const char *placement,
                   const char *nonce);
bool arbiter_move(struct arbiter_client *client, const struct arbiter_turn *turn, const char *move,
                  const struct arbiter_info *info);
bool arbiter_resign(struct arbiter_client *client, const struct arbiter_game *game);
/* For a client that runs another program: resigns, and gives as the cause that the program has died. */
bool arbiter_report_crash(struct arbiter_client *client, const struct arbiter_game *game);

/* For one of many clients with the same `machine`: it begins a match only if they then play no more games
 * between them than this, which is 0 at first. A game between two of them counts twice. */
void arbiter_offer_cores(struct arbiter_client *client, int cores);

/* For a loop of your own: once arbiter_poll has returned NULL, wait for this, and then poll again. */
struct arbiter_wait {
    intptr_t socket; /* wait until it can be read; -1 while there is none. It changes on reconnection */
    bool write;      /* or until it can be written */
    int timeout_ms;  /* or until this has passed */
};
void arbiter_next_wait(const struct arbiter_client *client, struct arbiter_wait *wait);

#ifdef __cplusplus
}
#endif

#endif
