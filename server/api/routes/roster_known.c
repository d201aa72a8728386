#include "server/api/routes/roster_known.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/files/roster/distinct.h"
#include "server/referee/id_map.h"
#include "server/sentences.h"

struct keyed_row {
    char *key;
    size_t index;
};

struct search {
    struct database *database;
    struct roster *roster;
    int64_t *ids;
    struct id_map listed;      /* the teams that have a row */
    struct keyed_row *unknown; /* sorted by key */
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

static struct keyed_row keyed_row(size_t index, const char *name)
{
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    return (struct keyed_row){.key = must_copy(key), .index = index};
}

static void free_rows(struct keyed_row *rows, size_t count)
{
    for (size_t i = 0; i < count; i++)
        free(rows[i].key);
    free(rows);
}

static int compare_keys(const void *one, const void *other)
{
    return strcmp(((const struct keyed_row *)one)->key, ((const struct keyed_row *)other)->key);
}

static void claim_former_name(void *context, int64_t team, const char *name)
{
    struct search *search = context;
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    const struct keyed_row *row = bsearch(&(struct keyed_row){.key = key}, search->unknown,
                                          search->unknown_count, sizeof *row, compare_keys);
    if (row && !search->ids[row->index])
        claim(search, row->index, team);
}

static void find_renamed(struct search *search)
{
    search->unknown = must_alloc(search->roster->team_count, sizeof *search->unknown);
    for (size_t i = 0; i < search->roster->team_count; i++)
        if (!search->ids[i])
            search->unknown[search->unknown_count++] = keyed_row(i, search->roster->teams[i].name);
    qsort(search->unknown, search->unknown_count, sizeof *search->unknown, compare_keys);
    read_team_names(search->database, claim_former_name, search);
    free_rows(search->unknown, search->unknown_count);
}

static bool may_be_of_school(const struct roster_team *row, const char *school)
{
    return !*school || !*row->school || names_are_same(row->school, school);
}

/* A stored team without a row, whose name is that of some rows if suffixes are left off. */
struct namesake {
    int64_t team;
    const struct keyed_row *rows; /* the first of them, in the sorted list */
    size_t row_count;
    char name[NAME_SIZE]; /* which it has, or once had */
    bool has_suffix;
};

struct namesakes {
    const struct search *search;
    struct keyed_row *rows; /* all, by the names that the file gives them */
    struct namesake *items;
    size_t count, capacity;
};

/* In a key, brackets of any width are the plain ones. */
static bool cut_suffix(char *key)
{
    char *bracket = strchr(key, '(');
    if (!bracket || key[strlen(key) - 1] != ')')
        return false;
    *(bracket > key && bracket[-1] == ' ' ? bracket - 1 : bracket) = '\0';
    return true;
}

static void collect_namesake(void *context, int64_t team, const char *name)
{
    struct namesakes *namesakes = context;
    size_t count = namesakes->search->roster->team_count;
    if (id_map_find(&namesakes->search->listed, team))
        return;
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    struct keyed_row wanted = {.key = key};
    struct namesake found = {.team = team};
    found.rows = bsearch(&wanted, namesakes->rows, count, sizeof wanted, compare_keys);
    found.has_suffix = !found.rows && cut_suffix(key);
    if (found.has_suffix)
        found.rows = bsearch(&wanted, namesakes->rows, count, sizeof wanted, compare_keys);
    if (!found.rows)
        return;
    while (found.rows > namesakes->rows && compare_keys(found.rows - 1, &wanted) == 0)
        found.rows--;
    while (found.rows + found.row_count < namesakes->rows + count &&
           compare_keys(found.rows + found.row_count, &wanted) == 0)
        found.row_count++;
    snprintf(found.name, sizeof found.name, "%s", name);
    namesakes->items = must_grow(namesakes->items, &namesakes->capacity, namesakes->count + 1, sizeof found);
    namesakes->items[namesakes->count++] = found;
}

/* Its school can show which row it is, unless it was told apart by something else. */
static void claim_by_school(struct search *search, const struct namesake *namesake,
                            const struct team_facts *team)
{
    const struct roster_team *teams = search->roster->teams;
    size_t fitting = 0, index = 0;
    for (const struct keyed_row *row = namesake->rows; row < namesake->rows + namesake->row_count; row++) {
        if (may_be_of_school(&teams[row->index], team->school)) {
            fitting++;
            index = row->index;
        }
    }
    char typed[NAME_SIZE], with_school[NAME_SIZE];
    bool named_by_school =
        *teams[index].school &&
        name_with_suffix(roster_typed_name(&teams[index], typed), team->school, with_school) &&
        names_are_same(with_school, namesake->name);
    if (fitting == 1 && !search->ids[index] && (!namesake->has_suffix || named_by_school))
        claim(search, index, team->id);
}

static void tell_of_doubt(struct search *search, const struct namesake *namesake,
                          const struct team_facts *team)
{
    struct roster *roster = search->roster;
    for (const struct keyed_row *each = namesake->rows; each < namesake->rows + namesake->row_count; each++) {
        const struct roster_team *row = &roster->teams[each->index];
        /* Without suffixes, the brackets may just be part of another team's name. */
        struct remarks *remarks = has_suffix(row) ? &roster->faults : &roster->warnings;
        if (!search->ids[each->index])
            remarks_add_in_row(remarks, row->row, SAY(row_may_be_known_team, team->name, row->name));
    }
}

static void find_namesakes(struct search *search)
{
    size_t count = search->roster->team_count;
    struct namesakes namesakes = {.search = search, .rows = must_alloc(count, sizeof *namesakes.rows)};
    for (size_t i = 0; i < count; i++) {
        char typed[NAME_SIZE];
        namesakes.rows[i] = keyed_row(i, roster_typed_name(&search->roster->teams[i], typed));
    }
    qsort(namesakes.rows, count, sizeof *namesakes.rows, compare_keys);
    read_team_names(search->database, collect_namesake, &namesakes);
    struct team_facts team;
    for (size_t i = 0; i < namesakes.count; i++)
        if (read_team(search->database, namesakes.items[i].team, &team))
            claim_by_school(search, &namesakes.items[i], &team);
    /* A team that has been given another name has been set apart on purpose. */
    for (size_t i = 0; i < namesakes.count; i++)
        if (read_team(search->database, namesakes.items[i].team, &team) &&
            !id_map_find(&search->listed, team.id) && strcmp(team.name, namesakes.items[i].name) == 0)
            tell_of_doubt(search, &namesakes.items[i], &team);
    free(namesakes.items);
    free_rows(namesakes.rows, count);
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
    find_namesakes(&search);
    warn_of_changed_schools(&search);
    id_map_free(&search.listed);
    return search.ids;
}
