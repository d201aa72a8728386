#include "clients/bot/host/cores.h"

#include <stdlib.h>
#include <uv.h>

#include "common/os/clock.h"
#include "common/os/confinement.h"
#include "common/text/alloc.h"

enum { HAND_OVER_TIME = 200, WITHHOLDING_TIME = 1000 };

struct cores {
    int count;
    int numbers[MOST_USABLE_CORES];
    uv_mutex_t lock; /* over all that follows */
    int users[MOST_USABLE_CORES];
    int builds;
    millis withheld_until;
};

struct cores *cores_create(int count)
{
    struct cores *cores = must_alloc(1, sizeof *cores);
    usable_cores(cores->numbers);
    cores->count = count;
    if (uv_mutex_init(&cores->lock) != 0)
        abort();
    return cores;
}

void cores_destroy(struct cores *cores)
{
    if (cores)
        uv_mutex_destroy(&cores->lock);
    free(cores);
}

int cores_count(const struct cores *cores)
{
    return cores->count;
}

static int take_least_used(struct cores *cores, bool must_be_free)
{
    uv_mutex_lock(&cores->lock);
    int least = 0;
    for (int i = 1; i < cores->count; i++)
        if (cores->users[i] < cores->users[least])
            least = i;
    bool is_taken = !must_be_free || cores->users[least] == 0;
    cores->users[least] += is_taken;
    uv_mutex_unlock(&cores->lock);
    return is_taken ? cores->numbers[least] : NO_CORE;
}

int cores_take_free(struct cores *cores)
{
    return take_least_used(cores, true);
}

int cores_take_any(struct cores *cores)
{
    for (millis deadline = monotonic_now() + HAND_OVER_TIME; monotonic_now() < deadline; uv_sleep(1)) {
        int number = cores_take_free(cores);
        if (number != NO_CORE)
            return number;
    }
    return take_least_used(cores, false);
}

void cores_give_back(struct cores *cores, int number)
{
    uv_mutex_lock(&cores->lock);
    for (int i = 0; i < cores->count; i++)
        cores->users[i] -= cores->numbers[i] == number;
    uv_mutex_unlock(&cores->lock);
}

void cores_count_build(struct cores *cores, int change)
{
    uv_mutex_lock(&cores->lock);
    cores->builds += change;
    uv_mutex_unlock(&cores->lock);
}

bool cores_are_building(struct cores *cores)
{
    uv_mutex_lock(&cores->lock);
    bool are_building = cores->builds > 0;
    uv_mutex_unlock(&cores->lock);
    return are_building;
}

void cores_withhold(struct cores *cores)
{
    uv_mutex_lock(&cores->lock);
    cores->withheld_until = monotonic_now() + WITHHOLDING_TIME;
    uv_mutex_unlock(&cores->lock);
}

int cores_on_offer(struct cores *cores)
{
    uv_mutex_lock(&cores->lock);
    int left = monotonic_now() < cores->withheld_until ? 0 : cores->count - cores->builds;
    uv_mutex_unlock(&cores->lock);
    return left > 0 ? left : 0;
}
