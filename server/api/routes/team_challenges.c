/* Challenges between teams. They are live state, so each reply is written on the referee's loop. */
#include "server/api/request.h"

#include "common/json/write.h"
#include "server/requests/challenge.h"
#include "server/sentences.h"
#include "server/store/settings_json.h"
#include "server/views/views.h"

static bool check_team(struct request *request)
{
    return request->team || request_refuse(request, 403, SAY(challenge_needs_team));
}

static void write_challenge(struct text *out, const struct referee *referee,
                            const struct team_challenge *challenge)
{
    json_open(out, NULL);
    json_string(out, "from", referee_team(referee, challenge->from)->name);
    json_string(out, "to", referee_team(referee, challenge->to)->name);
    settings_write(out, "settings", &challenge->settings);
    view_date(out, "expires_at", challenge->expires_at);
    json_id(out, "match", challenge->match);
    json_close(out);
}

static bool list_challenges(struct request *request, struct runtime *runtime)
{
    const struct id_map *by_team = &runtime->challenges.by_team;
    json_open(&request->reply, NULL);
    json_string(&request->reply, "team", referee_team(runtime->referee, request->team)->name);
    json_open_array(&request->reply, "items");
    for (size_t i = 0; i < by_team->count; i++) {
        const struct team_challenge *challenge =
            team_challenge_of(&runtime->challenges, runtime->referee, by_team->entries[i].id);
        if (challenge && (challenge->from == request->team || challenge->to == request->team))
            write_challenge(&request->reply, runtime->referee, challenge);
    }
    json_close_array(&request->reply);
    json_null(&request->reply, "next");
    json_close(&request->reply);
    return true;
}

static bool are_same(const struct settings *one, const struct settings *other)
{
    struct text first = {0}, second = {0};
    settings_write(&first, NULL, one);
    settings_write(&second, NULL, other);
    bool same = strcmp(first.data, second.data) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}

/* NULL after a refusal. */
static const struct team_facts *take_opponent(struct request *request, const struct runtime *runtime)
{
    const struct team_facts *opponent = request_team(request, runtime, "opponent");
    if (!opponent || !request_check_playable(request, runtime, opponent->id))
        return NULL;
    if (opponent->id != request->team && !opponent->house)
        return opponent;
    refuse(&request->problem, SAY(challenge_needs_other_team));
    return NULL;
}

/* The second team to ask need not repeat the settings, and may not change them. */
static bool ask_for_match(struct request *request, struct runtime *runtime)
{
    static const char *const own_keys[] = {"opponent", NULL};
    struct team_challenges *challenges = &runtime->challenges;
    struct referee *referee = runtime->referee;
    struct problem *problem = &request->problem;
    const struct team_facts *opponent = take_opponent(request, runtime);
    if (!opponent)
        return false;
    const struct team_challenge *challenge =
        team_challenge_waiting(challenges, referee, opponent->id, request->team);
    struct settings settings = challenge ? challenge->settings : challenge_default_settings();
    if (!challenge_settings_read(request->json, own_keys, &settings, problem) ||
        (settings.opening_book && !referee_check_book(referee, &settings, problem)))
        return false;
    if (!challenge)
        challenge = team_challenge_make(challenges, referee, request->team, opponent->id, &settings);
    else if (!are_same(&settings, &challenge->settings))
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(challenge_has_other_settings, opponent->name));
    else if (!team_challenge_accept(challenges, referee, opponent->id, problem))
        return false;
    request->status = challenge->match ? 201 : 200;
    write_challenge(&request->reply, referee, challenge);
    return true;
}

static bool withdraw(struct request *request, struct runtime *runtime)
{
    return json_check_keys(request->json, (const char *const[]){NULL}, &request->problem) &&
           team_challenge_withdraw(&runtime->challenges, runtime->referee, request->team,
                                   &request->problem) &&
           list_challenges(request, runtime);
}

const struct route team_challenge_routes[] = {
    {"GET", "/api/v1/team-challenges", TEAM_OR_ORGANISER, check_team, list_challenges},
    {"POST", "/api/v1/team-challenges", TEAM_OR_ORGANISER, check_team, ask_for_match},
    {"POST", "/api/v1/team-challenges/withdraw", TEAM_OR_ORGANISER, check_team, withdraw},
    {0},
};
