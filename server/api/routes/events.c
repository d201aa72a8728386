/* Events: making them, and the organiser's actions on them. */
#include "server/api/request.h"

#include <sodium.h>

#include "common/text/alloc.h"
#include "server/api/routes/event_teams.h"
#include "server/api/routes/event_views.h"
#include "server/requests/event.h"
#include "server/sentences.h"

struct draft {
    struct event_terms terms;
    int64_t teams[MAX_ENTRANTS];
    int count;
};

static bool read_draft(struct request *request)
{
    struct draft *draft = request->work = must_alloc(1, sizeof *draft);
    struct problem *problem = &request->problem;
    const char *name = "";
    return event_teams_take(request, draft->teams, &draft->count) &&
           event_request_read(request->json, draft->count, randombytes_random(), &draft->terms, problem) &&
           json_take_string(request->json, "name", JSON_REQUIRED, &name, problem) &&
           name_clean(SAY(an_events_name), name, false, draft->terms.name, problem);
}

static bool add_event(struct request *request, struct runtime *runtime)
{
    struct draft *draft = request->work;
    for (int i = 0; i < draft->count; i++)
        if (!request_check_playable(request, runtime, draft->teams[i]))
            return false;
    if (!scheduler_add_event(runtime->scheduler, &draft->terms, draft->teams, draft->count,
                             &request->problem))
        return false;
    event_teams_store_where(request, runtime, draft->terms.id);
    request->id = draft->terms.id;
    request->status = 201;
    return true;
}

/* An action's route ends with its name. One with a usual reason is routine, and needs none given. */
static const struct action_entry {
    const char *name;
    event_action *run;
    const struct wording *usual_reason;
    const char *fields[5];
} actions[] = {
    {"start", event_start, WORDING(why_event_begins), {"why"}},
    {"pause", event_pause, WORDING(why_paused), {"why"}},
    {"resume", event_resume, WORDING(why_resumed), {"why"}},
    {"release", event_release, WORDING(why_round_begins), {"why", "stage", "round"}},
    {"finish", event_finish, WORDING(why_ladder_finished), {"why"}},
    {"cancel", event_cancel, NULL, {"why"}},
    {"enter", event_enter, NULL, {"why", "team", "undo"}},
    {"withdraw", event_withdraw, NULL, {"why", "team", "undo", "annul"}},
    {"disqualify", event_disqualify, NULL, {"why", "team", "undo", "annul"}},
    {"play-off", event_play_off, NULL, {"why", "prizes", "undo"}},
};

static bool take_fields(struct request *request, struct runtime *runtime, const struct action_entry *entry,
                        struct action_request *action)
{
    const cJSON *json = request->json;
    struct problem *problem = &request->problem;
    int64_t prizes = 0, stage = 0, round = 0;
    bool annul = false;
    if (name_index(entry->fields, "team") >= 0) {
        const struct team_facts *team = request_team(request, runtime, "team");
        if (!team || (entry->run == event_enter && !request_check_playable(request, runtime, team->id)))
            return false;
        action->ruling.team = team->id;
    }
    if (!json_take_bool(json, "undo", JSON_OPTIONAL, &action->undo, problem) ||
        !json_take_bool(json, "annul", JSON_OPTIONAL, &annul, problem) ||
        !json_take_whole(json, "stage", JSON_OPTIONAL, 1, INT_MAX, &stage, problem) ||
        !json_take_whole(json, "round", JSON_OPTIONAL, 1, INT_MAX, &round, problem) ||
        (name_index(entry->fields, "prizes") >= 0 &&
         !json_take_whole(json, "prizes", JSON_REQUIRED, 0, MAX_ENTRANTS, &prizes, problem)))
        return false;
    if (json_member(json, "annul"))
        action->annulment = annul ? RESULTS_ANNULLED : RESULTS_KEPT;
    action->prizes = (int)prizes;
    action->stage = (int)stage;
    action->round = (int)round;
    return true;
}

static bool run_action(struct request *request, struct runtime *runtime)
{
    const struct action_entry *entry = actions;
    struct action_request action = {0};
    while (strcmp(entry->name, strrchr(request->route->path, '/') + 1) != 0)
        entry++;
    if (!json_check_keys(request->json, entry->fields, &request->problem))
        return false;
    if (!request_routine_ruling(request, entry->name, entry->usual_reason, &action.ruling))
        return false;
    action.ruling.event = request->id;
    return take_fields(request, runtime, entry, &action) &&
           entry->run(runtime->scheduler, &action, &request->problem);
}

#define ACTION(name) "POST", "/api/v1/events/:id/" name, ORGANISER, .act = run_action, .reply = show_event

const struct route event_routes[] = {
    {"POST", "/api/v1/events", ORGANISER, read_draft, add_event, show_event},
    {ACTION("start")},
    {ACTION("pause")},
    {ACTION("resume")},
    {ACTION("release")},
    {ACTION("finish")},
    {ACTION("cancel")},
    {ACTION("enter")},
    {ACTION("withdraw")},
    {ACTION("disqualify")},
    {ACTION("play-off")},
    {0},
};
