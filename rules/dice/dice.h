/* Dice that anyone can check. A die is a function of the game's id, the server's seed, the players' nonces
 * and the ply, so nothing rolls twice:
 *
 *     commitment = SHA-256("arbiter-dice-1|" game "|" seed)
 *     hash       = HMAC-SHA-256(key = seed, game "|" red nonce "|" other nonce "|" ply)
 *     die        = 1 + (the first 8 bytes of the hash, big-endian) mod 6
 *
 * A seed is 64 lower-case hex digits, used as text. Nothing here draws random numbers or can fail. */
#ifndef RULES_DICE_DICE_H
#define RULES_DICE_DICE_H

#include <sodium/crypto_auth_hmacsha256.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Of a seed or a commitment, and of the longest nonce, with the closing NUL. */
enum { DICE_HEX_SIZE = 65, DICE_NONCE_SIZE = 65 };

/* One game's dice. It holds no pointers, and is as secret as the seed. */
struct dice {
    crypto_auth_hmacsha256_state before_ply;
};

void dice_commitment(int64_t game, const char *seed, char commitment[DICE_HEX_SIZE]);

/* Up to 64 of 0-9a-f. An absent nonce is the empty string, which is valid. */
bool dice_nonce_valid(const char *nonce);

void dice_init(struct dice *dice, int64_t game, const char *seed, const char *red_nonce,
               const char *other_nonce);

/* 1 to 6. The first ply is 1. */
int dice_roll(const struct dice *dice, int ply);

#ifdef __cplusplus
}
#endif

#endif
