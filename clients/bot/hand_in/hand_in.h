/* What a team has handed in: a folder, a zip or one file. Nothing here runs it. Several threads may each work
 * on a hand-in of their own. */
#ifndef BOT_HAND_IN_HAND_IN_H
#define BOT_HAND_IN_HAND_IN_H

#include <stdbool.h>
#include <stdint.h>

#include "clients/bot/hand_in/problem.h"

enum { HAND_IN_HASH_SIZE = 65, HAND_IN_MAX_BYTES = 64 << 20, HAND_IN_MAX_FILES = 2000 };

/* Changes when a file's name, size or time does, and reads no contents. 0 if nothing is at `path`. */
uint64_t hand_in_stamp(const char *path);

/* Copies a folder, or unpacks a zip, into the new folder `target`. `hash` is a SHA-256 of the names and the
 * contents, in hexadecimal, and is the same for a folder and its zip. A zip that is alone in a folder or in
 * another zip is unpacked too, and folders that only wrap the rest are taken away. A refusal leaves nothing
 * behind, and `hash` may then be empty. */
bool hand_in_copy(const char *path, const char *target, char hash[static HAND_IN_HASH_SIZE],
                  char problem[static HAND_IN_PROBLEM_SIZE]);

#endif
