#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "server/cli/position.h"

enum { FACES = 6 };

struct move_list {
    int count;
    char texts[FACES * GAME_MAX_MOVES][GAME_MOVE_SIZE];
};

static bool is_listed(const struct move_list *list, const char *text)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->texts[i], text) == 0)
            return true;
    return false;
}

/* With `die` 0 in a game with dice, the moves that some die allows. */
static void list_legal(const struct game_rules *rules, const void *state, int die, struct move_list *list)
{
    bool any_die = rules->has_dice && !die;
    list->count = 0;
    for (int face = any_die ? 1 : die; face <= (any_die ? FACES : die); face++) {
        game_move moves[GAME_MAX_MOVES];
        int count = rules->legal_moves(state, face, moves);
        for (int i = 0; i < count; i++) {
            rules->write_move(moves[i], list->texts[list->count]);
            list->count += !is_listed(list, list->texts[list->count]);
        }
    }
}

static bool read_with_any_die(const struct game_rules *rules, const void *state, const char *text,
                              game_move *move, struct game_error *error)
{
    if (rules->read_move(state, rules->has_dice, text, move, error))
        return true;
    bool die_matters = false;
    for (int face = 2; rules->has_dice && face <= FACES; face++) {
        struct game_error other;
        if (rules->read_move(state, face, text, move, &other))
            return true;
        die_matters |= strcmp(other.message, error->message) != 0;
    }
    return die_matters &&
           game_refuse(error, "no die allows it; judge the moves before it to see which are legal");
}

static bool play_moves(const struct arguments *arguments, const struct game_rules *rules, void *state)
{
    char *moves = must_copy(flag_text(arguments, "moves", ""));
    char *rest = moves;
    bool legal = true;
    int ply = 1;
    for (const char *text; legal && (text = strtok_r(rest, " ,\t\r\n", &rest)); ply++) {
        game_move move;
        struct game_error error;
        legal = read_with_any_die(rules, state, text, &move, &error);
        if (legal)
            rules->play(state, move);
        else
            command_failed(arguments, "ply %d, \"%.40s\": %s", ply, text, error.message);
    }
    free(moves);
    return legal;
}

struct judgement {
    struct game_outcome outcome;
    char position[GAME_POSITION_SIZE];
    struct sentence explanation;
    struct move_list legal;
};

static void print_json(const struct game_rules *rules, const struct judgement *judgement)
{
    struct game_outcome outcome = judgement->outcome;
    struct text out = {0};
    json_open(&out, NULL);
    json_bool(&out, "over", outcome.over);
    json_string(&out, "winner", outcome.winner == SIDE_NONE ? NULL : rules->side_names[outcome.winner]);
    json_string(&out, "reason", outcome.reason);
    json_string(&out, "explanation", judgement->explanation.text[0] ? judgement->explanation.text : NULL);
    json_string(&out, "position", judgement->position);
    json_open_array(&out, "legal");
    for (int i = 0; i < judgement->legal.count; i++)
        json_string(&out, NULL, judgement->legal.texts[i]);
    json_close_array(&out);
    json_close(&out);
    puts(text_string(&out));
    text_free(&out);
}

static void print_plain(const struct game_rules *rules, const void *state, const struct judgement *judgement)
{
    char diagram[GAME_DIAGRAM_SIZE];
    rules->write_diagram(state, diagram);
    printf("%s\n%s\n", diagram, judgement->position);
    if (judgement->outcome.over) {
        print_outcome(rules, judgement->outcome);
        if (judgement->explanation.text[0])
            puts(judgement->explanation.text);
        return;
    }
    printf("%s to move:", rules->side_names[rules->to_move(state)]);
    for (int i = 0; i < judgement->legal.count; i++)
        printf(" %s", judgement->legal.texts[i]);
    putchar('\n');
}

static void report(const struct arguments *arguments, const struct game_rules *rules, const void *state,
                   int die)
{
    struct judgement judgement = {.outcome = rules->outcome(state)};
    rules->write_position(state, judgement.position);
    if (rules->explain_outcome)
        rules->explain_outcome(state, &judgement.explanation);
    list_legal(rules, state, die, &judgement.legal);
    if (flag_given(arguments, "json"))
        print_json(rules, &judgement);
    else
        print_plain(rules, state, &judgement);
}

static int run(const struct arguments *arguments)
{
    const struct game_rules *rules = game_list[0];
    int64_t die = 0;
    struct game_options options = {0};
    if (!flag_rules(arguments, &rules) || !flag_whole(arguments, "die", 1, FACES, &die) ||
        !flag_options(arguments, rules, &options))
        return EXIT_USAGE;
    if (die && !rules->has_dice)
        return usage_error(arguments, "%s has no dice; leave out --die", rules->name);

    void *state = set_up_from_flags(arguments, rules, &options);
    bool legal = state && play_moves(arguments, rules, state);
    if (legal)
        report(arguments, rules, state, (int)die);
    free(state);
    return legal ? EXIT_DONE : EXIT_REFUSED;
}

static const struct flag flags[] = {
    {"moves", "MOVES", "moves to play, in quotes; in a game with dice, each must be legal with some die"},
    {"die", "N", "list the legal moves at the end for this die (default: for any die)"},
    {"json", NULL, "print {\"over\",\"winner\",\"reason\",\"explanation\",\"position\",\"legal\"}"},
    {0},
};

const struct command rules_judge_command = {
    .name = "rules judge",
    .summary = "Play moves from a position and say how the game stands, and why",
    .example = "rules judge --rules xiangqi --moves \"h2e2 h9g7\"",
    .flags = {position_flags, option_flags, flags},
    .run = run,
};
