#include "server/store/series.h"

#include "common/json/write.h"
#include "server/store/settings_json.h"
#include "server/store/sql.h"

#define SERIES_KEYS "name", "teams", "format", "settings"

static const char *const keys[][10] = {
    [SERIES_LADDER] = {SERIES_KEYS, "open", "rest_ms"},
    [SERIES_SPRT] = {SERIES_KEYS, "elo0", "elo1", "alpha", "beta", "max_games"},
};

static bool take_real(const cJSON *object, const char *key, double *value, struct problem *problem)
{
    const cJSON *member = json_member(object, key);
    if (cJSON_IsNumber(member))
        *value = member->valuedouble;
    return !member || cJSON_IsNumber(member) ||
           refuse(problem, "\"%s\" must be a number, without quotes", key);
}

static bool read_test(const cJSON *request, struct event_terms *terms, struct problem *problem)
{
    struct sprt *test = &terms->series.test;
    const struct settings *settings = &terms->settings[0];
    *test = SPRT_USUAL;
    if (settings->best_of != 2 || !settings->play_all || settings->deciders)
        return refuse(problem, "an sprt event plays pairs of games; leave out \"best_of\", \"play_all\" and "
                               "\"deciders\", and limit it with \"max_games\"");
    return take_real(request, "elo0", &test->elo0, problem) &&
           take_real(request, "elo1", &test->elo1, problem) &&
           take_real(request, "alpha", &test->alpha, problem) &&
           take_real(request, "beta", &test->beta, problem) &&
           json_take_whole(request, "max_games", JSON_OPTIONAL, 1, JSON_MAX_WHOLE, &terms->series.most_games,
                           problem) &&
           sprt_check(test, problem);
}

static bool read_ladder(const cJSON *request, struct series_terms *series, struct problem *problem)
{
    series->open = !json_member(request, "teams");
    series->rest_ms = SECONDS(1);
    return json_take_bool(request, "open", JSON_OPTIONAL, &series->open, problem) &&
           json_take_whole(request, "rest_ms", JSON_OPTIONAL, 0, HOURS(24), &series->rest_ms, problem);
}

bool series_read(const cJSON *request, enum series_kind kind, struct event_terms *terms,
                 struct problem *problem)
{
    struct settings *settings = &terms->settings[0];
    *settings = settings_default();
    settings->best_of = 2;
    settings->play_all = settings->practice = true;
    settings->illegal = kind == SERIES_LADDER ? ILLEGAL_RETRIES : ILLEGAL_LOSES;
    terms->series = (struct series_terms){kind};
    terms->definition = (struct definition){0};
    return settings_read_with_nested(request, keys[kind], settings, problem) &&
           settings_check(settings, problem) &&
           (settings->practice ||
            refuse(problem, "a ladder or a test always gives way; leave out \"practice\"")) &&
           (kind == SERIES_LADDER ? read_ladder(request, &terms->series, problem)
                                  : read_test(request, terms, problem));
}

void series_write(struct text *out, const struct series_terms *series)
{
    if (series->kind == SERIES_LADDER) {
        json_bool(out, "open", series->open);
        json_number(out, "rest_ms", series->rest_ms);
        return;
    }
    json_real(out, "elo0", series->test.elo0);
    json_real(out, "elo1", series->test.elo1);
    json_real(out, "alpha", series->test.alpha);
    json_real(out, "beta", series->test.beta);
    json_id(out, "max_games", series->most_games);
}

void read_version_tallies(struct database *database, int64_t event,
                          void (*each)(void *context, const struct version_tally *games), void *context)
{
    struct row row = sql_query(
        database,
        "SELECT red_team, red_agent, red_late, other_team, other_agent, other_late, red_wins, draws, "
        "other_wins,"
        " first_at, last_at FROM tallies WHERE event = ? AND red_wins + draws + other_wins > 0"
        " ORDER BY last_game DESC",
        VALUES(INTEGER(event)));
    while (row_next(&row)) {
        struct version_tally games;
        for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
            games.teams[side] = row_integer(&row);
            games.agents[side] = row_string(&row);
            games.late[side] = row_integer(&row);
        }
        games.tally.wins = row_integer(&row);
        games.tally.draws = row_integer(&row);
        games.tally.losses = row_integer(&row);
        games.first_at = row_integer(&row);
        games.last_at = row_integer(&row);
        each(context, &games);
    }
}
