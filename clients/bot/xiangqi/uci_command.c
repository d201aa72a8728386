/* `arbiter-bot uci`: the strong Xiangqi engine on standard input and output. One thread reads the commands,
 * and another searches. */
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/commands.h"
#include "clients/bot/xiangqi/uci_orders.h"
#include "clients/engines/book.h"
#include "common/text/alloc.h"

struct team_seat {
    const struct engine *engine;
    void *memory;
    const char *book;
    struct xiangqi_game game;
    bool has_position; /* false after one was refused, so that no move is given for the one before */

    game_move legal[GAME_MAX_MOVES];
    struct engine_turn turn;
    struct engine_choice choice;
    millis started;
    pthread_t thread;
    bool searching, endless;
    atomic_bool stop;
};

static void print_info(void *listener, const struct engine_choice *choice)
{
    const struct team_seat *team_seat = listener;
    struct text line = {0};
    text_format(&line, "info depth %d score %s %d nodes %" PRId64 " time %" PRId64 " pv", choice->depth,
                choice->mate_in ? "mate" : "cp", choice->mate_in ? choice->mate_in : (int)choice->score,
                choice->nodes, engine_now() - team_seat->started);
    for (int i = 0; i < choice->pv_length; i++) {
        char move[GAME_MOVE_SIZE];
        xiangqi_write_move(choice->pv[i], move);
        text_format(&line, " %s", move);
    }
    puts(line.data);
    text_free(&line);
}

static void print_best_move(const struct team_seat *team_seat)
{
    char move[GAME_MOVE_SIZE] = "(none)";
    if (team_seat->choice.pv_length > 0)
        xiangqi_write_move(team_seat->choice.move, move);
    printf("bestmove %s\n", move);
}

static void *think(void *argument)
{
    struct team_seat *team_seat = argument;
    if (team_seat->has_position && team_seat->turn.legal_count > 0) {
        team_seat->engine->choose(team_seat->memory, &team_seat->turn, &team_seat->choice);
        print_info(team_seat, &team_seat->choice);
    }
    if (!team_seat->endless)
        print_best_move(team_seat);
    return NULL;
}

/* A search with a limit runs to it unless `at_once`, so that a script can send its commands without waiting.
 */
static void finish(struct team_seat *team_seat, bool at_once)
{
    if (!team_seat->searching)
        return;
    team_seat->stop = at_once || team_seat->endless;
    pthread_join(team_seat->thread, NULL);
    team_seat->searching = false;
    if (team_seat->endless)
        print_best_move(team_seat);
}

static void go(struct team_seat *team_seat, char *words)
{
    finish(team_seat, false);
    team_seat->started = engine_now();
    team_seat->stop = false;
    team_seat->choice = (struct engine_choice){0};
    team_seat->turn = engine_untimed_turn(&xiangqi_rules, &team_seat->game, 0, team_seat->legal);
    team_seat->turn.stop = &team_seat->stop;
    team_seat->turn.progress = print_info;
    team_seat->turn.listener = team_seat;
    team_seat->turn.book = team_seat->book;
    team_seat->endless = uci_read_go(words, &team_seat->turn);
    team_seat->searching = pthread_create(&team_seat->thread, NULL, think, team_seat) == 0;
    if (!team_seat->searching) {
        puts("info string no thread could be started; try again when the machine is less busy");
        print_best_move(team_seat);
    }
}

static void set_position(struct team_seat *team_seat, char *words)
{
    struct xiangqi_game game;
    struct game_error error;
    struct problem printable;
    finish(team_seat, false);
    team_seat->has_position = uci_read_position(words, &game, &error);
    if (team_seat->has_position) {
        team_seat->game = game;
    } else {
        problem_set(&printable, PROBLEM_INVALID, "%s", error.message);
        printf("info string %s\n", printable.message);
    }
}

/* Returns whether to go on. */
static bool obey(struct team_seat *team_seat, char *line)
{
    char *words;
    const char *name = strtok_r(line, UCI_SPACES, &words);
    if (!name || strcmp(name, "ucinewgame") == 0)
        return true;
    if (strcmp(name, "uci") == 0)
        puts("id name arbiter-bot " ARBITER_VERSION "\nid author the Arbiter project\nuciok");
    else if (strcmp(name, "isready") == 0)
        puts("readyok");
    else if (strcmp(name, "position") == 0)
        set_position(team_seat, words);
    else if (strcmp(name, "go") == 0)
        go(team_seat, words);
    else if (strcmp(name, "stop") == 0 || strcmp(name, "quit") == 0)
        finish(team_seat, true);
    else
        puts("info string unknown command; use uci, isready, ucinewgame, position, go, stop or quit");
    return strcmp(name, "quit") != 0;
}

static void serve(const char *book)
{
    struct team_seat team_seat = {
        .engine = engine_find("strong", &xiangqi_rules), .book = book, .has_position = true};
    team_seat.memory = team_seat.engine->create((uint64_t)engine_now());
    xiangqi_rules.start(&team_seat.game, NULL, NULL, NULL);
    setvbuf(stdout, NULL, _IOLBF, 0);
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) >= 0 && obey(&team_seat, line))
        continue;
    finish(&team_seat, false);
    free(line);
    team_seat.engine->destroy(team_seat.memory);
}

static int run(const struct arguments *arguments)
{
    const char *path = flag_text(arguments, "book", NULL);
    struct text book = {0};
    struct problem problem;
    bool ready = !path || book_load(path, &book, &problem);
    if (ready)
        serve(path ? text_string(&book) : NULL);
    text_free(&book);
    return ready ? EXIT_DONE : command_failed(arguments, "%s", problem.message);
}

static const struct flag flags[] = {
    {"book", "FILE", "an opening book from `arbiter-bot book`, in place of the built-in one"},
    {0},
};

const struct command uci_command = {
    .name = "uci",
    .summary = "Runs the strong Xiangqi engine for another program, in UCI with ranks 0 to 9.",
    .example = "uci --book book.tsv",
    .flags = {flags},
    .run = run,
};
