/* Named tokens for further organisers. */
#include <inttypes.h>

#include "common/json/write.h"
#include "common/text/name.h"
#include "server/cli/listing.h"
#include "server/sentences.h"

static int post_member(const struct arguments *arguments, const char *path, const char *key,
                       const char *value, void (*print)(const cJSON *reply))
{
    struct text body = {0};
    json_open(&body, NULL);
    json_string(&body, key, value);
    json_close(&body);
    struct client client;
    bool done = client_open(&client, arguments) && client_post(&client, &body, "%s", path);
    text_free(&body);
    return client_finish(&client, arguments, done, print);
}

static void print_issued(const cJSON *organiser)
{
    printf("%s can now do all that an organiser can. The token is shown this once:\n%s\n",
           json_get_string(organiser, "name"), json_get_string(organiser, "token"));
}

static int run_add(const struct arguments *arguments)
{
    char name[NAME_SIZE];
    struct problem problem;
    if (!name_clean(SAY(an_organisers_name), arguments->operands[0], false, name, &problem))
        return command_failed(arguments, "%s", problem.sentence.text);
    return post_member(arguments, "/organisers", "name", name, print_issued);
}

static void print_list(const cJSON *reply)
{
    print_objects(json_member(reply, "items"), WORDS("id", "name", "issued_by", "issued_at", "revoked_at"));
}

static int run_list(const struct arguments *arguments)
{
    return run_listing(arguments, "/organisers", print_list);
}

static void print_revoked(const cJSON *organiser)
{
    printf("The token of %s no longer works.\n", json_get_string(organiser, "name"));
}

static int run_revoke(const struct arguments *arguments)
{
    int64_t id;
    const char *why = operand_id(arguments, ORGANISER_ID, &id) ? flag_why(arguments) : NULL;
    if (!why)
        return EXIT_USAGE;
    char path[64];
    snprintf(path, sizeof path, "/organisers/%" PRId64 "/revoke", id);
    return post_member(arguments, path, "why", why, print_revoked);
}

static void print_name(const cJSON *organiser)
{
    puts(json_get_string(organiser, "name"));
}

static int run_whoami(const struct arguments *arguments)
{
    struct client client;
    bool done = client_open(&client, arguments) && client_get(&client, "/organisers/me");
    return client_finish(&client, arguments, done, print_name);
}

const struct command organiser_add_command = {
    .name = "organiser add",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Issue a token to another organiser, whose name the log will show",
    .example = "organiser add \"Table 2\"",
    .flags = {client_flags},
    .run = run_add,
};

const struct command organiser_list_command = {
    .name = "organiser list",
    .summary = "List the named organisers' tokens",
    .example = "organiser list",
    .flags = {client_flags},
    .run = run_list,
};

const struct command organiser_revoke_command = {
    .name = "organiser revoke",
    .operands = "ID",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Revoke a named organiser's token",
    .example = "organiser revoke 12 --why \"the slip was lost\"",
    .flags = {why_flags, client_flags},
    .run = run_revoke,
};

const struct command organiser_whoami_command = {
    .name = "organiser whoami",
    .summary = "Print the name under which the log shows your acts",
    .example = "organiser whoami --url http://127.0.0.1:7421",
    .flags = {client_flags},
    .run = run_whoami,
};
