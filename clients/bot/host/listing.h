/* What is in the class's folder, and whose it is. */
#ifndef BOT_HOST_LISTING_H
#define BOT_HOST_LISTING_H

#include "clients/bot/host/host.h"

struct listing {
    struct words paths;    /* all but hidden files, names that are left out, the token file and our reports */
    struct words *by_team; /* those of each member of the class, in its order */
    size_t team_count;
    struct words unknown; /* those of nobody's, if there is a class list */
};

void listing_read(const struct host *host, struct listing *listing);
void listing_free(struct listing *listing);

/* Those that are nobody's, or not their team's only one. */
size_t listing_count_unused(const struct listing *listing);

/* Adds a sentence for each hand-in that is nobody's, and for each team that has none or several. */
void listing_add_doubts(const struct host *host, const struct listing *listing, struct words *doubts);

#endif
