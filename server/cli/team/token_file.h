/* The file of teams and their tokens that `--out` names: a workbook if its name ends in .xlsx, and otherwise
 * CSV.
 *
 * A token is told once, so the file is opened and checked before any is drawn, and only ever grows. It may
 * have been saved again by a spreadsheet program, with columns moved or added. It is replaced in one step,
 * with the text of every cell in its place, and is for its owner alone. A second command waits for the first.
 *
 * Start with `struct token_file tokens = {0}`, and end with token_file_close whatever happened. */
#ifndef CLI_TEAM_TOKEN_FILE_H
#define CLI_TEAM_TOKEN_FILE_H

#include <cJSON.h>

#include "common/os/descriptor.h"
#include "common/os/path.h"
#include "common/sheet/sheet.h"

struct token_file {
    char path[PATH_SIZE];       /* of the file that takes the tokens */
    uv_file held;               /* for its lock */
    struct sheet sheet;         /* what it holds */
    const struct row *headings; /* in `sheet` */
    bool has_other_sheets;
    bool is_blank; /* the file on the disk has no bytes yet */
};

/* Makes the file if there is none. Refuses one that is no token file. If writing it again would lose
 * something, such as a second sheet, it is left alone, and tokens-2.xlsx takes the place of tokens.xlsx. Does
 * nothing if `path` is NULL. */
bool token_file_open(struct token_file *tokens, const char *path, struct problem *problem);

/* Adds those of the API's `teams` that have a token, and brings the kept columns of the others up to date.
 * Returns true once that is on the disk. Call it once. */
bool token_file_add(struct token_file *tokens, const cJSON *teams);

void token_file_close(struct token_file *tokens);

#endif
