/* A command line, one word a line. Its values go through the readers of numbers and durations. */
#include "common/command/options.h"
#include "tests/fuzz/fuzz.h"

static int run(const struct arguments *arguments)
{
    int64_t count = 1;
    millis clock = 0;
    assert(arguments->operands[arguments->operand_count] == NULL);
    if (!flag_whole(arguments, "count", 1, 99, &count) || !flag_duration(arguments, "clock", &clock))
        return EXIT_USAGE;
    assert(count >= 1 && count <= 99 && clock >= 0);

    char text[DURATION_SIZE];
    millis again = 0;
    bool taken = read_duration(write_duration(clock, text), &again);
    assert(taken && again <= clock && clock - again < MINUTES(1));
    return EXIT_DONE;
}

static const struct flag flags[] = {
    {"count", "N", "a number"},
    {"clock", "TIME", "a time"},
    {"tag", "T", "a text", true},
    {"wait", NULL, "a switch"},
    {0},
};
static const struct command play = {"play", "A B", 0, 2, "Plays.", "play", {flags}, run};
static const struct command team_add = {"team add", "NAME...", 1, -1, "Adds.", "team add A", {flags}, run};
static const struct command *const commands[] = {&play, &team_add, NULL};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    char *words[32] = {"fuzz"};
    int count = 1;
    for (char *rest = text; rest && *rest && count < (int)COUNT_OF(words) - 1;)
        words[count++] = strsep(&rest, "\n");
    int status = run_command_line("fuzz", "Fuzzes.", commands, count, words);
    assert(status == EXIT_DONE || status == EXIT_USAGE);
    free(text);
    return 0;
}
