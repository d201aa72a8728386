/* A depth-first search, round by round, which always pairs the player with the fewest choices next.
 *
 * In a large field one bad choice can take very long to undo, while most other choices lead straight to an
 * answer. So the search starts again in another order, with a little more work each time. An attempt that
 * ends with work to spare has tried everything. */
#include "server/event/formats/free_rounds.h"

enum { MOST_WORK_FOR_ONE_SEARCH = 2000000 };

struct search {
    struct free_pairs pairs; /* less those in the rounds so far */
    struct round_of_pairs *rounds;
    int64_t work;    /* left to this attempt. Choosing a pair costs one for each player. */
    uint32_t random; /* a linear congruential series, with a fixed start */
};

static uint64_t bit_of(int player)
{
    return (uint64_t)1 << player;
}

static uint64_t all_players(const struct free_pairs *pairs)
{
    return UINT64_MAX >> (MOST_TO_LOOK_AHEAD - pairs->count);
}

bool pair_is_free(const struct free_pairs *pairs, int a, int b)
{
    return (pairs->opponents[a] & bit_of(b)) != 0;
}

void set_pair_free(struct free_pairs *pairs, int a, int b, bool is_free)
{
    if (is_free) {
        pairs->opponents[a] |= bit_of(b);
        pairs->opponents[b] |= bit_of(a);
    } else {
        pairs->opponents[a] &= ~bit_of(b);
        pairs->opponents[b] &= ~bit_of(a);
    }
}

/* The one of `players` that has the fewest opponents among them. */
static int most_constrained(const struct free_pairs *pairs, uint64_t players)
{
    int found = 0, fewest = MOST_TO_LOOK_AHEAD;

    for (uint64_t rest = players; rest; rest &= rest - 1) {
        int player = __builtin_ctzll(rest);
        int choices = __builtin_popcountll(pairs->opponents[player] & players);

        if (choices < fewest) {
            fewest = choices;
            found = player;
        }
    }
    return found;
}

int fewest_free_opponents(const struct free_pairs *pairs)
{
    return __builtin_popcountll(pairs->opponents[most_constrained(pairs, all_players(pairs))]);
}

/* Removes one of `choices`, and returns it. */
static int take_any(struct search *search, uint64_t *choices)
{
    uint64_t rest = *choices;

    search->random = search->random * 1664525U + 1013904223U;
    for (int skip = (int)(search->random >> 16) % __builtin_popcountll(rest); skip > 0; skip--)
        rest &= rest - 1;
    int player = __builtin_ctzll(rest);
    *choices &= ~bit_of(player);
    return player;
}

static bool fill_rounds(struct search *search, int rounds);

/* Pairs the `unpaired` players of one round, and then fills the others. `rounds` includes this one. */
static bool finish_round(struct search *search, int rounds, uint64_t unpaired);

static bool try_pair(struct search *search, int rounds, uint64_t unpaired, int a, int b)
{
    search->work -= search->pairs.count;
    search->rounds[rounds - 1].mates[a] = b;
    search->rounds[rounds - 1].mates[b] = a;
    set_pair_free(&search->pairs, a, b, false);
    bool found = finish_round(search, rounds, unpaired & ~bit_of(a) & ~bit_of(b));
    set_pair_free(&search->pairs, a, b, true);
    return found;
}

static bool finish_round(struct search *search, int rounds, uint64_t unpaired)
{
    if (!unpaired)
        return fill_rounds(search, rounds - 1);
    int player = most_constrained(&search->pairs, unpaired);

    for (uint64_t choices = search->pairs.opponents[player] & unpaired; choices && search->work > 0;)
        if (try_pair(search, rounds, unpaired, player, take_any(search, &choices)))
            return true;
    return false;
}

bool drop_impossible_pairs(struct free_pairs *pairs, int rounds)
{
    for (bool dropped = true; dropped;) {
        uint64_t without_spare = 0;

        dropped = false;
        for (int player = 0; player < pairs->count; player++) {
            int opponents = __builtin_popcountll(pairs->opponents[player]);

            if (opponents < rounds)
                return false;
            if (opponents == rounds)
                without_spare |= bit_of(player);
        }
        for (int player = 0; player < pairs->count; player++) {
            int needed = __builtin_popcountll(pairs->opponents[player] & without_spare);
            uint64_t others = pairs->opponents[player] & ~without_spare;

            if (needed > rounds)
                return false;
            for (; needed == rounds && others; others &= others - 1) {
                set_pair_free(pairs, player, __builtin_ctzll(others), false);
                dropped = true;
            }
        }
    }
    return true;
}

/* Rounds can be played in any order. So a pair that cannot begin this round can be in no later one either. */
static bool fill_rounds(struct search *search, int rounds)
{
    if (rounds == 0)
        return true;
    struct free_pairs before = search->pairs;
    uint64_t everyone = all_players(&before);
    bool found = false;

    while (!found && search->work > 0 && drop_impossible_pairs(&search->pairs, rounds)) {
        int player = most_constrained(&search->pairs, everyone);
        uint64_t choices = search->pairs.opponents[player];
        int opponent = take_any(search, &choices);

        found = try_pair(search, rounds, everyone, player, opponent);
        set_pair_free(&search->pairs, player, opponent, false);
    }
    search->pairs = before;
    return found;
}

bool find_free_rounds(const struct free_pairs *pairs, int count, struct round_of_pairs rounds[],
                      int64_t *work)
{
    struct search search = {.pairs = *pairs, .rounds = rounds};
    int64_t stop_at = *work > MOST_WORK_FOR_ONE_SEARCH ? *work - MOST_WORK_FOR_ONE_SEARCH : 0;
    /* Twice what a search needs if it takes nothing back. */
    int64_t attempt = (int64_t)pairs->count * pairs->count * (count + 1);

    for (; *work > stop_at; attempt += attempt / 2) {
        int64_t allowed = attempt < *work - stop_at ? attempt : *work - stop_at;

        search.work = allowed;
        bool found = fill_rounds(&search, count);
        *work -= allowed - search.work;
        if (found || search.work > 0)
            return found;
    }
    return false;
}
