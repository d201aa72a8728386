#include "rules/game.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const struct game_rules *game_find(const char *name)
{
    for (const struct game_rules *const *rules = game_list; *rules; rules++)
        if (strcmp((*rules)->name, name) == 0)
            return *rules;
    return NULL;
}

const struct game_option *game_option_find(const struct game_rules *rules, const char *name)
{
    for (int i = 0; i < rules->option_count; i++)
        if (strcmp(rules->options[i].name, name) == 0)
            return &rules->options[i];
    return NULL;
}

static bool is_in_earlier_game(int game, const struct game_option *option)
{
    for (int earlier = 0; earlier < game; earlier++)
        if (game_option_find(game_list[earlier], option->name))
            return true;
    return false;
}

const struct game_option *game_option_at(int index)
{
    for (int game = 0; game_list[game]; game++) {
        for (int i = 0; i < game_list[game]->option_count; i++) {
            const struct game_option *option = &game_list[game]->options[i];
            if (!is_in_earlier_game(game, option) && index-- == 0)
                return option;
        }
    }
    return NULL;
}

void game_options_set(struct game_options *options, const struct game_option *option, int value)
{
    memcpy((char *)options + option->offset, &value, sizeof value);
}

bool game_refuse_with(struct game_error *error, const struct sentence *sentence)
{
    if (error) {
        error->sentence = *sentence;
        snprintf(error->message, sizeof error->message, "%.*s", GAME_SENTENCE_SIZE - 1, sentence->text);
    }
    return false;
}

bool game_refuse(struct game_error *error, const char *format, ...)
{
    struct sentence sentence = {{0}};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return game_refuse_with(error, &sentence);
}
