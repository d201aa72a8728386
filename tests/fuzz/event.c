/* Any bytes as a request to create an event. What is accepted must be stored and read back unchanged, and
 * must give a plan. The same bytes are also read as a stored definition. The first byte is the number of
 * teams. */
#include "server/requests/event.h"
#include "server/store/event_json.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_TEAMS = 128 };

static void check_round_trip(const struct event_terms *terms)
{
    struct text first = {0}, second = {0};
    struct event_terms read = {0};
    struct problem problem;
    definition_write_stored(&first, terms);
    cJSON *stored = json_parse(first.data, first.length, &problem);
    bool readable = stored && definition_read_stored(stored, &read, &problem);
    assert(readable);
    definition_write_stored(&second, &read);
    assert(strcmp(first.data, second.data) == 0);
    cJSON_Delete(stored);
    text_free(&first);
    text_free(&second);
}

static struct stored_event enter_teams(const struct event_terms *terms, int teams)
{
    struct stored_event stored = {.terms = *terms};
    for (int i = 0; i < teams; i++)
        stored_event_put_entry(
            &stored,
            &(struct entry){.number = i, .team = i + 1, .entrant = {.school = i % 3, .left_in = NEVER_LEFT}});
    return stored;
}

static void check_plan(const struct event_terms *terms, int teams)
{
    struct stored_event stored = enter_teams(terms, teams);
    struct plan plan;
    stored_event_plan(&stored, &plan);
    assert(!plan.finished && fixture_to_release(&stored, &plan));
    assert(stored_event_estimate(&stored, &plan).worst > 0);
    plan_free(&plan);
    stored_event_free(&stored);
}

/* Whatever loads must give a plan, too. */
static void read_as_stored(const cJSON *definition, int teams)
{
    struct event_terms terms = {0};
    struct problem problem;
    if (!definition_read_stored(definition, &terms, &problem))
        return;
    struct stored_event stored = enter_teams(&terms, teams);
    if (stored_event_check(&stored, &problem)) {
        struct plan plan;
        check_round_trip(&terms);
        stored_event_plan(&stored, &plan);
        plan_free(&plan);
    }
    stored_event_free(&stored);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct event_terms terms = {0};
    struct problem problem;
    if (size == 0)
        return 0;
    int teams = data[0] % MOST_TEAMS;
    cJSON *request = json_parse((const char *)data + 1, size - 1, &problem);
    if (request && event_request_read(request, teams, 0, &terms, &problem)) {
        check_round_trip(&terms);
        if (terms.kind->has_stages && check_definition(&terms.definition, teams, &problem))
            check_plan(&terms, teams);
    }
    if (request)
        read_as_stored(request, teams);
    cJSON_Delete(request);
    return 0;
}
