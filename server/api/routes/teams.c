#include "server/api/request.h"

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/referee/token.h"
#include "server/runtime/house_teams.h"
#include "server/sentences.h"

struct new_team {
    struct team_facts facts;
    char token[TOKEN_SIZE];
};

/* Leaves the object open, for the replies that add a token. */
static void open_team(struct request *request, const struct team_facts *team)
{
    struct text *out = &request->reply;
    json_open(out, NULL);
    json_number(out, "id", team->id);
    json_string(out, "name", team->name);
    json_string(out, "school", team->school);
    json_id(out, "seed", team->seed);
    json_bool(out, "online", status_is_online(request->server, team->id));
}

static void write_team(struct request *request, int64_t id, const void *context)
{
    (void)context;
    struct team_facts team = {0};
    if (read_team(request->database, id, &team)) {
        open_team(request, &team);
        json_close(&request->reply);
    }
}

static bool show_teams(struct request *request)
{
    struct filter filter;
    if (!request_filter(request, NULL, &filter))
        return false;
    const char *name = request_parameter(request, "named");
    if (name)
        filter.team = read_team_once_named(request->database, name);
    if (name && !filter.team)
        return request_refuse(request, 404, SAY(no_team_to_filter_by, name));
    return reply_with_page(request, filter, list_teams, write_team, NULL);
}

static bool show_team(struct request *request)
{
    write_team(request, request->id, NULL);
    return request->reply.length || request_not_found(request, "team");
}

static bool read_new_team(struct request *request)
{
    struct problem *problem = &request->problem;
    struct new_team *team = request->work = must_alloc(1, sizeof *team);
    const char *name = "";
    const char *school = "";
    token_draw(team->token, team->facts.token_hash);
    return json_check_keys(request->json, (const char *const[]){"name", "school", NULL}, problem) &&
           json_take_string(request->json, "name", JSON_REQUIRED, &name, problem) &&
           json_take_string(request->json, "school", JSON_OPTIONAL, &school, problem) &&
           name_clean(SAY(a_teams_name), name, false, team->facts.name, problem) &&
           name_clean(SAY(a_schools_name), school, true, team->facts.school, problem);
}

static bool add_team(struct request *request, struct runtime *runtime)
{
    struct new_team *team = request->work;
    request->status = 201;
    return house_check_name(runtime->referee, team->facts.name, &request->problem) &&
           referee_put_team(runtime->referee, &team->facts, &request->problem);
}

static bool show_token(struct request *request)
{
    const struct new_team *team = request->work;
    open_team(request, &team->facts);
    json_string(&request->reply, "token", team->token);
    json_close(&request->reply);
    return true;
}

/* Copies the team that the path names, and begins the log's entry for a change to it. */
static bool begin_change(struct request *request, const struct runtime *runtime, const char *action,
                         struct team_facts *team, struct ruling_facts *ruling)
{
    const struct team_facts *found = referee_team(runtime->referee, request->id);
    if (!found)
        return request_not_found(request, "team");
    if (found->house)
        return refuse_as(&request->problem, PROBLEM_CONFLICT, SAY(house_team_unchangeable, found->name));
    *team = *found;
    if (!request_ruling(request, action, ruling))
        return false;
    ruling->team = team->id;
    return true;
}

static bool end_change(struct request *request, struct runtime *runtime, struct team_facts *team,
                       const struct ruling_facts *ruling)
{
    if (!referee_put_team(runtime->referee, team, &request->problem))
        return false;
    referee_log_ruling(runtime->referee, ruling);
    return true;
}

static bool reissue_token(struct request *request, struct runtime *runtime)
{
    struct new_team *team = request->work = must_alloc(1, sizeof *team);
    struct ruling_facts ruling;
    if (!json_check_keys(request->json, (const char *const[]){"why", NULL}, &request->problem) ||
        !begin_change(request, runtime, "new_token", &team->facts, &ruling))
        return false;
    token_draw(team->token, team->facts.token_hash);
    return end_change(request, runtime, &team->facts, &ruling);
}

static bool rename_team(struct request *request, struct runtime *runtime)
{
    struct problem *problem = &request->problem;
    struct team_facts team = {0};
    struct ruling_facts ruling;
    const char *typed = "";
    char name[NAME_SIZE];
    if (!json_check_keys(request->json, (const char *const[]){"name", "why", NULL}, problem) ||
        !json_take_string(request->json, "name", JSON_REQUIRED, &typed, problem) ||
        !name_clean(SAY(a_teams_name), typed, false, name, problem) ||
        !begin_change(request, runtime, "rename", &team, &ruling) ||
        !house_check_name(runtime->referee, name, problem))
        return false;
    if (strcmp(name, team.name) == 0)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(team_has_that_name, name));

    ruling_set_detail(&ruling, SAY(detail_renamed, team.name, name));
    UTF8_COPY(team.name, name);
    return end_change(request, runtime, &team, &ruling);
}

static const char *const filters[] = {"team", "named", "after", "limit", NULL};

const struct route team_routes[] = {
    {"GET", "/api/v1/teams", ANYONE, .reply = show_teams, .parameters = filters},
    {"GET", "/api/v1/teams/:id", ANYONE, .reply = show_team},
    {"POST", "/api/v1/teams", ORGANISER, read_new_team, add_team, show_token},
    {"POST", "/api/v1/teams/:id/token", ORGANISER, .act = reissue_token, .reply = show_token},
    {"POST", "/api/v1/teams/:id/rename", ORGANISER, .act = rename_team, .reply = show_team},
    {0},
};
