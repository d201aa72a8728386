/* Every game keeps what its struct game_rules states, in random play. */
#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "rules/replay.h"
#include "tests/unit/unit.h"

enum { GAMES_OF_EACH = 20 };

static uint32_t next_random(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 16;
}

static void sizes_fit_the_room_for_any_game(void **state)
{
    (void)state;
    for (const struct game_rules *const *rules = game_list; *rules; rules++) {
        assert_in_range((*rules)->sizes.moves, 1, GAME_MAX_MOVES);
        assert_in_range((*rules)->sizes.position, 1, GAME_POSITION_SIZE);
        assert_in_range((*rules)->sizes.diagram, 1, GAME_DIAGRAM_SIZE);
        assert_in_range((*rules)->sizes.history, (*rules)->history ? 1 : 0, GAME_MAX_HISTORY);
    }
}

static void options_are_listed_once_and_have_a_usual_value(void **state)
{
    (void)state;
    for (const struct game_rules *const *rules = game_list; *rules; rules++) {
        for (int i = 0; i < (*rules)->option_count; i++) {
            const struct game_option *option = &(*rules)->options[i];
            assert_true(option->least >= 1);
            assert_in_range(option->usual, option->least, option->most);
            assert_in_range(option->offset, 0, sizeof(struct game_options) - sizeof(int));
            int listed = 0;
            for (int index = 0; game_option_at(index); index++)
                if (strcmp(game_option_at(index)->name, option->name) == 0)
                    listed++;
            assert_int_equal(listed, 1);
        }
    }
}

static void check_texts(const struct game_rules *rules, const void *state)
{
    char position[GAME_POSITION_SIZE], again[GAME_POSITION_SIZE], diagram[GAME_DIAGRAM_SIZE];
    rules->write_position(state, position);
    rules->write_diagram(state, diagram);
    assert_in_range(strlen(position) + 1, 1, rules->sizes.position);
    assert_in_range(strlen(diagram) + 1, 1, rules->sizes.diagram);
    if (rules->history) {
        struct game_history history;
        rules->history(state, &history);
        assert_in_range(history.count, 0, rules->sizes.history);
    }

    void *copy = must_alloc(1, rules->state_size);
    assert_true(rules->set_up(copy, position, NULL, NULL));
    rules->write_position(copy, again);
    assert_string_equal(again, position);
    free(copy);
}

/* With every option at its most, which makes the longest games. */
static void play_at_random(const struct game_rules *rules, uint32_t seed)
{
    struct game_options options = {0};
    for (int i = 0; i < rules->option_count; i++)
        game_options_set(&options, &rules->options[i], rules->options[i].most);
    struct game_replay replay = game_replay_from(rules, must_alloc(1, rules->state_size));
    rules->start(replay.state, rules->default_placement, rules->default_placement, &options);
    assert_int_equal(rules->to_move(replay.state), SIDE_RED);
    while (!rules->outcome(replay.state).over) {
        int die = rules->has_dice ? 1 + (int)(next_random(&seed) % 6) : 0;
        game_move legal[GAME_MAX_MOVES], read;
        int count = rules->legal_moves(replay.state, die, legal);
        assert_in_range(count, 1, rules->sizes.moves);
        game_move move = legal[next_random(&seed) % (uint32_t)count];
        char text[GAME_MOVE_SIZE];
        rules->write_move(move, text);
        assert_true(rules->read_move(replay.state, die, text, &read, NULL));
        assert_int_equal(read, move);

        assert_false(game_replay_next(&replay, rules->has_dice ? 0 : 1, move));
        assert_false(game_replay_next(&replay, die, UINT16_MAX));
        assert_true(game_replay_next(&replay, die, move));
        check_texts(rules, replay.state);
    }
    assert_false(game_replay_is_mid_turn(&replay));
    assert_true(rules->can_draw || rules->outcome(replay.state).winner != SIDE_NONE);
    free(replay.state);
}

static void random_games_keep_to_their_sizes_and_turns(void **state)
{
    (void)state;
    for (const struct game_rules *const *rules = game_list; *rules; rules++)
        for (uint32_t seed = 1; seed <= GAMES_OF_EACH; seed++)
            play_at_random(*rules, seed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_fit_the_room_for_any_game),
        cmocka_unit_test(options_are_listed_once_and_have_a_usual_value),
        cmocka_unit_test(random_games_keep_to_their_sizes_and_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
