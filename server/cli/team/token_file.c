#include "server/cli/team/token_file.h"

#include <string.h>

#include "common/os/file.h"
#include "common/text/csv_write.h"
#include "server/cli/reply.h"

static const char *const token_columns[] = {"name", "school", "seed", "token", NULL};

static bool begin_token_file(uv_file file, const char *path, struct problem *problem)
{
    struct text heading = {0};
    csv_begin(&(struct csv_writer){&heading}, token_columns);
    char found[64];
    int length = descriptor_read(file, 0, found, sizeof found);
    bool is_ours = length >= (int)heading.length && memcmp(found, heading.data, heading.length) == 0;
    os_error error = length == 0 ? descriptor_write(file, heading.data, heading.length) : length;
    text_free(&heading);
    if (length > 0)
        return is_ours ||
               refuse_in_english_as(problem, PROBLEM_CONFLICT,
                                    "%s holds something other than tokens; give --out a new file", path);
    return !error ||
           refuse_in_english_as(problem, PROBLEM_FAILURE, "cannot write %s (%s); give --out another file",
                                path, os_error_text(error));
}

bool token_file_open(struct token_file *tokens, const char *path, struct problem *problem)
{
    if (!path)
        return true;
    tokens->path = path;
    os_error error = descriptor_open_to_append(&tokens->file, path);
    if (error)
        return refuse_in_english(problem, "cannot write %s (%s); give --out another file", path,
                                 os_error_text(error));
    if (!file_status(path).is_ordinary)
        return refuse_in_english(problem, "%s is not an ordinary file; give --out a new file", path);
    return begin_token_file(tokens->file, path, problem);
}

bool token_file_add(struct token_file *tokens, const cJSON *teams)
{
    struct text rows = {0};
    struct csv_writer csv = {&rows};
    for (const cJSON *team = cJSON_GetArrayItem(teams, 0); team; team = team->next) {
        if (!json_member(team, "token"))
            continue;
        for (const char *const *column = token_columns; *column; column++) {
            if (cJSON_IsNumber(json_member(team, *column)))
                csv_number(&csv, json_get_whole(team, *column));
            else
                csv_text(&csv, json_get_string(team, *column));
        }
        csv_end_row(&csv);
    }
    bool saved =
        !descriptor_write(tokens->file, text_string(&rows), rows.length) && !descriptor_sync(tokens->file);
    text_free(&rows);
    return saved;
}

void token_file_close(struct token_file *tokens)
{
    if (tokens->path)
        descriptor_close(tokens->file);
}
