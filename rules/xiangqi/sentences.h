/* All that this game says. rules/say.h tells how. */
#ifndef XIANGQI_SENTENCES_H
#define XIANGQI_SENTENCES_H

#include "rules/say.h"

SENTENCE(xiangqi_unknown_piece, "rank {rank} holds a character that is no piece; use RNBAKCP (or H and E) "
                                "for red, lower case for black and 1 to 9 for empty points");
SENTENCE(xiangqi_rank_too_short, "rank {rank} has fewer than 9 points; the ranks are given from 9 down to 0");
SENTENCE(xiangqi_rank_too_long, "rank {rank} has more than 9 points; the ranks are given from 9 down to 0");
SENTENCE(xiangqi_side_to_move_form, "the side to move must be w or r for red, or b for black");
SENTENCE(xiangqi_counters_form,
         "only \"- -\" and two counters of up to 6 digits may follow the side to move, as in \"w - - 0 1\"");
SENTENCE(xiangqi_too_many_pieces, "{side} has too many {piece}s; a side has at most {most}");
SENTENCE(xiangqi_point_unreachable, "{side}'s {piece} stands on {point}, which it can never reach (red is "
                                    "upper case, and its back rank comes last)");
SENTENCE(xiangqi_two_soldiers,
         "{side} has two soldiers on file {file} before the river; only one starts there");
SENTENCE(xiangqi_no_general, "{side} has no general; each side needs one");
SENTENCE(xiangqi_generals_facing,
         "the two generals face each other on an open file, which no move may allow");
SENTENCE(xiangqi_waiting_side_in_check, "{checked} is in check, so it cannot be {side}'s turn");
SENTENCE(xiangqi_generals_would_face, "the two generals cannot face each other on an open file");
SENTENCE(xiangqi_leaves_check, "it leaves {side}'s general in check from the {piece} on {point}");
SENTENCE(xiangqi_off_the_board, "files run from a to i and ranks from 0 to 9");
SENTENCE(xiangqi_no_piece, "there is no piece on {point} (ranks run from 0 on red's side to 9)");
SENTENCE(xiangqi_other_sides_piece, "the {piece} on {point} is {owner}'s, and {side} is to move");
SENTENCE(xiangqi_move_ambiguous,
         "it fits {side}'s {piece}s on both {one} and {another}; say which one moves");
SENTENCE(xiangqi_move_fits_none,
         "no {piece} of {side}'s can make that move; look for a slip here or in an earlier move");
SENTENCE(xiangqi_bad_move_in_record, "move {number} of {side} (ply {ply}), \"{move}\": {cause}");
SENTENCE(xiangqi_game_over, "the game is over ({reason}), so no move can follow");
SENTENCE(xiangqi_move_form,
         "a move is two points, such as h2e2, with files a to i and ranks 0 to 9 from red's side");
SENTENCE(xiangqi_typed_move_form, "that cannot be read as one move; type it like h2e2, 炮二平五 or C2=5");
SENTENCE(xiangqi_illegal_move, "{move} is not legal: {cause}");
SENTENCE(xiangqi_number_of_ranks, "a position has 10 ranks joined by \"/\", not {ranks}, as in {example}");
SENTENCE(xiangqi_cannon_line, "a cannon moves along a rank or a file");
SENTENCE(xiangqi_chariot_line, "a chariot moves along a rank or a file");
SENTENCE(xiangqi_chariot_jumps, "a chariot cannot jump over a piece");
SENTENCE(xiangqi_cannon_capture, "a cannon captures by jumping over exactly one piece");
SENTENCE(xiangqi_cannon_jumps, "a cannon jumps only to capture");
SENTENCE(xiangqi_same_point, "a move must go to another point");
SENTENCE(xiangqi_takes_own, "a piece cannot take one of its own side");
SENTENCE(xiangqi_general_step, "the general moves one point along a rank or a file");
SENTENCE(xiangqi_general_palace, "the general cannot leave the palace");
SENTENCE(xiangqi_advisor_step, "an advisor moves one point diagonally");
SENTENCE(xiangqi_advisor_palace, "an advisor cannot leave the palace");
SENTENCE(xiangqi_elephant_step, "an elephant moves two points diagonally");
SENTENCE(xiangqi_elephant_river, "an elephant cannot cross the river");
SENTENCE(xiangqi_elephant_blocked, "the elephant's eye is blocked");
SENTENCE(xiangqi_horse_step, "a horse moves one point straight and then one diagonally outwards");
SENTENCE(xiangqi_horse_blocked, "the horse's leg is blocked");
SENTENCE(xiangqi_soldier_step, "a soldier moves one point, and never backwards");
SENTENCE(xiangqi_soldier_sideways, "a soldier moves sideways only across the river");
SENTENCE(xiangqi_ranks_tag_form, "the Ranks tag: it must be \"0-9\" or \"1-10\"");
SENTENCE(xiangqi_in_fen_tag, "the FEN tag: {cause}");
SENTENCE(xiangqi_never_closed, "{start}: this comment, variation or tag is never closed; close it");
SENTENCE(xiangqi_runs_on,
         "{start}: this comment or variation is not closed before later moves or the next game; close it");
SENTENCE(xiangqi_comment_doubtful,
         "the comment or variation that opens here was skipped, but it seems to hold "
         "later moves or another game; check that it is closed in the right place");
SENTENCE(xiangqi_moves_left_out,
         "this line seems to hold moves, but it is outside the moves of a game and was left out; "
         "if they were played, number them and put them before the result");
SENTENCE(xiangqi_move_after_remarks,
         "this move has no number and follows a remark or a *, and was taken as the game's next move; "
         "number the moves, or put remarks in { }");
SENTENCE(xiangqi_move_out_of_turn, "its number is not the one that is due, and a remark stands before it; "
                                   "look for a missing move, or put remarks and variations in { }");
SENTENCE(xiangqi_given_twice, "this contradicts line {line}, and both were read as one game's; remove one, "
                              "or name the players again if another game begins");
SENTENCE(xiangqi_taken_for_this, "this line may belong to the next game, but was taken for this one; "
                                 "leave a blank line between games and none within them");
SENTENCE(xiangqi_taken_for_next, "this line may belong to this game, but was taken for the next; "
                                 "leave a blank line between games and none within them");
SENTENCE(xiangqi_fen_left_out,
         "this FEN follows the moves and was left out; if it is the start, put it before them");
SENTENCE(xiangqi_in_diagram, "the diagram of the start: {cause}");
SENTENCE(xiangqi_diagram_unreadable,
         "the diagram of the start cannot be read; add a line with \"FEN:\" and the position, or export PGN");
SENTENCE(xiangqi_record_too_long, "the game is longer than a record can be; split it");
SENTENCE(xiangqi_not_a_move,
         "this is no move; write one like h2e2, 炮二平五 or C2=5, and put remarks in { }");
SENTENCE(xiangqi_always_checked, "{side} checked on every move: {moves}");
SENTENCE(xiangqi_always_chased, "{side} chased the {piece} from {point} on every move: {moves}");
SENTENCE(xiangqi_blameless, "{side} neither always checked nor always chased one piece: {moves}");
SENTENCE(xiangqi_repetition,
         "The position occurred {occurrences} times in the last {plies} plies. {red} {black}");
SENTENCE(xiangqi_most_plies_without_capture,
         "{plies} plies passed without a capture, the most that checks can allow.");
SENTENCE(xiangqi_move_limit, "{plies} counted plies passed without a capture, and the limit is {limit}. Red "
                             "gave {red_checks} checks and black {black_checks}; those after a side's first "
                             "{counted_checks}, and the replies, are not counted.");

#endif
