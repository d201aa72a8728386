#include "clients/engines/engine.h"

extern const struct engine einstein_greedy_engine, einstein_medium_engine, einstein_strong_engine;

const struct engine *const einstein_engines[] = {
    &einstein_greedy_engine,
    &einstein_medium_engine,
    &einstein_strong_engine,
    NULL,
};
