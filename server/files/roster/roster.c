#include "server/files/roster/roster.h"

#include <stdlib.h>

#include "common/sheet/delimited.h"
#include "common/text/encoding.h"
#include "common/text/utf8.h"
#include "server/files/roster/distinct.h"
#include "server/files/roster/heading_row.h"
#include "server/files/roster/known_words.h"
#include "server/files/roster/sheet_choice.h"
#include "server/files/roster/teams.h"
#include "server/sentences.h"

static bool read_text(const char *bytes, size_t length, const struct roster_choices *choices,
                      struct roster *roster, struct problem *problem)
{
    struct text text = {0};
    struct sheet sheet = {0};
    struct encoding encoding = {.name = choices->encoding};
    bool sound = encoding_decode(bytes, length, &encoding, &text, problem);
    roster->format = encoding.name;
    roster->encoding_assumed = sound && encoding.assumed;
    const char *start = text_string(&text) + strspn(text_string(&text), " \t\r\n");
    if (sound && *start == '<' && (strcasestr(start, "<table") || strncmp(start, "<?xml", 5) == 0))
        sound = refuse(problem, SAY(roster_is_web_page));
    sound = sound && delimited_read(text_string(&text), header_find_row, &sheet, problem);
    if (sound)
        teams_read(&sheet, choices, roster);
    sheet_free(&sheet);
    text_free(&text);
    return sound;
}

static bool starts_with(const char *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static bool read_any(const char *bytes, size_t length, const struct roster_choices *choices,
                     struct roster *roster, struct problem *problem)
{
    static const char encrypted[] = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e";
    if (length > ROSTER_MAX_BYTES)
        return refuse(problem, SAY(roster_too_large, ROSTER_MAX_BYTES >> 20));
    if (starts_with(bytes, length, "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"))
        return memmem(bytes, length, encrypted, sizeof encrypted)
                   ? refuse(problem, SAY(workbook_encrypted))
                   : refuse(problem, SAY(roster_in_old_format));
    if (starts_with(bytes, length, "%PDF-"))
        return refuse(problem, SAY(roster_is_pdf));
    if (!starts_with(bytes, length, "PK\3\4") && !starts_with(bytes, length, "PK\5\6"))
        return read_text(bytes, length, choices, roster, problem);
    roster->format = "xlsx";
    return sheet_choose_and_read(bytes, length, choices, roster, problem);
}

static void warn_of_garbling(struct roster *roster)
{
    for (size_t i = 0; i < roster->team_count; i++) {
        const struct roster_team *team = &roster->teams[i];
        if (looks_garbled(team->name))
            remarks_add_in_row(&roster->warnings, team->row,
                               SAY(cell_garbled, SAY(the_teams_name), team->name));
        if (looks_garbled(team->school))
            remarks_add_in_row(&roster->warnings, team->row,
                               SAY(cell_garbled, SAY(the_school), team->school));
    }
}

bool roster_refuse(const struct roster *roster, struct problem *problem)
{
    enum { ROOM_FOR_COUNT = 40 };
    const struct remarks *faults = &roster->faults;
    const struct sentence *first = &faults->items[0].sentence;
    problem_set(problem, PROBLEM_INVALID, roster->sheet[0] ? SAY(in_sheet, roster->sheet, first) : first);
    struct text all = {0};
    text_add(&all, problem->sentence.text);
    size_t told = 1;
    while (told < faults->count &&
           all.length + strlen(faults->items[told].sentence.text) + ROOM_FOR_COUNT < SENTENCE_TEXT_SIZE)
        text_format(&all, " | %s", faults->items[told++].sentence.text);
    if (told < faults->count)
        text_format(&all, " | %s", SAY(more_remarks, faults->count + faults->unlisted - told)->text);
    UTF8_COPY(problem->sentence.text, all.data);
    text_free(&all);
    return false;
}

bool roster_read(const void *bytes, size_t length, const struct roster_choices *choices,
                 struct roster *roster, struct problem *problem)
{
    *roster = (struct roster){.all_rows = cJSON_CreateArray(), .kept_headings = cJSON_CreateObject()};
    if (!read_any(bytes, length, choices, roster, problem))
        remarks_add(&roster->faults, WHOLE_FILE, &problem->sentence);
    distinct_join_games(roster, choices->columns[ROSTER_SUFFIX] || roster->teams_are_people);
    if (choices->columns[ROSTER_SUFFIX])
        distinct_add_suffixes(roster);
    distinct_check(roster);
    warn_of_garbling(roster);
    if (roster->team_count == 0 && roster->faults.count == 0)
        remarks_add(&roster->faults, WHOLE_FILE, SAY(roster_has_no_teams));
    if (roster->faults.count > 0) {
        roster->team_count = 0;
        return roster_refuse(roster, problem);
    }
    distinct_put_in_order(roster);
    return true;
}

void roster_free(struct roster *roster)
{
    free(roster->teams);
    cJSON_Delete(roster->all_rows);
    cJSON_Delete(roster->kept_headings);
    free(roster->sheets);
    free(roster->columns);
    remarks_free(&roster->faults);
    remarks_free(&roster->warnings);
    remarks_free(&roster->notes);
    *roster = (struct roster){0};
}
