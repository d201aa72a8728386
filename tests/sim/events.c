/* One event after another, of any format, with every action of an organiser at any moment, sensible or not.
 */
#include "server/event/running/state.h"
#include "server/requests/event.h"
#include "server/verify/verify.h"
#include "tests/sim/world.h"

static const char *const definitions[] = {
    "{\"format\":\"round_robin\",\"prizes\":2}",
    "{\"format\":\"single_elimination\",\"third_place\":true}",
    "{\"format\":\"double_elimination\"}",
    "{\"format\":\"swiss\",\"rounds\":3}",
    ("{\"stages\":[{\"format\":\"round_robin\",\"groups\":2,\"advance\":1,\"play_off\":true},"
     "{\"format\":\"single_elimination\"}]}"),
    "{\"stages\":[{\"format\":\"swiss\",\"rounds\":2,\"advance\":4},{\"format\":\"single_elimination\"}]}",
};

static const struct stored_event *find_stored_event(const struct world *world, int64_t id)
{
    const struct event *event = id_map_find(&world->server.runtime->scheduler->events, id);
    return event ? &event->stored : NULL;
}

bool has_left_event(struct world *world, const struct match_facts *match, enum party party)
{
    return match->event &&
           stored_event_entry(find_stored_event(world, match->event), match->teams[party])->entrant.left_in !=
               NEVER_LEFT;
}

bool keeps_order(const struct world *world, const struct match_facts *match)
{
    return match->event && find_stored_event(world, match->event)->terms.order_wait_ms > 0;
}

static bool is_unfinished(const struct stored_event *stored)
{
    return stored->terms.state != EVENT_FINISHED && stored->terms.state != EVENT_CANCELLED;
}

const struct stored_event *unfinished_event(const struct world *world)
{
    const struct id_map *events = &world->server.runtime->scheduler->events;
    for (size_t i = 0; i < events->count; i++) {
        const struct event *event = events->entries[i].item;
        if (is_unfinished(&event->stored))
            return &event->stored;
    }
    return NULL;
}

static void add_event(struct world *world)
{
    struct problem problem;
    struct event_terms terms = {.name = "Cup"};
    int64_t teams[TEAMS];
    int count = 4 + below(world, TEAMS - 3);
    for (int i = 0, first = below(world, TEAMS); i < count; i++)
        teams[i] = 1 + (first + i) % TEAMS;
    const char *text = definitions[below(world, COUNT_OF(definitions))];
    cJSON *definition = json_parse(text, strlen(text), &problem);
    bool valid = definition && event_request_read(definition, count, 0, &terms, &problem);
    cJSON_Delete(definition);
    CHECK(valid, "events", "%s: %s", text, problem.sentence.text);

    terms.manual_release = one_in(world, 3);
    terms.order_wait_ms = one_in(world, 2) ? terms.order_wait_ms : 100 * below(world, 4);
    terms.annul = one_in(world, 2);
    for (int stage = 0; stage < terms.definition.stage_count; stage++) {
        struct settings *settings = &terms.settings[stage];
        int64_t best_of = 1 + below(world, 2);
        *settings = organiser_choose_settings(world);
        settings->best_of = best_of;
        settings->no_show = NO_SHOW_FORFEITS;
    }
    set_walkover_scores(&terms);
    CHECK(scheduler_add_event(world->server.runtime->scheduler, &terms, teams, count, &problem), "events",
          "%s", problem.sentence.text);
}

static bool act(struct world *world, int64_t event, event_action *how)
{
    struct referee *referee = world->server.runtime->referee;
    struct problem problem;
    struct action_request request = {.ruling = {.event = event, .by = "organiser", .why = "chance"}};
    if (how == event_enter || how == event_withdraw || how == event_disqualify)
        request.ruling.team = 1 + below(world, TEAMS);
    request.undo = one_in(world, 2);
    request.annulment = (enum annulment)below(world, 3);
    request.prizes = below(world, 4);
    int64_t before = referee_counters(referee).seq;
    bool done = how(world->server.runtime->scheduler, &request, &problem);
    CHECK(done || referee_counters(referee).seq == before, "history",
          "a refused act changed event %" PRId64 ": %s", event, problem.sentence.text);
    world->counts->event_actions += done;
    return done;
}

static void act_at_random(struct world *world)
{
    static event_action *const acts[] = {event_pause,    event_resume,     event_enter,   event_enter,
                                         event_withdraw, event_disqualify, event_play_off};
    int64_t latest = referee_counters(world->server.runtime->referee).event;
    int64_t event = one_in(world, 3) ? 1 + below(world, (int)latest) : latest;
    act(world, event, one_in(world, 30) ? event_cancel : acts[below(world, COUNT_OF(acts))]);
}

static void move_along(struct world *world, const struct event_terms *terms)
{
    if (terms->state == EVENT_DRAFT)
        act(world, terms->id, event_start);
    else if (terms->state == EVENT_PAUSED)
        act(world, terms->id, event_resume);
    else if (terms->manual_release)
        act(world, terms->id, event_release);
}

void events_act(struct world *world)
{
    /* As the API's requests do, each act finds all that follows from the one before it done. */
    scheduler_tick(world->server.runtime->scheduler);
    const struct stored_event *stored = unfinished_event(world);
    if (!stored && !world->closing)
        add_event(world);
    else if (stored && mishap(world, 100))
        act_at_random(world);
    else if (stored && one_in(world, 10))
        move_along(world, &stored->terms);
}

void audit_events(struct world *world)
{
    struct verification verification = {source_from_database(world->server.reader)};
    read_begin(world->server.reader);
    bool sound = verify_events(&verification);
    verify_forget_rulings(&verification);
    CHECK(read_end(world->server.reader, &verification.problem) && sound, "events", "%s",
          verification.problem.sentence.text);
    for (int64_t id = 1; id <= verification.events; id++)
        world->counts->finished_events += find_stored_event(world, id)->terms.state == EVENT_FINISHED;
}
