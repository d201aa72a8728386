#include "server/casual/state.h"

#include <string.h>

millis casual_now(const struct casual *casual)
{
    return referee_now(casual->referee).listened;
}

/* These are hashes, so the time that comparing takes tells nothing about a secret. */
bool keys_match(const struct key *one, const struct key *other)
{
    return one->present && other->present && memcmp(one->hash, other->hash, sizeof one->hash) == 0;
}

void take_snapshot(const struct casual *casual, struct casual_request *request)
{
    request->snapshot = referee_snapshot(casual->referee, request->seats.match);
    if (request->snapshot.version)
        request->snapshot.version += VERSIONS_PER_SEQ * casual->recovered_seq;
}
