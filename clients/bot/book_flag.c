#include "clients/bot/book_flag.h"

#include "clients/engines/book.h"

enum { MOST_BYTES = 64 << 20 };

bool read_book_flag(const struct arguments *arguments, struct text *book, struct problem *problem)
{
    const char *path = flag_text(arguments, "book", NULL);
    if (!path)
        return true;
    if (!read_text_file(arguments, path, MOST_BYTES, book, problem))
        return false;
    return book_check(text_string(book), problem) ||
           refuse(problem, "%s: %s; make a book with `arbiter-bot book`", path, problem->message);
}
