/* Practice must cost a team nothing in the contest. A bot reads nothing while it thinks, so a practice game
 * that ends on its turn can make it late for its next `ready`, and for nothing after that. It gets as long
 * for that as a missing team would, and so cannot hold up a match for longer than any team can. Its
 * opponent's clock waits too, or the bot would win if neither got ready. */
#include "server/referee/state.h"

/* Whether the game has ended on the player's turn, and not by anything that the player said. */
static bool ended_during_turn(const struct player *player, const struct game *game)
{
    if (!game->facts.play_seq || game->held.present ||
        settings_of(game)->rules->outcome(game->replay.state).over)
        return false;
    enum side side = game_to_move(game);
    return game->facts.seats[side].team == player->team->facts.id &&
           (game->facts.winner != side_opposite(side) || strcmp(game->facts.reason, "timeout") == 0);
}

void note_interruption(const struct referee *referee, struct player *player, const struct game *game)
{
    if (!settings_of(game)->practice) {
        if (game->facts.play_seq)
            player->interrupted = false;
    } else if (!player->is_person && ended_during_turn(player, game)) {
        player->interrupted = true;
        player->interrupted_at = referee->now.listened;
    }
}

bool waits_for_interrupted(struct referee *referee, const struct game *game)
{
    const struct settings *settings = settings_of(game);
    if (settings->practice || game->facts.state != GAME_SETUP)
        return false;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        const struct player *player = game->seats[side].player;
        millis until = player->interrupted_at + settings->no_show_ms;
        if (player->interrupted && !game->facts.seats[side].ready && referee->now.listened < until) {
            expect_due(referee, until);
            return true;
        }
    }
    return false;
}

static const struct match *find_team_challenge(const struct referee *referee, int64_t team)
{
    for (size_t i = 0; i < referee->matches.count; i++) {
        const struct match *match = referee->matches.entries[i].item;
        const struct match_facts *facts = &match->facts;
        if (facts->event || facts->casual || !facts->settings.practice || match_is_over(facts))
            continue;
        if ((facts->teams[PARTY_A] == team || facts->teams[PARTY_B] == team) &&
            !match->teams[PARTY_A]->facts.house && !match->teams[PARTY_B]->facts.house)
            return match;
    }
    return NULL;
}

int64_t referee_team_challenge(const struct referee *referee, int64_t team)
{
    const struct match *match = find_team_challenge(referee, team);
    return match ? match->facts.id : 0;
}

bool referee_team_awaits_challenge(const struct referee *referee, int64_t team)
{
    const struct match *match = find_team_challenge(referee, team);
    if (!match || match->game || match_is_held(referee, match))
        return false;
    const struct squad *opponent = match->squads[match->facts.teams[PARTY_A] == team ? PARTY_B : PARTY_A];
    return !squad_is_missing(opponent) && opponent->games == opponent->practice_games;
}
