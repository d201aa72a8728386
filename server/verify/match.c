/* Checks each match against its games. */
#include "server/verify/verify.h"

#include <inttypes.h>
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
    struct as_played played;
};

cJSON *verify_fetch(struct verification *verification, enum subject subject, int64_t id)
{
    return verification->source.fetch(verification->source.context, subject, id, 0, &verification->problem);
}

bool says(const cJSON *object, const char *key, const char *value)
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
        return refuse_in_english(inquiry->problem, "it is not a game of this match");
    if (number < 1 || number > (int64_t)results->length + 1 || number > HIGHEST_NUMBER)
        return refuse_in_english(inquiry->problem, "its number, %" PRId64 ", is out of order", number);
    if (number <= (int64_t)results->length && results->data[number - 1] != GAME_UNPLAYED)
        return refuse_in_english(inquiry->problem, "game number %" PRId64 " had a result already", number);
    if (!inquiry->played.has_ruled_game &&
        score_is_final(&inquiry->settings, results_score(results, &inquiry->settings)))
        return refuse_in_english(inquiry->problem, "the match was over before it");

    char result;
    if (!verify_game(game, inquiry->match, &inquiry->settings, start_of(inquiry, (int)number), &result,
                     inquiry->problem))
        return false;
    results_set(results, (int)number, result);
    inquiry->played.has_ruled_game |= says(game, "reason", "ruling");
    inquiry->played.nobody_got_ready = says(game, "state", "void") && says(game, "reason", "timeout");
    if (json_member(game, "as_played"))
        ids_add(&inquiry->played.voided_after_the_end, json_get_whole(game, "id"));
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
            return refuse_in_english_as(inquiry->problem, inquiry->problem->kind, "game %" PRId64 ": %s", id,
                                        inquiry->problem->sentence.text);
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

static bool check_unplayed_score(struct inquiry *inquiry, struct score stated)
{
    const cJSON *match = inquiry->match;
    const char *reason = json_get_string(match, "reason");
    struct score due = {0};
    if (says(match, "reason", "ruling"))
        return score_check(&inquiry->settings, stated, inquiry->problem);
    if (says(match, "reason", "bye"))
        due = score_of_walkover(&inquiry->settings, PARTY_A);
    else if (says(match, "reason", "forfeit"))
        due = score_of_walkover(&inquiry->settings, score_leader(stated) == PARTY_B ? PARTY_B : PARTY_A);
    else if (!says(match, "reason", "double_forfeit"))
        return refuse_in_english(inquiry->problem, "this program knows no result by \"%.40s\"", reason);
    return memcmp(&stated, &due, sizeof due) == 0 ||
           refuse_in_english(inquiry->problem, "a %s is scored %d-%d, not %d-%d with %d drawn", reason,
                             due.wins[PARTY_A], due.wins[PARTY_B], stated.wins[PARTY_A], stated.wins[PARTY_B],
                             stated.draws);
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
        return refuse_in_english(inquiry->problem, "its winner does not follow from its score");
    if (says(match, "state", "cancelled"))
        return true;
    if (says(match, "reason", "bye") != !json_member(match, "b"))
        return refuse_in_english(inquiry->problem, "a match is a bye if it has one team, and only then");
    if (finished && !says(match, "reason", "played"))
        return check_unplayed_score(inquiry, stated);

    if (memcmp(&stated, &played, sizeof played) != 0)
        return refuse_in_english(inquiry->problem,
                                 "its score is %d-%d with %d drawn, but its games give %d-%d with %d",
                                 stated.wins[PARTY_A], stated.wins[PARTY_B], stated.draws,
                                 played.wins[PARTY_A], played.wins[PARTY_B], played.draws);
    return finished == score_is_final(&inquiry->settings, played) ||
           refuse_in_english(inquiry->problem, "at %d-%d it should %sbe finished", played.wins[PARTY_A],
                             played.wins[PARTY_B], finished ? "not " : "");
}

static bool check_log(struct inquiry *inquiry)
{
    const struct settings *settings = &inquiry->settings;
    inquiry->played.is_practice = settings->practice;
    inquiry->played.is_final = score_is_final(settings, results_score(&inquiry->results, settings));
    return verify_rulings(inquiry->verification, inquiry->match, &inquiry->played);
}

static bool read_settings(struct inquiry *inquiry)
{
    bool valid =
        settings_read_stored(json_member(inquiry->match, "settings"), &inquiry->settings, inquiry->problem);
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
    ids_free(&inquiry.played.voided_after_the_end);
    cJSON_Delete(inquiry.book);
    verification->matches++;
    return sound || refuse_in_english_as(inquiry.problem, inquiry.problem->kind, "match %" PRId64 ": %s",
                                         inquiry.id, inquiry.problem->sentence.text);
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
    bool sound = verify_each(verification, SUBJECT_MATCHES, verify_match) &&
                 verify_each(verification, SUBJECT_CASUAL_MATCHES, verify_match);
    verify_forget_rulings(verification);
    return sound;
}
