/* What a roster is read as, for comparing. */
#ifndef TESTS_UNIT_ROSTER_READ_AS_H
#define TESTS_UNIT_ROSTER_READ_AS_H

#include "server/files/roster/roster.h"
#include "tests/unit/roster/workbook.h"
#include "tests/unit/unit.h"

/* `teams` is "name|school|seed;" for each team, or "!" and a part of the refusal. `remark` is a part of a
 * warning or a note, "" if there must be none, or NULL. */
struct expected {
    const char *teams;
    const char *remark;
};

static inline void check_chosen(const char *bytes, size_t length, struct roster_choices choices,
                                struct expected expected)
{
    struct roster roster;
    struct problem problem;
    struct text found = {0}, remarks = {0};
    if (!roster_read(bytes, length, &choices, &roster, &problem))
        text_format(&found, "!%s", problem.sentence.text);
    for (size_t i = 0; i < roster.team_count; i++)
        text_format(&found, "%s|%s|%d;", roster.teams[i].name, roster.teams[i].school, roster.teams[i].seed);
    if (*expected.teams == '!' && *text_string(&found) == '!')
        assert_contains(text_string(&found), expected.teams + 1);
    else
        assert_string_equal(text_string(&found), expected.teams);
    for (size_t i = 0; i < roster.warnings.count; i++)
        text_format(&remarks, "Warning: %s\n", roster.warnings.items[i].sentence.text);
    for (size_t i = 0; i < roster.notes.count; i++)
        text_format(&remarks, "%s\n", roster.notes.items[i].sentence.text);
    if (expected.remark && *expected.remark)
        assert_contains(text_string(&remarks), expected.remark);
    else if (expected.remark)
        assert_string_equal(text_string(&remarks), "");
    roster_free(&roster);
    text_free(&found);
    text_free(&remarks);
}

static inline void check_bytes(const char *bytes, size_t length, const char *teams)
{
    check_chosen(bytes, length, (struct roster_choices){0}, (struct expected){teams});
}

static inline void check_text(const char *text, const char *teams)
{
    check_bytes(text, strlen(text), teams);
}

static inline void check_remark(const char *text, const char *teams, const char *remark)
{
    check_chosen(text, strlen(text), (struct roster_choices){0}, (struct expected){teams, remark});
}

static inline void check_workbook_chosen(struct workbook_parts parts, struct roster_choices choices,
                                         struct expected expected)
{
    struct text file = {0};
    build_workbook(parts, &file);
    check_chosen(file.data, file.length, choices, expected);
    text_free(&file);
}

static inline void check_workbook(struct workbook_parts parts, const char *teams)
{
    check_workbook_chosen(parts, (struct roster_choices){0}, (struct expected){teams});
}

#endif
