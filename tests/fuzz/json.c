/* Any bytes as a JSON object, and as a string that is written and read back. */
#include "common/json/read.h"
#include "common/json/write.h"
#include "common/text/utf8.h"
#include "tests/fuzz/fuzz.h"

static void read_members(const cJSON *object)
{
    for (const cJSON *member = object->child; member; member = member->next) {
        int64_t number = 0;
        assert(utf8_valid(member->string, strlen(member->string)));
        if (json_is_whole(member, -JSON_MAX_WHOLE, JSON_MAX_WHOLE, &number))
            assert((double)number == member->valuedouble);
        const char *string = json_get_string(object, member->string);
        assert(utf8_valid(string, strlen(string)));
    }
}

static void write_and_read(const char *string)
{
    struct text out = {0};
    struct problem problem;
    json_open(&out, NULL);
    json_string(&out, "key", string);
    json_close(&out);
    cJSON *object = json_parse(out.data, out.length, &problem);
    assert(object);
    assert(!utf8_valid(string, strlen(string)) || strcmp(json_get_string(object, "key"), string) == 0);
    cJSON_Delete(object);
    text_free(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {0};
    cJSON *object = json_parse((const char *)data, size, &problem);
    if (object)
        read_members(object);
    else
        assert(problem.sentence.text[0] && !utf8_has_control(problem.sentence.text));
    cJSON_Delete(object);

    char *string = fuzz_string(data, size);
    write_and_read(string);
    free(string);
    return 0;
}
