#include "clients/engines/chance.h"

#include "common/text/alloc.h"

void *chance_create(uint64_t seed)
{
    struct chance *chance = must_alloc(1, sizeof *chance);
    chance->state = seed;
    return chance;
}

/* Knuth's MMIX generator, of which only the high bits are good. */
int chance_below(struct chance *chance, int limit)
{
    chance->state = chance->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((chance->state >> 32) * (uint64_t)limit >> 32);
}
