/* All that this game says. rules/say.h tells how. */
#ifndef EINSTEIN_SENTENCES_H
#define EINSTEIN_SENTENCES_H

#include "rules/say.h"

SENTENCE(einstein_unknown_piece,
         "square {square} holds no known piece; write A-F for red, a-f for blue or a dot");
SENTENCE(einstein_piece_twice,
         "{side}'s piece {piece} ({letter}) is on the board twice; a side has each number once");
SENTENCE(einstein_board_empty, "the board is empty; give each side at least one piece");
SENTENCE(einstein_both_in_corner, "both sides have reached the far corner, but the first to do so ends the "
                                  "game; move red off e1 or blue off a5");
SENTENCE(einstein_winner_to_move,
         "{side} has won, so it moved last and cannot be to move; end the position with {letter}");
SENTENCE(einstein_position_form, "a position is five ranks of five squares joined by /, a space, and r or b "
                                 "to move, such as \"ABC../DE.../F...f/...ed/..cba r\"");
SENTENCE(einstein_no_piece, "there is no piece on {square}; move one of {side}'s pieces");
SENTENCE(einstein_other_sides_piece, "the piece on {square} is {owner}'s, and {side} is to move");
SENTENCE(einstein_no_such_die, "a die shows 1 to 6, not {die}");
SENTENCE(einstein_die_names_another,
         "the die does not allow piece {piece}: it shows {die}, so piece {allowed} on {square} must move");
SENTENCE(einstein_die_leaves_one, "the die does not allow piece {piece}: piece {die} is gone, so the nearest "
                                  "that remains, piece {allowed}, must move");
SENTENCE(einstein_die_leaves_two, "the die does not allow piece {piece}: piece {die} is gone, so the nearest "
                                  "lower or higher that remains, piece {lower} or {higher}, must move");
SENTENCE(einstein_game_over, "the game is over, so no move can follow: {winner} has won");
SENTENCE(einstein_move_form, "a move is two squares from a1 to e5, such as b4c3");
SENTENCE(einstein_no_step_of_red,
         "{move} is no step of {side}, whose pieces go one square right, down or down-right");
SENTENCE(einstein_no_step_of_blue,
         "{move} is no step of {side}, whose pieces go one square left, up or up-left");
SENTENCE(einstein_placement_form, "a placement is the digits 1 to 6, once each, such as \"123456\"");
SENTENCE(einstein_placed_twice, "{letter} is placed twice; a game has one R: line and one B: line");
SENTENCE(einstein_placement_unreadable,
         "the placement is unreadable; write six squares with their pieces, as in {example}");
SENTENCE(einstein_placed_off_start,
         "{letter} is not on its six start squares; rank 5 is at the top, as in {example}");
SENTENCE(einstein_placed_wrong_numbers,
         "{letter}'s pieces are not 1 to 6, once each; correct the repeated or wrong number");
SENTENCE(einstein_placement_missing,
         "{side}'s placement is missing; the lines R: and B: come before the moves");
SENTENCE(einstein_header_alone,
         "the next game's header follows this one; add this game's lines R: and B:, or remove its header");
SENTENCE(einstein_no_such_piece, "{piece} is no piece; this game's moves name pieces, R1 to R6 and B1 to B6");
SENTENCE(einstein_piece_taken, "{piece} has been taken off the board; move a piece that remains");
SENTENCE(einstein_move_unreadable,
         "the move is unreadable; write number, die, piece and target, as in {ply}:5;(R5,C3)");
SENTENCE(einstein_move_misnumbered,
         "move {written} stands where move {due} is due; add what is missing, or renumber");
SENTENCE(einstein_illegal_in_record, "ply {ply}, {move}, is illegal: {cause} [{position}, die {die}]");
SENTENCE(einstein_typed_move_form, "that cannot be read as one move; type it like b4c4 or (R5,C4)");
SENTENCE(einstein_typed_other_die, "that move is for a die of {typed}, but the die shows {die}");
SENTENCE(einstein_typed_move_ambiguous, "{origin} may be a piece or a square; type {one} or {another}");

#endif
