/* All that the rules say, but for what one game says. rules/say.h tells how. */
#ifndef RULES_SENTENCES_H
#define RULES_SENTENCES_H

#include "rules/say.h"

SENTENCE(in_record, "game {game}, line {line}: {cause}");
SENTENCE(record_won, "a win for {side}");
SENTENCE(record_drawn, "a draw");
SENTENCE(
    record_results_differ,
    "the result is given as {first}, but on line {line} as {second}, which was taken; correct one of them");
SENTENCE(record_result_kept,
         "the result is given as {stated}, but the moves end in {played}; the given result "
         "was kept, so check that it is right");
SENTENCE(record_result_replaced,
         "the result is given as {stated}, but the moves end in {played}, which was taken");
SENTENCE(record_result_unknown,
         "the result \"{text:60}\" is not understood, and was left out; write one like {example}");
SENTENCE(record_in_other_format,
         "this is a record in the {format} format, which Arbiter does not read; open it "
         "in {program}, and save or export it as PGN");
SENTENCE(record_in_document, "this is a document, a picture or an archive ({format}), not a record; give the "
                             "record itself as a plain text file");
SENTENCE(record_has_zero, "line {line} holds a zero byte (NUL), which text never has; delete it in an "
                          "editor, or export the record again");
SENTENCE(record_not_text,
         "this is not a record in text form; open it in the program that made it, and save or "
         "export it as PGN or as text");

#endif
