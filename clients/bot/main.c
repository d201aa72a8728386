#include <assert.h>
#include <stdio.h>

#include "clients/bot/commands.h"
#include "clients/bot/games.h"
#include "common/os/desktop.h"
#include "common/os/process.h"

static const struct command *const common_commands[] = {
    &play_command,  &bridge_command, &check_command, &analyse_command,
    &solve_command, &host_command,   &relay_command, NULL,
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

/* The window of a double click would vanish before an error could be read. */
static int explain_double_click(void)
{
    prepare_process();
    puts("arbiter-bot 要在命令行中使用：在本文件夹的地址栏输入 cmd 并回车，再输入 arbiter-bot --help。\n"
         "要举办比赛，请双击 arbiter.exe。按任意键关闭此窗口。\n\n"
         "arbiter-bot is for the command line: type cmd in this folder's address bar, and then arbiter-bot "
         "--help.\n"
         "To hold a contest, double-click arbiter.exe. Press any key to close this window.");
    desktop_wait_for_key();
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    if (argc == 1 && desktop_started_by_double_click())
        return explain_double_click();
    const struct command *commands[MOST_COMMANDS] = {0};
    int count = 0;
    add_commands(commands, &count, common_commands);
    for (const struct bot_game *const *game = bot_games; *game; game++)
        add_commands(commands, &count, (*game)->commands);
    return run_command_line("arbiter-bot",
                            "Plays on an Arbiter server, with a house engine or with your program.", commands,
                            argc, argv);
}
