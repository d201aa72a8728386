#include "clients/bot/commands.h"

static const struct command *const commands[] = {
    &play_command,    &bridge_command, &check_command,  &analyse_command, &solve_command,
    &puzzles_command, &book_command,   &tables_command, &uci_command,     NULL,
};

int main(int argc, char **argv)
{
    return run_command_line("arbiter-bot",
                            "Plays on an Arbiter server, with a house engine or with your program.", commands,
                            argc, argv);
}
