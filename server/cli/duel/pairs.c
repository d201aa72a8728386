#include "server/cli/duel/pairs.h"

#include <inttypes.h>
#include <string.h>

#include "common/json/write.h"
#include "common/text/utf8.h"
#include "server/cli/reply.h"

bool pairs_are_over(const struct pairs *pairs)
{
    return pairs->counted == pairs->most_pairs ||
           (pairs->stop_at_verdict && pairs->run.verdict != SPRT_UNDECIDED);
}

static void count_ending(struct pairs *pairs, const struct ending *game)
{
    struct ending *ending = pairs->endings;
    while (ending < pairs->endings + MOST_ENDINGS - 2 && ending->reason[0] &&
           strcmp(ending->reason, game->reason) != 0)
        ending++;
    UTF8_COPY(ending->reason, game->reason);
    ending->tally = tally_sum(ending->tally, game->tally);
}

static void count_pairs(struct pairs *pairs)
{
    while (!pairs_are_over(pairs)) {
        struct ending *games = pairs->games[pairs->counted % PAIRS_KEPT];
        if (!games[0].reason[0] || !games[1].reason[0])
            return;
        count_ending(pairs, &games[0]);
        count_ending(pairs, &games[1]);
        sprt_add(&pairs->run, tally_sum(games[0].tally, games[1].tally));
        games[0] = games[1] = (struct ending){0};
        pairs->counted++;
    }
}

/* On a new server, matches are numbered as they were called. */
static void note_game(struct pairs *pairs, const cJSON *game)
{
    int64_t pair = json_get_whole(game, "match") - 1;
    if (pair < pairs->counted)
        return;
    struct ending *ending = &pairs->games[pair % PAIRS_KEPT][json_get_whole(game, "number") == 2];
    const char *winner = json_get_string(json_member(game, "players"), json_get_string(game, "winner"));
    UTF8_COPY(ending->reason, json_get_string(game, "reason"));
    ending->tally = (struct tally){.wins = *winner == 'A', .draws = !*winner, .losses = *winner == 'B'};
}

/* Sets `open` to the number of pairs that are still to be played to their ends. */
static bool read_games(struct pairs *pairs, struct client *client, int64_t *open)
{
    if (!client_get(client, "/games?limit=1000&after=%" PRId64, pairs->settled_game))
        return false;
    bool settled = true;
    for (const cJSON *game = first_of(client->json, "items"); game; game = game->next) {
        if (has_word(game, "state", "void"))
            return refuse_in_english(&client->problem,
                                     "neither command got ready for a game before its clock ran out; "
                                     "answer each \"start\" with \"ready\", or give a longer --clock");
        bool over = json_member(game, "reason") != NULL;
        if (over)
            note_game(pairs, game);
        settled = settled && over;
        if (settled)
            pairs->settled_game = json_get_whole(game, "id");
    }
    count_pairs(pairs);
    *open = 0;
    for (int64_t pair = pairs->counted; pair < pairs->called; pair++)
        *open += !pairs->games[pair % PAIRS_KEPT][1].reason[0];
    return true;
}

static bool call_pair(struct pairs *pairs, struct client *client)
{
    struct text body = {0};
    text_add(&body, text_string(&pairs->settings));
    json_string(&body, "a", "A");
    json_string(&body, "b", "B");
    json_number(&body, "best_of", 2);
    json_bool(&body, "play_all", true);
    json_number(&body, "no_show_ms", HOURS(8760));
    if (pairs->openings) {
        int index = (int)(pairs->called % cJSON_GetArraySize(pairs->openings));
        json_string(&body, "position", cJSON_GetStringValue(cJSON_GetArrayItem(pairs->openings, index)));
    }
    json_close(&body);
    bool called = client_post(client, &body, "/matches");
    text_free(&body);
    pairs->called += called;
    return called;
}

bool pairs_advance(struct pairs *pairs, struct client *client)
{
    int64_t open;
    if (!read_games(pairs, client, &open))
        return false;
    for (; open < pairs->at_once + PAIRS_AHEAD && pairs->called < pairs->most_pairs &&
           pairs->called - pairs->counted < PAIRS_KEPT && !pairs_are_over(pairs);
         open++)
        if (!call_pair(pairs, client))
            return false;
    return true;
}

void pairs_free(struct pairs *pairs)
{
    text_free(&pairs->settings);
    cJSON_Delete(pairs->openings);
}
