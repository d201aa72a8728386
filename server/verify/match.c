/* Checks each match against its games. */
#include "server/verify/verify.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/store/settings_json.h"

enum { HIGHEST_NUMBER = 20000 };

struct inquiry {
    struct verification *verification;
    struct problem *problem;
    const cJSON *match;
    int64_t id;
    struct settings settings;
    cJSON *book;
    struct text results;
    bool ruled_on; /* something in it needs a ruling in the log */
};

cJSON *verify_fetch(struct verification *verification, enum subject subject, int64_t id)
{
    return verification->source.fetch(verification->source.context, subject, id, &verification->problem);
}

static bool says(const cJSON *object, const char *key, const char *value)
{
    return strcmp(json_get_string(object, key), value) == 0;
}

static const char *start_of(const struct inquiry *inquiry, int number)
{
    const cJSON *positions = json_member(inquiry->book, "positions");
    int count = cJSON_GetArraySize(positions);
    const char *opening =
        count ? cJSON_GetStringValue(cJSON_GetArrayItem(positions, (number - 1) / 2 % count)) : NULL;
    return opening ? opening : inquiry->settings.position;
}

static bool check_game(struct inquiry *inquiry, const cJSON *game)
{
    struct text *results = &inquiry->results;
    int64_t number = json_get_whole(game, "number");
    if (json_get_whole(game, "match") != inquiry->id || !says(game, "rules", inquiry->settings.rules->name))
        return refuse(inquiry->problem, "it is not a game of this match");
    if (number < 1 || number > (int64_t)results->length + 1 || number > HIGHEST_NUMBER)
        return refuse(inquiry->problem, "its number, %" PRId64 ", is out of order", number);
    if (number <= (int64_t)results->length && results->data[number - 1] != GAME_UNPLAYED)
        return refuse(inquiry->problem, "game number %" PRId64 " had a result already", number);
    if (!inquiry->ruled_on && score_is_final(&inquiry->settings, results_score(results, &inquiry->settings)))
        return refuse(inquiry->problem, "the match was over before it");

    char result;
    if (!verify_game(game, inquiry->match, &inquiry->settings, start_of(inquiry, (int)number), &result,
                     inquiry->problem))
        return false;
    results_set(results, (int)number, result);
    inquiry->ruled_on |= says(game, "reason", "ruling");
    return true;
}

static bool check_games(struct inquiry *inquiry)
{
    struct verification *verification = inquiry->verification;
    const cJSON *item;
    cJSON_ArrayForEach(item, json_member(inquiry->match, "games"))
    {
        int64_t id = 0;
        json_is_whole(item, 1, JSON_MAX_WHOLE, &id);
        cJSON *game = verify_fetch(verification, SUBJECT_GAME, id);
        bool sound = game && check_game(inquiry, game);
        verification->games++;
        verification->live_games += !json_member(game, "reason");
        verification->moves += cJSON_GetArraySize(json_member(game, "moves"));
        cJSON_Delete(game);
        if (!sound)
            return refuse_as(inquiry->problem, inquiry->problem->kind, "game %" PRId64 ": %s", id,
                             inquiry->problem->message);
        if (verification->progress)
            verification->progress(verification);
    }
    return true;
}

struct score score_of(const cJSON *match)
{
    int64_t numbers[3] = {-1, -1, -1};
    for (int i = 0; i < 2; i++)
        json_is_whole(cJSON_GetArrayItem(json_member(match, "score"), i), 0, HIGHEST_NUMBER, &numbers[i]);
    json_is_whole(json_member(match, "draws"), 0, HIGHEST_NUMBER, &numbers[2]);
    return (struct score){{(int)numbers[0], (int)numbers[1]}, (int)numbers[2]};
}

static bool check_score(struct inquiry *inquiry)
{
    const cJSON *match = inquiry->match;
    struct score stated = score_of(match);
    struct score played = results_score(&inquiry->results, &inquiry->settings);
    bool finished = says(match, "state", "finished");
    enum party leader = finished ? score_leader(stated) : PARTY_NONE;
    if (!says(match, "winner",
              leader == PARTY_NONE ? "" : json_get_string(match, leader == PARTY_A ? "a" : "b")))
        return refuse(inquiry->problem, "its winner does not follow from its score");
    inquiry->ruled_on |= says(match, "reason", "ruling");
    if (says(match, "state", "cancelled"))
        return true;
    if (says(match, "reason", "double_forfeit"))
        return leader == PARTY_NONE || refuse(inquiry->problem, "a double forfeit has no winner");
    if (finished && !says(match, "reason", "played"))
        return score_check(&inquiry->settings, stated, inquiry->problem);

    if (memcmp(&stated, &played, sizeof played) != 0)
        return refuse(inquiry->problem, "its score is %d-%d with %d drawn, but its games give %d-%d with %d",
                      stated.wins[PARTY_A], stated.wins[PARTY_B], stated.draws, played.wins[PARTY_A],
                      played.wins[PARTY_B], played.draws);
    return finished == score_is_final(&inquiry->settings, played) ||
           refuse(inquiry->problem, "at %d-%d it should %sbe finished", played.wins[PARTY_A],
                  played.wins[PARTY_B], finished ? "not " : "");
}

/* The log's last word on the score. A page that is not the last may not have it. */
static bool check_ruled_score(struct inquiry *inquiry, const cJSON *rulings)
{
    struct score score = score_of(inquiry->match);
    char stated[48];
    snprintf(stated, sizeof stated, "score %d-%d,", score.wins[PARTY_A], score.wins[PARTY_B]);
    bool agrees = false;
    const cJSON *ruling;
    cJSON_ArrayForEach(ruling, json_member(rulings, "items"))
    {
        if (says(ruling, "action", "award") || says(ruling, "action", "result"))
            agrees = strncmp(json_get_string(ruling, "detail"), stated, strlen(stated)) == 0;
    }
    return agrees || json_member(rulings, "next") ||
           refuse(inquiry->problem, "its score of %d-%d is not what was last ruled in the public log",
                  score.wins[PARTY_A], score.wins[PARTY_B]);
}

/* In an event, one ruling on the event can void games and cancel matches, but it gives no score. */
static bool check_log(struct inquiry *inquiry)
{
    bool scored = says(inquiry->match, "state", "finished") && says(inquiry->match, "reason", "ruling");
    if (!scored && (!inquiry->ruled_on || json_member(inquiry->match, "event")))
        return true;
    cJSON *rulings = verify_fetch(inquiry->verification, SUBJECT_RULINGS, inquiry->id);
    bool logged = rulings &&
                  (cJSON_GetArraySize(json_member(rulings, "items")) > 0 ||
                   refuse(inquiry->problem, "it shows a ruling that is not in the public log")) &&
                  (!scored || check_ruled_score(inquiry, rulings));
    cJSON_Delete(rulings);
    return logged;
}

/* The settings as this version knows them: a newer server may show more. */
static bool read_settings(struct inquiry *inquiry)
{
    cJSON *known = cJSON_CreateObject();
    const cJSON *given = json_member(inquiry->match, "settings");
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (json_member(given, setting->name))
            cJSON_AddItemReferenceToObject(known, setting->name, (cJSON *)json_member(given, setting->name));
    inquiry->settings = settings_default();
    bool valid = settings_read(known, (const char *const[]){NULL}, &inquiry->settings, inquiry->problem);
    cJSON_Delete(known);
    if (valid && inquiry->settings.opening_book)
        inquiry->book = verify_fetch(inquiry->verification, SUBJECT_BOOK, inquiry->settings.opening_book);
    return valid && (inquiry->book || !inquiry->settings.opening_book);
}

bool has_moved_on(struct verification *verification, enum subject subject, const cJSON *before)
{
    struct problem fault = verification->problem;
    cJSON *now = verify_fetch(verification, subject, json_get_whole(before, "id"));
    bool moved = now && !cJSON_Compare(now, before, true);
    cJSON_Delete(now);
    verification->problem = fault;
    return moved;
}

static bool verify_match(struct verification *verification, const cJSON *match)
{
    struct inquiry inquiry = {verification, &verification->problem, match, json_get_whole(match, "id")};
    bool sound =
        read_settings(&inquiry) && check_games(&inquiry) &&
        ((check_score(&inquiry) && check_log(&inquiry)) || has_moved_on(verification, SUBJECT_MATCH, match));
    text_free(&inquiry.results);
    cJSON_Delete(inquiry.book);
    verification->matches++;
    return sound || refuse_as(inquiry.problem, inquiry.problem->kind, "match %" PRId64 ": %s", inquiry.id,
                              inquiry.problem->message);
}

bool verify_each(struct verification *verification, enum subject list,
                 bool (*verify)(struct verification *, const cJSON *))
{
    bool sound = true;
    int64_t after = 0;
    do {
        cJSON *page = verify_fetch(verification, list, after);
        const cJSON *items = NULL;
        sound = page && json_take_array(page, "items", JSON_REQUIRED, &items, &verification->problem);
        for (const cJSON *item = sound ? items->child : NULL; item && sound; item = item->next)
            sound = verify(verification, item);
        int64_t next = json_get_whole(page, "next");
        after = next > after ? next : 0;
        cJSON_Delete(page);
    } while (sound && after);
    return sound;
}

bool verify_matches(struct verification *verification)
{
    return verify_each(verification, SUBJECT_MATCHES, verify_match) &&
           verify_each(verification, SUBJECT_CASUAL_MATCHES, verify_match);
}
