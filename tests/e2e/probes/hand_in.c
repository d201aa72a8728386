/* Calls one function of clients/bot/hand_in/ and prints its result as JSON. A refusal goes to standard error,
 * with status 1.
 *
 *   hand-in stamp PATH | copy PATH TARGET | recipe FOLDER | list FILE | find FILE NAME... */
#include <cJSON.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "clients/bot/hand_in/class_list.h"
#include "clients/bot/hand_in/hand_in.h"
#include "clients/bot/hand_in/recipe.h"

static cJSON *text_or_null(const char *text)
{
    return text ? cJSON_CreateString(text) : cJSON_CreateNull();
}

static cJSON *show_recipe(const char *folder, char *problem)
{
    struct recipe recipe;
    if (!recipe_prepare(folder, &recipe, problem))
        return NULL;
    cJSON *result = cJSON_CreateObject();
    cJSON_AddItemToObject(result, "build", text_or_null(recipe.build));
    cJSON_AddItemToObject(result, "run", text_or_null(recipe.run));
    cJSON_AddItemToObject(result, "dialect", text_or_null(recipe.dialect));
    cJSON_AddItemToObject(result, "language", text_or_null(recipe.language));
    cJSON_AddBoolToObject(result, "uses_library", recipe.uses_library);
    recipe_free(&recipe);
    return result;
}

/* Each team's token, or with `names` the team of each. */
static cJSON *show_class(const char *file, char **names, char *problem)
{
    struct class_list list;
    if (!class_list_read(file, &list, problem))
        return NULL;
    cJSON *result = cJSON_CreateObject();
    for (size_t i = 0; !*names && i < list.count; i++)
        cJSON_AddStringToObject(result, list.members[i].name, list.members[i].token);
    if (list.assumed_encoding)
        fprintf(stderr, "assumed %s\n", list.assumed_encoding);
    for (; *names; names++) {
        const struct class_member *member = class_list_find(&list, *names);
        cJSON_AddItemToObject(result, *names, text_or_null(member ? member->name : NULL));
    }
    class_list_free(&list);
    return result;
}

static cJSON *call(const char *function, char **values, char *problem)
{
    char text[HAND_IN_HASH_SIZE];
    if (strcmp(function, "stamp") == 0) {
        snprintf(text, sizeof text, "%" PRIu64, hand_in_stamp(values[0]));
        return cJSON_CreateRaw(text);
    }
    if (strcmp(function, "copy") == 0)
        return hand_in_copy(values[0], values[1], text, problem) ? cJSON_CreateString(text) : NULL;
    if (strcmp(function, "recipe") == 0)
        return show_recipe(values[0], problem);
    return show_class(values[0], values + 1, problem);
}

int main(int count, char **words)
{
    char problem[HAND_IN_PROBLEM_SIZE] = "a function and a path are needed";
    cJSON *result = count < 3 ? NULL : call(words[1], words + 2, problem);
    if (!result) {
        fprintf(stderr, "%s\n", problem);
        return 1;
    }
    char *printed = cJSON_PrintUnformatted(result);
    puts(printed);
    free(printed);
    cJSON_Delete(result);
    return 0;
}
