/* Record files attached to matches. An attachment's id is its seq. */
#ifndef STORE_ATTACHMENTS_H
#define STORE_ATTACHMENTS_H

#include "server/store/read.h"

/* Adds the file to `content`, unless that is NULL. */
bool read_attachment(struct database *database, int64_t id, struct attachment_facts *attachment, millis *date,
                     struct text *content);

/* Within this folder. */
void write_attachment(struct database *database, const struct change *change);

#endif
