/* What must hold for whatever the readers of hand-ins give. */
#ifndef TESTS_FUZZ_HAND_IN_H
#define TESTS_FUZZ_HAND_IN_H

#include "clients/bot/hand_in/file_set.h"
#include "common/text/utf8.h"
#include "tests/fuzz/fuzz.h"

static inline void check_problem(const char *problem)
{
    const char *newline = strchr(problem, '\n');
    assert(utf8_valid(problem, strlen(problem)));
    assert(newline && newline > problem && newline[1] && !utf8_has_control(newline + 1));
}

static inline void check_names_stay_inside(const struct file_set *set)
{
    for (size_t i = 0; i < set->count; i++) {
        struct text name = {0};
        text_format(&name, "/%s/", set->entries[i]->name);
        assert(!strstr(name.data, "/../") && !strstr(name.data, "//") && !strchr(name.data, '\\'));
        text_free(&name);
    }
}

#endif
