#include "clients/bot/dialect.h"

#include <string.h>

#include "clients/bot/games.h"

extern const struct dialect json_dialect, botzone_dialect, botzone_simple_dialect, sau_dialect, gtp_dialect;

static const struct dialect *const shared_dialects[] = {
    &json_dialect, &botzone_dialect, &botzone_simple_dialect, &sau_dialect, &gtp_dialect,
};

const struct dialect *dialect_at(int index)
{
    for (size_t i = 0; i < COUNT_OF(shared_dialects); i++)
        if (index-- == 0)
            return shared_dialects[i];
    for (const struct bot_game *const *game = bot_games; *game; game++)
        for (const struct dialect *const *dialect = (*game)->dialects; dialect && *dialect; dialect++)
            if (index-- == 0)
                return *dialect;
    return NULL;
}

const struct dialect *dialect_find(const char *name)
{
    for (int i = 0; dialect_at(i); i++)
        if (strcmp(dialect_at(i)->name, name) == 0)
            return dialect_at(i);
    return NULL;
}

void add_dialect_names(struct text *names)
{
    for (int i = 0; dialect_at(i); i++)
        text_format(names, "%s%s", i ? ", " : "", dialect_at(i)->name);
}

const struct dialect *dialect_of(const struct arguments *arguments)
{
    const char *name = flag_text(arguments, "dialect", "auto");
    const struct dialect *dialect = dialect_find(name);
    if (dialect)
        return dialect;

    struct text names = {0};
    add_dialect_names(&names);
    usage_error(arguments, "there is no dialect \"%s\"; choose from %s", name, text_string(&names));
    text_free(&names);
    return NULL;
}

const struct game_rules *flag_game_with_notation(const struct arguments *arguments,
                                                 const struct dialect *dialect)
{
    const struct game_rules *rules = game_find(flag_text(arguments, "rules", ""));
    if (rules && notation_of(rules, dialect->notation))
        return rules;

    struct text names = {0};
    for (int i = 0; game_list[i]; i++)
        if (notation_of(game_list[i], dialect->notation))
            text_format(&names, "%s%s", names.length ? ", " : "", game_list[i]->name);
    usage_error(arguments,
                "the %s dialect needs --rules with the one game that the program plays; choose from %s",
                dialect->name, text_string(&names));
    text_free(&names);
    return NULL;
}
