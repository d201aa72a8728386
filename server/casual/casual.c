#include "server/casual/casual.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "server/casual/state.h"

enum { SWEEP_MS = 250 };

struct casual *casual_create(struct referee *referee, const struct scheduler *scheduler,
                             struct casual_terms terms, void (*presence)(void *context, int64_t team),
                             void *context)
{
    struct casual *casual = must_alloc(1, sizeof *casual);
    *casual = (struct casual){
        .referee = referee,
        .scheduler = scheduler,
        .presence = presence,
        .context = context,
        .terms = terms,
        .recovered_seq = referee_counters(referee).seq,
    };
    return casual;
}

void casual_destroy(struct casual *casual)
{
    if (!casual)
        return;
    id_map_free_with_items(&casual->matches);
    id_map_free_with_items(&casual->team_seats);
    match_quotas_free(&casual->new_matches);
    id_map_free(&casual->occupied_seats);
    free(casual);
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
    return casual->matches.count || casual->occupied_seats.count;
}

struct casual_terms casual_terms(const struct casual *casual)
{
    return casual->terms;
}

void casual_set_terms(struct casual *casual, struct casual_terms terms)
{
    casual->terms = terms;
    referee_store(casual->referee,
                  (struct change){.kind = CHANGE_TERMS, .facts = &terms, .facts_size = sizeof terms});
    sweep_matches(casual);
}
