/* Importing a roster. The file is read and the tokens are drawn on the HTTP thread. The referee's loop then
 * makes every change in one step, which cannot fail part way and is one transaction. */
#include "server/api/request.h"

#include <stdlib.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/files/roster/roster_json.h"
#include "server/referee/token.h"
#include "server/runtime/house_teams.h"
#include "server/sentences.h"

enum outcome { ADDED, UPDATED, UNCHANGED, OUTCOMES };
static const char *const outcome_names[OUTCOMES] = {"added", "updated", "unchanged"};

/* One team of the roster, and what becomes of it. */
struct import_entry {
    const struct roster_team *row;
    char *key;
    int64_t renamed; /* the team that once had the row's name, or 0 */
    struct team_facts team;
    char token[TOKEN_SIZE];
    enum outcome outcome;
};

struct import {
    bool dry_run;
    struct roster roster;
    bool has[ROSTER_USES];        /* which columns the file has */
    struct import_entry *entries; /* one for each of the roster's teams */
};

static void free_import(void *work)
{
    struct import *import = work;
    for (size_t i = 0; i < import->roster.team_count; i++)
        free(import->entries[i].key);
    free(import->entries);
    roster_free(&import->roster);
    free(import);
}

/* A team that has been renamed is still in the spreadsheet under its old name, and must not come in twice. */
struct renamings {
    struct import_entry **unknown; /* rows whose name no team has now, sorted by key */
    size_t count;
    struct id_map listed; /* the teams that have a row */
};

static int compare_names(const void *one, const void *another)
{
    return strcmp((*(struct import_entry *const *)one)->key, (*(struct import_entry *const *)another)->key);
}

static void match_former_name(void *context, int64_t team, const char *name)
{
    struct renamings *renamings = context;
    if (id_map_find(&renamings->listed, team))
        return;
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    const struct import_entry *wanted = &(struct import_entry){.key = key};
    struct import_entry **found =
        bsearch(&wanted, renamings->unknown, renamings->count, sizeof(struct import_entry *), compare_names);
    if (found && !(*found)->renamed) {
        (*found)->renamed = team;
        id_map_put(&renamings->listed, team, *found);
    }
}

static void find_renamed(struct database *database, struct import *import)
{
    struct renamings renamings = {.unknown =
                                      must_alloc(import->roster.team_count, sizeof(struct import_entry *))};
    for (size_t i = 0; i < import->roster.team_count; i++) {
        struct import_entry *entry = &import->entries[i];
        int64_t team = read_team_named(database, entry->row->name);
        if (team)
            id_map_put(&renamings.listed, team, entry);
        else
            renamings.unknown[renamings.count++] = entry;
    }
    qsort(renamings.unknown, renamings.count, sizeof(struct import_entry *), compare_names);
    read_team_names(database, match_former_name, &renamings);
    free(renamings.unknown);
    id_map_free(&renamings.listed);
}

static bool read_import(struct request *request)
{
    bool dry_run = false;
    struct roster roster;
    if (!request_switch(request, "dry_run", &dry_run) ||
        !roster_read(text_string(&request->body), request->body.length,
                     request_parameter(request, "encoding"), &roster, &request->problem))
        return false;

    struct import *import = request->work = must_alloc(1, sizeof *import);
    request->free_work = free_import;
    import->dry_run = dry_run;
    import->roster = roster;
    import->entries = must_alloc(roster.team_count, sizeof *import->entries);
    for (size_t i = 0; i < roster.column_count; i++)
        import->has[roster.columns[i].use] = true;
    for (size_t i = 0; i < roster.team_count; i++) {
        struct import_entry *entry = &import->entries[i];
        char key[NAME_KEY_SIZE];
        entry->row = &roster.teams[i];
        name_key(entry->row->name, key);
        entry->key = must_copy(key);
        UTF8_COPY(entry->team.name, entry->row->name);
        token_draw(entry->token, entry->team.token_hash);
    }
    find_renamed(request->database, import);
    return true;
}

static void log_update(struct request *request, struct runtime *runtime, const struct team_facts *before,
                       const struct team_facts *after)
{
    struct ruling_facts ruling = {.team = after->id, .action = "import"};
    ruling_set_why(&ruling, SAY(why_roster_imported));
    const struct sentence *seed = SAY(detail_seed, after->seed, before->seed);
    const struct sentence *school = SAY(detail_school, after->school, before->school);
    if (strcmp(before->school, after->school) == 0)
        ruling_set_detail(&ruling, seed);
    else if (before->seed == after->seed)
        ruling_set_detail(&ruling, school);
    else
        ruling_set_detail(&ruling, SAY(detail_both, seed, school));
    UTF8_COPY(ruling.by, request->organiser);
    referee_log_ruling(runtime->referee, &ruling);
}

static void import_team(struct request *request, struct runtime *runtime, struct import_entry *entry)
{
    const struct import *import = request->work;
    struct team_facts *team = &entry->team;
    struct problem ignored;
    const struct team_facts *known = referee_team_named(runtime->referee, team->name, &ignored);
    if (!known)
        known = referee_team(runtime->referee, entry->renamed);
    if (known)
        *team = *known;
    if (import->has[ROSTER_SCHOOL])
        memcpy(team->school, entry->row->school, sizeof team->school);
    if (import->has[ROSTER_SEED])
        team->seed = entry->row->seed;

    if (!known)
        entry->outcome = ADDED;
    else if (known->seed != team->seed || strcmp(known->school, team->school) != 0)
        entry->outcome = UPDATED;
    else
        entry->outcome = UNCHANGED;
    if (entry->outcome == UNCHANGED || import->dry_run)
        return;
    if (known)
        log_update(request, runtime, known, team);
    /* Its one refusal is for a name that another team has, and none has this one. */
    referee_put_team(runtime->referee, team, &ignored);
}

static bool import_all(struct request *request, struct runtime *runtime)
{
    struct import *import = request->work;
    for (size_t i = 0; i < import->roster.team_count; i++)
        if (!house_check_name(runtime->referee, import->entries[i].team.name, &request->problem))
            return false;
    for (size_t i = 0; i < import->roster.team_count; i++)
        import_team(request, runtime, &import->entries[i]);
    return true;
}

static bool show_import(struct request *request)
{
    const struct import *import = request->work;
    struct text *out = &request->reply;
    int64_t counts[OUTCOMES] = {0};
    json_open(out, NULL);
    json_open_array(out, "teams");
    for (size_t i = 0; i < import->roster.team_count; i++) {
        const struct import_entry *entry = &import->entries[i];
        counts[entry->outcome]++;
        json_open(out, NULL);
        json_id(out, "id", entry->team.id);
        json_string(out, "name", entry->team.name);
        json_string(out, "school", entry->team.school);
        json_id(out, "seed", entry->team.seed);
        json_string(out, "token", entry->outcome == ADDED && !import->dry_run ? entry->token : NULL);
        json_string(out, "change", outcome_names[entry->outcome]);
        json_close(out);
    }
    json_close_array(out);
    for (enum outcome outcome = ADDED; outcome < OUTCOMES; outcome++)
        json_number(out, outcome_names[outcome], counts[outcome]);
    json_bool(out, "dry_run", import->dry_run);
    roster_describe(out, &import->roster);
    json_close(out);
    return true;
}

static const char *const parameters[] = {"dry_run", "encoding", NULL};

const struct route roster_routes[] = {
    {"POST", "/api/v1/teams/import", ORGANISER, .prepare = read_import, .act = import_all,
     .reply = show_import, .parameters = parameters, .raw_body_limit = ROSTER_MAX_BYTES},
    {0},
};
