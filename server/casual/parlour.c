#include "server/casual/state.h"

#include <stdlib.h>
#include <string.h>

#include "text/alloc.h"

enum { SWEEP_MS = 250 };

struct parlour *parlour_create(struct referee *referee, const struct contest *contest,
                               struct casual_terms terms, void (*presence)(void *context, int64_t team),
                               void *context)
{
    struct parlour *parlour = must_alloc(1, sizeof *parlour);
    *parlour = (struct parlour){referee, contest, presence, context, terms};
    parlour->recovered_seq = referee_counters(referee).seq;
    return parlour;
}

void free_items(struct roll *roll)
{
    for (size_t i = 0; i < roll->count; i++)
        free(roll->entries[i].item);
    roll_free(roll);
}

void parlour_destroy(struct parlour *parlour)
{
    if (!parlour)
        return;
    free_items(&parlour->tables);
    free_items(&parlour->desks);
    free_items(&parlour->origins);
    roll_free(&parlour->attended);
    free(parlour);
}

millis parlour_now(const struct parlour *parlour)
{
    return referee_now(parlour->referee).listened;
}

void parlour_tick(struct parlour *parlour)
{
    if (parlour_now(parlour) < parlour->next_sweep)
        return;
    parlour->next_sweep = parlour_now(parlour) + SWEEP_MS;
    sweep_tables(parlour);
    sweep_desks(parlour);
}

bool parlour_is_timing(const struct parlour *parlour)
{
    return parlour->tables.count || parlour->attended.count;
}

struct casual_terms parlour_terms(const struct parlour *parlour)
{
    return parlour->terms;
}

void parlour_set_terms(struct parlour *parlour, struct casual_terms terms)
{
    parlour->terms = terms;
    referee_store(parlour->referee, (struct change){CHANGE_TERMS, &terms, sizeof terms});
    sweep_tables(parlour);
}

/* These are hashes, so the time that comparing takes tells nothing about a secret. */
bool key_fits(const struct key *lock, const struct key *key)
{
    return lock->present && key->present && memcmp(lock->hash, key->hash, sizeof key->hash) == 0;
}

void visit_look(const struct parlour *parlour, struct visit *visit)
{
    visit->glance = referee_glance(parlour->referee, visit->table.match);
    if (visit->glance.version)
        visit->glance.version += 3 * parlour->recovered_seq;
}
