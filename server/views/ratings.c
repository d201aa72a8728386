#include "server/views/ratings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"
#include "server/store/tallies.h"
#include "server/views/strength.h"
#include "server/views/views.h"

/* A fit takes time with the cube of the versions. So a team's oldest are rated as one, once it has more than
 * its share of VERSIONS_IN_ALL. */
enum { VERSIONS_IN_ALL = 300, MOST_VERSIONS = 30 };

struct version {
    char agent[AGENT_SIZE];
    bool merged; /* it stands for several */
    size_t player;
    struct tally tally;
    int64_t late;
    millis first_at, last_at;
};

struct row {
    int entry;
    int rank;
    struct rating rating;
    struct tally tally;
    int64_t late;
    int version_count;
    struct version *versions; /* the latest first */
};

struct ranking {
    const struct event_view *view;
    struct id_map by_team;
    struct row *rows;
    int row_count, most_versions;
    struct rated_games *games;
    size_t game_count, game_capacity, players;
    struct rating *ratings; /* by player */
};

static struct version *find_version(struct ranking *ranking, struct row *row, const char *agent)
{
    for (int i = 0; i < row->version_count; i++)
        if (strcmp(row->versions[i].agent, agent) == 0)
            return &row->versions[i];
    if (row->version_count == ranking->most_versions) {
        row->versions[row->version_count - 1].merged = true;
        return &row->versions[row->version_count - 1];
    }
    struct version *version = &row->versions[row->version_count++];
    *version = (struct version){.player = ranking->players++, .first_at = NEVER};
    UTF8_COPY(version->agent, agent);
    return version;
}

static void add_games(void *context, const struct version_tally *games)
{
    struct ranking *ranking = context;
    struct row *rows[] = {id_map_find(&ranking->by_team, games->teams[SIDE_RED]),
                          id_map_find(&ranking->by_team, games->teams[SIDE_OTHER])};
    size_t players[2];
    if (!rows[SIDE_RED] || !rows[SIDE_OTHER])
        return;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        struct tally tally = side == SIDE_RED ? games->tally : tally_opposite(games->tally);
        struct version *version = find_version(ranking, rows[side], games->agents[side]);
        version->tally = tally_sum(version->tally, tally);
        version->late += games->late[side];
        version->first_at = games->first_at < version->first_at ? games->first_at : version->first_at;
        version->last_at = games->last_at > version->last_at ? games->last_at : version->last_at;
        rows[side]->tally = tally_sum(rows[side]->tally, tally);
        rows[side]->late += games->late[side];
        players[side] = version->player;
    }
    ranking->games =
        must_grow(ranking->games, &ranking->game_capacity, ranking->game_count + 1, sizeof *ranking->games);
    ranking->games[ranking->game_count++] = (struct rated_games){players[0], players[1], games->tally};
}

/* Teams without games come last. Ratings that are shown as equal count as equal. */
static long merit(const struct row *row)
{
    return row->version_count ? lround(row->rating.elo * 100) : LONG_MIN;
}

static int compare_rows(const void *left, const void *right)
{
    const struct row *a = left, *b = right;
    if (merit(a) == merit(b))
        return a->entry - b->entry;
    return merit(a) < merit(b) ? 1 : -1;
}

static void rank_rows(struct ranking *ranking)
{
    ranking->ratings = must_alloc(ranking->players, sizeof *ranking->ratings);
    if (ranking->players) {
        ratings_fit(ranking->games, ranking->game_count, ranking->players, ranking->ratings);
        ratings_centre(ranking->ratings, ranking->players);
    }
    struct row *rows = ranking->rows;
    for (int i = 0; i < ranking->row_count; i++)
        rows[i].rating = rows[i].version_count ? ranking->ratings[rows[i].versions[0].player]
                                               : (struct rating){NAN, NAN, NAN};
    qsort(rows, (size_t)ranking->row_count, sizeof *rows, compare_rows);
    for (int i = 0; i < ranking->row_count; i++)
        rows[i].rank = i > 0 && merit(&rows[i]) == merit(&rows[i - 1]) ? rows[i - 1].rank : i + 1;
}

static int versions_per_team(int teams)
{
    if (teams <= VERSIONS_IN_ALL / MOST_VERSIONS)
        return MOST_VERSIONS;
    int share = VERSIONS_IN_ALL / teams;
    return share < 2 ? 2 : share;
}

/* A team whose results are annulled is left out, with its games. */
static void ranking_make(struct ranking *ranking, const struct event_view *view)
{
    const struct stored_event *stored = &view->stored;
    *ranking = (struct ranking){.view = view,
                                .rows = must_alloc((size_t)stored->entry_count, sizeof *ranking->rows),
                                .most_versions = versions_per_team(stored->entry_count)};
    for (int i = 0; i < stored->entry_count; i++) {
        if (stored->entrants[i].left_in == LEFT_BEFORE_START || stored->entrants[i].annulled)
            continue;
        struct row *row = &ranking->rows[ranking->row_count++];
        *row = (struct row){.entry = i,
                            .versions = must_alloc((size_t)ranking->most_versions, sizeof *row->versions)};
        id_map_put(&ranking->by_team, stored->entries[i].team, row);
    }
    read_version_tallies(view->database, stored->terms.id, add_games, ranking);
    id_map_free(&ranking->by_team);
    rank_rows(ranking);
}

static void ranking_free(struct ranking *ranking)
{
    for (int i = 0; i < ranking->row_count; i++)
        free(ranking->rows[i].versions);
    free(ranking->rows);
    free(ranking->games);
    free(ranking->ratings);
}

static void write_version(struct text *out, const struct ranking *ranking, const struct version *version)
{
    json_open(out, NULL);
    json_string(out, "agent", version->merged ? NULL : version->agent);
    view_rating(out, ranking->ratings[version->player]);
    view_tally(out, version->tally);
    json_number(out, "lost_on_time", version->late);
    view_date(out, "first_at", version->first_at);
    view_date(out, "last_at", version->last_at);
    json_close(out);
}

static void write_row(struct text *out, const struct ranking *ranking, const struct row *row)
{
    const struct team_facts *team = &ranking->view->teams[row->entry];
    json_open(out, NULL);
    json_number(out, "rank", row->rank);
    json_string(out, "team", team->name);
    json_string(out, "school", team->school[0] ? team->school : NULL);
    json_string(out, "status", entrant_status(&ranking->view->stored.entrants[row->entry]));
    json_number(out, "points", 2 * row->tally.wins + row->tally.draws);
    view_rating(out, row->rating);
    view_tally(out, row->tally);
    json_number(out, "lost_on_time", row->late);
    json_open(out, "tiebreaks");
    json_close(out);
    json_open_array(out, "history");
    for (int i = row->version_count; i-- > 0;)
        write_version(out, ranking, &row->versions[i]);
    json_close_array(out);
    json_close(out);
}

void view_ratings(struct text *out, const struct event_view *view)
{
    const struct stored_event *stored = &view->stored;
    json_null(out, "estimate");
    if (stored->terms.kind->test_so_far) {
        struct sprt_run run = stored->terms.kind->test_so_far(stored);
        json_open(out, "sprt");
        view_sprt_run(out, &run);
        json_close(out);
    }
    struct ranking ranking;
    ranking_make(&ranking, view);
    json_open_array(out, "standings");
    for (int i = 0; i < ranking.row_count; i++)
        write_row(out, &ranking, &ranking.rows[i]);
    json_close_array(out);
    ranking_free(&ranking);
}

static void write_version_row(struct spreadsheet *sheet, const struct ranking *ranking, const struct row *row,
                              int age)
{
    const struct version *version = &row->versions[age];
    const struct rating *rating = &ranking->ratings[version->player];
    const int64_t numbers[] = {lround(rating->elo), lround(rating->low),  lround(rating->high),
                               version->tally.wins, version->tally.draws, version->tally.losses,
                               version->late};
    if (age == 0)
        spreadsheet_number(sheet, row->rank);
    else
        spreadsheet_text(sheet, NULL);
    spreadsheet_text(sheet, ranking->view->teams[row->entry].name);
    spreadsheet_text(sheet, ranking->view->teams[row->entry].school);
    spreadsheet_text(sheet, version->merged ? "(earlier versions)" : version->agent);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        spreadsheet_number(sheet, numbers[i]);
    spreadsheet_end_row(sheet);
}

void view_ratings_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    struct ranking ranking;
    ranking_make(&ranking, view);
    spreadsheet_row(sheet,
                    (const char *const[]){"rank", "team", "school", "agent", "elo", "elo_low", "elo_high",
                                          "wins", "draws", "losses", "lost_on_time", NULL});
    for (int i = 0; i < ranking.row_count; i++)
        for (int age = 0; age < ranking.rows[i].version_count; age++)
            write_version_row(sheet, &ranking, &ranking.rows[i], age);
    ranking_free(&ranking);
}
