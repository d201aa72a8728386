#include "clients/engines/book.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

enum { WEIGHT_DIGITS = 7, MOST_WEIGHT = 9999999 };

struct book_entry {
    char *start; /* of its row: the position and the move */
    int weight;
};

/* The board, the side to move and a tab. */
static void write_key(const struct game_rules *rules, const void *state, char key[GAME_POSITION_SIZE])
{
    rules->write_position(state, key);
    memcpy(key + strcspn(key, " ") + 2, "\t", 2);
}

void book_add_game(struct book_builder *builder, const struct record *record)
{
    const struct game_rules *rules = record->rules;
    void *state = must_alloc(1, rules->state_size);
    rules->set_up(state, record->start, NULL, NULL);
    for (int ply = 0; ply < builder->plies && ply < record->move_count && !rules->outcome(state).over;
         ply++) {
        char start[GAME_POSITION_SIZE + GAME_MOVE_SIZE];
        write_key(rules, state, start);
        rules->write_move(record->moves[ply].move, start + strlen(start));
        int weight = record->winner == SIDE_NONE ? 1 : record->winner == rules->to_move(state) ? 2 : 0;
        builder->entries =
            must_grow(builder->entries, &builder->capacity, builder->count + 1, sizeof *builder->entries);
        builder->entries[builder->count++] = (struct book_entry){must_copy(start), weight};
        rules->play(state, record->moves[ply].move);
    }
    free(state);
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const struct book_entry *)a)->start, ((const struct book_entry *)b)->start);
}

void book_finish(struct book_builder *builder, int least_games, struct text *out)
{
    struct book_entry *entries = builder->entries;
    if (entries)
        qsort(entries, builder->count, sizeof *entries, compare_entries);
    int games = 0, weight = 0;
    for (size_t i = 0; entries && i < builder->count; i++) {
        games++;
        weight += entries[i].weight;
        if (i + 1 == builder->count || compare_entries(&entries[i], &entries[i + 1]) != 0) {
            if (weight > 0 && games >= least_games)
                text_format(out, "%s\t%d\n", entries[i].start, weight < MOST_WEIGHT ? weight : MOST_WEIGHT);
            games = weight = 0;
        }
        free(entries[i].start);
    }
    free(entries);
    *builder = (struct book_builder){0};
}

/* The start of the next row, or NULL if this one is malformed. */
static const char *skip_row(const char *row)
{
    static const size_t longest[] = {GAME_POSITION_SIZE, GAME_MOVE_SIZE - 1};
    for (size_t i = 0; i < COUNT_OF(longest); i++) {
        size_t length = strcspn(row, "\t\n");
        if (length == 0 || length > longest[i] || row[length] != '\t')
            return NULL;
        row += length + 1;
    }
    size_t digits = strspn(row, "0123456789");
    const char *end = row + digits + (row[digits] == '\r');
    return digits > 0 && digits <= WEIGHT_DIGITS && *end == '\n' ? end + 1 : NULL;
}

bool book_check(const char *book, struct problem *problem)
{
    const char *before = NULL;
    for (int number = 1; *book; number++) {
        const char *next = skip_row(book);
        if (!next)
            return refuse_in_english(
                problem,
                "row %d is not a position, a move and a weight, with tabs between and a line end after",
                number);
        if (before && strncmp(before, book, strcspn(book, "\t") + 1) > 0)
            return refuse_in_english(problem, "row %d is out of order", number);
        before = book;
        book = next;
    }
    return true;
}

static const char *first_row_from(const char *book, const char *key)
{
    const char *low = book, *high = book + strlen(book);
    while (low < high) {
        const char *row = low + (high - low) / 2;
        while (row > low && row[-1] != '\n')
            row--;
        if (strncmp(row, key, strlen(key)) < 0)
            low = skip_row(row);
        else
            high = row;
    }
    return low;
}

bool book_choose(const char *book, const struct engine_turn *turn, struct chance *chance, game_move *move)
{
    char key[GAME_POSITION_SIZE];
    write_key(turn->rules, turn->state, key);
    size_t length = strlen(key);
    int total = 0;
    const char *row = first_row_from(book, key);
    for (int rows = 0; rows < GAME_MAX_MOVES && strncmp(row, key, length) == 0; rows++, row = skip_row(row)) {
        const char *name = row + length, *tab = strchr(name, '\t');
        char text[GAME_MOVE_SIZE];
        snprintf(text, sizeof text, "%.*s", (int)(tab - name), name);
        int weight = (int)strtol(tab, NULL, 10);
        game_move listed;
        if (weight == 0 || !turn->rules->read_move(turn->state, turn->die, text, &listed, NULL))
            continue;
        total += weight;
        if (chance_below(chance, total) < weight)
            *move = listed;
    }
    return total > 0;
}
