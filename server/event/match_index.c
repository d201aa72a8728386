#include "server/event/match_index.h"

#include <stdlib.h>

#include "common/text/alloc.h"

enum { BEYOND_ANY_NUMBER = 1000 };
_Static_assert(MAX_ENTRANTS / 2 < BEYOND_ANY_NUMBER, "a raised number must be no fixture's own");

static int compare_latest_by_key(const void *left, const void *right)
{
    const struct stored_match *a = *(const struct stored_match *const *)left;
    const struct stored_match *b = *(const struct stored_match *const *)right;
    int order = compare_keys(&a->key, &b->key);

    return order ? order : (a->id < b->id) - (a->id > b->id);
}

/* Equal for the matches of two teams in one bracket of one stage. */
static int64_t pair_key(const struct match_key *key, const int teams[2])
{
    int low = teams[0] < teams[1] ? teams[0] : teams[1], high = teams[0] < teams[1] ? teams[1] : teams[0];
    int64_t bracket = (int64_t)key->stage * BRACKET_COUNT + key->bracket;

    return (bracket * MAX_ENTRANTS + high) * (MAX_ENTRANTS + 1) + (low - NO_TEAM);
}

static int compare_pairs(const void *left, const void *right)
{
    const struct stored_match *a = *(const struct stored_match *const *)left;
    const struct stored_match *b = *(const struct stored_match *const *)right;
    int64_t order = pair_key(&a->key, a->teams) - pair_key(&b->key, b->teams);

    if (order == 0)
        order = a->id - b->id;
    return (order > 0) - (order < 0);
}

/* The draw fixes where two teams can meet in the main bracket of the first stage. */
static bool can_move(const struct match_key *key)
{
    return key->stage > 0 || key->bracket != BRACKET_MAIN;
}

void match_index_make(struct match_index *index, const struct stored_match matches[], int count)
{
    *index = (struct match_index){.matches = matches,
                                  .by_key = must_alloc((size_t)count, sizeof(void *)),
                                  .by_teams = must_alloc((size_t)count, sizeof(void *)),
                                  .taken = must_alloc((size_t)count, sizeof(bool))};
    for (int i = 0; i < count; i++) {
        index->by_key[i] = &matches[i];
        if (matches[i].verdict != VERDICT_CANCELLED && can_move(&matches[i].key))
            index->by_teams[index->movable_count++] = &matches[i];
    }
    qsort(index->by_teams, (size_t)index->movable_count, sizeof(void *), compare_pairs);
    qsort(index->by_key, (size_t)count, sizeof(void *), compare_latest_by_key);
    for (int i = 0; i < count; i++)
        if (i == 0 || compare_keys(&index->by_key[i]->key, &index->by_key[index->key_count - 1]->key) != 0)
            index->by_key[index->key_count++] = index->by_key[i];
}

void match_index_free(struct match_index *index)
{
    free(index->by_key);
    free(index->by_teams);
    free(index->taken);
}

static int compare_key_to_match(const void *key, const void *match)
{
    return compare_keys(key, &(*(const struct stored_match *const *)match)->key);
}

const struct stored_match *match_index_at(const struct match_index *index, const struct match_key *key)
{
    const struct stored_match **found =
        bsearch(key, index->by_key, (size_t)index->key_count, sizeof(void *), compare_key_to_match);

    return found ? *found : NULL;
}

static int64_t pair_key_at(const struct match_index *index, int at)
{
    return pair_key(&index->by_teams[at]->key, index->by_teams[at]->teams);
}

/* Where that pair's matches begin in `by_teams`, if it has any. */
static int first_of_pair(const struct match_index *index, int64_t pair)
{
    int low = 0, high = index->movable_count;

    while (low < high) {
        int middle = low + (high - low) / 2;

        if (pair_key_at(index, middle) < pair)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct stored_match *match_index_find(const struct match_index *index, const struct match_key *key,
                                            const int teams[2], enum match_criterion criterion)
{
    if (teams[0] < 0 || teams[1] == UNKNOWN_TEAM)
        return NULL;
    if (criterion == SAME_KEY_AND_SIDES) {
        const struct stored_match *match = match_index_at(index, key);
        bool fits = match && match->verdict != VERDICT_CANCELLED && !match_index_is_taken(index, match) &&
                    match->teams[0] == teams[0] && match->teams[1] == teams[1];

        return fits ? match : NULL;
    }
    int64_t pair = pair_key(key, teams);
    for (int i = first_of_pair(index, pair); i < index->movable_count && pair_key_at(index, i) == pair; i++) {
        const struct stored_match *match = index->by_teams[i];

        if (!match_index_is_taken(index, match) &&
            (criterion != SAME_ROUND || match->key.round == key->round) &&
            (criterion != SAME_SIDES || match->teams[0] == teams[0]))
            return match;
    }
    return NULL;
}

void match_index_take(struct match_index *index, const struct stored_match *match)
{
    index->taken[match - index->matches] = true;
}

bool match_index_is_taken(const struct match_index *index, const struct stored_match *match)
{
    return index->taken[match - index->matches];
}

struct match_key match_index_unused_key(const struct match_index *index, struct match_key key)
{
    for (const struct stored_match *holder;
         (holder = match_index_at(index, &key)) && holder->verdict != VERDICT_CANCELLED;)
        key.number += BEYOND_ANY_NUMBER;
    return key;
}
