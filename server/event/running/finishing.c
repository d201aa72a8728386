/* An organiser's actions that finish a ladder, at once or at a set time. */
#include "server/event/running/action.h"

#include "server/sentences.h"

static struct event *ladder_for_action(struct scheduler *scheduler, const struct action_request *request,
                                       unsigned states, const char *needs, struct problem *problem)
{
    struct event *event = event_for_action(scheduler, request, states, needs, problem);
    if (!event || event->stored.terms.kind->is_open_ended)
        return event;
    problem_set(problem, PROBLEM_CONFLICT, SAY(event_finishes_itself, request->ruling.event));
    return NULL;
}

bool event_finish(struct scheduler *scheduler, struct action_request *request, struct problem *problem)
{
    struct event *event = ladder_for_action(scheduler, request, UNDER_WAY, "under way", problem);
    if (!event)
        return false;
    event->stored.terms.ladder.finishes_at = 0;
    event_set_finished(scheduler, event, true);
    event_log_action(scheduler, request, "finish");
    scheduler_tick(scheduler); /* cancels its matches, before a move can come */
    return true;
}

bool event_check_finish_time(const struct scheduler *scheduler, millis date, struct problem *problem)
{
    char text[DATE_SIZE];
    return !date || date > referee_date(scheduler->referee) ||
           refuse(problem, SAY(finish_time_passed, write_date(date, text)));
}

bool event_set_finish_time(struct scheduler *scheduler, struct action_request *request,
                           struct problem *problem)
{
    struct event *event = ladder_for_action(scheduler, request, IN(DRAFT) | UNDER_WAY, "not over", problem);
    if (!event || !event_check_finish_time(scheduler, request->date, problem))
        return false;
    char date[DATE_SIZE];
    event->stored.terms.ladder.finishes_at = request->date;
    ruling_set_detail(&request->ruling, request->date
                                            ? SAY(detail_finishes_at, write_date(request->date, date))
                                            : SAY(detail_no_finish_time));
    event_store(scheduler, event);
    return event_log_action(scheduler, request, "finish_time");
}
