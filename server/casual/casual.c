#include "server/casual/state.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

enum { SWEEP_MS = 250 };

struct casual *casual_create(struct referee *referee, const struct scheduler *scheduler,
                             struct casual_terms terms, void (*presence)(void *context, int64_t team),
                             void *context)
{
    struct casual *casual = must_alloc(1, sizeof *casual);
    *casual = (struct casual){referee, scheduler, presence, context, terms};
    casual->recovered_seq = referee_counters(referee).seq;
    return casual;
}

void free_items(struct id_map *map)
{
    for (size_t i = 0; i < map->count; i++)
        free(map->entries[i].item);
    id_map_free(map);
}

void casual_destroy(struct casual *casual)
{
    if (!casual)
        return;
    free_items(&casual->matches);
    free_items(&casual->team_seats);
    free_items(&casual->origins);
    id_map_free(&casual->attended);
    free(casual);
}

millis casual_now(const struct casual *casual)
{
    return referee_now(casual->referee).listened;
}

void casual_tick(struct casual *casual)
{
    if (casual_now(casual) < casual->next_sweep)
        return;
    casual->next_sweep = casual_now(casual) + SWEEP_MS;
    sweep_matches(casual);
    sweep_team_seats(casual);
}

bool casual_is_timing(const struct casual *casual)
{
    return casual->matches.count || casual->attended.count;
}

struct casual_terms casual_terms(const struct casual *casual)
{
    return casual->terms;
}

void casual_set_terms(struct casual *casual, struct casual_terms terms)
{
    casual->terms = terms;
    referee_store(casual->referee, (struct change){CHANGE_TERMS, &terms, sizeof terms});
    sweep_matches(casual);
}

/* These are hashes, so the time that comparing takes tells nothing about a secret. */
bool key_fits(const struct key *lock, const struct key *key)
{
    return lock->present && key->present && memcmp(lock->hash, key->hash, sizeof key->hash) == 0;
}

void take_snapshot(const struct casual *casual, struct casual_request *request)
{
    request->snapshot = referee_snapshot(casual->referee, request->seats.match);
    if (request->snapshot.version)
        request->snapshot.version += 3 * casual->recovered_seq;
}
