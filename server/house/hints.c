#include "server/house/hints.h"

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <uv.h>

#include "common/json/read.h"

#define THINKING_MS "700"
enum { PATIENCE_MS = 30000, LOWEST_PRIORITY = 19 };

static millis now(void)
{
    return (millis)(uv_hrtime() / 1000000);
}

/* Returns whether its child is still at work. */
static bool collect(struct advice *advice)
{
    if (!advice->child.pid)
        return false;
    if (now() - advice->started_at > PATIENCE_MS)
        child_signal_end(&advice->child);
    if (child_is_running(&advice->child))
        return true;
    ssize_t length = pread(advice->output, advice->answer, ADVICE_SIZE - 1, 0);
    close(advice->output);
    struct problem problem;
    cJSON *json = length > 0 ? json_parse(advice->answer, (size_t)length, &problem) : NULL;
    advice->answer[json ? length : 0] = '\0';
    cJSON_Delete(json);
    return false;
}

static bool begin(struct advice *advice, const struct question *question, int64_t origin,
                  struct problem *problem)
{
    char program[PATH_MAX], output_path[32], die[] = {(char)('0' + question->die), '\0'};
    if (!find_own_program("arbiter-bot", program, problem))
        return false;
    int output = memfd_create("analysis", MFD_CLOEXEC);
    if (output < 0)
        return refuse_as(problem, PROBLEM_FAILURE, "the server has too many files open; try again later");
    snprintf(output_path, sizeof output_path, "/proc/self/fd/%d", output);
    const char *const words[] = {program,
                                 "solve",
                                 "--json",
                                 "--move-time",
                                 THINKING_MS,
                                 "--rules",
                                 question->rules->name,
                                 "--position",
                                 question->position,
                                 question->die ? "--die" : NULL,
                                 die,
                                 NULL};
    struct child child;
    if (!child_start(&child, &(struct child_options){words, NULL, output_path, LOWEST_PRIORITY}, problem)) {
        close(output);
        return false;
    }
    *advice = (struct advice){*question, origin, child, output, now()};
    return true;
}

static bool is_about(const struct advice *advice, const struct question *question)
{
    return advice->question.rules == question->rules && advice->question.die == question->die &&
           strcmp(advice->question.position, question->position) == 0;
}

bool adviser_ask(struct adviser *adviser, const struct question *question, int64_t origin,
                 const char **answer, struct problem *problem)
{
    struct advice *known = NULL, *oldest = NULL;
    int thinking = 0;
    bool has_its_share = false;
    for (struct advice *each = adviser->answers; each < adviser->answers + ANSWERS_KEPT; each++) {
        if (collect(each)) {
            thinking++;
            has_its_share = has_its_share || each->origin == origin;
        } else if (!oldest || each->started_at < oldest->started_at) {
            oldest = each;
        }
        if (is_about(each, question))
            known = each;
    }
    *answer = known && known->answer[0] ? known->answer : NULL;
    if (!known)
        return thinking >= MOST_THINKING || has_its_share || !oldest ||
               begin(oldest, question, origin, problem);
    if (*answer || known->child.pid)
        return true;
    *known = (struct advice){0};
    return refuse_as(problem, PROBLEM_FAILURE, "the engine gave no answer; ask again");
}

void adviser_stop(struct adviser *adviser)
{
    for (struct advice *each = adviser->answers; each < adviser->answers + ANSWERS_KEPT; each++) {
        if (each->child.pid)
            close(each->output);
        child_signal_end(&each->child);
        child_stop(&each->child);
    }
}
