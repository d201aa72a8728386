#include "rules/replay.h"

struct game_replay game_replay_from(const struct game_rules *rules, void *state)
{
    return (struct game_replay){.rules = rules, .state = state, .mover = SIDE_NONE};
}

static bool is_legal(const struct game_replay *replay, int die, game_move move)
{
    if (replay->rules->has_dice != (die != 0))
        return false;
    game_move legal[GAME_MAX_MOVES];
    int count = replay->rules->legal_moves(replay->state, die, legal);
    for (int i = 0; i < count; i++)
        if (legal[i] == move)
            return true;
    return false;
}

bool game_replay_next(struct game_replay *replay, int die, game_move move)
{
    if (!is_legal(replay, die, move))
        return false;
    game_replay_play(replay, move);
    return true;
}

void game_replay_play(struct game_replay *replay, game_move move)
{
    enum side mover = replay->rules->to_move(replay->state);
    if (mover != replay->mover)
        replay->turn++;
    replay->mover = mover;
    replay->ply++;
    replay->rules->play(replay->state, move);
}

bool game_replay_is_mid_turn(const struct game_replay *replay)
{
    const struct game_rules *rules = replay->rules;
    return rules->to_move(replay->state) == replay->mover && !rules->outcome(replay->state).over;
}
