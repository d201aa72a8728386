#include "common/os/shell.h"

const char *const shell_line_words[] = {"/bin/sh", "-c", NULL};

const struct shell_words shell_words = {"/", ":", "python3", ""};

void shell_add_quoted(struct text *line, const char *word, size_t length)
{
    text_add_char(line, '\'');
    for (size_t i = 0; i < length; i++)
        if (word[i] == '\'')
            text_add(line, "'\\''");
        else
            text_add_char(line, word[i]);
    text_add_char(line, '\'');
}

void shell_begin_with_variable(struct text *line, const char *variable)
{
    text_format(line, "env %s ", variable);
}

void shell_begin_with_folder(struct text *line, const char *folder)
{
    text_format(line, "mkdir -p %s && ", folder);
}
