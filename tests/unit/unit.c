#include "tests/unit/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void read_reference(const char *name, struct text *content)
{
    const char *folder = getenv("ARBITER_REFERENCE_DATA");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "../shared/data", name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        print_message("# skipped: no reference data at %s\n", path);
        skip();
        return;
    }
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(content, block, length);
    fclose(file);
}

int next_row(char **cursor, char *fields[], int most)
{
    if (!*cursor || !**cursor)
        return 0;
    char *line = strsep(cursor, "\n");
    int count = 0;
    while (line && count < most)
        fields[count++] = strsep(&line, "\t");
    return count;
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" does not contain \"%s\"\n", text ? text : "(null)", part);
        _fail(file, line);
    }
}

/* SplitMix64 */
uint32_t seeded_below(uint64_t *seed, uint32_t limit)
{
    uint64_t mixed = *seed += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ mixed >> 31) % limit);
}
