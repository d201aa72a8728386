/* Bots that mostly answer at once, and now and then do each thing that a real one gets wrong. */
#include <stdarg.h>
#include <stdio.h>

#include "common/json/write.h"
#include "tests/sim/world.h"

void bots_init(struct world *world)
{
    for (int i = 0; i < BOTS; i++)
        world->bots[i] = (struct bot){1 + i / WORKERS, i % WORKERS ? "spare" : ""};
}

struct bot *bot_in(struct world *world, const struct seat_facts *seat)
{
    return &world->bots[(seat->team - 1) * WORKERS + (seat->worker[0] != '\0')];
}

__attribute__((format(printf, 4, 5))) static void plan(struct world *world, struct bot *bot,
                                                       struct remark remark, const char *format, ...)
{
    if (bot->remark_count == MOST_REMARKS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark.line, sizeof remark.line, format, arguments);
    va_end(arguments);
    bool ponders = mishap(world, bot->team == world->hostile ? 30 : 150);
    remark.due = world->rig.now + below(world, ponders ? 400 : 8);
    const struct chronicle_game *game = id_map_find(&world->chronicle.games, remark.game);
    remark.take_backs = game ? game->take_backs : 0;
    bot->remarks[bot->remark_count++] = remark;
}

static void plan_ready(struct world *world, struct bot *bot, enum remark_kind kind, int64_t game,
                       const char *placement)
{
    plan(world, bot, (struct remark){kind, .game = game},
         "{\"type\":\"ready\",\"game\":%" PRId64 ",\"placement\":\"%s\",\"nonce\":\"%x\"}\n", game, placement,
         below(world, 1 << 30));
}

static void plan_move(struct world *world, struct bot *bot, struct remark remark)
{
    plan(world, bot, remark, "{\"type\":\"move\",\"game\":%" PRId64 ",\"ply\":%d,\"move\":\"%s\"%s}\n",
         remark.game, remark.ply, remark.move, one_in(world, 40) ? ",\"info\":{\"depth\":3}" : "");
}

static void answer_start(struct world *world, struct bot *bot, int64_t game, const char *line)
{
    static const char *const placements[] = {"123456", "654321", "315264"};
    stopwatch_told(world, bot, game, 0);
    /* Only where a placement is read is a wrong one refused. */
    if (mishap(world, 300) && line_says(line, "rules", "einstein") && !line_value(line, "position")[0])
        plan_ready(world, bot, REMARK_SURRENDER, game, "112233");
    if (!mishap(world, 300))
        plan_ready(world, bot, REMARK_ANSWER, game, placements[below(world, 3)]);
}

/* In Xiangqi it likes to take its last move back, which soon repeats a position. */
static void choose_move(struct world *world, const char *line, struct remark *remark)
{
    enum { LENGTH = 4, STRIDE = sizeof "\"a1b2\"," - 1 };
    const char *legal = line_value(line, "legal") + 1;
    size_t size = strcspn(legal, "]");
    CHECK(size >= STRIDE - 1, "rules", "no move is legal in %s", line);
    const char *choice = legal + STRIDE * below(world, (int)((size + 1) / STRIDE)) + 1;
    const struct chronicle_game *game = id_map_find(&world->chronicle.games, remark->game);
    if (remark->ply > 2 && !game->facts.seed[0] && !one_in(world, 4)) {
        const char *last = game->turns[remark->ply - 3].move;
        const char *back = memmem(legal, size, (char[]){last[2], last[3], last[0], last[1]}, LENGTH);
        choice = back ? back : choice;
    }
    memcpy(remark->move, choice, LENGTH);
}

static void err(struct world *world, struct bot *bot, struct remark answer)
{
    int64_t game = answer.game;
    switch (below(world, 7)) {
    case 0:
        plan_move(world, bot, (struct remark){REMARK_SURRENDER, 0, game, answer.ply, "a1a1"});
        break;
    case 1:
        plan(world, bot, (struct remark){REMARK_SURRENDER, .game = game},
             "{\"type\":\"resign\",\"game\":%" PRId64 "}\r\n", game);
        break;
    case 2:
        plan_move(world, bot,
                  (struct remark){REMARK_NOISE, 0, game, answer.ply - 1 - below(world, 3), "a1a1"});
        break;
    case 3:
        plan_move(world, bot, (struct remark){REMARK_NOISE, 0, 1 + below(world, (int)game), -1, "a1a1"});
        break;
    case 4:
        plan(world, bot, (struct remark){REMARK_NOISE}, "{\"type\":\"move\",\"game\":%" PRId64 "}\n", game);
        break;
    case 5:
        plan(world, bot, (struct remark){REMARK_NOISE}, "\n{\"type\":\"ping\"}\n");
        break;
    default:
        plan_move(world, bot, answer);
    }
}

static void answer_turn(struct world *world, struct bot *bot, int64_t game, const char *line)
{
    struct remark answer = {REMARK_ANSWER, .game = game, .ply = (int)line_number(line, "ply")};
    const struct chronicle_game *stored = id_map_find(&world->chronicle.games, game);
    if (is_withdrawn(stored, line))
        return;
    stopwatch_told(world, bot, game, answer.ply);
    if (bot->team == world->hostile && mishap(world, 40))
        for (int i = below(world, 6); i >= 0; i--)
            plan(world, bot_in(world, &(struct seat_facts){bot->team, "spare"}),
                 (struct remark){REMARK_LARGE}, "%s", "");
    choose_move(world, line, &answer);
    if (mishap(world, 80))
        err(world, bot, answer);
    if (!mishap(world, 1500))
        plan_move(world, bot, answer);
}

static void read_inbox(struct world *world, struct bot *bot, struct peer *peer)
{
    if (!peer->inbox.length)
        return;
    world->finding.digest = world->finding.digest * 31 + hash_bytes(peer->inbox.data, peer->inbox.length);
    bool current = peer == &bot->peers[bot->current];
    for (char *rest = peer->inbox.data; rest && *rest;) {
        const char *line = strsep(&rest, "\n");
        witness(world, bot, line);
        if (current && line_says(line, "type", "turn")) {
            answer_turn(world, bot, line_number(line, "game"), line);
        } else if (current && line_says(line, "type", "start")) {
            world->census->resumed_turns +=
                line_value(line, "resumed")[0] && rest && line_says(rest, "type", "turn");
            answer_start(world, bot, line_number(line, "game"), line);
        }
    }
    text_cut(&peer->inbox, 0);
}

void bots_listen(struct world *world)
{
    rig_send(&world->rig);
    for (struct bot *bot = world->bots; bot < world->bots + BOTS; bot++) {
        const struct session *session = bot->peers[bot->current].session;
        CHECK(bot->linked == (session != NULL) && bot->joining == (bot->peers[!bot->current].session != NULL),
              "logins", "team %" PRId64 " has lost a connection, or kept a replaced one", bot->team);
        CHECK(!session || session->outbox.held.length < 64 * 1024, "bounds", "an outbox keeps growing");
        read_inbox(world, bot, &bot->peers[!bot->current]);
        read_inbox(world, bot, &bot->peers[bot->current]);
    }
}
