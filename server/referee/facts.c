#include "server/referee/facts.h"
#include "common/text/problem.h"

#include <string.h>

const char *const match_state_names[] = {"waiting", "playing", "paused", "finished", "cancelled", NULL};
const char *const match_reason_names[] = {"", "played", "forfeit", "double_forfeit", "bye", "ruling", NULL};
const char *const game_state_names[] = {"setup", "playing", "finished", "void", NULL};

int name_index(const char *const names[], const char *word)
{
    for (int i = 0; names[i]; i++)
        if (strcmp(names[i], word) == 0)
            return i;
    return -1;
}

void results_set(struct text *results, int number, char result)
{
    while (results->length < (size_t)number)
        text_add_char(results, GAME_UNPLAYED);
    results->data[number - 1] = result;
}

int results_next(const struct text *results)
{
    return (int)strcspn(text_string(results), (const char[]){GAME_UNPLAYED, '\0'}) + 1;
}

struct score results_score(const struct text *results, const struct settings *settings)
{
    size_t first_gap = (size_t)results_next(results) - 1;
    struct score score = {0};
    for (size_t i = 0; i < results->length; i++) {
        if (i >= (size_t)settings->best_of && (i > first_gap || score_leader(score) != PARTY_NONE))
            break;
        if (results->data[i] == GAME_WON_BY_A)
            score.wins[PARTY_A]++;
        else if (results->data[i] == GAME_WON_BY_B)
            score.wins[PARTY_B]++;
        else if (results->data[i] == GAME_DRAWN)
            score.draws++;
    }
    return score;
}

enum side game_winner(const struct game_facts *game)
{
    return game->state == GAME_FINISHED ? game->winner : SIDE_NONE;
}

const char *game_reason(const struct game_facts *game)
{
    return game->void_seq ? "ruling" : game->reason;
}

void ruling_set_why(struct ruling_facts *ruling, const struct sentence *why)
{
    struct sentence printable;
    sentence_copy_printable(&printable, why);
    memcpy(ruling->why, printable.text, sizeof printable.text);
    memcpy(ruling->why_id, printable.id, sizeof printable.id);
    memcpy(ruling->why_args, printable.args, sizeof printable.args);
}

void ruling_set_detail(struct ruling_facts *ruling, const struct sentence *detail)
{
    sentence_copy_printable(&ruling->detail, detail);
}
