/* Everything in one download. It is written a part at a time, as the reader takes it, and each part is a
 * short read of its own, so that a slow reader holds neither memory nor a snapshot of the database. */
#include "server/api/request.h"

#include <string.h>

#include "common/text/alloc.h"
#include "common/text/csv_write.h"
#include "server/views/flat.h"
#include "server/views/views.h"

enum { PART_ITEMS = 100, PART_BYTES = 64 * 1024 };

struct source {
    const char *const *states;
    void (*list)(struct database *, const struct filter *, struct ids *);
    bool (*write)(struct text *, struct database *, int64_t id);
    const char *const *columns; /* NULL if it is not CSV */
};

struct download {
    struct source source;
    struct filter filter;
};

static bool write_part(struct request *request)
{
    struct download *download = request->work;
    struct ids ids = {0};
    download->source.list(request->database, &download->filter, &ids);
    for (size_t i = 0; i < ids.count && request->reply.length < PART_BYTES; i++) {
        download->source.write(&request->reply, request->database, ids.items[i]);
        download->filter.after = ids.items[i];
    }
    request->more = ids.count ? write_part : NULL;
    ids_free(&ids);
    return true;
}

static bool begin(struct request *request, struct source source)
{
    struct download *download = request->work = must_alloc(1, sizeof *download);
    download->source = source;
    if (!request_filter(request, source.states, &download->filter))
        return false;
    download->filter.limit = PART_ITEMS;
    request_attach(request, strrchr(request->route->path, '/') + 1);
    request->content_type = source.columns ? "text/csv; charset=utf-8" : "application/x-ndjson";
    if (source.columns)
        csv_begin(&(struct csv_writer){.out = &request->reply}, source.columns);
    return write_part(request);
}

/* Apart from `out`, where the JSON writer would put a comma between two games. */
static bool write_game_line(struct text *out, struct database *database, int64_t id)
{
    struct text line = {0};
    bool found = view_game(&line, database, id);
    if (found)
        text_format(out, "%s\n", line.data);
    text_free(&line);
    return found;
}

static bool send_game_lines(struct request *request)
{
    return begin(request,
                 (struct source){.states = game_states, .list = list_games, .write = write_game_line});
}

static bool send_games(struct request *request)
{
    return begin(request, (struct source){.states = game_states,
                                          .list = list_games,
                                          .write = flat_game,
                                          .columns = flat_game_columns});
}

static bool send_moves(struct request *request)
{
    return begin(request, (struct source){.states = game_states,
                                          .list = list_games,
                                          .write = flat_moves,
                                          .columns = flat_move_columns});
}

static bool send_matches(struct request *request)
{
    return begin(request, (struct source){.states = match_states,
                                          .list = list_matches,
                                          .write = flat_match,
                                          .columns = flat_match_columns});
}

static const char *const game_filters[] = {"event", "match", "team", "state", "after", NULL};
static const char *const match_filters[] = {"event", "team", "state", "after", NULL};

const struct route download_routes[] = {
    {"GET", "/api/v1/games.ndjson", ANYONE, .reply = send_game_lines, .parameters = game_filters,
     .costly = true},
    {"GET", "/api/v1/games.csv", ANYONE, .reply = send_games, .parameters = game_filters, .costly = true},
    {"GET", "/api/v1/moves.csv", ANYONE, .reply = send_moves, .parameters = game_filters, .costly = true},
    {"GET", "/api/v1/matches.csv", ANYONE, .reply = send_matches, .parameters = match_filters,
     .costly = true},
    {0},
};
