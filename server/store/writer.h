/* The thread that writes. It takes one batch at a time, so whatever gathers during a commit shares the next
 * one's sync. A batch that fails is tried again until it is stored or the writer stops: none is ever skipped.
 * With nothing to write, it checks twice a second that the database's files are still in their place. */
#ifndef STORE_WRITER_H
#define STORE_WRITER_H

#include "server/store/store.h"

struct writer;

enum writer_news { WRITER_BUSY, WRITER_STORED, WRITER_FAILING };

/* The database is the writer's until it stops. `wake` is called on its thread whenever there is news. */
struct writer *writer_start(struct database *database, void (*wake)(void *context), void *context);

/* The batch must stay as it is until the news is WRITER_STORED. */
void writer_submit(struct writer *writer, const struct batch *batch);

/* What has become of the batch last submitted. `problem` is set for WRITER_FAILING, which is also the news,
 * with or without a batch, while the files are not in their place. */
enum writer_news writer_ask(struct writer *writer, struct problem *problem);

/* As store_checkpoints_work last said. */
bool writer_checkpoints_work(struct writer *writer, struct problem *problem);

/* Waits for the commit in hand, frees the writer, and returns whether the last batch is stored. */
bool writer_stop(struct writer *writer);

#endif
