/* The referee: teams, who is present, matches, games and clocks. It does no I/O and reads no clock. Inputs
 * and the time come in through these functions; changes and messages go out through its host.
 *
 * Memory runs ahead of the disk. So each message names the change that it must wait for, and a clock starts
 * only when the host reports that change stored and the messages behind it released.
 *
 * One turn of the host's loop is: referee_advance; any inputs; referee_tick; store what has gathered, in one
 * transaction. All calls come from one thread, and none from inside a callback. */
#ifndef REFEREE_REFEREE_H
#define REFEREE_REFEREE_H

#include "server/referee/message.h"
#include "server/referee/rules_set.h"

struct referee;

/* Whoever can take a seat: one worker of one team. It outlives its link while it has games. */
struct player;

struct referee_host {
    void *context;
    void (*store)(void *context, const struct change *change);
    void (*tell)(void *context, void *link, const struct message *message);
    /* The referee has let go of this link, and of its player. The error says why. */
    void (*dismiss)(void *context, void *link, const char *code, const struct sentence *sentence);
    void (*draw_seed)(void *context, char seed[DICE_HEX_SIZE]);

    /* What is over and stored leaves memory, and is read back on the rare occasion that it is needed. Each
     * fills zeroed facts, or returns false. */
    bool (*recall_game)(void *context, int64_t id, struct game_facts *game, struct game_ending *ending);
    bool (*recall_match)(void *context, int64_t id, struct match_facts *match, struct text *results);
    /* Position `index` of the book, counting from 0 and round again. */
    bool (*recall_opening)(void *context, int64_t book, int index, struct opening_facts *opening);
};

struct referee *referee_create(const struct referee_host *host, struct counters counters);
void referee_destroy(struct referee *referee);
struct counters referee_counters(const struct referee *referee);

/* Recovery: every team with its former names, then the ids of the unfinished matches and games. A false
 * return means that the stored facts are damaged. */
void referee_recover_team(struct referee *referee, const struct team_facts *facts);
void referee_recover_name(struct referee *referee, int64_t id, const char *name);
bool referee_recover_match(struct referee *referee, int64_t id);
bool referee_recover_game(struct referee *referee, int64_t id);
/* The last step if the facts came from a backup of that age: ids skip ahead, and live games are void. */
void referee_recover_backup(struct referee *referee, millis age);

/* Time. `passed` has how far `listened` and `suspended` have moved on, and what is now `unheard`. */
void referee_advance(struct referee *referee, struct moment passed, millis date);
struct moment referee_now(const struct referee *referee);
/* Calls flags and no-shows and starts the matches that can start. Give it everything that has arrived first.
 */
void referee_tick(struct referee *referee);
/* Whether time matters at present, so that the host must keep ticking. */
bool referee_is_timing(const struct referee *referee);

/* Storage. Every change up to `seq` is stored, and the messages that waited for them have left. */
void referee_released(struct referee *referee, int64_t seq);
/* While storage fails, all play is paused. */
void referee_set_storage_failing(struct referee *referee, bool failing);
/* For the layers above, which have changes of their own. Returns the seq. */
int64_t referee_store(struct referee *referee, struct change change);

/* For them too: the present date, and the id of a new event. */
millis referee_date(const struct referee *referee);
int64_t referee_next_event(struct referee *referee);

/* Teams. The pointers last as long as the referee. */
const struct team_facts *referee_team(const struct referee *referee, int64_t id);
const struct team_facts *referee_team_named(const struct referee *referee, const char *name,
                                            struct problem *problem);
/* Adds the team if its id is 0, and otherwise changes it. Names must have passed name_clean. A new token
 * dismisses those who came in with the old one. */
bool referee_put_team(struct referee *referee, struct team_facts *facts, struct problem *problem);
bool referee_team_is_present(const struct referee *referee, int64_t id);
/* Whether it is present with a player of that game. */
bool referee_team_plays(const struct referee *referee, int64_t id, const struct game_rules *rules);
/* The games for which it is not, and in which it has a match to play. */
rules_set referee_team_lacks(const struct referee *referee, int64_t id);

/* Players. */
struct login {
    const char *worker;
    const char *agent;
    const char *address;
    rules_set rules; /* that it plays; 0 stands for any */
    int slots;
    const int64_t *games; /* that the player believes unfinished */
    size_t game_count;
    millis allowance; /* how much of each turn is not charged */
    bool is_person;   /* only people.h sets it */
    int64_t machine;  /* which it shares with other players, or 0 */
};

/* Whether it takes the place of a player of the same team, which has that name and plays those games. */
bool login_replaces(const struct login *login, const char *worker, rules_set rules);

/* The team with that token, or NULL. If a name is given, it must be one that the team has or has had. */
const struct team_facts *referee_authenticate(const struct referee *referee,
                                              const unsigned char token_hash[TOKEN_HASH_SIZE],
                                              const char *name);
/* `link` is the host's way to this player. The result is valid until referee_leave or `dismiss`. */
struct player *referee_enter(struct referee *referee, int64_t team, const struct login *login, void *link);
/* For a host that looks up a login's games beforehand, a few at a time. Only the live ones need stay in the
 * login. For a stored one, `end` is what the player is to be told, and lasts until the next call. */
enum listed_game { LISTED_GAME_FOREIGN, LISTED_GAME_LIVE, LISTED_GAME_STORED };
enum listed_game referee_look_up(struct referee *referee, int64_t team, int64_t id, struct message *end);
/* The address of a player from which that login would take over a game, or "". */
const char *referee_playing_from(const struct referee *referee, int64_t team, const struct login *login);
/* A player that named a machine begins no match until it has offered cores. */
void referee_offer_cores(struct referee *referee, struct player *player, int cores);
void referee_leave(struct referee *referee, struct player *player);
/* The player's unfinished games, by id. */
const struct id_map *player_games(const struct player *player);
/* How many plies have been played in them. */
int64_t player_plies(const struct player *player);
/* What a message must wait for if it is to come after all that the player has been told. */
int64_t player_last_wait(const struct player *player);

/* What a player says about a game. */
struct action {
    int64_t game;
    int64_t ply;
    const char *move;
    const char *info;      /* compact JSON of INFO_LIMIT bytes at most, or NULL */
    const char *placement; /* NULL for the default */
    const char *nonce;     /* valid, and not NULL in a ready */
    bool crashed;          /* in a resignation: the program that played has died */
    const char *line;      /* as it came, for the transcript */
    size_t line_length;
};

/* Each returns whether the action was taken. If not, the player has been told why, unless it was a repeat. */
bool referee_ready(struct referee *referee, struct player *player, const struct action *action);
bool referee_move(struct referee *referee, struct player *player, const struct action *action);
bool referee_resign(struct referee *referee, struct player *player, const struct action *action);
/* Enters an error that the host found in the transcripts that it may concern. */
void referee_transcribe(struct referee *referee, const struct player *player, const struct action *action,
                        const char *code, const struct sentence *sentence);
/* The same, and tells the player. */
void referee_refuse(struct referee *referee, struct player *player, const struct action *action,
                    const char *code, const struct sentence *sentence);

/* Matches. Stores a list of checked positions, and returns its id. */
int64_t referee_add_book(struct referee *referee, const struct game_rules *rules,
                         char (*positions)[GAME_POSITION_SIZE], int count);
/* Refuses settings whose opening book is not stored, or is for another game. */
bool referee_check_book(const struct referee *referee, const struct settings *settings,
                        struct problem *problem);
/* Takes the teams, checked settings, and the event, round and place if any, and fills in the rest. Without a
 * team b it is a bye. Given the state MATCH_PAUSED, it begins so. Its opening book must be stored already. */
bool referee_add_match(struct referee *referee, struct match_facts *match, struct problem *problem);
/* Any match, finished or not. */
bool referee_match(struct referee *referee, int64_t id, struct match_facts *match, struct problem *problem);

/* Has each team play that event's matches oldest first, unless it would stand idle for more than
 * `longest_wait`. An event's limit is set once, and again after a restart; 0 sets none. */
void referee_keep_order(struct referee *referee, int64_t event, millis longest_wait);

/* Keeps an unfinished match from being called before that date; 0 lets it be called at once. It is not
 * stored, and so is set again after a restart. */
void referee_set_start(struct referee *referee, int64_t id, millis date);

/* What one team of a match without a game in progress is doing. */
struct team_wait {
    enum { TEAM_READY, TEAM_OFFLINE, TEAM_PLAYING, TEAM_DUE_ELSEWHERE } state;
    int64_t match;   /* the one that it plays, unless that is casual, or the older one that it is due in */
    millis left;     /* while offline: of the match's no_show_ms */
    millis deadline; /* the date at which that runs out, or 0 if it is not counting */
    rules_set online_for; /* while offline: the other games, for which it does have a player */
};

struct match_wait {
    int64_t match;
    millis starts_at;          /* if it waits for its round's time, that date; otherwise 0 */
    struct team_wait teams[2]; /* by party */
};

/* Each is an id, or 0 for any. */
struct wait_filter {
    int64_t event, match, team, after;
};

/* The bots' unfinished matches that have no game in progress, oldest first. Returns how many it has filled
 * in. */
size_t referee_waits(const struct referee *referee, const struct wait_filter *filter,
                     struct match_wait waits[], size_t most);

struct game_clocks {
    const struct game_rules *rules;
    int ply; /* moves played so far */
    millis left[2];
    bool running[2];
};
/* Leaves `clocks` alone unless that game is in progress. */
void referee_clocks(const struct referee *referee, int64_t id, struct game_clocks *clocks);

/* Position `index` of a stored book, counting from 0 and round again. */
bool referee_opening(const struct referee *referee, int64_t book, int index, struct opening_facts *opening);
/* An unfinished match of a house team, or another team's unfinished challenge to one; 0 if there is none. */
int64_t referee_house_match(const struct referee *referee, int64_t team);
/* The team's unfinished practice match against another team, outside any event; 0 if there is none. */
int64_t referee_team_challenge(const struct referee *referee, int64_t team);
/* Whether such a match waits only until the opponent's present practice is over. */
bool referee_team_awaits_challenge(const struct referee *referee, int64_t team);

/* For those who make matches to fill free slots. A number that changes whenever who is free may have, and is
 * 0 until the next referee_tick has seated everyone; and, while it is not 0, whether the team could begin
 * one of that game. */
int64_t referee_seating(const struct referee *referee);
bool referee_team_is_spare(const struct referee *referee, int64_t id, const struct game_rules *rules);

struct referee_load {
    size_t matches;
    size_t games;
    int64_t lookups;
};
/* What is in memory: the unfinished, and for a moment those just finished. And how often so far a game has
 * been looked for in the store. */
struct referee_load referee_load(const struct referee *referee);

/* Asserts all that must hold of the live state between any two calls. It looks at everything, so it is for
 * the tests. */
void referee_assert_invariants(const struct referee *referee);

/* Rulings on a match. Each changes nothing if it refuses. The caller logs the act with referee_log_ruling. */
bool referee_pause(struct referee *referee, int64_t match, bool paused, struct problem *problem);
/* `game` is set to the game that got the time. */
bool referee_give_time(struct referee *referee, int64_t match, enum party party, millis amount, int64_t *game,
                       struct problem *problem);
/* Voids that game, or for 0 the one in progress, and sets `game` to it. It is replayed if the match needs it.
 */
bool referee_void_game(struct referee *referee, int64_t match, int64_t *game, struct problem *problem);
/* Refuses a match that can have no result: a bye, or one that is cancelled. */
bool referee_check_contested(struct referee *referee, int64_t match, struct problem *problem);
/* Ends the match, or corrects its result. The score gives the winner. A game in progress is void. */
bool referee_decide(struct referee *referee, int64_t match, struct score score, enum match_reason reason,
                    struct problem *problem);
bool referee_cancel(struct referee *referee, int64_t match, struct problem *problem);
/* Takes back a forfeit or a ruling's result: the match goes on from its games as played. */
bool referee_reopen(struct referee *referee, int64_t match, struct problem *problem);
/* The score that voiding that game would leave, or for 0 reopening the match. It changes nothing, and refuses
 * as they would. */
bool referee_score_as_played(struct referee *referee, int64_t match, int64_t void_game, struct score *score,
                             struct problem *problem);
void referee_log_ruling(struct referee *referee, const struct ruling_facts *ruling);

#endif
