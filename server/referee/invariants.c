/* All that must hold of the referee's live state between any two calls, in one place. */
#include "server/referee/state.h"

#include <assert.h>

static void assert_player(const struct referee *referee, const struct team *team, const struct player *player)
{
    assert(player->team == team);
    assert(player->link || player->games.count);
    assert(player->last_wait <= referee->counters.seq);
    for (size_t i = 0; i < player->games.count; i++) {
        const struct game *game = player->games.entries[i].item;
        assert(id_map_find(&referee->games, player->games.entries[i].id) == game);
        assert(game->seats[SIDE_RED].player == player || game->seats[SIDE_OTHER].player == player);
        assert(player->rules & rules_set_of(settings_of(game)->rules));
    }
}

/* The totals are kept up as things change, and here counted afresh. */
static void assert_squad(const struct squad *squad)
{
    int64_t links = 0, games = 0, practice_games = 0, free_slots = 0;
    for (size_t i = 0; i < squad->team->players.count; i++) {
        const struct player *player = squad->team->players.entries[i].item;
        int64_t seated = (int64_t)player->games.count;
        if (!player_is_in(player, squad))
            continue;
        if (player->link)
            links++;
        games += seated;
        if (player->link && player->slots > seated)
            free_slots += player->slots - seated;
        for (int64_t n = 0; n < seated; n++)
            practice_games += settings_of(player->games.entries[n].item)->practice;
    }
    assert(squad->links == links);
    assert(squad->games == games);
    assert(squad->practice_games == practice_games);
    assert(squad->free_slots == free_slots);
    assert(squad->pool->pool == squad->pool);
}

static void assert_team(const struct referee *referee, const struct team *team)
{
    int links = 0;
    for (size_t i = 0; i < team->players.count; i++) {
        const struct player *player = team->players.entries[i].item;
        assert_player(referee, team, player);
        if (player->link)
            links++;
    }
    assert(team->links == links);
    for (int i = 0; game_list[i]; i++)
        assert_squad(&team->squads[i]);
}

static void assert_machine(const struct referee *referee, const struct machine *machine)
{
    int64_t seats = 0;
    for (size_t i = 0; i < referee->games.count; i++) {
        const struct game *game = referee->games.entries[i].item;
        for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
            seats += game->seats[side].player && game->seats[side].player->machine == machine;
    }
    assert(machine->players > 0 && machine->seats == seats);
}

static void assert_match(const struct referee *referee, const struct match *match)
{
    const struct match_facts *facts = &match->facts;
    assert(facts->id <= referee->counters.match && match->last_seq <= referee->counters.seq);
    assert(match_is_over(facts) == (facts->reason != BY_NOTHING));
    assert(facts->winner == PARTY_NONE || facts->state == MATCH_FINISHED);
    if (match_is_over(facts))
        assert(!match->game && id_map_find(&referee->to_forget, facts->id) == match);
    if (match->game)
        assert(id_map_find(&referee->games, match->game->facts.id) == match->game &&
               match->game->match == match && facts->state != MATCH_WAITING);
}

/* A clock runs only while its side could act, and the referee will wake in time for whatever runs. */
static void assert_seat(const struct referee *referee, const struct game *game, enum side side)
{
    const struct seat *seat = &game->seats[side];
    bool held = match_is_held(referee, game->match);
    bool alone = !seat->player->link && game->seats[side_opposite(side)].player->link;
    bool could_act =
        game_awaits(game, side) && !held && !game->both_were_away && game->awaited_seq <= referee->released;
    assert(seat->player->team->facts.id == game->facts.seats[side].team);
    assert(id_map_find(&seat->player->games, game->facts.id) == game);
    assert(seat->player->is_at_table == (settings_of(game)->play == PLAY_BY_OPERATORS));
    assert(!seat->player->is_at_table || !alone);
    assert(seat->clock.left >= 0);
    assert(could_act || !seat->clock.running);
    assert(!could_act || seat->clock.running || game->facts.state == GAME_SETUP);
    assert(seat->grace.running == (alone && !held));
    assert(referee->next_due <= clock_due(&seat->clock) && referee->next_due <= clock_due(&seat->grace));
}

static void assert_game(const struct referee *referee, const struct game *game)
{
    const struct game_facts *facts = &game->facts;
    assert(facts->id <= referee->counters.game && game->awaited_seq <= referee->counters.seq);
    assert(id_map_find(&referee->matches, facts->match) == game->match);
    assert(game->is_waiting || game->awaited_seq <= referee->released);
    assert(game_is_over(facts) == (game->ending != NULL));
    if (game_is_over(facts)) {
        /* The end of its wait is what takes it out of memory. */
        assert(game->is_waiting && game->match->game != game);
        assert(!game->seats[SIDE_RED].player && !game->seats[SIDE_OTHER].player);
        return;
    }
    assert(game->match->game == game);
    assert((facts->state == GAME_PLAYING) == (facts->play_seq != 0));
    assert(facts->state == GAME_PLAYING || (!game->held.present && !facts->moves.length));
    assert(game->both_were_away || game->seats[SIDE_RED].player->link ||
           game->seats[SIDE_OTHER].player->link);
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++)
        assert_seat(referee, game, side);
}

void referee_assert_invariants(const struct referee *referee)
{
    assert(referee->released <= referee->counters.seq);
    assert(referee->now.unheard >= 0 && heard_until(referee->now) >= 0);
    for (size_t i = 0; i < referee->teams.count; i++)
        assert_team(referee, referee->teams.entries[i].item);
    for (size_t i = 0; i < referee->machines.count; i++)
        assert_machine(referee, referee->machines.entries[i].item);
    for (size_t i = 0; i < referee->matches.count; i++)
        assert_match(referee, referee->matches.entries[i].item);
    for (size_t i = 0; i < referee->games.count; i++)
        assert_game(referee, referee->games.entries[i].item);
}
