/* Any bytes as a token file. Each team in it must be found by its own name. */
#include "clients/bot/hand_in/class_list.h"
#include "tests/fuzz/hand_in.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct class_list list;
    char problem[HAND_IN_PROBLEM_SIZE];
    if (!class_list_parse((const char *)data, size, &list, problem))
        check_problem(problem);
    for (size_t i = 0; i < list.count; i++) {
        assert(class_list_find(&list, list.members[i].name) == &list.members[i]);
        struct text longer = {0};
        text_format(&longer, "1_%s (2).zip", list.members[i].name);
        class_list_find(&list, longer.data);
        text_free(&longer);
    }
    class_list_free(&list);
    return 0;
}
