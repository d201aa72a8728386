/* Rulings on one match, and the public log of all rulings. */
#include "server/api/request.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/views/views.h"

/* A ruling as it is being made. An action fills in what the log should say of it. */
struct ruling_request {
    struct request *request;
    struct runtime *runtime;
    struct match_facts match;
    struct ruling_facts ruling;
    struct problem *problem;
};

static bool take_party(struct ruling_request *ruling_request, const char *key, enum party *party)
{
    const struct team_facts *team = request_team(ruling_request->request, ruling_request->runtime, key);
    if (!team)
        return false;
    *party = team->id == ruling_request->match.teams[PARTY_A] ? PARTY_A : PARTY_B;
    ruling_request->ruling.team = team->id;
    return team->id == ruling_request->match.teams[*party] ||
           refuse(ruling_request->problem,
                  "\"%s\" does not play in match %" PRId64 "; name one of its two teams", team->name,
                  ruling_request->match.id);
}

static bool take_score(struct ruling_request *ruling_request, enum json_need need, struct score *score)
{
    enum { MOST_GAMES = 20000 };
    const cJSON *json = ruling_request->request->json;
    const cJSON *pair = NULL;
    int64_t numbers[3] = {score->wins[PARTY_A], score->wins[PARTY_B], 0};
    if (!json_take_array(json, "score", need, &pair, ruling_request->problem) ||
        !json_take_whole(json, "draws", JSON_OPTIONAL, 0, MOST_GAMES, &numbers[2], ruling_request->problem))
        return false;
    if (pair && (cJSON_GetArraySize(pair) != 2 || !json_is_whole(pair->child, 0, MOST_GAMES, &numbers[0]) ||
                 !json_is_whole(pair->child->next, 0, MOST_GAMES, &numbers[1])))
        return refuse(ruling_request->problem,
                      "\"score\" must be the games won by a and by b, such as [4,2]");
    *score = (struct score){{(int)numbers[0], (int)numbers[1]}, (int)numbers[2]};
    return true;
}

/* In an event, a ruling that would suspend or undo later matches first names them. */
static bool check_sequel(struct ruling_request *ruling_request, enum match_state state, struct score score,
                         enum match_reason reason)
{
    struct match_facts after = ruling_request->match;
    bool undo = false;
    after.state = state;
    after.score = score;
    after.winner = score_leader(score);
    after.reason = reason;
    return json_take_bool(ruling_request->request->json, "undo", JSON_OPTIONAL, &undo,
                          ruling_request->problem) &&
           (undo ||
            scheduler_check_correction(ruling_request->runtime->scheduler, &after, ruling_request->problem));
}

/* For a ruling that leaves the match to its games, less the one that it voids, if any. */
static bool check_replay(struct ruling_request *ruling_request)
{
    const struct match_facts *match = &ruling_request->match;
    if (match->casual && match_is_over(match))
        return refuse_as(ruling_request->problem, PROBLEM_CONFLICT,
                         "a casual game that has ended stays ended; start another");
    if (!scheduler_check_replay(ruling_request->runtime->scheduler, match, ruling_request->problem))
        return false;
    struct score score;
    if (!referee_score_as_played(ruling_request->runtime->referee, match->id, ruling_request->ruling.game,
                                 &score, ruling_request->problem))
        return false;
    if (score_is_final(&match->settings, score))
        return check_sequel(ruling_request, MATCH_FINISHED, score, BY_PLAY);
    return check_sequel(ruling_request, MATCH_PLAYING, score, BY_NOTHING);
}

static bool decide(struct ruling_request *ruling_request, struct score score, enum match_reason reason)
{
    const struct score *before = &ruling_request->match.score;
    snprintf(ruling_request->ruling.detail, sizeof ruling_request->ruling.detail, "score %d-%d, from %d-%d",
             score.wins[PARTY_A], score.wins[PARTY_B], before->wins[PARTY_A], before->wins[PARTY_B]);
    return check_sequel(ruling_request, MATCH_FINISHED, score, reason) &&
           referee_decide(ruling_request->runtime->referee, ruling_request->match.id, score, reason,
                          ruling_request->problem);
}

static bool award(struct ruling_request *ruling_request)
{
    enum party winner;
    if (!take_party(ruling_request, "winner", &winner))
        return false;
    struct score score = score_of_walkover(&ruling_request->match.settings, winner);
    if (!take_score(ruling_request, JSON_OPTIONAL, &score) ||
        !score_check(&ruling_request->match.settings, score, ruling_request->problem))
        return false;
    if (score_leader(score) != winner)
        return refuse(ruling_request->problem,
                      "the winner does not lead in that score; give team a's games first");
    return decide(ruling_request, score, BY_RULING);
}

static bool enter_result(struct ruling_request *ruling_request)
{
    struct score score = {0};
    return take_score(ruling_request, JSON_REQUIRED, &score) &&
           score_check(&ruling_request->match.settings, score, ruling_request->problem) &&
           decide(ruling_request, score, BY_RULING);
}

static bool forfeit(struct ruling_request *ruling_request)
{
    enum party loser;
    return take_party(ruling_request, "team", &loser) &&
           decide(ruling_request, score_of_walkover(&ruling_request->match.settings, party_opposite(loser)),
                  BY_FORFEIT);
}

static bool double_forfeit(struct ruling_request *ruling_request)
{
    return decide(ruling_request, (struct score){0}, BY_DOUBLE_FORFEIT);
}

static bool pause_match(struct ruling_request *ruling_request)
{
    return referee_pause(ruling_request->runtime->referee, ruling_request->match.id, true,
                         ruling_request->problem);
}

static bool resume_match(struct ruling_request *ruling_request)
{
    return scheduler_check_resume(ruling_request->runtime->scheduler, &ruling_request->match,
                                  ruling_request->problem) &&
           referee_pause(ruling_request->runtime->referee, ruling_request->match.id, false,
                         ruling_request->problem);
}

static bool give_time(struct ruling_request *ruling_request)
{
    enum party party;
    millis amount = 0;
    if (!take_party(ruling_request, "team", &party) ||
        !json_take_whole(ruling_request->request->json, "ms", JSON_REQUIRED, 1, HOURS(24), &amount,
                         ruling_request->problem))
        return false;
    write_duration(amount, ruling_request->ruling.detail);
    return referee_give_time(ruling_request->runtime->referee, ruling_request->match.id, party, amount,
                             &ruling_request->ruling.game, ruling_request->problem);
}

static bool void_game(struct ruling_request *ruling_request)
{
    return json_take_whole(ruling_request->request->json, "game", JSON_OPTIONAL, 1, JSON_MAX_WHOLE,
                           &ruling_request->ruling.game, ruling_request->problem) &&
           (!ruling_request->ruling.game || check_replay(ruling_request)) &&
           referee_void_game(ruling_request->runtime->referee, ruling_request->match.id,
                             &ruling_request->ruling.game, ruling_request->problem);
}

static bool reopen(struct ruling_request *ruling_request)
{
    return check_replay(ruling_request) && referee_reopen(ruling_request->runtime->referee,
                                                          ruling_request->match.id, ruling_request->problem);
}

static bool cancel(struct ruling_request *ruling_request)
{
    return check_sequel(ruling_request, MATCH_CANCELLED, ruling_request->match.score, BY_RULING) &&
           referee_cancel(ruling_request->runtime->referee, ruling_request->match.id,
                          ruling_request->problem);
}

#define FIELDS(...)                                                                                          \
    {                                                                                                        \
        "action", "why", "undo", __VA_ARGS__                                                                 \
    }

static const struct action_entry {
    const char *name;
    bool (*rule)(struct ruling_request *ruling_request);
    const char *fields[8];
} actions[] = {
    {"award", award, FIELDS("winner", "score", "draws")},
    {"result", enter_result, FIELDS("score", "draws")},
    {"forfeit", forfeit, FIELDS("team")},
    {"double_forfeit", double_forfeit, FIELDS(NULL)},
    {"pause", pause_match, FIELDS(NULL)},
    {"resume", resume_match, FIELDS(NULL)},
    {"give_time", give_time, FIELDS("team", "ms")},
    {"void", void_game, FIELDS("game")},
    {"reopen", reopen, FIELDS(NULL)},
    {"cancel", cancel, FIELDS(NULL)},
};

static const struct action_entry *find_action(struct request *request)
{
    const char *name = "";
    if (!json_take_string(request->json, "action", JSON_REQUIRED, &name, &request->problem))
        return NULL;
    const char *names[COUNT_OF(actions) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        if (strcmp(actions[i].name, name) == 0)
            return &actions[i];
        names[i] = actions[i].name;
    }
    refuse_with_choices(&request->problem, names, "\"action\" cannot be \"%.40s\"", name);
    return NULL;
}

static bool rule_on_match(struct request *request, struct runtime *runtime)
{
    struct ruling_request ruling_request = {request, runtime, .problem = &request->problem};
    if (!referee_match(runtime->referee, request->id, &ruling_request.match, &request->problem))
        return false;
    const struct action_entry *action = find_action(request);
    if (!action || !json_check_keys(request->json, action->fields, &request->problem) ||
        !request_ruling(request, action->name, &ruling_request.ruling) || !action->rule(&ruling_request))
        return false;
    if (match_is_over(&ruling_request.match))
        scheduler_hold_reopened(runtime->scheduler, &ruling_request.match);
    ruling_request.ruling.event = ruling_request.match.event;
    ruling_request.ruling.match = ruling_request.match.id;
    referee_log_ruling(runtime->referee, &ruling_request.ruling);
    return true;
}

static bool show_ruled_match(struct request *request)
{
    return view_match(&request->reply, request->database, request->id) || request_not_found(request, "match");
}

static bool show_rulings(struct request *request)
{
    return reply_with_list(request, NULL, list_rulings, view_ruling);
}

static const char *const filters[] = {"event", "match", "team", "after", "limit", NULL};

const struct route ruling_routes[] = {
    {"GET", "/api/v1/rulings", ANYONE, .reply = show_rulings, .parameters = filters},
    {"POST", "/api/v1/matches/:id/ruling", ORGANISER, .act = rule_on_match, .reply = show_ruled_match},
    {0},
};
