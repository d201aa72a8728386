/* A team's players, counted for each game that they play, so that the seating need not go through them. */
#include "server/referee/state.h"

#include "common/text/alloc.h"

/* The last squad is for rules that the server does not know. */
void squads_create(struct team *team)
{
    int count = rules_count() + 1;
    team->squads = must_alloc((size_t)count, sizeof *team->squads);
    for (int i = 0; i < count; i++)
        team->squads[i] = (struct squad){.team = team, .rules = rules_set_at(i), .pool = &team->squads[i]};
}

struct squad *squad_of(const struct team *team, const struct game_rules *rules)
{
    return team ? &team->squads[rules_index(rules)] : NULL;
}

void squads_count(const struct player *player, int sign)
{
    int links = player->link ? sign : 0;
    player->team->links += links;
    if (player->machine)
        player->machine->seats += sign * (int64_t)player->games.count;
    for (int i = 0; game_list[i]; i++) {
        struct squad *squad = &player->team->squads[i];
        if (!player_is_in(player, squad))
            continue;
        squad->links += links;
        squad->games += sign * (int64_t)player->games.count;
        squad->practice_games += sign * player->practice_games;
        squad->free_slots += sign * player_free_slots(player);
    }
}

static void join_pools(struct team *team, const struct squad *joining, struct squad *pool)
{
    for (int i = 0; game_list[i]; i++)
        if (team->squads[i].pool == joining)
            team->squads[i].pool = pool;
}

void squads_find_pools(struct team *team)
{
    for (int i = 0; game_list[i]; i++)
        team->squads[i].pool = &team->squads[i];
    for (size_t n = 0; n < team->players.count; n++) {
        const struct player *player = team->players.entries[n].item;
        struct squad *pool = NULL;
        for (int i = 0; player->link && game_list[i]; i++) {
            if (!player_is_in(player, &team->squads[i]))
                continue;
            if (!pool)
                pool = team->squads[i].pool;
            else if (team->squads[i].pool != pool)
                join_pools(team, team->squads[i].pool, pool);
        }
    }
}

rules_set team_online_for(const struct team *team)
{
    rules_set set = 0;
    for (int i = 0; game_list[i]; i++)
        if (team->squads[i].links)
            set |= team->squads[i].rules;
    return set;
}

bool referee_team_plays(const struct referee *referee, int64_t id, const struct game_rules *rules)
{
    const struct squad *squad = squad_of(id_map_find(&referee->teams, id), rules);
    return squad && squad->links > 0;
}

rules_set referee_team_lacks(const struct referee *referee, int64_t id)
{
    const struct team *team = id_map_find(&referee->teams, id);
    rules_set set = 0;
    for (int i = 0; game_list[i]; i++)
        if (!team->squads[i].links && team->squads[i].needed_in == referee->seating_pass)
            set |= team->squads[i].rules;
    return set;
}
