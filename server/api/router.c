/* Finds a request's route, and decides whether its sender may use it. */
#include "server/api/request.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/sentences.h"
#include "common/text/alloc.h"
#include "common/text/ascii.h"
#include "common/text/utf8.h"
#include "server/referee/token.h"
#include "server/sentences.h"
#include "server/store/casual.h"
#include "server/store/organisers.h"

/* Each table ends with an empty entry. The first route that fits is taken. */
extern const struct route event_routes[];
extern const struct route event_view_routes[];
extern const struct route address_routes[];
extern const struct route analysis_routes[];
extern const struct route announcement_routes[];
extern const struct route arrangement_routes[];
extern const struct route attachment_routes[];
extern const struct route certificate_routes[];
extern const struct route challenge_routes[];
extern const struct route kept_column_routes[];
extern const struct route kit_routes[];
extern const struct route checkin_routes[];
extern const struct route default_routes[];
extern const struct route download_routes[];
extern const struct route game_routes[];
extern const struct route health_routes[];
extern const struct route live_routes[];
extern const struct route match_routes[];
extern const struct route opening_routes[];
extern const struct route organiser_routes[];
extern const struct route play_routes[];
extern const struct route play_terms_routes[];
extern const struct route position_routes[];
extern const struct route prize_routes[];
extern const struct route qr_code_routes[];
extern const struct route record_routes[];
extern const struct route reference_routes[];
extern const struct route roster_routes[];
extern const struct route ruling_routes[];
extern const struct route sign_in_routes[];
extern const struct route team_challenge_routes[];
extern const struct route team_routes[];
extern const struct route token_file_routes[];
extern const struct route wait_routes[];

static const struct route *const tables[] = {
    event_routes,      arrangement_routes, announcement_routes, game_routes,           health_routes,
    match_routes,      opening_routes,     ruling_routes,       team_routes,           checkin_routes,
    download_routes,   record_routes,      roster_routes,       live_routes,           attachment_routes,
    challenge_routes,  kit_routes,         analysis_routes,     organiser_routes,      play_routes,
    play_terms_routes, position_routes,    address_routes,      event_view_routes,     reference_routes,
    default_routes,    wait_routes,        token_file_routes,   qr_code_routes,        sign_in_routes,
    prize_routes,      certificate_routes, kept_column_routes,  team_challenge_routes,
};

static bool fits_path(const char *pattern, struct request *request)
{
    const char *path = request->path;
    while (*pattern && *pattern != '*') {
        if (strncmp(pattern, ":id", 3) == 0) {
            size_t digits = strspn(path, "0123456789");
            if (digits == 0 || digits > 18)
                return false;
            request->id = strtoll(path, NULL, 10);
            pattern += 3;
            path += digits;
        } else if (*pattern++ != *path++) {
            return false;
        }
    }
    request->rest = path;
    return *pattern == '*' || *path == '\0';
}

/* The site's files and a browser's preflight, which take any query and pay it no heed. */
static const struct route *untabled_route(const struct request *request, const char *method)
{
    if (request_is_for_api(request))
        return strcmp(method, "OPTIONS") == 0 ? &preflight_route : NULL;
    return strcmp(method, "GET") == 0 ? site_route(request->path) : NULL;
}

static bool find_route(struct request *request)
{
    const char *method = strcmp(request->method, "HEAD") == 0 ? "GET" : request->method;
    request->route = untabled_route(request, method);
    if (request->route)
        request->parameter_count = 0;
    struct text allowed = {0};
    for (size_t i = 0; i < COUNT_OF(tables) && !request->route; i++) {
        for (const struct route *route = tables[i]; route->path && !request->route; route++) {
            if (!fits_path(route->path, request))
                continue;
            if (strcmp(route->method, method) == 0)
                request->route = route;
            else if (!strstr(text_string(&allowed), route->method))
                text_format(&allowed, "%s%s", allowed.length ? ", " : "", route->method);
        }
    }
    if (!request->route && allowed.length) {
        request_add_header(request, "Allow", allowed.data);
        request_refuse(request, 405, SAY(wrong_method, request->path, method, allowed.data));
    } else if (!request->route) {
        request_refuse(request, 404, SAY(no_such_route, request->path));
    }
    text_free(&allowed);
    return request->route != NULL;
}

struct seat_search {
    struct key key;
    bool found;
};

static void try_seat(void *context, const struct team_seat_facts *team_seat)
{
    struct seat_search *search = context;
    if (team_seat->key.present && sodium_memcmp(team_seat->key.hash, search->key.hash, TOKEN_HASH_SIZE) == 0)
        search->found = true;
}

static bool is_key_of_team_seat(struct database *database, const unsigned char hash[TOKEN_HASH_SIZE])
{
    struct seat_search search = {0};
    memcpy(search.key.hash, hash, TOKEN_HASH_SIZE);
    read_team_seats(database, try_seat, &search);
    return search.found;
}

static bool referees_match(const struct request *request, const struct organiser_facts *referee)
{
    struct match_facts match = {0};
    read_match(request->database, request->id, &match);
    for (int i = 0; i < referee->event_count; i++)
        if (referee->events[i] == match.event)
            return true;
    return false;
}

static bool admit_table_referee(struct request *request, const struct organiser_facts *referee)
{
    enum access access = request->route->access;
    if (access == ANYONE)
        return true;
    if (access != TABLE_REFEREE && access != ANY_TABLE_REFEREE)
        return request_refuse(request, 403, SAY(only_results_allowed));
    if (access == TABLE_REFEREE && !referees_match(request, referee))
        return request_refuse(request, 403, SAY(results_of_other_event));
    UTF8_COPY(request->organiser, referee->name);
    request->organiser_id = referee->id;
    request->is_table_referee = true;
    return true;
}

static bool identify(struct request *request)
{
    if (!request->authorization || !starts_ignoring_case(request->authorization, BEARER))
        return true;
    unsigned char hash[TOKEN_HASH_SIZE];
    token_hash(request->authorization + strlen(BEARER), hash);
    struct organiser_facts named = {0};
    if (sodium_memcmp(hash, request->organiser_hash, sizeof hash) == 0)
        UTF8_COPY(request->organiser, FIRST_ORGANISER);
    else if (!read_organiser(request->database, read_organiser_with_token(request->database, hash), &named))
        request->team = read_team_with_token(request->database, hash);
    else if (named.event_count)
        return admit_table_referee(request, &named);
    else
        UTF8_COPY(request->organiser, named.name);
    request->organiser_id = named.id;
    request->holds_team_seat =
        request->route->takes_team_seat && (read_is_table_key(request->database, request->id, hash) ||
                                            is_key_of_team_seat(request->database, hash));
    return true;
}

static bool check_access(struct request *request)
{
    enum access access = request->route->access;
    if (access == ANYONE || request->organiser[0] || (request->team && access == TEAM_OR_ORGANISER))
        return true;
    if (request->team)
        return request_refuse(request, 403, SAY(organisers_only));
    request_add_header(request, "WWW-Authenticate", "Bearer");
    const struct sentence *token =
        access == TEAM_OR_ORGANISER ? SAY(your_teams_token) : SAY(the_organisers_token);
    return request_refuse(request, 401,
                          request->authorization ? SAY(token_wrong, token) : SAY(token_missing, token));
}

static bool check_parameters(struct request *request)
{
    static const char *const none[] = {NULL};
    const char *const *known = request->route->parameters ? request->route->parameters : none;
    for (size_t i = 0; i < request->parameter_count; i++) {
        const struct pair *parameter = &request->parameters[i];
        if (request_parameter(request, parameter->name) != parameter->value)
            return refuse(&request->problem, SAY(field_given_twice, parameter->name));
        if (name_index(known, parameter->name) < 0)
            return refuse(&request->problem, SAY(unknown_parameter, parameter->name, SAY_CHOICES(known)));
    }
    return true;
}

bool request_route(struct request *request)
{
    return find_route(request) && request_run(request, request->authorization ? identify : NULL) &&
           check_access(request) && check_parameters(request);
}
