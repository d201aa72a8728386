#include "server/views/live/transient.h"

#include <inttypes.h>

#include "common/json/write.h"
#include "server/views/views.h"

static void add_message(struct text *out, const char *name, const char *data)
{
    text_format(out, "event: %s\ndata: %s\n\n", name, data);
}

void transient_write_opening(struct text *out, const struct watch *watch)
{
    text_add(out, "retry: 1000\n");
    if (watch->start != WATCH_RESUMES)
        text_format(out, "id: %" PRId64 "\n", watch->after);
    if (watch->start == WATCH_IS_RESET)
        add_message(out, "reset", "{}");
    else
        text_add_char(out, '\n');
}

void transient_write_heartbeat(struct text *out, int64_t seq)
{
    text_format(out, "event: heartbeat\ndata: {\"seq\":%" PRId64 "}\n\n", seq);
}

static void write_online(struct text *out, struct database *database, const struct presence *presence,
                         const int64_t teams[], size_t count)
{
    json_open(out, NULL);
    json_open_array(out, "online");
    for (size_t i = 0; i < count; i++)
        if (presence->is_online(presence->context, teams[i]))
            view_team_name(out, NULL, database, teams[i]);
    json_close_array(out);
    json_close(out);
}

void transient_write_presence(struct text *out, struct database *database, const struct presence *presence,
                              const struct scope *scope)
{
    struct text data = {0};
    struct match_facts match = {0};
    struct ids teams = {0};
    if (scope->match) {
        read_match(database, scope->match, &match);
        write_online(&data, database, presence, match.teams, 2);
    } else {
        list_teams(database, &(struct filter){0}, &teams);
        write_online(&data, database, presence, teams.items, teams.count);
    }
    add_message(out, "presence", data.data);
    ids_free(&teams);
    text_free(&data);
}

void transient_write_clock(struct text *out, int64_t game, const struct game_clocks *clocks)
{
    struct text data = {0};
    json_open(&data, NULL);
    view_clock_members(&data, game, clocks);
    json_close(&data);
    add_message(out, "clock", data.data);
    text_free(&data);
}
