/* Brackets, Berger tables and tie-breaks against those of other programs. */
#include <string.h>

#include "common/json/read.h"
#include "common/text/alloc.h"
#include "tests/unit/event/test_event.h"

static void for_each_case(const char *file, void (*check)(const cJSON *item))
{
    struct text content = {0};
    struct problem problem;
    const cJSON *item;

    read_reference(file, &content);
    cJSON *document = json_parse(content.data, content.length, &problem);
    assert_true(cJSON_GetArraySize(json_member(document, "cases")) > 0);
    for (item = json_member(document, "cases")->child; item; item = item->next)
        check(item);
    cJSON_Delete(document);
    text_free(&content);
}

static const struct format *find_event_format(const char *name)
{
    for (int i = 0; event_formats[i]; i++)
        if (strcmp(event_formats[i]->name, name) == 0)
            return event_formats[i];
    return NULL;
}

static int whole_at(const cJSON *array, int index)
{
    return cJSON_GetArrayItem(array, index)->valueint;
}

static struct test_event *test_event_for(const cJSON *item, const struct format *format)
{
    return test_event_new(format, (int)json_get_whole(item, "teams"));
}

static void check_ranks(const struct test_event *event, const cJSON *ranks)
{
    for (int team = 0; team < event->teams; team++)
        assert_int_equal(placing_of(event, team)->rank, whole_at(ranks, team));
}

static void check_berger(const cJSON *item)
{
    struct test_event *event = test_event_for(item, format_find("round_robin"));
    const cJSON *round, *pair;
    int next = 0, number = 0;

    replan(event);
    for (round = json_member(item, "rounds")->child; round; round = round->next) {
        number++;
        for (pair = round->child; pair; pair = pair->next) {
            const struct fixture *fixture = &event->plan.fixtures[next++];

            assert_int_equal(fixture->key.round, number);
            assert_int_equal(fixture->slots[0].team + 1, whole_at(pair, 0));
            assert_int_equal(fixture->slots[1].team + 1, whole_at(pair, 1));
        }
    }
    assert_int_equal(next, event->plan.fixture_count);
    test_event_free(event);
}

static const char *rule;

static enum verdict by_rule(const struct stored_match *match)
{
    bool upset = strcmp(rule, "high") == 0;

    if (strcmp(rule, "parity") == 0)
        upset = (match->teams[0] + match->teams[1]) % 2;
    if (strncmp(rule, "reset", 5) == 0 && match->key.bracket == BRACKET_FINAL)
        upset = match->key.round == 1 || strcmp(rule, "reset_lost") == 0;
    return (match->teams[0] < match->teams[1]) != upset ? VERDICT_A_WON : VERDICT_B_WON;
}

static void check_bracket(const cJSON *item, const struct format *format)
{
    struct test_event *event = test_event_for(item, format);
    const cJSON *row;
    int real = 0;

    rule = json_get_string(item, "rule");
    play_out(event, by_rule);
    for (row = json_member(item, "matches")->child; row; row = row->next) {
        char letter = cJSON_GetArrayItem(row, 0)->valuestring[0];
        struct match_key key = {.bracket = letter == 'W'   ? BRACKET_MAIN
                                           : letter == 'L' ? BRACKET_LOSERS
                                                           : BRACKET_FINAL,
                                .round = whole_at(row, 1),
                                .number = whole_at(row, 2)};
        const struct stored_match *match = match_at(event, key);

        assert_non_null(match);
        assert_int_equal(match->teams[0] + 1, whole_at(row, 3));
        assert_int_equal(match->teams[1] + 1, whole_at(row, 4));
        assert_int_equal(match->teams[match->verdict == VERDICT_B_WON] + 1, whole_at(row, 5));
    }
    for (int i = 0; i < event->match_count; i++)
        real += event->matches[i].teams[1] != NO_TEAM;
    assert_int_equal(real, cJSON_GetArraySize(json_member(item, "matches")));
    assert_true(event->plan.finished);
    check_ranks(event, json_member(item, "ranks"));
    test_event_free(event);
}

static void check_single(const cJSON *item)
{
    check_bracket(item, format_find("single_elimination"));
}

static void check_double(const cJSON *item)
{
    check_bracket(item, format_find("double_elimination"));
}

static void store_row(struct test_event *event, struct match_key key, const cJSON *row)
{
    static const struct {
        const char *name;
        enum verdict verdict;
        bool forfeit;
    } results[] = {{"1-0", VERDICT_A_WON},      {"0-1", VERDICT_B_WON},      {"draw", VERDICT_DRAWN},
                   {"+-", VERDICT_A_WON, true}, {"-+", VERDICT_B_WON, true}, {"--", VERDICT_BOTH_LOST, true},
                   {"bye", VERDICT_A_WON, true}};
    struct stored_match *match = store_match(event, key, whole_at(row, 0) - 1, whole_at(row, 1) - 1);

    for (size_t i = 0; i < COUNT_OF(results); i++)
        if (strcmp(results[i].name, cJSON_GetArrayItem(row, 2)->valuestring) == 0)
            set_result(match, results[i].verdict, results[i].forfeit);
}

static const char *const their_names[TIEBREAK_COUNT] = {
    "direct_encounter", "", "wins", "wins_played", "buchholz", "buchholz_cut1", "sonneborn_berger"};

/* A win is worth 2 here and 1 there. */
static void check_column(const struct test_event *event, const cJSON *expected, enum tiebreak tiebreak)
{
    const int scale[TIEBREAK_COUNT] = {1, 1, 1, 1, 2, 2, 4};
    const cJSON *column = json_member(expected, their_names[tiebreak]);

    for (int team = 0; column && team < event->teams; team++) {
        const struct standing *row = placing_of(event, team)->standing;

        assert_float_equal(row->tiebreaks[tiebreak],
                           scale[tiebreak] * cJSON_GetArrayItem(column, team)->valuedouble, 0);
        assert_float_equal(row->points,
                           2 * cJSON_GetArrayItem(json_member(expected, "points"), team)->valuedouble, 0);
    }
}

static void check_tiebreaks(const cJSON *item)
{
    struct test_event *event = test_event_for(item, find_event_format(json_get_string(item, "format")));
    struct stage *stage = &event->definition.stages[0];
    const cJSON *expected = json_member(item, "expected"), *round, *row;
    struct match_key key = {0};

    for (round = json_member(item, "rounds")->child; round; round = round->next) {
        key = (struct match_key){.round = key.round + 1};
        for (row = round->child; row; row = row->next) {
            key.number++;
            store_row(event, key, row);
        }
    }
    stage->rounds = key.round;
    stage->cycles = key.round > event->teams ? 2 : 1;
    stage->tiebreaks = (struct tiebreak_order){1, {TIEBREAK_HEAD_TO_HEAD}};
    replan(event);
    assert_true(event->plan.finished);
    for (int tiebreak = 0; tiebreak < TIEBREAK_COUNT; tiebreak++)
        check_column(event, expected, tiebreak);

    stage->tiebreaks.count = 0;
    for (row = json_member(item, "rank_order")->child; row; row = row->next)
        for (int tiebreak = 0; tiebreak < TIEBREAK_COUNT; tiebreak++)
            if (strcmp(row->valuestring, their_names[tiebreak]) == 0)
                stage->tiebreaks.list[stage->tiebreaks.count++] = tiebreak;
    replan(event);
    check_ranks(event, json_member(expected, "ranks"));
    test_event_free(event);
}

static void round_robins_follow_the_berger_tables(void **state)
{
    (void)state;
    for_each_case("events/berger.json", check_berger);
}

static void single_elimination_agrees(void **state)
{
    (void)state;
    for_each_case("events/single_elimination.json", check_single);
}

static void double_elimination_agrees(void **state)
{
    (void)state;
    for_each_case("events/double_elimination.json", check_double);
}

static void tiebreaks_agree(void **state)
{
    (void)state;
    for_each_case("events/tiebreaks.json", check_tiebreaks);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(round_robins_follow_the_berger_tables),
        cmocka_unit_test(single_elimination_agrees),
        cmocka_unit_test(double_elimination_agrees),
        cmocka_unit_test(tiebreaks_agree),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
