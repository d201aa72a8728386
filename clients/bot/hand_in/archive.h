/* Zips, through libzip. Sizes are counted as the files are unpacked, whatever the archive claims. */
#ifndef BOT_HAND_IN_ARCHIVE_H
#define BOT_HAND_IN_ARCHIVE_H

#include "clients/bot/hand_in/file_set.h"

/* Also those that cannot be unpacked, so that whoever hands one in is told. */
#define ARCHIVE_EXTENSIONS ".zip .rar .7z .tar.gz .tar.xz .tar.bz2 .tgz .tar .gz"

/* Adds what is in the archive. Refuses any but a zip, and one with a password or a link. */
bool archive_unpack(const struct entry *archive, struct file_set *set, char *problem);

#endif
