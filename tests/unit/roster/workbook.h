/* Workbooks built in memory, for the tests and the fuzz target. */
#ifndef TESTS_UNIT_ROSTER_WORKBOOK_H
#define TESTS_UNIT_ROSTER_WORKBOOK_H

#include <stdbool.h>

#include "common/text/buffer.h"

#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define ROW(cells) "<row>" cells "</row>"

/* Each string is the XML inside a part's root element, or NULL for none. */
struct workbook_parts {
    const char *sheets[3]; /* named S1, S2 and S3 */
    const char *strings;
    const char *styles;
    const char *password;
    bool first_is_hidden;
    const char *settings; /* beside the list of sheets */
};

void build_workbook(struct workbook_parts parts, struct text *out);

/* Any archive, from pairs of a part's name and the XML inside its root element. The list ends with NULL. */
void build_archive(const char *const names_and_contents[], struct text *out);

#endif
