#include <math.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/engines/engine.h"
#include "common/os/clock.h"
#include "common/text/alloc.h"
#include "tests/unit/client/stand_in.h"

#define WELCOME(games) "{'type':'welcome','team':'Alpha','games':[" games "]}\n"
#define START(game, more) "{'type':'start','game':" #game ",'rules':'einstein','side':'red'" more "}\n"
#define RESUMED(game) START(game, ",'resumed':true")
#define TURN(game, ply)                                                                                      \
    "{'type':'turn','game':" #game ",'ply':" #ply ",'position':'P','die':5,'legal':['b4c3'],"                \
    "'clock':{'you':100000,'opponent':7}}\n"
#define END(game) "{'type':'end','game':" #game ",'result':'loss','match_over':true}\n"
#define ERROR(code) "{'type':'error','code':'" code "','message':'Why.','game':17}\n"
#define MOVE(game, ply) "{'type':'move','game':" #game ",'ply':" #ply ",'move':'b4c3'}"

static struct stand_in *logged_in(void **state)
{
    take_hello(*state);
    send_text(*state, WELCOME(""));
    return *state;
}

static const struct arbiter_event *first_turn(struct stand_in *server)
{
    send_text(server, START(17, ""));
    arbiter_ready(server->client, expect(server, ARBITER_START)->game, NULL, NULL);
    hear(server);
    send_text(server, TURN(17, 1));
    return expect(server, ARBITER_TURN);
}

static void come_back(struct stand_in *server, const char *messages)
{
    hang_up(server);
    assert_contains(take_hello(server), "'games':[17]");
    send_text(server, messages);
}

static void hello_carries_the_settings_as_text(void **state)
{
    struct stand_in *server = *state;
    server->bot.team = "深\"蓝\\\n";
    server->bot.agent = "a 1";
    server->bot.worker = "w";
    server->bot.slots = 3;
    assert_string_equal(take_hello(server),
                        "{'type':'hello','protocol':1,'token':'T','team':'深\\u0022蓝\\u005c"
                        "\\u000a','agent':'a 1','worker':'w','slots':3,'games':[]}");
}

static void messages_are_read_in_any_pieces_and_with_unknown_fields(void **state)
{
    struct stand_in *server = logged_in(state);
    const char *text =
        "\r\nnot JSON\n{'new':{'game':1,'a':[{},[],'}\\'']}, 'type' : "
        "'start','game':9007199254740991,'number':2,"
        "'opponent':'深\\u84dd\\ud83d\\ude00\\ud83d\\/','increment':50,'clock':{'you':9}}\r\n"
        "{'type':'turn','game':9007199254740991,'ply':4,'position':'F','legal':['h2e2','b0c2'],'clock':null,"
        "'last':{'die':6,'move':'h9g7'},'history':{'from':'H','moves':['a0a1','h9g7']}}\n";
    for (; *text; text++)
        send_text(server, (char[]){*text, '\0'});

    const struct arbiter_game *game = expect(server, ARBITER_START)->game;
    assert_int_equal(game->id, 9007199254740991);
    assert_string_equal(game->opponent, "深蓝😀\xEF\xBF\xBD/");
    assert_true(game->number == 2 && game->increment_ms == 50 && game->clock_ms == 9);
    const struct arbiter_turn *turn = expect(server, ARBITER_TURN)->turn;
    assert_true(turn->ply == 4 && turn->die == 0 && turn->last_die == 6);
    assert_true(turn->legal_count == 2 && turn->history_count == 2);
    assert_string_equal(turn->legal[1], "b0c2");
    assert_string_equal(turn->last_move, "h9g7");
    assert_string_equal(turn->history_from, "H");
    assert_string_equal(turn->history[0], "a0a1");
    assert_int_equal(arbiter_time_left(turn), ARBITER_NO_CLOCK);
}

static void info_holds_only_what_is_set_and_finite(void **state)
{
    struct stand_in *server = logged_in(state);
    arbiter_move(server->client, first_turn(server)->turn, "b4c3",
                 &(struct arbiter_info){true, 0.25, 3, 40, "b4c3"});
    assert_contains(hear(server), "'info':{'score':0.25,'depth':3,'nodes':40,'pv':'b4c3'}}");
    send_text(server, TURN(17, 3));
    arbiter_move(server->client, expect(server, ARBITER_TURN)->turn, "b4c3",
                 &(struct arbiter_info){true, NAN});
    assert_heard(server, MOVE(17, 3));
}

static void nothing_in_the_info_spoils_the_line(void **state)
{
    static const char *const not_utf8[] = {"\xC5\xDA\xB6\xFE", "炮\xE4\xBA", "\xED\xA0\x80", "\xC0\x80"};
    struct stand_in *server = logged_in(state);
    arbiter_move(server->client, first_turn(server)->turn, "b4c3", &(struct arbiter_info){.pv = "炮二 é😀"});
    assert_contains(hear(server), "'info':{'pv':'炮二 é😀'}}");
    for (size_t i = 0; i < COUNT_OF(not_utf8); i++) {
        struct arbiter_info info = {true, i % 2 ? INFINITY : -INFINITY, -1, -1};
        snprintf(info.pv, sizeof info.pv, "%s", not_utf8[i]);
        send_text(server, TURN(17, 3));
        arbiter_move(server->client, expect(server, ARBITER_TURN)->turn, " b4c3\r\n", &info);
        assert_heard(server, MOVE(17, 3));
    }
}

static void what_cmd_leaves_in_a_variable_is_taken_off(void **state)
{
    struct stand_in *server = *state;
    char address[64];
    snprintf(address, sizeof address, "\"%s\" ", server->address);
    const char *const variables[][2] = {{"ARBITER_SERVER", address},
                                        {"ARBITER_TOKEN", "' T'\r"},
                                        {"ARBITER_TEAM", "\"\" "},
                                        {"ARBITER_WORKER", "\"w "}};
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        setenv(variables[i][0], variables[i][1], 1);
    server->client = arbiter_open(&(struct arbiter_bot){0});
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        unsetenv(variables[i][0]);
    assert_contains(take_hello(server), "'token':'T','worker':'\\u0022w',");
}

static void a_nonce_is_fresh_for_a_game_and_kept_on_resuming(void **state)
{
    struct stand_in *server = logged_in(state);
    char ready[128];
    send_text(server, START(17, ""));
    const struct arbiter_game *game = expect(server, ARBITER_START)->game;
    arbiter_ready(server->client, game, "654321", NULL);
    snprintf(ready, sizeof ready, "{'type':'ready','game':17,'placement':'654321','nonce':'%s'}",
             game->nonce);
    assert_int_equal(strspn(game->nonce, "0123456789abcdef"), 32);
    assert_heard(server, ready);

    come_back(server, WELCOME("17") RESUMED(17) START(18, ""));
    assert_heard(server, ready);
    const struct arbiter_game *next = expect(server, ARBITER_START)->game;
    assert_int_equal(next->id, 18);
    assert_string_not_equal(next->nonce, game->nonce);
}

static void thinking_goes_on_across_a_reconnection(void **state)
{
    struct stand_in *server = logged_in(state);
    const struct arbiter_event *event = first_turn(server);
    come_back(server, WELCOME("17") RESUMED(17) TURN(17, 1));
    expect_nothing(server);
    assert_true(arbiter_move(server->client, event->turn, "b4c3", NULL));
    assert_heard(server, MOVE(17, 1));
}

static void a_lost_move_is_sent_again_but_one_that_arrived_is_not(void **state)
{
    struct stand_in *server = logged_in(state);
    arbiter_move(server->client, first_turn(server)->turn, "b4c3", NULL);
    come_back(server, WELCOME("17") RESUMED(17) TURN(17, 1));
    assert_heard(server, MOVE(17, 1));
    come_back(server, WELCOME("17") RESUMED(17) TURN(17, 3));
    assert_int_equal(expect(server, ARBITER_TURN)->turn->ply, 3);
    expect_nothing(server);
}

static void a_take_back_asks_the_same_ply_anew(void **state)
{
    struct stand_in *server = logged_in(state);
    arbiter_move(server->client, first_turn(server)->turn, "b4c3", NULL);
    send_text(server, TURN(17, 1));
    assert_true(arbiter_wanted(server->client, expect(server, ARBITER_TURN)));
}

static void a_stale_turn_is_neither_asked_nor_answered(void **state)
{
    struct stand_in *server = logged_in(state);
    const struct arbiter_event *event = first_turn(server);
    send_text(server, TURN(17, 3) END(17));
    assert_string_equal(expect(server, ARBITER_END)->end->result, "loss");
    assert_false(arbiter_wanted(server->client, event));
    assert_false(arbiter_move(server->client, event->turn, "b4c3", NULL));
    expect_nothing(server);
}

static void a_resignation_outlasts_the_link(void **state)
{
    struct stand_in *server = logged_in(state);
    arbiter_move(server->client, first_turn(server)->turn, ARBITER_RESIGN, NULL);
    assert_heard(server, "{'type':'resign','game':17}");
    come_back(server, WELCOME("17") RESUMED(17) TURN(17, 1));
    assert_heard(server, "{'type':'resign','game':17}");
    expect_nothing(server);
}

static void a_refused_move_is_asked_again_ever_more_slowly(void **state)
{
    struct stand_in *server = logged_in(state);
    const struct arbiter_turn *turn = first_turn(server)->turn;
    for (millis pause = 100; pause <= 200; pause *= 2) {
        assert_true(arbiter_move(server->client, turn, "a1a1", NULL));
        millis refused_at = monotonic_now();
        send_text(server, ERROR("illegal_move"));
        turn = expect(server, ARBITER_TURN)->turn;
        assert_true(monotonic_now() - refused_at >= pause);
        assert_string_equal(turn->refusal, "Why.");
    }
}

static void a_refused_placement_is_asked_again(void **state)
{
    struct stand_in *server = logged_in(state);
    send_text(server, START(17, ""));
    arbiter_ready(server->client, expect(server, ARBITER_START)->game, "111111", NULL);
    hear(server);
    send_text(server, ERROR("illegal_move"));
    assert_true(arbiter_ready(server->client, expect(server, ARBITER_START)->game, "123456", "c0ffee"));
    assert_heard(server, "{'type':'ready','game':17,'placement':'123456','nonce':'c0ffee'}");
}

static void a_game_id_used_again_ends_the_old_game(void **state)
{
    struct stand_in *server = logged_in(state);
    first_turn(server);
    come_back(server, WELCOME("") START(17, ""));
    assert_string_equal(expect(server, ARBITER_END)->end->result, "");
    expect(server, ARBITER_START);
}

static void three_errors_are_final(void **state)
{
    static const char *const errors[] = {ERROR("replaced"), ERROR("unauthorized"), ERROR("bad_protocol")};
    struct stand_in *server = *state;
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        send_text(logged_in(state), errors[i]);
        hang_up(server);
        assert_contains(expect(server, ARBITER_FAILED)->text, "Why.");
        assert_null(arbiter_poll(server->client, -1));
        assert_int_equal(poll(&(struct pollfd){server->listener, POLLIN}, 1, 0), 0);
        arbiter_close(server->client);
        server->client = NULL;
    }
}

static void a_silent_server_is_pinged_and_then_left(void **state)
{
    struct stand_in *server = *state;
    server->bot.ping_ms = 200;
    assert_heard(logged_in(state), "{'type':'ping'}");
    send_text(server, "{'type':'pong'}\n");
    assert_heard(server, "{'type':'ping'}");
    assert_heard(server, "");
    assert_contains(take_hello(server), "'hello'");
}

static void bad_settings_fail_with_the_way_out(void **state)
{
    static const char *const cases[][3] = {
        {"127.0.0.1:", "T", "HOST:PORT"},
        {"127.0.0.1:65536", "T", "HOST:PORT"},
        {"http://127.0.0.1:7420", "T", "HOST:PORT"},
        {"[::1", "T", "HOST:PORT"},
        {"127.0.0.1:1", "", "ARBITER_TOKEN"},
    };
    struct stand_in *server = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        arbiter_close(server->client);
        server->client = arbiter_open(&(struct arbiter_bot){.server = cases[i][0], .token = cases[i][1]});
        assert_contains(expect(server, ARBITER_FAILED)->text, cases[i][2]);
    }
}

struct slow_bot {
    struct stand_in *server;
    int64_t left_in_second_game;
    struct text log;
    int status;
};

static const char *think_long_about_the_first_game(const struct arbiter_turn *turn, struct arbiter_info *info,
                                                   void *user)
{
    struct slow_bot *bot = user;
    (void)info;
    if (turn->game->id == 18) {
        bot->left_in_second_game = arbiter_time_left(turn);
    } else {
        send_text(bot->server, TURN(18, 1) END(17));
        poll(NULL, 0, 1100);
    }
    return turn->legal[0];
}

static void keep_log(const char *line, void *user)
{
    text_add(&((struct slow_bot *)user)->log, line);
}

static void *run_slow_bot(void *argument)
{
    struct slow_bot *bot = argument;
    bot->status = arbiter_run(&bot->server->bot);
    return NULL;
}

static void time_spent_on_another_game_is_counted_and_told(void **state)
{
    struct stand_in *server = *state;
    struct slow_bot bot = {server};
    pthread_t thread;
    server->bot.choose = think_long_about_the_first_game;
    server->bot.log = keep_log;
    server->bot.user = &bot;
    server->bot.slots = server->bot.matches = 2;
    pthread_create(&thread, NULL, run_slow_bot, &bot);

    send_text(logged_in(state), START(17, "") START(18, ""));
    hear(server);
    hear(server);
    send_text(server, TURN(17, 1));
    assert_heard(server, MOVE(18, 1));
    send_text(server, END(18));
    pthread_join(thread, NULL);

    assert_int_equal(bot.status, 0);
    assert_in_range(bot.left_in_second_game, 1, 100000 - 1100);
    assert_contains(text_string(&bot.log), "clock ran while another game");
    text_free(&bot.log);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, stand_in_set_up, stand_in_tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(hello_carries_the_settings_as_text),
        TEST(messages_are_read_in_any_pieces_and_with_unknown_fields),
        TEST(info_holds_only_what_is_set_and_finite),
        TEST(nothing_in_the_info_spoils_the_line),
        TEST(what_cmd_leaves_in_a_variable_is_taken_off),
        TEST(a_nonce_is_fresh_for_a_game_and_kept_on_resuming),
        TEST(thinking_goes_on_across_a_reconnection),
        TEST(a_lost_move_is_sent_again_but_one_that_arrived_is_not),
        TEST(a_take_back_asks_the_same_ply_anew),
        TEST(a_stale_turn_is_neither_asked_nor_answered),
        TEST(a_resignation_outlasts_the_link),
        TEST(a_refused_move_is_asked_again_ever_more_slowly),
        TEST(a_refused_placement_is_asked_again),
        TEST(a_game_id_used_again_ends_the_old_game),
        TEST(three_errors_are_final),
        TEST(a_silent_server_is_pinged_and_then_left),
        TEST(bad_settings_fail_with_the_way_out),
        TEST(time_spent_on_another_game_is_counted_and_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
