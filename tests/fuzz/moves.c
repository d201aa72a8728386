/* Any bytes as a game's stored moves. What can be read is written again, and must read the same. */
#include "server/referee/moves.h"
#include "tests/fuzz/fuzz.h"

static bool are_same(struct played_move a, struct played_move b)
{
    return a.seq == b.seq && a.ply == b.ply && a.move == b.move && a.die == b.die && a.left == b.left &&
           a.charge.spent == b.charge.spent && a.charge.refund == b.charge.refund &&
           a.info_length == b.info_length && (!a.info_length || memcmp(a.info, b.info, a.info_length) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const struct text stored = {(char *)data, size};
    struct text written = {0};
    struct move_cursor cursor = {&stored};
    for (struct move_cursor again = {&written}; moves_next(&cursor);) {
        assert(cursor.at <= size && cursor.move.info_length <= INFO_LIMIT);
        assert(cursor.move.die >= 0 && cursor.move.die <= 6 && cursor.move.charge.spent >= 0);
        moves_append(&written, &cursor.move);
        assert(moves_next(&again) && again.at == written.length && are_same(cursor.move, again.move));
    }
    assert(written.length <= cursor.at);
    assert(are_same(moves_find(&stored, 0), cursor.move));
    assert(moves_find(&stored, cursor.move.ply + 1).ply == 0);
    text_free(&written);
    return 0;
}
