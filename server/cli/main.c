#include "common/os/desktop.h"
#include "server/cli/event_flags.h"
#include "server/cli/position.h"
#include "server/cli/settings_flags.h"

/* In the order of the help. Each is NAME_command, in a file of its own. */
// clang-format off
#define COMMANDS(X) \
    X(demo) \
    X(serve) \
    X(doctor) \
    X(team_add) \
    X(team_import) \
    X(team_list) \
    X(team_kept) \
    X(team_checkin) \
    X(team_token) \
    X(team_rename) \
    X(team_seat) \
    X(team_unseat) \
    X(team_challenge) \
    X(match) \
    X(table) \
    X(casual) \
    X(verify) \
    X(backup) \
    X(event_create) \
    X(event_list) \
    X(event_show) \
    X(event_timetable) \
    X(event_draw) \
    X(event_schedule) \
    X(event_first_table) \
    X(event_tiers) \
    X(event_start) \
    X(event_pause) \
    X(event_resume) \
    X(event_release) \
    X(event_enter) \
    X(event_withdraw) \
    X(event_disqualify) \
    X(event_play_off) \
    X(event_finish) \
    X(event_finish_time) \
    X(event_cancel) \
    X(event_prizes) \
    X(event_schools) \
    X(event_wording) \
    X(event_export) \
    X(duel) \
    X(review) \
    X(challenge) \
    X(show_matches) \
    X(show_match) \
    X(show_game) \
    X(ruling_award) \
    X(ruling_result) \
    X(ruling_forfeit) \
    X(ruling_double_forfeit) \
    X(ruling_pause) \
    X(ruling_resume) \
    X(ruling_give_time) \
    X(ruling_take_back) \
    X(ruling_void) \
    X(ruling_reopen) \
    X(ruling_cancel) \
    X(ruling_table) \
    X(ruling_attach) \
    X(ruling_log) \
    X(announcement_add) \
    X(announcement_list) \
    X(announcement_withdraw) \
    X(organiser_add) \
    X(organiser_list) \
    X(organiser_revoke) \
    X(organiser_whoami) \
    X(export) \
    X(record_show) \
    X(record_check) \
    X(record_export) \
    X(rules_judge) \
    X(rules_perft)
// clang-format on

#define DECLARE(name) extern const struct command name##_command;
#define LIST(name) &name##_command,

COMMANDS(DECLARE)

static const struct command *const commands[] = {COMMANDS(LIST) NULL};

int main(int argc, char **argv)
{
    char *double_click[] = {argv[0], "serve", "--open", NULL};
    if (argc == 1 && desktop_started_by_double_click()) {
        argv = double_click;
        argc = 3;
    }
    settings_flags_prepare();
    option_flags_prepare();
    event_flags_prepare();
    return run_command_line("arbiter", "The referee for computer-game contests", commands, argc, argv);
}
