/* Any bot.conf and sources. The input is files parted by form feeds, each with its name on its first line. */
#include "clients/bot/hand_in/recipe.h"
#include "tests/fuzz/hand_in.h"

static void add_file(struct file_set *set, const uint8_t *data, size_t size)
{
    char name[ENTRY_NAME_SIZE], problem[HAND_IN_PROBLEM_SIZE];
    const uint8_t *newline = memchr(data, '\n', size);
    if (!newline)
        return;
    size_t length = (size_t)(newline - data);
    char *raw = fuzz_string(data, length);
    if (entry_name_clean(raw, name, problem) && name[0] && !name_is_left_out(name))
        file_set_put(set, name, (const char *)newline + 1, size - length - 1, problem);
    free(raw);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct file_set set = {0};
    for (size_t start = 0, at = 0; at <= size; at++)
        if (at == size || data[at] == '\f') {
            add_file(&set, data + start, at - start);
            start = at + 1;
        }
    struct recipe recipe;
    char problem[HAND_IN_PROBLEM_SIZE];
    if (recipe_from_files(&set, &recipe, problem))
        assert(recipe.run && recipe.run[0] && recipe.language);
    else
        check_problem(problem);
    check_names_stay_inside(&set);
    recipe_free(&recipe);
    file_set_free(&set);
    return 0;
}
