/* The ways in which a file's name may stand for a team's. */
#ifndef BOT_HAND_IN_NAME_MATCH_H
#define BOT_HAND_IN_NAME_MATCH_H

#include <stdbool.h>

/* As name_key leaves them. */
#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyz"

/* The words of a key from name_key, with a space before and after each: "team01_张三" gives " team 1 张三 ".
 * The caller frees them. */
char *words_of_key(const char *key);

/* Whether they have the same letters and digits, however those are parted. */
bool words_are_same(const char *one, const char *other);

/* Whether all of a team's words stand together among a file's. A number alone must be long enough to be a
 * student's, and not that of a copy or an exercise. */
bool words_include(const char *file, const char *team);

/* For a team that is named by a student's number and name: which of the two a file's words have. */
enum student_fit { FITS_NOT, FITS_BUT_FOR_NUMBER, FITS_ONE, FITS_BOTH };
enum student_fit words_fit_student(const char *file, const char *team);

#endif
