#ifndef ROUTES_EVENT_VIEWS_H
#define ROUTES_EVENT_VIEWS_H

#include "server/api/request.h"

/* The `reply` stage of whatever answers with the whole event that the request's id names. */
bool show_event(struct request *request);

#endif
