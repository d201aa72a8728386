/* The log's lines for results and rulings. They are written once the change is stored, never before. */
#include "server/runtime/runtime.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void runtime_log(struct runtime *runtime, enum log_level level, const char *format, ...)
{
    char line[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    runtime->host.sessions.log(runtime->host.sessions.context, level, line);
}

static const char *team_name(const struct runtime *runtime, int64_t id)
{
    const struct team_facts *team = referee_team(runtime->referee, id);
    return team ? team->name : "";
}

static void report_game(struct runtime *runtime, const struct game_facts *game)
{
    enum side first = game_winner(game) == SIDE_OTHER ? SIDE_OTHER : SIDE_RED;
    const char *result = "beats";
    if (game->state == GAME_VOID)
        result = "void with";
    else if (game->winner == SIDE_NONE)
        result = "draws with";
    runtime_log(runtime, LOG_INFO, "result of game %" PRId64 " (match %" PRId64 "): \"%s\" %s \"%s\", %s",
                game->id, game->match, team_name(runtime, game->seats[first].team), result,
                team_name(runtime, game->seats[side_opposite(first)].team), game_reason(game));
}

static void report_match(struct runtime *runtime, const struct match_facts *match)
{
    if (match_is_over(match))
        runtime_log(runtime, LOG_INFO, "result of match %" PRId64 ": \"%s\" %d-%d \"%s\", %s", match->id,
                    team_name(runtime, match->teams[PARTY_A]), match->score.wins[PARTY_A],
                    match->score.wins[PARTY_B], team_name(runtime, match->teams[PARTY_B]),
                    match->state == MATCH_CANCELLED ? "cancelled" : match_reason_names[match->reason]);
}

static void report_ruling(struct runtime *runtime, const struct ruling_facts *ruling)
{
    char on[64] = "";
    if (ruling->match)
        snprintf(on, sizeof on, " on match %" PRId64, ruling->match);
    else if (ruling->event)
        snprintf(on, sizeof on, " on event %" PRId64, ruling->event);
    else if (ruling->team)
        snprintf(on, sizeof on, " on team %" PRId64, ruling->team);
    runtime_log(runtime, LOG_INFO, "ruling%s by \"%s\": %s%s%s, because \"%s\"", on, ruling->by,
                ruling->action, ruling->detail[0] ? ", " : "", ruling->detail, ruling->why);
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
        runtime_log(
            runtime, LOG_WARNING,
            "this database was a backup: its live games are void and will be replayed, and ids skip ahead");
}
