/* Prizes: of one event, for the public and for organisers, and by school over several. */
#include "server/api/routes/event_views.h"

#include "server/api/reply_cache.h"
#include "server/sentences.h"
#include "server/views/prize_list.h"
#include "server/views/prizes.h"
#include "server/views/school_totals.h"

enum { MOST_EVENTS_IN_TOTALS = 100 };

static bool read_tournament(struct request *request, int64_t id, struct event_terms *terms)
{
    if (!read_event(request->database, id, terms))
        return request_refuse(request, 404, SAY(no_such_event, id));
    return terms->kind->has_stages || request_refuse(request, 409, SAY(event_has_no_prizes, id));
}

static bool check_has_prizes(struct request *request)
{
    return read_tournament(request, request->id, &(struct event_terms){0});
}

static bool check_sheet(struct request *request)
{
    return check_has_prizes(request) && take_language(request);
}

static bool write_prizes(struct request *request)
{
    return view_prizes_of(&request->reply, request->database, request->id) ||
           request_not_found(request, "event");
}

static bool show_prizes(struct request *request)
{
    return reply_from_cache(request, write_prizes);
}

static bool write_prizes_sheet(struct request *request)
{
    return write_event_sheet(request, "prizes", view_prizes_sheet);
}

/* The cache tells replies apart by the function that writes them, so each language has its own. */
static bool write_chinese_prizes_sheet(struct request *request)
{
    return write_event_sheet(request, "获奖名单", view_chinese_prizes_sheet);
}

static bool send_prizes(struct request *request)
{
    return reply_with_event_sheet(request, request->subject == CHINESE ? write_chinese_prizes_sheet
                                                                       : write_prizes_sheet);
}

/* Like its spreadsheet it is never cached, since the cache does not see a kept column change. */
static bool show_prize_list(struct request *request)
{
    struct event_view view;
    if (!event_view_open(&view, request->database, request->id))
        return request_not_found(request, "event");
    view_prize_list(&request->reply, &view);
    event_view_close(&view);
    return true;
}

static bool send_prize_list(struct request *request)
{
    return request->subject == CHINESE
               ? reply_with_uncached_sheet(request, "获奖名单", view_chinese_prize_list_sheet)
               : reply_with_uncached_sheet(request, "prize list", view_prize_list_sheet);
}

static bool refuse_too_many_events(struct request *request)
{
    return request_refuse(request, 409, SAY(too_many_events_for_totals, MOST_EVENTS_IN_TOTALS));
}

static bool take_named_events(struct request *request, const char *list, struct ids *events)
{
    for (const char *item = list;; item++) {
        char digits[24];
        size_t length = strcspn(item, ",");
        int64_t id;
        struct event_terms terms = {0};
        snprintf(digits, sizeof digits, "%.*s", (int)length, item);
        if (!read_whole(digits, &id))
            return refuse(&request->problem, SAY(events_not_a_list_of_ids, list));
        if (!read_tournament(request, id, &terms) || !check_event_finished(request, &terms))
            return false;
        if (!ids_has(events, id))
            ids_add(events, id);
        if (events->count > MOST_EVENTS_IN_TOTALS)
            return refuse_too_many_events(request);
        item += length;
        if (!*item)
            return true;
    }
}

static bool take_finished_events(struct request *request, struct ids *events)
{
    struct ids finished = {0};
    list_events(request->database, &(struct filter){.state = event_state_names[EVENT_FINISHED]}, &finished);
    for (size_t i = 0; i < finished.count && events->count <= MOST_EVENTS_IN_TOTALS; i++) {
        struct event_terms terms = {0};
        if (read_event(request->database, finished.items[i], &terms) && terms.kind->has_stages)
            ids_add(events, terms.id);
    }
    ids_free(&finished);
    return events->count <= MOST_EVENTS_IN_TOTALS || refuse_too_many_events(request);
}

static bool take_events(struct request *request, struct ids *events)
{
    const char *list = request_parameter(request, "events");
    return list ? take_named_events(request, list, events) : take_finished_events(request, events);
}

static bool show_totals(struct request *request)
{
    struct ids events = {0};
    bool valid = take_events(request, &events);
    if (valid)
        view_school_totals(&request->reply, request->database, &events);
    ids_free(&events);
    return valid;
}

static bool write_totals_sheet(struct request *request, const struct ids *events)
{
    enum spreadsheet_format format = spreadsheet_format_of(request->route->path);
    bool in_chinese = request->subject == CHINESE;
    struct spreadsheet sheet;
    spreadsheet_begin(&sheet, format, &request->reply);
    view_school_totals_sheet(&sheet, in_chinese ? &chinese_prize_words : &english_prize_words,
                             request->database, events);
    if (!spreadsheet_finish(&sheet, in_chinese ? "学校获奖统计" : "schools", &request->problem))
        return false;
    request->content_type = spreadsheet_content_type(format);
    request_attach(request, strrchr(request->route->path, '/') + 1);
    return true;
}

static bool send_totals(struct request *request)
{
    struct ids events = {0};
    bool sent = take_events(request, &events) && write_totals_sheet(request, &events);
    ids_free(&events);
    return sent;
}

static const char *const totalling[] = {"events", NULL};
static const char *const in_language[] = {"lang", NULL};
static const char *const totalling_in_language[] = {"events", "lang", NULL};

const struct route prize_routes[] = {
    {"GET", "/api/v1/events/:id/prizes", ANYONE, check_has_prizes, .reply = show_prizes, .costly = true},
    {"GET", "/api/v1/events/:id/prizes.csv", ANYONE, check_sheet, .reply = send_prizes,
     .parameters = in_language, .costly = true},
    {"GET", "/api/v1/events/:id/prizes.xlsx", ANYONE, check_sheet, .reply = send_prizes,
     .parameters = in_language, .costly = true},
    {"GET", "/api/v1/events/:id/prize-list", ORGANISER, check_has_prizes, .reply = show_prize_list},
    {"GET", "/api/v1/events/:id/prize-list.csv", ORGANISER, check_sheet, .reply = send_prize_list,
     .parameters = in_language},
    {"GET", "/api/v1/events/:id/prize-list.xlsx", ORGANISER, check_sheet, .reply = send_prize_list,
     .parameters = in_language},
    {"GET", "/api/v1/prizes/schools", ANYONE, .reply = show_totals, .parameters = totalling, .costly = true},
    {"GET", "/api/v1/prizes/schools.csv", ANYONE, take_language, .reply = send_totals,
     .parameters = totalling_in_language, .costly = true},
    {"GET", "/api/v1/prizes/schools.xlsx", ANYONE, take_language, .reply = send_totals,
     .parameters = totalling_in_language, .costly = true},
    {0},
};
