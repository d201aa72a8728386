/* Checks that the reason given for each place in the standings is true of the two teams. */
#ifndef TESTS_UNIT_EVENT_LEADS_H
#define TESTS_UNIT_EVENT_LEADS_H

#include "tests/unit/event/test_event.h"

/* Of each row over the next, in every table and in the whole event. */
void check_leads(const struct test_event *event);

/* Fails unless the calls so far have met every cause and every tie-break. */
void assert_every_lead_was_checked(void);

#endif
