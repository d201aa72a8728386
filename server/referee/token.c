#include "server/referee/token.h"

#include <ctype.h>
#include <sodium.h>

_Static_assert(TOKEN_HASH_SIZE == crypto_hash_sha256_BYTES, "a token's hash is SHA-256");

void token_draw(char token[TOKEN_SIZE], unsigned char hash[TOKEN_HASH_SIZE])
{
    static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    unsigned char random[TOKEN_SIZE];
    randombytes_buf(random, sizeof random);
    for (int i = 0; i < TOKEN_SIZE; i++)
        token[i] = (char)(i % 5 == 4 ? '-' : alphabet[random[i] % 32]);
    token[TOKEN_SIZE - 1] = '\0';
    token_hash(token, hash);
}

void token_hash(const char *token, unsigned char hash[TOKEN_HASH_SIZE])
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    for (; *token; token++) {
        int upper = toupper((unsigned char)*token);
        unsigned char digit = (unsigned char)(upper == 'O'                   ? '0'
                                              : upper == 'I' || upper == 'L' ? '1'
                                                                             : upper);
        if (digit != '-' && !isspace(digit))
            crypto_hash_sha256_update(&state, &digit, 1);
    }
    crypto_hash_sha256_final(&state, hash);
}
