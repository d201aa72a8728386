#include "tests/sim/stories/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

int open_fixture(void **state)
{
    struct story *f = *state = must_alloc(1, sizeof *f);
    server_open(&f->server, 1, false);
    server_add_team(&f->server, "A");
    server_add_team(&f->server, "B");
    server_turn(&f->server);
    return 0;
}

int close_fixture(void **state)
{
    struct story *f = *state;
    server_close(&f->server);
    text_free(&f->bots[A].inbox);
    text_free(&f->bots[B].inbox);
    free(f);
    return 0;
}

struct story *make_match(void **state, const char *settings)
{
    struct story *f = *state;
    server_add_match(&f->server, 1, 2, settings);
    server_turn(&f->server);
    return f;
}

struct story *seat_both(void **state, const char *settings)
{
    log_in(*state, A);
    log_in(*state, B);
    return make_match(state, settings);
}

struct story *start_game(void **state, const char *settings)
{
    get_ready(seat_both(state, settings));
    return *state;
}

void say(struct story *f, enum team_letter team, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    peer_send(&f->server, &f->bots[team], line, strlen(line));
    peer_send(&f->server, &f->bots[team], "\n", 1);
    server_turn(&f->server);
}

void log_in(struct story *f, enum team_letter team)
{
    peer_connect(&f->server, &f->bots[team]);
    text_cut(&f->bots[team].inbox, 0);
    say(f, team, "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%c\",\"games\":[1]}", 'A' + team);
}

void drop(struct story *f, enum team_letter team)
{
    peer_drop(&f->server, &f->bots[team]);
    server_turn(&f->server);
}

static int game_of(struct story *f, enum team_letter team)
{
    return (int)line_number(last(f, team, "start"), "game");
}

void get_ready(struct story *f)
{
    for (enum team_letter team = A; team <= B; team++)
        say(f, team, "{\"type\":\"ready\",\"game\":%d}", game_of(f, team));
}

void move(struct story *f, enum team_letter team, const char *text)
{
    const char *turn = last(f, team, "turn");
    say(f, team, "{\"type\":\"move\",\"game\":%d,\"ply\":%d,\"move\":\"%.4s\"}",
        (int)line_number(turn, "game"), (int)line_number(turn, "ply"),
        text ? text : line_value(turn, "legal") + 2);
}

void resign(struct story *f, enum team_letter team)
{
    say(f, team, "{\"type\":\"resign\",\"game\":%d}", game_of(f, team));
}

void advance(struct story *f, millis duration)
{
    server_turn(&f->server);
    server_wait(&f->server, duration);
}

void restart(struct story *f)
{
    server_kill(&f->server);
    if (!server_start(&f->server, &f->problem))
        fail_msg("%s", f->problem.sentence.text);
    server_turn(&f->server);
}

const char *last(struct story *f, enum team_letter team, const char *type)
{
    f->line[0] = '\0';
    for (const char *line = text_string(&f->bots[team].inbox); *line; line = strchr(line, '\n') + 1)
        if (line_says(line, "type", type))
            snprintf(f->line, sizeof f->line, "%.*s", (int)strcspn(line, "\n"), line);
    return f->line;
}

struct match_facts stored_match(struct story *f)
{
    struct match_facts match = {0};
    server_turn(&f->server);
    assert_true(read_match(f->server.reader, 1, &match));
    return match;
}

void assert_score(struct story *f, enum match_state state, int a, int b)
{
    struct match_facts match = stored_match(f);
    assert_string_equal(match_state_names[match.state], match_state_names[state]);
    assert_int_equal(match.score.wins[PARTY_A], a);
    assert_int_equal(match.score.wins[PARTY_B], b);
}
