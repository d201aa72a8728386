/* Showing events: as JSON, and their tables for a spreadsheet. */
#include "server/api/routes/event_views.h"

#include <inttypes.h>
#include <stdio.h>

#include "server/api/reply_cache.h"
#include "server/sentences.h"
#include "server/store/events.h"
#include "server/views/event.h"
#include "server/views/event_archive.h"
#include "server/views/grades.h"
#include "server/views/views.h"

static bool show_events(struct request *request)
{
    return reply_with_list(request, event_state_names, list_events, view_event_summary);
}

static bool write_whole_event(struct request *request)
{
    return view_event(&request->reply, request->database, request->id) || request_not_found(request, "event");
}

bool show_event(struct request *request)
{
    return reply_from_cache(request, write_whole_event);
}

static bool write_tables(struct request *request)
{
    struct event_view view;
    if (!event_view_open(&view, request->database, request->id))
        return request_not_found(request, "event");
    view_event_tables(&request->reply, &view);
    event_view_close(&view);
    return true;
}

static bool show_tables(struct request *request)
{
    return reply_from_cache(request, write_tables);
}

bool write_event_sheet(struct request *request, const char *name,
                       void (*fill)(struct spreadsheet *, const struct event_view *))
{
    struct event_view view;
    if (!event_view_open(&view, request->database, request->id))
        return request_not_found(request, "event");
    struct spreadsheet sheet;
    spreadsheet_begin(&sheet, spreadsheet_format_of(request->route->path), &request->reply);
    fill(&sheet, &view);
    event_view_close(&view);
    return spreadsheet_finish(&sheet, name, &request->problem);
}

void attach_event_file(struct request *request)
{
    char file[64];
    snprintf(file, sizeof file, "event-%" PRId64 "-%s", request->id, strrchr(request->route->path, '/') + 1);
    request_attach(request, file);
}

bool reply_with_event_sheet(struct request *request, bool (*write)(struct request *))
{
    request->content_type = spreadsheet_content_type(spreadsheet_format_of(request->route->path));
    if (!reply_from_cache(request, write))
        return false;
    attach_event_file(request);
    return true;
}

bool reply_with_uncached_sheet(struct request *request, const char *name,
                               void (*fill)(struct spreadsheet *, const struct event_view *))
{
    if (!write_event_sheet(request, name, fill))
        return false;
    request->content_type = spreadsheet_content_type(spreadsheet_format_of(request->route->path));
    attach_event_file(request);
    return true;
}

bool take_language(struct request *request)
{
    static const char *const languages[] = {[ENGLISH] = "en", [CHINESE] = "zh", NULL};
    const char *name = request_parameter(request, "lang");
    request->subject = name ? name_index(languages, name) : ENGLISH;
    return request->subject >= 0 ||
           refuse(&request->problem, SAY(unknown_language, name, SAY_CHOICES(languages)));
}

/* False if there is no such event. */
static bool lacks_stages(struct request *request)
{
    struct event_terms terms = {0};
    return read_event(request->database, request->id, &terms) && !terms.kind->has_stages;
}

static bool write_standings(struct request *request)
{
    return write_event_sheet(request, "standings", view_standings_sheet);
}

static bool show_standings(struct request *request)
{
    return reply_with_event_sheet(request, write_standings);
}

static bool send_grades(struct request *request)
{
    return request->subject == CHINESE
               ? reply_with_uncached_sheet(request, "成绩单", view_chinese_grades_sheet)
               : reply_with_uncached_sheet(request, "grades", view_grades_sheet);
}

static bool write_results(struct request *request)
{
    return write_event_sheet(request, "results", view_results_sheet);
}

static bool show_results(struct request *request)
{
    if (lacks_stages(request))
        return request_refuse(request, 409, SAY(no_results_table, request->id));
    return reply_with_event_sheet(request, write_results);
}

bool check_event_finished(struct request *request, const struct event_terms *terms)
{
    return terms->state == EVENT_FINISHED || request_refuse(request, 409, SAY(event_not_finished, terms->id));
}

static bool write_archive(struct request *request)
{
    struct event_view view;
    if (!event_view_open(&view, request->database, request->id))
        return request_not_found(request, "event");
    bool written = check_event_finished(request, &view.stored.terms) &&
                   view_event_archive(&request->reply, &view, &request->problem);
    event_view_close(&view);
    return written;
}

static bool send_archive(struct request *request)
{
    request->content_type = "application/zip";
    if (!reply_from_cache(request, write_archive))
        return false;
    attach_event_file(request);
    return true;
}

static const char *const filters[] = {"team", "state", "after", "limit", NULL};
static const char *const in_language[] = {"lang", NULL};

const struct route event_view_routes[] = {
    {"GET", "/api/v1/events", ANYONE, .reply = show_events, .parameters = filters},
    {"GET", "/api/v1/events/:id", ANYONE, .reply = show_event, .costly = true},
    {"GET", "/api/v1/events/:id/tables", ANYONE, .reply = show_tables, .costly = true},
    {"GET", "/api/v1/events/:id/standings.csv", ANYONE, .reply = show_standings, .costly = true},
    {"GET", "/api/v1/events/:id/standings.xlsx", ANYONE, .reply = show_standings, .costly = true},
    {"GET", "/api/v1/events/:id/grades.csv", ORGANISER, take_language, .reply = send_grades,
     .parameters = in_language},
    {"GET", "/api/v1/events/:id/grades.xlsx", ORGANISER, take_language, .reply = send_grades,
     .parameters = in_language},
    {"GET", "/api/v1/events/:id/results.csv", ANYONE, .reply = show_results, .costly = true},
    {"GET", "/api/v1/events/:id/results.xlsx", ANYONE, .reply = show_results, .costly = true},
    {"GET", "/api/v1/events/:id/archive.zip", ANYONE, .reply = send_archive, .costly = true},
    {0},
};
