#include "clients/bot/games.h"

#include <string.h>

/* The build defines GAMES as the games that have a folder here. */
#define GAME(name) extern const struct bot_game name##_bot_game;
GAMES
#undef GAME

#define GAME(name) &name##_bot_game,
const struct bot_game *const bot_games[] = {GAMES NULL};

const struct hard_position *hard_positions_of(const struct game_rules *rules)
{
    for (const struct bot_game *const *game = bot_games; *game; game++)
        if (strcmp((*game)->name, rules->name) == 0)
            return (*game)->hard_positions;
    return NULL;
}

bool read_game_options(const struct game_rules *rules, const cJSON *object, struct game_options *options,
                       struct problem *problem)
{
    *options = (struct game_options){0};
    for (int i = 0; i < rules->option_count; i++) {
        const struct game_option *option = &rules->options[i];
        int64_t value = 0;
        if (!json_take_whole(object, option->name, JSON_OPTIONAL, option->least, option->most, &value,
                             problem))
            return false;
        game_options_set(options, option, (int)value);
    }
    return true;
}
