#include "tests/unit/unit.h"

#include <stdio.h>
#include <string.h>

#include "common/json/read.h"
#include "rules/dice/dice.h"

#define SEED "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"

/* The values come from Python's hashlib and hmac. */
static void dice_follow_the_published_formula(void **state)
{
    (void)state;
    char commitment[DICE_HEX_SIZE];
    dice_commitment(INT64_C(5000000000), SEED, commitment);
    assert_string_equal(commitment, "634a67959916cfffdb6f8bd0d11af0f7f55de169c495d57ba46ab1180b67969c");

    struct dice dice;
    char rolled[21] = "";
    dice_init(&dice, INT64_C(5000000000), SEED, "ab", "c");
    for (int ply = 20; ply >= 1; ply--)
        rolled[ply - 1] = (char)('0' + dice_roll(&dice, ply));
    assert_string_equal(rolled, "64663243515265524334");
}

static void a_nonce_is_up_to_64_lower_case_hex_digits(void **state)
{
    (void)state;
    assert_true(dice_nonce_valid(""));
    assert_true(dice_nonce_valid(SEED));
    assert_false(dice_nonce_valid(SEED "0"));
    assert_false(dice_nonce_valid("C0FFEE"));
    assert_false(dice_nonce_valid("ab|c"));
}

static void check_vector(const cJSON *vector)
{
    int64_t game = json_get_whole(vector, "game");
    const char *seed = json_get_string(vector, "seed");
    char commitment[DICE_HEX_SIZE];
    dice_commitment(game, seed, commitment);
    assert_string_equal(commitment, json_get_string(vector, "commitment"));

    struct dice dice;
    const cJSON *die;
    int ply = 0;
    dice_init(&dice, game, seed, json_get_string(vector, "red_nonce"), json_get_string(vector, "blue_nonce"));
    cJSON_ArrayForEach(die, json_member(vector, "dice"))
        assert_int_equal(dice_roll(&dice, ++ply), die->valueint);
    assert_true(ply > 0);
}

static void dice_agree_with_the_reference(void **state)
{
    (void)state;
    struct text file = {0};
    read_reference("dice.json", &file);
    cJSON *vectors = cJSON_Parse(text_string(&file));
    assert_true(cJSON_GetArraySize(vectors) >= 4);
    for (int i = 0; i < cJSON_GetArraySize(vectors); i++)
        check_vector(cJSON_GetArrayItem(vectors, i));
    cJSON_Delete(vectors);
    text_free(&file);
}

static void any_id_is_hashed_as_printf_writes_it(void **state)
{
    (void)state;
    const int64_t games[] = {INT64_MIN, -17, 0, 10, INT64_MAX};
    for (size_t i = 0; i < sizeof games / sizeof games[0]; i++) {
        char text[32];
        crypto_auth_hmacsha256_state expected;
        unsigned char wanted[crypto_auth_hmacsha256_BYTES], hash[crypto_auth_hmacsha256_BYTES];
        int length = snprintf(text, sizeof text, "%lld|a|b|", (long long)games[i]);
        crypto_auth_hmacsha256_init(&expected, (const unsigned char *)"seed", 4);
        crypto_auth_hmacsha256_update(&expected, (const unsigned char *)text, (size_t)length);
        crypto_auth_hmacsha256_final(&expected, wanted);

        struct dice dice;
        dice_init(&dice, games[i], "seed", "a", "b");
        crypto_auth_hmacsha256_final(&dice.before_ply, hash);
        assert_memory_equal(hash, wanted, sizeof hash);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_id_is_hashed_as_printf_writes_it),
        cmocka_unit_test(dice_follow_the_published_formula),
        cmocka_unit_test(a_nonce_is_up_to_64_lower_case_hex_digits),
        cmocka_unit_test(dice_agree_with_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
