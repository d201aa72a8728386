#include "server/event/running/state.h"

#include "common/text/utf8.h"

void event_mark_changed(struct scheduler *scheduler, struct event *event)
{
    event->changed = true;
    scheduler->changed = true;
}

void event_store(struct scheduler *scheduler, struct event *event)
{
    referee_store(scheduler->referee,
                  (struct change){CHANGE_EVENT, &event->stored.terms, sizeof event->stored.terms});
    event_mark_changed(scheduler, event);
}

void entry_store(struct scheduler *scheduler, struct event *event, struct entry entry)
{
    stored_event_put_entry(&event->stored, &entry);
    referee_store(scheduler->referee, (struct change){CHANGE_ENTRY, &entry, sizeof entry});
    event_mark_changed(scheduler, event);
}

void event_set_paused(struct scheduler *scheduler, struct event *event, bool paused)
{
    struct problem already;
    event->stored.terms.state = paused ? EVENT_PAUSED : EVENT_RUNNING;
    event_store(scheduler, event);
    for (int i = 0; i < event->stored.match_count; i++)
        if (event->stored.matches[i].verdict == VERDICT_OPEN &&
            !event->stored.matches[i].paused_for_suspension)
            referee_pause(scheduler->referee, event->stored.matches[i].id, paused, &already);
}

void event_log_own_ruling(struct scheduler *scheduler, const struct event *event, int64_t match,
                          const char *action, const struct sentence *why)
{
    struct ruling_facts ruling = {.event = event->stored.terms.id, .match = match, .by = "referee"};
    UTF8_COPY(ruling.action, action);
    ruling_set_why(&ruling, why);
    referee_log_ruling(scheduler->referee, &ruling);
}

bool event_hold_for_organiser(struct scheduler *scheduler, struct event *event, const struct problem *problem)
{
    if (event->stored.terms.state != EVENT_PAUSED) {
        event_set_paused(scheduler, event, true);
        event_log_own_ruling(scheduler, event, 0, "hold", &problem->sentence);
    }
    event->changed = false;
    return false;
}

void event_set_finished(struct scheduler *scheduler, struct event *event, bool finished)
{
    struct event_terms *terms = &event->stored.terms;
    if (finished != (terms->state == EVENT_FINISHED)) {
        terms->state = finished ? EVENT_FINISHED : EVENT_RUNNING;
        terms->ended_at = finished ? referee_date(scheduler->referee) : 0;
        event_store(scheduler, event);
    }
}
