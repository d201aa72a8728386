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
#include "text/alloc.h"

struct desk {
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
    const struct desk *desk = listener;
    struct text line = {0};
    text_format(&line, "info depth %d score %s %d nodes %" PRId64 " time %" PRId64 " pv", choice->depth,
                choice->mate_in ? "mate" : "cp", choice->mate_in ? choice->mate_in : (int)choice->score,
                choice->nodes, engine_now() - desk->started);
    for (int i = 0; i < choice->pv_length; i++) {
        char move[GAME_MOVE_SIZE];
        xiangqi_write_move(choice->pv[i], move);
        text_format(&line, " %s", move);
    }
    puts(line.data);
    text_free(&line);
}

static void print_best_move(const struct desk *desk)
{
    char move[GAME_MOVE_SIZE] = "(none)";
    if (desk->choice.pv_length > 0)
        xiangqi_write_move(desk->choice.move, move);
    printf("bestmove %s\n", move);
}

static void *think(void *argument)
{
    struct desk *desk = argument;
    if (desk->has_position && desk->turn.legal_count > 0) {
        desk->engine->choose(desk->memory, &desk->turn, &desk->choice);
        print_info(desk, &desk->choice);
    }
    if (!desk->endless)
        print_best_move(desk);
    return NULL;
}

/* A search with a limit runs to it unless `at_once`, so that a script can send its commands without waiting.
 */
static void finish(struct desk *desk, bool at_once)
{
    if (!desk->searching)
        return;
    desk->stop = at_once || desk->endless;
    pthread_join(desk->thread, NULL);
    desk->searching = false;
    if (desk->endless)
        print_best_move(desk);
}

static void go(struct desk *desk, char *words)
{
    finish(desk, false);
    desk->started = engine_now();
    desk->stop = false;
    desk->choice = (struct engine_choice){0};
    desk->turn = engine_untimed_turn(&xiangqi_rules, &desk->game, 0, desk->legal);
    desk->turn.stop = &desk->stop;
    desk->turn.progress = print_info;
    desk->turn.listener = desk;
    desk->turn.book = desk->book;
    desk->endless = uci_read_go(words, &desk->turn);
    desk->searching = pthread_create(&desk->thread, NULL, think, desk) == 0;
    if (!desk->searching) {
        puts("info string no thread could be started; try again when the machine is less busy");
        print_best_move(desk);
    }
}

static void set_position(struct desk *desk, char *words)
{
    struct xiangqi_game game;
    struct game_error error;
    struct problem printable;
    finish(desk, false);
    desk->has_position = uci_read_position(words, &game, &error);
    if (desk->has_position) {
        desk->game = game;
    } else {
        problem_set(&printable, PROBLEM_INVALID, "%s", error.message);
        printf("info string %s\n", printable.message);
    }
}

/* Returns whether to go on. */
static bool obey(struct desk *desk, char *line)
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
        set_position(desk, words);
    else if (strcmp(name, "go") == 0)
        go(desk, words);
    else if (strcmp(name, "stop") == 0 || strcmp(name, "quit") == 0)
        finish(desk, true);
    else
        puts("info string unknown command; use uci, isready, ucinewgame, position, go, stop or quit");
    return strcmp(name, "quit") != 0;
}

static void serve(const char *book)
{
    struct desk desk = {.engine = engine_find("strong", &xiangqi_rules), .book = book, .has_position = true};
    desk.memory = desk.engine->create((uint64_t)engine_now());
    xiangqi_rules.start(&desk.game, NULL, NULL, NULL);
    setvbuf(stdout, NULL, _IOLBF, 0);
    char *line = NULL;
    size_t size = 0;
    while (getline(&line, &size, stdin) >= 0 && obey(&desk, line))
        continue;
    finish(&desk, false);
    free(line);
    desk.engine->destroy(desk.memory);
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
