#include "server/views/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/store/tallies.h"

/* A fit takes time with the cube of the versions. So a team's oldest are rated as one, once it has more than
 * its share of VERSIONS_IN_ALL. */
enum { VERSIONS_IN_ALL = 300, MOST_VERSIONS = 30 };

struct totals {
    struct id_map by_team;
    int most_versions;
    struct rated_games *games;
    size_t game_count, game_capacity, players;
};

static struct rated_version *find_version(struct totals *totals, struct rated_team *row, const char *agent)
{
    for (int i = 0; i < row->version_count; i++)
        if (strcmp(row->versions[i].agent, agent) == 0)
            return &row->versions[i];
    if (row->version_count == totals->most_versions) {
        row->versions[row->version_count - 1].merged = true;
        return &row->versions[row->version_count - 1];
    }
    struct rated_version *version = &row->versions[row->version_count++];
    *version = (struct rated_version){.player = totals->players++, .first_at = NEVER};
    UTF8_COPY(version->agent, agent);
    return version;
}

static void add_games(void *context, const struct version_tally *games)
{
    struct totals *totals = context;
    struct rated_team *rows[] = {id_map_find(&totals->by_team, games->teams[SIDE_RED]),
                                 id_map_find(&totals->by_team, games->teams[SIDE_OTHER])};
    size_t players[2];
    if (!rows[SIDE_RED] || !rows[SIDE_OTHER])
        return;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        struct tally tally = side == SIDE_RED ? games->tally : tally_opposite(games->tally);
        struct rated_version *version = find_version(totals, rows[side], games->agents[side]);
        version->tally = tally_sum(version->tally, tally);
        version->late += games->late[side];
        version->first_at = games->first_at < version->first_at ? games->first_at : version->first_at;
        version->last_at = games->last_at > version->last_at ? games->last_at : version->last_at;
        rows[side]->tally = tally_sum(rows[side]->tally, tally);
        rows[side]->late += games->late[side];
        players[side] = version->player;
    }
    totals->games =
        must_grow(totals->games, &totals->game_capacity, totals->game_count + 1, sizeof *totals->games);
    totals->games[totals->game_count++] = (struct rated_games){players[0], players[1], games->tally};
}

static void rate_versions(struct ranking *ranking, const struct totals *totals)
{
    if (!totals->players)
        return;
    struct rating *ratings = must_alloc(totals->players, sizeof *ratings);
    ratings_fit(totals->games, totals->game_count, totals->players, ratings);
    ratings_centre(ratings, totals->players);
    for (struct rated_team *row = ranking->teams; row < ranking->teams + ranking->count; row++)
        for (int i = 0; i < row->version_count; i++)
            row->versions[i].rating = ratings[row->versions[i].player];
    free(ratings);
}

static bool proves_more(const struct rated_version *version, const struct rated_version *other)
{
    if (version->provisional != other->provisional)
        return other->provisional;
    return version->rating.low > other->rating.low;
}

static void judge_by_proof(struct rated_team *row, int min_games)
{
    row->ranked = row->versions;
    for (struct rated_version *version = row->versions; version < row->versions + row->version_count;
         version++) {
        version->provisional = tally_games(version->tally) < min_games;
        if (proves_more(version, row->ranked))
            row->ranked = version;
    }
    row->rated = row->ranked->provisional ? RATED_PROVISIONALLY : RATED_IN_FULL;
    row->merit = lround(row->ranked->rating.low * 100);
}

static void judge_by_latest(struct rated_team *row)
{
    row->ranked = row->versions;
    row->rated = RATED_IN_FULL;
    row->merit = lround(row->ranked->rating.elo * 100);
}

static void judge(struct rated_team *row, const struct stored_event *stored)
{
    const struct ladder_terms *ladder = &stored->terms.ladder;
    if (row->version_count == 0)
        row->rated = RATED_NOT_AT_ALL;
    else if (ladder->ranks_by_proof)
        judge_by_proof(row, ladder->min_games);
    else
        judge_by_latest(row);
    if (ladder->ranks_by_proof && stored->entrants[row->entry].disqualified) {
        row->rated = RATED_DISQUALIFIED;
        row->merit = 0;
    }
}

static bool are_level(const struct rated_team *a, const struct rated_team *b)
{
    return a->rated == b->rated && a->merit == b->merit;
}

static int compare_rows(const void *left, const void *right)
{
    const struct rated_team *a = left, *b = right;
    if (are_level(a, b))
        return a->entry - b->entry;
    if (a->rated != b->rated)
        return a->rated < b->rated ? -1 : 1;
    return a->merit < b->merit ? 1 : -1;
}

static void rank_rows(struct ranking *ranking, const struct stored_event *stored)
{
    struct rated_team *rows = ranking->teams;
    for (int i = 0; i < ranking->count; i++)
        judge(&rows[i], stored);
    qsort(rows, (size_t)ranking->count, sizeof *rows, compare_rows);
    for (int i = 0; i < ranking->count; i++)
        rows[i].rank = i > 0 && are_level(&rows[i], &rows[i - 1]) ? rows[i - 1].rank : i + 1;
}

static int versions_per_team(int teams)
{
    if (teams <= VERSIONS_IN_ALL / MOST_VERSIONS)
        return MOST_VERSIONS;
    int share = VERSIONS_IN_ALL / teams;
    return share < 2 ? 2 : share;
}

struct ranking ranking_make(const struct event_view *view)
{
    const struct stored_event *stored = &view->stored;
    struct ranking ranking = {.teams = must_alloc((size_t)stored->entry_count, sizeof *ranking.teams)};
    struct totals totals = {.most_versions = versions_per_team(stored->entry_count)};
    for (int i = 0; i < stored->entry_count; i++) {
        if (stored->entrants[i].left_in == LEFT_BEFORE_START || stored->entrants[i].annulled)
            continue;
        struct rated_team *row = &ranking.teams[ranking.count++];
        *row = (struct rated_team){
            .entry = i, .versions = must_alloc((size_t)totals.most_versions, sizeof *row->versions)};
        id_map_put(&totals.by_team, stored->entries[i].team, row);
    }
    read_version_tallies(view->database, stored->terms.id, add_games, &totals);
    rate_versions(&ranking, &totals);
    id_map_free(&totals.by_team);
    free(totals.games);
    rank_rows(&ranking, stored);
    return ranking;
}

void ranking_free(struct ranking *ranking)
{
    for (int i = 0; i < ranking->count; i++)
        free(ranking->teams[i].versions);
    free(ranking->teams);
}
