#include "clients/bot/games.h"

extern const struct command puzzles_command, book_command, tables_command, uci_command;
extern const struct dialect auto_dialect, uci_dialect, ucci_dialect;

static const struct command *const commands[] = {
    &puzzles_command, &book_command, &tables_command, &uci_command, NULL,
};

static const struct dialect *const dialects[] = {&auto_dialect, &uci_dialect, &ucci_dialect, NULL};

static const struct hard_position hard_positions[] = {
    {"4k4/9/9/9/9/9/P8/9/9/3K4r w - - 0 1"},     /* in check, with one way out */
    {"4k4/9/9/9/3r5/9/P8/4N4/9/4K4 w - - 0 1"},  /* the horse must stay between the generals */
    {"3aka3/9/9/p3C4/9/9/9/9/9/4K3R b - - 0 1"}, /* an adviser that steps in would be the cannon's screen */
    {0},
};

const struct bot_game xiangqi_bot_game = {
    .name = "xiangqi",
    .commands = commands,
    .dialects = dialects,
    .hard_positions = hard_positions,
};
