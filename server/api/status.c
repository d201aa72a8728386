#include "server/api/status.h"

#include <stdlib.h>

void status_init(struct status *status)
{
    *status = (struct status){0};
    if (uv_mutex_init(&status->mutex) != 0)
        abort();
}

void status_free(struct status *status)
{
    roll_free(&status->online);
    uv_mutex_destroy(&status->mutex);
}

void status_set_online(struct status *status, int64_t team, bool online)
{
    uv_mutex_lock(&status->mutex);
    if (online)
        roll_put(&status->online, team, status);
    else
        roll_remove(&status->online, team);
    status->presence++;
    uv_mutex_unlock(&status->mutex);
}

bool status_is_online(struct status *status, int64_t team)
{
    uv_mutex_lock(&status->mutex);
    bool online = roll_find(&status->online, team) != NULL;
    uv_mutex_unlock(&status->mutex);
    return online;
}

void status_set_storage_problem(struct status *status, const struct problem *problem)
{
    uv_mutex_lock(&status->mutex);
    status->metrics.storage_failing = problem != NULL;
    if (problem)
        status->storage = *problem;
    uv_mutex_unlock(&status->mutex);
}

bool status_storage_works(struct status *status, struct problem *problem)
{
    uv_mutex_lock(&status->mutex);
    bool works = !status->metrics.storage_failing;
    if (!works)
        *problem = status->storage;
    uv_mutex_unlock(&status->mutex);
    return works;
}
