#include "server/house/hints.h"

#include "common/json/read.h"
#include "common/os/clock.h"
#include "server/sentences.h"

#define THINKING_MS "700"
enum { PATIENCE_MS = 30000, MOST_ANSWER = 4096 };

static void forget(struct hint *hint)
{
    run_free(hint->run);
    *hint = (struct hint){0};
}

static bool is_thinking(const struct hint *hint)
{
    return hint->run && !run_result(hint->run);
}

static bool is_about(const struct hint *hint, const struct question *question)
{
    return hint->run && hint->question.rules == question->rules && hint->question.die == question->die &&
           strcmp(hint->question.position, question->position) == 0;
}

/* The oldest that is not being worked on, or NULL if that origin must wait. */
static struct hint *find_place(struct hints *hints, int64_t origin)
{
    struct hint *oldest = NULL;
    int thinking = 0;
    for (struct hint *hint = hints->kept; hint < hints->kept + HINTS_KEPT; hint++) {
        if (is_thinking(hint)) {
            if (hint->origin == origin || ++thinking == MOST_THINKING)
                return NULL;
        } else if (!oldest || hint->asked_at < oldest->asked_at) {
            oldest = hint;
        }
    }
    return oldest;
}

static bool begin(struct hint *hint, struct runner *runner, const struct question *question, int64_t origin,
                  struct problem *problem)
{
    char die[] = {(char)('0' + question->die), '\0'};
    const char *die_flag = question->die ? "--die" : NULL; /* without a die, the words end there */
    const char *const words[] = {
        "solve",      "--json",           "--move-time", THINKING_MS, "--rules", question->rules->name,
        "--position", question->position, die_flag,      die,         NULL};
    struct run_options options = {.words = words, .most_output = MOST_ANSWER, .patience = PATIENCE_MS};
    struct run *run = run_begin(runner, &options, problem);
    if (!run)
        return false;
    forget(hint);
    *hint = (struct hint){.question = *question, .origin = origin, .run = run, .asked_at = monotonic_now()};
    return true;
}

static bool read_answer(struct hint *hint, const char **answer, struct problem *problem)
{
    const struct run_result *result = run_result(hint->run);
    if (!result)
        return true;
    cJSON *json = json_parse(text_string(&result->output), result->output.length, problem);
    if (!json) {
        forget(hint);
        return refuse_as(problem, PROBLEM_FAILURE, SAY(engine_gave_no_answer));
    }
    cJSON_Delete(json);
    *answer = result->output.data;
    return true;
}

bool hints_ask(struct hints *hints, struct runner *runner, const struct question *question, int64_t origin,
               const char **answer, struct problem *problem)
{
    *answer = NULL;
    for (struct hint *hint = hints->kept; hint < hints->kept + HINTS_KEPT; hint++)
        if (is_about(hint, question))
            return read_answer(hint, answer, problem);
    struct hint *place = find_place(hints, origin);
    return !place || begin(place, runner, question, origin, problem);
}

void hints_free(struct hints *hints)
{
    for (struct hint *hint = hints->kept; hint < hints->kept + HINTS_KEPT; hint++)
        forget(hint);
}
