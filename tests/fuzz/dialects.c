/* What a bridged program prints: each line goes to every dialect, as a placement and as a move. */
#include "tests/fuzz/fuzz.h"

#include "clients/bot/xiangqi/search.h"

static void read_in_dialect(const struct dialect *dialect, const char *line, bool placing)
{
    static const struct bridge_settings settings = {.obey_resign = true};
    static const struct arbiter_game game = {.id = 17, .side = "red"};
    static const struct arbiter_turn turn = {.ply = 1, .position = "A.C../....E/F...f/...ed/..c.a r"};
    struct talk talk = {&settings, dialect, .game = &game, .turn = placing ? NULL : &turn,
                        .first_rank = placing};
    char *copy = must_copy(line);
    enum line_kind kind = dialect->read(&talk, copy);
    assert(kind == LINE_ANSWER || !talk.answer.text[0]);
    assert(memchr(talk.answer.text, '\0', sizeof talk.answer.text));
    assert(memchr(talk.answer.info.pv, '\0', sizeof talk.answer.info.pv));
    free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size), *rest = text;
    struct greeting greeting = {0};
    for (char *line; (line = strsep(&rest, "\n")) != NULL;) {
        for (int i = 0; dialect_at(i); i++) {
            read_in_dialect(dialect_at(i), line, true);
            read_in_dialect(dialect_at(i), line, false);
        }
        read_greeting_line(&greeting, line);
    }
    assert(!greeting.offers_xiangqi || greeting_offers(&greeting, "UCI_Variant"));
    text_free(&greeting.options);
    free(text);
    return 0;
}
