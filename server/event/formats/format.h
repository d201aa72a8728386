/* A format says who meets whom in one group of one stage. Each is one file of this folder, which defines a
 * `struct format`, and one row of the list in format.c. Nothing else knows a format by more than the
 * properties below: they also decide which options it takes (server/event/options.c). */
#ifndef FORMATS_FORMAT_H
#define FORMATS_FORMAT_H

#include "server/event/event.h"

struct group;

struct format {
    const char *name;
    /* It ranks by the round reached. Its matches need a winner, and may start before the field is known. */
    bool knockout;
    /* Each round is paired from the results so far, so teams may come and go. */
    bool paired;
    /* Every team meets every other, so the order of the field means little. */
    bool all_play_all;
    /* The losers of its semi-finals can play for third place. */
    bool has_semi_finals;
    struct tiebreak_order tiebreaks; /* the usual ones */

    /* The most matches that a group of that many teams can have, play-offs aside. */
    int64_t (*count_matches)(const struct stage *stage, int teams);
    /* See group.h. */
    void (*lay_out)(struct group *group);
};

/* Ended by NULL. */
extern const struct format *const event_formats[];

/* NULL if there is none of that name. */
const struct format *format_find(const char *name);

#endif
