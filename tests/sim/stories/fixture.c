#include "tests/sim/stories/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

int open_fixture(void **state)
{
    struct scene *f = *state = must_alloc(1, sizeof *f);
    rig_open(&f->rig, 1, false);
    rig_add_team(&f->rig, "A");
    rig_add_team(&f->rig, "B");
    rig_turn(&f->rig);
    return 0;
}

int close_fixture(void **state)
{
    struct scene *f = *state;
    rig_close(&f->rig);
    text_free(&f->bots[A].inbox);
    text_free(&f->bots[B].inbox);
    free(f);
    return 0;
}

struct scene *make_match(void **state, const char *settings)
{
    struct scene *f = *state;
    rig_add_match(&f->rig, 1, 2, settings);
    rig_turn(&f->rig);
    return f;
}

struct scene *seat_both(void **state, const char *settings)
{
    log_in(*state, A);
    log_in(*state, B);
    return make_match(state, settings);
}

struct scene *start_game(void **state, const char *settings)
{
    get_ready(seat_both(state, settings));
    return *state;
}

void say(struct scene *f, enum team_letter team, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    peer_send(&f->rig, &f->bots[team], line, strlen(line));
    peer_send(&f->rig, &f->bots[team], "\n", 1);
    rig_turn(&f->rig);
}

void log_in(struct scene *f, enum team_letter team)
{
    peer_connect(&f->rig, &f->bots[team]);
    text_cut(&f->bots[team].inbox, 0);
    say(f, team, "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%c\",\"games\":[1]}", 'A' + team);
}

void drop(struct scene *f, enum team_letter team)
{
    peer_drop(&f->rig, &f->bots[team]);
    rig_turn(&f->rig);
}

static int game_of(struct scene *f, enum team_letter team)
{
    return (int)line_number(last(f, team, "start"), "game");
}

void get_ready(struct scene *f)
{
    for (enum team_letter team = A; team <= B; team++)
        say(f, team, "{\"type\":\"ready\",\"game\":%d}", game_of(f, team));
}

void move(struct scene *f, enum team_letter team, const char *text)
{
    const char *turn = last(f, team, "turn");
    say(f, team, "{\"type\":\"move\",\"game\":%d,\"ply\":%d,\"move\":\"%.4s\"}",
        (int)line_number(turn, "game"), (int)line_number(turn, "ply"),
        text ? text : line_value(turn, "legal") + 2);
}

void resign(struct scene *f, enum team_letter team)
{
    say(f, team, "{\"type\":\"resign\",\"game\":%d}", game_of(f, team));
}

void advance(struct scene *f, millis duration)
{
    rig_turn(&f->rig);
    rig_wait(&f->rig, duration);
}

void restart(struct scene *f)
{
    rig_kill(&f->rig);
    if (!rig_start(&f->rig, &f->problem))
        fail_msg("%s", f->problem.message);
    rig_turn(&f->rig);
}

const char *last(struct scene *f, enum team_letter team, const char *type)
{
    f->line[0] = '\0';
    for (const char *line = text_string(&f->bots[team].inbox); *line; line = strchr(line, '\n') + 1)
        if (line_says(line, "type", type))
            snprintf(f->line, sizeof f->line, "%.*s", (int)strcspn(line, "\n"), line);
    return f->line;
}

struct match_facts stored_match(struct scene *f)
{
    struct match_facts match = {0};
    rig_turn(&f->rig);
    assert_true(read_match(f->rig.reader, 1, &match));
    return match;
}

void assert_score(struct scene *f, enum match_state state, int a, int b)
{
    struct match_facts match = stored_match(f);
    assert_string_equal(match_state_names[match.state], match_state_names[state]);
    assert_int_equal(match.score.wins[PARTY_A], a);
    assert_int_equal(match.score.wins[PARTY_B], b);
}
