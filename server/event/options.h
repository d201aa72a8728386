/* The options of events. One table gives each one's name, type, range, default and help, and says which
 * events and formats take it. Requests (server/requests/event.c), the stored definition and the public view
 * (server/store/event_json.c) and the flags of `arbiter event create` all follow it.
 *
 * To add one, give it a field in event.h or terms.h and a row in options.c. Events that were stored before it
 * get its default, so the default must be what they did. Rules that join several options are in a kind's
 * `check_terms`. */
#ifndef SERVER_EVENT_OPTIONS_H
#define SERVER_EVENT_OPTIONS_H

#include <stddef.h>

#include "server/event/event.h"
#include "server/event/tiers.h"

/* What has the option. That of a stage is a field of `struct stage`, and any other of `struct event_terms`.
 */
enum option_owner { OF_STAGE, OF_TOURNAMENT, OF_LADDER, OF_SPRT, OPTION_OWNERS };

enum option_type {
    OPTION_COUNT,
    OPTION_WHOLE,
    OPTION_DURATION,
    OPTION_DATE,
    OPTION_REAL,
    OPTION_SWITCH,
    OPTION_EITHER, /* a bool, written as one of two words: the first for false */
    OPTION_POINTS,
    OPTION_TIEBREAKS,
    OPTION_TIERS,
};

/* An option's field has the C type of its member here. */
union option_value {
    int count;                       /* OPTION_COUNT */
    int64_t whole;                   /* OPTION_WHOLE, OPTION_DURATION, OPTION_DATE */
    double real;                     /* OPTION_REAL */
    bool on;                         /* OPTION_SWITCH; in OPTION_EITHER, it is the second word */
    struct points points;            /* OPTION_POINTS */
    struct tiebreak_order tiebreaks; /* OPTION_TIEBREAKS */
    struct tiers tiers;              /* OPTION_TIERS */
};

struct event_option {
    const char *name; /* in JSON */
    size_t offset, size;
    enum option_owner owner;
    enum option_type type;
    union option_value usual;
    int64_t least, most;      /* what a request may ask for; stored events are not held to it */
    const char *const *words; /* OPTION_EITHER, OPTION_TIEBREAKS; ended by NULL */
    bool optional;            /* the usual value stands for none, and is written as null */

    /* Of a stage. */
    bool first_stage_only;                         /* given for the whole event, it reaches no later stage */
    bool (*taken_by)(const struct format *format); /* NULL if every format takes it */

    /* On the command line. Without a flag, it can be given in --file. */
    const char *flag;
    const char *value_name; /* NULL for a switch */
    const char *help;       /* for OPTION_TIEBREAKS, the words are added to it */
};

/* In the order in which they are written, and ended by a row without a name. */
extern const struct event_option event_options[];

/* `holder` is the option's stage, or else the event's terms. */
union option_value option_get(const struct event_option *option, const void *holder);
void option_set(const struct event_option *option, void *holder, union option_value value);

/* Whether it is an option of a stage of that format. */
bool format_takes(const struct format *format, const struct event_option *option);

/* Gives every option of that owner its default. */
void options_set_usual(enum option_owner owner, void *holder);

/* A stage with the defaults of the table and its format's tie-breaks. */
struct stage usual_stage(const struct format *format);

#endif
