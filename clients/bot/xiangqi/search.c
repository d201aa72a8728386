#include "clients/bot/xiangqi/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/log.h"
#include "clients/engines/engine.h"
#include "common/os/clock.h"

enum {
    MATE_SCORE = 30000, /* less the moves to mate */
    MAX_MATE_DISTANCE = 1000,
    NETWORK_MARGIN = 100,
    REACTION_TIME = 3000, /* to `stop` and to `isready` */
    CHECK_SHARE = 4,      /* `isready` may take a quarter of the clock, */
    SHORTEST_CHECK = 250, /* but a busy machine must not make a good engine miss it */
    CHECKS_TO_GIVE_UP = 2,
    LAST_RANK = 9,
    MOVE_SIZE = 5,
};

static bool read_engine_square(const char **at, int first_rank, char square[2])
{
    char file = **at;
    size_t digits = file ? strspn(*at + 1, "0123456789") : 0;
    if (file < 'a' || file > 'i' || digits < 1 || digits > 2)
        return false;
    long rank = strtol(*at + 1, NULL, 10) - first_rank;
    *at += 1 + digits;
    square[0] = file;
    square[1] = (char)('0' + rank);
    return rank >= 0 && rank <= LAST_RANK;
}

static bool read_engine_move(const char *word, int first_rank, char move[MOVE_SIZE])
{
    move[4] = '\0';
    return read_engine_square(&word, first_rank, move) && read_engine_square(&word, first_rank, move + 2) &&
           !*word;
}

static bool read_signed(const char *word, int64_t *number)
{
    if (!read_whole(word + (*word == '-' || *word == '+'), number))
        return false;
    *number = *word == '-' ? -*number : *number;
    return true;
}

/* "cp 31" or "mate -2" in UCI, a bare number in UCCI. */
static void read_score(char **cursor, struct arbiter_info *info)
{
    const char *word = next_word(cursor);
    bool is_mate = strcmp(word, "mate") == 0;
    int64_t number;
    if (is_mate || strcmp(word, "cp") == 0)
        word = next_word(cursor);
    if (!read_signed(word, &number) || (is_mate && llabs(number) > MAX_MATE_DISTANCE))
        return;
    info->has_score = true;
    info->score = (double)(!is_mate ? number : number > 0 ? MATE_SCORE - number : -MATE_SCORE - number);
}

static bool names_another_move(const char *pv, const char *move)
{
    return *pv && strncmp(pv, move, MOVE_SIZE - 1) != 0;
}

/* Each line changes only what it names, but a new best move does not inherit the old one's score. A line
 * about a second-best move, or about the one being tried, changes nothing. */
static void read_info(char *cursor, int first_rank, struct arbiter_info *kept)
{
    struct arbiter_info info = *kept;
    char move[MOVE_SIZE];
    int64_t number;
    info.has_score = false;
    for (const char *word; *(word = next_word(&cursor)) && strcmp(word, "string") != 0;) {
        if (strcmp(word, "currmove") == 0 ||
            (strcmp(word, "multipv") == 0 && strcmp(next_word(&cursor), "1") != 0))
            return;
        if (strcmp(word, "score") == 0) {
            read_score(&cursor, &info);
        } else if (strcmp(word, "depth") == 0 && read_whole(next_word(&cursor), &number) &&
                   number <= INT16_MAX) {
            info.depth = (int)number;
        } else if (strcmp(word, "nodes") == 0 && read_whole(next_word(&cursor), &number)) {
            info.nodes = number;
        } else if (strcmp(word, "pv") == 0) {
            info.pv[0] = '\0';
            while (read_engine_move(next_word(&cursor), first_rank, move))
                info_add_move(&info, move);
        }
    }
    if (!info.has_score && !names_another_move(kept->pv, info.pv))
        info.has_score = kept->has_score;
    *kept = info;
}

/* Engines have always printed banners and remarks, so nothing counts as noise. */
enum line_kind read_search_line(struct talk *talk, char *line)
{
    struct answer *answer = &talk->answer;
    const char *word = next_word(&line);
    if (strcmp(word, "info") == 0)
        read_info(line, talk->first_rank, &answer->info);
    if (strcmp(word, "readyok") == 0) /* so it was only slow */
        talk->unanswered_checks = 0;
    if (strcmp(word, "bestmove") != 0 && strcmp(word, "nobestmove") != 0)
        return LINE_UNDERSTOOD;

    word = word[0] == 'n' ? "" : next_word(&line);
    if (strcmp(word, "(none)") == 0 || strcmp(word, "0000") == 0)
        word = "";
    /* What is no move in the engine's ranks is marked, since it might be one in ours. */
    if (!read_engine_move(word, talk->first_rank, answer->text))
        snprintf(answer->text, sizeof answer->text, "%s%s", *word ? "?" : "", word);
    if (names_another_move(answer->info.pv, answer->text))
        answer->info = (struct arbiter_info){0};
    while (talk->settings->obey_resign && talk->turn && *(word = next_word(&line)))
        if (strcmp(word, "resign") == 0)
            snprintf(answer->text, sizeof answer->text, ARBITER_RESIGN);
    return LINE_ANSWER;
}

/* The counters are left at their start, since some engines refuse a high one. */
static void send_position(struct talk *talk, const char *fen, const char *const moves[], int count)
{
    struct text line = {0};
    int board = (int)strcspn(fen, " ");
    text_format(&line, "position fen %.*s %c - - 0 1", board, fen,
                fen[board] && fen[board + 1] == 'b' ? 'b' : 'w');
    for (int i = 0; i < count && strlen(moves[i]) == 4; i++)
        text_format(&line, "%s %c%d%c%d", i == 0 ? " moves" : "", moves[i][0],
                    moves[i][1] - '0' + talk->first_rank, moves[i][2], moves[i][3] - '0' + talk->first_rank);
    talk_say(talk, "%s", text_string(&line));
    text_free(&line);
}

static struct search_times plan_times(const struct talk *talk)
{
    millis clock = arbiter_time_left(talk->turn);
    struct search_times times = {
        .own = clock > NETWORK_MARGIN ? clock - NETWORK_MARGIN : 1,
        .opponent = talk->turn->opponent_clock_ms > 0 ? talk->turn->opponent_clock_ms : 1,
        .increment = talk->game->increment_ms,
        .fixed = talk->task->move_time > 0 || clock == ARBITER_NO_CLOCK,
    };
    const struct game_rules *rules = game_find(talk->dialect->game);
    times.limit =
        times.fixed ? engine_budget(rules, clock, times.increment, talk->task->move_time) : times.own / 2;
    return times;
}

static millis reaction_time(const struct talk *talk)
{
    return talk->settings->patience ? talk->settings->patience : REACTION_TIME;
}

static millis time_for_check(const struct talk *talk)
{
    millis clock = arbiter_time_left(talk->turn), share = clock / CHECK_SHARE;
    if (clock == ARBITER_NO_CLOCK || share > reaction_time(talk))
        return reaction_time(talk);
    return share > SHORTEST_CHECK ? share : SHORTEST_CHECK;
}

static bool ignores_checks(const struct talk *talk)
{
    return talk->unanswered_checks >= CHECKS_TO_GIVE_UP;
}

/* An engine that does not answer may only be slow, with an old answer still to come, so it is replaced. If
 * the fresh copy does not answer either, the engine plays on unchecked until it does. */
static bool check_readiness(struct talk *talk)
{
    if (ignores_checks(talk))
        return true;
    if (await_readiness(talk, monotonic_now() + time_for_check(talk))) {
        talk->unanswered_checks = 0;
        return true;
    }
    if (talk->fault != FAULT_SILENT)
        return false;
    talk->unanswered_checks++;
    if (!ignores_checks(talk))
        return talk_fail(talk, FAULT_WRONG, "the engine did not answer `isready` with `readyok` in time");
    bot_log(
        "the engine ignores `isready` before a search, so it is no longer asked; make it answer `readyok`, "
        "or a stray move of its own may be played");
    return true;
}

/* The move is read even if it is no longer wanted, so that the engine is fit for the next search. */
static bool await_move(struct talk *talk, millis limit)
{
    if (talk_await_answer(talk, monotonic_now() + limit))
        return true;
    if (talk->fault != FAULT_SILENT && talk->fault != FAULT_STOPPED)
        return false;
    const atomic_bool *stop = talk->task->stop;
    talk->task->stop = talk->task->leaving;
    program_say(talk->program, "stop\n");
    bool answered = talk_await_answer(talk, monotonic_now() + reaction_time(talk));
    talk->task->stop = stop;
    return answered;
}

/* An engine that holds the game drawn by its own rules has no move, so it is asked again without the past. */
bool search_turn(struct talk *talk, void (*go)(struct talk *talk, const struct search_times *times))
{
    const struct arbiter_turn *turn = talk->turn;
    bool has_searched = talk->last.given;
    for (int tries = 0; tries < 2; tries++) {
        if (tries == 0 && *turn->history_from)
            send_position(talk, turn->history_from, turn->history, turn->history_count);
        else
            send_position(talk, turn->position, NULL, 0);
        if (!check_readiness(talk))
            return false;
        talk_skip_output(talk);
        struct search_times times = plan_times(talk);
        go(talk, &times);
        if (!await_move(talk, times.limit))
            return false;
        if (talk->answer.text[0] || *talk->task->stop)
            return true;
        if (has_searched && ignores_checks(talk))
            return talk_fail(talk, FAULT_WRONG,
                             "the engine says that it has no move, which may be meant for an earlier `stop`");
    }
    return talk_fail(talk, FAULT_WRONG, "the engine has no move in %s, where %d are legal", turn->position,
                     turn->legal_count);
}

/* Red has one move here. From the start, many moves are legal however the ranks are counted. */
bool try_a_search(struct talk *talk)
{
    send_position(talk, "4k4/9/9/9/9/9/R8/9/9/3K4r w", NULL, 0);
    talk_say(talk, "go depth 1");
    if (!talk_await_answer(talk, talk_greeting_deadline(talk)))
        return false;
    talk->has_answered = strcmp(talk->answer.text, "d0d1") == 0;
    return talk->has_answered ||
           talk_fail(
               talk, FAULT_WRONG,
               "the engine missed the only legal move of a test position; check that it plays Xiangqi, or "
               "give --first-rank %d",
               1 - talk->first_rank);
}
