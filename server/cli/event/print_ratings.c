/* A ladder or a sequential test, for a terminal. */
#include <inttypes.h>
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
    table_cell(table,
               json_member(version, "agent") ? json_get_string(version, "agent") : "(earlier versions)");
    if (cJSON_IsTrue(json_member(version, "provisional")))
        table_cell(table, "provisional");
    table_end_row(table);
}

/* The version that gives the rank comes first, and then the others from the latest. */
static void add_team(struct table *table, const cJSON *row)
{
    const cJSON *history = json_member(row, "history"), *ranked = first_of(row, "history");
    while (ranked && ranked->next && !cJSON_IsTrue(json_member(ranked, "ranked")))
        ranked = ranked->next;
    table_number(table, json_get_whole(row, "rank"));
    table_cell(table, json_get_string(row, "team"));
    if (ranked)
        add_figures(table, ranked);
    else
        table_end_row(table);
    for (int i = cJSON_GetArraySize(history); i-- > 0;) {
        const cJSON *version = cJSON_GetArrayItem(history, i);
        if (version == ranked)
            continue;
        table_cell(table, "");
        table_cell(table, "");
        add_figures(table, version);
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
    if (has_word(event, "ranking", "proved"))
        printf(
            "\nA team is ranked by the \"95%% from\" of its best version. One with fewer than %" PRId64
            " games is provisional,\nand cannot lift its team above a team that has a version with enough.\n",
            json_get_whole(event, "min_games"));
    if (json_member(event, "sprt") && cJSON_GetArraySize(teams) == 2) {
        putchar('\n');
        print_sprt_run(json_member(event, "sprt"), cJSON_GetStringValue(teams->child),
                       cJSON_GetStringValue(teams->child->next));
    }
}
