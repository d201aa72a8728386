#include "server/referee/score.h"

#include <stdlib.h>

#include "server/sentences.h"

/* Team a opens games 1, 4 and 5, team b games 2, 3, 6 and 7. */
enum party first_mover(int number)
{
    return number % 4 < 2 ? PARTY_A : PARTY_B;
}

enum party score_leader(struct score score)
{
    int lead = score.wins[PARTY_A] - score.wins[PARTY_B];
    return lead > 0 ? PARTY_A : lead < 0 ? PARTY_B : PARTY_NONE;
}

static int games_played(struct score score)
{
    return score.wins[PARTY_A] + score.wins[PARTY_B] + score.draws;
}

bool score_is_final(const struct settings *settings, struct score score)
{
    int64_t remaining = settings->best_of - games_played(score);
    int lead = abs(score.wins[PARTY_A] - score.wins[PARTY_B]);
    if (remaining > 0)
        return !settings->play_all && lead > remaining;
    int64_t deciders_played = -remaining;
    return lead > 0 || deciders_played >= settings->deciders;
}

struct score score_of_walkover(const struct settings *settings, enum party winner)
{
    struct score score = {0};
    score.wins[winner] = (int)settings->best_of / 2 + 1;
    return score;
}

/* Whether a match can stand at this score with another game to play. Deciders so far were all drawn. */
static bool can_go_on(const struct settings *settings, struct score score)
{
    return score.wins[PARTY_A] >= 0 && score.wins[PARTY_B] >= 0 && score.draws >= 0 &&
           !score_is_final(settings, score) && score.draws >= games_played(score) - settings->best_of;
}

/* Why a match cannot end on this score. */
static bool refuse_score(const struct settings *settings, struct score score, struct problem *problem)
{
    int a = score.wins[PARTY_A];
    int b = score.wins[PARTY_B];
    int games = games_played(score);
    int64_t best_of = settings->best_of, most_games = best_of + settings->deciders;
    bool can_draw = settings->rules->can_draw;
    if (a == b && !can_draw && (best_of % 2 || settings->deciders))
        return refuse(problem, SAY(score_level_without_draws, settings->rules->name, a, b));
    if (a == b && settings->deciders && games < most_games)
        return refuse(problem,
                      SAY(score_level_before_deciders, best_of, settings->deciders, a, b, score.draws));
    if (games > best_of && settings->deciders)
        return refuse(problem, SAY(score_not_from_deciders, a, b, score.draws, best_of, settings->deciders));
    if (games > best_of)
        return refuse(problem, SAY(score_of_too_many_games, a, b, score.draws, games, best_of));
    if (can_draw && !score_is_final(settings, score))
        return refuse(problem, SAY(score_of_too_few_games, a, b, score.draws, games, best_of));
    return refuse(problem, settings->play_all ? SAY(score_not_after_all_games, best_of, a, b, score.draws)
                                              : SAY(score_not_final, best_of, a, b, score.draws));
}

bool score_check(const struct settings *settings, struct score score, struct problem *problem)
{
    int a = score.wins[PARTY_A];
    int b = score.wins[PARTY_B];
    int needed = score_of_walkover(settings, PARTY_A).wins[PARTY_A];
    if (score.draws && !settings->rules->can_draw)
        return refuse(problem, SAY(rules_have_no_draws, settings->rules->name));
    bool walkover = !score.draws && a + b == needed && (a == 0 || b == 0);
    bool reachable = can_go_on(settings, (struct score){{a - 1, b}, score.draws}) ||
                     can_go_on(settings, (struct score){{a, b - 1}, score.draws}) ||
                     can_go_on(settings, (struct score){{a, b}, score.draws - 1});
    if (walkover || (reachable && score_is_final(settings, score)))
        return true;
    return refuse_score(settings, score, problem);
}
