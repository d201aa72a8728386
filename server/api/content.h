/* The bytes of a finished reply. They never change, so any number of connections can send one copy. */
#ifndef API_CONTENT_H
#define API_CONTENT_H

#include <stdatomic.h>

#include "common/text/buffer.h"

enum { CONTENT_TAG_SIZE = 35 };

struct content {
    char *bytes;
    size_t length;
    char tag[CONTENT_TAG_SIZE]; /* a hash of the bytes, in quotes, for ETag */
    atomic_size_t references;
    size_t readers; /* the visitors who are being sent it; for the HTTP thread alone */
};

/* Takes the text's bytes, and leaves it empty. The caller has the one reference. */
struct content *content_from(struct text *text);

/* Any thread may add a reference, or give one up. The latter takes NULL too. */
struct content *content_share(struct content *content);
void content_release(struct content *content);

#endif
