/* Where a server keeps its data and listens: the flags that `serve` and `doctor` share. */
#ifndef CLI_SERVE_FLAGS_H
#define CLI_SERVE_FLAGS_H

#include "server/serve/serve.h"
#include "text/options.h"

extern const struct flag serve_flags[];

/* Sets the directory, the addresses and the ports. On a bad value it prints the usage error and returns
 * false.
 */
bool serve_flags_read(const struct arguments *arguments, struct serve_options *options);

#endif
