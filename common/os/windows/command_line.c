#include "common/os/windows/command_line.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/shell.h"

/* cmd, which also runs any .bat file, would take the slash of "./bot" for the start of a flag. */
static void turn_slashes(char *program, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (program[i] == '/')
            program[i] = '\\';
}

/* Backslashes stand for themselves, except before a quote, where two stand for one. */
static void add_quoted(struct text *line, const char *word)
{
    text_add_char(line, '"');
    for (const char *at = word; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0')
            text_add_char(line, '\\');
        text_add_char(line, *at);
    }
    text_add_char(line, '"');
}

/* cmd does not read its line as C programs do. NULL unless the words are shell_line_words and a line. */
static const char *shell_line_of(const char *const words[])
{
    for (const char *const *own = shell_line_words; *own; own++, words++)
        if (!*words || strcmp(*words, *own) != 0)
            return NULL;
    return *words && !words[1] ? *words : NULL;
}

void write_command_line(const char *const words[], struct text *line)
{
    if (shell_line_of(words)) {
        write_shell_line(shell_line_of(words), line);
        return;
    }
    text_format(line, "\"%s\"", words[0]);
    turn_slashes(line->data, line->length);
    for (const char *const *word = words + 1; *word; word++) {
        text_add_char(line, ' ');
        bool is_plain = **word && !strpbrk(*word, " \t\n\v\"&|<>^()");
        if (is_plain)
            text_add(line, *word);
        else
            add_quoted(line, *word);
    }
}

/* With /s, cmd takes off the outer quotes and leaves the rest as it is. */
void write_shell_line(const char *command, struct text *line)
{
    const char *shell = getenv("ComSpec");
    text_format(line, "\"%s\" /d /s /c \"", shell ? shell : "cmd.exe");
    size_t start = line->length;
    text_format(line, "%s\"", command);
    turn_slashes(line->data + start,
                 command[0] == '"' ? strcspn(command + 1, "\"") + 1 : strcspn(command, " \t"));
}
