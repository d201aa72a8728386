#include "clients/bot/book_flag.h"

#include "clients/engines/book.h"

enum { MOST_BYTES = 64 << 20 };

/* An editor may leave the last row without one, or add blank lines. */
static void end_with_one_newline(struct text *book)
{
    while (book->length > 0 && strchr(" \r\n", book->data[book->length - 1]))
        text_cut(book, book->length - 1);
    if (book->length > 0)
        text_add_char(book, '\n');
}

bool read_book_flag(const struct arguments *arguments, struct text *book, struct problem *problem)
{
    const char *path = flag_text(arguments, "book", NULL);
    if (!path)
        return true;
    if (!read_text_file(arguments, path, MOST_BYTES, book, problem))
        return false;
    end_with_one_newline(book);
    return book_check(text_string(book), problem) ||
           refuse_in_english(problem, "%s: %s; make a book with `arbiter-bot book`", path,
                             problem->sentence.text);
}
