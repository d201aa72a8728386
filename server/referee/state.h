/* The referee's live state, shared by the files of this folder and by the simulator's checks. */
#ifndef REFEREE_STATE_H
#define REFEREE_STATE_H

#include "rules/replay.h"
#include "server/referee/referee.h"

enum { NAME_BUCKETS = 4096 };

/* The slots that a team keeps for matches that cannot start yet (see order.c). */
struct kept_slots {
    int64_t in_pass; /* the last pass of the seating in which it had such a match; the next two are of that */
    int64_t slots;   /* 0 once it has waited long enough */
    int64_t first_for; /* the oldest of those matches */
    bool waiting;      /* it has begun no match since `since` */
    millis since;
};

/* Those of a team's players that play one game. A match counts on these alone. A player of several games is
 * in several squads, with all its slots and all its games. */
struct squad {
    struct team *team;
    rules_set rules; /* that one game */
    int links;
    int64_t games;          /* unfinished */
    int64_t practice_games; /* of those */
    int64_t free_slots;     /* of its linked players */
    int64_t needed_in;      /* the last pass of the seating in which it had a match to play */
    int64_t called_in;      /* and the last in which it was called while missing */
    millis left_at;         /* when a player of its last went away */

    /* Squads that share a linked player compete for its slots. One of them holds the rest for them all. */
    struct squad *pool;
    int64_t wanted_in; /* the last pass in which one was called for a match that is not practice */
    struct kept_slots kept;
};

static inline bool squad_is_missing(const struct squad *squad)
{
    return !squad->links && squad->games == squad->practice_games;
}

struct team {
    struct team_facts facts;
    char *key;
    struct team *next_in_bucket;
    struct text known_keys; /* of every name that it has had, each between two newlines */
    struct id_map players;
    struct squad *squads; /* owned; by rules_index */
    int64_t last_seq;
    int links;
};

/* What players share that have named the same machine (see machines.c). */
struct machine {
    int64_t id;
    struct referee *referee;
    int players;
    int64_t seats;    /* of those, in unfinished games */
    int64_t kept_in;  /* the last pass of the seating in which it was too busy for a match */
    int64_t kept_for; /* that match */
};

struct player {
    int64_t id;
    struct team *team;
    char worker[WORKER_SIZE];
    char agent[AGENT_SIZE];
    char address[ADDRESS_SIZE];
    rules_set rules; /* any, until a login says otherwise; a namesake has none of them */
    int slots;
    struct machine *machine; /* NULL if it named none */
    int cores;               /* it takes a seat only if its machine then has no more seats than this */
    millis allowance;
    bool is_person; /* then the host is never given its link */
    void *link;     /* NULL while away */
    struct id_map games;
    int64_t practice_games; /* of those */
    int64_t last_wait;
    bool interrupted; /* a practice game ended under its turn, and it has played no other kind since */
    millis interrupted_at;
    bool is_at_table; /* then its match owns it, and it has no `rules`, so it is in no squad */
};

static inline bool player_is_in(const struct player *player, const struct squad *squad)
{
    return (player->rules & squad->rules) != 0;
}

static inline int64_t player_free_slots(const struct player *player)
{
    int64_t count = player->slots - (int64_t)player->games.count;
    return player->link && count > 0 ? count : 0;
}

struct match {
    struct match_facts facts;
    struct team *teams[2];   /* by party */
    struct squad *squads[2]; /* theirs for its game */
    struct text results;
    struct game *game;       /* in progress, or NULL */
    struct clock no_show[2]; /* by party */
    millis admitted_at;      /* when it came into memory */
    millis starts_at;        /* the date before which it is not called, or 0 */
    int64_t last_seq;
    struct operators_table *table; /* owned; NULL until two operators have sat down at it */
};

struct seat {
    struct player *player; /* NULL once the game is over */
    struct clock clock;
    struct clock grace;
    bool knows_game; /* it has answered in this game or listed it, since the server started */
    struct {
        int ply, count;
        char answer[GAME_PLACEMENT_SIZE]; /* or as much as fits */
    } illegal; /* its last illegal move or placement, and how often in a row it gave that */
};

/* A move that has been accepted but waits for its pace, for a pause to end, or to be confirmed. */
struct held_move {
    bool present;
    bool is_unconfirmed;
    game_move move;
    struct charge charge;
    char info[INFO_LIMIT + 1];
};

struct game {
    struct game_facts facts;
    struct match *match;
    struct seat seats[2];       /* by side */
    struct game_replay replay;  /* its state is owned, and set up once `facts.start` is known */
    size_t last_turn_at;        /* where in `facts.moves` the turn of the last move begins */
    struct game_ending *ending; /* owned; NULL until the game is over */
    struct dice dice;
    struct played_move last; /* without its info; ply 0 before the first move */
    int die;                 /* of the coming move */
    struct held_move held;
    millis shown_at;     /* of the last move, for the pace */
    bool both_were_away; /* both sides have been away, and are not yet both back */
    int64_t awaited_seq; /* no clock runs, and nothing is told, until this change is released */
    bool is_waiting;     /* it is in the referee's `waiting_games` */
    struct game *next_waiting;
};

struct referee {
    struct referee_host host;
    struct counters counters;
    int64_t released;
    struct moment now;
    millis date;
    millis next_due; /* nothing falls due before this */
    bool storage_failing;
    bool seating_changed;
    int64_t seating_pass;
    millis seat_again_at;      /* when a kept slot comes free, or NEVER */
    struct id_map order_waits; /* by event: an owned `millis`, from referee_keep_order */
    int64_t last_player;
    int64_t lookups;
    struct id_map teams;
    struct team *teams_by_key[NAME_BUCKETS];
    struct id_map machines;
    struct id_map matches;
    struct id_map games;
    struct id_map to_forget;     /* matches that may leave memory once stored */
    struct game *waiting_games;  /* each for the release of its `awaited_seq` */
    struct problem person_error; /* the last error that was meant for a person */
};

/* referee.c */
#define store_facts(referee, kind, facts)                                                                    \
    referee_store(referee, (struct change){kind, facts, sizeof *(facts)})
void expect_due(struct referee *referee, millis due);

/* teams.c */
void team_free(struct team *team);

/* squads.c */
void squads_create(struct team *team);
/* NULL without a team. */
struct squad *squad_of(const struct team *team, const struct game_rules *rules);
/* A player is taken out of the totals with -1 before it changes, and put back with +1. */
void squads_count(const struct player *player, int sign);
/* After a player has come or gone. */
void squads_find_pools(struct team *team);
/* The games that its linked players play. */
rules_set team_online_for(const struct team *team);

/* players.c */
struct player *player_add(struct referee *referee, struct team *team, const char *worker);
/* These two take the first of that name. */
struct player *player_find(const struct team *team, const char *worker);
struct player *player_get(struct referee *referee, struct team *team, const char *worker);
/* For each party, a linked player with a free slot and a core. False if there are no such two. */
bool players_for_match(const struct match *match, struct player *players[2]);
void player_take_seat(struct player *player, struct game *game);
/* Frees a player that is away and has no other game. */
void player_leave_seat(const struct referee *referee, struct player *player, const struct game *game);
/* `from` gives up the rules that `to` plays, and its seats under them. */
void player_hand_over(struct player *from, struct player *to);
void player_settle_games(struct referee *referee, struct player *player);
void player_dismiss(struct referee *referee, struct player *player, const char *code,
                    const struct sentence *sentence);
void player_tell(struct referee *referee, struct player *player, const struct message *message);
void player_free_if_gone(struct player *player);
void player_free(struct player *player);

/* machines.c. A player is taken out of the totals around the first two. An `id` of 0 is no machine. */
void machine_join(struct referee *referee, struct player *player, int64_t id);
void machine_leave(struct player *player);
/* For a pass of the seating. `opponent` is NULL until one has been chosen. */
bool machine_has_core(const struct match *match, const struct player *player, const struct player *opponent);

/* practice.c */
/* Notes whether the player, whose game has just ended, may still be thinking about a practice game. */
void note_interruption(const struct referee *referee, struct player *player, const struct game *game);
/* Whether the game waits, with both clocks stopped, for such a player's ready. */
bool waits_for_interrupted(struct referee *referee, const struct game *game);

/* seating.c */
void seat_matches(struct referee *referee);
void call_no_shows(struct referee *referee, struct match *match);

/* order.c. All but the last are for a pass of the seating. */
/* Whether the squad has a slot, free or in practice, that is not kept from this match. */
bool has_slot_for(const struct referee *referee, const struct match *match, const struct squad *squad);
/* The match has not started in this pass. */
void keep_slots_for(struct referee *referee, const struct match *match);
/* It has, so its teams' next waits count from nothing. */
void end_waits_for_order(const struct match *match);
/* The older match for which the squad is kept from this one, or 0. */
int64_t kept_for_older(const struct referee *referee, const struct match *match, const struct squad *squad);

/* match.c */
/* From memory or else from the store. NULL if there is none. */
struct match *match_get(struct referee *referee, int64_t id, struct problem *problem);
bool match_is_held(const struct referee *referee, const struct match *match);
/* Its round's time has not come, so no game of it begins. */
bool match_is_early(const struct referee *referee, const struct match *match);
void match_store(struct referee *referee, struct match *match);
/* Sets the state and the result from the games that count. */
void match_count(struct referee *referee, struct match *match);
void match_set_result(struct referee *referee, struct match *match, struct score score,
                      enum match_reason reason);
/* `players` are by party. */
void match_start_game(struct referee *referee, struct match *match, struct player *players[2]);
enum party party_at(const struct game *game, enum side side);
void match_free(struct match *match);

/* tables.c */
struct player *operator_of(struct match *match, enum party party);
/* The time for that game's clocks. At a table, all that has passed since the screen looked is in doubt. */
struct moment game_now(const struct referee *referee, const struct game *game);
/* Both operators are away once their screen has been silent for too long. */
void notice_silent_screen(struct referee *referee, struct match *match);
/* Whether that legal move must be confirmed before it is played. */
bool move_needs_confirming(const struct game *game, game_move move);
void operators_table_free(struct operators_table *table);

/* rulings.c. `reason` is for the game in progress, which is void. */
void match_cancel(struct referee *referee, struct match *match, const char *reason);

/* game.c */
static inline const struct settings *settings_of(const struct game *game)
{
    return &game->match->facts.settings;
}
static inline enum side side_of_player(const struct game *game, const struct player *player)
{
    return game->seats[SIDE_RED].player == player ? SIDE_RED : SIDE_OTHER;
}
/* Takes over the facts and replays their moves. NULL if they are damaged. */
struct game *game_from_facts(struct referee *referee, struct match *match, struct game_facts *facts);
/* Works out the board, the die and the clocks again from the facts. False if they are damaged. */
bool game_rebuild(struct game *game);
/* From memory or else from the store. NULL if there is none. */
struct game *game_get(struct referee *referee, int64_t id);
/* SIDE_NONE if the team has no seat in it. */
enum side game_side_of(const struct game *game, int64_t team);
enum side game_to_move(const struct game *game);
bool game_awaits(const struct game *game, enum side side);
void game_wait_for(struct referee *referee, struct game *game, int64_t seq);
void game_note(struct referee *referee, struct game *game, const char *kind, enum side side, millis amount);
/* Stops the side's clock and returns its charge, noting any refund. For all but a move. */
millis game_charge(struct referee *referee, struct game *game, enum side side);
/* Brings the game up to date with all that bears on it: plays what may be played, and sets each clock. */
void game_settle(struct referee *referee, struct game *game);
/* Withdraws all but the first `kept` moves, and puts the clocks back. Time given by rulings stays given. */
void game_take_back(struct referee *referee, struct game *game, int kept);
void game_announce_hold(struct referee *referee, struct game *game, bool held);
void game_free(struct game *game);

/* ending.c */
/* Each ends the game, stores what follows for its match, tells both sides and starts the next game. */
void game_win(struct referee *referee, struct game *game, enum side winner, const char *reason,
              const struct sentence *detail);
void game_void(struct referee *referee, struct game *game, const char *reason);
/* Ends the game if a clock or a grace period has run out. */
void game_call_flags(struct referee *referee, struct game *game);

/* messages.c */
void tell_side(struct referee *referee, struct game *game, enum side side, enum message_kind kind);
void tell_both(struct referee *referee, struct game *game, enum message_kind kind);
void tell_resumed_start(struct referee *referee, struct game *game, enum side side);
/* The same, and then the turn or the pause. */
void tell_resumed(struct referee *referee, struct game *game, enum side side);
struct message describe_end(const struct game *game, enum side side);
void tell_end(struct referee *referee, struct player *player, const struct game *game, enum side side);

#endif
