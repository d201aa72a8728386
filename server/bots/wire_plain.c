/* Nearly every line from a bot is {"type":"move","game":17,"ply":4,"move":"c3d4"}, with or without a space
 * after each colon and comma. That one form is read here, at a tenth of the cost of a parse. Nothing is
 * refused here: any other line is left to the JSON reader. */
#include "server/bots/wire.h"

enum { MOST_DIGITS = 15 }; /* so that it is below JSON_MAX_WHOLE */

struct rest {
    const char *at;
    const char *end;
};

/* A space in `form` may be left out. */
static bool take(struct rest *rest, const char *form)
{
    for (; *form; form++) {
        if (rest->at < rest->end && *rest->at == *form)
            rest->at++;
        else if (*form != ' ')
            return false;
    }
    return true;
}

static bool next_is_between(const struct rest *rest, char first, char last)
{
    return rest->at < rest->end && *rest->at >= first && *rest->at <= last;
}

static bool take_number(struct rest *rest, int64_t *number)
{
    if (!next_is_between(rest, '1', '9'))
        return false;
    *number = 0;
    for (int i = 0; i < MOST_DIGITS && next_is_between(rest, '0', '9'); i++)
        *number = *number * 10 + (*rest->at++ - '0');
    return true;
}

static bool take_move(struct rest *rest, char move[GAME_MOVE_SIZE])
{
    size_t length = 0;
    while (length < GAME_MOVE_SIZE - 1 &&
           (next_is_between(rest, 'a', 'z') || next_is_between(rest, '0', '9')))
        move[length++] = *rest->at++;
    move[length] = '\0';
    return length > 0;
}

bool wire_read_plain_move(const char *line, size_t length, struct bot_message *message)
{
    struct rest rest = {.at = line, .end = line + length};
    int64_t game, ply;
    if (!take(&rest, "{\"type\": \"move\", \"game\": ") || !take_number(&rest, &game) ||
        !take(&rest, ", \"ply\": ") || !take_number(&rest, &ply) || !take(&rest, ", \"move\": \"") ||
        !take_move(&rest, message->move) || !take(&rest, "\"}") || rest.at != rest.end)
        return false;
    message->kind = SAYS_MOVE;
    message->action.game = game;
    message->action.ply = ply;
    message->action.move = message->move;
    return true;
}

bool wire_peek_token(const char *line, size_t length, char *token, size_t size)
{
    struct rest rest = {.at = memmem(line, length, "\"token\"", strlen("\"token\"")), .end = line + length};
    if (!rest.at || !take(&rest, "\"token\" : \""))
        return false;
    size_t used = 0;
    while (used < size - 1 && rest.at < rest.end && *rest.at != '"')
        token[used++] = *rest.at++;
    token[used] = '\0';
    return take(&rest, "\"");
}
