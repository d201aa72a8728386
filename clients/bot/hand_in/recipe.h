/* How a hand-in is built and run: as its bot.conf says, or else as its source files suggest. */
#ifndef BOT_HAND_IN_RECIPE_H
#define BOT_HAND_IN_RECIPE_H

#include <stdbool.h>

#include "clients/bot/hand_in/problem.h"

/* The commands are for the system's shell, with the folder as the current one, wherever it is by then. */
struct recipe {
    char *build; /* NULL if there is nothing to build */
    char *run;
    char *dialect;        /* from bot.conf and unchecked, or NULL */
    bool uses_library;    /* one of ours, and names no dialect, so the program connects by itself */
    const char *language; /* "C", "C++", "Java" or "Python", or "bot.conf" if that gave the commands */
};

/* `folder` is what hand_in_copy wrote, and this may change and add files in it. After a refusal there is
 * nothing to free. */
bool recipe_prepare(const char *folder, struct recipe *recipe, char problem[static HAND_IN_PROBLEM_SIZE]);
/* The same for files in memory. */
struct file_set;
bool recipe_from_files(struct file_set *files, struct recipe *recipe, char *problem);

void recipe_free(struct recipe *recipe);

#endif
