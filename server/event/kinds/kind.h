/* The kinds of event: a tournament, a ladder and a sequential test. Each is one file of this folder, which
 * defines a `struct event_kind`, and one row of the list in kind.c. Code elsewhere never asks which kind an
 * event is: it calls these operations, or reads the three properties. */
#ifndef KINDS_KIND_H
#define KINDS_KIND_H

#include "server/event/options.h"
#include "server/event/terms.h"

struct event;
struct scheduler;
struct stored_event;

struct event_kind {
    const char *name;          /* the "format" that asks for it. A tournament is asked for by its stages. */
    enum option_owner options; /* its rows of the table of options */

    /* With stages, its matches and standings follow from a plan, and a correction can undo later matches.
     * Without, its teams are rated by their games, and only matches that are not over are kept in memory. */
    bool has_stages;
    /* While it is under way its teams take no casual play, and hints are off. */
    bool is_contest;
    /* No result ends it. The organiser finishes it, at once or at a set time. */
    bool is_open_ended;

    /* For requests. These checks can be tightened: no stored event passes through them. */

    /* Optional. Changes the defaults, before a request is laid over them. */
    void (*set_defaults)(struct event_terms *terms, bool teams_named);
    /* Checks the options and the settings against each other. */
    bool (*check_terms)(const struct event_terms *terms, struct problem *problem);
    /* Optional. Refuses to have that many teams. */
    bool (*check_field)(const struct event_terms *terms, int teams, struct problem *problem);
    /* Optional. Refuses to let a new team in after the start. */
    bool (*check_late_entry)(const struct stored_event *stored, struct problem *problem);
    /* Optional. Refuses to let a team withdraw or be disqualified. */
    bool (*check_leaving)(const struct stored_event *stored, struct problem *problem);

    /* For what was stored. */

    /* Optional. Refuses only what the other operations could not work with, and must never grow stricter. */
    bool (*check_stored)(const struct stored_event *stored, struct problem *problem);
    /* Optional. The sequential test that the event makes, with its games so far. */
    struct sprt_run (*test_so_far)(const struct stored_event *stored);

    /* For the scheduler (see running/state.h). */

    /* One of its matches was made or has changed. This must not call the referee. */
    void (*notice_match)(struct scheduler *scheduler, struct event *event, const struct match_facts *match);
    /* Optional. A team was added to the server, or changed. */
    void (*notice_team)(struct scheduler *scheduler, struct event *event, int64_t team);
    /* The event has changed, and is neither a draft nor cancelled: does what follows from that. */
    void (*update)(struct scheduler *scheduler, struct event *event);
    /* Optional. Teams may have come free: makes at most one match, and returns whether it did. */
    bool (*call_match)(struct scheduler *scheduler, struct event *event);
};

extern const struct event_kind tournament_kind, ladder_kind, sprt_kind;

/* Ended by NULL. */
extern const struct event_kind *const event_kinds[];

/* The kind that a "format" asks for. Any word that names no other asks for a tournament. */
const struct event_kind *event_kind_of_format(const char *format);

#endif
