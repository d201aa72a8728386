/* IP addresses as text. */
#ifndef OS_ADDRESS_H
#define OS_ADDRESS_H

#include <stdbool.h>
#include <stddef.h>

/* Writes the one spelling that the server uses for this IP address. An IPv4 address inside an IPv6 one gets
 * its IPv4 form. False if the text is no address, and then `address` is left alone. */
bool normalise_address(const char *text, char *address, size_t size);

#endif
