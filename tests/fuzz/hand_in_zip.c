/* Any bytes as a zip that was handed in. */
#include "clients/bot/hand_in/archive.h"
#include "tests/fuzz/hand_in.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct entry archive = {.name = "a.zip"};
    struct file_set set = {0};
    char problem[HAND_IN_PROBLEM_SIZE];
    text_add_bytes(&archive.content, data, size);
    if (archive_unpack(&archive, &set, problem))
        file_set_unwrap(&set);
    else
        check_problem(problem);
    check_names_stay_inside(&set);
    file_set_free(&set);
    text_free(&archive.content);
    return 0;
}
