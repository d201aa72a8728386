/* Tokens: 100 random bits, as 20 characters of Crockford's base 32, made to be typed from paper. They are too
 * long to guess, so a fast hash is enough to store them. sodium_init must have been called. */
#ifndef REFEREE_TOKEN_H
#define REFEREE_TOKEN_H

#include "server/referee/facts.h"

enum { TOKEN_SIZE = 25 }; /* five groups of four, with dashes and a NUL */

void token_draw(char token[TOKEN_SIZE], unsigned char hash[TOKEN_HASH_SIZE]);

/* Takes any text. Case, dashes and white space do not matter; O counts as 0, and I and L as 1. */
void token_hash(const char *token, unsigned char hash[TOKEN_HASH_SIZE]);

#endif
