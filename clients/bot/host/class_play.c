/* `host` without --check: starts each team that has a hand-in, and watches the folder for changes. */
#include <stdlib.h>

#include "clients/bot/hand_in/hand_in.h"
#include "clients/bot/host/listing.h"
#include "clients/bot/host/team.h"
#include "clients/bot/log.h"
#include "common/json/read.h"
#include "common/os/clock.h"
#include "common/os/environment.h"
#include "common/os/file.h"

enum { LOOK_EVERY = 1000, TICK = 50 };

struct entry {
    struct hosted_team *team; /* NULL until it has handed something in */
    uint64_t seen, taken;     /* stamps of its hand-in */
};

struct class_play {
    const struct host *host;
    struct arbiter_bot login;
    struct entry *entries; /* in the order of the class list */
    struct words told;     /* the doubts of the last look */
    bool has_looked;
};

static bool was_told(const struct class_play *play, const char *doubt)
{
    for (size_t i = 0; i < play->told.count; i++)
        if (strcmp(play->told.items[i], doubt) == 0)
            return true;
    return false;
}

static void tell_new_doubts(struct class_play *play, const struct listing *listing)
{
    struct words doubts = {0};
    listing_add_doubts(play->host, listing, &doubts);
    for (size_t i = 0; i < doubts.count; i++)
        if (!was_told(play, doubts.items[i]))
            bot_log("%s", doubts.items[i]);
    words_free(&play->told);
    play->told = doubts;
}

/* A change counts once it has been seen twice, so that a hand-in that is still being copied is left alone. */
static void look_at(struct class_play *play, size_t index, const char *path)
{
    struct entry *entry = &play->entries[index];
    const struct class_member *member = &play->host->class.members[index];
    uint64_t stamp = *path ? hand_in_stamp(path) : 0;
    bool is_steady = stamp == entry->seen || !play->has_looked;
    entry->seen = stamp;
    if (!is_steady || stamp == entry->taken)
        return;
    entry->taken = stamp;
    if (!entry->team)
        entry->team = hosted_team_start(play->host, member, &play->login);
    if (entry->team)
        hosted_team_change(entry->team, path);
    else
        bot_log("%s cannot play, as no more threads can be started; raise ulimit -u", member->name);
}

/* A folder that cannot be reached for a while, as on a network, logs nobody out. */
static void look(struct class_play *play)
{
    struct listing listing;
    listing_read(play->host, &listing);
    if (file_exists(play->host->folder)) {
        tell_new_doubts(play, &listing);
        for (size_t i = 0; i < listing.team_count; i++)
            if (listing.by_team[i].count <= 1)
                look_at(play, i, listing.by_team[i].count ? listing.by_team[i].items[0] : "");
    }
    play->has_looked = true;
    listing_free(&listing);
}

static bool are_all_refused(const struct class_play *play)
{
    size_t started = 0, refused = 0;
    for (size_t i = 0; i < play->host->class.count; i++) {
        const struct hosted_team *team = play->entries[i].team;
        started += team != NULL;
        refused += team && hosted_team_is_refused(team);
    }
    return started > 0 && refused == started;
}

static int64_t secret_number(void)
{
    uint64_t bits;
    if (uv_random(NULL, NULL, &bits, sizeof bits, 0, NULL) != 0)
        abort();
    return (int64_t)(bits % JSON_MAX_WHOLE) + 1;
}

int play_class(const struct host *host)
{
    char worker[PATH_SIZE];
    if (!*environment_setting("ARBITER_WORKER", worker))
        uv_os_gethostname(worker, &(size_t){sizeof worker});
    struct class_play play = {
        .host = host,
        .login = {.server = flag_text(host->arguments, "server", NULL),
                  .worker = flag_text(host->arguments, "worker", worker),
                  .rules = flag_text(host->arguments, "rules", NULL),
                  .machine = secret_number()},
        .entries = must_alloc(host->class.count, sizeof *play.entries),
    };
    for (millis look_due = 0; !*host->leaving && !are_all_refused(&play); uv_sleep(TICK)) {
        if (monotonic_now() >= look_due) {
            look(&play);
            look_due = monotonic_now() + LOOK_EVERY;
        }
    }
    bool is_refused = !*host->leaving;
    for (size_t i = 0; i < host->class.count; i++)
        hosted_team_finish(play.entries[i].team);
    free(play.entries);
    words_free(&play.told);
    return is_refused ? command_failed(host->arguments, "every team was refused, for the reasons above")
                      : EXIT_DONE;
}
