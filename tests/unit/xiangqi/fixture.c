#include "tests/unit/xiangqi/fixture.h"

#include <stdio.h>
#include <string.h>

struct xiangqi_game game_with(const char *position, struct game_options options)
{
    struct xiangqi_game game;
    struct game_error error;
    if (!xiangqi_rules.set_up(&game, position, &options, &error))
        fail_msg("%s: %s", position, error.message);
    return game;
}

struct xiangqi_game game_at(const char *position)
{
    return game_with(position, (struct game_options){0});
}

game_move move_in(const struct xiangqi_game *game, const char *text)
{
    game_move move = 0;
    struct game_error error;
    if (!xiangqi_rules.read_move(game, 0, text, &move, &error))
        fail_msg("%s: %s", text, error.message);
    return move;
}

void play_moves(struct xiangqi_game *game, const char *moves)
{
    char text[GAME_MOVE_SIZE];
    for (int length; sscanf(moves, "%7s%n", text, &length) == 1; moves += length)
        xiangqi_rules.play(game, move_in(game, text));
}

game_move random_move(const struct xiangqi_game *game, uint64_t *seed)
{
    game_move moves[GAME_MAX_MOVES];
    return moves[seeded_below(seed, (uint32_t)xiangqi_rules.legal_moves(game, 0, moves))];
}

void wander(struct xiangqi_game *game, uint64_t *seed)
{
    if (xiangqi_rules.outcome(game).over)
        *game = game_at(XIANGQI_START);
    else
        xiangqi_rules.play(game, random_move(game, seed));
}

const char *standing(const struct xiangqi_game *game)
{
    static char text[64];
    struct game_outcome outcome = xiangqi_rules.outcome(game);
    if (!outcome.over)
        return "goes on";
    snprintf(text, sizeof text, "%s %s",
             outcome.winner == SIDE_NONE ? "none" : xiangqi_side_name(outcome.winner), outcome.reason);
    return text;
}

bool wants_all(int argc, char **argv)
{
    return argc > 1 && strcmp(argv[1], "--all") == 0;
}
