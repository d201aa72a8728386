/* Sentences about a file, in the order of its rows. Start with `struct remarks remarks = {0}`. */
#ifndef ROSTER_REMARKS_H
#define ROSTER_REMARKS_H

#include <stddef.h>

#include "common/text/problem.h"

enum { MOST_REMARKS = 500, WHOLE_FILE = 0 };

struct remark {
    int row; /* or WHOLE_FILE */
    struct sentence sentence;
};

struct remarks {
    struct remark *items; /* the first MOST_REMARKS */
    size_t count;
    size_t capacity;
    size_t unlisted; /* how many more there are */
};

void remarks_add(struct remarks *remarks, int row, const struct sentence *sentence);

/* The same, with "row 7: " before it. */
void remarks_add_in_row(struct remarks *remarks, int row, const struct sentence *cause);

void remarks_free(struct remarks *remarks);

#endif
