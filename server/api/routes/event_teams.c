#include "server/api/routes/event_teams.h"

#include "server/api/routes/kept_index.h"
#include "server/sentences.h"
#include "server/views/ranking.h"

enum { LONGEST_OFFER = 360 }; /* in bytes, of what a refusal lists */

static bool check_where(const cJSON *where, struct problem *problem)
{
    if (where && !cJSON_IsObject(where))
        return refuse(problem, SAY(where_form));
    for (const cJSON *cell = kept_first(where); cell; cell = cell->next)
        if (!cJSON_IsString(cell) || !*cell->valuestring)
            return refuse(problem, SAY(where_form));
    return !where || json_check_unique(where, problem);
}

static bool list_named_teams(struct request *request, const cJSON *names, struct ids *ids)
{
    for (const cJSON *name = names->child; name; name = name->next) {
        if (!cJSON_IsString(name) || ids->count == MAX_ENTRANTS)
            return refuse(&request->problem, SAY(teams_not_a_list_of_names, MAX_ENTRANTS));
        int64_t team = read_team_named(request->database, name->valuestring);
        if (!team)
            return request_refuse(request, 404, SAY(no_such_team_for_event, name->valuestring));
        ids_add(ids, team);
    }
    return true;
}

static void narrow(struct database *database, const cJSON *where, struct ids *ids)
{
    size_t count = 0;
    for (size_t i = 0; i < ids->count; i++) {
        cJSON *rows = read_kept_rows(database, ids->items[i]);
        if (kept_any_row_fits(rows, where))
            ids->items[count++] = ids->items[i];
        cJSON_Delete(rows);
    }
    ids->count = count;
}

/* Returns whether there is room for more. */
static bool offer(struct text *list, const char *word)
{
    bool fits = list->length + strlen(word) < LONGEST_OFFER;
    text_format(list, "%s%s", list->length ? ", " : "", fits ? word : "…");
    return fits;
}

static bool refuse_heading(const struct kept_index *index, const char *heading, struct problem *problem)
{
    struct text list = {0};
    for (const cJSON *cell = kept_first(index->headings); cell && offer(&list, cell->string);)
        cell = cell->next;
    problem_set(problem, PROBLEM_INVALID,
                list.length ? SAY(where_heading_unknown, heading, list.data)
                            : SAY(where_nothing_kept, heading));
    text_free(&list);
    return false;
}

static bool refuse_value(const struct kept_index *index, const cJSON *cell, struct problem *problem)
{
    struct text list = {0};
    int column = kept_index_column(index, cell->string);
    for (size_t at = 0; at < index->count; at = kept_index_next_value(index, at))
        if (index->places[at].column == column && !offer(&list, index->places[at].value))
            break;
    problem_set(problem, PROBLEM_INVALID,
                list.length ? SAY(where_value_unknown, cell->valuestring, cell->string, list.data)
                            : SAY(where_column_empty, cell->string));
    text_free(&list);
    return false;
}

static bool is_held_by_any_team(struct database *database, const cJSON *cell)
{
    cJSON *alone = cJSON_CreateObject();
    struct ids ids = {0};
    kept_set(alone, cell->string, cell->valuestring);
    list_teams_by_seed(database, &ids);
    narrow(database, alone, &ids);
    bool is_held = ids.count > 0;
    ids_free(&ids);
    cJSON_Delete(alone);
    return is_held;
}

/* Says why no team is left. */
static bool refuse_where(struct request *request, const cJSON *where)
{
    const cJSON *cell = kept_first(where);
    while (cell && is_held_by_any_team(request->database, cell))
        cell = cell->next;
    if (!cell)
        return refuse(&request->problem, SAY(where_fits_no_team));
    struct kept_index index = kept_index_read(request->database);
    if (kept_value(index.headings, cell->string))
        refuse_value(&index, cell, &request->problem);
    else
        refuse_heading(&index, cell->string, &request->problem);
    kept_index_free(&index);
    return false;
}

/* Teams that were `named` all stay, and those that the ladder does not rank come last. */
static void order_by_ranking(const struct event_view *view, bool named, struct ids *ids)
{
    struct ranking ranking = ranking_make(view);
    struct ids ordered = {0};
    for (int i = 0; i < ranking.count; i++) {
        const struct entry *entry = &view->stored.entries[ranking.teams[i].entry];
        for (size_t j = 0; j < ids->count; j++)
            if (ids->items[j] == entry->team && (named || entry->entrant.left_in == NEVER_LEFT))
                ids_add(&ordered, entry->team);
    }
    for (size_t i = 0; named && i < ids->count; i++)
        if (!ids_has(&ordered, ids->items[i]))
            ids_add(&ordered, ids->items[i]);
    ranking_free(&ranking);
    ids_free(ids);
    *ids = ordered;
}

static bool seed_from_ladder(struct request *request, int64_t ladder, bool named, struct ids *ids)
{
    struct event_view view;
    if (!event_view_open(&view, request->database, ladder))
        return request_refuse(request, 404, SAY(no_such_event, ladder));
    bool can_seed = view.stored.terms.kind->is_open_ended && view.stored.terms.state == EVENT_FINISHED;
    if (can_seed)
        order_by_ranking(&view, named, ids);
    event_view_close(&view);
    return can_seed || request_refuse(request, 409, SAY(seeds_need_finished_ladder, ladder));
}

static bool list_entrants(struct request *request, struct ids *ids)
{
    const cJSON *names = NULL, *where = json_member(request->json, "where");
    int64_t ladder = 0, top = 0;
    if (!json_take_array(request->json, "teams", JSON_OPTIONAL, &names, &request->problem) ||
        !json_take_whole(request->json, "seed_from", JSON_OPTIONAL, 1, JSON_MAX_WHOLE, &ladder,
                         &request->problem) ||
        !json_take_whole(request->json, "top", JSON_OPTIONAL, 2, MAX_ENTRANTS, &top, &request->problem) ||
        !check_where(where, &request->problem))
        return false;
    if (!names)
        list_teams_by_seed(request->database, ids);
    else if (!list_named_teams(request, names, ids))
        return false;
    if (ladder && !seed_from_ladder(request, ladder, names != NULL, ids))
        return false;
    if (kept_first(where)) {
        narrow(request->database, where, ids);
        if (ids->count == 0)
            return refuse_where(request, where);
    }
    if (top && ids->count > (size_t)top)
        ids->count = (size_t)top;
    return ids->count <= MAX_ENTRANTS ||
           refuse(&request->problem, SAY(too_many_teams_for_event, MAX_ENTRANTS, ids->count));
}

bool event_teams_take(struct request *request, int64_t teams[MAX_ENTRANTS], int *count)
{
    struct ids ids = {0};
    bool listed = list_entrants(request, &ids);
    *count = listed ? (int)ids.count : 0;
    for (int i = 0; i < *count; i++)
        teams[i] = ids.items[i];
    ids_free(&ids);
    return listed;
}

void event_teams_store_where(const struct request *request, struct runtime *runtime, int64_t event)
{
    const cJSON *where = json_member(request->json, "where");
    if (!kept_first(where))
        return;
    struct text bytes = {0};
    event_where_encode(&bytes, where);
    referee_store(runtime->referee, (struct change){.kind = CHANGE_EVENT_WHERE,
                                                    .facts = &event,
                                                    .facts_size = sizeof event,
                                                    .bytes = bytes.data,
                                                    .bytes_size = bytes.length});
    text_free(&bytes);
}
