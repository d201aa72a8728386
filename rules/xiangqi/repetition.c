#include "rules/xiangqi/repetition.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/sentences.h"

static bool can_take(struct xiangqi_board *board, int from, int to)
{
    game_move move = xiangqi_move(from, to);
    return !xiangqi_obstacle(board, move) && xiangqi_is_safe(board, move);
}

static bool any_piece(struct xiangqi_board *board, bool (*test)(struct xiangqi_board *, int, int), int target)
{
    int points[XIANGQI_MAX_PIECES];
    int count = xiangqi_pieces(board, side_opposite(xiangqi_side_of(xiangqi_at(board, target))), points);
    for (int i = 0; i < count; i++)
        if (test(board, points[i], target))
            return true;
    return false;
}

static bool is_protected(struct xiangqi_board *board, int attacker, int victim)
{
    game_move capture = xiangqi_move(attacker, victim);
    xiangqi_piece taken = xiangqi_make(board, capture);
    bool retaken = any_piece(board, can_take, victim);
    xiangqi_unmake(board, capture, taken);
    return retaken;
}

static bool threatens(struct xiangqi_board *board, int attacker, int victim)
{
    static const int worth[XIANGQI_KINDS] = {
        [XIANGQI_ADVISOR] = 1, [XIANGQI_ELEPHANT] = 1, [XIANGQI_SOLDIER] = 1,
        [XIANGQI_HORSE] = 2,   [XIANGQI_CANNON] = 2,   [XIANGQI_CHARIOT] = 3};
    xiangqi_piece target = xiangqi_at(board, victim);
    enum xiangqi_kind hunter = xiangqi_kind_of(xiangqi_at(board, attacker)), prey = xiangqi_kind_of(target);

    if (hunter == XIANGQI_GENERAL || hunter == XIANGQI_SOLDIER || prey == XIANGQI_GENERAL)
        return false;
    if (prey == XIANGQI_SOLDIER && !xiangqi_across_river(xiangqi_side_of(target), victim))
        return false;
    if (!can_take(board, attacker, victim))
        return false;
    bool offers_exchange = hunter == prey && can_take(board, victim, attacker);
    return !offers_exchange && (worth[prey] > worth[hunter] || !is_protected(board, attacker, victim));
}

static bool defends_itself(struct xiangqi_board *board, int attacker, int victim)
{
    return !xiangqi_obstacle(board, xiangqi_move(attacker, victim)) && any_piece(board, threatens, attacker);
}

static int follow(int point, game_move move)
{
    return point == xiangqi_from(move) ? xiangqi_to(move) : point;
}

int xiangqi_find_chaser(struct xiangqi_board *board, game_move move, int victim)
{
    if (victim == xiangqi_to(move))
        return XIANGQI_NO_POINT;
    struct xiangqi_board after = *board;
    xiangqi_make(&after, move);
    int points[XIANGQI_MAX_PIECES];
    int count = xiangqi_pieces(board, board->to_move, points);
    for (int i = 0; i < count; i++)
        if (threatens(&after, follow(points[i], move), victim) && !threatens(board, points[i], victim) &&
            !defends_itself(board, points[i], victim))
            return follow(points[i], move);
    return XIANGQI_NO_POINT;
}

static bool always_chases(struct xiangqi_board board, const game_move *span, int count, enum side side,
                          int victim)
{
    for (int i = 0; i < count; i++) {
        if (board.to_move == side && xiangqi_find_chaser(&board, span[i], victim) == XIANGQI_NO_POINT)
            return false;
        victim = follow(victim, span[i]);
        xiangqi_make(&board, span[i]);
    }
    return true;
}

static int find_victim(const struct xiangqi_board *board, const game_move *span, int count, enum side side)
{
    int points[XIANGQI_MAX_PIECES];
    int pieces = xiangqi_pieces(board, side_opposite(side), points);
    for (int i = 0; i < pieces; i++)
        if (always_chases(*board, span, count, side, points[i]))
            return points[i];
    return XIANGQI_NO_POINT;
}

struct xiangqi_verdict xiangqi_judge_span(const struct xiangqi_board *board, const game_move *span, int count)
{
    int checks[2] = {0, 0};
    struct xiangqi_board replay = *board;
    for (int i = 0; i < count; i++) {
        xiangqi_make(&replay, span[i]);
        checks[side_opposite(replay.to_move)] += xiangqi_in_check(&replay, replay.to_move);
    }

    struct xiangqi_verdict verdict = {.loser = SIDE_NONE};
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        verdict.victims[side] = checks[side] ? XIANGQI_NO_POINT : find_victim(board, span, count, side);
        if (checks[side] == count / 2)
            verdict.conduct[side] = XIANGQI_PERPETUAL_CHECK;
        else if (verdict.victims[side] != XIANGQI_NO_POINT)
            verdict.conduct[side] = XIANGQI_PERPETUAL_CHASE;
    }
    if (verdict.conduct[SIDE_RED] != verdict.conduct[SIDE_OTHER])
        verdict.loser = verdict.conduct[SIDE_RED] > verdict.conduct[SIDE_OTHER] ? SIDE_RED : SIDE_OTHER;
    return verdict;
}

#define APPEND(text, ...) snprintf((text) + strlen(text), GAME_SENTENCE_SIZE - strlen(text), __VA_ARGS__)

static const char *kind_name_at(const struct xiangqi_board *board, int point)
{
    return xiangqi_kind_names[xiangqi_kind_of(xiangqi_at(board, point))];
}

static int find_checker(const struct xiangqi_board *board)
{
    int points[XIANGQI_MAX_PIECES];
    int count = xiangqi_pieces(board, side_opposite(board->to_move), points);
    for (int i = 0; i < count; i++)
        if (!xiangqi_obstacle(board, xiangqi_move(points[i], board->generals[board->to_move])))
            return points[i];
    return XIANGQI_NO_POINT;
}

/* Lists a side's moves, each with the piece that then checks or chases. */
static void list_moves(struct xiangqi_board board, const game_move *span, int count, enum side side,
                       int victim, char *text)
{
    enum { MOST_LISTED = 6 }; /* so that both sides fit in a sentence */
    int listed = 0;
    for (int i = 0; i < count && listed < MOST_LISTED; i++) {
        bool own = board.to_move == side;
        int chaser = own && victim != XIANGQI_NO_POINT ? xiangqi_find_chaser(&board, span[i], victim)
                                                       : XIANGQI_NO_POINT;
        victim = follow(victim, span[i]);
        xiangqi_make(&board, span[i]);
        if (!own)
            continue;
        char move[GAME_MOVE_SIZE];
        xiangqi_write_move(span[i], move);
        APPEND(text, "%s%s", listed++ ? ", " : "", move);
        int attacker = chaser != XIANGQI_NO_POINT ? chaser : find_checker(&board);
        if (attacker != XIANGQI_NO_POINT)
            APPEND(text, " (%s %s %s)", kind_name_at(&board, attacker), xiangqi_name_point(attacker).text,
                   attacker == chaser ? "chases" : "checks");
    }
    APPEND(text, "%s", listed < count / 2 ? ", ..." : ".");
}

static void describe_conduct(const struct xiangqi_board *board, const game_move *span, int count,
                             const struct xiangqi_verdict *verdict, enum side side, struct sentence *sentence)
{
    const char *name = side == SIDE_RED ? "Red" : "Black";
    int victim = verdict->victims[side];
    char moves[GAME_SENTENCE_SIZE] = "";
    list_moves(*board, span, count, side, victim, moves);
    if (verdict->conduct[side] == XIANGQI_PERPETUAL_CHECK)
        *sentence = *SAY(xiangqi_always_checked, name, moves);
    else if (verdict->conduct[side] == XIANGQI_PERPETUAL_CHASE)
        *sentence = *SAY(xiangqi_always_chased, name, kind_name_at(board, victim),
                         xiangqi_name_point(victim).text, moves);
    else
        *sentence = *SAY(xiangqi_blameless, name, moves);
}

void xiangqi_describe_span(const struct xiangqi_board *board, const game_move *span, int count,
                           int occurrences, struct sentence *sentence)
{
    struct xiangqi_verdict verdict = xiangqi_judge_span(board, span, count);
    struct sentence red, black;
    describe_conduct(board, span, count, &verdict, SIDE_RED, &red);
    describe_conduct(board, span, count, &verdict, SIDE_OTHER, &black);
    *sentence = *SAY(xiangqi_repetition, occurrences, count, &red, &black);
}

void xiangqi_explain_span(const struct xiangqi_board *board, const game_move *span, int count,
                          int occurrences, char text[GAME_SENTENCE_SIZE])
{
    struct sentence sentence;
    xiangqi_describe_span(board, span, count, occurrences, &sentence);
    snprintf(text, GAME_SENTENCE_SIZE, "%.*s", GAME_SENTENCE_SIZE - 1, sentence.text);
}
