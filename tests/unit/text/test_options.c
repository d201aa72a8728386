#include "tests/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/command/options.h"
#include "common/text/alloc.h"

static char output[2048];

static int echo(const struct arguments *arguments)
{
    int64_t games = 7;
    millis clock = 0;
    if (!flag_whole(arguments, "best-of", 1, 99, &games) || !flag_duration(arguments, "clock", &clock))
        return EXIT_USAGE;
    if (flag_given(arguments, "fail"))
        return command_failed(arguments, "no %s", arguments->operands[0]);
    printf("%d %d %d", (int)games, (int)clock, arguments->flag_count);
    for (char **operand = arguments->operands; *operand; operand++)
        printf(" <%s>", *operand);
    return EXIT_DONE;
}

static const struct flag settings[] = {
    {"best-of", "N", "games in a match"}, {"clock", "TIME", "each side's"}, {0}};
static const struct flag others[] = {{"fail", NULL, "refuse"}, {"tag", "T", "a label", true}, {0}};
static const struct command add = {"team add",         "NAME", 1, 2, "Adds a team.", "team add Alpha",
                                   {settings, others}, echo};
static const struct command *const commands[] = {&add, NULL};

/* Runs the words of `line`, with both streams caught in `output`. */
static int run(const char *line)
{
    char *copy = must_copy(line);
    char *words[16] = {"tool"};
    int count = 1;
    for (char *rest = copy; rest && *rest;)
        words[count++] = strsep(&rest, " ");

    FILE *caught = tmpfile();
    int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    fflush(stdout);
    for (int i = 0; i < 2; i++)
        dup2(fileno(caught), STDOUT_FILENO + i);
    int status = run_command_line("tool", "A tool.", commands, count, words);
    for (int i = 0; i < 2; i++) {
        dup2(saved[i], STDOUT_FILENO + i);
        close(saved[i]);
    }
    rewind(caught);
    output[fread(output, 1, sizeof output - 1, caught)] = '\0';
    fclose(caught);
    free(copy);
    return status;
}

static void flags_and_operands_come_in_any_order(void **state)
{
    (void)state;
    assert_int_equal(run("team add --best-of 3 A --clock=1.5s --tag x --tag y -"), EXIT_DONE);
    assert_string_equal(output, "3 1500 4 <A> <->");
    assert_int_equal(run("team add -- --help"), EXIT_DONE);
    assert_string_equal(output, "7 0 0 <--help>");
}

static void wrong_usage_is_one_line_with_the_way_out(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "a command is needed"},
        {"tea", "no command \"tea\""},
        {"team", "needs a second word"},
        {"team drop", "no command \"team drop\""},
        {"team add", "needs NAME"},
        {"team add A B C", "\"C\" is one word too many"},
        {"team add A --bestof 3", "did you mean --best-of?"},
        {"team add A -clock 3m", "did you mean --clock?"},
        {"team add A --best 3", "no flag --best "},
        {"team add A --clock", "needs a value"},
        {"team add A --clock --fail", "needs a value"},
        {"team add A --fail=yes", "takes no value"},
        {"team add A --fail --fail", "given twice"},
        {"team add A --best-of 100", "from 1 to 99, not \"100\""},
        {"team add A --clock 1\n80", "not \"1\\x0a80\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(run(cases[i][0]), EXIT_USAGE);
        assert_contains(output, cases[i][1]);
        assert_contains(output, "--help`)\n");
        assert_ptr_equal(strchr(output, '\n'), output + strlen(output) - 1);
    }
}

static void a_failure_is_one_printable_line(void **state)
{
    (void)state;
    assert_int_equal(run("team add \x1b --fail"), EXIT_REFUSED);
    assert_string_equal(output, "tool: no \\x1b\n");
}

static void help_comes_from_the_tables(void **state)
{
    (void)state;
    assert_int_equal(run("--help"), EXIT_DONE);
    assert_contains(output, "Adds a team.");
    assert_int_equal(run("team add -h"), EXIT_DONE);
    assert_contains(output, "--best-of N");
    assert_contains(output, "--tag T");
    assert_contains(output, "tool team add Alpha");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flags_and_operands_come_in_any_order),
        cmocka_unit_test(wrong_usage_is_one_line_with_the_way_out),
        cmocka_unit_test(a_failure_is_one_printable_line),
        cmocka_unit_test(help_comes_from_the_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
