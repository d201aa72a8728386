/* The teams of a class and their tokens, from the file that `arbiter team import --out` wrote. */
#ifndef BOT_HAND_IN_CLASS_LIST_H
#define BOT_HAND_IN_CLASS_LIST_H

#include <stdbool.h>
#include <stddef.h>

#include "clients/bot/hand_in/problem.h"

struct class_member {
    char *name;
    char *token;
    char *key;   /* of the name, as name_key gives it */
    char *words; /* of the name, for class_list_find */
};

struct class_list {
    struct class_member *members;
    size_t count;
    const char *assumed_encoding; /* if it had to be guessed, for the user to be told; otherwise NULL */
};

/* Reads a workbook or CSV. The file only grows, so a team that is in it twice has the later token. A row
 * without a token is passed over. After a refusal there is nothing to free. */
bool class_list_read(const char *token_file, struct class_list *list,
                     char problem[static HAND_IN_PROBLEM_SIZE]);
/* The same for the file's bytes. */
bool class_list_parse(const char *bytes, size_t length, struct class_list *list,
                      char problem[static HAND_IN_PROBLEM_SIZE]);
void class_list_free(struct class_list *list);

/* NULL if no member has that `key`. */
struct class_member *class_list_with_key(const struct class_list *list, const char *key);

/* Whose hand-in a folder, an archive or a source file of that name is. The name may differ from the team's in
 * punctuation, or have more words, as in "2021001_张三 (1).zip", so several may be one team's. NULL if it is
 * nobody's, or could be several teams'.
 */
const struct class_member *class_list_find(const struct class_list *list, const char *file_name);

#endif
