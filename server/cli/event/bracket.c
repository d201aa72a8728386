/* A bracket is drawn from its last match backwards, one team a line, in ASCII: box-drawing characters are
 * twice as wide on many Chinese terminals. */
#include "server/cli/event/print.h"

#include <stdio.h>
#include <string.h>

#include "server/cli/reply.h"
#include "server/event/title.h"

enum { MOST_COLUMNS = 24, AROUND_LABEL = 5 };

struct drawing {
    const cJSON *fixtures;
    size_t widths[MOST_COLUMNS];
    bool bars[MOST_COLUMNS]; /* the line being drawn passes between the two teams of a match in that column */
    bool measuring;
};

static const cJSON *origin_of(const cJSON *fixture, int side)
{
    return cJSON_GetArrayItem(json_member(fixture, "from"), side);
}

const char *slot_label(const cJSON *fixtures, const cJSON *fixture, int side, char text[SLOT_LABEL_SIZE])
{
    const char *team = json_get_string(fixture, side ? "b" : "a");
    const cJSON *origin = origin_of(fixture, side);
    const char *kind = json_get_string(origin, "kind");
    const cJSON *feeder = cJSON_GetArrayItem(fixtures, (int)json_get_whole(origin, "fixture"));
    char letters[GROUP_LETTERS_SIZE];
    if (team[0])
        return team;
    if (cJSON_IsTrue(json_member(origin, "empty")))
        return "(bye)";
    if (strcmp(kind, "group") == 0 && json_get_whole(origin, "groups") == 1)
        snprintf(text, SLOT_LABEL_SIZE, "(place %d of stage %d)", (int)json_get_whole(origin, "place"),
                 (int)json_get_whole(origin, "stage"));
    else if (strcmp(kind, "group") == 0)
        snprintf(text, SLOT_LABEL_SIZE, "(group %s, place %d)",
                 group_letters((int)json_get_whole(origin, "group"), letters),
                 (int)json_get_whole(origin, "place"));
    else if (strcmp(kind, "loser") == 0)
        snprintf(text, SLOT_LABEL_SIZE, "(loser of %s, table %d)",
                 json_get_string(json_member(feeder, "title"), "text"),
                 (int)json_get_whole(origin, "number"));
    else
        return "?";
    return text;
}

/* The match of the same bracket whose winner comes to that side, or NULL. */
static const cJSON *feeder_of(const struct drawing *drawing, const cJSON *fixture, int side)
{
    const cJSON *origin = origin_of(fixture, side);
    if (!has_word(origin, "kind", "winner") ||
        !has_word(origin, "bracket", json_get_string(fixture, "bracket")) ||
        has_word(origin, "bracket", "final"))
        return NULL;
    return cJSON_GetArrayItem(drawing->fixtures, (int)json_get_whole(origin, "fixture"));
}

static void draw_line(struct drawing *drawing, int column, const char *label, bool fed, bool last)
{
    size_t used = display_width(label) + AROUND_LABEL;
    if (drawing->measuring) {
        drawing->widths[column] = used > drawing->widths[column] ? used : drawing->widths[column];
        return;
    }
    int end = column;
    for (int i = 0; i < column; i++)
        printf("%*s", (int)drawing->widths[i], fed && i == column - 1 ? "+" : "");
    printf("%s %s", fed ? "-" : " ", label);
    for (size_t i = used - 3; !last && i < drawing->widths[column]; i++)
        putchar(i == used - 3 ? ' ' : i + 1 == drawing->widths[column] ? '+' : '-');
    for (int i = column + 1; i < MOST_COLUMNS; i++)
        end = drawing->bars[i] ? i : end;
    for (int i = column + 1; i <= end; i++)
        printf("%*s", (int)drawing->widths[i], drawing->bars[i] ? "|" : "");
    putchar('\n');
}

static void draw_slot(struct drawing *drawing, const cJSON *fixture, int side, int column)
{
    const cJSON *feeder = column > 0 ? feeder_of(drawing, fixture, side) : NULL;
    char room[SLOT_LABEL_SIZE];
    struct text label = {0};
    text_add(&label, slot_label(drawing->fixtures, fixture, side, room));
    if (first_of(fixture, "score"))
        text_format(&label, " [%d%s]", wins_of(fixture, side),
                    cJSON_IsTrue(json_member(fixture, "forfeit")) ? "f" : "");

    drawing->bars[column] = side == 1;
    if (feeder)
        draw_slot(drawing, feeder, 0, column - 1);
    draw_line(drawing, column, text_string(&label), feeder != NULL, false);
    drawing->bars[column] = side == 0;
    if (feeder)
        draw_slot(drawing, feeder, 1, column - 1);
    drawing->bars[column] = false;
    text_free(&label);
}

static void draw_tree(const cJSON *fixtures, const cJSON *root, const char *title, int64_t rounds)
{
    struct drawing drawing = {.fixtures = fixtures};
    const char *winner = json_get_string(root, "winner");
    if (rounds < 1 || rounds >= MOST_COLUMNS)
        return;
    printf("%s\n", title);
    for (int pass = 0; pass < 2; pass++) {
        drawing.measuring = pass == 0;
        draw_slot(&drawing, root, 0, (int)rounds - 1);
        draw_line(&drawing, (int)rounds, winner[0] ? winner : "?", true, true);
        draw_slot(&drawing, root, 1, (int)rounds - 1);
    }
}

void print_brackets(const cJSON *fixtures)
{
    for (const cJSON *fixture = fixtures ? fixtures->child : NULL; fixture; fixture = fixture->next) {
        int64_t round = json_get_whole(fixture, "round");
        bool last = !has_word(fixture->next, "bracket", json_get_string(fixture, "bracket"));
        if (last && has_word(fixture, "bracket", "main"))
            draw_tree(fixtures, fixture, "", round);
        else if (last && has_word(fixture, "bracket", "losers"))
            draw_tree(fixtures, fixture, "\nLosers' bracket", round);
        else if (has_word(fixture, "bracket", "third_place"))
            draw_tree(fixtures, fixture, "\nThird place", 1);
        else if (has_word(fixture, "bracket", "final") && !cJSON_IsTrue(json_member(fixture, "if_needed")))
            draw_tree(fixtures, fixture, round == 1 ? "\nGrand final" : "\nGrand final, second match", 1);
    }
}
