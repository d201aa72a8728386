#include "text/options.h"

extern const struct command record_show_command;
extern const struct command record_check_command;
extern const struct command rules_judge_command;
extern const struct command rules_perft_command;

static const struct command *const commands[] = {
    &record_show_command, &record_check_command, &rules_judge_command, &rules_perft_command, NULL,
};

int main(int argc, char **argv)
{
    return run_command_line("arbiter", "The referee for computer-game contests", commands, argc, argv);
}
