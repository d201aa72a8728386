/* The database, and a server that has just started, are held against the commit model. */
#include "server/referee/state.h"
#include "server/store/sql.h"
#include "tests/sim/world.h"

#define SAME(field) (a->field == b->field)
#define SAME_TEXT(field) (strcmp(a->field, b->field) == 0)

static bool same_seat(const struct seat_facts *a, const struct seat_facts *b)
{
    return SAME(team) && SAME_TEXT(worker) && SAME(ready) && SAME_TEXT(placement) && SAME_TEXT(nonce) &&
           SAME(ready_ms) && SAME(given_ms) && SAME(score);
}

static bool same_game(const struct game_facts *a, const struct game_facts *b)
{
    return SAME(match) && SAME(number) && SAME(state) && SAME_TEXT(seed) && SAME_TEXT(start) &&
           SAME(winner) && SAME_TEXT(reason) && SAME(match_over) && SAME(start_seq) && SAME(play_seq) &&
           SAME(end_seq) && SAME(void_seq) && same_seat(&a->seats[0], &b->seats[0]) &&
           same_seat(&a->seats[1], &b->seats[1]) && SAME(moves.length) &&
           memcmp(text_string(&a->moves), text_string(&b->moves), a->moves.length) == 0;
}

static bool same_match(const struct match_facts *a, const struct match_facts *b)
{
    struct setting setting;
    for (int i = 0; setting_at(i, &setting); i++)
        if (setting.kind > SETTING_POSITION &&
            setting_get(&a->settings, &setting) != setting_get(&b->settings, &setting))
            return false;
    return SAME(teams[0]) && SAME(teams[1]) && SAME(round) && SAME(state) && SAME(score.wins[0]) &&
           SAME(score.wins[1]) && SAME(score.draws) && SAME(winner) && SAME(reason) && SAME(ended_at) &&
           SAME(settings.rules) && SAME_TEXT(settings.position);
}

/* Returns how many moves of unfinished games the journal must hold. */
static int64_t audit_games(struct world *world, bool all)
{
    int64_t live_moves = 0;
    for (size_t i = 0; i < world->commit_model.games.count; i++) {
        struct committed_game *game = world->commit_model.games.entries[i].item;
        live_moves += game->state ? game->plies : 0;
        if (game->audited && !all)
            continue;
        struct game_facts stored = {0};
        read_game(world->server.reader, game->facts.id, &stored);
        read_moves(world->server.reader, &stored);
        struct game_ending ending = {0};
        read_game_ending(world->server.reader, &stored, &ending);
        game->audited =
            same_game(&stored, &game->facts) && strcmp(ending.position, game->ending.position) == 0;
        text_free(&stored.moves);
        CHECK(game->audited, "database", "game %" PRId64 " is not as it was committed", game->facts.id);
    }
    return live_moves;
}

/* Returns how many rows the matches' log must hold. */
static int64_t audit_matches(struct world *world, bool all)
{
    int64_t versions = 0;
    for (size_t i = 0; i < world->commit_model.matches.count; i++) {
        struct committed_match *match = world->commit_model.matches.entries[i].item;
        versions += match->versions;
        struct match_facts stored = {0};
        match->audited =
            (match->audited && !all) || (read_match(world->server.reader, match->facts.id, &stored) &&
                                         same_match(&stored, &match->facts));
        CHECK(match->audited, "database", "match %" PRId64 " is not as it was committed", match->facts.id);
    }
    return versions;
}

static void audit_count(struct world *world, const char *sql, int64_t expected)
{
    int64_t found = sql_number(world->server.reader, sql, NULL);
    CHECK(found == expected, "database", "%s gives %" PRId64 ", not %" PRId64, sql, found, expected);
}

void audit_database(struct world *world, bool all)
{
    const struct commit_model *commit_model = &world->commit_model;
    struct problem problem;
    read_begin(world->server.reader);
    audit_count(world, "SELECT seq FROM counters", commit_model->seq);
    audit_count(world, "SELECT count(*) FROM journal JOIN games ON id = game WHERE end_seq IS NULL",
                audit_games(world, all));
    CHECK(!sql_number(world->server.reader,
                      "SELECT 1 FROM journal JOIN games ON id = game WHERE seq <= ? AND end_seq IS NOT NULL",
                      VALUES(INTEGER(world->server.writing->sweep.until))),
          "database", "%s", "a move of a game that has ended is left behind the sweep");
    audit_count(world, "SELECT count(*) FROM match_log", audit_matches(world, all));
    audit_count(world, "SELECT count(*) FROM games", (int64_t)commit_model->games.count);
    audit_count(world, "SELECT count(*) FROM matches", (int64_t)commit_model->matches.count);
    audit_count(world, "SELECT count(*) FROM rulings", commit_model->rulings);
    CHECK(read_end(world->server.reader, &problem) &&
              (!all || store_check_integrity(world->server.reader, &problem)),
          "database", "%s", problem.sentence.text);
}

static bool is_recovered(const struct game *live, const struct committed_game *game)
{
    if (!live || live->seats[SIDE_RED].clock.left != game->left[SIDE_RED] ||
        live->seats[SIDE_OTHER].clock.left != game->left[SIDE_OTHER])
        return false;
    /* Stored with both sides ready, it may have begun already. */
    if (!game->turns)
        return same_seat(&live->facts.seats[0], &game->facts.seats[0]) &&
               same_seat(&live->facts.seats[1], &game->facts.seats[1]);
    char position[GAME_POSITION_SIZE];
    game->match->facts.settings.rules->write_position(live->replay.state, position);
    const struct committed_turn *turn = &game->turns[game->plies];
    return same_game(&live->facts, &game->facts) && live->die == turn->die &&
           hash_bytes(position, strlen(position)) == turn->position;
}

void audit_recovery(struct world *world)
{
    for (size_t i = 0; i < world->commit_model.matches.count; i++) {
        const struct committed_match *match = world->commit_model.matches.entries[i].item;
        const struct match *live = id_map_find(&world->server.runtime->referee->matches, match->facts.id);
        const struct committed_game *game = id_map_find(&world->commit_model.games, match->live_game);
        CHECK(match_is_over(&match->facts) ? !live
                                           : live && same_match(&live->facts, &match->facts) &&
                                                 (game ? is_recovered(live->game, game) : !live->game),
              "recovery", "match %" PRId64 " is not taken up as it was stored", match->facts.id);
    }
}
