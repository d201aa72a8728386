#include "server/files/records/frame.h"

#include "common/json/write.h"

static void write_next(struct text *out, const struct game_rules *rules, const void *state, int die)
{
    game_move legal[GAME_MAX_MOVES];
    int count = die == FRAME_IS_LAST ? 0 : rules->legal_moves(state, die, legal);
    if (count == 0) {
        json_null(out, "next");
        return;
    }
    json_open(out, "next");
    json_string(out, "side", rules->side_names[rules->to_move(state)]);
    json_id(out, "die", die);
    json_open_array(out, "legal");
    for (int i = 0; i < count; i++) {
        char move[GAME_MOVE_SIZE];
        rules->write_move(legal[i], move);
        json_string(out, NULL, move);
    }
    json_close_array(out);
    json_close(out);
}

void frame_write_mover(struct text *out, const struct game_replay *replay)
{
    json_string(out, "side", replay->rules->side_names[replay->mover]);
    json_number(out, "turn", replay->turn);
}

void frame_write_clocks(struct text *out, const struct game_rules *rules, const int64_t clocks[2])
{
    json_open(out, "clocks");
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        json_number(out, rules->side_names[side], clocks[side]);
    json_close(out);
}

void frame_write(struct text *out, const struct game_rules *rules, const void *state, int die,
                 const int64_t clocks[2])
{
    char position[GAME_POSITION_SIZE];
    rules->write_position(state, position);
    json_string(out, "position", position);
    char square[GAME_MOVE_SIZE];
    if (rules->in_check && rules->in_check(state, square))
        json_string(out, "check", square);
    write_next(out, rules, state, die);
    if (clocks)
        frame_write_clocks(out, rules, clocks);
    else
        json_null(out, "clocks");
}
