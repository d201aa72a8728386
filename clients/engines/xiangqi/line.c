#include "clients/engines/xiangqi/line.h"

#include "rules/xiangqi/repetition.h"

static bool is_attacker(xiangqi_piece piece)
{
    return xiangqi_kind_of(piece) >= XIANGQI_HORSE;
}

void line_start(struct line *line, const struct xiangqi_game *game)
{
    line->board = game->board;
    line->move_limit = game->options.move_limit;
    line->repetitions = 2;
    line->root = line->length = game->move_count;

    struct line_step *now = &line->steps[line->length];
    *now = (struct line_step){
        .key = game->board.key,
        .reversible = game->move_count,
        .quiet_plies = game->counters.quiet_plies,
        .checks = {game->checks[SIDE_RED], game->checks[SIDE_OTHER]},
        .reply_is_uncounted = game->reply_is_uncounted,
        .in_check = xiangqi_in_check(&game->board, game->board.to_move),
    };
    for (int point = 0; point < XIANGQI_POINT_LIMIT; point++)
        now->attackers += is_attacker(xiangqi_at(&game->board, point));

    struct xiangqi_board earlier = game->board;
    for (int i = game->move_count - 1; i >= 0; i--) {
        xiangqi_unmake(&earlier, game->moves[i], XIANGQI_EMPTY);
        line->moves[i] = game->moves[i];
        line->steps[i].key = earlier.key;
    }
}

void line_play(struct line *line, game_move move)
{
    const struct line_step *before = line_now(line);
    enum side mover = line->board.to_move;
    line->moves[line->length++] = move;
    struct line_step *now = &line->steps[line->length];

    xiangqi_piece taken = XIANGQI_EMPTY;
    if (move == LINE_PASS)
        xiangqi_pass(&line->board);
    else
        taken = xiangqi_make(&line->board, move);
    *now = taken ? (struct line_step){.attackers = before->attackers - is_attacker(taken)} : *before;
    now->key = line->board.key;
    now->taken = taken;
    now->in_check = move != LINE_PASS && xiangqi_in_check(&line->board, line->board.to_move);
    if (taken)
        return;
    now->reversible = move == LINE_PASS ? 0 : before->reversible + 1;
    now->reply_is_uncounted = now->in_check && ++now->checks[mover] > XIANGQI_COUNTED_CHECKS;
    if (!now->reply_is_uncounted && !before->reply_is_uncounted)
        now->quiet_plies++;
}

void line_take_back(struct line *line)
{
    game_move move = line_last_move(line);
    if (move == LINE_PASS)
        xiangqi_pass(&line->board);
    else
        xiangqi_unmake(&line->board, move, line_now(line)->taken);
    line->length--;
}

bool line_recurs(const struct line *line, enum side *loser)
{
    const struct line_step *now = line_now(line);
    int occurrences = 1;
    for (int span = 4; span <= now->reversible; span += 2)
        if (now[-span].key == now->key && (span < line_ply(line) || ++occurrences >= line->repetitions)) {
            *loser = xiangqi_judge_span(&line->board, line->moves + line->length - span, span).loser;
            return true;
        }
    return false;
}
