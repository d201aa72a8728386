/* Reading the public record from its source, for all the checks. */
#include "server/verify/verify.h"

#include <string.h>

cJSON *verify_fetch(struct verification *verification, enum subject subject, int64_t id)
{
    return verification->source.fetch(verification->source.context, subject, id, 0, &verification->problem);
}

bool verify_each(struct verification *verification, enum subject list,
                 bool (*verify)(struct verification *, const cJSON *))
{
    bool sound = true;
    int64_t after = 0;
    do {
        cJSON *page = verify_fetch(verification, list, after);
        const cJSON *items = NULL;
        sound = page && json_take_array(page, "items", JSON_REQUIRED, &items, &verification->problem);
        for (const cJSON *item = sound ? items->child : NULL; item && sound; item = item->next)
            sound = verify(verification, item);
        int64_t next = json_get_whole(page, "next");
        after = next > after ? next : 0;
        cJSON_Delete(page);
    } while (sound && after);
    return sound;
}

bool has_moved_on(struct verification *verification, enum subject subject, const cJSON *before)
{
    struct problem fault = verification->problem;
    cJSON *now = verify_fetch(verification, subject, json_get_whole(before, "id"));
    bool moved = now && !cJSON_Compare(now, before, true);
    cJSON_Delete(now);
    verification->problem = fault;
    return moved;
}

bool says(const cJSON *object, const char *key, const char *value)
{
    return strcmp(json_get_string(object, key), value) == 0;
}

struct score score_of(const cJSON *match)
{
    int64_t numbers[3] = {-1, -1, -1};
    for (int i = 0; i < 2; i++)
        json_is_whole(cJSON_GetArrayItem(json_member(match, "score"), i), 0, HIGHEST_NUMBER, &numbers[i]);
    json_is_whole(json_member(match, "draws"), 0, HIGHEST_NUMBER, &numbers[2]);
    return (struct score){{(int)numbers[0], (int)numbers[1]}, (int)numbers[2]};
}
