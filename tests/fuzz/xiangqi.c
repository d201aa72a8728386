/* A position on the first line, then a move on each line. A line that is no move picks a legal one. */
#include "rules/xiangqi/xiangqi.h"
#include "rules/record.h"
#include "tests/fuzz/fuzz.h"

static void check_game(const struct xiangqi_game *game)
{
    char position[GAME_POSITION_SIZE], sentence[GAME_SENTENCE_SIZE], diagram[GAME_DIAGRAM_SIZE];
    xiangqi_rules.write_position(game, position);
    xiangqi_rules.explain(game, sentence);
    xiangqi_rules.write_diagram(game, diagram);
    struct xiangqi_game again;
    bool taken = xiangqi_rules.set_up(&again, position, NULL, NULL);
    assert(taken && again.board.key == game->board.key);
}

static void try_typed_move(const struct xiangqi_game *game, const char *text)
{
    struct game_error error = {""};
    struct xiangqi_board board = game->board;
    game_move move;
    if (xiangqi_rules.record_format->read_typed_move(game, 0, text, &move, &error))
        assert(xiangqi_check_move(&board, move, NULL));
    else
        assert(error.message[0]);
}

static void try_move(struct xiangqi_game *game, const char *text)
{
    try_typed_move(game, text);
    game_move moves[GAME_MAX_MOVES], move;
    struct game_error error = {""};
    int count = xiangqi_rules.legal_moves(game, 0, moves);
    assert(count < GAME_MAX_MOVES && (count == 0) == xiangqi_rules.outcome(game).over);
    if (xiangqi_rules.read_move(game, 0, text, &move, &error)) {
        while (count > 0 && moves[count - 1] != move)
            count--;
        assert(count > 0);
        xiangqi_rules.play(game, move);
    } else if (count > 0) {
        assert(error.message[0]);
        xiangqi_rules.play(game, moves[(unsigned char)text[0] % count]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    char *rest = text;
    struct xiangqi_game game;
    struct game_error error;
    if (xiangqi_rules.set_up(&game, strsep(&rest, "\n"), &(struct game_options){.repetitions = 2}, &error)) {
        check_game(&game);
        for (const char *line; (line = strsep(&rest, "\n"));)
            try_move(&game, line);
        check_game(&game);
    }
    free(text);
    return 0;
}
