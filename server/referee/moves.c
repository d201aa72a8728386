#include "server/referee/moves.h"

enum { SEQ, MOVE, DIE, SPENT, LEFT, REFUND, INFO_LENGTH, FIELDS };
enum { LONGEST_NUMBER = 8 }; /* 56 bits, so that sums of a few cannot overflow */

void moves_append(struct text *moves, const struct played_move *move)
{
    const int64_t fields[FIELDS] = {move->seq,
                                    move->move,
                                    move->die,
                                    move->charge.spent,
                                    move->left,
                                    move->charge.refund,
                                    (int64_t)move->info_length};
    unsigned char bytes[FIELDS * 10];
    size_t length = 0;
    for (int i = 0; i < FIELDS; i++) {
        uint64_t rest = (uint64_t)fields[i];
        for (; rest >= 0x80; rest >>= 7)
            bytes[length++] = (unsigned char)(rest | 0x80);
        bytes[length++] = (unsigned char)rest;
    }
    text_add_bytes(moves, bytes, length);
    text_add_bytes(moves, move->info, move->info_length);
}

static bool read_number(const struct text *moves, size_t *at, int64_t *number)
{
    *number = 0;
    for (int i = 0; i < LONGEST_NUMBER && *at < moves->length; i++) {
        unsigned char byte = (unsigned char)moves->data[(*at)++];
        *number |= (int64_t)(byte & 0x7F) << (7 * i);
        if (byte < 0x80)
            return true;
    }
    return false;
}

bool moves_next(struct move_cursor *cursor)
{
    int64_t fields[FIELDS];
    size_t at = cursor->at;
    for (int i = 0; i < FIELDS; i++)
        if (!read_number(cursor->moves, &at, &fields[i]))
            return false;
    size_t info_length = (size_t)fields[INFO_LENGTH];
    if (fields[MOVE] > UINT16_MAX || fields[DIE] > 6 || info_length > INFO_LIMIT ||
        info_length > cursor->moves->length - at)
        return false;

    cursor->move = (struct played_move){
        .seq = fields[SEQ],
        .ply = cursor->move.ply + 1,
        .move = (game_move)fields[MOVE],
        .die = (int)fields[DIE],
        .charge = {fields[SPENT], fields[REFUND]},
        .left = fields[LEFT],
        .info = cursor->moves->data + at,
        .info_length = info_length,
    };
    cursor->at = at + info_length;
    return true;
}

struct played_move moves_find(const struct text *moves, int64_t ply)
{
    struct move_cursor cursor = {moves};
    while (moves_next(&cursor))
        if (cursor.move.ply == ply)
            return cursor.move;
    return ply ? (struct played_move){0} : cursor.move;
}

size_t moves_length(const struct text *moves, int plies)
{
    struct move_cursor cursor = {moves};
    while (cursor.move.ply < plies)
        if (!moves_next(&cursor))
            break;
    return cursor.at;
}
