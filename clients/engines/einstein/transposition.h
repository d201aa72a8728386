/* The transposition table: what one search has found out, shared by its threads without a lock.
 *
 * An entry is two words, of which one is the position mixed with the other, so a pair torn by two writers
 * matches nothing. Entries of earlier searches are ignored, which makes a search repeatable. */
#ifndef CLIENTS_ENGINES_EINSTEIN_TRANSPOSITION_H
#define CLIENTS_ENGINES_EINSTEIN_TRANSPOSITION_H

#include <stdatomic.h>

#include "clients/engines/einstein/position.h"

enum { TRANSPOSITION_BITS = 17 }; /* 2 MiB */

enum bound { BOUND_EXACT, BOUND_AT_LEAST, BOUND_AT_MOST };

struct finding {
    float chance;
    unsigned depth : 7;
    unsigned bound : 2;
    unsigned guessed : 1; /* it rests on an evaluation, so it holds at this depth only */
    unsigned search : 22;
};

/* Zeroed, it is empty. */
struct transpositions {
    unsigned search;
    struct {
        _Atomic uint64_t check;
        _Atomic uint64_t finding;
    } entries[1 << TRANSPOSITION_BITS];
};

/* Only while no thread uses the table. */
void einstein_forget(struct transpositions *table);

bool einstein_recall(struct transpositions *table, const struct position *position, struct finding *finding);

void einstein_remember(struct transpositions *table, const struct position *position, struct finding finding);

#endif
