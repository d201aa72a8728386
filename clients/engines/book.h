/* An opening book is text. Each row has a position without its counters, a move and a weight, with tabs
 * between. The rows are in byte order, so that the text is searched as it stands and needs no loading. */
#ifndef CLIENTS_ENGINES_BOOK_H
#define CLIENTS_ENGINES_BOOK_H

#include "clients/engines/chance.h"
#include "clients/engines/engine.h"
#include "common/text/buffer.h"
#include "common/text/problem.h"
#include "rules/record.h"

/* Gathers games. Start with zeros but for `plies`, the depth to which each is followed. */
struct book_builder {
    int plies;
    struct book_entry *entries;
    size_t count, capacity;
};

/* A move gains 2 if its side won, 1 in a draw or an unfinished game, and nothing in a loss. */
void book_add_game(struct book_builder *builder, const struct record *record);

/* Adds the rows of the moves that have weight and were played in `least_games` or more, and frees the rest.
 */
void book_finish(struct book_builder *builder, int least_games, struct text *out);

bool book_check(const char *book, struct problem *problem);

/* One of a checked book's moves for the turn, by weight. False if it has none that is legal. */
bool book_choose(const char *book, const struct engine_turn *turn, struct chance *chance, game_move *move);

#endif
