/* Who is present: players, their seats, and their leaving. entering.c has their logins. */
#include "server/referee/state.h"

#include <stdlib.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"

struct player *player_find(const struct team *team, const char *worker)
{
    for (size_t i = 0; i < team->players.count; i++) {
        struct player *player = team->players.entries[i].item;
        if (strcmp(player->worker, worker) == 0)
            return player;
    }
    return NULL;
}

struct player *player_add(struct referee *referee, struct team *team, const char *worker)
{
    struct player *player = must_alloc(1, sizeof *player);
    player->id = ++referee->last_player;
    player->team = team;
    player->rules = ANY_RULES;
    UTF8_COPY(player->worker, worker);
    id_map_put(&team->players, player->id, player);
    return player;
}

struct player *player_get(struct referee *referee, struct team *team, const char *worker)
{
    struct player *player = player_find(team, worker);
    return player ? player : player_add(referee, team, worker);
}

void player_free(struct player *player)
{
    machine_leave(player);
    id_map_free(&player->games);
    free(player);
}

void player_free_if_gone(struct player *player)
{
    if (!player->link && player->games.count == 0 && !player->is_at_table) {
        id_map_remove(&player->team->players, player->id);
        player_free(player);
    }
}

/* The least busy, so that games spread over a team's machines. Of two as busy, one that plays fewer games
 * leaves the other free for the rest. */
static bool is_better_seated(const struct player *player, const struct player *other)
{
    if (player->games.count != other->games.count)
        return player->games.count < other->games.count;
    return player->rules != other->rules && (player->rules & ~other->rules) == 0;
}

static struct player *best_player(const struct match *match, enum party party, const struct player *opponent)
{
    const struct squad *squad = match->squads[party];
    struct player *best = NULL;
    for (size_t i = 0; i < squad->team->players.count; i++) {
        struct player *player = squad->team->players.entries[i].item;
        if (player_is_in(player, squad) && player_free_slots(player) &&
            (!best || is_better_seated(player, best)) && machine_has_core(match, player, opponent))
            best = player;
    }
    return best;
}

/* The one that is chosen first may take the last core of the other's only machine, so each gets a try. */
bool players_for_match(const struct match *match, struct player *players[2])
{
    for (enum party first = PARTY_A; first <= PARTY_B; first++) {
        enum party second = party_opposite(first);
        players[first] = best_player(match, first, NULL);
        players[second] = players[first] ? best_player(match, second, players[first]) : NULL;
        if (players[second])
            return true;
    }
    return false;
}

void player_take_seat(struct player *player, struct game *game)
{
    squads_count(player, -1);
    id_map_put(&player->games, game->facts.id, game);
    if (settings_of(game)->practice)
        player->practice_games++;
    squads_count(player, +1);
}

static void give_up_seat(struct player *player, const struct game *game)
{
    squads_count(player, -1);
    id_map_remove(&player->games, game->facts.id);
    if (settings_of(game)->practice)
        player->practice_games--;
    squads_count(player, +1);
}

void player_leave_seat(const struct referee *referee, struct player *player, const struct game *game)
{
    note_interruption(referee, player, game);
    give_up_seat(player, game);
    player_free_if_gone(player);
}

void player_hand_over(struct player *from, struct player *to)
{
    for (size_t i = from->games.count; i-- > 0;) {
        struct game *game = from->games.entries[i].item;
        if (!(to->rules & rules_set_of(settings_of(game)->rules)))
            continue;
        game->seats[side_of_player(game, from)].player = to;
        give_up_seat(from, game);
        player_take_seat(to, game);
    }
    squads_count(from, -1);
    from->rules &= ~to->rules;
    squads_count(from, +1);
}

const struct id_map *player_games(const struct player *player)
{
    return &player->games;
}

int64_t player_plies(const struct player *player)
{
    int64_t plies = 0;
    for (size_t i = 0; i < player->games.count; i++) {
        const struct game *game = player->games.entries[i].item;
        plies += game->replay.ply;
    }
    return plies;
}

int64_t player_last_wait(const struct player *player)
{
    return player->last_wait;
}

void player_tell(struct referee *referee, struct player *player, const struct message *message)
{
    if (message->after > player->last_wait)
        player->last_wait = message->after;
    if (player->is_person && message->kind == MESSAGE_ERROR)
        problem_set(&referee->person_error, PROBLEM_CONFLICT, message->sentence);
    if (player->link && !player->is_person)
        referee->host.tell(referee->host.context, player->link, message);
}

/* Settling a game can end it, which changes the player's games. Hence the copy of the ids. */
void player_settle_games(struct referee *referee, struct player *player)
{
    size_t count = player->games.count;
    int64_t *ids = must_alloc(count, sizeof *ids);
    for (size_t i = 0; i < count; i++)
        ids[i] = player->games.entries[i].id;
    for (size_t i = 0; i < count; i++)
        game_settle(referee, id_map_find(&referee->games, ids[i]));
    free(ids);
}

void referee_leave(struct referee *referee, struct player *player)
{
    struct team *team = player->team;
    squads_count(player, -1);
    player->link = NULL;
    squads_count(player, +1);
    squads_find_pools(team);
    for (int i = 0; game_list[i]; i++)
        if (player_is_in(player, &team->squads[i]))
            team->squads[i].left_at = heard_until(referee->now);
    referee->seating_changed = true;
    /* With games, it is the last of them to end that frees the player. */
    if (player->games.count)
        player_settle_games(referee, player);
    else
        player_free_if_gone(player);
}

void player_dismiss(struct referee *referee, struct player *player, const char *code,
                    const struct sentence *sentence)
{
    if (!player->is_person)
        referee->host.dismiss(referee->host.context, player->link, code, sentence);
    referee_leave(referee, player);
}
