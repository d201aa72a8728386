/* People in casual matches and at team seats. */
#include "server/casual/actions.h"
#include "server/casual/state.h"
#include "server/referee/state.h"
#include "server/runtime/house_teams.h"
#include "server/store/journal.h"
#include "server/store/sql.h"
#include "server/verify/verify.h"
#include "server/views/replay.h"
#include "tests/sim/stories/fixture.h"

static const struct key key = {true, {1}};

static struct casual_request open_casual(struct story *f, const struct game_rules *rules)
{
    struct casual_request request = {.key = key, .seats = {.keys = {key, key}, {true, true}, PARTY_NONE}};
    request.match.settings = settings_default();
    request.match.settings.rules = rules;
    request.match.settings.increment_ms = 700;
    for (enum party party = PARTY_A; party <= PARTY_B; party++)
        request.match.teams[party] = house_guest(REFEREE(f), party, &f->problem)->id;
    assert_true(casual_open_match(f->server.runtime->casual, &request, &f->problem));
    advance(f, 0);
    return request;
}

/* Takes the move that `pick` names among the legal ones, from what is stored. */
static void choose_move(struct story *f, struct casual_request *request, uint32_t pick,
                        char text[GAME_MOVE_SIZE])
{
    const struct game_rules *rules = request->match.settings.rules;
    struct game_facts game = {0};
    assert_true(read_game(f->server.reader, request->action.game, &game));
    read_moves(f->server.reader, &game);
    struct replay replay;
    replay_open(&replay, f->server.reader, &game, &request->match.settings, &game.moves);
    while (replay_next(&replay))
        ;
    game_move legal[GAME_MAX_MOVES];
    int ply = replay.cursor.move.ply + 1;
    int count =
        rules->legal_moves(replay.game.state, rules->has_dice ? dice_roll(&replay.dice, ply) : 0, legal);
    rules->write_move(legal[pick % (uint32_t)count], text);
    request->action.ply = ply;
    replay_close(&replay);
    text_free(&game.moves);
}

static bool try_action(struct story *f, struct casual_request *request, enum casual_action kind,
                       uint32_t pick)
{
    char text[GAME_MOVE_SIZE] = "";
    request->kind = kind;
    request->action = (struct action){request->snapshot.game, .move = text, .nonce = "", .line = ""};
    if (kind == CASUAL_MOVE)
        choose_move(f, request, pick, text);
    bool done = casual_serve_match(f->server.runtime->casual, request, &f->problem);
    request->action.move = NULL;
    return done;
}

/* What memory holds must be what the disk gives back, or a stored legal move would be refused. */
static void take_backs_survive_power_cuts_and_verify(void **state)
{
    enum { GAMES = 12, STEPS = 120 };
    struct story *f = *state;
    uint64_t seed = 9;
    int taken_back = 0;
    for (int i = 0; i < GAMES; i++) {
        struct casual_request request = open_casual(f, game_list[i % 2]);
        assert_true(try_action(f, &request, CASUAL_LOOK, 0));
        assert_true(try_action(f, &request, CASUAL_READY, 0) && try_action(f, &request, CASUAL_READY, 0));
        advance(f, 0);
        for (int step = 0; step < STEPS && try_action(f, &request, CASUAL_LOOK, 0) && request.snapshot.game;
             step++) {
            int ply = request.snapshot.clocks.ply;
            bool back = ply && seeded_below(&seed, 3) == 0;
            assert_true(
                try_action(f, &request, back ? CASUAL_TAKE_BACK : CASUAL_MOVE, seeded_below(&seed, 1000)));
            assert_true(!request.snapshot.game || request.snapshot.clocks.ply == ply + (back ? -1 : 1));
            taken_back += back;
            if (seeded_below(&seed, 25) == 0) {
                server_kill(&f->server);
                disk_cut_power(&f->server.disk, 0, &seed);
                restart(f);
            }
            advance(f, seeded_below(&seed, 50));
        }
    }
    struct verification verification = {source_from_database(f->server.reader)};
    if (!verify_matches(&verification))
        fail_msg("%s", verification.problem.sentence.text);
    assert_int_equal(verification.games, GAMES);
    assert_true(taken_back > 100);
}

static void assert_copied(struct story *f, struct database *reader, int64_t id)
{
    const struct game *game = id_map_find(&REFEREE(f)->games, id);
    const struct text none = {0}, *played = game ? &game->facts.moves : &none;
    read_begin(reader);
    const struct text *copy = journal_find(reader, id);
    assert_int_equal(copy ? copy->length : 0, played->length);
    assert_memory_equal(text_string(copy ? copy : &none), text_string(played), played->length);
    assert_true(read_end(reader, &f->problem));
}

static void play_or_open(struct story *f, struct casual_request *request, uint64_t *seed)
{
    if (!request->seats.match || !try_action(f, request, CASUAL_LOOK, 0) || !request->snapshot.game) {
        *request = open_casual(f, game_list[seeded_below(seed, 2)]);
        assert_true(try_action(f, request, CASUAL_LOOK, 0));
        assert_true(try_action(f, request, CASUAL_READY, 0) && try_action(f, request, CASUAL_READY, 0));
        return;
    }
    assert_true(
        try_action(f, request, seeded_below(seed, 60) ? CASUAL_MOVE : CASUAL_RESIGN, seeded_below(seed, 99)));
    while (request->snapshot.clocks.ply && seeded_below(seed, 4) == 0)
        assert_true(try_action(f, request, CASUAL_TAKE_BACK, 0));
}

/* One reader looks after each commit, and one so seldom that sweeps and take-backs pass in between. */
static void readers_of_the_journal_agree_with_the_referee_though_commits_fail(void **state)
{
    enum { MATCHES = 3, STEPS = 2500 };
    struct story *f = *state;
    struct database *seldom =
        store_open_reader(sqlite3_db_filename(f->server.reader->connection, "main"), DISK_VFS, &f->problem);
    struct casual_request requests[MATCHES] = {0};
    uint64_t seed = 10;
    for (int step = 0; step < STEPS; step++) {
        play_or_open(f, &requests[seeded_below(&seed, MATCHES)], &seed);
        f->server.disk.fault = seeded_below(&seed, 2) ? DISK_FULL : DISK_SOUND;
        server_turn(&f->server);
        f->server.disk.fault = DISK_SOUND;
        advance(f, 100);
        bool both = seeded_below(&seed, 1 + (uint32_t)step / 8) == 0;
        for (int64_t game = 1; game <= referee_counters(REFEREE(f)).game; game++)
            if (both || id_map_find(&REFEREE(f)->games, game))
                assert_copied(f, both ? seldom : f->server.reader, game);
    }
    int64_t swept = f->server.writing->sweep.until;
    assert_true(swept > STEPS);
    assert_int_equal(sql_number(seldom,
                                "SELECT count(*) FROM journal JOIN games ON id = game"
                                " WHERE seq <= ? AND end_seq IS NOT NULL",
                                VALUES(INTEGER(swept))),
                     0);
    store_close(seldom);
}

static void a_match_ends_when_nobody_moves(void **state)
{
    struct story *f = *state;
    casual_set_terms(f->server.runtime->casual, (struct casual_terms){true, false, 1, SECONDS(20)});
    struct casual_request request = open_casual(f, game_list[0]);
    advance(f, SECONDS(15));
    assert_true(try_action(f, &request, CASUAL_LOOK, 0) && try_action(f, &request, CASUAL_READY, 0));
    advance(f, SECONDS(15));
    assert_int_equal(stored_match(f).state, MATCH_PLAYING);
    advance(f, SECONDS(6));
    assert_int_equal(stored_match(f).state, MATCH_CANCELLED);
    assert_false(casual_is_timing(f->server.runtime->casual));
    assert_int_equal(referee_load(REFEREE(f)).matches, 0);
}

static int open_all(struct story *f, int64_t origin)
{
    int count = 0;
    struct casual *casual = f->server.runtime->casual;
    struct casual_request request = {.origin = origin};
    while (count_new_match(&casual->new_matches, casual_now(casual), &request, &f->problem))
        count++;
    return count;
}

static void new_games_are_bounded_by_the_minute_and_the_day(void **state)
{
    struct story *f = *state;
    for (int day = 0; day < 2; day++) {
        int first = open_all(f, 1), second = open_all(f, 2);
        assert_int_equal(first, 180);
        assert_int_equal(second, 60);
        for (int minute = 1; minute < 24 * 60; minute++) {
            runtime_advance(f->server.runtime, (struct moment){MINUTES(1)}, 0);
            first += open_all(f, 1);
            second += open_all(f, 2);
        }
        assert_int_equal(first, 15000);
        assert_int_equal(second, 5000);
        runtime_advance(f->server.runtime, (struct moment){MINUTES(1)}, 0);
    }
}

static struct casual_request serve_team_seat(struct story *f, enum casual_action kind)
{
    struct casual_request request = {kind, key, .action = {1, .nonce = "", .line = ""}};
    assert_true(casual_serve_team_seat(f->server.runtime->casual, &request, &f->problem));
    advance(f, 0);
    return request;
}

static void an_operator_is_charged_beyond_the_allowance_alone(void **state)
{
    struct story *f = make_match(state, "{\"best_of\":1,\"clock_ms\":10000}");
    casual_set_team_seat(f->server.runtime->casual,
                         &(struct team_seat_facts){1, .key = key, .allowance_ms = SECONDS(5)});
    log_in(f, B);
    serve_team_seat(f, CASUAL_LOOK);
    say(f, B, "{\"type\":\"ready\",\"game\":1}");
    advance(f, SECONDS(7));
    serve_team_seat(f, CASUAL_READY);
    advance(f, SECONDS(4));
    assert_in_range(serve_team_seat(f, CASUAL_LOOK).snapshot.clocks.left[SIDE_RED], 8000, 8010);
    advance(f, 8900);
    assert_score(f, MATCH_PLAYING, 0, 0);
    advance(f, 200);
    assert_score(f, MATCH_FINISHED, 0, 1);
}

/* Team A is on the move in a practice game, and after a while is called to a real match. */
static struct story *interrupt_practice(void **state, const char *practice, millis after)
{
    struct story *f = start_game(state, practice);
    advance(f, after);
    struct match_facts match = {.teams = {1, 2}, .settings = settings_default()};
    match.settings.clock_ms = SECONDS(10);
    match.settings.no_show_ms = SECONDS(30);
    assert_true(referee_add_match(REFEREE(f), &match, &f->problem));
    advance(f, 0);
    return f;
}

static void assert_left(struct story *f, int64_t game, enum side side, millis left)
{
    struct game_clocks clocks = {0};
    referee_clocks(REFEREE(f), game, &clocks);
    assert_in_range(clocks.left[side], left - 20, left + 20);
}

static void a_thought_left_over_from_practice_is_free_and_nothing_after_it(void **state)
{
    struct story *f = interrupt_practice(state, "{\"practice\":true}", 0);
    advance(f, SECONDS(20));
    say(f, A, "{\"type\":\"ready\",\"game\":2}");
    advance(f, SECONDS(2));
    say(f, B, "{\"type\":\"ready\",\"game\":2}");
    assert_left(f, 2, SIDE_RED, SECONDS(10));
    assert_left(f, 2, SIDE_OTHER, SECONDS(8));
    advance(f, SECONDS(1));
    assert_left(f, 2, SIDE_RED, SECONDS(9));
    say(f, A, "{\"type\":\"resign\",\"game\":2}");
    advance(f, SECONDS(3));
    assert_left(f, 3, SIDE_OTHER, SECONDS(7));
}

static void a_bot_that_overran_its_practice_clock_is_awaited_like_a_missing_team(void **state)
{
    struct story *f =
        interrupt_practice(state, "{\"practice\":true,\"best_of\":1,\"clock_ms\":1000}", SECONDS(6));
    say(f, B, "{\"type\":\"ready\",\"game\":2}");
    advance(f, SECONDS(29));
    assert_left(f, 2, SIDE_RED, SECONDS(6));
}

static void a_bot_that_hung_in_practice_wins_nothing_against_another_that_hangs(void **state)
{
    struct story *f = interrupt_practice(state, "{\"practice\":true}", 0);
    for (int second = 0; second <= 30 + 10; second++)
        advance(f, SECONDS(1));
    assert_contains(last(f, A, "end"), "\"game\":2,\"result\":\"void\",\"reason\":\"timeout\"");
    assert_contains(last(f, A, "end"), "\"match_over\":true");
}

static void after_a_restart_the_wait_was_free_and_the_flag_still_falls(void **state)
{
    struct story *f = interrupt_practice(state, "{\"practice\":true}", 0);
    say(f, B, "{\"type\":\"ready\",\"game\":2}");
    advance(f, SECONDS(20));
    restart(f);
    log_in(f, B);
    advance(f, SECONDS(20));
    log_in(f, A);
    assert_left(f, 2, SIDE_RED, SECONDS(10));
    advance(f, SECONDS(11));
    assert_contains(last(f, A, "end"), "\"game\":2,\"result\":\"loss\",\"reason\":\"timeout\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(take_backs_survive_power_cuts_and_verify),
        STORY(readers_of_the_journal_agree_with_the_referee_though_commits_fail),
        STORY(a_match_ends_when_nobody_moves),
        STORY(new_games_are_bounded_by_the_minute_and_the_day),
        STORY(an_operator_is_charged_beyond_the_allowance_alone),
        STORY(a_thought_left_over_from_practice_is_free_and_nothing_after_it),
        STORY(a_bot_that_overran_its_practice_clock_is_awaited_like_a_missing_team),
        STORY(a_bot_that_hung_in_practice_wins_nothing_against_another_that_hangs),
        STORY(after_a_restart_the_wait_was_free_and_the_flag_still_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
