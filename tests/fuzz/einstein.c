/* A position or a placement on the first line, then lines of a die and a move: "5b4c3". */
#include "rules/einstein/einstein.h"
#include "rules/record.h"
#include "tests/fuzz/fuzz.h"

static void check_reads_back(const struct einstein_board *board)
{
    char position[GAME_POSITION_SIZE];
    struct einstein_board again;
    einstein_rules.write_position(board, position);
    bool taken = einstein_read_position(&again, position, NULL);
    assert(taken && memcmp(board, &again, sizeof again) == 0);
}

static void try_typed_move(const struct einstein_board *board, int die, const char *text)
{
    struct game_error error = {""};
    game_move move;
    if (einstein_rules.record_format->read_typed_move(board, die, text, &move, &error))
        assert(einstein_check_move(board, die, move, NULL));
    else
        assert(error.message[0]);
}

static void try_move(struct einstein_board *board, int die, const char *text)
{
    try_typed_move(board, die, text);
    struct game_error error = {""};
    game_move move;
    if (!einstein_rules.read_move(board, die, text, &move, &error)) {
        assert(error.message[0]);
        return;
    }
    char written[GAME_MOVE_SIZE];
    einstein_rules.write_move(move, written);
    assert(strcasecmp(written, text) == 0);
    einstein_play(board, move);
    check_reads_back(board);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    char *rest = text;
    const char *line = strsep(&rest, "\n");
    struct einstein_board board;
    struct game_error error;
    bool placed = einstein_rules.check_placement(line, &error);
    if (placed)
        einstein_start(&board, line, line);
    if (placed || einstein_read_position(&board, line, &error)) {
        check_reads_back(&board);
        while ((line = strsep(&rest, "\n")) && *line)
            try_move(&board, line[0] - '0', line + 1);
    }
    free(text);
    return 0;
}
