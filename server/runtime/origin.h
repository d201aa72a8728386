/* An origin is a number that stands for whoever sent a request, in the limits that visitors share.
 * server/api/origin.h works it out from an address. */
#ifndef RUNTIME_ORIGIN_H
#define RUNTIME_ORIGIN_H

/* No address has this one. Organisers have no limit, and never give way. */
enum { ORIGIN_OF_ORGANISERS = 0 };

#endif
