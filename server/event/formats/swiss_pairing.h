/* Pairing one Swiss round. A pairing owns all that it reads, so it can be solved on any thread.
 *
 * Of all ways to pair the players it takes the best, by these in turn:
 *   1. the fewest rematches and second byes;
 *   2. the least sum of differences in points, a bye being a match against the lowest score;
 *   3. the least sum of their squares, so that two small gaps beat one large one;
 *   4. the most even counts of `a` and `b` after the round;
 *   5. the upper half of each score against its lower half, and the bye to the lowest seed. */
#ifndef FORMATS_SWISS_PAIRING_H
#define FORMATS_SWISS_PAIRING_H

#include <stdbool.h>
#include <stdint.h>

struct pairing_player {
    int team;
    int points;
    int balance; /* matches as `a` less matches as `b` */
    int byes;
};

struct pairing {
    int round;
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

/* Whether both ask the same question. */
bool pairing_same(const struct pairing *left, const struct pairing *right);

void pairing_solve(struct pairing *pairing);

#endif
