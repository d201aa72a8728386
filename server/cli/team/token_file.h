/* The file of teams and their tokens that `--out` names. A token is told once, so the file is opened before
 * any is drawn, and only ever grows.
 *
 * Start with `struct token_file tokens = {0}`, and end with token_file_close whatever happened. */
#ifndef CLI_TEAM_TOKEN_FILE_H
#define CLI_TEAM_TOKEN_FILE_H

#include <cJSON.h>

#include "common/os/descriptor.h"
#include "common/text/problem.h"

struct token_file {
    const char *path;
    uv_file file;
};

/* Makes the file if there is none, and refuses one that holds anything but tokens. Does nothing if `path` is
 * NULL. */
bool token_file_open(struct token_file *tokens, const char *path, struct problem *problem);

/* Adds those of the API's `teams` that have a token. Returns true once they are on the disk. */
bool token_file_add(struct token_file *tokens, const cJSON *teams);

void token_file_close(struct token_file *tokens);

#endif
