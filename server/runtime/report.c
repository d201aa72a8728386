/* The log's lines for results and rulings. They are written once the change is stored, never before. */
#include "server/runtime/runtime.h"
#include "server/sentences.h"

static void log_line(struct runtime *runtime, enum log_level level, const char *line)
{
    runtime->host.sessions.log(runtime->host.sessions.context, level, line);
}

void runtime_log(struct runtime *runtime, enum log_level level, const struct sentence *sentence)
{
    log_line(runtime, level, sentence->text);
}

static const char *team_name(const struct runtime *runtime, int64_t id)
{
    const struct team_facts *team = referee_team(runtime->referee, id);
    return team ? team->name : "";
}

static void report_game(struct runtime *runtime, const struct game_facts *game)
{
    enum side first = game_winner(game) == SIDE_OTHER ? SIDE_OTHER : SIDE_RED;
    const char *one = team_name(runtime, game->seats[first].team);
    const char *other = team_name(runtime, game->seats[side_opposite(first)].team);
    const char *reason = game_reason(game);
    if (game->state == GAME_VOID)
        runtime_log(runtime, LOG_INFO, SAY(log_game_void, game->id, game->match, one, other, reason));
    else if (game->winner == SIDE_NONE)
        runtime_log(runtime, LOG_INFO, SAY(log_game_drawn, game->id, game->match, one, other, reason));
    else
        runtime_log(runtime, LOG_INFO, SAY(log_game_won, game->id, game->match, one, other, reason));
}

static void report_match(struct runtime *runtime, const struct match_facts *match)
{
    if (match_is_over(match))
        runtime_log(runtime, LOG_INFO,
                    SAY(log_match_result, match->id, team_name(runtime, match->teams[PARTY_A]),
                        match->score.wins[PARTY_A], match->score.wins[PARTY_B],
                        team_name(runtime, match->teams[PARTY_B]),
                        match->state == MATCH_CANCELLED ? "cancelled" : match_reason_names[match->reason]));
}

static void report_ruling(struct runtime *runtime, const struct ruling_facts *ruling)
{
    struct sentence start;
    if (ruling->match)
        start = *SAY(log_ruling_on_match, ruling->match, ruling->by, ruling->action);
    else if (ruling->event)
        start = *SAY(log_ruling_on_event, ruling->event, ruling->by, ruling->action);
    else if (ruling->team)
        start = *SAY(log_ruling_on_team, ruling->team, ruling->by, ruling->action);
    else
        start = *SAY(log_ruling, ruling->by, ruling->action);
    /* An organiser's reason may be longer than a sentence can be. */
    struct text line = {0};
    text_add(&line, start.text);
    if (ruling->detail.text[0])
        text_format(&line, ", %s", ruling->detail.text);
    text_format(&line, ", because \"%s\"", ruling->why);
    log_line(runtime, LOG_INFO, line.data);
    text_free(&line);
}

void runtime_report(struct runtime *runtime, const struct change *change)
{
    if (change->kind == CHANGE_GAME_END || change->kind == CHANGE_GAME_VOID)
        report_game(runtime, change->facts);
    else if (change->kind == CHANGE_MATCH)
        report_match(runtime, change->facts);
    else if (change->kind == CHANGE_RULING)
        report_ruling(runtime, change->facts);
    else if (change->kind == CHANGE_RESTORE)
        runtime_log(runtime, LOG_WARNING, SAY(log_restored_backup));
}
