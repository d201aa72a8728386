/* `arbiter-bot solve`: the best move in a set position, and the shortest forced win. */
#include "clients/engines/solve.h"

#include <stdio.h>
#include <stdlib.h>

#include "clients/bot/commands.h"
#include "common/json/write.h"
#include "common/text/alloc.h"

enum { DEFAULT_MOVE_TIME = 5000, FACES = 6 };

struct solution {
    struct engine_choice choice;
    int die;
    bool proved;
};

static void write_json_fields(const struct game_rules *rules, const struct solution *solution,
                              struct text *out)
{
    const struct engine_choice *choice = &solution->choice;
    char move[GAME_MOVE_SIZE];
    rules->write_move(choice->move, move);
    json_string(out, "move", choice->pv_length ? move : NULL);
    json_real(out, "score", choice->score);
    json_id(out, "mate_in", choice->mate_in);
    json_bool(out, "proved", solution->proved);
    json_open_array(out, "pv");
    for (int i = 0; i < choice->pv_length; i++) {
        rules->write_move(choice->pv[i], move);
        json_string(out, NULL, move);
    }
    json_close_array(out);
    json_number(out, "depth", choice->depth);
    json_number(out, "nodes", choice->nodes);
}

static void write_sentence(const struct game_rules *rules, const struct solution *solution, struct text *out)
{
    const struct engine_choice *choice = &solution->choice;
    char move[GAME_MOVE_SIZE];
    rules->write_move(choice->move, move);
    if (solution->die)
        text_format(out, "die %d, ", solution->die);
    text_format(out, "%s: ", choice->pv_length ? move : "before the roll");
    if (choice->mate_in)
        text_format(out, "%s in %d (%s)", choice->mate_in > 0 ? "wins" : "loses", abs(choice->mate_in),
                    solution->proved ? "proved" : "perhaps not the shortest");
    else
        text_format(out, "score %.5g at depth %d", choice->score, choice->depth);
    for (int i = 0; i < choice->pv_length && choice->pv_length > 1; i++) {
        rules->write_move(choice->pv[i], move);
        text_format(out, "%s %s", i ? "" : ";", move);
    }
}

/* Before the roll there is no move. The score is the mean, and a win is forced if every face forces it. */
static struct solution sum_up(const struct solution faces[FACES])
{
    struct solution sum = {.proved = true, .choice.depth = faces->choice.depth};
    for (int i = 0; i < FACES; i++) {
        const struct engine_choice *face = &faces[i].choice;
        sum.choice.score += face->score;
        sum.choice.nodes += face->nodes;
        sum.choice.depth = face->depth < sum.choice.depth ? face->depth : sum.choice.depth;
        sum.proved = sum.proved && faces[i].proved && (face->mate_in > 0) == (faces->choice.mate_in > 0);
        if (abs(face->mate_in) > abs(sum.choice.mate_in))
            sum.choice.mate_in = face->mate_in;
    }
    sum.choice.score /= FACES;
    sum.choice.mate_in *= sum.proved;
    return sum;
}

static void print(const struct game_rules *rules, const struct solution *solutions, int count, bool json)
{
    struct text out = {0};
    struct solution whole = count == 1 ? *solutions : sum_up(solutions);
    if (json) {
        json_open(&out, NULL);
        write_json_fields(rules, &whole, &out);
        if (count > 1) {
            json_open_array(&out, "dice");
            for (int i = 0; i < count; i++) {
                json_open(&out, NULL);
                json_number(&out, "die", solutions[i].die);
                write_json_fields(rules, &solutions[i], &out);
                json_close(&out);
            }
            json_close_array(&out);
        }
        json_close(&out);
    } else {
        write_sentence(rules, &whole, &out);
        for (int i = 0; i < count && count > 1; i++) {
            text_add_char(&out, '\n');
            write_sentence(rules, &solutions[i], &out);
        }
    }
    puts(text_string(&out));
    text_free(&out);
}

static void solve(const struct game_rules *rules, const void *state, int die, millis move_time, bool json)
{
    const struct engine *engine = engine_find(NULL, rules);
    void *memory = engine->create(0);
    if (engine->study)
        engine->study(memory, state);
    struct solution solutions[FACES] = {0};
    int count = rules->has_dice && !die ? FACES : 1;
    for (int i = 0; i < count; i++) {
        game_move legal[GAME_MAX_MOVES];
        struct solution *solution = &solutions[i];
        solution->die = count > 1 ? i + 1 : die;
        struct engine_turn turn = engine_untimed_turn(rules, state, solution->die, legal);
        turn.budget = move_time / count;
        solution->proved = engine_solve(engine, memory, &turn, &solution->choice);
        solution->choice.pv[0] = solution->choice.move;
        solution->choice.pv_length += !solution->choice.pv_length;
    }
    engine->destroy(memory);
    print(rules, solutions, count, json);
}

static int run(const struct arguments *arguments)
{
    const char *position = flag_text(arguments, "position", NULL);
    const struct game_rules *rules = flag_game(arguments, NULL);
    int64_t die = 0, move_time = DEFAULT_MOVE_TIME;
    if (!rules || !flag_whole(arguments, "die", 1, FACES, &die) ||
        !flag_whole(arguments, "move-time", 1, HOURS(24), &move_time))
        return EXIT_USAGE;
    if (die && !rules->has_dice)
        return usage_error(arguments, "%s has no dice; leave out --die", rules->name);

    void *state = must_alloc(1, rules->state_size);
    struct game_error error;
    int status = EXIT_DONE;
    rules->start(state, rules->default_placement, rules->default_placement, NULL);
    if (position && !rules->set_up(state, position, NULL, &error))
        status = command_failed(arguments, "--position is no %s position: %s", rules->name, error.message);
    else if (rules->outcome(state).over)
        status = command_failed(arguments, "the game is over (%s); give a position with a move to make",
                                rules->outcome(state).reason);
    else
        solve(rules, state, (int)die, move_time, flag_given(arguments, "json"));
    free(state);
    return status;
}

static const struct flag flags[] = {
    {"rules", "R", "the game, such as einstein (the default) or xiangqi"},
    {"position", "P", "the position, in quotes (default: the usual start)"},
    {"die", "N", "the roll, in a game with dice (default: each in turn)"},
    {"move-time", "MS", "think for at most this many milliseconds (default: 5000)"},
    {"json", NULL, "print the result as JSON"},
    {0},
};

const struct command solve_command = {
    .name = "solve",
    .summary = "Finds the best move in a position, and proves the shortest forced win.",
    .example = "solve --rules xiangqi --position \"3k5/9/9/9/9/9/9/9/R8/4K4 w\"",
    .flags = {flags},
    .run = run,
};
