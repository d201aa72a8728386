#include "clients/bot/dialect.h"

#include <string.h>

#include "clients/bot/games.h"

extern const struct dialect json_dialect;

const struct dialect *dialect_at(int index)
{
    if (index-- == 0)
        return &json_dialect;
    for (const struct bot_game *const *game = bot_games; *game; game++)
        for (const struct dialect *const *dialect = (*game)->dialects; dialect && *dialect; dialect++)
            if (index-- == 0)
                return *dialect;
    return NULL;
}

const struct dialect *dialect_of(const struct arguments *arguments)
{
    const char *name = flag_text(arguments, "dialect", "auto");
    for (int i = 0; dialect_at(i); i++)
        if (strcmp(dialect_at(i)->name, name) == 0)
            return dialect_at(i);

    struct text names = {0};
    for (int i = 0; dialect_at(i); i++)
        text_format(&names, "%s%s", names.length ? ", " : "", dialect_at(i)->name);
    usage_error(arguments, "there is no dialect \"%s\"; choose from %s", name, text_string(&names));
    text_free(&names);
    return NULL;
}
