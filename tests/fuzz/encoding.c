/* Any bytes as a text file, and as a name. */
#include "common/text/encoding.h"
#include "common/text/name.h"
#include "common/text/utf8.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = {0};
    struct problem problem;
    if (encoding_decode((const char *)data, size, &(struct encoding){0}, &text, &problem))
        assert(strlen(text_string(&text)) == text.length && utf8_valid(text.data, text.length));
    else
        assert(text.length == 0);
    text_free(&text);

    char *raw = fuzz_string(data, size), name[NAME_SIZE], key[NAME_KEY_SIZE], clean_key[NAME_KEY_SIZE];
    name_key(raw, key);
    assert(utf8_valid(key, strlen(key)));
    if (name_clean(&(struct sentence){"a name"}, raw, false, name, &problem)) {
        name_key(name, clean_key);
        assert(key[0] && strcmp(key, clean_key) == 0 && !utf8_has_control(name));
    }
    free(raw);
    return 0;
}
