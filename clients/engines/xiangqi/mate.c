/* For each length in turn, checks alone are tried first, since most mates are all checks and those are found
 * quickly. Only then comes the full search, which finds a quiet mate or shows that there is none so short. */
#include "clients/engines/xiangqi/mate.h"

#include <stdlib.h>

#include "clients/engines/effort.h"
#include "clients/engines/xiangqi/evaluate.h"
#include "clients/engines/xiangqi/ordering.h"
#include "clients/engines/xiangqi/search.h"
#include "common/text/alloc.h"

enum { MOST_MOVES = ENGINE_MAX_PV / 2, FACT_COUNT = 1 << 19 };

/* About a position with the attacker to move. */
struct fact {
    uint64_t key;
    game_move move;
    uint8_t mates_in;    /* at most, by `move`; or 0 */
    uint8_t survives[2]; /* this many moves: of any kind, and of checks alone */
};

struct prover {
    struct line line;
    struct effort effort;
    bool checks_only;
    game_move way_out;               /* the last legal move found for a defender, which often serves again */
    game_move escapes[LINE_MAX_PLY]; /* the last defence that held at each ply */
    struct fact facts[FACT_COUNT];
};

static bool has_a_move(struct prover *prover)
{
    struct xiangqi_board *board = &prover->line.board;
    xiangqi_piece piece = xiangqi_at(board, xiangqi_from(prover->way_out));
    if (piece && xiangqi_side_of(piece) == board->to_move && !xiangqi_obstacle(board, prover->way_out) &&
        xiangqi_is_safe(board, prover->way_out))
        return true;
    game_move moves[XIANGQI_MAX_MOVES];
    int count = xiangqi_legal_moves(board, moves);
    if (count > 0)
        prover->way_out = moves[count / 2];
    return count > 0;
}

static game_move find_mate_in_one(struct prover *prover)
{
    struct xiangqi_board *board = &prover->line.board;
    game_move moves[XIANGQI_MAX_MOVES];
    int count = xiangqi_legal_moves(board, moves);
    for (int i = 0; i < count; i++) {
        xiangqi_piece taken = xiangqi_make(board, moves[i]);
        bool mates = !has_a_move(prover);
        xiangqi_unmake(board, moves[i], taken);
        if (mates)
            return moves[i];
    }
    return 0;
}

/* Either side does best to try first what leaves the other the fewest replies. Where that is too dear to
 * count, captures go first. */
static void queue_moves(struct prover *prover, bool checks_only, bool counts_replies,
                        struct move_queue *queue)
{
    struct line *line = &prover->line;
    game_move moves[XIANGQI_MAX_MOVES], replies[XIANGQI_MAX_MOVES];
    int count = xiangqi_legal_moves(&line->board, moves);
    queue->count = queue->given = 0;
    for (int i = 0; i < count; i++) {
        int rank = xiangqi_piece_values[xiangqi_kind_of(xiangqi_at(&line->board, xiangqi_to(moves[i])))];
        bool wanted = true;
        if (counts_replies) {
            line_play(line, moves[i]);
            wanted = !checks_only || line_now(line)->in_check;
            rank -= wanted ? 40 * xiangqi_legal_moves(&line->board, replies) : 0;
            line_take_back(line);
        }
        queue->moves[queue->count] = moves[i];
        queue->ranks[queue->count] = rank + 300 * (moves[i] == prover->escapes[line_ply(line)]);
        queue->count += wanted;
    }
}

static game_move find_mate(struct prover *prover, int moves_left);

/* A defence that survives that many of the attacker's moves, at least 1; or 0 if there is none. */
static game_move find_escape(struct prover *prover, int moves_left)
{
    struct line *line = &prover->line;
    struct move_queue queue;
    int rank;
    queue_moves(prover, false, moves_left > 1, &queue);
    for (game_move move; ordering_next(&queue, &move, &rank);) {
        bool escapes = line_is_drawn(line);
        line_play(line, move);
        escapes = escapes || line_is_drawn(line) || !find_mate(prover, moves_left);
        line_take_back(line);
        if (escapes)
            return prover->escapes[line_ply(line)] = move;
    }
    return 0;
}

static game_move find_longer_mate(struct prover *prover, int moves_left)
{
    struct move_queue queue;
    int rank;
    queue_moves(prover, prover->checks_only, true, &queue);
    for (game_move move; !prover->effort.spent && ordering_next(&queue, &move, &rank);) {
        line_play(&prover->line, move);
        bool mates = !find_escape(prover, moves_left - 1);
        line_take_back(&prover->line);
        if (mates)
            return move;
    }
    return 0;
}

/* Where the move limit is within reach, the counts are part of the position. */
static uint64_t key_of(const struct line *line)
{
    const struct line_step *now = line_now(line);
    if (now->quiet_plies + 2 * MOST_MOVES < line->move_limit)
        return now->key;
    int counts = now->quiet_plies << 12 | now->checks[0] << 6 | now->checks[1] << 1 | now->reply_is_uncounted;
    return now->key ^ (uint64_t)counts * UINT64_C(0x9E3779B97F4A7C15);
}

/* A move that mates within that many, or 0. Once the effort is spent, none is found. */
static game_move find_mate(struct prover *prover, int moves_left)
{
    if (effort_spend(&prover->effort))
        return 0;
    uint64_t key = key_of(&prover->line);
    struct fact *slot = &prover->facts[key % FACT_COUNT];
    struct fact fact = slot->key == key ? *slot : (struct fact){key};
    if (fact.mates_in && fact.mates_in <= moves_left)
        return fact.move;
    if (fact.survives[0] >= moves_left || fact.survives[prover->checks_only] >= moves_left)
        return 0;

    game_move move = moves_left == 1 ? find_mate_in_one(prover) : find_longer_mate(prover, moves_left);
    if (move) {
        fact.move = move;
        fact.mates_in = (uint8_t)moves_left;
    } else {
        fact.survives[prover->checks_only && moves_left > 1] = (uint8_t)moves_left;
    }
    *slot = fact;
    return move;
}

static game_move find_mate_checks_first(struct prover *prover, int moves_left)
{
    prover->checks_only = true;
    game_move move = find_mate(prover, moves_left);
    prover->checks_only = false;
    return move ? move : find_mate(prover, moves_left);
}

static game_move find_longest_defence(struct prover *prover, int moves_left)
{
    game_move moves[XIANGQI_MAX_MOVES];
    if (moves_left > 1)
        return find_escape(prover, moves_left - 1);
    return xiangqi_legal_moves(&prover->line.board, moves) ? moves[0] : 0;
}

/* Plays the mate out from its first move, as far as the time allows. */
static void write_line(struct prover *prover, enum side winner, int moves_left, struct engine_choice *choice)
{
    struct line *line = &prover->line;
    game_move move = choice->move;
    do {
        if (line->board.to_move == winner)
            moves_left--;
        choice->pv[choice->pv_length++] = move;
        line_play(line, move);
        if (moves_left == 0)
            return;
        move = line->board.to_move == winner ? find_mate_checks_first(prover, moves_left)
                                             : find_longest_defence(prover, moves_left);
    } while (move && !prover->effort.spent);
}

bool xiangqi_prove_mate(const struct engine_turn *turn, enum side winner, struct engine_choice *choice)
{
    struct prover *prover = must_alloc(1, sizeof *prover);
    prover->effort = effort_start(turn);
    line_start(&prover->line, turn->state);
    bool attacks = prover->line.board.to_move == winner, proved = false;
    game_move best = turn->legal[0];
    int length = 0;
    while (!proved && !prover->effort.spent && ++length <= MOST_MOVES) {
        game_move move = attacks ? find_mate_checks_first(prover, length) : find_escape(prover, length);
        best = move ? move : best;
        proved = (move != 0) == attacks;
    }
    if (proved) {
        *choice = (struct engine_choice){.move = best, .depth = 2 * length - attacks};
        xiangqi_report_mate(choice, attacks ? length : -length);
        write_line(prover, winner, length, choice);
        choice->nodes = prover->effort.nodes;
    }
    free(prover);
    return proved;
}
