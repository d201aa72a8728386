/* What all of an organiser's actions on an event share. */
#ifndef RUNNING_ACTION_H
#define RUNNING_ACTION_H

#include "server/event/running/state.h"

/* Sets of states. */
#define IN(state) (1U << EVENT_##state)
#define UNDER_WAY (IN(RUNNING) | IN(PAUSED))

/* The action's event, or NULL unless it is in one of those states, which `needs` names. */
struct event *event_for_action(struct scheduler *scheduler, const struct action_request *request,
                               unsigned states, const char *needs, struct problem *problem);

/* Returns true. */
bool event_log_action(struct scheduler *scheduler, struct action_request *request, const char *action);

/* Refuses a draw by hand of which withdrawals have left a group with nobody to play. */
bool event_check_groups(const struct stored_event *stored, struct problem *problem);

/* Refuses a date for a ladder's finish that has passed. 0 stands for none. */
bool event_check_finish_time(const struct scheduler *scheduler, millis date, struct problem *problem);

#endif
