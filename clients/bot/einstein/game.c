#include "clients/bot/games.h"

extern const struct dialect icga_dialect, ntu_dialect, nju_dialect;

static const struct dialect *const dialects[] = {&icga_dialect, &ntu_dialect, &nju_dialect, NULL};

static const struct hard_position hard_positions[] = {
    {"A..../..F../....f/...../...ba r", 3}, /* the die's piece is gone, and both neighbours are far */
    {"AB.../...../...../..e../...f. b", 1}, /* only higher pieces are left */
    {"AB.../...../...../..e../...f. r", 6}, /* only lower ones */
    {"....C/....D/...../.a.../..... r", 3}, /* the only move takes an own piece */
    {".B.../...../...../...../c.... b", 5}, /* one piece, on an edge */
    {0},
};

const struct bot_game einstein_bot_game = {
    .name = "einstein",
    .dialects = dialects,
    .hard_positions = hard_positions,
};
