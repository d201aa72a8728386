/* The teams of a class and their tokens, from the file that `arbiter team import --out` wrote. */
#ifndef BOT_HAND_IN_CLASS_LIST_H
#define BOT_HAND_IN_CLASS_LIST_H

#include <stdbool.h>
#include <stddef.h>

#include "clients/bot/hand_in/problem.h"

struct class_member {
    char *name;
    char *token;
};

struct class_list {
    struct class_member *members;
    size_t count;
};

/* After a refusal there is nothing to free. */
bool class_list_read(const char *token_file, struct class_list *list,
                     char problem[static HAND_IN_PROBLEM_SIZE]);
void class_list_free(struct class_list *list);

/* Whose hand-in a folder or an archive of that name is. NULL if it is nobody's, or could be several teams'.
 */
const struct class_member *class_list_find(const struct class_list *list, const char *file_name);

#endif
