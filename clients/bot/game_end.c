#include "clients/bot/game_end.h"

#include <inttypes.h>
#include <stdio.h>

#include "clients/bot/log.h"
#include "common/json/write.h"
#include "common/text/utf8.h"

enum { LINE_SIZE = 4096 };

static void write_end_as_json(struct text *line, const struct arbiter_end *end)
{
    const struct arbiter_game *game = end->game;
    json_open(line, NULL);
    json_number(line, "game", game->id);
    json_number(line, "match", game->match);
    json_number(line, "number", game->number);
    json_number(line, "best_of", game->best_of);
    json_string(line, "rules", game->rules);
    json_string(line, "side", game->side);
    json_string(line, "opponent", game->opponent);
    json_string(line, "result", end->result);
    json_string(line, "reason", end->reason);
    json_bool(line, "match_over", end->match_over);
    json_open(line, "score");
    json_number(line, "you", end->wins);
    json_number(line, "opponent", end->opponent_wins);
    json_close(line);
    json_close(line);
}

static void write_end(struct text *line, const struct arbiter_end *end)
{
    const struct arbiter_game *game = end->game;
    char raw[LINE_SIZE], printable[LINE_SIZE];
    snprintf(raw, sizeof raw, "game %" PRId64 " (%d of %d, %s against %s): %s, %s; %s %d-%d", game->id,
             game->number, game->best_of, game->side, game->opponent, end->result, end->reason,
             end->match_over ? "match over," : "now", end->wins, end->opponent_wins);
    UTF8_COPY(printable, raw);
    text_add(line, printable);
}

void print_game_end(const struct arbiter_end *end, bool json)
{
    if (!*end->result) {
        bot_log("game %" PRId64 ": the server no longer knows this game", end->game->id);
        return;
    }
    struct text line = {0};
    (json ? write_end_as_json : write_end)(&line, end);
    puts(line.data);
    fflush(stdout);
    text_free(&line);
}
