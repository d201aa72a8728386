#include "common/os/shell.h"

/* write_command_line knows these. */
const char *const shell_line_words[] = {"cmd", "/s/c", NULL};

const struct shell_words shell_words = {"\\", ";", "python", " -lws2_32"};

/* No file's name has a quote here. A % is safe only outside the quotes, after a ^. */
void shell_add_quoted(struct text *line, const char *word, size_t length)
{
    text_add_char(line, '"');
    for (size_t i = 0; i < length; i++)
        if (word[i] == '%')
            text_add(line, "\"^%\"");
        else
            text_add_char(line, word[i]);
    text_add_char(line, '"');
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
