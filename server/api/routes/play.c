/* Play by people: tables, and the team seats at which they play for a team. */
#include "server/api/routes/play.h"

#include <string.h>

#include "common/json/write.h"
#include "common/os/path.h"
#include "common/text/alloc.h"
#include "server/referee/token.h"
#include "server/runtime/house_teams.h"
#include "server/store/casual.h"
#include "server/store/settings_json.h"
#include "server/views/casual.h"

enum { RESERVED_MIB = 256 };

enum occupant { ME, FRIEND, ENGINE, TEAM };

struct call {
    struct casual_request asked;
    int64_t since;
    enum occupant occupants[2]; /* of a new table, by party */
    const char *names[2];       /* of its engines or teams */
    char secret[TOKEN_SIZE];    /* drawn for the caller, or "" */
    char invitation[TOKEN_SIZE];
};

struct key play_draw_key(char *secret)
{
    struct key key = {true};
    token_draw(secret, key.hash);
    return key;
}

bool play_has_engines(void)
{
    char program[PATH_SIZE];
    struct problem problem;
    return find_own_program("arbiter-bot", program, &problem);
}

bool play_check_engines(struct request *request)
{
    return play_has_engines() ||
           request_refuse(request, 503, "this server has no engines; its organiser must install arbiter-bot");
}

bool play_check_disk(struct request *request)
{
    return read_free_mib(request->database) >= RESERVED_MIB ||
           request_refuse(
               request, 503,
               "the server keeps its last disk space for contests; ask the organiser to free some");
}

/* What follows the prefix, or NULL. */
static const char *after_prefix(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0 ? text + strlen(prefix) : NULL;
}

static bool read_occupant(struct request *request, struct call *call, enum party party)
{
    const char *key = party == PARTY_A ? "a" : "b", *who = "me";
    if (!json_take_string(request->json, key, JSON_OPTIONAL, &who, &request->problem))
        return false;
    const char *engine = after_prefix(who, "engine:"), *team = after_prefix(who, "team:");
    call->occupants[party] = engine ? ENGINE : team ? TEAM : strcmp(who, "me") == 0 ? ME : FRIEND;
    call->names[party] = engine ? engine : team;
    if (engine && name_index(house_engines, engine) < 0)
        return refuse_with_choices(&request->problem, house_engines, "there is no engine \"%.40s\"", engine);
    if (engine && !play_check_engines(request))
        return false;
    return call->occupants[party] != FRIEND || strcmp(who, "friend") == 0 ||
           refuse(&request->problem, "\"%s\" cannot be \"%.40s\"; use me, friend, engine:NAME or team:NAME",
                  key, who);
}

static bool has(const struct call *call, enum occupant occupant)
{
    return call->occupants[PARTY_A] == occupant || call->occupants[PARTY_B] == occupant;
}

static bool check_table(const struct call *call, struct problem *problem)
{
    const struct settings *settings = &call->asked.match.settings;
    if (!has(call, ME) && (has(call, FRIEND) || has(call, TEAM)))
        return refuse(problem, "a friend or a team plays against you; make the other side \"me\"");
    if (has(call, TEAM) && (settings->clock_ms > MINUTES(30) || settings->increment_ms > SECONDS(30)))
        return refuse(problem, "a team's bot needs a clock; give at most 30 minutes, and 30 s a move");
    return has(call, ME) || settings->pace_ms >= 100 ||
           refuse(problem, "two engines play for an audience; give a \"pace_ms\" of 100 or more");
}

static bool read_new_table(struct request *request)
{
    static const char *const keys[] = {"a",       "b", "rules", "position", "clock_ms", "increment_ms",
                                       "pace_ms", NULL};
    struct call *call = request->work = must_alloc(1, sizeof *call);
    struct settings *settings = &call->asked.match.settings;
    struct problem *problem = &request->problem;
    if (!json_check_keys(request->json, keys, problem) || !read_occupant(request, call, PARTY_A) ||
        !read_occupant(request, call, PARTY_B))
        return false;
    call->since = -1;
    call->asked.origin = request->origin;
    *settings = settings_default();
    settings->clock_ms = NO_CLOCK;
    settings->pace_ms = has(call, ME) ? 0 : SECONDS(1);
    if (!settings_read(request->json, (const char *const[]){"a", "b", NULL}, settings, problem) ||
        !settings_check(settings, problem) || !check_table(call, problem) || !play_check_disk(request))
        return false;

    struct casual_match_facts *table = &call->asked.seats;
    call->asked.key = play_draw_key(call->secret);
    table->invited = PARTY_NONE;
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        enum occupant occupant = call->occupants[party];
        table->people[party] = occupant == ME || occupant == FRIEND;
        if (occupant == ME || (!has(call, ME) && party == PARTY_A))
            table->keys[party] = call->asked.key;
        if (occupant == FRIEND) {
            table->keys[party] = play_draw_key(call->invitation);
            table->invited = party;
        }
    }
    return true;
}

static const struct team_facts *team_for(const struct call *call, enum party party, struct referee *referee,
                                         struct problem *problem)
{
    const char *name = call->names[party];
    if (!name)
        return house_guest(referee, party, problem);
    if (call->occupants[party] == TEAM) {
        const struct team_facts *team = referee_team_named(referee, name, problem);
        if (team && team->house)
            problem_set(problem, PROBLEM_INVALID, "\"%s\" is the server's own; use engine:NAME", team->name);
        return team && !team->house ? team : NULL;
    }
    bool twin =
        party == PARTY_B && call->occupants[PARTY_A] == ENGINE && strcmp(call->names[PARTY_A], name) == 0;
    return house_team(referee, name_index(house_engines, name) + twin * HOUSE_ENGINES, problem);
}

static bool outcome(struct request *request, bool done)
{
    static const unsigned statuses[] = {[REFUSED_AS_FORBIDDEN] = 403, [REFUSED_OVER_LIMIT] = 429};
    const struct call *call = request->work;
    if (!done)
        request->status = statuses[call->asked.refusal];
    return done;
}

static bool open_table(struct request *request, struct runtime *runtime)
{
    struct call *call = request->work;
    for (enum party party = PARTY_A; party <= PARTY_B; party++) {
        const struct team_facts *team = team_for(call, party, runtime->referee, &request->problem);
        if (!team)
            return false;
        call->asked.match.teams[party] = team->id;
    }
    request->status = 201;
    return outcome(request, casual_open_match(runtime->casual, &call->asked, &request->problem));
}

static bool read_action(struct request *request, struct call *call)
{
    static const char *const keys[] = {"action", "game", "ply", "move", "placement", "nonce", NULL};
    struct problem *problem = &request->problem;
    const char *name = "";
    if (!json_check_keys(request->json, keys, problem) ||
        !json_take_string(request->json, "action", JSON_REQUIRED, &name, problem))
        return false;
    int kind = name_index(casual_action_names, name);
    if (kind < 0)
        return refuse_with_choices(problem, casual_action_names, "\"action\" cannot be \"%.40s\"", name);
    call->asked.kind = kind;
    if (kind == CASUAL_JOIN)
        call->asked.fresh_key = play_draw_key(call->secret);

    struct action *action = &call->asked.action;
    enum json_need of_move = kind == CASUAL_MOVE ? JSON_REQUIRED : JSON_OPTIONAL;
    enum json_need of_game = kind == CASUAL_READY || kind == CASUAL_RESIGN ? JSON_REQUIRED : of_move;
    *action = (struct action){.nonce = "", .line = request->body.data, .line_length = request->body.length};
    return json_take_whole(request->json, "game", of_game, 1, JSON_MAX_WHOLE, &action->game, problem) &&
           json_take_whole(request->json, "ply", of_move, 1, JSON_MAX_WHOLE, &action->ply, problem) &&
           json_take_string(request->json, "move", of_move, &action->move, problem) &&
           json_take_string(request->json, "placement", JSON_OPTIONAL, &action->placement, problem) &&
           json_take_string(request->json, "nonce", JSON_OPTIONAL, &action->nonce, problem) &&
           (dice_nonce_valid(action->nonce) ||
            refuse(problem, "\"nonce\" must be at most 64 characters of 0-9 and a-f, in lower case"));
}

static bool read_casual_request(struct request *request)
{
    struct call *call = request->work = must_alloc(1, sizeof *call);
    const char *secret = request->authorization ? strchr(request->authorization, ' ') : NULL;
    call->asked.key.present = secret != NULL;
    if (secret)
        token_hash(secret, call->asked.key.hash);
    call->asked.kind = CASUAL_LOOK;
    call->asked.origin = request->origin;
    call->since = -1;
    return request->json ? read_action(request, call)
                         : request_whole(request, "since", 0, JSON_MAX_WHOLE, &call->since);
}

static bool read_match_request(struct request *request)
{
    if (!read_casual_request(request))
        return false;
    struct casual_request *asked = &((struct call *)request->work)->asked;
    if (asked->kind == CASUAL_REMATCH && !play_check_disk(request))
        return false;
    return (read_table(request->database, request->id, &asked->seats) &&
            (asked->kind == CASUAL_LOOK || read_match(request->database, request->id, &asked->match))) ||
           request_not_found(request, "casual match");
}

static bool serve_match(struct request *request, struct runtime *runtime)
{
    struct call *call = request->work;
    return outcome(request, casual_serve_match(runtime->casual, &call->asked, &request->problem));
}

static bool serve_team_seat(struct request *request, struct runtime *runtime)
{
    struct call *call = request->work;
    return outcome(request, casual_serve_team_seat(runtime->casual, &call->asked, &request->problem));
}

static bool show_table(struct request *request)
{
    const struct call *call = request->work;
    json_open(&request->reply, NULL);
    if (call->secret[0])
        json_string(&request->reply, "secret", call->secret);
    if (call->invitation[0])
        json_string(&request->reply, "invitation", call->invitation);
    view_casual_members(&request->reply, request->database, &call->asked, call->since);
    json_close(&request->reply);
    return true;
}

static const char *const looking[] = {"since", NULL};

const struct route play_routes[] = {
    {"POST", "/api/v1/play", ANYONE, read_new_table, open_table, show_table},
    {"GET", "/api/v1/play/:id", ANYONE, read_match_request, serve_match, show_table, looking},
    {"POST", "/api/v1/play/:id", ANYONE, read_match_request, serve_match, show_table},
    {"GET", "/api/v1/play/seat", ANYONE, read_casual_request, serve_team_seat, show_table, looking,
     .takes_team_seat = true},
    {"POST", "/api/v1/play/seat", ANYONE, read_casual_request, serve_team_seat, show_table,
     .takes_team_seat = true},
    {0},
};
