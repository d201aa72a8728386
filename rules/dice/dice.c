#include "rules/dice/dice.h"

#include <inttypes.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>

void dice_commitment(int64_t game, const char *seed, char commitment[DICE_HEX_SIZE])
{
    char prefix[48];
    snprintf(prefix, sizeof prefix, "arbiter-dice-1|%" PRId64 "|", game);
    crypto_hash_sha256_state state;
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, (const unsigned char *)prefix, strlen(prefix));
    crypto_hash_sha256_update(&state, (const unsigned char *)seed, strlen(seed));
    crypto_hash_sha256_final(&state, hash);
    sodium_bin2hex(commitment, DICE_HEX_SIZE, hash, sizeof hash);
}

bool dice_nonce_valid(const char *nonce)
{
    size_t length = strspn(nonce, "0123456789abcdef");
    return length < DICE_NONCE_SIZE && nonce[length] == '\0';
}

static void add_text(crypto_auth_hmacsha256_state *state, const char *text)
{
    crypto_auth_hmacsha256_update(state, (const unsigned char *)text, strlen(text));
}

/* Not by snprintf, which would be a tenth of a roll's cost. */
static void add_number(crypto_auth_hmacsha256_state *state, int64_t number)
{
    unsigned char digits[20];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do
        digits[--first] = (unsigned char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        digits[--first] = '-';
    crypto_auth_hmacsha256_update(state, digits + first, sizeof digits - first);
}

void dice_init(struct dice *dice, int64_t game, const char *seed, const char *red_nonce,
               const char *other_nonce)
{
    const char *const parts[] = {"|", red_nonce, "|", other_nonce, "|"};
    crypto_auth_hmacsha256_init(&dice->before_ply, (const unsigned char *)seed, strlen(seed));
    add_number(&dice->before_ply, game);
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++)
        add_text(&dice->before_ply, parts[i]);
}

int dice_roll(const struct dice *dice, int ply)
{
    crypto_auth_hmacsha256_state state = dice->before_ply;
    unsigned char hash[crypto_auth_hmacsha256_BYTES];
    add_number(&state, ply);
    crypto_auth_hmacsha256_final(&state, hash);
    uint64_t number = 0;
    for (int i = 0; i < 8; i++)
        number = number << 8 | hash[i];
    return 1 + (int)(number % 6);
}
