/* All that the rules say, but for what one game says. rules/say.h tells how. */
#ifndef RULES_SENTENCES_H
#define RULES_SENTENCES_H

#include "rules/say.h"

SENTENCE(in_record, "game {game}, line {line}: {cause}");

#endif
