/* The endings that have tables: one side has a single chariot, horse, cannon or soldier, and the other has
 * none. Both may have advisors and elephants. Each position of an ending has a number, the same whichever
 * colour attacks. */
#ifndef CLIENTS_ENGINES_XIANGQI_ENDING_H
#define CLIENTS_ENGINES_XIANGQI_ENDING_H

#include "rules/xiangqi/board.h"

enum role { ATTACKER, DEFENDER };

enum {
    ENDING_NAME_SIZE = 12,
    ENDING_COUNT = 4 * 9 * 9,
    ENDING_POINTS = XIANGQI_FILES * XIANGQI_RANKS,
};

struct ending {
    enum xiangqi_kind piece;
    int advisors[2], elephants[2]; /* by role */
};

/* Returns the attacking side, or SIDE_NONE if the position belongs to no ending. `number` may be NULL. */
enum side ending_of(const struct xiangqi_board *board, struct ending *ending, size_t *number);

/* The numbers lie below this. An even one has the attacker to move. */
size_t ending_size(struct ending ending);

/* Sets the position up with red attacking. False if two pieces would share a point. */
bool ending_set_up(struct ending ending, size_t number, struct xiangqi_board *board);

/* A different one for each ending, below ENDING_COUNT. */
int ending_id(struct ending ending);

/* In FEN's letters, without the generals: "R-AABB", "CA-A", "P-". Either case is read. */
const char *ending_write_name(struct ending ending, char name[ENDING_NAME_SIZE]);
bool ending_read_name(const char *name, struct ending *ending);

#endif
