/* Headings that take two rows, such as 参赛队伍 above 编号 and 队名, or 队名 above 中文 and 英文. */
#ifndef ROSTER_HEADING_PAIR_H
#define ROSTER_HEADING_PAIR_H

#include "server/files/roster/heading_row.h"

/* If `header` is one of such a pair, copies the sheet into the empty `joined`, with one row for the two in
 * the header's place. The caller frees `joined` in either case. */
bool heading_pair_join(const struct sheet *sheet, const struct header *header, struct sheet *joined);

#endif
