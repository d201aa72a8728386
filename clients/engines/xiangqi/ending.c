/* A number's digits, from the lowest: who is to move, where the attacking piece stands, and for each side
 * its general's point, the set of its advisors' points and the set of its elephants'. */
#include "clients/engines/xiangqi/ending.h"

#include <stdio.h>
#include <string.h>

#include "rules/xiangqi/fen.h"

enum { PALACE_POINTS = 9, ADVISOR_POINTS = 5, ELEPHANT_POINTS = 7 };

/* As red sees them, in rising order. */
static const uint8_t advisor_points[ADVISOR_POINTS] = {0x03, 0x05, 0x14, 0x23, 0x25};
static const uint8_t elephant_points[ELEPHANT_POINTS] = {0x02, 0x06, 0x20, 0x24, 0x28, 0x42, 0x46};

static int seen_by(enum side side, int point)
{
    return xiangqi_point(xiangqi_file(point), xiangqi_own_rank(side, point));
}

/* The ways to put up to two like pieces on that many points. */
static size_t ways(int points, int pieces)
{
    return (size_t)(pieces == 0 ? 1 : pieces == 1 ? points : points * (points - 1) / 2);
}

/* Up to two like pieces, by their places in a list of points. */
struct pair {
    int count;
    int places[2];
};

static void add_to_pair(struct pair *pair, const uint8_t *points, int point)
{
    int place = 0;
    while (points[place] != point)
        place++;
    pair->places[pair->count++] = place;
}

static size_t number_of_pair(struct pair pair)
{
    int a = pair.places[0], b = pair.places[1];
    return pair.count < 2 ? (size_t)a : a < b ? ways(b, 2) + (size_t)a : ways(a, 2) + (size_t)b;
}

enum side ending_of(const struct xiangqi_board *board, struct ending *ending, size_t *number)
{
    struct pair advisors[2] = {0}, elephants[2] = {0};
    enum side attacker = SIDE_NONE;
    int attacking_point = 0;
    for (enum side side = SIDE_RED; side <= SIDE_OTHER; side++) {
        int points[XIANGQI_MAX_PIECES];
        for (int i = xiangqi_pieces(board, side, points) - 1; i >= 0; i--) {
            enum xiangqi_kind kind = xiangqi_kind_of(xiangqi_at(board, points[i]));
            if (kind == XIANGQI_ADVISOR) {
                add_to_pair(&advisors[side], advisor_points, seen_by(side, points[i]));
            } else if (kind == XIANGQI_ELEPHANT) {
                add_to_pair(&elephants[side], elephant_points, seen_by(side, points[i]));
            } else if (kind != XIANGQI_GENERAL) {
                if (attacker != SIDE_NONE)
                    return SIDE_NONE;
                attacker = side;
                attacking_point = seen_by(side, points[i]);
                ending->piece = kind;
            }
        }
    }
    if (attacker == SIDE_NONE)
        return SIDE_NONE;

    size_t sum = 0;
    for (int role = DEFENDER; role >= ATTACKER; role--) {
        enum side side = role == ATTACKER ? attacker : side_opposite(attacker);
        int general = seen_by(side, board->generals[side]);
        ending->advisors[role] = advisors[side].count;
        ending->elephants[role] = elephants[side].count;
        sum = sum * ways(ELEPHANT_POINTS, elephants[side].count) + number_of_pair(elephants[side]);
        sum = sum * ways(ADVISOR_POINTS, advisors[side].count) + number_of_pair(advisors[side]);
        sum = sum * PALACE_POINTS + (size_t)(3 * xiangqi_rank(general) + xiangqi_file(general) - 3);
    }
    sum = sum * ENDING_POINTS +
          (size_t)(xiangqi_rank(attacking_point) * XIANGQI_FILES + xiangqi_file(attacking_point));
    if (number)
        *number = 2 * sum + (board->to_move != attacker);
    return attacker;
}

size_t ending_size(struct ending ending)
{
    size_t size = 2 * ENDING_POINTS;
    for (int role = ATTACKER; role <= DEFENDER; role++)
        size *= PALACE_POINTS * ways(ADVISOR_POINTS, ending.advisors[role]) *
                ways(ELEPHANT_POINTS, ending.elephants[role]);
    return size;
}

static int take_digit(size_t *number, size_t base)
{
    int digit = (int)(*number % base);
    *number /= base;
    return digit;
}

static bool place(struct xiangqi_board *board, enum side side, enum xiangqi_kind kind, int own_point)
{
    int point = seen_by(side, own_point);
    if (xiangqi_at(board, point))
        return false;
    xiangqi_put(board, point, xiangqi_piece_of(side, kind));
    return true;
}

static bool place_pair(struct xiangqi_board *board, enum side side, enum xiangqi_kind kind, int count,
                       size_t *number)
{
    bool advisors = kind == XIANGQI_ADVISOR;
    const uint8_t *points = advisors ? advisor_points : elephant_points;
    int low = take_digit(number, ways(advisors ? ADVISOR_POINTS : ELEPHANT_POINTS, count)), high = 1;
    while (count == 2 && low >= high)
        low -= high++;
    return (count < 1 || place(board, side, kind, points[low])) &&
           (count < 2 || place(board, side, kind, points[high]));
}

bool ending_set_up(struct ending ending, size_t number, struct xiangqi_board *board)
{
    xiangqi_clear(board);
    if (take_digit(&number, 2))
        xiangqi_pass(board);
    int point = take_digit(&number, ENDING_POINTS);
    place(board, SIDE_RED, ending.piece, xiangqi_point(point % XIANGQI_FILES, point / XIANGQI_FILES));
    for (int role = ATTACKER; role <= DEFENDER; role++) {
        enum side side = role == ATTACKER ? SIDE_RED : SIDE_OTHER;
        int general = take_digit(&number, PALACE_POINTS);
        if (!place(board, side, XIANGQI_GENERAL, xiangqi_point(3 + general % 3, general / 3)) ||
            !place_pair(board, side, XIANGQI_ADVISOR, ending.advisors[role], &number) ||
            !place_pair(board, side, XIANGQI_ELEPHANT, ending.elephants[role], &number))
            return false;
    }
    return true;
}

int ending_id(struct ending ending)
{
    int id = (int)ending.piece - XIANGQI_HORSE;
    for (int role = ATTACKER; role <= DEFENDER; role++)
        id = 9 * id + 3 * ending.advisors[role] + ending.elephants[role];
    return id;
}

const char *ending_write_name(struct ending ending, char name[ENDING_NAME_SIZE])
{
    snprintf(name, ENDING_NAME_SIZE, "%c%.*s%.*s-%.*s%.*s", "NRCP"[ending.piece - XIANGQI_HORSE],
             ending.advisors[ATTACKER], "AA", ending.elephants[ATTACKER], "BB", ending.advisors[DEFENDER],
             "AA", ending.elephants[DEFENDER], "BB");
    return name;
}

bool ending_read_name(const char *name, struct ending *ending)
{
    if (!strchr(name, '-'))
        return false;
    *ending = (struct ending){xiangqi_kind_of_letter(*name)};
    enum role role = ATTACKER;
    for (const char *letter = name + 1; *letter; letter++) {
        enum xiangqi_kind kind = xiangqi_kind_of_letter(*letter);
        int *count = kind == XIANGQI_ADVISOR ? ending->advisors : ending->elephants;
        if (*letter == '-' && role == ATTACKER)
            role = DEFENDER;
        else if ((kind != XIANGQI_ADVISOR && kind != XIANGQI_ELEPHANT) || ++count[role] > 2)
            return false;
    }
    return ending->piece >= XIANGQI_HORSE;
}
