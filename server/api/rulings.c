/* Rulings on one match, and the public log of all rulings. */
#include "server/api/request.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/views/views.h"
#include "text/alloc.h"

/* A ruling as it is being made. An action fills in what the log should say of it. */
struct hearing {
    struct request *request;
    struct core *core;
    struct match_facts match;
    struct ruling_facts ruling;
    struct problem *problem;
};

static bool take_party(struct hearing *hearing, const char *key, enum party *party)
{
    const struct team_facts *team = request_team(hearing->request, hearing->core, key);
    if (!team)
        return false;
    *party = team->id == hearing->match.teams[PARTY_A] ? PARTY_A : PARTY_B;
    hearing->ruling.team = team->id;
    return team->id == hearing->match.teams[*party] ||
           refuse(hearing->problem, "\"%s\" does not play in match %" PRId64 "; name one of its two teams",
                  team->name, hearing->match.id);
}

static bool take_score(struct hearing *hearing, enum json_need need, struct score *score)
{
    enum { MOST_GAMES = 20000 };
    const cJSON *json = hearing->request->json;
    const cJSON *pair = NULL;
    int64_t numbers[3] = {score->wins[PARTY_A], score->wins[PARTY_B], 0};
    if (!json_take_array(json, "score", need, &pair, hearing->problem) ||
        !json_take_whole(json, "draws", JSON_OPTIONAL, 0, MOST_GAMES, &numbers[2], hearing->problem))
        return false;
    if (pair && (cJSON_GetArraySize(pair) != 2 || !json_is_whole(pair->child, 0, MOST_GAMES, &numbers[0]) ||
                 !json_is_whole(pair->child->next, 0, MOST_GAMES, &numbers[1])))
        return refuse(hearing->problem, "\"score\" must be the games won by a and by b, such as [4,2]");
    *score = (struct score){{(int)numbers[0], (int)numbers[1]}, (int)numbers[2]};
    return true;
}

/* In an event, a ruling that would suspend or undo later matches first names them. */
static bool check_sequel(struct hearing *hearing, enum match_state state, struct score score,
                         enum match_reason reason)
{
    struct match_facts after = hearing->match;
    bool undo = false;
    after.state = state;
    after.score = score;
    after.winner = score_leader(score);
    after.reason = reason;
    return json_take_bool(hearing->request->json, "undo", JSON_OPTIONAL, &undo, hearing->problem) &&
           (undo || contest_check_correction(hearing->core->contest, &after, hearing->problem));
}

/* For a ruling that leaves the match to its games, less the one that it voids, if any. */
static bool check_replay(struct hearing *hearing)
{
    const struct match_facts *match = &hearing->match;
    if (match->casual && match_is_over(match))
        return refuse_as(hearing->problem, PROBLEM_CONFLICT,
                         "a casual game that has ended stays ended; start another");
    if (!contest_check_replay(hearing->core->contest, match, hearing->problem))
        return false;
    struct score score;
    if (!referee_score_as_played(hearing->core->referee, match->id, hearing->ruling.game, &score,
                                 hearing->problem))
        return false;
    if (score_is_final(&match->settings, score))
        return check_sequel(hearing, MATCH_FINISHED, score, BY_PLAY);
    return check_sequel(hearing, MATCH_PLAYING, score, BY_NOTHING);
}

static bool decide(struct hearing *hearing, struct score score, enum match_reason reason)
{
    const struct score *before = &hearing->match.score;
    snprintf(hearing->ruling.detail, sizeof hearing->ruling.detail, "score %d-%d, from %d-%d",
             score.wins[PARTY_A], score.wins[PARTY_B], before->wins[PARTY_A], before->wins[PARTY_B]);
    return check_sequel(hearing, MATCH_FINISHED, score, reason) &&
           referee_decide(hearing->core->referee, hearing->match.id, score, reason, hearing->problem);
}

static bool award(struct hearing *hearing)
{
    enum party winner;
    if (!take_party(hearing, "winner", &winner))
        return false;
    struct score score = score_of_walkover(&hearing->match.settings, winner);
    if (!take_score(hearing, JSON_OPTIONAL, &score) ||
        !score_check(&hearing->match.settings, score, hearing->problem))
        return false;
    if (score_leader(score) != winner)
        return refuse(hearing->problem, "the winner does not lead in that score; give team a's games first");
    return decide(hearing, score, BY_RULING);
}

static bool enter_result(struct hearing *hearing)
{
    struct score score = {0};
    return take_score(hearing, JSON_REQUIRED, &score) &&
           score_check(&hearing->match.settings, score, hearing->problem) &&
           decide(hearing, score, BY_RULING);
}

static bool forfeit(struct hearing *hearing)
{
    enum party loser;
    return take_party(hearing, "team", &loser) &&
           decide(hearing, score_of_walkover(&hearing->match.settings, party_opposite(loser)), BY_FORFEIT);
}

static bool double_forfeit(struct hearing *hearing)
{
    return decide(hearing, (struct score){0}, BY_DOUBLE_FORFEIT);
}

static bool pause_match(struct hearing *hearing)
{
    return referee_pause(hearing->core->referee, hearing->match.id, true, hearing->problem);
}

static bool resume_match(struct hearing *hearing)
{
    return contest_check_resume(hearing->core->contest, &hearing->match, hearing->problem) &&
           referee_pause(hearing->core->referee, hearing->match.id, false, hearing->problem);
}

static bool give_time(struct hearing *hearing)
{
    enum party party;
    millis amount = 0;
    if (!take_party(hearing, "team", &party) || !json_take_whole(hearing->request->json, "ms", JSON_REQUIRED,
                                                                 1, HOURS(24), &amount, hearing->problem))
        return false;
    write_duration(amount, hearing->ruling.detail);
    return referee_give_time(hearing->core->referee, hearing->match.id, party, amount, &hearing->ruling.game,
                             hearing->problem);
}

static bool void_game(struct hearing *hearing)
{
    return json_take_whole(hearing->request->json, "game", JSON_OPTIONAL, 1, JSON_MAX_WHOLE,
                           &hearing->ruling.game, hearing->problem) &&
           (!hearing->ruling.game || check_replay(hearing)) &&
           referee_void_game(hearing->core->referee, hearing->match.id, &hearing->ruling.game,
                             hearing->problem);
}

static bool reopen(struct hearing *hearing)
{
    return check_replay(hearing) &&
           referee_reopen(hearing->core->referee, hearing->match.id, hearing->problem);
}

static bool cancel(struct hearing *hearing)
{
    return check_sequel(hearing, MATCH_CANCELLED, hearing->match.score, BY_RULING) &&
           referee_cancel(hearing->core->referee, hearing->match.id, hearing->problem);
}

#define FIELDS(...)                                                                                          \
    {                                                                                                        \
        "action", "why", "undo", __VA_ARGS__                                                                 \
    }

static const struct action_entry {
    const char *name;
    bool (*rule)(struct hearing *hearing);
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

static bool rule_on_match(struct request *request, struct core *core)
{
    struct hearing hearing = {request, core, .problem = &request->problem};
    if (!referee_match(core->referee, request->id, &hearing.match, &request->problem))
        return false;
    const struct action_entry *action = find_action(request);
    if (!action || !json_check_keys(request->json, action->fields, &request->problem) ||
        !request_ruling(request, action->name, &hearing.ruling) || !action->rule(&hearing))
        return false;
    if (match_is_over(&hearing.match))
        contest_hold_reopened(core->contest, &hearing.match);
    hearing.ruling.event = hearing.match.event;
    hearing.ruling.match = hearing.match.id;
    referee_log_ruling(core->referee, &hearing.ruling);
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
