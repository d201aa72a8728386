/* Pairing one Swiss round. A pairing owns all that it reads, so it can be solved on any thread.
 *
 * Of all ways to pair the players it takes the best, by these in turn:
 *   1. the fewest rematches and second byes;
 *   2. the most later rounds that can be paired without either, in a small field (see look_ahead.h);
 *   3. the fewest players on the same side for a third time running;
 *   4. the fewest players whose counts of `a` and `b` grow more than two apart;
 *   5. the least sum of differences in points, a bye being a match against the lowest score;
 *   6. the least sum of their squares, so that two small gaps beat one large one;
 *   7. the most even counts of `a` and `b` after the round;
 *   8. the upper half of each score against its lower half, and the bye to the lowest seed.
 *
 * A player's side is its place in a match: `a` moves first in the first game. For 3 and 4, only
 * matches that were played count. */
#ifndef FORMATS_SWISS_PAIRING_H
#define FORMATS_SWISS_PAIRING_H

#include <stdbool.h>
#include <stdint.h>

struct pairing_player {
    int team;
    int points;
    int balance;        /* matches as `a` less matches as `b` */
    int played_balance; /* the same without forfeits */
    int run;            /* how many of the latest that it played were all as `a`; negative for `b` */
    int byes;
};

struct pairing {
    int round;
    int last_round;
    int first_fixture; /* where the round stands in its plan */
    int count;
    struct pairing_player *players; /* in seed order */
    uint8_t *times_met;             /* count by count */
    int (*pairs)[2]; /* the answer: (count + 1) / 2 pairs of indexes into `players`, leaders first; a bye
                        comes last, with -1 */
};

struct pairing *pairing_new(int count);
struct pairing *pairing_copy(const struct pairing *pairing);
void pairing_free(struct pairing *pairing);

void pairing_note_opponents(struct pairing *pairing, int a, int b);

enum pairing_side { AS_B = -1, AS_A = 1 };

/* For each match but a bye, in order. */
void pairing_note_side(struct pairing_player *player, enum pairing_side side, bool played);

/* Whether both ask the same question. */
bool pairing_same(const struct pairing *left, const struct pairing *right);

void pairing_solve(struct pairing *pairing);

/* The same answer, unless looking ahead would take more than a few milliseconds: then it returns false. */
bool pairing_solve_quickly(struct pairing *pairing);

#endif
