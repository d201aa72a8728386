#include <pthread.h>

#include "tests/unit/einstein/sample.h"
#include "tests/unit/unit.h"

enum { SLOTS = 4 };

struct slot {
    pthread_t thread;
    const struct engine_turn *turn;
    struct engine_choice choice;
};

static void *think(void *argument)
{
    struct slot *slot = argument;
    slot->choice = sample_choice("strong", slot->turn);
    return NULL;
}

/* First, so that the slots also meet at the building of the tables. */
static void slots_think_at_once_and_agree(void **state)
{
    (void)state;
    uint64_t seed = 1;
    struct sample sample;
    sample_scatter(&sample, &seed, 12, 4);
    sample.turn.depth_limit = 4;
    struct slot slots[SLOTS];
    for (int i = 0; i < SLOTS; i++) {
        slots[i].turn = &sample.turn;
        assert_int_equal(pthread_create(&slots[i].thread, NULL, think, &slots[i]), 0);
    }
    for (int i = 0; i < SLOTS; i++) {
        pthread_join(slots[i].thread, NULL);
        assert_int_equal(slots[i].choice.depth, 4);
        assert_int_equal(slots[i].choice.nodes, slots[0].choice.nodes);
        assert_int_equal(slots[i].choice.move, slots[0].choice.move);
    }
}

static void more_threads_find_the_same_value(void **state)
{
    (void)state;
    const struct engine *strong = engine_find("strong", &einstein_rules);
    void *memory = strong->create(1);
    uint64_t seed = 2;
    for (int i = 0; i < 12; i++) {
        struct sample sample;
        sample_scatter(&sample, &seed, 7 + i % 6, 4);
        sample.turn.depth_limit = 5;
        struct engine_choice alone = sample_choice("strong", &sample.turn);
        struct engine_choice together = {0};
        sample.turn.threads = i == 11 ? 256 : 2 + i % 3;
        strong->choose(memory, &sample.turn, &together);
        assert_same_chance(together.score, alone.score);
    }
    strong->destroy(memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slots_think_at_once_and_agree),
        cmocka_unit_test(more_threads_find_the_same_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
