#include "server/cli/reply.h"

#include <limits.h>

const cJSON *first_of(const cJSON *object, const char *key)
{
    return cJSON_GetArrayItem(json_member(object, key), 0);
}

bool has_word(const cJSON *object, const char *key, const char *word)
{
    return strcmp(json_get_string(object, key), word) == 0;
}

int wins_of(const cJSON *match, int side)
{
    int64_t wins = 0;
    json_is_whole(cJSON_GetArrayItem(json_member(match, "score"), side), 0, INT_MAX, &wins);
    return (int)wins;
}

void table_members(struct table *table, const cJSON *object, const char *const keys[])
{
    for (; *keys; keys++) {
        if (cJSON_IsNumber(json_member(object, *keys)))
            table_number(table, json_get_whole(object, *keys));
        else
            table_cell(table, json_get_string(object, *keys));
    }
}

void print_objects(const cJSON *objects, const char *const keys[])
{
    struct table table = {0};
    table_row(&table, keys);
    for (const cJSON *object = objects ? objects->child : NULL; object; object = object->next) {
        table_members(&table, object, keys);
        table_end_row(&table);
    }
    table_print(&table, stdout);
    table_free(&table);
}
