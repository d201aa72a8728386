/* Any text as WTN. A game that is taken must be written in a form that reads back the same. */
#include "rules/einstein/wtn.h"
#include "common/text/buffer.h"
#include "tests/fuzz/fuzz.h"

static void add_to_text(void *text, const char *piece)
{
    text_add(text, piece);
}

static void check_reads_back(const struct record *record)
{
    static struct record again;
    struct text text = {0};
    wtn_format.write(record, 0, &(struct record_writer){add_to_text, &text});
    struct record_reader reader = record_reader_on(text.data, text.length);
    enum record_status status = wtn_format.read(&reader, &again, NULL);
    assert(status == RECORD_READ && reader.at == reader.end);
    assert(again.move_count == record->move_count && again.winner == record->winner);
    assert(strcmp(again.start, record->start) == 0 && strcmp(again.position, record->position) == 0);
    text_free(&text);

    char name[RECORD_FILE_NAME_SIZE];
    wtn_format.file_name(record, name);
    assert(!strpbrk(name, "/\\\"\r\n"));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct record record;
    struct record_reader reader = record_reader_on((const char *)data, size);
    struct game_error error;
    wtn_format.recognise((const char *)data, size);
    while (wtn_format.read(&reader, &record, &error) == RECORD_READ)
        check_reads_back(&record);
    return 0;
}
