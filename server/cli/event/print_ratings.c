/* A ladder or a sequential test, for a terminal. */
#include <math.h>
#include <stdio.h>

#include "server/cli/event/print.h"
#include "server/cli/reply.h"
#include "server/cli/strength.h"

static void add_figures(struct table *table, const cJSON *version)
{
    static const char *const keys[] = {"elo",   "elo_low", "elo_high",     "wins",
                                       "draws", "losses",  "lost_on_time", NULL};
    for (const char *const *key = keys; *key; key++)
        table_number(table, lround(cJSON_GetNumberValue(json_member(version, *key))));
    table_row(table, WORDS(json_member(version, "agent") ? json_get_string(version, "agent")
                                                         : "(earlier versions)"));
}

static void add_team(struct table *table, const cJSON *row)
{
    const cJSON *history = json_member(row, "history");
    int count = cJSON_GetArraySize(history);
    table_number(table, json_get_whole(row, "rank"));
    table_cell(table, json_get_string(row, "team"));
    if (count == 0)
        table_end_row(table);
    for (int i = count; i-- > 0;) {
        for (int blank = 0; blank < 2 && i < count - 1; blank++)
            table_cell(table, "");
        add_figures(table, cJSON_GetArrayItem(history, i));
    }
}

void print_ratings(const cJSON *event)
{
    struct table table = {0};
    const cJSON *row, *teams = json_member(event, "teams");
    table_row(&table,
              WORDS("rank", "team", "Elo", "95% from", "to", "won", "drawn", "lost", "on time", "agent"));
    cJSON_ArrayForEach(row, json_member(event, "standings"))
    {
        add_team(&table, row);
    }
    putchar('\n');
    table_print(&table, stdout);
    table_free(&table);
    if (json_member(event, "sprt") && cJSON_GetArraySize(teams) == 2) {
        putchar('\n');
        print_sprt_run(json_member(event, "sprt"), cJSON_GetStringValue(teams->child),
                       cJSON_GetStringValue(teams->child->next));
    }
}
