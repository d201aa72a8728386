/* A ladder of eight teams, with the real pairing, store and ranking. No move is played: a seeded draw, by the
 * teams' true strengths, decides who resigns each game. */
#include <stdio.h>
#include <string.h>

#include "server/views/ranking.h"
#include "tests/sim/stories/tournament.h"
#include "tests/unit/unit.h"

enum {
    TEAMS = 8,
    RANDOM_MOVER = TEAMS - 1,
    RUNS = 20,
    GAMES_BEFORE_TRICK = 30,
    MOST_RENAMES = 200,
    GAME_MS = 100
};

/* In Elo. The random mover wins about one game in five. */
static const double strengths[TEAMS] = {120, 80, 40, 0, -40, -80, -120, -250};

struct ladder {
    struct tournament *field;
    uint64_t random;
    int games, wins; /* of the random mover's present version */
};

static bool happens(struct ladder *ladder, double chance)
{
    ladder->random = ladder->random * 6364136223846793005ULL + 1442695040888963407ULL;
    return (double)(ladder->random >> 11) / (double)(1ULL << 53) < chance;
}

static struct ladder open_ladder(uint64_t seed, const char *json)
{
    struct ladder ladder = {.field = tournament_open(TEAMS), .random = seed * 0x9E3779B97F4A7C15ULL};
    tournament_start_event(ladder.field, json);
    return ladder;
}

/* Ends the oldest game in progress, and returns whether that ended a match of the random mover. */
static bool play_game(struct ladder *ladder)
{
    struct test_server *server = &ladder->field->server;
    struct ids ids = {0};
    struct game_facts game = {0};
    list_games(server->reader, &(struct filter){.state = "unfinished", .limit = 1}, &ids);
    assert_int_equal(ids.count, 1);
    assert_true(read_game(server->reader, ids.items[0], &game));
    ids_free(&ids);
    int red = (int)game.seats[SIDE_RED].team - 1, other = (int)game.seats[SIDE_OTHER].team - 1;
    int loser = happens(ladder, elo_expected_score(strengths[red] - strengths[other])) ? other : red;
    bool is_its_game = red == RANDOM_MOVER || other == RANDOM_MOVER;
    ladder->games += is_its_game;
    ladder->wins += is_its_game && loser != RANDOM_MOVER;

    struct text line = {0};
    server_wake(server, GAME_MS);
    text_format(&line, "{\"type\":\"resign\",\"game\":%d}\n", (int)game.id);
    peer_send(server, &ladder->field->bots[loser], line.data, line.length);
    text_free(&line);
    if (is_its_game && game.number == 2)
        return true; /* before the loop turns, so that it can take a new name for its next match */
    server_turn(server);
    return false;
}

static void play_its_match(struct ladder *ladder)
{
    server_turn(&ladder->field->server);
    for (int games = 1; !play_game(ladder); games++)
        assert_in_range(games, 1, 10 * TEAMS);
}

static void rename_random_mover(struct ladder *ladder, int version)
{
    struct test_server *server = &ladder->field->server;
    struct peer *bot = &ladder->field->bots[RANDOM_MOVER];
    struct text line = {0};
    peer_drop(server, bot);
    server_wake(server, SECONDS(10)); /* a team may log in only so often */
    peer_connect(server, bot);
    text_format(&line, "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%c\",\"agent\":\"v%d\"}\n",
                'A' + RANDOM_MOVER, version);
    peer_send(server, bot, line.data, line.length);
    text_free(&line);
    ladder->games = ladder->wins = 0;
}

/* Takes a new name for each match, until it has won both games of one. Returns how many names it took. */
static int play_trick(struct ladder *ladder)
{
    int renames = 0;
    do {
        assert_in_range(++renames, 1, MOST_RENAMES);
        rename_random_mover(ladder, renames);
        play_its_match(ladder);
    } while (ladder->wins < 2);
    peer_drop(&ladder->field->server, &ladder->field->bots[RANDOM_MOVER]);
    server_turn(&ladder->field->server);
    return renames;
}

/* The random mover's rank, by the ladder's own ranking and by the ratings of the latest versions. */
struct ranks {
    int own, by_latest;
};

static int rank_in(const struct event_view *view, int renames)
{
    struct ranking ranking = ranking_make(view);
    const struct rated_team *row = ranking.teams;
    char agent[AGENT_SIZE];
    while (row->entry != RANDOM_MOVER)
        row++;
    snprintf(agent, sizeof agent, "v%d", renames);
    assert_string_equal(row->versions[0].agent, agent);
    assert_true(row->versions[0].tally.wins == 2 && tally_games(row->versions[0].tally) == 2);
    int rank = row->rank;
    ranking_free(&ranking);
    return rank;
}

static struct ranks run_trick(uint64_t seed)
{
    struct ladder ladder = open_ladder(seed, "{\"format\":\"ladder\",\"rest_ms\":0}");
    while (ladder.games < GAMES_BEFORE_TRICK)
        play_its_match(&ladder);
    int renames = play_trick(&ladder);
    struct event_view view;
    assert_true(event_view_open(&view, ladder.field->server.reader, 1));
    struct ranks ranks = {.own = rank_in(&view, renames)};
    view.stored.terms.ladder.ranks_by_proof = false;
    ranks.by_latest = rank_in(&view, renames);
    printf("# seed %2d: %2d names, rank %d; by the latest version, rank %d\n", (int)seed, renames, ranks.own,
           ranks.by_latest);
    event_view_close(&view);
    tournament_close(ladder.field);
    return ranks;
}

static void renaming_leaves_the_random_mover_in_the_bottom_half(void **state)
{
    int fooled = 0;
    (void)state;
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        struct ranks ranks = run_trick(seed);
        assert_in_range(ranks.own, TEAMS / 2 + 1, TEAMS);
        fooled += ranks.by_latest <= TEAMS / 2;
    }
    assert_in_range(fooled, RUNS / 2, RUNS); /* or the trick would be no test */
}

static void teams_whose_matches_take_equally_long_still_mix(void **state)
{
    struct ladder ladder = open_ladder(1, "{\"format\":\"ladder\",\"rest_ms\":0}");
    struct match_facts match = {0};
    bool met[TEAMS + 1][TEAMS + 1] = {0};
    (void)state;
    while (ladder.games < 2 * GAMES_BEFORE_TRICK)
        play_its_match(&ladder);
    for (int64_t id = 1; read_match(ladder.field->server.reader, id, &match); id++)
        met[match.teams[0]][match.teams[1]] = met[match.teams[1]][match.teams[0]] = true;
    for (int a = 1; a <= TEAMS; a++) {
        int opponents = 0;
        for (int b = 1; b <= TEAMS; b++)
            opponents += met[a][b];
        assert_in_range(opponents, TEAMS / 2 + 1, TEAMS - 1);
    }
    tournament_close(ladder.field);
}

static void a_ladder_whose_time_passed_while_the_server_was_down_finishes_as_it_starts(void **state)
{
    struct ladder ladder = open_ladder(1, "{\"format\":\"ladder\"}");
    struct test_server *server = &ladder.field->server;
    struct action_request request = {.ruling = {.event = 1, .by = "organiser"},
                                     .date = referee_date(server->runtime->referee) + HOURS(1)};
    struct event_terms terms = {0};
    struct problem problem;
    (void)state;
    assert_true(event_set_finish_time(server->runtime->scheduler, &request, &problem));
    server_turn(server);
    assert_int_equal(referee_load(server->runtime->referee).games, TEAMS / 2);
    server_kill(server);
    server->now += HOURS(2);
    assert_true(server_start(server, &problem));
    server_turn(server);
    assert_true(read_event(server->reader, 1, &terms));
    assert_int_equal(terms.state, EVENT_FINISHED);
    assert_int_equal(referee_load(server->runtime->referee).games, 0);
    assert_false(scheduler_is_timing(server->runtime->scheduler));
    tournament_close(ladder.field);
}

static void a_challenge_to_a_team_expires(void **state)
{
    struct tournament *field = tournament_open(2);
    struct runtime *runtime = field->server.runtime;
    struct settings settings = settings_default();
    (void)state;
    team_challenge_make(&runtime->challenges, runtime->referee, 1, 2, &settings);
    server_wake(&field->server, CHALLENGE_LIFE - 1);
    assert_non_null(team_challenge_waiting(&runtime->challenges, runtime->referee, 1, 2));
    server_wake(&field->server, 1);
    assert_null(team_challenge_waiting(&runtime->challenges, runtime->referee, 1, 2));
    tournament_close(field);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(renaming_leaves_the_random_mover_in_the_bottom_half),
        cmocka_unit_test(teams_whose_matches_take_equally_long_still_mix),
        cmocka_unit_test(a_ladder_whose_time_passed_while_the_server_was_down_finishes_as_it_starts),
        cmocka_unit_test(a_challenge_to_a_team_expires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
