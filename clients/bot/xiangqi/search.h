/* What UCI and UCCI share: the greeting's shape, positions, searches and the lines that report on them. */
#ifndef CLIENTS_BOT_XIANGQI_SEARCH_H
#define CLIENTS_BOT_XIANGQI_SEARCH_H

#include "clients/bot/dialect.h"

extern const struct dialect uci_dialect, ucci_dialect;

/* What an engine says of itself. */
struct greeting {
    char name[64];
    struct text options; /* their names, each between two newlines */
    bool offers_xiangqi; /* as one variant among others */
};

/* Reads any line of a greeting, which it may change. */
void read_greeting_line(struct greeting *greeting, char *line);

bool greeting_offers(const struct greeting *greeting, const char *option);

/* Starts the program, says `word`, and listens until "<word>ok". The caller frees `options` either way. */
bool greet_engine(struct talk *talk, const char *word, millis deadline, struct greeting *greeting);

/* Sends each --option as `before` NAME `between` VALUE. One that is not on offer is refused. */
bool send_options(struct talk *talk, const struct greeting *greeting, const char *before,
                  const char *between);

/* Says `isready`, and passes over all that comes before `readyok`. */
bool await_readiness(struct talk *talk, millis deadline);

/* UCCI's whole launch, with its own deadline for the greeting. */
bool launch_ucci(struct talk *talk, millis deadline);

/* The times for one search. The engine is told to stop after `limit`. */
struct search_times {
    millis own, opponent, increment;
    millis limit;
    bool fixed; /* it is meant to use all of `limit` */
};

/* An engine may say more after its move: ElephantEye answers a `stop` that crossed the move with
 * `nobestmove`. So `isready` stands between each position and its `go`, and only what follows `readyok` is
 * the search's. */
bool search_turn(struct talk *talk, void (*go)(struct talk *talk, const struct search_times *times));

/* A search of one ply, which shows wrong ranks, and an engine that lacks its files. */
bool try_a_search(struct talk *talk);

/* The answer's text is "" if the engine has no move. Its info is emptied if that is about another move. */
enum line_kind read_search_line(struct talk *talk, char *line);

#endif
