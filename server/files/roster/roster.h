/* A registration spreadsheet in, teams out. No I/O: the format is found from the bytes. docs/rosters.md gives
 * the rules. What is in doubt is refused with its row or column, and what is left out is listed. */
#ifndef ROSTER_ROSTER_H
#define ROSTER_ROSTER_H

#include "common/text/name.h"

enum {
    ROSTER_MAX_BYTES = 8 << 20,
    ROSTER_MAX_TEAMS = 10000,
    ROSTER_MAX_SEED = 1000000,
    ROSTER_MAX_NOTES = 50,
    ROSTER_LABEL_SIZE = 160,
};

struct roster_team {
    char name[NAME_SIZE];   /* has passed name_clean; no two share a name_key */
    char school[NAME_SIZE]; /* "" for none */
    int seed;               /* 0 for none; no two share another */
    int row;                /* from 1, as a spreadsheet shows it */
};

enum roster_use { ROSTER_IGNORED, ROSTER_NAME, ROSTER_SCHOOL, ROSTER_SEED, ROSTER_USES };

/* Of an ignored column, nothing but the heading is kept. */
struct roster_column {
    char heading[ROSTER_LABEL_SIZE];
    char letters[4]; /* "A", "AB" */
    enum roster_use use;
};

struct roster {
    /* At least one. With no seeds, in the file's order. Otherwise by seed and then the unseeded by name, so
     * that the order of the rows does not matter. */
    struct roster_team *teams;
    size_t team_count;

    struct roster_column *columns;
    size_t column_count;

    /* For the organiser to read: what was left out or assumed, and why. They quote no cell. */
    struct sentence notes[ROSTER_MAX_NOTES];
    size_t note_count;

    const char *format; /* "xlsx", or a text file's encoding */
    bool encoding_assumed;
    char sheet[ROSTER_LABEL_SIZE]; /* "" for a text file */
};

/* All or nothing: a refusal leaves nothing to free. Its message reads well after "teams.xlsx: ".
 * `encoding` is that of a text file, or NULL to find it. */
bool roster_read(const void *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct problem *problem);

void roster_free(struct roster *roster);

#endif
