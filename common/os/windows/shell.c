#include "common/os/shell.h"

/* write_command_line knows these. */
const char *const shell_line_words[] = {"cmd", "/s/c", NULL};

const struct shell_words shell_words = {"\\", ";", "python", " -lws2_32"};

/* No file's name has a quote here. cmd still replaces a %NAME% in it, if there is such a variable. */
void shell_add_quoted(struct text *line, const char *word, size_t length)
{
    text_format(line, "\"%.*s\"", (int)length, word);
}

void shell_begin_with_variable(struct text *line, const char *variable)
{
    text_format(line, "set \"%s\" && ", variable);
}

/* mkdir fails if the folder is there. */
void shell_begin_with_folder(struct text *line, const char *folder)
{
    text_format(line, "mkdir %s 2>nul & ", folder);
}
