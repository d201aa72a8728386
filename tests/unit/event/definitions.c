/* The table of options, and the two ways in which a definition is read: as a request, and as stored. */
#include "server/requests/event.h"
#include "server/store/event_json.h"
#include "server/store/settings_json.h"
#include "tests/unit/unit.h"

static struct problem problem;

static cJSON *parse(const char *json)
{
    cJSON *object = json_parse(json, strlen(json), &problem);
    assert_non_null(object);
    return object;
}

static bool read_request(const char *json, int teams, struct event_terms *terms)
{
    cJSON *request = parse(json);
    *terms = (struct event_terms){0};
    bool accepted = event_request_read(request, teams, 7, terms, &problem) &&
                    (!terms->kind->check_field || terms->kind->check_field(terms, teams, &problem));
    cJSON_Delete(request);
    return accepted;
}

static bool load(const char *json, int teams, struct event_terms *terms)
{
    cJSON *definition = parse(json);
    struct stored_event stored = {0};
    for (int i = 0; i < teams; i++)
        stored_event_put_entry(&stored,
                               &(struct entry){.number = i, .team = i + 1, .entrant.left_in = NEVER_LEFT});
    bool loaded =
        definition_read_stored(definition, &stored.terms, &problem) && stored_event_check(&stored, &problem);
    *terms = stored.terms;
    stored_event_free(&stored);
    cJSON_Delete(definition);
    return loaded;
}

static void each_option_has_a_field_of_its_type(void **state)
{
    static const size_t sizes[] = {
        [OPTION_COUNT] = sizeof(int),
        [OPTION_WHOLE] = sizeof(int64_t),
        [OPTION_DURATION] = sizeof(int64_t),
        [OPTION_DATE] = sizeof(int64_t),
        [OPTION_REAL] = sizeof(double),
        [OPTION_SWITCH] = sizeof(bool),
        [OPTION_EITHER] = sizeof(bool),
        [OPTION_POINTS] = sizeof(struct points),
        [OPTION_TIEBREAKS] = sizeof(struct tiebreak_order),
        [OPTION_TIERS] = sizeof(struct tiers),
    };
    (void)state;
    for (const struct event_option *option = event_options; option->name; option++) {
        assert_int_equal(option->size, sizes[option->type]);
        assert_null(setting_find(option->name));
        assert_int_equal(option->flag != NULL, option->help != NULL);
    }
}

static void what_is_stored_is_read_back_the_same(void **state)
{
    static const char *const requests[] = {
        "{\"preset\":\"ccgc\",\"draw_seed\":0,\"kept_seeds\":2,\"release\":\"hand\",\"prizes\":3}",
        "{\"preset\":\"one-day\",\"rounds\":4,\"tiebreaks\":[],\"points_by\":\"game\",\"play_off\":false}",
        "{\"format\":\"ladder\",\"rest_ms\":0}",
        "{\"format\":\"ladder\",\"min_games\":6,\"finishes_at\":\"2030-06-01T18:00+08:00\"}",
        "{\"format\":\"sprt\",\"elo0\":-2.5,\"beta\":0.1,\"max_games\":40}",
        "{\"format\":\"sprt\",\"alpha\":0.49999999999999994}", /* stored as 0.5, which no request may give */
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        int teams = strstr(requests[i], "sprt") ? 2 : 16;
        struct event_terms requested, loaded;
        struct text first = {0}, second = {0};
        assert_true(read_request(requests[i], teams, &requested));
        definition_write_stored(&first, &requested);
        assert_true(load(first.data, teams, &loaded));
        definition_write_stored(&second, &loaded);
        assert_ptr_equal(loaded.kind, requested.kind);
        assert_string_equal(second.data, first.data);
        text_free(&first);
        text_free(&second);
    }
}

static void what_a_request_is_refused_for_still_loads(void **state)
{
    static const struct {
        const char *definition;
        int teams;
        const char *refusal; /* of a request */
        const char *kept;    /* part of what is written after loading */
    } cases[] = {
        {"{\"stages\":[{\"format\":\"swiss\",\"rounds\":150}]}", 4, "\"rounds\"", "\"rounds\":150"},
        {"{\"stages\":[{\"format\":\"swiss\",\"points\":[300,1,0]}]}", 4, "up to 100", "[300,1,0]"},
        {"{\"stages\":[{\"format\":\"swiss\",\"points\":[1,2,0]}]}", 4, "falling order", "[1,2,0]"},
        {"{\"stages\":[{\"format\":\"round_robin\"}]}", 250, "31125 matches", "round_robin"},
        {"{\"stages\":[{\"format\":\"swiss\"}],\"kept_seeds\":2}", 4, "for a random draw",
         "\"kept_seeds\":2"},
        {"{\"stages\":[{\"format\":\"swiss\"}],\"retired\":1}", 4, "not a known field", "swiss"},
        {"{\"stages\":[{\"format\":\"swiss\",\"settings\":{\"deciders\":500}}]}", 4, "\"deciders\"",
         "\"deciders\":500"},
        {"{\"stages\":[{\"format\":\"swiss\",\"settings\":{\"position\":\"x\"}}]}", 4, "not one of einstein",
         "\"position\":\"x\""},
        {"{\"format\":\"ladder\",\"rest_ms\":100000000}", 3, "\"rest_ms\"", "\"rest_ms\":100000000"},
        {"{\"format\":\"ladder\",\"settings\":{\"practice\":false}}", 3, "gives way", "\"practice\":false"},
        {"{\"format\":\"sprt\",\"alpha\":0.75}", 2, "below 0.5", "\"alpha\":0.75"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct event_terms terms;
        struct text written = {0};
        assert_false(read_request(cases[i].definition, cases[i].teams, &terms));
        assert_contains(problem.sentence.text, cases[i].refusal);
        assert_true(load(cases[i].definition, cases[i].teams, &terms));
        definition_write_stored(&written, &terms);
        assert_contains(written.data, cases[i].kept);
        text_free(&written);
    }
}

static void a_damaged_definition_does_not_load(void **state)
{
    static const char *const cases[][2] = {
        {"{}", "0 stages"},
        {"{\"stages\":[1,2,3,4,5]}", "5 stages"},
        {"{\"stages\":[{\"format\":\"lottery\"}]}", "lottery"},
        {"{\"stages\":[{\"format\":\"swiss\",\"groups\":0}]}", "0 group(s)"},
        {"{\"stages\":[{\"format\":\"swiss\",\"groups\":\"two\"}]}", "\"groups\""},
        {"{\"stages\":[{\"format\":\"swiss\",\"rounds\":1000000}]}", "1000000 matches"},
        {"{\"stages\":[{\"format\":\"swiss\"},{\"format\":\"round_robin\"}]}", "\"advance\""},
        {"{\"format\":\"ladder\",\"settings\":{\"best_of\":0}}", "needs a game"},
        {"{\"format\":\"sprt\",\"alpha\":0}", "between 0 and 1"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct event_terms terms;
        assert_false(load(cases[i][0], 2, &terms));
        assert_contains(problem.sentence.text, cases[i][1]);
    }
}

static void stored_settings_are_not_held_to_the_ranges_of_a_request(void **state)
{
    struct settings settings;
    (void)state;
    assert_true(settings_parse_stored("{\"best_of\":10001,\"pace_ms\":3600000,\"retired\":true}", &settings,
                                      &problem));
    assert_int_equal(settings.best_of, 10001);
    assert_int_equal(settings.pace_ms, HOURS(1));
    assert_int_equal(settings.clock_ms, MINUTES(3));
    assert_false(settings_parse_stored("{\"rules\":\"xiangqi\",\"move_limit\":100000}", &settings, &problem));
    assert_false(settings_parse_stored("{\"clock_ms\":-1}", &settings, &problem));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_option_has_a_field_of_its_type),
        cmocka_unit_test(what_is_stored_is_read_back_the_same),
        cmocka_unit_test(what_a_request_is_refused_for_still_loads),
        cmocka_unit_test(a_damaged_definition_does_not_load),
        cmocka_unit_test(stored_settings_are_not_held_to_the_ranges_of_a_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
