/* `host --check`: builds every hand-in, plays a short game with each, and writes its report. */
#include <stdio.h>
#include <stdlib.h>

#include "clients/bot/host/fault.h"
#include "clients/bot/host/listing.h"
#include "clients/bot/log.h"
#include "common/text/utf8.h"

struct class_check {
    const struct host *host;
    struct listing listing;
    atomic_size_t taken, faulty;
};

static void check_one(struct class_check *check, const char *path, int core)
{
    const struct host *host = check->host;
    struct version *version = version_read(host, path);
    version_build(host, version, core);
    version_try(host, version, core);
    if (!*host->leaving) {
        char name[FAULT_LINE_SIZE], summary[FAULT_LINE_SIZE];
        bool is_faulty = version->fault.length > 0;
        check->faulty += is_faulty;
        write_report(host, version, &version->fault);
        UTF8_COPY(name, version->name);
        printf("%-7s %s%s%s\n", is_faulty ? "failed" : "ok", name, is_faulty ? ": " : "",
               fault_summary(&version->fault, summary));
        fflush(stdout);
    }
    version_free(version);
}

static void check_on_one_core(void *argument)
{
    struct class_check *check = argument;
    int core = cores_take_free(check->host->cores);
    for (size_t i; !*check->host->leaving && (i = check->taken++) < check->listing.paths.count;)
        check_one(check, check->listing.paths.items[i], core);
    cores_give_back(check->host->cores, core);
}

static void check_on_all_cores(struct class_check *check)
{
    int wanted = cores_count(check->host->cores) - 1, started = 0;
    uv_thread_t *threads = must_alloc((size_t)wanted, sizeof *threads);
    while (started < wanted && uv_thread_create(&threads[started], check_on_one_core, check) == 0)
        started++;
    check_on_one_core(check);
    while (started > 0)
        uv_thread_join(&threads[--started]);
    free(threads);
}

int check_class(const struct host *host)
{
    struct class_check check = {.host = host};
    struct words doubts = {0};
    listing_read(host, &check.listing);
    check_on_all_cores(&check);
    listing_add_doubts(host, &check.listing, &doubts);
    for (size_t i = 0; i < doubts.count; i++)
        bot_log("%s", doubts.items[i]);
    size_t count = check.listing.paths.count, faulty = check.faulty;
    size_t unused = listing_count_unused(&check.listing);
    words_free(&doubts);
    listing_free(&check.listing);

    if (*host->leaving)
        return command_failed(host->arguments, "the check was interrupted; run it again");
    if (count == 0)
        return command_failed(host->arguments, "%s is empty; put a folder or a zip for each team in it",
                              host->folder);
    if (faulty > 0)
        return command_failed(host->arguments, "%zu of %zu programs failed; their reports in %s say why",
                              faulty, count, host->reports);
    if (unused > 0)
        return command_failed(host->arguments,
                              "%zu of the hand-ins would not play, for the names shown above", unused);
    printf("All %zu programs passed. Their reports are in %s.\n", count, host->reports);
    return EXIT_DONE;
}
