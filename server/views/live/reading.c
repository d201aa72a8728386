#include "server/views/live/reading.h"

#include <stdlib.h>

#include "server/views/live/transient.h"

void reading_run(struct reading *reading, struct database *database, const struct presence *presence)
{
    read_begin(database);
    live_page_read(&reading->page, database, &reading->scope, reading->after, reading->most_bytes);
    if (reading->wants_presence)
        transient_write_presence(&reading->presence, database, presence, &reading->scope);
    struct problem problem;
    reading->failed = !read_end(database, &problem);
}

void reading_free(struct reading *reading)
{
    facts_free(&reading->page.facts);
    text_free(&reading->presence);
    free(reading);
}
