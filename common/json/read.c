#include "common/json/read.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

#include "common/sentences.h"
#include "common/text/alloc.h"
#include "common/text/utf8.h"

/* A pass over the tokens alone. cJSON then checks how they are put together. */
struct scanner {
    const char *at;
    const char *end;
    struct problem *problem;
};

static int peek(const struct scanner *scanner)
{
    return scanner->at < scanner->end ? (unsigned char)*scanner->at : -1;
}

static bool take(struct scanner *scanner, int character)
{
    if (peek(scanner) != character)
        return false;
    scanner->at++;
    return true;
}

static bool take_digits(struct scanner *scanner)
{
    const char *first = scanner->at;
    while (isdigit(peek(scanner)))
        scanner->at++;
    return scanner->at > first;
}

static bool is_space(int character)
{
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

static bool scan_number(struct scanner *scanner)
{
    take(scanner, '-');
    bool valid = take(scanner, '0') ? !isdigit(peek(scanner)) : take_digits(scanner);
    if (valid && take(scanner, '.'))
        valid = take_digits(scanner);
    if (valid && (take(scanner, 'e') || take(scanner, 'E'))) {
        if (!take(scanner, '+'))
            take(scanner, '-');
        valid = take_digits(scanner);
    }
    return valid || refuse(scanner->problem, SAY(json_bad_number));
}

static bool scan_unicode_escape(struct scanner *scanner)
{
    bool zero = true;
    for (int i = 0; i < 4; i++, scanner->at++) {
        if (!isxdigit(peek(scanner)))
            return refuse(scanner->problem, SAY(json_bad_escape));
        zero = zero && peek(scanner) == '0';
    }
    return !zero || refuse(scanner->problem, SAY(json_holds_nul));
}

static bool scan_string(struct scanner *scanner)
{
    for (scanner->at++; !take(scanner, '"');) {
        bool escaped = take(scanner, '\\');
        if (peek(scanner) < 0)
            return refuse(scanner->problem, SAY(json_string_not_closed));
        if (peek(scanner) < 0x20)
            return refuse(scanner->problem, SAY(json_control_in_string));
        if (*scanner->at++ == 'u' && escaped && !scan_unicode_escape(scanner))
            return false;
    }
    return true;
}

/* Stops after the brace that closes the outermost object, or at the end. */
static bool scan_object(struct scanner *scanner)
{
    int depth = 0;
    do {
        int next = peek(scanner);
        if (next == '"' || next == '-' || isdigit(next)) {
            if (!(next == '"' ? scan_string(scanner) : scan_number(scanner)))
                return false;
            continue;
        }
        if (next < 0x20 && !is_space(next))
            return refuse(scanner->problem, next < 0 ? SAY(json_object_not_closed) : SAY(json_holds_control));
        depth += (next == '{' || next == '[') - (next == '}' || next == ']');
        if (depth > JSON_MAX_DEPTH)
            return refuse(scanner->problem, SAY(json_too_deep, JSON_MAX_DEPTH));
        scanner->at++;
    } while (depth > 0);
    return true;
}

static bool only_space_remains(struct scanner *scanner)
{
    while (is_space(peek(scanner)))
        scanner->at++;
    return peek(scanner) < 0;
}

/* In GBK every byte above 0x80 starts a pair whose second byte is 0x40 to 0xFE. */
static bool looks_like_gbk(const unsigned char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] < 0x80)
            continue;
        if (bytes[i] == 0x80 || bytes[i] == 0xFF || ++i == length || bytes[i] < 0x40 || bytes[i] == 0xFF)
            return false;
    }
    return true;
}

static bool check_tokens(const char *bytes, size_t length, struct problem *problem)
{
    struct scanner scanner = {bytes, bytes + length, problem};
    if (!utf8_valid(bytes, length))
        return refuse(problem, looks_like_gbk((const unsigned char *)bytes, length) ? SAY(json_in_gbk)
                                                                                    : SAY(json_not_utf8));
    if (only_space_remains(&scanner) || peek(&scanner) != '{')
        return refuse(problem, SAY(json_not_an_object));
    return scan_object(&scanner) &&
           (only_space_remains(&scanner) || refuse(problem, SAY(json_trailing_text)));
}

cJSON *json_parse(const char *bytes, size_t length, struct problem *problem)
{
    if (!check_tokens(bytes, length, problem))
        return NULL;
    const char *stop = bytes;
    cJSON *object = cJSON_ParseWithLengthOpts(bytes, length, &stop, false);
    if (!object) {
        problem_set(problem, PROBLEM_INVALID, SAY(json_malformed, stop - bytes + 1));
    } else if (!json_check_unique(object, problem)) {
        cJSON_Delete(object);
        object = NULL;
    }
    return object;
}

static int compare_keys(const void *left, const void *right)
{
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

/* A quick proof of uniqueness, which holds for a bot's usual move. */
static bool keys_start_differently(const cJSON *object)
{
    uint64_t seen = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        uint64_t mark = UINT64_C(1) << (member->string[0] & 63);
        if (seen & mark)
            return false;
        seen |= mark;
    }
    return true;
}

bool json_check_unique(const cJSON *object, struct problem *problem)
{
    if (keys_start_differently(object))
        return true;
    /* Sorted, because a line can hold thousands of keys. */
    const char **keys = must_alloc((size_t)cJSON_GetArraySize(object), sizeof *keys);
    size_t count = 0;
    for (const cJSON *member = object->child; member; member = member->next)
        keys[count++] = member->string;
    qsort(keys, count, sizeof *keys, compare_keys);

    bool unique = true;
    for (size_t i = 1; unique && i < count; i++)
        if (strcmp(keys[i - 1], keys[i]) == 0)
            unique = refuse(problem, SAY(field_given_twice, keys[i]));
    free(keys);
    return unique;
}

bool json_check_keys(const cJSON *object, const char *const known[], struct problem *problem)
{
    if (!cJSON_IsObject(object))
        return refuse(problem, SAY(json_object_needed));
    for (const cJSON *member = object->child; member; member = member->next) {
        size_t i = 0;
        while (known[i] && strcmp(known[i], member->string) != 0)
            i++;
        if (!known[i])
            return refuse(problem, SAY(unknown_field, member->string, SAY_CHOICES(known)));
    }
    return json_check_unique(object, problem);
}

const cJSON *json_member(const cJSON *object, const char *key)
{
    const cJSON *member = cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(member) ? NULL : member;
}

bool json_is_whole(const cJSON *value, int64_t least, int64_t most, int64_t *number)
{
    if (!value || !cJSON_IsNumber(value))
        return false;
    double real = value->valuedouble;
    if (real < (double)-JSON_MAX_WHOLE || real > (double)JSON_MAX_WHOLE)
        return false;
    if (!(real >= (double)least && real <= (double)most) || real != (double)(int64_t)real)
        return false;
    *number = (int64_t)real;
    return true;
}

static bool may_be_absent(const cJSON *object, const char *key, enum json_need need, struct problem *problem)
{
    if (need == JSON_OPTIONAL)
        return true;
    const cJSON *other_case = cJSON_IsObject(object) ? cJSON_GetObjectItem(object, key) : NULL;
    if (other_case && strcmp(other_case->string, key) != 0)
        return refuse(problem, SAY(field_in_wrong_case, key, other_case->string));
    return refuse(problem, SAY(field_missing, key));
}

bool json_take_string(const cJSON *object, const char *key, enum json_need need, const char **value,
                      struct problem *problem)
{
    const cJSON *member = json_member(object, key);
    if (!member)
        return may_be_absent(object, key, need, problem);
    if (!cJSON_IsString(member))
        return refuse(problem, SAY(field_not_a_string, key));
    *value = member->valuestring;
    return true;
}

bool json_take_whole(const cJSON *object, const char *key, enum json_need need, int64_t least, int64_t most,
                     int64_t *value, struct problem *problem)
{
    const cJSON *member = json_member(object, key);
    if (!member)
        return may_be_absent(object, key, need, problem);
    return json_is_whole(member, least, most, value) ||
           refuse(problem, SAY(field_out_of_range, key, least, most));
}

bool json_take_bool(const cJSON *object, const char *key, enum json_need need, bool *value,
                    struct problem *problem)
{
    const cJSON *member = json_member(object, key);
    if (!member)
        return may_be_absent(object, key, need, problem);
    if (!cJSON_IsBool(member))
        return refuse(problem, SAY(field_not_true_or_false, key));
    *value = cJSON_IsTrue(member);
    return true;
}

bool json_take_array(const cJSON *object, const char *key, enum json_need need, const cJSON **value,
                     struct problem *problem)
{
    const cJSON *member = json_member(object, key);
    if (!member)
        return may_be_absent(object, key, need, problem);
    if (!cJSON_IsArray(member))
        return refuse(problem, SAY(field_not_a_list, key));
    *value = member;
    return true;
}

const char *json_get_string(const cJSON *object, const char *key)
{
    const char *string = cJSON_GetStringValue(json_member(object, key));
    return string ? string : "";
}

int64_t json_get_whole(const cJSON *object, const char *key)
{
    int64_t number = 0;
    json_is_whole(json_member(object, key), -JSON_MAX_WHOLE, JSON_MAX_WHOLE, &number);
    return number;
}
