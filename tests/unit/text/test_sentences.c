/* Sentences: their English, and their values as JSON. */
#include "tests/unit/unit.h"

#include "common/json/read.h"
#include "common/text/utf8.h"

SENTENCE(plain, "send one, starting with { or { }");
SENTENCE(quoting, "\"{name:7}\" has {count}");
SENTENCE(outer, "row {row}: {cause}");
SENTENCE(pair, "{first} and {second}");

static void assert_says(const struct sentence *sentence, const char *id, const char *text, const char *args)
{
    assert_string_equal(sentence->id, id);
    assert_string_equal(sentence->text, text);
    assert_string_equal(sentence->args, args);
}

static void values_are_put_in_and_named(void **state)
{
    (void)state;
    assert_says(SAY(plain), "plain", "send one, starting with { or { }", "{}");
    assert_says(SAY(quoting, "a\"\\{b}", INT64_MIN), "quoting", "\"a\"\\{b}\" has -9223372036854775808",
                "{\"name\":\"a\\\"\\\\{b}\",\"count\":-9223372036854775808}");
    assert_says(SAY(quoting, "深蓝队", 1), "quoting", "\"深蓝\" has 1", "{\"name\":\"深蓝\",\"count\":1}");
}

static void a_problem_can_become_the_cause_of_itself(void **state)
{
    (void)state;
    struct problem problem;
    refuse(&problem, SAY(quoting, SAY_LETTER('x'), 2));
    refuse(&problem, SAY(outer, 7, &problem.sentence));
    assert_says(&problem.sentence, "outer", "row 7: \"x\" has 2",
                "{\"row\":7,\"cause\":{\"id\":\"quoting\",\"args\":{\"name\":\"x\",\"count\":2}}}");

    refuse_in_english(&problem, "no %s", "id");
    assert_says(&problem.sentence, "", "no id", "");
    assert_says(SAY(outer, 1, &problem.sentence), "outer", "row 1: no id", "{\"row\":1,\"cause\":\"no id\"}");
}

static void a_problem_is_printable_in_its_values_too(void **state)
{
    (void)state;
    struct problem problem;
    refuse(&problem, SAY(outer, 1, "a\n\xFF\xC2\x85"));
    assert_says(&problem.sentence, "outer", "row 1: a\\x0a\\xff\\xc2\\x85",
                "{\"row\":1,\"cause\":\"a\\\\x0a\\\\xff\\\\xc2\\\\x85\"}");
}

static void a_value_that_does_not_fit_is_left_out(void **state)
{
    (void)state;
    char long_one[2 * SENTENCE_ARGS_SIZE] = "";
    memset(long_one, 'a', sizeof long_one - 1);
    assert_string_equal(SAY(pair, long_one, 2)->args, "{\"second\":2}");
    assert_string_equal(SAY(pair, 1, long_one)->args, "{\"first\":1}");
}

static void write_noise(uint64_t *seed, struct text *noise)
{
    static const char *const pieces[] = {"a",    "队",       "\"",      "\\",          "\n",
                                         "\xFF", "\xE9\x98", "{first}", "\xE2\x80\xA8"};
    uint32_t kinds = 1 + seeded_below(seed, COUNT_OF(pieces));
    text_cut(noise, 0);
    for (uint32_t count = seeded_below(seed, 400); count > 0; count--)
        text_add(noise, pieces[seeded_below(seed, kinds)]);
}

static void whatever_is_quoted_the_values_are_json(void **state)
{
    (void)state;
    struct text one = {0}, other = {0};
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        struct problem problem, unread;
        write_noise(&seed, &one);
        write_noise(&seed, &other);
        refuse(&problem, SAY(pair, SAY(outer, round, text_string(&one)), text_string(&other)));
        assert_false(utf8_has_control(problem.sentence.text));
        assert_false(utf8_has_control(problem.sentence.args));
        cJSON *args = json_parse(problem.sentence.args, strlen(problem.sentence.args), &unread);
        assert_non_null(args);
        cJSON_Delete(args);
    }
    text_free(&one);
    text_free(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_put_in_and_named),
        cmocka_unit_test(a_problem_can_become_the_cause_of_itself),
        cmocka_unit_test(a_problem_is_printable_in_its_values_too),
        cmocka_unit_test(a_value_that_does_not_fit_is_left_out),
        cmocka_unit_test(whatever_is_quoted_the_values_are_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
