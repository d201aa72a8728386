#include "server/store/settings_json.h"

#include <assert.h>
#include <string.h>

#include "common/json/write.h"

enum { MOST_FIELDS = 64 };

static void write_setting(struct text *out, const struct settings *settings, const struct setting *setting)
{
    switch (setting->kind) {
    case SETTING_RULES:
        json_string(out, setting->name, settings->rules->name);
        break;
    case SETTING_POSITION:
        json_string(out, setting->name, settings->position[0] ? settings->position : NULL);
        break;
    case SETTING_CHOICE:
        json_string(out, setting->name, setting->choices[setting_get(settings, setting)]);
        break;
    case SETTING_SWITCH:
        json_bool(out, setting->name, setting_get(settings, setting));
        break;
    case SETTING_OPTIONAL_COUNT:
        json_id(out, setting->name, setting_get(settings, setting));
        break;
    default:
        json_number(out, setting->name, setting_get(settings, setting));
    }
}

void settings_write(struct text *out, const char *key, const struct settings *settings)
{
    json_open(out, key);
    struct setting setting;
    for (int i = 0; setting_at(i, &setting); i++)
        write_setting(out, settings, &setting);
    json_close(out);
}

static bool read_setting(const cJSON *object, struct settings *settings, const struct setting *setting,
                         struct problem *problem)
{
    const char *text = "";
    bool on = false;
    int64_t number = 0;
    switch (setting->kind) {
    case SETTING_RULES:
    case SETTING_POSITION:
    case SETTING_CHOICE:
        return json_take_string(object, setting->name, JSON_REQUIRED, &text, problem) &&
               setting_set_text(settings, setting, text, problem);
    case SETTING_SWITCH:
        if (!json_take_bool(object, setting->name, JSON_REQUIRED, &on, problem))
            return false;
        number = on;
        break;
    default:
        if (!json_take_whole(object, setting->name, JSON_REQUIRED, setting->least, setting->most, &number,
                             problem))
            return false;
    }
    setting_set(settings, setting, number);
    return true;
}

bool settings_read(const cJSON *object, const char *const others[], struct settings *settings,
                   struct problem *problem)
{
    const char *known[MOST_FIELDS];
    size_t count = 0;
    for (; others[count]; count++)
        known[count] = others[count];
    struct setting setting;
    for (int i = 0; setting_at(i, &setting); i++) {
        assert(count + 1 < MOST_FIELDS);
        known[count++] = setting.name;
    }
    known[count] = NULL;
    if (!json_check_keys(object, known, problem))
        return false;

    if (cJSON_IsTrue(json_member(object, "practice")))
        settings->illegal = ILLEGAL_RETRIES;
    for (int i = 0; setting_at(i, &setting); i++)
        if (json_member(object, setting.name) && !read_setting(object, settings, &setting, problem))
            return false;
    return true;
}

bool settings_read_with_nested(const cJSON *object, const char *const others[], struct settings *settings,
                               struct problem *problem)
{
    const cJSON *nested = json_member(object, "settings");
    if (nested && !cJSON_IsObject(nested))
        return refuse(problem, "\"settings\" must be an object, such as {\"best_of\":3}");
    return settings_read(object, others, settings, problem) &&
           (!nested || settings_read(nested, (const char *const[]){NULL}, settings, problem));
}

bool settings_parse(const char *json, struct settings *settings, struct problem *problem)
{
    *settings = settings_default();
    cJSON *object = json_parse(json, strlen(json), problem);
    bool valid = object && settings_read(object, (const char *const[]){NULL}, settings, problem);
    cJSON_Delete(object);
    return valid;
}
