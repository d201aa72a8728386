/* Any text as an opening book. One that passes the check gives only legal moves. */
#include "clients/engines/book.h"
#include "rules/xiangqi/xiangqi.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *book = fuzz_string(data, size);
    struct problem problem;
    struct chance chance = {size};
    struct xiangqi_game game;
    game_move legal[GAME_MAX_MOVES], move;
    xiangqi_rules.start(&game, NULL, NULL, NULL);
    struct engine_turn turn = engine_untimed_turn(&xiangqi_rules, &game, 0, legal);
    if (book_check(book, &problem) && book_choose(book, &turn, &chance, &move))
        assert(xiangqi_check_move(&game.board, move, NULL));
    free(book);
    return 0;
}
