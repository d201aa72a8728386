#include <assert.h>

#include "clients/bot/commands.h"
#include "clients/bot/games.h"

static const struct command *const common_commands[] = {
    &play_command, &bridge_command, &check_command, &analyse_command, &solve_command, NULL,
};

enum { MOST_COMMANDS = 64 };

static void add_commands(const struct command *all[MOST_COMMANDS], int *count,
                         const struct command *const *more)
{
    for (; more && *more; more++) {
        assert(*count + 1 < MOST_COMMANDS);
        all[(*count)++] = *more;
    }
}

int main(int argc, char **argv)
{
    const struct command *commands[MOST_COMMANDS] = {0};
    int count = 0;
    add_commands(commands, &count, common_commands);
    for (const struct bot_game *const *game = bot_games; *game; game++)
        add_commands(commands, &count, (*game)->commands);
    return run_command_line("arbiter-bot",
                            "Plays on an Arbiter server, with a house engine or with your program.", commands,
                            argc, argv);
}
