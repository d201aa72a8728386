/* What earlier searches found about a position, by its key. A score is counted from that position. */
#ifndef CLIENTS_ENGINES_XIANGQI_TRANSPOSITION_H
#define CLIENTS_ENGINES_XIANGQI_TRANSPOSITION_H

#include "rules/game.h"

enum bound { BOUND_AT_LEAST = 1, BOUND_AT_MOST = 2, BOUND_EXACT = BOUND_AT_LEAST | BOUND_AT_MOST };

struct finding {
    uint64_t key;
    game_move move; /* or 0 */
    int16_t score;
    int8_t depth;
    uint8_t bound;
    uint8_t age;
};

/* Entries come in pairs: the first keeps the deepest finding of this search, and the second the latest. */
struct findings {
    struct finding *entries;
    size_t count; /* a power of two */
    uint8_t age;  /* goes up with each search */
};

static inline struct finding *findings_pair(const struct findings *table, uint64_t key)
{
    return &table->entries[key & (table->count - 2)];
}

/* All zeros if there is none. */
static inline struct finding findings_get(const struct findings *table, uint64_t key)
{
    const struct finding *pair = findings_pair(table, key);
    return pair[0].key == key ? pair[0] : pair[1].key == key ? pair[1] : (struct finding){0};
}

static inline void findings_put(struct findings *table, struct finding finding)
{
    struct finding *pair = findings_pair(table, finding.key);
    bool first = pair->key == finding.key || pair->age != table->age || pair->depth <= finding.depth;
    finding.age = table->age;
    pair[first ? 0 : 1] = finding;
}

#endif
