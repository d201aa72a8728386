#include "clients/bot/host/listing.h"

#include <stdlib.h>

#include "clients/bot/hand_in/file_set.h"
#include "common/os/file.h"
#include "common/os/folder.h"

struct reading {
    const struct host *host;
    struct listing *listing;
};

static bool is_at(const char *path, const char *other)
{
    return other && file_is_same(file_status(path), file_status(other));
}

static bool take_entry(const char *path, void *context)
{
    const struct host *host = ((struct reading *)context)->host;
    struct listing *listing = ((struct reading *)context)->listing;
    char name[PATH_SIZE];
    if (*path_name(path, name) == '.' || name_is_left_out(name) ||
        is_at(path, flag_text(host->arguments, "tokens", NULL)) || is_at(path, host->reports))
        return false;
    const struct class_member *member = class_list_find(&host->class, name);
    ADD_WORDS(&listing->paths, path);
    if (member)
        ADD_WORDS(&listing->by_team[member - host->class.members], path);
    else if (host->class.count > 0)
        ADD_WORDS(&listing->unknown, path);
    return false;
}

void listing_read(const struct host *host, struct listing *listing)
{
    *listing = (struct listing){.by_team = must_alloc(host->class.count, sizeof *listing->by_team),
                                .team_count = host->class.count};
    folder_find(host->folder, take_entry, &(struct reading){host, listing});
}

void listing_free(struct listing *listing)
{
    for (size_t i = 0; i < listing->team_count; i++)
        words_free(&listing->by_team[i]);
    free(listing->by_team);
    words_free(&listing->paths);
    words_free(&listing->unknown);
}

size_t listing_count_unused(const struct listing *listing)
{
    size_t count = listing->unknown.count;
    for (size_t i = 0; i < listing->team_count; i++)
        count += listing->by_team[i].count > 1 ? listing->by_team[i].count : 0;
    return count;
}

void listing_add_doubts(const struct host *host, const struct listing *listing, struct words *doubts)
{
    for (size_t i = 0; i < listing->unknown.count; i++)
        words_add_format(doubts, "%s fits no team of the token file, or several; rename it",
                         listing->unknown.items[i]);
    for (size_t i = 0; i < listing->team_count; i++) {
        const struct words *paths = &listing->by_team[i];
        const char *team = host->class.members[i].name;
        if (paths->count == 0)
            words_add_format(doubts, "%s has no hand-in, and so is absent", team);
        else if (paths->count > 1)
            words_add_format(doubts, "%s has both %s and %s; remove one, as until then neither is taken up",
                             team, paths->items[0], paths->items[1]);
    }
}
