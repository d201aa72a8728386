/* What people call a match of a tournament: "group B round 2", "semi-final", "losers' round 2". It follows
 * from the match's key, and never changes once the event has started. */
#ifndef SERVER_EVENT_TITLE_H
#define SERVER_EVENT_TITLE_H

#include "common/text/buffer.h"
#include "server/event/event.h"

/* Only a knockout that decides the event, as its last stage and in one group, counts back from its final. */
enum title_kind {
    TITLE_ROUND,
    TITLE_ROUND_OF,
    TITLE_QUARTER_FINAL,
    TITLE_SEMI_FINAL,
    TITLE_FINAL,
    TITLE_THIRD_PLACE,
    TITLE_WINNERS_ROUND,
    TITLE_WINNERS_FINAL,
    TITLE_LOSERS_ROUND,
    TITLE_LOSERS_FINAL,
    TITLE_GRAND_FINAL,
    TITLE_SECOND_FINAL,
    TITLE_PLAY_OFF,
};

struct title {
    int stage, group; /* from 1, or 0 where the title is clear without */
    enum title_kind kind;
    int number; /* the round, the teams of a TITLE_ROUND_OF, or the place of a play-off; otherwise 0 */
};

/* `field_size` is how many teams started the event. It matters only if the first stage is a knockout. */
struct title title_of(const struct definition *definition, int field_size, const struct match_key *key);

/* The API's word for it. */
const char *title_kind_name(enum title_kind kind);

/* Adds it in English, without a capital. */
void title_write(struct text *out, const struct title *title);

/* Group 1 is "A", and group 27 "AA". Returns `letters`. */
enum { GROUP_LETTERS_SIZE = 8 };
const char *group_letters(int group, char letters[GROUP_LETTERS_SIZE]);

#endif
