/* Players of any teams that run on one machine, where each seat takes a core. A match waits for its cores
 * before its game begins, so no clock runs meanwhile, and its teams count as present. */
#include "server/referee/state.h"

#include <stdlib.h>

#include "common/text/alloc.h"

void machine_join(struct referee *referee, struct player *player, int64_t id)
{
    machine_leave(player);
    if (!id)
        return;
    struct machine *machine = id_map_find(&referee->machines, id);
    if (!machine) {
        machine = must_alloc(1, sizeof *machine);
        *machine = (struct machine){.id = id, .referee = referee};
        id_map_put(&referee->machines, id, machine);
    }
    machine->players++;
    player->machine = machine;
}

void machine_leave(struct player *player)
{
    struct machine *machine = player->machine;
    player->machine = NULL;
    player->cores = 0;
    if (machine && --machine->players == 0) {
        id_map_remove(&machine->referee->machines, machine->id);
        free(machine);
    }
}

void referee_offer_cores(struct referee *referee, struct player *player, int cores)
{
    if (player->machine && player->cores != cores)
        referee->seating_changed = true;
    player->cores = cores;
}

/* Cores that come free one by one would all go to matches that need only one. So a machine that is too busy
 * for a match begins no later match in that pass of the seating. */
bool machine_has_core(const struct match *match, const struct player *player, const struct player *opponent)
{
    struct machine *machine = player->machine;
    if (!machine)
        return true;
    int64_t pass = machine->referee->seating_pass, needed = 1;
    int cores = player->cores;
    if (opponent && opponent->machine == machine) {
        needed = 2;
        cores = opponent->cores < cores ? opponent->cores : cores;
    }
    if (machine->kept_in == pass && machine->kept_for != match->facts.id)
        return false;
    if (machine->seats + needed <= cores)
        return true;
    if (needed <= cores) {
        machine->kept_in = pass;
        machine->kept_for = match->facts.id;
    }
    return false;
}
