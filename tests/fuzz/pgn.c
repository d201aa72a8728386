/* Any bytes as a PGN file. Each game that is read must come back the same through every notation. */
#include "rules/xiangqi/pgn.h"
#include "server/files/records/records.h"
#include "tests/fuzz/fuzz.h"

static struct record record, again;

static void check_round_trip(int notation)
{
    struct text file = {0};
    records_write(&record, notation, &file);
    struct record_reader reader = record_reader_on(file.data, file.length);
    enum record_status status = xiangqi_pgn.read(&reader, &again, NULL);
    assert(status == RECORD_READ && again.move_count == record.move_count && again.winner == record.winner);
    assert(strcmp(again.position, record.position) == 0);
    assert(strcmp(again.players[SIDE_RED], record.players[SIDE_RED]) == 0);
    text_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct record_reader reader = record_reader_on((const char *)data, size);
    struct game_error error;
    while (xiangqi_pgn.read(&reader, &record, &error) == RECORD_READ)
        for (int notation = 0; xiangqi_pgn.notations[notation]; notation++)
            check_round_trip(notation);
    return 0;
}
