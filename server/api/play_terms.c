/* Who may play: the organiser's terms for casual play, teams that accept challenges, and teams' seats. */
#include "server/api/play.h"

#include <stdio.h>
#include <string.h>

#include "server/core/house.h"
#include "server/store/casual.h"
#include "server/store/events.h"
#include "server/token/token.h"
#include "server/views/views.h"
#include "text/alloc.h"
#include "text/json_write.h"
#include "text/utf8.h"

/* A ladder or a test is no contest, and may run for ever. */
static bool has_contest(struct database *database, const char *state, int64_t team)
{
    struct ids ids = {0};
    list_events(database, &(struct filter){.team = team, .state = state}, &ids);
    bool found = false;
    for (size_t i = 0; i < ids.count && !found; i++) {
        struct event_terms event = {0};
        found = read_event(database, ids.items[i], &event) && event.series.kind == SERIES_NONE;
    }
    ids_free(&ids);
    return found;
}

/* For team 0, whoever is in it. */
static bool contest_is_on(struct database *database, int64_t team)
{
    return has_contest(database, "running", team) || has_contest(database, "paused", team);
}

bool play_allows_hints(struct database *database)
{
    struct casual_terms terms = read_casual_terms(database);
    return terms.enabled && (terms.hints_in_events || !contest_is_on(database, 0));
}

static void write_challenger(void *context, const struct desk_facts *desk)
{
    struct request *request = context;
    if (desk->accepts_challenges && !desk->key.present && status_is_online(request->server, desk->team) &&
        !contest_is_on(request->database, desk->team))
        view_team_name(&request->reply, NULL, request->database, desk->team);
}

static bool show_terms(struct request *request)
{
    struct text *out = &request->reply;
    struct casual_terms terms = read_casual_terms(request->database);
    bool has_engines = play_has_engines();
    json_open(out, NULL);
    json_bool(out, "enabled", terms.enabled);
    json_bool(out, "hints_in_events", terms.hints_in_events);
    json_number(out, "most_games", terms.most_games);
    json_number(out, "idle_ms", terms.idle_ms);
    json_bool(out, "hints", has_engines && play_allows_hints(request->database));
    json_open_array(out, "engines");
    for (int i = 0; has_engines && i < HOUSE_ENGINES; i++)
        json_string(out, NULL, house_engines[i]);
    json_close_array(out);
    json_open_array(out, "teams");
    read_desks(request->database, write_challenger, request);
    json_close_array(out);
    json_close(out);
    return true;
}

static bool set_terms(struct request *request, struct core *core)
{
    static const char *const keys[] = {"enabled", "hints_in_events", "most_games", "idle_ms", NULL};
    struct casual_terms terms = parlour_terms(core->parlour);
    const cJSON *json = request->json;
    struct problem *problem = &request->problem;
    if (!json_check_keys(json, keys, problem) ||
        !json_take_bool(json, "enabled", JSON_OPTIONAL, &terms.enabled, problem) ||
        !json_take_bool(json, "hints_in_events", JSON_OPTIONAL, &terms.hints_in_events, problem) ||
        !json_take_whole(json, "most_games", JSON_OPTIONAL, 1, MOST_TABLES, &terms.most_games, problem) ||
        !json_take_whole(json, "idle_ms", JSON_OPTIONAL, SECONDS(1), HOURS(72), &terms.idle_ms, problem))
        return false;
    parlour_set_terms(core->parlour, terms);
    return true;
}

static bool show_matches(struct request *request)
{
    return reply_with_list(request, match_states, list_casual_matches, view_match);
}

struct seating {
    struct desk_facts desk;
    char secret[TOKEN_SIZE];
};

static struct seating *begin_seating(struct request *request, const struct core *core, int64_t team)
{
    struct seating *seating = request->work = must_alloc(1, sizeof *seating);
    seating->desk = parlour_desk(core->parlour, team);
    return seating;
}

static bool set_challenges(struct request *request, struct core *core)
{
    if (!request->team)
        return request_refuse(request, 403, "a team decides this for itself; use that team's token");
    struct desk_facts *desk = &begin_seating(request, core, request->team)->desk;
    struct settings settings = settings_default();
    const char *rules = settings.rules->name;
    if (!json_check_keys(request->json, (const char *const[]){"accept", "rules", NULL}, &request->problem) ||
        !json_take_string(request->json, "rules", JSON_OPTIONAL, &rules, &request->problem) ||
        !setting_set_text(&settings, setting_find("rules"), rules, &request->problem) ||
        !json_take_bool(request->json, "accept", JSON_REQUIRED, &desk->accepts_challenges, &request->problem))
        return false;
    UTF8_COPY(desk->rules, rules);
    parlour_set_desk(core->parlour, desk);
    return true;
}

static bool read_seating(struct request *request, const struct core *core, const char *const keys[],
                         struct ruling_facts *ruling)
{
    const struct team_facts *team = referee_team(core->referee, request->id);
    if (!team || team->house)
        return request_not_found(request, "team");
    if (!json_check_keys(request->json, keys, &request->problem) ||
        !request_ruling(request, strrchr(request->route->path, '/') + 1, ruling))
        return false;
    ruling->team = team->id;
    return true;
}

static bool seat(struct request *request, struct core *core)
{
    struct ruling_facts ruling;
    if (!read_seating(request, core, (const char *const[]){"why", "allowance_ms", NULL}, &ruling))
        return false;
    struct seating *seating = begin_seating(request, core, request->id);
    struct desk_facts *desk = &seating->desk;
    desk->allowance_ms = 0;
    if (!json_take_whole(request->json, "allowance_ms", JSON_OPTIONAL, 0, MINUTES(10), &desk->allowance_ms,
                         &request->problem))
        return false;
    if (!desk->key.present && referee_team_is_present(core->referee, desk->team))
        return refuse_as(&request->problem, PROBLEM_CONFLICT,
                         "this team's bot is online and would take its games; stop the bot first");
    char allowance[DURATION_SIZE];
    snprintf(ruling.detail, sizeof ruling.detail, "%s a move for keying",
             write_duration(desk->allowance_ms, allowance));
    desk->key = play_draw_key(seating->secret);
    parlour_set_desk(core->parlour, desk);
    referee_log_ruling(core->referee, &ruling);
    return true;
}

static bool unseat(struct request *request, struct core *core)
{
    struct ruling_facts ruling;
    if (!read_seating(request, core, (const char *const[]){"why", NULL}, &ruling))
        return false;
    struct desk_facts *desk = &begin_seating(request, core, request->id)->desk;
    if (!desk->key.present)
        return refuse_as(&request->problem, PROBLEM_CONFLICT, "nobody is seated for this team; check its id");
    desk->key = (struct key){0};
    desk->allowance_ms = 0;
    parlour_set_desk(core->parlour, desk);
    referee_log_ruling(core->referee, &ruling);
    return true;
}

static bool show_desk(struct request *request)
{
    const struct seating *seating = request->work;
    struct text *out = &request->reply;
    json_open(out, NULL);
    view_team_name(out, "team", request->database, seating->desk.team);
    json_bool(out, "accepts_challenges", seating->desk.accepts_challenges);
    json_bool(out, "seated", seating->desk.key.present);
    json_number(out, "allowance_ms", seating->desk.allowance_ms);
    if (seating->secret[0])
        json_string(out, "secret", seating->secret);
    json_close(out);
    return true;
}

static const char *const paging[] = {"after", "limit", NULL};

const struct route play_terms_routes[] = {
    {"GET", "/api/v1/play", ANYONE, .reply = show_terms},
    {"POST", "/api/v1/play/terms", ORGANISER, NULL, set_terms, show_terms},
    {"GET", "/api/v1/play/matches", ANYONE, .reply = show_matches, .parameters = paging, .costly = true},
    {"POST", "/api/v1/play/challenges", TEAM_OR_ORGANISER, NULL, set_challenges, show_desk},
    {"POST", "/api/v1/teams/:id/seat", ORGANISER, NULL, seat, show_desk},
    {"POST", "/api/v1/teams/:id/unseat", ORGANISER, NULL, unseat, show_desk},
    {0},
};
