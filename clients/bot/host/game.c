#include "clients/bot/host/game.h"

#include "common/os/clock.h"

/* A program that thinks keeps its core for this long after the game's end. */
enum { LONGEST_WAIT = 10 };

void hosted_game_begin(struct hosted_game *game, const struct host *host, const struct version *version,
                       const char *team, const char *rules, int core)
{
    if (version->fault.length)
        text_add(&game->fault, version->fault.data);
    else if (version_start(host, version, rules, core, &game->job, &game->fault))
        say_welcome(game->job.program, team);
}

void hosted_game_tell(struct hosted_game *game, const char *line)
{
    if (!game->job.program)
        return;
    struct text ended = {0};
    text_format(&ended, "%s\n", line);
    program_say(game->job.program, ended.data);
    text_free(&ended);
}

void hosted_game_ask(struct hosted_game *game, struct arbiter_event *question)
{
    arbiter_free(game->question);
    game->question = question;
    game->awaits_answer = true;
    if (game->job.program)
        say_refusal(game->job.program, question);
    hosted_game_tell(game, question->line);
}

static void end_for_fault(struct hosted_game *game)
{
    program_add_last_lines(game->job.program, &game->fault);
    job_end(&game->job);
}

/* Once it has answered, only what it has already said is heard. */
static void hear(struct hosted_game *game, struct arbiter_client *client, millis deadline,
                 const atomic_bool *stop)
{
    const struct arbiter_event *question = game->question;
    struct program *program = game->job.program;
    for (const char *line;
         (line = program_hear(program, game->awaits_answer ? deadline : 0, stop)) != NULL;) {
        struct answer answer = {0};
        if (read_protocol_line(program, line, question->game, question->turn, &answer) != LINE_ANSWER)
            continue;
        if (answer.crashed) { /* as its bridge says */
            text_add(&game->fault, "程序出错，没能给出着法。\nIt failed, and gave no move.\n");
            return;
        }
        give_answer(client, question, &answer);
        game->awaits_answer = false;
    }
}

static void attend_program(struct hosted_game *game, struct arbiter_client *client, const atomic_bool *stop)
{
    bool is_gone = program_gone(game->job.program) != NULL;
    hear(game, client, monotonic_now() + LONGEST_WAIT, stop);
    if (is_gone && !game->fault.length)
        text_add(&game->fault,
                 "程序在对局结束前退出或崩溃。\nIt ended or crashed before its game was over.\n");
    if (game->fault.length || !job_keeps_to_limits(&game->job, &game->fault))
        end_for_fault(game);
}

void hosted_game_attend(struct hosted_game *game, struct arbiter_client *client, const atomic_bool *stop)
{
    if (game->job.program)
        attend_program(game, client, stop);
    if (game->fault.length && game->awaits_answer) {
        arbiter_report_crash(client, game->question->game);
        game->awaits_answer = false;
    }
}

void hosted_game_explain(struct hosted_game *game, const struct arbiter_end *end)
{
    if (!game->job.program || strcmp(end->result, "loss") != 0)
        return;
    if (strcmp(end->reason, "timeout") == 0)
        text_add(&game->fault, "程序超时判负。\nIt lost on time.\n");
    else if (strcmp(end->reason, "illegal_move") == 0)
        text_add(&game->fault, "程序因着法或布局不合规则判负。\nIt lost by an illegal move or placement.\n");
    if (game->fault.length)
        end_for_fault(game);
}

void hosted_game_end(struct hosted_game *game)
{
    job_end(&game->job);
    arbiter_free(game->question);
    text_free(&game->fault);
    *game = (struct hosted_game){0};
}
