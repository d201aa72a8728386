/* An organiser's arrangements for an event, which change no result: its draw, times, tables and tiers. */
#include "server/api/request.h"

#include "common/text/alloc.h"
#include "server/api/routes/event_views.h"
#include "server/event/title.h"
#include "server/sentences.h"
#include "server/store/event_json.h"
#include "server/store/events.h"
#include "server/store/tiers_json.h"

struct arrangement {
    event_action *run;
    struct action_request action;
    struct placement placements[MAX_ENTRANTS];
};

/* NULL after a refusal. */
static struct arrangement *begin(struct request *request, event_action *run, const char *const fields[])
{
    struct arrangement *arrangement = request->work = must_alloc(1, sizeof *arrangement);
    if (!json_check_keys(request->json, fields, &request->problem) ||
        !request_routine_ruling(request, "", WORDING(why_arranged), &arrangement->action.ruling))
        return NULL;
    arrangement->run = run;
    arrangement->action.ruling.event = request->id;
    return arrangement;
}

static bool arrange(struct request *request, struct runtime *runtime)
{
    struct arrangement *arrangement = request->work;
    return arrangement->run(runtime->scheduler, &arrangement->action, &request->problem);
}

/* From 1, or 0 if the name is no group's letters. */
static int group_named(const char *name)
{
    char letters[GROUP_LETTERS_SIZE];
    for (int group = 1; group <= MAX_ENTRANTS / 2; group++)
        if (names_are_same(group_letters(group, letters), name))
            return group;
    return 0;
}

static bool take_group(struct request *request, const cJSON *list, struct arrangement *arrangement)
{
    int group = group_named(list->string), *count = &arrangement->action.placement_count;
    if (!group || !cJSON_IsArray(list))
        return refuse(&request->problem, SAY(groups_form));
    for (const cJSON *name = list->child; name; name = name->next) {
        if (!cJSON_IsString(name) || *count == MAX_ENTRANTS)
            return refuse(&request->problem, SAY(groups_form));
        int64_t team = read_team_named(request->database, name->valuestring);
        if (!team)
            return request_refuse(request, 404, SAY(no_such_team_for_event, name->valuestring));
        arrangement->placements[(*count)++] = (struct placement){.team = team, .group = group};
    }
    return true;
}

static bool read_draw(struct request *request)
{
    struct arrangement *arrangement =
        begin(request, event_place_teams, (const char *const[]){"groups", "why", NULL});
    const cJSON *groups = json_member(request->json, "groups");
    if (!arrangement)
        return false;
    if (!cJSON_IsObject(groups))
        return refuse(&request->problem, SAY(groups_form));
    arrangement->action.placements = arrangement->placements;
    for (const cJSON *list = groups->child; list; list = list->next)
        if (!take_group(request, list, arrangement))
            return false;
    return true;
}

static bool read_start(struct request *request)
{
    struct arrangement *arrangement =
        begin(request, event_set_start, (const char *const[]){"stage", "round", "starts_at", "why", NULL});
    const cJSON *json = request->json;
    int64_t stage = 0, round = 0;
    if (!arrangement ||
        !json_take_whole(json, "stage", JSON_OPTIONAL, 1, INT_MAX, &stage, &request->problem) ||
        !json_take_whole(json, "round", JSON_REQUIRED, 1, INT_MAX, &round, &request->problem))
        return false;
    arrangement->action.stage = (int)stage;
    arrangement->action.round = (int)round;
    return read_date(json, "starts_at", &arrangement->action.date, &request->problem);
}

static bool read_finish_time(struct request *request)
{
    struct arrangement *arrangement =
        begin(request, event_set_finish_time, (const char *const[]){"finishes_at", "why", NULL});
    return arrangement &&
           read_date(request->json, "finishes_at", &arrangement->action.date, &request->problem);
}

static bool read_first_table(struct request *request)
{
    struct arrangement *arrangement =
        begin(request, event_set_first_table, (const char *const[]){"first_table", "why", NULL});
    int64_t table = 0;
    if (!arrangement || !json_take_whole(request->json, "first_table", JSON_REQUIRED, 1, HIGHEST_TABLE,
                                         &table, &request->problem))
        return false;
    arrangement->action.first_table = (int)table;
    return true;
}

/* What the request leaves out stays as it is. */
static bool read_tiers(struct request *request)
{
    struct arrangement *arrangement =
        begin(request, event_set_tiers, (const char *const[]){"tiers", "one_trophy_per_school", "why", NULL});
    struct event_terms terms = {0};
    if (!arrangement)
        return false;
    if (!read_event(request->database, request->id, &terms))
        return request_not_found(request, "event");
    struct action_request *action = &arrangement->action;
    const cJSON *tiers = json_member(request->json, "tiers");
    action->tiers = terms.tiers;
    action->one_trophy_per_school = terms.one_trophy_per_school;
    return (!tiers || tiers_read(tiers, &action->tiers, &request->problem)) &&
           json_take_bool(request->json, "one_trophy_per_school", JSON_OPTIONAL,
                          &action->one_trophy_per_school, &request->problem);
}

const struct route arrangement_routes[] = {
    {"POST", "/api/v1/events/:id/draw", ORGANISER, read_draw, arrange, show_event},
    {"POST", "/api/v1/events/:id/schedule", ORGANISER, read_start, arrange, show_event},
    {"POST", "/api/v1/events/:id/finish-time", ORGANISER, read_finish_time, arrange, show_event},
    {"POST", "/api/v1/events/:id/first-table", ORGANISER, read_first_table, arrange, show_event},
    {"POST", "/api/v1/events/:id/tiers", ORGANISER, read_tiers, arrange, show_event},
    {0},
};
