#include "server/cli/team/import_report.h"

#include <stdio.h>

#include "server/cli/reply.h"

static void print_column(FILE *out, const cJSON *column)
{
    fprintf(out, "Column %s", json_get_string(column, "column"));
    if (json_member(column, "heading"))
        fprintf(out, " \"%s\"", json_get_string(column, "heading"));
    if (cJSON_IsTrue(json_member(column, "hidden")))
        fputs(" (hidden)", out);
}

void import_print_reading(const cJSON *reading)
{
    const char *sheet = json_get_string(reading, "sheet");
    printf("Read as %s%s%s.\n", json_get_string(reading, "format"), sheet[0] ? ", sheet " : "", sheet);
    for (const cJSON *column = first_of(reading, "columns"); column; column = column->next) {
        print_column(stdout, column);
        printf(": %s\n", json_member(column, "use") ? json_get_string(column, "use") : "ignored");
    }
    for (const cJSON *note = first_of(reading, "notes"); note; note = note->next)
        printf("Note: %s\n", cJSON_IsString(note) ? note->valuestring : "");
    putchar('\n');
}

void import_print_warnings(const cJSON *reading)
{
    if (first_of(reading, "warnings"))
        putchar('\n');
    for (const cJSON *warning = first_of(reading, "warnings"); warning; warning = warning->next)
        printf("Warning: %s\n", json_get_string(warning, "message"));
}

static bool has_fault(const cJSON *reading, const char *const ids[])
{
    for (const cJSON *fault = first_of(reading, "faults"); fault; fault = fault->next)
        for (size_t i = 0; ids[i]; i++)
            if (has_word(fault, "id", ids[i]))
                return true;
    return false;
}

static void offer_sheets(const cJSON *reading)
{
    fputs("Choose a sheet with --sheet NAME:\n", stderr);
    for (const cJSON *sheet = first_of(reading, "sheets"); sheet; sheet = sheet->next)
        fprintf(stderr, "  %s\n", cJSON_IsString(sheet) ? sheet->valuestring : "");
}

static void offer_columns(const cJSON *reading)
{
    fputs("Choose columns by heading or letter, as in --column name=B --column school=A:\n", stderr);
    for (const cJSON *column = first_of(reading, "columns"); column; column = column->next) {
        fputs("  ", stderr);
        print_column(stderr, column);
        fprintf(stderr, "%s%s\n", json_member(column, "example") ? ": " : "",
                json_get_string(column, "example"));
    }
}

static void offer_suffixes(const cJSON *reading)
{
    for (const cJSON *column = first_of(reading, "columns"); column; column = column->next) {
        if (!cJSON_IsTrue(json_member(column, "tells_apart")))
            continue;
        const char *letters = json_get_string(column, "column");
        if (has_word(column, "use", "school"))
            fputs("If they are different teams, --tell-apart school adds the school to their names.\n",
                  stderr);
        else
            fprintf(stderr, "If they are different teams, --tell-apart %s:%s adds \"%s\" to their names.\n",
                    letters, letters, json_get_string(column, "heading"));
    }
}

void import_print_faults(const struct arguments *arguments, const cJSON *reading)
{
    const char *path = arguments->operands[0], *sheet = json_get_string(reading, "sheet");
    for (const cJSON *fault = first_of(reading, "faults"); fault; fault = fault->next) {
        if (*sheet)
            command_failed(arguments, "%s: sheet \"%s\", %s", path, sheet, json_get_string(fault, "message"));
        else
            command_failed(arguments, "%s: %s", path, json_get_string(fault, "message"));
    }
    if (has_fault(reading, WORDS("roster_sheets_compete", "roster_no_such_sheet")))
        offer_sheets(reading);
    if (has_fault(reading, WORDS("roster_has_no_name_column", "roster_no_such_column", "roster_heading_twice",
                                 "roster_columns_compete")))
        offer_columns(reading);
    offer_suffixes(reading);
}
