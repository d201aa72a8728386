/* Finding rounds in which nobody meets an opponent twice: perfect matchings of a graph that share no edge.
 *
 * The problem is NP-hard, so the search has a limit. The limit is a count of work, never a time, so one
 * question has the same answer on every machine. */
#ifndef FORMATS_FREE_ROUNDS_H
#define FORMATS_FREE_ROUNDS_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_TO_LOOK_AHEAD = 64 };

/* Who may still meet whom. `count` is even: in an odd field, the bye is a player. */
struct free_pairs {
    int count;
    uint64_t opponents[MOST_TO_LOOK_AHEAD]; /* by player: a bit for each that it has not met */
};

struct round_of_pairs {
    int mates[MOST_TO_LOOK_AHEAD];
};

bool pair_is_free(const struct free_pairs *pairs, int a, int b);
void set_pair_free(struct free_pairs *pairs, int a, int b, bool is_free);

/* How many the player with the fewest has left. There cannot be more rounds than this. */
int fewest_free_opponents(const struct free_pairs *pairs);

/* Drops pairs that can be in none of that many rounds. A player with just enough opponents must meet them
 * all. So one that has `rounds` such opponents can meet no other, which after a withdrawal is often true of
 * the bye. Returns false if this shows that there are not that many rounds. */
bool drop_impossible_pairs(struct free_pairs *pairs, int rounds);

/* Fills in `count` rounds. Returns false if there are not that many, or if it has not found them within its
 * own limit or within `*work`. It takes what it has used from `*work`. */
bool find_free_rounds(const struct free_pairs *pairs, int count, struct round_of_pairs rounds[],
                      int64_t *work);

#endif
