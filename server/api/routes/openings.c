/* Opening books: stored lists of positions, which a match plays in pairs with the colours reversed. */
#include "server/api/request.h"

#include "common/text/alloc.h"
#include "rules/record.h"
#include "server/sentences.h"
#include "server/store/settings_json.h"
#include "server/views/views.h"

enum { MOST_OPENINGS = 5000 }; /* a pair for each game of the longest match */

struct book {
    struct settings settings;
    int count;
    char positions[MOST_OPENINGS][GAME_POSITION_SIZE];
};

static bool read_book(struct request *request)
{
    struct problem *problem = &request->problem;
    struct book *book = request->work = must_alloc(1, sizeof *book);
    book->settings = settings_default();
    const char *rules = book->settings.rules->name;
    const cJSON *positions = NULL;
    if (!json_check_keys(request->json, (const char *const[]){"rules", "positions", NULL}, problem) ||
        !json_take_string(request->json, "rules", JSON_OPTIONAL, &rules, problem) ||
        !setting_set_text(&book->settings, setting_find("rules"), rules, problem) ||
        !json_take_array(request->json, "positions", JSON_REQUIRED, &positions, problem))
        return false;
    if (!positions->child || cJSON_GetArraySize(positions) > MOST_OPENINGS)
        return refuse(problem, SAY(positions_form, MOST_OPENINGS));

    for (const cJSON *position = positions->child; position; position = position->next, book->count++) {
        if (!cJSON_IsString(position))
            return refuse(problem, SAY(position_not_a_string, book->count + 1));
        position->valuestring[record_position_length(position->valuestring)] = '\0';
        if (!settings_check_position(&book->settings, position->valuestring, book->positions[book->count],
                                     problem))
            return refuse(problem, SAY(in_position, book->count + 1, &problem->sentence));
    }
    return true;
}

static bool add_book(struct request *request, struct runtime *runtime)
{
    struct book *book = request->work;
    request->id = referee_add_book(runtime->referee, book->settings.rules, book->positions, book->count);
    request->status = 201;
    return true;
}

static bool show_book(struct request *request)
{
    return view_book(&request->reply, request->database, request->id) ||
           request_not_found(request, "opening book");
}

const struct route opening_routes[] = {
    {"GET", "/api/v1/openings/:id", ANYONE, .reply = show_book},
    {"POST", "/api/v1/openings", ORGANISER, read_book, add_book, show_book},
    {0},
};
