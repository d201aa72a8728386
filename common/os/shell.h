/* Writing lines for the system's shell, which is sh or on Windows cmd. */
#ifndef OS_SHELL_H
#define OS_SHELL_H

#include "common/text/buffer.h"

/* For a program that takes another's command line as words: these and then one more word, which is a line for
 * the shell. They end with NULL. */
extern const char *const shell_line_words[];

/* Adds a file's name, or the like, so that the shell takes it as it is. */
void shell_add_quoted(struct text *line, const char *word, size_t length);

/* Each begins a line, and the command that follows has that "NAME=value", or that folder. */
void shell_begin_with_variable(struct text *line, const char *variable);
void shell_begin_with_folder(struct text *line, const char *folder);

/* How the system's usual tools are told things. */
extern const struct shell_words {
    const char *in_folder;      /* between a folder and the program to run in it */
    const char *between_paths;  /* as in Java's class path */
    const char *python;         /* its name */
    const char *socket_library; /* for gcc, after a space; "" if it needs none */
} shell_words;

#endif
