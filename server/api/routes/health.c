/* For monitors. Neither route waits for the referee or the disk. */
#include "server/api/request.h"

#include <inttypes.h>

#include "common/json/write.h"

static bool show_health(struct request *request)
{
    struct problem storage;
    if (!status_storage_works(request->server, &storage))
        return request_refuse(request, 503, &storage.sentence);
    bool well = status_checkpoints_work(request->server, &storage);
    json_open(&request->reply, NULL);
    json_string(&request->reply, "status", well ? "ok" : "warning");
    if (!well)
        json_string(&request->reply, "warning", storage.sentence.text);
    json_string(&request->reply, "version", ARBITER_VERSION);
    json_close(&request->reply);
    return true;
}

static void write_metric(struct text *out, const char *name, const char *type, const char *help,
                         uint64_t value)
{
    text_format(out, "# HELP arbiter_%s %s.\n# TYPE arbiter_%s %s\narbiter_%s %" PRIu64 "\n", name, help,
                name, type, name, value);
}

static bool show_metrics(struct request *request)
{
    request->content_type = "text/plain; version=0.0.4; charset=utf-8";
#define WRITE_METRIC(name, type, help)                                                                       \
    write_metric(&request->reply, #name, #type, help, request->server->metrics.name);
    METRICS(WRITE_METRIC)
    return true;
}

const struct route health_routes[] = {
    {"GET", "/healthz", ANYONE, .reply = show_health},
    {"GET", "/metrics", ANYONE, .reply = show_metrics},
    {0},
};
