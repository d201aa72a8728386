/* Ending in good order on SIGINT, SIGTERM and SIGHUP. */
#ifndef CLIENTS_BOT_SIGNALS_H
#define CLIENTS_BOT_SIGNALS_H

#include <stdatomic.h>

/* Returns the flag that those signals set. SIGPIPE is ignored from then on. */
atomic_bool *catch_signals(void);

#endif
