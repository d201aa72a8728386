/* Expectimax to a fixed depth, with pruning at the chance nodes that changes no value.
 *
 * A node is a position before the die is rolled. Faces that allow the same piece share its search: the node
 * finds what moving each piece is worth, and takes the mean over the die. Each worth lies between 0 and 1,
 * so the mean is hemmed in as they become known, and the node is left once it must fall outside the window
 * (Ballard's Star1). One move of every piece is tried before any second move (Star2). */
#ifndef CLIENTS_ENGINES_EINSTEIN_SEARCH_H
#define CLIENTS_ENGINES_EINSTEIN_SEARCH_H

#include "clients/engines/einstein/transposition.h"

/* One thread's search. Set the first group of fields, and zero the rest. */
struct searcher {
    position_judge *judge;
    bool uses_endgames;
    struct transpositions *table;             /* or NULL */
    bool (*must_stop)(struct searcher *self); /* or NULL; asked every few hundred nodes */
    void *context;                            /* for must_stop */
    int first_piece; /* threads start at different pieces, and so fill the table for each other */

    int64_t nodes;
    int64_t next_check;
    bool stopped; /* values returned since it became true mean nothing */
    bool guessed; /* `judge` has had a say since this was last cleared */
};

/* The moves to choose from. Each search puts the best first. */
struct candidates {
    const struct einstein_board *board;
    game_move moves[EINSTEIN_MAX_MOVES];
    int count;
    float chance; /* of the first move */
    int depth;    /* at which that was found */
};

/* Builds the tables that searches read. Any thread may call it, any number of times. */
void einstein_prepare_search(void);

/* The mover's chance before the die, `depth` plies deep. A chance outside the window is given as its edge. */
float einstein_expect(struct searcher *searcher, const struct position *position, int depth, float alpha,
                      float beta);

/* `depth` counts the move itself. If the search is stopped, what it had finished still counts. */
void einstein_search(struct searcher *searcher, struct candidates *candidates, int depth);

#endif
