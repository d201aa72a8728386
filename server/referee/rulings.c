/* What an organiser can do to a match. */
#include "server/referee/state.h"
#include "server/sentences.h"

static bool check_unfinished(const struct match *match, struct problem *problem)
{
    return !match_is_over(&match->facts) ||
           refuse_as(problem, PROBLEM_CONFLICT,
                     SAY(match_is_over, match->facts.id, match_state_names[match->facts.state]));
}

static bool check_in_play(const struct match *match, const struct sentence *way_out, struct problem *problem)
{
    return match->game ||
           refuse_as(problem, PROBLEM_CONFLICT, SAY(match_has_no_game, match->facts.id, way_out));
}

/* A match that was really to be played: no bye, and not cancelled. */
static struct match *contested_match(struct referee *referee, int64_t id, struct problem *problem)
{
    struct match *match = match_get(referee, id, problem);
    if (!match || (match->teams[PARTY_B] && match->facts.state != MATCH_CANCELLED))
        return match;
    problem_set(problem, PROBLEM_CONFLICT,
                match->teams[PARTY_B] ? SAY(cancelled_match_has_no_result, id) : SAY(bye_has_no_result, id));
    return NULL;
}

bool referee_check_contested(struct referee *referee, int64_t id, struct problem *problem)
{
    return contested_match(referee, id, problem) != NULL;
}

bool referee_pause(struct referee *referee, int64_t id, bool paused, struct problem *problem)
{
    struct match *match = match_get(referee, id, problem);
    if (!match || !check_unfinished(match, problem))
        return false;
    if (paused == (match->facts.state == MATCH_PAUSED))
        return refuse_as(problem, PROBLEM_CONFLICT,
                         paused ? SAY(match_paused_already, id) : SAY(match_not_paused, id));

    match->facts.state = paused ? MATCH_PAUSED : match->results.length ? MATCH_PLAYING : MATCH_WAITING;
    match_store(referee, match);
    referee->seating_changed = true;
    /* A match that was held for a no-show waits its full time again. */
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        if (clock_left(&match->no_show[party], referee->now) == 0)
            match->no_show[party] = (struct clock){match->facts.settings.no_show_ms};
    if (match->game) {
        game_wait_for(referee, match->game, match->last_seq);
        game_announce_hold(referee, match->game, paused);
    }
    return true;
}

bool referee_give_time(struct referee *referee, int64_t id, enum party party, millis amount, int64_t *game_id,
                       struct problem *problem)
{
    struct match *match = match_get(referee, id, problem);
    if (!match || !check_in_play(match, SAY(void_it_instead), problem))
        return false;
    struct game *game = match->game;
    enum side side = party_at(game, SIDE_RED) == party ? SIDE_RED : SIDE_OTHER;
    game->facts.seats[side].given_ms += amount;
    game->seats[side].clock.left += amount;
    game_note(referee, game, "time_given", side, amount);
    game_wait_for(referee, game, store_facts(referee, CHANGE_GAME, &game->facts));
    tell_both(referee, game, MESSAGE_CLOCK);
    *game_id = game->facts.id;
    game_settle(referee, game);
    return true;
}

/* The game with that id, or for 0 the one in progress; NULL if it cannot be voided. */
static struct game *game_to_void(struct referee *referee, struct match *match, int64_t id,
                                 struct problem *problem)
{
    if (!id)
        return check_in_play(match, SAY(name_the_game_to_void), problem) ? match->game : NULL;
    struct game *game = game_get(referee, id);
    if (!game || game->match != match)
        problem_set(problem, PROBLEM_INVALID, SAY(game_not_of_match, id, match->facts.id));
    else if (game->facts.state == GAME_VOID)
        problem_set(problem, PROBLEM_CONFLICT, SAY(game_void_already, id));
    else if (match_is_over(&match->facts) && match->facts.reason != BY_PLAY)
        problem_set(problem, PROBLEM_CONFLICT, SAY(match_not_decided_by_games, match->facts.id));
    else
        return game;
    return NULL;
}

static void void_finished_game(struct referee *referee, struct match *match, struct game *game)
{
    game->facts.state = GAME_VOID;
    game->facts.void_seq = referee->counters.seq + 1;
    store_facts(referee, CHANGE_GAME_VOID, &game->facts);
    results_set(&match->results, game->facts.number, GAME_UNPLAYED);
    match_count(referee, match);
    match_store(referee, match);
    game_wait_for(referee, game, match->last_seq);
}

bool referee_void_game(struct referee *referee, int64_t id, int64_t *game_id, struct problem *problem)
{
    struct match *match = contested_match(referee, id, problem);
    struct game *game = match ? game_to_void(referee, match, *game_id, problem) : NULL;
    if (!game)
        return false;
    *game_id = game->facts.id;
    if (game == match->game)
        game_void(referee, game, "ruling");
    else
        void_finished_game(referee, match, game);
    return true;
}

static void store_decision(struct referee *referee, struct match *match, const char *reason)
{
    if (match->game)
        game_void(referee, match->game, reason);
    else
        match_store(referee, match);
}

bool referee_decide(struct referee *referee, int64_t id, struct score score, enum match_reason reason,
                    struct problem *problem)
{
    struct match *match = contested_match(referee, id, problem);
    if (!match || (reason != BY_DOUBLE_FORFEIT && !score_check(&match->facts.settings, score, problem)))
        return false;
    match_set_result(referee, match, reason == BY_DOUBLE_FORFEIT ? (struct score){0} : score, reason);
    store_decision(referee, match, "ruling");
    return true;
}

void match_cancel(struct referee *referee, struct match *match, const char *reason)
{
    match_set_result(referee, match, match->facts.score, BY_RULING);
    match->facts.state = MATCH_CANCELLED;
    match->facts.winner = PARTY_NONE;
    store_decision(referee, match, reason);
}

bool referee_cancel(struct referee *referee, int64_t id, struct problem *problem)
{
    struct match *match = match_get(referee, id, problem);
    if (!match)
        return false;
    if (match->facts.state == MATCH_CANCELLED)
        return refuse_as(problem, PROBLEM_CONFLICT, SAY(match_cancelled_already, id));
    match_cancel(referee, match, "ruling");
    return true;
}

static bool check_reopening(const struct match *match, struct problem *problem)
{
    return (match_is_over(&match->facts) && match->facts.reason != BY_PLAY) ||
           refuse_as(problem, PROBLEM_CONFLICT, SAY(nothing_to_reopen, match->facts.id));
}

bool referee_reopen(struct referee *referee, int64_t id, struct problem *problem)
{
    struct match *match = contested_match(referee, id, problem);
    if (!match || !check_reopening(match, problem))
        return false;
    match_count(referee, match);
    match_store(referee, match);
    return true;
}

bool referee_score_as_played(struct referee *referee, int64_t id, int64_t void_game, struct score *score,
                             struct problem *problem)
{
    struct match *match = contested_match(referee, id, problem);
    if (!match)
        return false;
    const struct game *game = void_game ? game_to_void(referee, match, void_game, problem) : NULL;
    if (void_game ? !game : !check_reopening(match, problem))
        return false;
    struct text results = {0};
    text_add(&results, text_string(&match->results));
    if (game)
        results_set(&results, game->facts.number, GAME_UNPLAYED);
    *score = results_score(&results, &match->facts.settings);
    text_free(&results);
    return true;
}

void referee_log_ruling(struct referee *referee, const struct ruling_facts *ruling)
{
    store_facts(referee, CHANGE_RULING, ruling);
}
