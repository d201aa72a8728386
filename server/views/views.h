/* Stored facts as the public sees them, in JSON. What must stay hidden is left out here and nowhere else: a
 * live game's seed and its bots' `info`, and the placements and nonces until both are in.
 *
 * Call these between read_begin and read_end. Each adds one object, or nothing and false if there is none. */
#ifndef VIEWS_VIEWS_H
#define VIEWS_VIEWS_H

#include "server/event/title.h"
#include "server/referee/referee.h"
#include "server/store/casual.h"
#include "server/views/replay.h"

bool view_match(struct text *out, struct database *database, int64_t id);
bool view_attachment(struct text *out, struct database *database, int64_t id);
bool view_book(struct text *out, struct database *database, int64_t id);
bool view_ruling(struct text *out, struct database *database, int64_t id);

/* With and without its moves and clock notes. */
bool view_game(struct text *out, struct database *database, int64_t id);
bool view_game_summary(struct text *out, struct database *database, int64_t id);

/* A game is paused when its match is. */
const char *view_game_state(const struct game_facts *game, const struct match_facts *match);
/* With a FRAME for the start and for each move. */
bool view_game_with_positions(struct text *out, struct database *database, int64_t id);

/* For live streams: a match without its games, a game as it was at one of its seqs, and the replay's last
 * move. */
void view_match_state(struct text *out, struct database *database, const struct match_facts *match);
void view_game_at(struct text *out, struct database *database, const struct game_facts *game,
                  const struct match_facts *match, int64_t seq);
void view_live_move(struct text *out, const struct game_facts *game, const struct replay *replay);

/* One take-back of a game of those rules. */
void view_take_back(struct text *out, const struct game_rules *rules, const struct take_back *take_back);

/* These add members to an open object. */
void view_move_members(struct text *out, const struct game_rules *rules, const struct played_move *move);
void view_clock_members(struct text *out, int64_t game, const struct game_clocks *clocks);

/* The member "title" of a match or a fixture. */
void view_title(struct text *out, struct title title);

/* The team's present name, or null for team 0. */
void view_team_name(struct text *out, const char *key, struct database *database, int64_t id);
/* Null for 0. */
void view_date(struct text *out, const char *key, millis date);

#endif
