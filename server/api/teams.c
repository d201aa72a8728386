#include "server/api/request.h"

#include "server/token/token.h"
#include "text/alloc.h"
#include "text/json_write.h"

struct new_team {
    struct team_facts facts;
    char token[TOKEN_SIZE];
};

/* Leaves the object open, for the one reply that adds a token. */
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
    return request_filter(request, NULL, &filter) &&
           reply_with_page(request, filter, list_teams, write_team, NULL);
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
           name_clean("a team's name", name, false, team->facts.name, problem) &&
           name_clean("a school's name", school, true, team->facts.school, problem);
}

static bool add_team(struct request *request, struct core *core)
{
    struct new_team *team = request->work;
    return referee_put_team(core->referee, &team->facts, &request->problem);
}

static bool show_new_team(struct request *request)
{
    const struct new_team *team = request->work;
    request->status = 201;
    open_team(request, &team->facts);
    json_string(&request->reply, "token", team->token);
    json_close(&request->reply);
    return true;
}

static const char *const paging[] = {"after", "limit", NULL};

const struct route team_routes[] = {
    {"GET", "/api/v1/teams", ANYONE, .reply = show_teams, .parameters = paging},
    {"GET", "/api/v1/teams/:id", ANYONE, .reply = show_team},
    {"POST", "/api/v1/teams", ORGANISER, read_new_team, add_team, show_new_team},
    {0},
};
