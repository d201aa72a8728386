/* The perfect matching of least cost in a complete graph, in O(count^3) time and O(count^2) memory. */
#ifndef FORMATS_MATCHING_H
#define FORMATS_MATCHING_H

/* Wide enough to hold several criteria, one above the other. */
__extension__ typedef __int128 matching_cost;

/* `count` is even and below 20,000. `costs` is count by count and symmetric, and no matching costs more than
 * 2^120. Fills in each vertex's mate. */
void match_at_least_cost(int count, const matching_cost costs[], int mates[]);

#endif
