/* The bots' ends of their connections: logging in, dropping out, and sending what is due. The hostile team
 * does all that it can to keep the server busy while it thinks. */
#include <stdio.h>

#include "tests/sim/world.h"

enum { LARGE_LINE = 40000, LISTED_BY_THE_HOSTILE = 60 };

static struct peer *peer_of(struct bot *bot)
{
    return &bot->peers[bot->current];
}

static int64_t last_seq(const struct world *world)
{
    return referee_counters(world->server.runtime->referee).seq;
}

/* It may have been restarted, or may send again what it had meant to. */
static void notice_login(struct world *world, struct bot *bot, int64_t seq_before)
{
    const struct session *session = bot->peers[!bot->current].session;
    if (!bot->joining || !session->player)
        return;
    bot->joining = bot->has_unread = false;
    bot->current = !bot->current;
    bot->slots = session->slots;
    bot->sent = 0;
    bot->planned_count = one_in(world, 2) ? 0 : bot->planned_count;
    bot->login_seq = seq_before;
    time_model_link(world, bot, true);
}

static void notice_reading(struct world *world, struct bot *bot)
{
    if (!bot->has_unread || peer_of(bot)->session->input.length)
        return;
    bot->has_unread = false;
    world->large_lines += bot->unread.kind == PLANNED_LARGE;
    time_model_heard(world, bot, &bot->unread);
}

static void log_in(struct world *world, struct bot *bot)
{
    int recent = (int)world->commit_model.games.count;
    struct text hello = {0};
    text_format(&hello,
                "{\"type\":\"hello\",\"protocol\":1,\"token\":\"%" PRId64
                "\",\"worker\":\"%s\",\"slots\":%d,\"games\":[",
                bot->team, bot->worker, 1 + below(world, 5));
    for (int i = bot->team == world->hostile && one_in(world, 4) ? LISTED_BY_THE_HOSTILE : 1; i > 0; i--)
        text_format(&hello, "%d,", 1 + below(world, recent + 1));
    text_format(&hello, "%d,", recent - 8 - below(world, 8));
    text_format(&hello, "%d]}\n", recent - below(world, 8));

    int64_t seq = last_seq(world);
    bot->joining = true;
    peer_connect(&world->server, &bot->peers[!bot->current]);
    peer_send(&world->server, &bot->peers[!bot->current], hello.data, hello.length);
    text_free(&hello);
    notice_login(world, bot, seq);
    time_model_take_changes(world);
}

static void drop(struct world *world, struct bot *bot, millis away)
{
    world->counts->drops += bot->linked;
    bot->back_at = world->server.now + away;
    bot->joining = bot->has_unread = false;
    time_model_link(world, bot, false);
    peer_drop(&world->server, &bot->peers[0]);
    peer_drop(&world->server, &bot->peers[1]);
    time_model_take_changes(world);
}

static void send_large_ping(struct world *world, struct bot *bot)
{
    struct text line = {0};
    text_format(&line, "{\"type\":\"ping\",\"x\":\"%*s\"}\n", LARGE_LINE, "");
    peer_send(&world->server, peer_of(bot), line.data, line.length);
    text_free(&line);
    world->counts->large_lines++;
}

/* Returns whether the line is complete. */
static bool send_first(struct world *world, struct bot *bot)
{
    const struct planned_line *planned = &bot->planned_lines[0];
    const char *rest = planned->line + bot->sent;
    size_t length = strlen(rest);
    bool whole = planned->kind == PLANNED_LARGE || !mishap(world, 100);
    if (!whole)
        length = (size_t)below(world, (int)length);
    if (planned->kind == PLANNED_LARGE)
        send_large_ping(world, bot);
    else
        peer_send(&world->server, peer_of(bot), rest, length);
    bot->sent = whole ? 0 : bot->sent + length;
    bot->unread = *planned;
    bot->has_unread = whole;
    notice_reading(world, bot);
    time_model_take_changes(world);
    return whole;
}

static bool is_overtaken(const struct world *world, const struct planned_line *planned)
{
    const struct timed_game *game = id_map_find(&world->time_model.games, planned->game);
    return game && game->take_backs != planned->take_backs;
}

static int find_due(const struct world *world, const struct bot *bot)
{
    for (int i = 0; i < bot->planned_count; i++)
        if (bot->planned_lines[i].due <= world->server.now)
            return i;
    return -1;
}

static void send_due(struct world *world, struct bot *bot)
{
    for (int i; !peer_of(bot)->session->waiting && (i = find_due(world, bot)) >= 0;) {
        struct planned_line due = bot->planned_lines[i];
        bot->planned_lines[i] = bot->planned_lines[0];
        bot->planned_lines[0] = due;
        if ((bot->sent || !is_overtaken(world, &due)) && !send_first(world, bot))
            return;
        bot->planned_lines[0] = bot->planned_lines[--bot->planned_count];
    }
}

static void come_and_go(struct world *world, struct bot *bot)
{
    if (world->closing && bot->team == world->leaving_team) {
        if (bot->linked || bot->joining)
            drop(world, bot, 0);
    } else if (bot->joining) {
        return;
    } else if (!bot->linked) {
        if (world->server.now >= bot->back_at)
            log_in(world, bot);
    } else if (bot->team == world->hostile && mishap(world, 60)) {
        log_in(world, bot);
    } else if (mishap(world, 800)) {
        bool doubled = one_in(world, 3);
        world->counts->double_logins += doubled;
        if (doubled)
            log_in(world, bot);
        else
            drop(world, bot, below(world, one_in(world, 4) ? 900 : 60));
    }
}

void bots_speak(struct world *world)
{
    /* The network of one team, or of the whole hall, fails. */
    int outage = mishap(world, 1500) ? 1 + below(world, TEAMS + 2) : 0;
    for (int i = 0, first = below(world, BOTS); i < BOTS; i++) {
        struct bot *bot = &world->bots[(first + i) % BOTS];
        if (outage == bot->team || outage > TEAMS)
            drop(world, bot, 500 + below(world, 300));
        come_and_go(world, bot);
        if (bot->linked)
            send_due(world, bot);
    }
}

/* A few logins and mistakes at the very same moment can make any team wait for the next tick. */
static void check_waiting(struct world *world, struct bot *bot)
{
    bool waited = bot->waiting;
    millis now = referee_now(world->server.runtime->referee).listened;
    bot->waiting = bot->joining || bot->has_unread;
    if (!waited)
        bot->waiting_since = now;
    CHECK(bot->team == world->hostile || !bot->waiting || now - bot->waiting_since < TICK_MS, "neighbours",
          "team %" PRId64 " waits, though it has asked for little", bot->team);
}

void bots_resume(struct world *world)
{
    for (;;) {
        int64_t seq = last_seq(world);
        if (!sessions_resume_one(&world->server.runtime->sessions))
            break;
        world->counts->waits_for_budget++;
        for (struct bot *bot = world->bots; bot < world->bots + BOTS; bot++) {
            notice_login(world, bot, seq);
            notice_reading(world, bot);
        }
        time_model_take_changes(world);
    }
    for (struct bot *bot = world->bots; bot < world->bots + BOTS; bot++)
        check_waiting(world, bot);
}

void bots_cut_off(struct world *world)
{
    for (struct bot *bot = world->bots; bot < world->bots + BOTS; bot++) {
        bot->linked = bot->joining = bot->has_unread = bot->waiting = false;
        bot->seated = 0;
        bot->back_at = world->server.now + below(world, one_in(world, 8) ? 900 : 40);
    }
}
