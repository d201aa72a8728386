/* Any requests to the API of a live server, without sockets. Each line is one request:
 *     METHOD PATH?QUERY TOKEN BODY
 * The organiser's token is "x", the teams' are "a" and "b", and "-" sends none. */
#include <sodium.h>
#include <stdio.h>

#include "server/api/reply_cache.h"
#include "server/referee/token.h"
#include "tests/fuzz/live.h"

static const char *next_word(char **rest, const char *separator)
{
    const char *word = strsep(rest, separator);
    return word ? word : "";
}

static void read_target(struct request *request, char *target)
{
    request->path = next_word(&target, "?");
    while (target && request->parameter_count < MOST_PARAMETERS) {
        char *value = strsep(&target, "&");
        const char *name = next_word(&value, "=");
        request->parameters[request->parameter_count++] = (struct pair){name, value ? value : ""};
    }
}

static bool answer(struct live *live, struct request *request)
{
    if (!request_route(request) || !request_prepare(request))
        return false;
    bool acted = !request->route->act || request->route->act(request, live->server.runtime);
    server_wait(&live->server, 100);
    bool answered = acted && request_run(request, request->route->reply);
    /* A live stream has no last part. */
    for (int part = 0; answered && request->more && part < 100; part++)
        answered = request_run(request, request->more);
    return answered;
}

static void serve_line(struct live *live, struct status *status, struct reply_cache *reply_cache, char *line)
{
    unsigned char organiser_hash[TOKEN_HASH_SIZE];
    token_hash("x", organiser_hash);
    struct request request = {.database = live->server.reader,
                              .server = status,
                              .reply_cache = reply_cache,
                              .organiser_hash = organiser_hash};
    request.method = next_word(&line, " ");
    read_target(&request, strsep(&line, " "));
    char authorization[64];
    snprintf(authorization, sizeof authorization, "Bearer %s", next_word(&line, " "));
    request.authorization = strcmp(authorization, "Bearer -") == 0 ? NULL : authorization;
    text_add(&request.body, line ? line : "");

    int64_t before = referee_counters(live->server.runtime->referee).team;
    if (!answer(live, &request)) {
        request_write_error(&request);
        assert(request.status >= 400 && request.status != 500 && request.problem.sentence.text[0]);
    }
    const struct referee *referee = live->server.runtime->referee;
    for (int64_t team = before + 1; team <= referee_counters(referee).team; team++)
        assert(request.organiser[0] || referee_team(referee, team)->house);
    if (!request.content_type && request.content)
        assert_is_json(request.content->bytes, request.content->length);
    else if (!request.content_type && !request.more)
        assert_is_json(request.reply.data, request.reply.length);
    request_free(&request);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct live live;
    struct status status = {0};
    struct reply_cache reply_cache = {0};
    assert(sodium_init() >= 0);
    status_init(&status);
    live_open(&live);
    char *lines = fuzz_string(data, size);
    for (char *rest = lines; rest && *rest;)
        serve_line(&live, &status, &reply_cache, strsep(&rest, "\n"));
    free(lines);
    reply_cache_forget(&reply_cache);
    live_close(&live);
    status_free(&status);
    return 0;
}
