#ifndef STORE_ANOTHER_READER_H
#define STORE_ANOTHER_READER_H

#include "server/store/store.h"

/* Opens a reading connection to the file that `database` has open, for another thread. NULL on a failure. */
struct database *store_open_another_reader(struct database *database, struct problem *problem);

#endif
