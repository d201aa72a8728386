/* The line with which a proxy names its client: version 1 of the PROXY protocol, as in
 * "PROXY TCP4 192.0.2.7 192.0.2.1 51234 7422". Lines come without their ending. */
#ifndef BOTS_PROXY_H
#define BOTS_PROXY_H

#include "server/referee/facts.h"

/* Writes an IP address as the host spells it. If the text is none, it writes nothing and gives false. */
typedef bool address_normaliser(const char *text, char *address, size_t size);

bool is_proxy_line(const char *line, size_t length);

/* Sets `address` to the client's. It is left alone if the proxy does not know one, and if the line is
 * malformed, which gives false. */
bool proxy_line_read(const char *line, size_t length, address_normaliser *normalise,
                     char address[ADDRESS_SIZE]);

#endif
