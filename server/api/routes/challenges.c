/* Practice: a team's own match against a house bot. */
#include "server/api/request.h"

#include "common/os/file.h"
#include "common/text/alloc.h"
#include "server/requests/challenge.h"
#include "server/runtime/house_teams.h"
#include "server/sentences.h"
#include "server/views/views.h"

struct challenge {
    struct match_facts match;
    int engine;
    bool replace;
};

static bool read_challenge(struct request *request)
{
    static const char *const own_keys[] = {"engine", "replace", NULL};
    struct challenge *challenge = request->work = must_alloc(1, sizeof *challenge);
    struct settings *settings = &challenge->match.settings;
    struct problem *problem = &request->problem;
    const char *engine = "greedy";
    char program[PATH_SIZE];
    if (!request->team)
        return request_refuse(request, 403, SAY(challenge_needs_team));
    *settings = challenge_default_settings();
    if (!challenge_settings_read(request->json, own_keys, settings, problem) ||
        !json_take_string(request->json, "engine", JSON_OPTIONAL, &engine, problem) ||
        !json_take_bool(request->json, "replace", JSON_OPTIONAL, &challenge->replace, problem))
        return false;
    challenge->engine = name_index(house_engines, engine);
    if (challenge->engine < 0)
        return refuse(problem, SAY(unknown_house_bot, engine, SAY_CHOICES(house_engines)));
    return find_own_program("arbiter-bot", program, problem) ||
           request_refuse(request, 503, SAY(no_house_bots));
}

/* A team that is offline may challenge first and start its bot afterwards. */
static bool check_bot(const struct referee *referee, int64_t team, const struct game_rules *rules,
                      struct problem *problem)
{
    if (!referee_team_is_present(referee, team) || referee_team_plays(referee, team, rules))
        return true;
    return refuse_as(problem, PROBLEM_CONFLICT,
                     SAY(team_has_no_bot_for_rules, referee_team(referee, team)->name, rules->name));
}

static bool add_challenge(struct request *request, struct runtime *runtime)
{
    struct challenge *challenge = request->work;
    struct problem *problem = &request->problem;
    if (!check_bot(runtime->referee, request->team, challenge->match.settings.rules, problem))
        return false;
    int64_t earlier = referee_house_match(runtime->referee, request->team);
    if (earlier && !challenge->replace)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(last_challenge_not_over, earlier));
    const struct team_facts *house = house_team(runtime->referee, challenge->engine, problem);
    if (!house)
        return false;
    challenge->match.teams[PARTY_A] = request->team;
    challenge->match.teams[PARTY_B] = house->id;
    return referee_add_match(runtime->referee, &challenge->match, problem) &&
           (!earlier || referee_cancel(runtime->referee, earlier, problem));
}

static bool show_challenge(struct request *request)
{
    const struct challenge *challenge = request->work;
    request->status = 201;
    return view_match(&request->reply, request->database, challenge->match.id) ||
           request_not_found(request, "match");
}

const struct route challenge_routes[] = {
    {"POST", "/api/v1/challenges", TEAM_OR_ORGANISER, read_challenge, add_challenge, show_challenge},
    {0},
};
