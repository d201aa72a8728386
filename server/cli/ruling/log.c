#include "server/cli/listing.h"

static void print_log(const cJSON *reply)
{
    print_objects(json_member(reply, "items"),
                  WORDS("at", "by", "action", "event", "match", "game", "team", "detail", "why"));
}

static int run(const struct arguments *arguments)
{
    return run_listing(arguments, "/rulings", print_log);
}

static const struct flag flags[] = {{"match", "ID", "only those on this match"}, {0}};

const struct command ruling_log_command = {
    .name = "ruling log",
    .summary = "Print the public log of rulings",
    .example = "ruling log --team Alpha",
    .flags = {flags, filter_flags, client_flags},
    .run = run,
};
