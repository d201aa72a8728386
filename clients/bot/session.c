#include "clients/bot/session.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "clients/bot/game_end.h"
#include "clients/bot/log.h"
#include "common/os/environment.h"
#include "common/os/process.h"
#include "common/os/socket.h"
#include "common/os/terminal.h"
#include "common/text/alloc.h"

enum {
    MAX_SLOTS = 1000,
    MAX_THINKING_SLOTS = 64,
    STACK_SIZE = 16 << 20,
    LONGEST_WAIT = 200, /* then the main thread looks whether a seat or a signal has ended the session */
};

const struct flag session_flags[] = {
    {"server", "HOST:PORT", "where the server is (default: $ARBITER_SERVER, or else 127.0.0.1:7420)"},
    {"team", "NAME", "the team, which the server checks against the token (default: $ARBITER_TEAM)"},
    {"token", "TOKEN", "the team's token (default: $ARBITER_TOKEN, which other users cannot see)"},
    {"rules", "R,R", "the games to play, such as einstein (default: all that the engine or dialect has)"},
    {"slots", "N", "games at once (default: 1)"},
    {"worker", "NAME", "one name for each program that a team runs at once (default: $ARBITER_WORKER)"},
    {"agent", "TEXT", "the program's name and version, for the record"},
    {"move-time", "MS", "think this long about each turn (default: a share of the clock)"},
    {"matches", "N", "leave after this many matches (default: stay)"},
    {"give-up", "TIME", "leave after this long without a server, such as 30s (default: keep trying)"},
    {"json", NULL, "print each game's result as one line of JSON"},
    {0},
};

struct job {
    struct arbiter_event *event;
    struct job *next;
};

struct seat {
    struct session *session;
    struct seat *next;
    void *memory;
    int64_t game; /* 0 while the seat is free */
    struct job *jobs;
    const struct arbiter_event *current;
    atomic_bool stop;
    bool has_thread;
    uv_thread_t thread;
    uv_cond_t wake;
};

struct session {
    const struct player *player;
    millis move_time;
    bool json;
    atomic_bool *leaving;
    uv_mutex_t lock; /* over all that follows, and the seats; never held while a player works or waits */
    struct arbiter_client *client;
    struct seat *seats;
    bool closing, failed;
    struct problem problem;
};

void info_add_move(struct arbiter_info *info, const char *move)
{
    size_t length = strlen(info->pv);
    if (length + 1 + strlen(move) < sizeof info->pv)
        snprintf(info->pv + length, sizeof info->pv - length, "%s%s", length ? " " : "", move);
}

static void fail(struct session *session, const struct problem *problem)
{
    if (!session->failed)
        session->problem = *problem;
    session->failed = true;
}

void give_answer(struct arbiter_client *client, const struct arbiter_event *question,
                 const struct answer *answer)
{
    if (answer->crashed)
        arbiter_report_crash(client, question->game);
    else if (strcmp(answer->text, ARBITER_RESIGN) == 0)
        arbiter_resign(client, question->game);
    else if (question->turn)
        arbiter_move(client, question->turn, answer->text, &answer->info);
    else
        arbiter_ready(client, question->game, answer->text, answer->nonce[0] ? answer->nonce : NULL);
}

/* Called with the lock, which it lets go while the player works. */
static void do_next_job(struct seat *seat)
{
    struct session *session = seat->session;
    struct job *job = seat->jobs;
    struct task task = {job->event, &seat->stop, session->leaving, session->move_time};
    struct problem problem;
    seat->jobs = job->next;
    seat->current = job->event;
    seat->stop = !job->event->end && !arbiter_wanted(session->client, job->event);

    uv_mutex_unlock(&session->lock);
    bool skip = (job->event->turn && seat->stop) || *session->leaving;
    bool handled = skip || session->player->handle(seat->memory, &task, &problem);
    uv_mutex_lock(&session->lock);

    if (!handled)
        fail(session, &problem);
    else if (task.answer.given && !seat->stop)
        give_answer(session->client, job->event, &task.answer);
    seat->current = NULL;
    arbiter_free(job->event);
    free(job);
}

static void run_seat(void *argument)
{
    struct seat *seat = argument;
    struct session *session = seat->session;
    uv_mutex_lock(&session->lock);
    while (seat->jobs || !session->closing) {
        if (seat->jobs)
            do_next_job(seat);
        else
            uv_cond_wait(&seat->wake, &session->lock);
    }
    uv_mutex_unlock(&session->lock);
    session->player->destroy(seat->memory);
}

static struct seat *add_seat(struct session *session)
{
    struct seat *seat = must_alloc(1, sizeof *seat);
    seat->session = session;
    seat->memory = session->player->create(session->player->settings);
    seat->next = session->seats;
    session->seats = seat;
    if (uv_cond_init(&seat->wake) != 0)
        abort();
    if (session->player->instant)
        return seat;

    uv_thread_options_t options = {.flags = UV_THREAD_HAS_STACK_SIZE, .stack_size = STACK_SIZE};
    seat->has_thread = uv_thread_create_ex(&seat->thread, &options, run_seat, seat) == 0;
    if (!seat->has_thread)
        bot_log("no more threads can be started, so games will wait for each other; use fewer --slots");
    return seat;
}

static struct seat *seat_for(struct session *session, int64_t game)
{
    struct seat *vacant = NULL;
    for (struct seat *seat = session->seats; seat; seat = seat->next) {
        if (seat->game == game)
            return seat;
        if (seat->game == 0)
            vacant = seat;
    }
    return vacant ? vacant : add_seat(session);
}

/* The seat takes over the event. */
static void hand_over(struct session *session, struct arbiter_event *event)
{
    struct seat *seat = seat_for(session, event->game->id);
    struct job **last = &seat->jobs;
    seat->game = event->end ? 0 : event->game->id;
    if (seat->current && !seat->current->end && !arbiter_wanted(session->client, seat->current))
        seat->stop = true;
    while (*last)
        last = &(*last)->next;
    *last = must_alloc(1, sizeof **last);
    (*last)->event = event;
    if (seat->has_thread)
        uv_cond_signal(&seat->wake);
    else
        do_next_job(seat);
}

static void take_event(struct session *session, struct arbiter_event *event)
{
    if (event->end)
        print_game_end(event->end, session->json);
    if (event->game) {
        hand_over(session, event);
        return;
    }
    if (event->type == ARBITER_NOTICE) {
        bot_log("%s", event->text);
    } else if (event->type == ARBITER_FAILED) {
        struct problem problem;
        problem_format(&problem, PROBLEM_FAILURE, "%s", event->text);
        fail(session, &problem);
    }
    session->closing = event->type == ARBITER_DONE;
    arbiter_free(event);
}

static void await_server(struct session *session)
{
    struct arbiter_wait wait;
    arbiter_next_wait(session->client, &wait);
    uv_mutex_unlock(&session->lock);
    socket_await((int)wait.socket, wait.write,
                 wait.timeout_ms < LONGEST_WAIT ? wait.timeout_ms : LONGEST_WAIT);
    uv_mutex_lock(&session->lock);
}

static void listen_to_server(struct session *session)
{
    uv_mutex_lock(&session->lock);
    while (!session->closing && !session->failed && !*session->leaving) {
        struct arbiter_event *event = arbiter_poll(session->client, 0);
        if (event)
            take_event(session, event);
        else
            await_server(session);
    }
    uv_mutex_unlock(&session->lock);
}

/* After the last match, players still hear of its end. All seats close at once, since each may take a while.
 */
static void close_seats(struct session *session)
{
    uv_mutex_lock(&session->lock);
    for (struct seat *seat = session->seats; seat; seat = seat->next)
        if (seat->game != 0)
            *session->leaving = true;
    if (session->failed)
        *session->leaving = true;
    session->closing = true;
    for (struct seat *seat = session->seats; seat; seat = seat->next) {
        if (*session->leaving)
            seat->stop = true;
        uv_cond_signal(&seat->wake);
    }
    uv_mutex_unlock(&session->lock);

    while (session->seats) {
        struct seat *seat = session->seats;
        session->seats = seat->next;
        if (seat->has_thread)
            uv_thread_join(&seat->thread);
        else
            session->player->destroy(seat->memory);
        uv_cond_destroy(&seat->wake);
        free(seat);
    }
}

static bool list_has(const char *list, const char *name, size_t length)
{
    for (; *list; list += strspn(list, ", ")) {
        size_t size = strcspn(list, ", ");
        if (size == length && memcmp(list, name, length) == 0)
            return true;
        list += size;
    }
    return false;
}

/* --rules can only narrow what the player is known to play. */
static bool read_rules(const struct arguments *arguments, const char *known, const char **rules)
{
    *rules = flag_text(arguments, "rules", known);
    for (const char *name = *rules; known && *name; name += strspn(name, ", ")) {
        size_t length = strcspn(name, ", ");
        if (length && !list_has(known, name, length)) {
            usage_error(arguments, "--rules cannot have \"%.*s\", since this program plays only %s",
                        (int)length, name, known);
            return false;
        }
        name += length;
    }
    return true;
}

static bool read_flags(const struct arguments *arguments, struct session *session, struct arbiter_bot *bot)
{
    int64_t slots = 1, matches = 0;
    millis give_up = 0;
    if (!flag_whole(arguments, "slots", 1, session->player->instant ? MAX_SLOTS : MAX_THINKING_SLOTS,
                    &slots) ||
        !flag_whole(arguments, "matches", 1, INT_MAX, &matches) ||
        !flag_whole(arguments, "move-time", 1, HOURS(24), &session->move_time) ||
        !flag_duration(arguments, "give-up", &give_up) ||
        !read_rules(arguments, session->player->rules, &bot->rules))
        return false;
    if (flag_given(arguments, "give-up"))
        bot->give_up_ms = give_up < 1 ? 1 : give_up > INT_MAX ? INT_MAX : (int)give_up;
    session->json = flag_given(arguments, "json");
    bot->server = flag_text(arguments, "server", NULL);
    bot->team = flag_text(arguments, "team", NULL);
    bot->token = flag_text(arguments, "token", NULL);
    bot->worker = flag_text(arguments, "worker", NULL);
    bot->agent = flag_text(arguments, "agent", session->player->agent);
    bot->slots = (int)slots;
    bot->matches = (int)matches;
    char variable[PATH_SIZE];
    if (*(bot->token ? bot->token : environment_setting("ARBITER_TOKEN", variable)))
        return true;
    usage_error(arguments, "the team's token is needed; set ARBITER_TOKEN, or give --token");
    return false;
}

static bool try_out(struct session *session)
{
    struct task task = {.stop = session->leaving, .leaving = session->leaving};
    return !session->player->try_out ||
           session->player->try_out(add_seat(session)->memory, &task, &session->problem);
}

int session_run(const struct arguments *arguments, const struct player *player)
{
    static atomic_bool leaving;
    catch_interrupts(&leaving);
    survive_failed_writes();
    ignore_clicks_in_terminal();
    keep_machine_awake(true);
    struct session session = {.player = player, .leaving = &leaving};
    struct arbiter_bot bot = {0};
    if (!read_flags(arguments, &session, &bot))
        return EXIT_USAGE;
    if (uv_mutex_init(&session.lock) != 0)
        abort();

    if (!try_out(&session))
        session.failed = true;
    else if ((session.client = arbiter_open(&bot)) != NULL)
        listen_to_server(&session);
    else
        session.failed = !refuse_in_english(&session.problem, "out of memory");
    close_seats(&session);
    arbiter_close(session.client);
    uv_mutex_destroy(&session.lock);
    return session.failed ? command_failed(arguments, "%s", session.problem.sentence.text) : EXIT_DONE;
}
