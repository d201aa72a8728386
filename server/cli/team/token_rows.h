/* What a token file holds after an import: its old rows, and then the new teams. */
#ifndef CLI_TEAM_TOKEN_ROWS_H
#define CLI_TEAM_TOKEN_ROWS_H

#include "common/sheet/sheet.h"
#include "server/views/token_table.h"

/* TOKEN_COLUMNS if it is none of ours. */
enum token_column token_column_at(const struct row *headings, int column);

/* `teams` are the API's, or NULL. Those with a token are added. A kept column that the file lacks is added on
 * the right, and a team that is there already, by name, takes its kept cells. Empty rows are left out. */
void token_rows_write(struct spreadsheet *out, const struct sheet *old, const struct row *headings,
                      const cJSON *teams);

#endif
