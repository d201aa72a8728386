/* Who is present: logins, take-overs, leaving, and the count of free slots. */
#include "server/referee/state.h"

#include <stdlib.h>

#include "text/alloc.h"
#include "text/utf8.h"

static int64_t free_slots(const struct player *player)
{
    int64_t count = player->slots - (int64_t)player->games.count;
    return player->link && count > 0 ? count : 0;
}

/* Takes the player out of its team's totals (-1) before a change, and puts it back (+1) after. */
static void tally(const struct player *player, int sign)
{
    player->team->links += player->link ? sign : 0;
    player->team->games += sign * (int64_t)player->games.count;
    player->team->free_slots += sign * free_slots(player);
}

struct player *player_find(const struct team *team, const char *worker)
{
    for (size_t i = 0; i < team->players.count; i++) {
        struct player *player = team->players.entries[i].item;
        if (strcmp(player->worker, worker) == 0)
            return player;
    }
    return NULL;
}

const char *referee_playing_from(const struct referee *referee, int64_t team, const char *worker)
{
    const struct player *player = player_find(roll_find(&referee->teams, team), worker);
    return player && player->games.count ? player->address : "";
}

struct player *player_get(struct referee *referee, struct team *team, const char *worker)
{
    struct player *player = player_find(team, worker);
    if (player)
        return player;
    player = must_alloc(1, sizeof *player);
    player->id = ++referee->last_player;
    player->team = team;
    UTF8_COPY(player->worker, worker);
    roll_put(&team->players, player->id, player);
    return player;
}

void player_free(struct player *player)
{
    roll_free(&player->games);
    free(player);
}

static void free_if_gone(struct player *player)
{
    if (!player->link && player->games.count == 0) {
        roll_remove(&player->team->players, player->id);
        player_free(player);
    }
}

/* The least busy, so that games spread over a team's machines. */
struct player *player_with_free_slot(const struct team *team)
{
    struct player *best = NULL;
    for (size_t i = 0; i < team->players.count; i++) {
        struct player *player = team->players.entries[i].item;
        if (free_slots(player) && (!best || player->games.count < best->games.count))
            best = player;
    }
    return best;
}

void player_sit(struct player *player, struct game *game)
{
    tally(player, -1);
    roll_put(&player->games, game->facts.id, game);
    player->team->practice_games += settings_of(game)->practice;
    tally(player, +1);
}

/* Whether the game has ended on the player's turn, and not by anything that the player said. */
static bool ended_under(const struct player *player, const struct game *game)
{
    if (!game->facts.play_seq || game->held.present || settings_of(game)->rules->outcome(game->state).over)
        return false;
    enum side side = game_to_move(game);
    return game->facts.seats[side].team == player->team->facts.id &&
           (game->facts.winner != side_opposite(side) || strcmp(game->facts.reason, "timeout") == 0);
}

/* A bot that is thinking reads nothing, so all that practice can cost it comes before its next ready. It gets
 * as long for that as a missing team would, and so cannot hold up a match for longer than any team can. */
millis player_allowance(const struct referee *referee, const struct player *player, const struct game *game)
{
    const struct settings *settings = settings_of(game);
    if (!player->interrupted || settings->practice || game->facts.state != GAME_SETUP)
        return player->allowance;
    millis left = player->interrupted_at + settings->no_show_ms - referee->now.listened;
    return left > 0 ? left : 0;
}

void player_rise(const struct referee *referee, struct player *player, const struct game *game)
{
    if (!settings_of(game)->practice) {
        player->interrupted = player->interrupted && !game->facts.play_seq;
    } else if (!player->is_person && ended_under(player, game)) {
        player->interrupted = true;
        player->interrupted_at = referee->now.listened;
    }
    tally(player, -1);
    roll_remove(&player->games, game->facts.id);
    player->team->practice_games -= settings_of(game)->practice;
    tally(player, +1);
    free_if_gone(player);
}

const struct roll *player_games(const struct player *player)
{
    return &player->games;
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
        problem_set(&referee->complaint, PROBLEM_CONFLICT, "%s", message->text);
    if (player->link && !player->is_person)
        referee->host.tell(referee->host.context, player->link, message);
}

/* Settling a game can end it, which changes the player's roll. Hence the copy of the ids. */
static void settle_games(struct referee *referee, struct player *player)
{
    size_t count = player->games.count;
    int64_t *ids = must_alloc(count, sizeof *ids);
    for (size_t i = 0; i < count; i++)
        ids[i] = player->games.entries[i].id;
    for (size_t i = 0; i < count; i++)
        game_settle(referee, roll_find(&referee->games, ids[i]));
    free(ids);
}

static void tell_ends(struct referee *referee, struct player *player, const struct login *login)
{
    for (size_t i = 0; i < login->game_count; i++) {
        const struct game *game = game_get(referee, login->games[i]);
        for (enum side side = SIDE_RED; game && side <= SIDE_OTHER; side++)
            if (game_is_over(&game->facts) && game->facts.seats[side].team == player->team->facts.id)
                tell_end(referee, player, game, side);
    }
}

struct player *referee_enter(struct referee *referee, int64_t team_id, const struct login *login, void *link)
{
    struct team *team = roll_find(&referee->teams, team_id);
    struct player *player = player_get(referee, team, login->worker);
    if (player->link && !player->is_person)
        referee->host.dismiss(
            referee->host.context, player->link, "replaced",
            "this worker has logged in on another connection; to run two at once, give each "
            "its own \"worker\" name");
    tally(player, -1);
    player->link = link;
    player->is_person = link == player;
    player->slots = login->slots;
    player->allowance = login->allowance;
    tally(player, +1);
    UTF8_COPY(player->agent, login->agent);
    UTF8_COPY(player->address, login->address);
    referee->seating_changed = true;

    /* The welcome names every game and comes first, so all that follows waits as long as it does. */
    int64_t wait = team->last_seq;
    for (size_t i = 0; i < player->games.count; i++) {
        const struct game *game = player->games.entries[i].item;
        wait = game->gate > wait ? game->gate : wait;
    }
    player_tell(referee, player,
                &(struct message){MESSAGE_WELCOME, wait, .team = team->facts.name, .games = &player->games});
    tell_ends(referee, player, login);
    for (size_t i = 0; i < player->games.count; i++) {
        struct game *game = player->games.entries[i].item;
        game_wait_for(referee, game, wait);
        tell_resumed(referee, game, game->seats[SIDE_RED].player == player ? SIDE_RED : SIDE_OTHER);
    }
    settle_games(referee, player);
    return player;
}

void referee_leave(struct referee *referee, struct player *player)
{
    tally(player, -1);
    player->link = NULL;
    tally(player, +1);
    referee->seating_changed = true;
    /* With games, it is the last of them to end that frees the player. */
    if (player->games.count)
        settle_games(referee, player);
    else
        free_if_gone(player);
}

void player_dismiss(struct referee *referee, struct player *player, const char *code, const char *text)
{
    if (!player->is_person)
        referee->host.dismiss(referee->host.context, player->link, code, text);
    referee_leave(referee, player);
}
