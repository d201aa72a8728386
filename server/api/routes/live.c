/* What a spectator asks to watch. The exchange opens the stream. */
#include "server/api/request.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "server/sentences.h"
#include "server/store/events.h"
#include "server/views/live/feed.h"

/* Further back, reading the state again is cheaper for both sides. */
enum { MOST_MISSED_GAMES = 10000 };

static bool refuse_missing(struct request *request, const char *what, int64_t id)
{
    request->id = id;
    return request_not_found(request, what);
}

static bool read_subject(struct request *request, struct scope *scope)
{
    if (!request_whole(request, "game", 1, JSON_MAX_WHOLE, &scope->game) ||
        !request_whole(request, "match", 1, JSON_MAX_WHOLE, &scope->match) ||
        !request_whole(request, "event", 1, JSON_MAX_WHOLE, &scope->event))
        return false;
    if ((scope->game && scope->match) || (scope->game && scope->event) || (scope->match && scope->event))
        return refuse(&request->problem, SAY(one_scope_only));

    struct game_facts game = {0};
    struct match_facts match = {0};
    struct event_terms event = {0};
    if (scope->game && !read_game(request->database, scope->game, &game))
        return refuse_missing(request, "game", scope->game);
    if (scope->match && !read_match(request->database, scope->match, &match))
        return refuse_missing(request, "match", scope->match);
    if (scope->event && !read_event(request->database, scope->event, &event))
        return refuse_missing(request, "event", scope->event);
    if (scope->game)
        scope->match = game.match;
    return true;
}

static bool read_boards(struct request *request, struct scope *scope)
{
    const char *list = request_parameter(request, "boards");
    scope->all_moves = !list && (scope->match || scope->event);
    for (size_t count = 0; list && *list; count++) {
        size_t digits = strspn(list, "0123456789");
        if (count == MOST_BOARDS || digits == 0 || digits > 18 || list[0] == '0')
            return refuse(&request->problem, SAY(boards_form, MOST_BOARDS));
        scope->boards[count] = strtoll(list, NULL, 10);
        list += digits;
        if (*list == ',')
            list++;
    }
    return request_switch(request, "moves", &scope->all_moves);
}

static bool can_resume(struct request *request, const struct watch *watch)
{
    return watch->after >= 0 && history_has_seq(request->database, watch->after) &&
           (watch->scope.match || !history_has_more_ends(request->database, watch->after, MOST_MISSED_GAMES));
}

static bool read_start(struct request *request, struct watch *watch)
{
    const char *after = request_parameter(request, "after");
    bool now = after ? strcmp(after, "now") == 0 : !watch->scope.match;
    if (!now && !request_whole(request, "after", 0, JSON_MAX_WHOLE, &watch->after))
        return false;
    bool reconnects = request->last_event_id && request->last_event_id[0];
    if (reconnects && !read_whole(request->last_event_id, &watch->after))
        watch->after = -1;
    if (now && !reconnects)
        watch->start = WATCH_BEGINS_NOW;
    else
        watch->start = can_resume(request, watch) ? WATCH_RESUMES : WATCH_IS_RESET;
    if (watch->start != WATCH_RESUMES)
        watch->after = read_seq(request->database);
    return true;
}

static bool read_watch(struct request *request)
{
    struct watch *watch = request->work = must_alloc(1, sizeof *watch);
    request->watch = watch;
    return read_subject(request, &watch->scope) && read_boards(request, &watch->scope) &&
           read_start(request, watch);
}

static bool allow_other_origins(struct request *request)
{
    request->status = 204;
    request->content_type = "text/plain";
    request_add_header(request, "Access-Control-Allow-Methods", "GET");
    request_add_header(request, "Access-Control-Allow-Headers",
                       "Last-Event-ID, If-None-Match, Cache-Control");
    request_add_header(request, "Access-Control-Max-Age", "86400");
    return true;
}

const struct route preflight_route = {"OPTIONS", "/api/v1/*", ANYONE, .reply = allow_other_origins};

static const char *const parameters[] = {"game", "match", "event", "moves", "boards", "after", NULL};

const struct route live_routes[] = {
    {"GET", "/api/v1/live", ANYONE, .reply = read_watch, .parameters = parameters},
    {0},
};
