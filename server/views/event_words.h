/* In English, how far a team came and why it stands above the next: for the API, the CSV and the terminal. */
#ifndef VIEWS_EVENT_WORDS_H
#define VIEWS_EVENT_WORDS_H

#include "server/views/event_view.h"

/* "won", "lost", "open", or "unopposed" if no other team came through. */
const char *outcome_name(const struct fixture *fixture, int team);

/* Adds "semi-final: lost", or outside a knockout "stage 1". */
void write_reached(struct text *out, const struct event_view *view, const struct standing *row);

/* Adds "ahead on game_difference, 5 to 3". */
void write_lead(struct text *out, const struct lead *lead);

#endif
