/* One hand-in as it was at one moment: our own copy, how it is run, and what its build left. */
#ifndef BOT_HOST_VERSION_H
#define BOT_HOST_VERSION_H

#include "clients/bot/dialect.h"
#include "clients/bot/hand_in/hand_in.h"
#include "clients/bot/hand_in/recipe.h"
#include "clients/bot/host/host.h"
#include "clients/bot/host/job.h"

enum { VERSION_AGENT_SIZE = 64 };

struct version {
    char name[PATH_SIZE]; /* of the hand-in */
    char folder[PATH_SIZE];
    char hash[HAND_IN_HASH_SIZE]; /* "" if it could not be read */
    char agent[VERSION_AGENT_SIZE];
    struct recipe recipe;
    const struct dialect *dialect; /* NULL if it connects by itself */
    struct text fault;             /* why it cannot play at all (see fault.h) */
};

/* Never NULL: a hand-in that cannot be used gives a version with a fault. The others do nothing to such a
 * one. */
struct version *version_read(const struct host *host, const char *path);
void version_build(const struct host *host, struct version *version, int core);

/* Plays a short game against a stand-in for the server, and keeps any fault. */
void version_try(const struct host *host, struct version *version, int core);

/* Starts it for one game of those rules. It then speaks the protocol on its standard input and output. */
bool version_start(const struct host *host, const struct version *version, const char *rules, int core,
                   struct job *job, struct text *fault);

/* Takes NULL. */
void version_free(struct version *version);

#endif
