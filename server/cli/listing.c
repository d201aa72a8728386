#include "server/cli/listing.h"

#include "text/name.h"
#include "text/utf8.h"

const struct flag filter_flags[] = {
    {"event", "ID", "only those of this event"},
    {"team", "NAME", "only those of this team"},
    {0},
};

const struct flag why_flags[] = {{"why", "TEXT", "the reason, which goes in the public log (required)"}, {0}};

void add_filters(const struct arguments *arguments, struct text *query)
{
    static const char *const filters[] = {"event", "match", "team", "state", NULL};
    for (const char *const *filter = filters; *filter; filter++) {
        if (flag_given(arguments, *filter)) {
            text_format(query, "%s=", *filter);
            add_url_escaped(query, flag_text(arguments, *filter, ""));
            text_add_char(query, '&');
        }
    }
}

int run_listing(const struct arguments *arguments, const char *path, void (*print)(const cJSON *reply))
{
    struct text query = {0};
    add_filters(arguments, &query);
    struct client client;
    bool listed = client_open(&client, arguments) && client_get_all(&client, path, text_string(&query));
    text_free(&query);
    return client_finish(&client, arguments, listed, print);
}

bool operand_id(const struct arguments *arguments, const char *what, int64_t *id)
{
    if (read_whole(arguments->operands[0], id))
        return true;
    usage_error(arguments, "\"%s\" is not a %s's id; `arbiter show matches` lists the ids",
                arguments->operands[0], what);
    return false;
}

const char *flag_why(const struct arguments *arguments)
{
    const char *why = flag_text(arguments, "why", "");
    size_t length;
    name_trim(why, &length);
    if (length == 0)
        usage_error(arguments, "--why is missing; give the reason, which goes in the public log");
    else if (!utf8_valid(why, strlen(why)))
        usage_error(arguments, "--why is not UTF-8; set the terminal to UTF-8");
    else
        return why;
    return NULL;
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
