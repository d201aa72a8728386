/* Who could act, and for how long, in real time. A clock may run only for `most`, and must run for `least`.
 * The two differ where the referee is free to be generous: while a ruling waits for the disk. Of both, only
 * the part that is `sure` counts. The rest is the one stall in which an answer may have lain unread. */
#include "tests/sim/world.h"

static bool is_held(const struct world *world, const struct timed_match *match)
{
    return world->time_model.storage_failing || match->facts.state == MATCH_PAUSED;
}

static bool is_alone(const struct timed_game *game, enum side side)
{
    return !game->seats[side].bot->linked && game->seats[side_opposite(side)].bot->linked;
}

static bool is_thinking(const struct timed_seat *seat)
{
    return seat->awaited && !seat->answered;
}

static void lengthen(struct span *span, bool counts, millis time)
{
    if (counts)
        span->in_doubt += time;
}

static void resolve(struct span *span, millis doubt)
{
    if (span->in_doubt > doubt) {
        span->sure += span->in_doubt - doubt;
        span->in_doubt = doubt;
    }
}

static void pass_in_game(struct world *world, struct timed_game *game, millis listened)
{
    game->since_shown += listened;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER && !is_held(world, game->match); side++) {
        struct timed_seat *seat = &game->seats[side];
        lengthen(&seat->alone, is_alone(game, side), listened);
        if (!is_thinking(seat) || game->stranded)
            continue;
        bool absent = !seat->bot->linked || seat->returning;
        bool runs =
            world->time_model.released >= game->turn_seq && world->time_model.released >= game->calm_seq;
        lengthen(&seat->most, absent ? world->commit_model.seq >= game->turn_seq : seat->told, listened);
        lengthen(&seat->least, runs, listened);
        CHECK(!runs || runtime_is_timing(world->server.runtime), "flag falls",
              "a clock runs, but the loop may sleep");
    }
}

void time_model_pass(struct world *world, millis listened)
{
    struct time_model *time_model = &world->time_model;
    time_model->doubt += listened;
    for (size_t i = 0; i < time_model->games.count; i++)
        pass_in_game(world, time_model->games.entries[i].item, listened);
    for (size_t i = 0; i < time_model->matches.count; i++) {
        struct timed_match *match = time_model->matches.entries[i].item;
        for (enum party party = PARTY_A; party <= PARTY_B; party++)
            lengthen(&match->missing_for[party], match->missing[party], listened);
    }
}

void time_model_look(struct world *world, millis doubt)
{
    struct time_model *time_model = &world->time_model;
    time_model->doubt = doubt;
    for (size_t i = 0; i < time_model->games.count; i++) {
        struct timed_game *game = time_model->games.entries[i].item;
        for (struct timed_seat *seat = game->seats; seat < game->seats + 2; seat++) {
            resolve(&seat->alone, doubt);
            if (is_thinking(seat)) {
                resolve(&seat->least, doubt);
                resolve(&seat->most, doubt);
            }
        }
    }
    for (size_t i = 0; i < time_model->matches.count; i++) {
        struct timed_match *match = time_model->matches.entries[i].item;
        for (enum party party = PARTY_A; party <= PARTY_B; party++)
            resolve(&match->missing_for[party], doubt);
    }
}

void time_model_stop_clocks(struct timed_game *game)
{
    for (struct timed_seat *seat = game->seats; seat < game->seats + 2; seat++) {
        seat->least.in_doubt = 0;
        seat->alone_forgiven += seat->alone.in_doubt;
    }
}

static struct timed_seat *seat_of(struct timed_game *game, const struct bot *bot)
{
    for (enum side side = SIDE_RED; game && side <= SIDE_OTHER; side++)
        if (game->seats[side].bot == bot)
            return &game->seats[side];
    return NULL;
}

void time_model_link(struct world *world, struct bot *bot, bool linked)
{
    bool changed = bot->linked != linked;
    bot->linked = linked;
    for (size_t i = 0; i < world->time_model.games.count; i++) {
        struct timed_game *game = world->time_model.games.entries[i].item;
        struct timed_seat *seat = seat_of(game, bot);
        if (!seat)
            continue;
        seat->told = false;
        seat->returning = linked && !game->stranded;
        if (linked && game->stranded)
            game->calm_seq = bot->login_seq;
        for (enum side side = SIDE_RED; changed && side <= SIDE_OTHER; side++) {
            game->seats[side].alone = (struct span){0};
            game->seats[side].alone_forgiven = 0;
        }
        if (game->seats[SIDE_RED].bot->linked == game->seats[SIDE_OTHER].bot->linked)
            game->stranded = !linked;
        if (game->stranded)
            time_model_stop_clocks(game);
    }
}

void time_model_told(struct world *world, const struct bot *bot, int64_t id, int ply)
{
    struct timed_game *game = id_map_find(&world->time_model.games, id);
    struct timed_seat *seat = seat_of(game, bot);
    if (seat && ply == game->ply) {
        seat->told = true;
        seat->returning = false;
    }
}

void time_model_heard(struct world *world, const struct bot *bot, const struct planned_line *planned)
{
    struct timed_game *game = id_map_find(&world->time_model.games, planned->game);
    struct timed_seat *seat = seat_of(game, bot);
    if (!seat)
        return;
    seat->surrendered |= planned->kind == PLANNED_SURRENDER;
    if (planned->kind == PLANNED_ANSWER && planned->ply == game->ply && is_thinking(seat)) {
        seat->answered = true;
        world->counts->answers_after_stalls += seat->least.in_doubt > LONGEST_GAP_MS;
        memcpy(seat->answer, planned->move, sizeof seat->answer);
    }
}

static void check_game(struct world *world, int64_t id, const struct timed_game *game)
{
    const struct settings *settings = &game->match->facts.settings;
    bool held = is_held(world, game->match);
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        const struct timed_seat *seat = &game->seats[side];
        CHECK(!is_thinking(seat) || seat->least.sure < seat->left, "flag falls",
              "game %" PRId64 " goes on after %" PRId64 " ms of %" PRId64, id, seat->least.sure, seat->left);
        bool may_be_back = world->time_model.doubt && seat->alone.sure <= seat->alone_forgiven;
        CHECK(held || !is_alone(game, side) || may_be_back ||
                  seat->alone.sure - seat->alone_forgiven < settings->grace_ms,
              "waits end", "game %" PRId64 " goes on after its grace", id);
        CHECK(held || !seat->answered ||
                  (game->ply && game->since_shown - world->time_model.doubt < settings->pace_ms),
              "waits end", "an answer in game %" PRId64 " has had no effect", id);
    }
}

void time_model_check_tick(struct world *world)
{
    const struct time_model *time_model = &world->time_model;
    for (size_t i = 0; i < time_model->games.count; i++)
        check_game(world, time_model->games.entries[i].id, time_model->games.entries[i].item);

    bool about[TEAMS + 1] = {0};
    bool idle[TEAMS + 1] = {0};
    bool due_earlier[TEAMS + 1] = {0}; /* in an event that keeps an order of play */
    for (const struct bot *bot = world->bots; bot < world->bots + BOTS; bot++) {
        about[bot->team] |= bot->linked || bot->seated;
        idle[bot->team] |= bot->linked && bot->seated < bot->slots;
    }
    for (size_t i = 0; i < time_model->matches.count; i++) {
        struct timed_match *match = time_model->matches.entries[i].item;
        const int64_t *teams = match->facts.teams;
        bool due = !match->in_play && !is_held(world, match);
        bool ordered = keeps_order(world, &match->facts);
        bool may_wait = ordered && (due_earlier[teams[PARTY_A]] || due_earlier[teams[PARTY_B]]);
        CHECK(!due || may_wait || !idle[teams[PARTY_A]] || !idle[teams[PARTY_B]], "waits end",
              "match %" PRId64 " could start, but waits", match->facts.id);
        for (enum party party = PARTY_A; party <= PARTY_B; party++) {
            due_earlier[teams[party]] |= due && ordered;
            match->missing[party] = due && !about[teams[party]];
            if (about[teams[party]])
                match->missing_for[party] = (struct span){0};
        }
    }
}
