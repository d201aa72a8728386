/* Who could act, and for how long. A clock may run only for `most`, and must run for `least`. The two differ
 * where the referee is free to be generous: while a login or a ruling waits for the disk, and for a line that
 * may have lain unread. */
#include "tests/sim/world.h"

static bool is_held(const struct world *world, const struct timed_match *match)
{
    return world->stopwatch.storage_failing || match->facts.state == MATCH_PAUSED;
}

static bool is_alone(const struct timed_game *game, enum side side)
{
    return !game->seats[side].bot->linked && game->seats[side_opposite(side)].bot->linked;
}

static bool is_thinking(const struct timed_seat *seat)
{
    return seat->awaited && !seat->answered;
}

static void pass_in_game(struct world *world, struct timed_game *game, millis listened)
{
    game->since_shown += listened;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER && !is_held(world, game->match); side++) {
        struct timed_seat *seat = &game->seats[side];
        seat->alone_ms += is_alone(game, side) ? listened : 0;
        if (!is_thinking(seat) || game->stranded)
            continue;
        if (seat->bot->linked ? seat->told : world->chronicle.seq >= game->turn_seq)
            seat->most += listened;
        if (world->stopwatch.released >= game->turn_seq && world->stopwatch.released >= game->calm_seq) {
            seat->least += listened;
            CHECK(core_is_timing(world->rig.core), "flag falls", "a clock runs, but the loop may sleep");
        }
    }
}

void stopwatch_pass(struct world *world, millis listened)
{
    const struct stopwatch *stopwatch = &world->stopwatch;
    for (size_t i = 0; i < stopwatch->games.count; i++)
        pass_in_game(world, stopwatch->games.entries[i].item, listened);
    for (size_t i = 0; i < stopwatch->matches.count; i++) {
        struct timed_match *match = stopwatch->matches.entries[i].item;
        for (enum party party = PARTY_A; party <= PARTY_B; party++)
            match->missing_ms[party] += match->missing[party] ? listened : 0;
    }
}

static struct timed_seat *seat_of(struct timed_game *game, const struct bot *bot)
{
    for (enum side side = SIDE_RED; game && side <= SIDE_OTHER; side++)
        if (game->seats[side].bot == bot)
            return &game->seats[side];
    return NULL;
}

void stopwatch_link(struct world *world, struct bot *bot, bool linked)
{
    bool changed = bot->linked != linked;
    bot->linked = linked;
    for (size_t i = 0; i < world->stopwatch.games.count; i++) {
        struct timed_game *game = world->stopwatch.games.entries[i].item;
        struct timed_seat *seat = seat_of(game, bot);
        if (!seat)
            continue;
        seat->told = false;
        if (linked)
            game->calm_seq = bot->login_seq;
        if (changed)
            game->seats[SIDE_RED].alone_ms = game->seats[SIDE_OTHER].alone_ms = 0;
        if (game->seats[SIDE_RED].bot->linked == game->seats[SIDE_OTHER].bot->linked)
            game->stranded = !linked;
    }
}

void stopwatch_told(struct world *world, const struct bot *bot, int64_t id, int ply)
{
    struct timed_game *game = roll_find(&world->stopwatch.games, id);
    struct timed_seat *seat = seat_of(game, bot);
    if (seat && ply == game->ply)
        seat->told = true;
}

void stopwatch_heard(struct world *world, const struct bot *bot, const struct remark *remark, millis unheard)
{
    struct timed_game *game = roll_find(&world->stopwatch.games, remark->game);
    struct timed_seat *seat = seat_of(game, bot);
    if (!seat)
        return;
    seat->surrendered |= remark->kind == REMARK_SURRENDER;
    if (remark->kind == REMARK_ANSWER && remark->ply == game->ply && is_thinking(seat)) {
        seat->answered = true;
        seat->least -= unheard;
        memcpy(seat->answer, remark->move, sizeof seat->answer);
    }
}

static void check_game(struct world *world, int64_t id, const struct timed_game *game)
{
    const struct settings *settings = &game->match->facts.settings;
    bool held = is_held(world, game->match);
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        const struct timed_seat *seat = &game->seats[side];
        CHECK(!is_thinking(seat) || seat->least < seat->left, "flag falls",
              "game %" PRId64 " goes on after %" PRId64 " ms of %" PRId64, id, seat->least, seat->left);
        CHECK(held || !is_alone(game, side) || seat->alone_ms < settings->grace_ms, "waits end",
              "game %" PRId64 " goes on after its grace", id);
        CHECK(held || !seat->answered || (game->ply && game->since_shown < settings->pace_ms), "waits end",
              "an answer in game %" PRId64 " has had no effect", id);
    }
}

void stopwatch_check_tick(struct world *world)
{
    const struct stopwatch *stopwatch = &world->stopwatch;
    for (size_t i = 0; i < stopwatch->games.count; i++)
        check_game(world, stopwatch->games.entries[i].id, stopwatch->games.entries[i].item);

    bool about[TEAMS + 1] = {0};
    bool idle[TEAMS + 1] = {0};
    for (const struct bot *bot = world->bots; bot < world->bots + BOTS; bot++) {
        about[bot->team] |= bot->linked || bot->seated;
        idle[bot->team] |= bot->linked && bot->seated < bot->slots;
    }
    for (size_t i = 0; i < stopwatch->matches.count; i++) {
        struct timed_match *match = stopwatch->matches.entries[i].item;
        const int64_t *teams = match->facts.teams;
        bool due = !match->in_play && !is_held(world, match);
        CHECK(!due || !idle[teams[PARTY_A]] || !idle[teams[PARTY_B]], "waits end",
              "match %" PRId64 " could start, but waits", match->facts.id);
        for (enum party party = PARTY_A; party <= PARTY_B; party++) {
            match->missing[party] = due && !about[teams[party]];
            if (about[teams[party]])
                match->missing_ms[party] = 0;
        }
    }
}
