/* What a text export may say before its moves without a heading. */
#ifndef RULES_XIANGQI_TEXT_PREFACE_H
#define RULES_XIANGQI_TEXT_PREFACE_H

#include "rules/xiangqi/pgn_result.h"

enum diagram_found { DIAGRAM_NONE, DIAGRAM_UNREADABLE, DIAGRAM_READ };

/* A board drawn with ┼ and its like, red's pieces as (车) and black's as [车], either way up, in any of the
 * reader's lines. `fen` gets the ranks alone, unchecked. */
enum diagram_found text_find_diagram(struct record_reader reader, char fen[GAME_POSITION_SIZE]);

/* A line such as "河狐 (先胜) 石鸮". */
bool text_read_pairing(struct record_reader reader, char players[2][RECORD_TEXT_SIZE],
                       struct pgn_result *result);

#endif
