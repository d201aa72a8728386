/* Plays one match with the C library, and prints each ply that it is asked for with `since`. */
#include <stdio.h>

#include "clients/c/arbiter.h"

static const char *choose(const struct arbiter_turn *turn, struct arbiter_info *info, void *user)
{
    (void)info;
    (void)user;
    printf("TURN %d %d", (int)turn->game->id, turn->ply);
    for (int i = 0; i < turn->since_count; i++)
        printf(" %s", turn->since[i]);
    putchar('\n');
    fflush(stdout);
    return turn->legal[turn->legal_count - 1];
}

int main(void)
{
    return arbiter_run(&(struct arbiter_bot){.choose = choose, .matches = 1});
}
