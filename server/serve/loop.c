#include "server/serve/loop.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/analyst/analyst.h"
#include "server/api/http.h"
#include "server/net/listen.h"
#include "server/serve/data_dir.h"
#include "server/serve/house_runner.h"
#include "server/serve/links.h"
#include "server/serve/log.h"
#include "server/serve/timekeeper.h"
#include "server/store/writer.h"
#include "text/alloc.h"

enum {
    HUNG_DISK_MS = 5000, /* a commit that takes longer counts as failing */
    MOST_DESCRIPTORS = 65536,
    OWN_DESCRIPTORS = 32 + 2 * MOST_LINGERING,
    FEWEST_CONNECTIONS = 8,
};

struct server {
    struct database *writing;
    struct database *referee_reader;
    struct database *http_reader;
    struct core *core;
    struct writer *writer;
    struct http *http;
    struct status status;
    struct errands errands;
    struct links links;
    struct house_runner house;

    uv_loop_t loop;
    uv_async_t wake;
    uv_timer_t tick;
    uv_check_t turn_end;
    uv_signal_t signals[2];

    struct timekeeper time;
    bool attending;     /* the time has been read in this turn of the loop */
    millis heard_until; /* all that came before this was read in the last turn */
    millis unheard;
    uint64_t idle_time; /* as libuv last gave it */
    millis submitted_at;
};

static void read_time(struct server *server)
{
    struct moment passed = timekeeper_read(&server->time, monotonic_now());
    core_advance(server->core, passed.listened, passed.stalled, date_now());
    if (passed.stalled) {
        server->status.metrics.stalls_total++;
        server->status.metrics.stalled_milliseconds_total += (uint64_t)passed.stalled;
    }
    if (passed.stalled >= SECONDS(1)) {
        char length[DURATION_SIZE];
        core_log(server->core, LOG_WARNING, "the server stalled for %s, which no bot is charged for",
                 write_duration(passed.stalled, length));
    }
}

/* Everything read in one turn gets one time: when the loop woke. If it never slept, its input may have come
 * at any moment since it last woke, and the bots get the benefit of that doubt. */
static millis attend(void *context)
{
    struct server *server = context;
    if (!server->attending) {
        server->attending = true;
        read_time(server);
        millis now = referee_now(server->core->referee).listened;
        uint64_t idle_time = uv_metrics_idle_time(&server->loop);
        server->unheard = idle_time == server->idle_time ? now - server->heard_until : 0;
        server->idle_time = idle_time;
        server->heard_until = now;
    }
    return server->unheard;
}

static void set_storage_problem(struct server *server, const struct problem *cause)
{
    if (server->core->hall.storage_failing == (cause != NULL))
        return;
    struct problem problem;
    if (cause) {
        problem_set(
            &problem, PROBLEM_FAILURE,
            "storage is failing (%s), so all play is paused with its clocks stopped; free some space or "
            "mend the disk, and play goes on by itself",
            cause->message);
        core_log(server->core, LOG_ERROR, "%s", problem.message);
    } else {
        core_log(server->core, LOG_WARNING, "storage works again, and play goes on");
    }
    status_set_storage_problem(&server->status, cause ? &problem : NULL);
    core_set_storage_failing(server->core, cause != NULL);
}

/* Returns whether a batch has been stored. */
static bool hear_from_writer(struct server *server)
{
    if (!server->core->sealed.count)
        return false;
    struct problem cause;
    enum writer_news news = writer_ask(server->writer, &cause);
    if (news == WRITER_STORED) {
        core_stored(server->core);
        server->status.metrics.commits_total++;
        set_storage_problem(server, NULL);
    } else if (news == WRITER_FAILING) {
        set_storage_problem(server, &cause);
    } else if (referee_now(server->core->referee).listened - server->submitted_at > HUNG_DISK_MS) {
        problem_set(&cause, PROBLEM_FAILURE, "the disk has not answered for %d s", HUNG_DISK_MS / 1000);
        set_storage_problem(server, &cause);
    }
    return news == WRITER_STORED;
}

static void submit(struct server *server)
{
    const struct batch *batch = core_seal(server->core);
    if (batch) {
        server->submitted_at = referee_now(server->core->referee).listened;
        writer_submit(server->writer, batch);
    }
}

static void publish_metrics(struct server *server)
{
    const struct core *core = server->core;
    struct metrics *metrics = &server->status.metrics;
    struct referee_load load = referee_load(core->referee);
    metrics->bot_connections = core->hall.sessions.count;
    metrics->live_games = load.games;
    metrics->open_matches = load.matches;
    metrics->logins_total = core->hall.logins;
    metrics->failed_logins_total = core->hall.failed_login_count;
    metrics->refusals_total = core->hall.refusals;
    metrics->moves_total = core->stored[CHANGE_MOVE];
    metrics->games_total = core->stored[CHANGE_GAME_END];
}

static void on_wake(uv_async_t *wake)
{
    attend(wake->loop->data);
}

/* Timers run before reads, so a tick decides nothing: it only makes the loop turn. */
static void on_tick(uv_timer_t *tick)
{
    (void)tick;
}

/* After the reads of each turn. The steps are those of core.h. */
static void end_turn(uv_check_t *check)
{
    struct server *server = check->loop->data;
    struct core *core = server->core;
    attend(server);
    core_tick(core);
    errands_run(&server->errands, core);
    analyst_deliver(server->status.analyst, core->referee);
    core_tick(core);

    bool stored = hear_from_writer(server);
    submit(server);
    links_flush(&server->links);
    if (stored) {
        server->time.ticking = true;
        read_time(server);
        core_sent(core);
        links_flush(&server->links);
        errands_announce(&server->errands);
    }
    house_runner_attend(&server->house, core);
    submit(server);
    publish_metrics(server);
    errands_return(&server->errands, core);

    server->attending = false;
    server->time.ticking = core_is_timing(core) || server->house.busy;
    if (!server->time.ticking)
        uv_timer_stop(&server->tick);
    else if (!uv_is_active((uv_handle_t *)&server->tick))
        uv_timer_start(&server->tick, on_tick, TICK_MS, TICK_MS);
}

static void on_signal(uv_signal_t *signal, int number)
{
    (void)number;
    uv_stop(signal->loop);
}

static void wake_loop(void *context)
{
    struct server *server = context;
    uv_async_send(&server->wake);
}

static void write_log(void *context, enum log_level level, const char *line)
{
    (void)context;
    log_write(level, line);
}

static void set_presence(void *context, int64_t team, bool online)
{
    struct server *server = context;
    status_set_online(&server->status, team, online);
}

static void draw_seed(void *context, char seed[DICE_HEX_SIZE])
{
    (void)context;
    unsigned char bytes[DICE_HEX_SIZE / 2];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(seed, DICE_HEX_SIZE, bytes, sizeof bytes);
}

struct pairing_job {
    uv_work_t work;
    int64_t event;
    struct pairing *pairing;
};

static void solve_pairing(uv_work_t *work)
{
    pairing_solve(((struct pairing_job *)work)->pairing);
}

static void return_pairing(uv_work_t *work, int status)
{
    (void)status;
    struct pairing_job *job = (struct pairing_job *)work;
    struct server *server = work->loop->data;
    contest_paired(server->core->contest, job->event, job->pairing);
    free(job);
}

static void pair_on_the_side(void *context, int64_t event, struct pairing *pairing)
{
    struct server *server = context;
    struct pairing_job *job = must_alloc(1, sizeof *job);
    *job = (struct pairing_job){.event = event, .pairing = pairing};
    uv_queue_work(&server->loop, &job->work, solve_pairing, return_pairing);
}

unsigned connections_for_each(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    rlim_t most = limit.rlim_max < MOST_DESCRIPTORS ? limit.rlim_max : MOST_DESCRIPTORS;
    if (limit.rlim_cur < most && setrlimit(RLIMIT_NOFILE, &(struct rlimit){most, limit.rlim_max}) != 0)
        most = limit.rlim_cur;
    return most < OWN_DESCRIPTORS + 2 * FEWEST_CONNECTIONS ? FEWEST_CONNECTIONS
                                                           : (unsigned)(most - OWN_DESCRIPTORS) / 2;
}

static bool open_core(struct server *server, const struct serve_options *options, unsigned connections,
                      struct problem *problem)
{
    char path[PATH_MAX];
    data_path(options->directory, "arbiter.db", path);
    server->writing =
        store_open(path, &(struct store_options){options->sync_normal, NULL, date_now()}, problem);
    server->referee_reader = server->writing ? store_open_reader(path, NULL, problem) : NULL;
    server->http_reader = server->referee_reader ? store_open_reader(path, NULL, problem) : NULL;
    if (server->http_reader)
        server->core = core_open(
            &(struct core_host){
                {server, write_log, set_presence}, draw_seed, connections, {server, pair_on_the_side}},
            server->referee_reader, date_now(), problem);
    return server->core != NULL;
}

static void warn(void *context, const char *line)
{
    write_log(context, LOG_WARNING, line);
}

/* A server without analysis still referees. */
static void start_analyst(struct server *server, const char *directory)
{
    char path[PATH_MAX];
    struct problem problem;
    server->status.analyst = analyst_start(&(struct analyst_host){server, wake_loop, warn},
                                           data_path(directory, "arbiter.db", path), directory, &problem);
    if (!server->status.analyst)
        core_log(server->core, LOG_WARNING, "games will not be analysed: %s", problem.message);
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

/* Stores what has been accepted. Nobody has been told of it, so if that fails, nothing that counts is lost.
 */
static void stop_writing(struct server *server)
{
    struct core *core = server->core;
    if (!writer_stop(server->writer))
        return;
    if (core->sealed.count)
        core_stored(core);
    const struct batch *batch = core_seal(core);
    struct problem problem;
    if (batch && store_commit(server->writing, batch, &problem))
        core_stored(core);
}

static bool run(struct server *server, struct serve_options *options, int listener, struct http_options *http,
                struct problem *problem)
{
    uv_loop_t *loop = &server->loop;
    if (uv_loop_init(loop) != 0)
        return refuse_as(problem, PROBLEM_FAILURE, "cannot start; raise the limit on open files (ulimit -n)");
    loop->data = server;
    uv_loop_configure(loop, UV_METRICS_IDLE_TIME);
    uv_async_init(loop, &server->wake, on_wake);
    uv_timer_init(loop, &server->tick);
    uv_check_init(loop, &server->turn_end);
    uv_check_start(&server->turn_end, end_turn);
    for (int i = 0; i < 2; i++) {
        uv_signal_init(loop, &server->signals[i]);
        uv_signal_start(&server->signals[i], on_signal, i ? SIGINT : SIGTERM);
    }
    server->links.hall = &server->core->hall;
    server->links.context = server;
    server->links.attend = attend;
    server->links.proxy = options->proxy;
    house_runner_init(&server->house, options->address, options->port);
    links_start(&server->links, loop, listener);
    server->writer = writer_start(server->writing, wake_loop, server);
    if (!options->no_analysis)
        start_analyst(server, options->directory);
    server->http = http_start(http, problem);

    bool started = server->http && data_dir_announce(options, problem);
    if (started) {
        options->started(options);
        server->time.last = monotonic_now();
        wake_loop(server);
        uv_run(loop, UV_RUN_DEFAULT);
        data_dir_withdraw(options->directory);
    }

    links_stop(&server->links);
    house_runner_stop(&server->house);
    stop_writing(server);
    errands_close(&server->errands, server->core);
    http_stop(server->http);
    analyst_stop(server->status.analyst);
    uv_walk(loop, close_handle, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    uv_loop_close(loop);
    if (started)
        core_log(server->core, LOG_INFO, "stopped; starting again takes up every game where it stands");
    return started;
}

bool serve(struct serve_options *options, struct problem *problem)
{
    /* A closed socket or a file at its size limit must be an error to handle, not the end. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    umask(077);
    if (sodium_init() < 0)
        return refuse_as(problem, PROBLEM_FAILURE, "the system gives no random numbers; check /dev/urandom");

    struct http_options http = {.most_connections = connections_for_each()};
    if (!data_dir_claim(options->directory, problem))
        return false;
    int listener = listen_on(options->address, &options->port, "port", problem);
    http.listener =
        listener < 0 ? -1 : listen_on(options->address, &options->http_port, "http-port", problem);
    if (http.listener < 0 || !data_dir_organiser_hash(options->directory, http.organiser_hash, problem))
        return false;

    struct server *server = must_alloc(1, sizeof *server);
    log_start();
    status_init(&server->status);
    server->status.address = options->address;
    server->status.port = options->port;
    server->status.http_port = options->http_port;
    server->status.proxy = options->proxy;
    server->status.public_bots = options->public_bots;
    server->status.public_site = options->public_site;
    errands_init(&server->errands, &server->wake);
    bool served = open_core(server, options, http.most_connections, problem);
    if (served) {
        http.database = server->http_reader;
        http.status = &server->status;
        http.errands = &server->errands;
        served = run(server, options, listener, &http, problem);
    }
    core_close(server->core);
    store_close(server->http_reader);
    store_close(server->referee_reader);
    (served ? store_close : store_abandon)(server->writing);
    errands_free(&server->errands);
    status_free(&server->status);
    free(server);
    log_stop();
    return served;
}
