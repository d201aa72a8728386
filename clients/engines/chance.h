/* A small seeded source of random numbers, which is all the memory that the simple engines have. */
#ifndef CLIENTS_ENGINES_CHANCE_H
#define CLIENTS_ENGINES_CHANCE_H

#include <stdint.h>

struct chance {
    uint64_t state; /* any seed will do */
};

/* A new `struct chance`, to be ended with free. */
void *chance_create(uint64_t seed);

int chance_below(struct chance *chance, int limit);

#endif
