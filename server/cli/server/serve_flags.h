/* Where a server keeps its data and listens: the flags that `serve` and `doctor` share. */
#ifndef SERVER_SERVE_FLAGS_H
#define SERVER_SERVE_FLAGS_H

#include "common/command/options.h"
#include "server/serve/serve.h"

extern const struct flag serve_flags[];

/* Sets the directory, the addresses and the ports. On a bad value it prints the usage error and returns
 * false.
 */
bool serve_flags_read(const struct arguments *arguments, struct serve_options *options);

#endif
