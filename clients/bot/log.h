/* What arbiter-bot tells its user beside results. */
#ifndef CLIENTS_BOT_LOG_H
#define CLIENTS_BOT_LOG_H

#include "common/text/printf_like.h"

/* One line on standard error, made fit to print. Any thread may call this. */
void bot_log(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
