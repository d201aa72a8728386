/* --book, for the commands that run an engine. */
#ifndef BOT_BOOK_FLAG_H
#define BOT_BOOK_FLAG_H

#include "common/command/text_file.h"

/* Reads the flag's file into an empty `book`, and checks it. Without the flag, `book->data` stays NULL. */
bool read_book_flag(const struct arguments *arguments, struct text *book, struct problem *problem);

#endif
