#include "server/files/roster/roster.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "common/text/encoding.h"
#include "common/text/utf8.h"
#include "server/files/roster/delimited.h"
#include "server/files/roster/heading_row.h"
#include "server/files/roster/teams.h"
#include "server/files/roster/xlsx.h"
#include "server/sentences.h"

/* A team with what it is sorted by. */
struct entry {
    const struct roster_team *team;
    char *key;
};

static int by_name(const void *one, const void *other)
{
    const struct entry *a = one, *b = other;
    int order = strcmp(a->key, b->key);
    return order ? order : a->team->row - b->team->row;
}

static int by_seed(const void *one, const void *other)
{
    const struct roster_team *a = ((const struct entry *)one)->team, *b = ((const struct entry *)other)->team;
    if (a->seed && b->seed)
        return a->seed != b->seed ? a->seed - b->seed : a->row - b->row;
    if (a->seed || b->seed)
        return a->seed ? -1 : 1; /* the seeded come first */
    return by_name(one, other);
}

/* Leaves the entries in the order of their seeds. */
static bool check_distinct(struct entry *entries, size_t count, struct problem *problem)
{
    qsort(entries, count, sizeof *entries, by_name);
    for (size_t i = 1; i < count; i++)
        if (strcmp(entries[i - 1].key, entries[i].key) == 0)
            return refuse(problem, SAY(roster_name_twice, entries[i].team->row, entries[i].team->name,
                                       entries[i - 1].team->row));
    qsort(entries, count, sizeof *entries, by_seed);
    for (size_t i = 1; i < count; i++)
        if (entries[i].team->seed && entries[i].team->seed == entries[i - 1].team->seed)
            return refuse(problem, SAY(roster_seed_twice, entries[i].team->row, entries[i].team->seed,
                                       entries[i - 1].team->row));
    return true;
}

static bool put_in_order(struct roster *roster, struct problem *problem)
{
    size_t count = roster->team_count;
    struct entry *entries = must_alloc(count, sizeof *entries);
    bool seeded = false;
    for (size_t i = 0; i < count; i++) {
        char key[NAME_KEY_SIZE];
        name_key(roster->teams[i].name, key);
        entries[i] = (struct entry){.team = &roster->teams[i], .key = must_copy(key)};
        if (roster->teams[i].seed)
            seeded = true;
    }
    bool distinct = check_distinct(entries, count, problem);
    struct roster_team *ordered = must_alloc(count, sizeof *ordered);
    for (size_t i = 0; i < count; i++) {
        ordered[i] = seeded ? *entries[i].team : roster->teams[i];
        free(entries[i].key);
    }
    free(entries);
    free(roster->teams);
    roster->teams = ordered;
    return distinct;
}

static bool read_sheet(const struct sheet *sheet, struct roster *roster, struct problem *problem)
{
    roster_free(roster);
    return teams_read(sheet, roster, problem) && put_in_order(roster, problem);
}

static bool read_text(const char *bytes, size_t length, struct encoding encoding, struct roster *roster,
                      struct problem *problem)
{
    struct text text = {0};
    struct sheet sheet = {0};
    bool sound = encoding_decode(bytes, length, &encoding, &text, problem);
    roster->format = encoding.name;
    roster->encoding_assumed = encoding.assumed;
    const char *start = text_string(&text) + strspn(text_string(&text), " \t\r\n");
    if (sound && *start == '<' && (strcasestr(start, "<table") || strncmp(start, "<?xml", 5) == 0))
        sound = refuse(problem, SAY(roster_is_web_page));
    sound =
        sound && delimited_read(text_string(&text), &sheet, problem) && read_sheet(&sheet, roster, problem);
    sheet_free(&sheet);
    text_free(&text);
    return sound;
}

/* The teams are on the one visible sheet that has a heading for them. A sheet without headings is read only
 * if it is the only one with anything on it, which a first pass finds out. */
struct search {
    struct roster *roster;
    int filled_sheets;
};

static bool count_sheet(void *context, const char *name __attribute__((unused)), const struct sheet *sheet,
                        struct problem *problem __attribute__((unused)))
{
    struct search *search = context;
    if (sheet && sheet->row_count > 0)
        search->filled_sheets++;
    return true;
}

static bool has_rows_under_headings(const struct sheet *sheet)
{
    struct header header;
    return header_find(sheet, &header) && header.row != &sheet->rows[sheet->row_count - 1];
}

static bool search_sheet(void *context, const char *name, const struct sheet *sheet, struct problem *problem)
{
    struct search *search = context;
    struct roster *roster = search->roster;
    if (sheet && sheet->row_count == 0)
        return true;
    if (!sheet || (search->filled_sheets > 1 && !has_rows_under_headings(sheet))) {
        roster_note(roster, sheet ? SAY(note_sheet_has_no_names, name) : SAY(note_sheet_hidden, name));
        return true;
    }
    if (roster->team_count > 0)
        return refuse(problem, SAY(roster_sheets_compete, roster->sheet, name));
    UTF8_COPY(roster->sheet, name);
    return read_sheet(sheet, roster, problem) || refuse(problem, SAY(in_sheet, name, &problem->sentence));
}

static bool read_workbook(const char *bytes, size_t length, struct roster *roster, struct problem *problem)
{
    struct search search = {.roster = roster};
    roster->format = "xlsx";
    return xlsx_read(bytes, length, count_sheet, &search, problem) &&
           xlsx_read(bytes, length, search_sheet, &search, problem);
}

static bool starts_with(const char *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static bool read_any(const char *bytes, size_t length, const char *encoding, struct roster *roster,
                     struct problem *problem)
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
    if (starts_with(bytes, length, "PK\3\4") || starts_with(bytes, length, "PK\5\6"))
        return read_workbook(bytes, length, roster, problem);
    return read_text(bytes, length, (struct encoding){.name = encoding}, roster, problem);
}

bool roster_read(const void *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct problem *problem)
{
    *roster = (struct roster){0};
    bool sound = read_any(bytes, length, encoding, roster, problem);
    if (sound && roster->team_count == 0)
        sound = refuse(problem, SAY(roster_has_no_teams));
    if (!sound)
        roster_free(roster);
    return sound;
}

void roster_free(struct roster *roster)
{
    free(roster->teams);
    free(roster->columns);
    roster->teams = NULL;
    roster->columns = NULL;
    roster->team_count = roster->column_count = 0;
}
