/* A login: whom it replaces, which games it takes over, and what it is told of them.
 *
 * A player is known by its worker's name together with the games that it plays. So a login replaces only
 * those namesakes with which it has a game in common, and takes over only what it can play.
 *
 * Under "on_crash":"lose", a login that does not list a game has been started again, and loses it. That holds
 * only once the side has shown that it knows of the game: before that, its `start` may have been lost on the
 * way. What a side has shown is not stored, so a restart of the server forgives the bots that fell with it.
 */
#include "server/referee/state.h"

#include "common/text/utf8.h"
#include "server/sentences.h"

static rules_set rules_of(const struct login *login)
{
    return login->rules ? login->rules : ANY_RULES;
}

bool login_replaces(const struct login *login, const char *worker, rules_set rules)
{
    return (rules_of(login) & rules) && strcmp(login->worker, worker) == 0;
}

static bool can_play(const struct login *login, const struct game *game)
{
    return (rules_of(login) & rules_set_of(settings_of(game)->rules)) != 0;
}

static size_t count_playable(const struct login *login, const struct player *player)
{
    size_t count = 0;
    for (size_t i = 0; i < player->games.count; i++)
        if (can_play(login, player->games.entries[i].item))
            count++;
    return count;
}

const char *referee_playing_from(const struct referee *referee, int64_t team_id, const struct login *login)
{
    const struct team *team = id_map_find(&referee->teams, team_id);
    for (size_t i = 0; i < team->players.count; i++) {
        const struct player *player = team->players.entries[i].item;
        if (login_replaces(login, player->worker, player->rules) && count_playable(login, player))
            return player->address;
    }
    return "";
}

/* One that the login replaces and whose games it can all play, or else a new one. */
static struct player *player_for(struct referee *referee, struct team *team, const struct login *login)
{
    for (size_t i = 0; i < team->players.count; i++) {
        struct player *player = team->players.entries[i].item;
        if (login_replaces(login, player->worker, player->rules) &&
            count_playable(login, player) == player->games.count)
            return player;
    }
    return player_add(referee, team, login->worker);
}

/* Those that it replaces are away from the games that it cannot play. */
static void replace_namesakes(struct referee *referee, struct player *player, const struct login *login)
{
    const struct id_map *players = &player->team->players;
    for (size_t i = players->count; i-- > 0;) {
        struct player *other = players->entries[i].item;
        if (other == player || !login_replaces(login, other->worker, other->rules))
            continue;
        player_hand_over(other, player);
        if (other->link)
            player_dismiss(referee, other, "replaced", SAY(worker_replaced));
        else
            player_free_if_gone(other);
    }
}

static void tell_ends(struct referee *referee, struct player *player, const struct login *login)
{
    for (size_t i = 0; i < login->game_count; i++) {
        const struct game *game = game_get(referee, login->games[i]);
        enum side side = game ? game_side_of(game, player->team->facts.id) : SIDE_NONE;
        if (side != SIDE_NONE && game_is_over(&game->facts))
            tell_end(referee, player, game, side);
    }
}

enum listed_game referee_look_up(struct referee *referee, int64_t team, int64_t id, struct message *end)
{
    const struct game *game = game_get(referee, id);
    enum side side = game ? game_side_of(game, team) : SIDE_NONE;
    if (side == SIDE_NONE)
        return LISTED_GAME_FOREIGN;
    if (!game_is_over(&game->facts) || game->awaited_seq > referee->released)
        return LISTED_GAME_LIVE;
    *end = describe_end(game, side);
    return LISTED_GAME_STORED;
}

/* A login without an agent says nothing of who plays. The game does not wait for this to be stored, or a
 * login could stop its clocks; any move comes after it. */
static void record_takeover(struct referee *referee, struct game *game, const struct player *player)
{
    enum side side = side_of_player(game, player);
    struct seat_facts *seat = &game->facts.seats[side];
    const char *recorded = seat->taken_over ? seat->latest_agent : seat->agent;
    if (!player->agent[0] || strcmp(player->agent, recorded) == 0)
        return;
    struct takeover_facts takeover = {.game = game->facts.id, .side = side};
    if (seat->ready)
        takeover.ply = game->last.ply + 1;
    /* A move that is held was made by the program before. */
    if (game->held.present && game_to_move(game) == side)
        takeover.ply++;
    UTF8_COPY(takeover.agent, player->agent);
    seat_take_over(seat, takeover.agent);
    store_facts(referee, CHANGE_TAKEOVER, &takeover);
}

/* Gives the player's games that it loses by this login. A pause lets programs be started again. */
static struct id_map find_crashes(const struct player *player, const struct login *login)
{
    struct id_map crashes = {0};
    for (size_t i = 0; i < player->games.count && !player->is_person; i++) {
        struct game *game = player->games.entries[i].item;
        if (settings_of(game)->on_crash == CRASH_LOSES && game->match->facts.state != MATCH_PAUSED &&
            game->seats[side_of_player(game, player)].knows_game)
            id_map_put(&crashes, game->facts.id, game);
    }
    for (size_t i = 0; i < login->game_count; i++)
        id_map_remove(&crashes, login->games[i]);
    return crashes;
}

static void note_listed_games(const struct player *player, const struct login *login)
{
    for (size_t i = 0; i < login->game_count; i++) {
        struct game *game = id_map_find(&player->games, login->games[i]);
        if (game)
            game->seats[side_of_player(game, player)].knows_game = true;
    }
}

/* Of a game that it is about to lose it gets only the `start`, without which the `end` would mean nothing to
 * it. */
static void welcome(struct referee *referee, struct player *player, const struct login *login,
                    const struct id_map *crashes)
{
    /* The welcome names every game and comes first, so all that follows waits as long as it does. */
    int64_t wait = player->team->last_seq;
    for (size_t i = 0; i < player->games.count; i++) {
        const struct game *game = player->games.entries[i].item;
        wait = game->awaited_seq > wait ? game->awaited_seq : wait;
    }
    player_tell(
        referee, player,
        &(struct message){MESSAGE_WELCOME, wait, .team = player->team->facts.name, .games = &player->games});
    tell_ends(referee, player, login);
    for (size_t i = 0; i < player->games.count; i++) {
        struct game *game = player->games.entries[i].item;
        /* A login never stops a clock, or a team could gain time by logging in again and again. */
        if (game->both_were_away)
            game_wait_for(referee, game, wait);
        if (id_map_find(crashes, game->facts.id))
            tell_resumed_start(referee, game, side_of_player(game, player));
        else
            tell_resumed(referee, game, side_of_player(game, player));
    }
}

struct player *referee_enter(struct referee *referee, int64_t team_id, const struct login *login, void *link)
{
    struct team *team = id_map_find(&referee->teams, team_id);
    struct player *player = player_for(referee, team, login);
    if (player->link && !player->is_person)
        referee->host.dismiss(referee->host.context, player->link, "replaced", SAY(worker_replaced));
    squads_count(player, -1);
    player->link = link;
    player->is_person = login->is_person;
    player->rules = rules_of(login);
    player->slots = login->slots;
    player->allowance = login->allowance;
    machine_join(referee, player, login->machine);
    squads_count(player, +1);
    UTF8_COPY(player->agent, login->agent);
    UTF8_COPY(player->address, login->address);
    replace_namesakes(referee, player, login);
    squads_find_pools(team);
    referee->seating_changed = true;

    struct id_map crashes = find_crashes(player, login);
    note_listed_games(player, login);
    for (size_t i = 0; i < player->games.count; i++)
        if (!id_map_find(&crashes, player->games.entries[i].id))
            record_takeover(referee, player->games.entries[i].item, player);
    welcome(referee, player, login, &crashes);
    for (size_t i = 0; i < crashes.count; i++) {
        struct game *game = crashes.entries[i].item;
        game_win(referee, game, side_opposite(side_of_player(game, player)), "crashed", SAY(bot_forgot_game));
    }
    id_map_free(&crashes);
    player_settle_games(referee, player);
    return player;
}
