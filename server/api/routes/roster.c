/* Importing a roster. The file is read and the tokens are drawn on the HTTP thread. The referee's loop then
 * makes every change in one step, which cannot fail part way and is one transaction. */
#include "server/api/request.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/files/roster/roster_json.h"
#include "server/referee/token.h"
#include "server/runtime/house_teams.h"

enum outcome { ADDED, UPDATED, UNCHANGED, OUTCOMES };
static const char *const outcome_names[OUTCOMES] = {"added", "updated", "unchanged"};

struct applicant {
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
    struct applicant *applicants; /* one for each of the roster's teams */
};

static void free_import(void *work)
{
    struct import *import = work;
    for (size_t i = 0; i < import->roster.team_count; i++)
        free(import->applicants[i].key);
    free(import->applicants);
    roster_free(&import->roster);
    free(import);
}

/* A team that has been renamed is still in the spreadsheet under its old name, and must not come in twice. */
struct renamings {
    struct applicant **strangers; /* rows whose name no team has now, sorted by key */
    size_t count;
    struct id_map listed; /* the teams that have a row */
};

static int compare_names(const void *one, const void *another)
{
    return strcmp((*(struct applicant *const *)one)->key, (*(struct applicant *const *)another)->key);
}

static void claim_former_name(void *context, int64_t team, const char *name)
{
    struct renamings *renamings = context;
    if (id_map_find(&renamings->listed, team))
        return;
    char key[NAME_KEY_SIZE];
    name_key(name, key);
    const struct applicant *wanted = &(struct applicant){.key = key};
    struct applicant **found =
        bsearch(&wanted, renamings->strangers, renamings->count, sizeof(struct applicant *), compare_names);
    if (found && !(*found)->renamed) {
        (*found)->renamed = team;
        id_map_put(&renamings->listed, team, *found);
    }
}

static void find_renamed(struct database *database, struct import *import)
{
    struct renamings renamings = {must_alloc(import->roster.team_count, sizeof(struct applicant *))};
    for (size_t i = 0; i < import->roster.team_count; i++) {
        struct applicant *applicant = &import->applicants[i];
        int64_t team = read_team_named(database, applicant->row->name);
        if (team)
            id_map_put(&renamings.listed, team, applicant);
        else
            renamings.strangers[renamings.count++] = applicant;
    }
    qsort(renamings.strangers, renamings.count, sizeof(struct applicant *), compare_names);
    read_team_names(database, claim_former_name, &renamings);
    free(renamings.strangers);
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
    import->applicants = must_alloc(roster.team_count, sizeof *import->applicants);
    for (size_t i = 0; i < roster.column_count; i++)
        import->has[roster.columns[i].use] = true;
    for (size_t i = 0; i < roster.team_count; i++) {
        struct applicant *applicant = &import->applicants[i];
        char key[NAME_KEY_SIZE];
        applicant->row = &roster.teams[i];
        name_key(applicant->row->name, key);
        applicant->key = must_copy(key);
        UTF8_COPY(applicant->team.name, applicant->row->name);
        token_draw(applicant->token, applicant->team.token_hash);
    }
    find_renamed(request->database, import);
    return true;
}

static void log_update(struct request *request, struct runtime *runtime, const struct team_facts *before,
                       const struct team_facts *after)
{
    struct ruling_facts ruling = {.team = after->id, .action = "import", .why = "a roster was imported"};
    struct text detail = {0};
    if (before->seed != after->seed)
        text_format(&detail, "seed %" PRId64 ", from %" PRId64, after->seed, before->seed);
    if (strcmp(before->school, after->school) != 0)
        text_format(&detail, "%sschool \"%s\", from \"%s\"", detail.length ? "; " : "", after->school,
                    before->school);
    UTF8_COPY(ruling.detail, text_string(&detail));
    UTF8_COPY(ruling.by, request->organiser);
    referee_log_ruling(runtime->referee, &ruling);
    text_free(&detail);
}

static void enter(struct request *request, struct runtime *runtime, struct applicant *applicant)
{
    const struct import *import = request->work;
    struct team_facts *team = &applicant->team;
    struct problem unheard;
    const struct team_facts *known = referee_team_named(runtime->referee, team->name, &unheard);
    known = known ? known : referee_team(runtime->referee, applicant->renamed);
    if (known)
        *team = *known;
    if (import->has[ROSTER_SCHOOL])
        memcpy(team->school, applicant->row->school, sizeof team->school);
    if (import->has[ROSTER_SEED])
        team->seed = applicant->row->seed;

    bool same = known && known->seed == team->seed && strcmp(known->school, team->school) == 0;
    applicant->outcome = same ? UNCHANGED : known ? UPDATED : ADDED;
    if (same || import->dry_run)
        return;
    if (known)
        log_update(request, runtime, known, team);
    /* Its one refusal is for a name that another team has, and none has this one. */
    referee_put_team(runtime->referee, team, &unheard);
}

static bool enter_all(struct request *request, struct runtime *runtime)
{
    struct import *import = request->work;
    for (size_t i = 0; i < import->roster.team_count; i++)
        if (!house_check_name(runtime->referee, import->applicants[i].team.name, &request->problem))
            return false;
    for (size_t i = 0; i < import->roster.team_count; i++)
        enter(request, runtime, &import->applicants[i]);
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
        const struct applicant *applicant = &import->applicants[i];
        counts[applicant->outcome]++;
        json_open(out, NULL);
        json_id(out, "id", applicant->team.id);
        json_string(out, "name", applicant->team.name);
        json_string(out, "school", applicant->team.school);
        json_id(out, "seed", applicant->team.seed);
        json_string(out, "token", applicant->outcome == ADDED && !import->dry_run ? applicant->token : NULL);
        json_string(out, "change", outcome_names[applicant->outcome]);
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
    {"POST", "/api/v1/teams/import", ORGANISER, read_import, enter_all, show_import, parameters,
     ROSTER_MAX_BYTES},
    {0},
};
