/* A hand-in as it lies on the disk. A link is never followed, and what name_is_left_out names is passed over.
 */
#ifndef BOT_HAND_IN_DISK_H
#define BOT_HAND_IN_DISK_H

#include "clients/bot/hand_in/file_set.h"

/* Adds all that is in the folder at `path`, or else that one file. Refuses a link, a pipe or a device. */
bool disk_read(const char *path, struct file_set *set, char *problem);

#endif
