#include "clients/bot/book_flag.h"

#include "clients/engines/book.h"

enum { MOST_BYTES = 64 << 20 };

/* An editor may change the ends of the lines, leave spaces before them, or add blank lines. */
static void tidy_rows(struct text *book)
{
    struct text rows = {0};
    text_add(&rows, "");
    for (const char *at = text_string(book); *at; at += strspn(at, "\r\n")) {
        size_t length = strcspn(at, "\r\n"), kept = length;
        while (kept > 0 && strchr(" \t", at[kept - 1]))
            kept--;
        if (kept > 0)
            text_format(&rows, "%.*s\n", (int)kept, at);
        at += length;
    }
    text_free(book);
    *book = rows;
}

bool read_book_flag(const struct arguments *arguments, struct text *book, struct problem *problem)
{
    const char *path = flag_text(arguments, "book", NULL);
    if (!path)
        return true;
    if (!read_text_file(arguments, path, MOST_BYTES, book, problem))
        return false;
    tidy_rows(book);
    return book_check(text_string(book), problem) ||
           refuse_in_english(problem, "%s: %s; make a book with `arbiter-bot book`", path,
                             problem->sentence.text);
}
