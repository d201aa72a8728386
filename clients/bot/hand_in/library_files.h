/* Our libraries and their examples, each named by its path from clients/. */
#ifndef BOT_HAND_IN_LIBRARY_FILES_H
#define BOT_HAND_IN_LIBRARY_FILES_H

#include "common/text/embedded.h"

extern const struct embedded_file library_files[];

#endif
