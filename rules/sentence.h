/* Something said to a person: why a move or a request was refused, what a ruling did, a line of the log.
 *
 * Each sentence has a permanent id, so that a program can recognise it and a page can translate it, however
 * its English is worded. rules/say.h makes them. */
#ifndef RULES_SENTENCE_H
#define RULES_SENTENCE_H

enum { SENTENCE_TEXT_SIZE = 768, SENTENCE_ID_SIZE = 48, SENTENCE_ARGS_SIZE = 720 };

/* All zeros says nothing. */
struct sentence {
    char text[SENTENCE_TEXT_SIZE]; /* in English */
    char id[SENTENCE_ID_SIZE];     /* "" for a text that is in no list */
    /* The values in it, as a JSON object, or "" without an id. A value is a number, a string, or another
     * sentence as {"id":...,"args":...}. One that does not fit is left out. */
    char args[SENTENCE_ARGS_SIZE];
};

#endif
