#include "server/api/routes/roster_known.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/files/roster/distinct.h"
#include "server/referee/id_map.h"
#include "server/sentences.h"

struct unknown_row {
    char *key;
    size_t index;
};

struct search {
    struct database *database;
    struct roster *roster;
    int64_t *ids;
    struct id_map listed;        /* the teams that have a row */
    struct unknown_row *unknown; /* sorted by key */
    size_t unknown_count;
};

/* False if there is no such team, or it has a row already. */
static bool claim(struct search *search, size_t index, int64_t team)
{
    if (!team || id_map_find(&search->listed, team))
        return false;
    if (search->ids[index])
        id_map_remove(&search->listed, search->ids[index]);
    search->ids[index] = team;
    id_map_put(&search->listed, team, &search->ids[index]);
    return true;
}

static bool has_suffix(const struct roster_team *row)
{
    return row->name[row->typed_length] != '\0';
}

static bool claim_with_suffix(struct search *search, size_t index, const char *suffix)
{
    char name[NAME_SIZE];
    const struct roster_team *row = &search->roster->teams[index];
    return !has_suffix(row) && name_with_suffix(row->name, suffix, name) &&
           claim(search, index, read_team_named(search->database, name));
}

static int compare_keys(const void *one, const void *other)
{
    return strcmp(((const struct unknown_row *)one)->key, ((const struct unknown_row *)other)->key);
}

static void claim_former_name(void *context, int64_t team, const char *name)
{
    struct search *search = context;
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    const struct unknown_row *row = bsearch(&(struct unknown_row){.key = key}, search->unknown,
                                            search->unknown_count, sizeof *row, compare_keys);
    if (row && !search->ids[row->index])
        claim(search, row->index, team);
}

static void find_renamed(struct search *search)
{
    search->unknown = must_alloc(search->roster->team_count, sizeof *search->unknown);
    for (size_t i = 0; i < search->roster->team_count; i++) {
        if (search->ids[i])
            continue;
        char key[NAME_KEY_SIZE];
        name_key(search->roster->teams[i].name, key);
        search->unknown[search->unknown_count++] = (struct unknown_row){.key = must_copy(key), .index = i};
    }
    qsort(search->unknown, search->unknown_count, sizeof *search->unknown, compare_keys);
    read_team_names(search->database, claim_former_name, search);
    for (size_t i = 0; i < search->unknown_count; i++)
        free(search->unknown[i].key);
    free(search->unknown);
}

static bool may_be_of_school(const struct roster_team *row, const char *school)
{
    return !*school || !*row->school || names_are_same(row->school, school);
}

/* A team that came in while its name was the only one has no suffix. Only its school can show which row it
 * is. */
static void find_without_suffix(struct search *search)
{
    struct roster *roster = search->roster;
    int64_t *namesakes = must_alloc(roster->team_count, sizeof *namesakes);
    for (size_t i = 0; i < roster->team_count; i++) {
        char typed[NAME_SIZE];
        snprintf(typed, sizeof typed, "%.*s", (int)roster->teams[i].typed_length, roster->teams[i].name);
        if (has_suffix(&roster->teams[i]))
            namesakes[i] = read_team_once_named(search->database, typed);
    }
    for (size_t i = 0; i < roster->team_count; i++) {
        const struct roster_team *row = &roster->teams[i];
        struct team_facts team;
        if (search->ids[i] || !namesakes[i] || id_map_find(&search->listed, namesakes[i]) ||
            !read_team(search->database, namesakes[i], &team) || !may_be_of_school(row, team.school))
            continue;
        const struct roster_team *rival = NULL;
        for (size_t j = 0; j < roster->team_count && !rival; j++)
            if (j != i && namesakes[j] == team.id && may_be_of_school(&roster->teams[j], team.school))
                rival = &roster->teams[j];
        if (rival)
            remarks_add_in_row(&roster->faults, row->row, SAY(row_may_be_known_team, team.name, row->name));
        else
            claim(search, i, team.id);
    }
    free(namesakes);
}

/* Two schools that send their own files may also use one name. */
static void warn_of_changed_schools(const struct search *search)
{
    struct roster *roster = search->roster;
    for (size_t i = 0; i < roster->team_count; i++) {
        const struct roster_team *row = &roster->teams[i];
        struct team_facts team;
        if (search->ids[i] && read_team(search->database, search->ids[i], &team) &&
            !may_be_of_school(row, team.school))
            remarks_add_in_row(&roster->warnings, row->row,
                               SAY(row_changes_school, team.name, team.school, row->school));
    }
}

int64_t *roster_find_known(struct database *database, struct roster *roster)
{
    struct search search = {
        .database = database, .roster = roster, .ids = must_alloc(roster->team_count, sizeof *search.ids)};
    for (size_t i = 0; i < roster->team_count; i++)
        claim(&search, i, read_team_named(database, roster->teams[i].name));
    for (size_t i = 0; i < roster->team_count; i++)
        if (!claim_with_suffix(&search, i, roster->teams[i].suffix))
            claim_with_suffix(&search, i, roster->teams[i].school);
    find_renamed(&search);
    find_without_suffix(&search);
    warn_of_changed_schools(&search);
    id_map_free(&search.listed);
    return search.ids;
}
