#include "server/files/roster/sheet_choice.h"

#include "common/sheet/xlsx.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/files/roster/columns.h"
#include "server/files/roster/teams.h"
#include "server/sentences.h"

enum { NO_SHEET = -1 };

/* A first pass weighs the sheets, and a second reads one. Indexes are into the roster's list of sheets. */
struct search {
    const struct roster_choices *choices;
    struct roster *roster;
    size_t capacity;
    bool promised;   /* whether any has headings for teams */
    int best, rival; /* the first two of those, or else of all */
    int chosen;
    int passed;
};

static bool weigh_sheet(void *context, const char *name, const struct sheet *sheet,
                        struct problem *problem __attribute__((unused)))
{
    struct search *search = context;
    struct roster *roster = search->roster;
    if (!sheet)
        remarks_add(&roster->notes, WHOLE_FILE, SAY(note_sheet_hidden, name));
    if (!sheet || sheet->row_count == 0)
        return true;
    int index = (int)roster->sheet_count++;
    roster->sheets =
        must_grow(roster->sheets, &search->capacity, roster->sheet_count, sizeof *roster->sheets);
    UTF8_COPY(roster->sheets[index], name);
    if (search->choices->sheet && names_are_same(roster->sheets[index], search->choices->sheet))
        search->chosen = index;
    bool promises = columns_promise_teams(sheet, search->choices);
    if (search->best == NO_SHEET || (promises && !search->promised)) {
        search->promised = promises;
        search->best = index;
        search->rival = NO_SHEET;
    } else if (promises == search->promised && search->rival == NO_SHEET) {
        search->rival = index;
    }
    return true;
}

static bool read_sheet(void *context, const char *name, const struct sheet *sheet,
                       struct problem *problem __attribute__((unused)))
{
    struct search *search = context;
    struct roster *roster = search->roster;
    if (!sheet || sheet->row_count == 0)
        return true;
    if (search->passed++ == search->chosen) {
        UTF8_COPY(roster->sheet, name);
        teams_read(sheet, search->choices, roster);
    } else if (!search->choices->sheet) {
        remarks_add(&roster->notes, WHOLE_FILE, SAY(note_sheet_has_no_names, name));
    }
    return true;
}

bool sheet_choose_and_read(const char *bytes, size_t length, const struct roster_choices *choices,
                           struct roster *roster, struct problem *problem)
{
    struct search search = {
        .choices = choices, .roster = roster, .best = NO_SHEET, .rival = NO_SHEET, .chosen = NO_SHEET};
    if (!xlsx_read(bytes, length, weigh_sheet, &search, problem))
        return false;
    if (choices->sheet && search.chosen == NO_SHEET)
        return refuse(problem, SAY(roster_no_such_sheet, choices->sheet));
    if (!choices->sheet && search.rival != NO_SHEET)
        return refuse(problem,
                      SAY(roster_sheets_compete, roster->sheets[search.best], roster->sheets[search.rival]));
    if (!choices->sheet)
        search.chosen = search.best;
    return xlsx_read(bytes, length, read_sheet, &search, problem);
}
