#include "tests/unit/xiangqi/thinking.h"

#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

static char cache[] = "/tmp/arbiter-tables-XXXXXX";

struct engine_choice think(const char *name, const struct xiangqi_game *game, int depth)
{
    const struct engine *engine = engine_find(name, &xiangqi_rules);
    game_move legal[GAME_MAX_MOVES];
    struct engine_turn turn = engine_untimed_turn(&xiangqi_rules, game, 0, legal);
    struct engine_choice choice = {0};
    void *memory = engine->create(game->board.key);
    turn.depth_limit = depth;
    engine->choose(memory, &turn, &choice);
    engine->destroy(memory);
    return choice;
}

struct engine_choice prove(const struct xiangqi_game *game, enum side winner, int64_t node_limit,
                           bool studied)
{
    const struct engine *engine = engine_find("strong", &xiangqi_rules);
    game_move legal[GAME_MAX_MOVES];
    struct engine_turn turn = engine_untimed_turn(&xiangqi_rules, game, 0, legal);
    struct engine_choice choice = {0};
    void *memory = engine->create(0);
    turn.node_limit = node_limit;
    if (studied)
        engine->study(memory, game);
    bool proved = engine->prove(memory, &turn, winner, &choice);
    engine->destroy(memory);
    assert_int_equal(proved, choice.mate_in != 0);
    return choice;
}

const char *name_of(game_move move)
{
    static char name[GAME_MOVE_SIZE];
    xiangqi_write_move(move, name);
    return name;
}

void assert_line_mates(struct xiangqi_game game, const struct engine_choice *choice)
{
    assert_int_equal(choice->pv[0], choice->move);
    assert_int_equal(choice->pv_length, 2 * abs(choice->mate_in) - (choice->mate_in > 0));
    for (int i = 0; i < choice->pv_length; i++)
        play_moves(&game, name_of(choice->pv[i]));
    assert_true(game.ending == XIANGQI_CHECKMATE || game.ending == XIANGQI_STALEMATE);
}

int open_cache(void **state)
{
    (void)state;
    return mkdtemp(cache) ? setenv("ARBITER_TABLES", cache, 1) : -1;
}

int remove_cache(void **state)
{
    (void)state;
    DIR *folder = opendir(cache);
    if (!folder)
        return -1;
    for (struct dirent *entry; (entry = readdir(folder));)
        unlinkat(dirfd(folder), entry->d_name, 0);
    closedir(folder);
    return rmdir(cache);
}
