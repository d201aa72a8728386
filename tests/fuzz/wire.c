/* Whatever the short cut for plain moves takes, the JSON reader must read in the same way. */
#include "server/bots/wire.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct bot_message quick = {0}, full;
    if (!wire_read_plain_move((const char *)data, size, &quick))
        return 0;
    struct text indented = {0};
    struct problem problem;
    text_add_char(&indented, ' ');
    text_add_bytes(&indented, data, size);
    bool valid = wire_read(indented.data, indented.length, &full, &problem);
    assert(valid && full.json && full.kind == quick.kind && !full.action.info);
    assert(full.action.game == quick.action.game && full.action.ply == quick.action.ply);
    assert(strcmp(full.action.move, quick.action.move) == 0);
    bot_message_free(&full);
    text_free(&indented);
    return 0;
}
