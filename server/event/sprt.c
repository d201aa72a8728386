#include "server/event/sprt.h"

#include <math.h>
#include <stdio.h>

#include "server/sentences.h"

enum { DECIMAL_SIZE = 32 };

static const char *write_decimal(double number, char text[DECIMAL_SIZE])
{
    snprintf(text, DECIMAL_SIZE, "%g", number);
    return text;
}

bool sprt_check(const struct sprt *test, struct problem *problem)
{
    char one[DECIMAL_SIZE], other[DECIMAL_SIZE];
    if (!(test->elo0 >= -SPRT_MAX_ELO && test->elo0 < test->elo1 && test->elo1 <= SPRT_MAX_ELO))
        return refuse(problem, SAY(elo_bounds_unfit, write_decimal(test->elo0, one),
                                   write_decimal(test->elo1, other), SPRT_MAX_ELO));
    if (!(test->alpha > 0 && test->alpha < 0.5 && test->beta > 0 && test->beta < 0.5))
        return refuse(problem, SAY(error_rates_unfit, write_decimal(test->alpha, one),
                                   write_decimal(test->beta, other)));
    return true;
}

static bool is_chance(double value)
{
    return value > 0 && value < 1;
}

bool sprt_is_computable(const struct sprt *test)
{
    return is_chance(elo_expected_score(test->elo0)) && is_chance(elo_expected_score(test->elo1)) &&
           is_chance(test->alpha) && is_chance(test->beta);
}

double sprt_log_likelihood_ratio(const struct sprt *test, struct tally tally)
{
    return tally_log_likelihood(tally, elo_expected_score(test->elo1)) -
           tally_log_likelihood(tally, elo_expected_score(test->elo0));
}

double sprt_lower_bound(const struct sprt *test)
{
    return log(test->beta / (1 - test->alpha));
}

double sprt_upper_bound(const struct sprt *test)
{
    return log((1 - test->beta) / test->alpha);
}

enum sprt_verdict sprt_verdict(const struct sprt *test, struct tally tally)
{
    double ratio = sprt_log_likelihood_ratio(test, tally);
    if (ratio >= sprt_upper_bound(test))
        return SPRT_ACCEPT_ELO1;
    return ratio <= sprt_lower_bound(test) ? SPRT_ACCEPT_ELO0 : SPRT_UNDECIDED;
}

void sprt_add(struct sprt_run *run, struct tally games)
{
    run->tally = tally_sum(run->tally, games);
    if (run->verdict != SPRT_UNDECIDED || tally_games(games) == 0)
        return;
    run->verdict = sprt_verdict(&run->test, run->tally);
    run->verdict_after = run->verdict == SPRT_UNDECIDED ? 0 : tally_games(run->tally);
}
