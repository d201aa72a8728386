/* What a page needs to know of each game before there is a match. */
#ifndef VIEWS_RULES_H
#define VIEWS_RULES_H

#include "common/text/buffer.h"

/* A list of every game, with its sides, sizes and options. */
void view_rules_list(struct text *out);

#endif
