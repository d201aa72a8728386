/* Works out an ending's table backwards from its mates.
 *
 * A table has a byte for each of the ending's numbers: 1 more than the plies in which the attacker mates
 * against the longest defence, or 0 if it cannot, or if there is no such position. The move limit is left
 * out. */
#ifndef CLIENTS_ENGINES_XIANGQI_RETROGRADE_H
#define CLIENTS_ENGINES_XIANGQI_RETROGRADE_H

#include "clients/engines/xiangqi/ending.h"

/* Fills a zeroed table. The other two are those with one defending advisor, or elephant, fewer; each may be
 * NULL if there is none to take. */
void retrograde_analyse(struct ending ending, const uint8_t *less_an_advisor, const uint8_t *less_an_elephant,
                        uint8_t *table);

#endif
