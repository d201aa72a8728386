#include "clients/engines/einstein/turn.h"

struct candidates einstein_candidates(const struct engine_turn *turn)
{
    struct candidates candidates = {.board = turn->state};
    for (; candidates.count < turn->legal_count && candidates.count < EINSTEIN_MAX_MOVES; candidates.count++)
        candidates.moves[candidates.count] = turn->legal[candidates.count];
    return candidates;
}

void einstein_report(const struct candidates *candidates, int64_t nodes, struct engine_choice *choice)
{
    struct position after;
    choice->move = candidates->moves[0];
    choice->has_score = true;
    choice->score = candidates->chance;
    choice->mate_in = einstein_position_after(candidates->board, choice->move, &after) ? 0 : 1;
    choice->depth = candidates->depth;
    choice->nodes = nodes;
    choice->pv[0] = choice->move;
    choice->pv_length = 1;
}
