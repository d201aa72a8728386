#include "clients/engines/engine.h"

extern const struct engine xiangqi_greedy_engine, xiangqi_medium_engine, xiangqi_strong_engine;

const struct engine *const xiangqi_engines[] = {
    &xiangqi_greedy_engine,
    &xiangqi_medium_engine,
    &xiangqi_strong_engine,
    NULL,
};
