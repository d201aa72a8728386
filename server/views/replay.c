#include "server/views/replay.h"

#include <stdlib.h>
#include <string.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "server/files/records/frame.h"

static void keep_time_given(void *context, const struct note_facts *note, millis date)
{
    (void)date;
    struct replay *replay = context;
    if (strcmp(note->kind, "time_given") != 0 || note->side == SIDE_NONE)
        return;
    replay->gifts = must_grow(replay->gifts, &replay->gift_capacity, replay->gift_count + 1, sizeof *note);
    replay->gifts[replay->gift_count++] = *note;
}

void replay_open(struct replay *replay, struct database *database, const struct game_facts *game,
                 const struct settings *settings, const struct text *moves)
{
    const struct seat_facts *seats = game->seats;
    struct game_options options = settings_game_options(settings);
    const struct game_rules *rules = settings->rules;
    void *state = must_alloc(1, rules->state_size);
    if (!game->play_seq || !rules->set_up(state, game->start, &options, NULL)) {
        free(state);
        state = NULL;
    }
    *replay = (struct replay){.cursor = {moves}, .game = game_replay_from(rules, state)};
    if (!state)
        return;
    if (rules->has_dice)
        dice_init(&replay->dice, game->id, game->seed, seats[SIDE_RED].nonce, seats[SIDE_OTHER].nonce);
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        replay->clocks[side] = settings->clock_ms - seats[side].ready_ms;
    if (seats[SIDE_RED].given_ms || seats[SIDE_OTHER].given_ms)
        read_notes(database, game->id, keep_time_given, replay);
}

bool replay_next(struct replay *replay)
{
    const struct played_move *move = &replay->cursor.move;
    if (!replay->game.state || !moves_next(&replay->cursor) ||
        !game_replay_next(&replay->game, move->die, move->move))
        return false;
    for (size_t i = 0; i < replay->gift_count; i++)
        if (replay->gifts[i].ply == move->ply - 1)
            replay->clocks[replay->gifts[i].side] += replay->gifts[i].amount;
    replay->clocks[replay->game.mover] = move->left;
    return true;
}

void replay_write_frame(struct text *out, const struct replay *replay)
{
    int die = replay->game.rules->has_dice ? dice_roll(&replay->dice, replay->cursor.move.ply + 1) : 0;
    frame_write(out, replay->game.rules, replay->game.state, die, replay->clocks);
}

void replay_write_initial(struct text *out, const struct replay *replay)
{
    if (!replay->game.state) {
        json_null(out, "initial");
        return;
    }
    json_open(out, "initial");
    replay_write_frame(out, replay);
    json_close(out);
}

void replay_close(struct replay *replay)
{
    free(replay->game.state);
    free(replay->gifts);
}
