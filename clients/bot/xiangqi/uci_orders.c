#include "clients/bot/xiangqi/uci_orders.h"

#include <stdlib.h>
#include <string.h>

bool uci_read_position(char *words, struct xiangqi_game *game, struct game_error *error)
{
    char *moves = strstr(words, "moves"), *rest;
    if (moves) {
        *moves = '\0';
        moves += strlen("moves");
    }
    const char *kind = strtok_r(words, UCI_SPACES, &rest);
    if (!kind || (strcmp(kind, "startpos") != 0 && strcmp(kind, "fen") != 0))
        return game_refuse(error, "position takes startpos, or fen and a FEN");
    if (!xiangqi_rules.set_up(game, *kind == 's' ? XIANGQI_START : rest, NULL, error))
        return false;
    game->ending = XIANGQI_GOES_ON;
    for (char *word = moves ? strtok_r(moves, UCI_SPACES, &rest) : NULL; word;
         word = strtok_r(NULL, UCI_SPACES, &rest)) {
        game_move move;
        if (!xiangqi_rules.read_move(game, 0, word, &move, error))
            return false;
        xiangqi_advance(game, move);
    }
    /* A game that goes on past our move limit is played under another, which we are not told. */
    if (game->counters.quiet_plies >= game->options.move_limit)
        game->counters.quiet_plies = 0;
    return true;
}

enum number { RED_TIME, BLACK_TIME, RED_INCREMENT, BLACK_INCREMENT, MOVE_TIME, DEPTH, NODES, NUMBER_COUNT };

bool uci_read_go(char *words, struct engine_turn *turn)
{
    static const char *const names[NUMBER_COUNT] = {"wtime",    "btime", "winc", "binc",
                                                    "movetime", "depth", "nodes"};
    int64_t numbers[NUMBER_COUNT] = {[RED_TIME] = -1, [BLACK_TIME] = -1};
    bool endless = false;
    const char *before = "";
    char *rest;
    for (char *word = strtok_r(words, UCI_SPACES, &rest); word; word = strtok_r(NULL, UCI_SPACES, &rest)) {
        int64_t number = strtoll(word, NULL, 10);
        for (int i = 0; i < NUMBER_COUNT; i++)
            if (strcmp(before, names[i]) == 0)
                numbers[i] = number < 0 ? 0 : number > INT32_MAX ? INT32_MAX : number;
        endless = endless || strcmp(word, "infinite") == 0;
        before = word;
    }

    int side = turn->rules->to_move(turn->state);
    millis clock = numbers[RED_TIME + side];
    turn->depth_limit = (int)numbers[DEPTH];
    turn->node_limit = numbers[NODES];
    turn->analysing = endless;
    if (!endless && (clock >= 0 || numbers[MOVE_TIME] || (!numbers[DEPTH] && !numbers[NODES])))
        turn->budget = engine_budget(turn->rules, clock, numbers[RED_INCREMENT + side], numbers[MOVE_TIME]);
    return endless;
}
