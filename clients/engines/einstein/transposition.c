#include "clients/engines/einstein/transposition.h"

#include <assert.h>

enum { SEARCHES = 1 << 22 };

union packed_finding {
    struct finding finding;
    uint64_t word;
};

static_assert(sizeof(struct finding) == sizeof(uint64_t), "a finding is stored as one word");

static uint64_t key_of(const struct position *position)
{
    uint64_t key = ((uint64_t)position->mover.squares << 32 | position->waiter.squares);
    key *= UINT64_C(0x9E3779B97F4A7C15);
    return (key ^ key >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

static size_t slot_of(uint64_t key)
{
    return (size_t)(key >> (64 - TRANSPOSITION_BITS));
}

void einstein_forget(struct transpositions *table)
{
    table->search = (table->search + 1) % SEARCHES;
}

bool einstein_recall(struct transpositions *table, const struct position *position, struct finding *finding)
{
    uint64_t key = key_of(position);
    uint64_t check = atomic_load_explicit(&table->entries[slot_of(key)].check, memory_order_relaxed);
    uint64_t word = atomic_load_explicit(&table->entries[slot_of(key)].finding, memory_order_relaxed);
    *finding = (union packed_finding){.word = word}.finding;
    return (check ^ word) == key && finding->search == table->search;
}

void einstein_remember(struct transpositions *table, const struct position *position, struct finding finding)
{
    uint64_t key = key_of(position);
    finding.search = table->search;
    uint64_t word = (union packed_finding){.finding = finding}.word;
    atomic_store_explicit(&table->entries[slot_of(key)].check, key ^ word, memory_order_relaxed);
    atomic_store_explicit(&table->entries[slot_of(key)].finding, word, memory_order_relaxed);
}
