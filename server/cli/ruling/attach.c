#include <inttypes.h>

#include "server/cli/listing.h"
#include "server/cli/record/input.h"

static void print_attachment(const cJSON *attachment)
{
    printf("Attachment %" PRId64 " of match %" PRId64 " is checked and stored. Games in it: %" PRId64 ".\n",
           json_get_whole(attachment, "id"), json_get_whole(attachment, "match"),
           json_get_whole(attachment, "games"));
    for (const cJSON *warning = first_of(attachment, "warnings"); warning; warning = warning->next)
        printf("warning: %s\n", json_get_string(warning, "message"));
}

static int run(const struct arguments *arguments)
{
    int64_t match;
    const char *why = operand_id(arguments, MATCH_ID, &match) ? flag_why(arguments) : NULL;
    if (!why)
        return EXIT_USAGE;
    struct text query = {0};
    text_add(&query, "why=");
    add_url_escaped(&query, why);
    struct record_file file = {.encoding = flag_encoding(arguments)};
    if (file.encoding.name) {
        text_add(&query, "&encoding=");
        add_url_escaped(&query, file.encoding.name);
    }
    struct text content = {0};
    struct client client;
    bool done = client_open(&client, arguments) &&
                record_input_load(arguments, arguments->operands[1], &content, &file, &client.problem) &&
                client_post(&client, &content, "/matches/%" PRId64 "/attachments?%s", match, query.data);
    text_free(&query);
    text_free(&content);
    return client_finish(&client, arguments, done, print_attachment);
}

static const struct flag flags[] = {{ENCODING_FLAG}, {0}};

const struct command ruling_attach_command = {
    .name = "ruling attach",
    .operands = "MATCH FILE",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Attach a WTN or PGN file to a result that was entered by hand\n"
               "Every move is checked, and the file becomes public. A match may have several.",
    .example = "ruling attach 3 game1.txt --why \"the score sheet that both teams signed\"",
    .flags = {why_flags, flags, client_flags},
    .run = run,
};
