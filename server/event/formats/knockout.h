/* What single and double elimination share: the seeded tree, and who comes out of a match.
 *
 * A team that meets an empty place moves on. After a double forfeit both teams are out and leave an empty
 * place. A match still level after its deciding games goes to the better seed. */
#ifndef FORMATS_KNOCKOUT_H
#define FORMATS_KNOCKOUT_H

#include "server/event/formats/group.h"

enum { MAX_KNOCKOUT_ROUNDS = 10 };
_Static_assert(1 << MAX_KNOCKOUT_ROUNDS >= MAX_ENTRANTS, "the largest field must fit");

/* The seed on a line of the first round, from the top. Both count from 0. */
int seed_on_line(int rounds, int line);

/* Adds the main bracket and returns its rounds. `first[round]` becomes the index of a round's first fixture,
 * which the others follow. To play in a round is to reach `level(round)`. */
int add_main_bracket(struct group *group, int (*level)(int round), int first[MAX_KNOCKOUT_ROUNDS + 1]);

struct slot winner_of(const struct group *group, int fixture);
struct slot loser_of(const struct group *group, int fixture);

/* Notes that the team in the slot, if any, has come this far, and returns the slot. */
struct slot reaching(const struct group *group, int level, struct slot slot);

#endif
