/* A stage is made in layers, each laid over the last: its format's defaults, the preset, the preset's object
 * for that stage, the top level of the request, and its own object in "stages" or "final". */
#include "server/requests/event.h"

#include <assert.h>
#include <string.h>

#include "server/requests/presets.h"
#include "server/requests/settings.h"
#include "server/sentences.h"
#include "server/store/event_json.h"

/* A seed of the server's choice is short enough to be read out and typed again. */
enum { DRAW_SEEDS = 1000000000 };

static void add_name(struct names *names, const char *name)
{
    assert(names->count < MOST_NAMES);
    names->list[names->count++] = name;
}

static void add_option_names(struct names *names, enum option_owner owner)
{
    for (const struct event_option *option = event_options; option->name; option++)
        if (option->owner == owner)
            add_name(names, option->name);
}

static void add_settings_of_tournaments(struct names *names)
{
    struct setting setting;
    for (int i = 0; setting_at(i, &setting); i++)
        if (setting.of_tournaments)
            add_name(names, setting.name);
}

static struct names stage_formats(void)
{
    struct names names = {0};
    for (const struct format *const *format = event_formats; *format; format++)
        add_name(&names, (*format)->name);
    return names;
}

struct names requestable_formats(void)
{
    struct names names = stage_formats();
    add_name(&names, "groups");
    for (const struct event_kind *const *kind = event_kinds; *kind; kind++)
        if (!(*kind)->has_stages)
            add_name(&names, (*kind)->name);
    return names;
}

struct names preset_names(void)
{
    struct names names = {0};
    for (const struct preset *preset = presets; preset->name; preset++)
        add_name(&names, preset->name);
    return names;
}

/* The fields of a stage's own object, besides the settings of a match. */
static struct names stage_fields(void)
{
    struct names names = {0};
    add_name(&names, "format");
    add_option_names(&names, OF_STAGE);
    add_settings_of_tournaments(&names);
    add_name(&names, "settings");
    return names;
}

/* The fields at the top level of a request, besides the settings of a match. */
static struct names event_fields(const struct event_kind *kind)
{
    struct names names = {0};
    add_name(&names, "name");
    add_name(&names, "teams");
    add_name(&names, "where");
    add_name(&names, "seed_from");
    add_name(&names, "top");
    add_name(&names, "format");
    if (kind->has_stages) {
        add_name(&names, "preset");
        add_name(&names, "final");
        add_name(&names, "stages");
        add_option_names(&names, OF_STAGE);
        add_settings_of_tournaments(&names);
    } else {
        add_name(&names, "settings");
    }
    add_option_names(&names, kind->options);
    return names;
}

/* The caller deletes it. NULL if `name` is not that of a preset. */
static cJSON *parse_preset(const cJSON *name, const cJSON *request, int teams, struct problem *problem)
{
    struct names names = preset_names();
    int index;
    if (!read_word("preset", name, names.list, &index, problem))
        return NULL;
    struct text json = {0};
    if (presets[index].write)
        presets[index].write(request, teams, &json);
    else
        text_add(&json, presets[index].request);
    cJSON *preset = json_parse(json.data, json.length, problem);
    text_free(&json);
    return preset;
}

bool preset_settings(const char *name, const cJSON *request, struct settings *settings,
                     struct problem *problem)
{
    struct names fields = event_fields(&tournament_kind);
    cJSON *word = cJSON_CreateStringReference(name);
    cJSON *preset = parse_preset(word, request, 0, problem);
    bool valid = preset && settings_read(preset, fields.list, settings, problem);
    cJSON_Delete(preset);
    cJSON_Delete(word);
    return valid;
}

static bool read_option(const cJSON *layer, const struct event_option *option, void *holder,
                        struct problem *problem)
{
    return option_read(layer, option, option->least, option->most, holder, problem);
}

static bool read_options_of_kind(const cJSON *layer, struct event_terms *terms, struct problem *problem)
{
    for (const struct event_option *option = event_options; option->name; option++)
        if (option->owner == terms->kind->options && !read_option(layer, option, terms, problem))
            return false;
    return true;
}

/* `object` is the stage's own object, or just the name of its format. */
static bool add_stage(struct definition *definition, const cJSON *object, const cJSON *stage_objects[],
                      struct problem *problem)
{
    struct names names = stage_formats();
    int index;
    if (!read_word("format", cJSON_IsObject(object) ? json_member(object, "format") : object, names.list,
                   &index, problem))
        return false;
    stage_objects[definition->stage_count] = object;
    definition->stages[definition->stage_count++] = usual_stage(event_formats[index]);
    return true;
}

static bool add_listed_stages(const cJSON *request, struct definition *definition,
                              const cJSON *stage_objects[], struct problem *problem)
{
    const cJSON *list = json_member(request, "stages");
    bool has_shorthand = json_member(request, "format") || json_member(request, "final");
    if (has_shorthand || !cJSON_IsArray(list) || !list->child || cJSON_GetArraySize(list) > MAX_STAGES)
        return refuse(problem, SAY(stages_form, MAX_STAGES));
    for (const cJSON *object = list->child; object; object = object->next)
        if (!add_stage(definition, object, stage_objects, problem))
            return false;
    return true;
}

/* The request's "final" takes the place of the preset's last stage, unless that is its only one. */
static bool add_preset_stages(const cJSON *request, const cJSON *preset, struct definition *definition,
                              const cJSON *preset_objects[], const cJSON *stage_objects[],
                              struct problem *problem)
{
    const cJSON *final = json_member(request, "final");
    if (!add_listed_stages(preset, definition, preset_objects, problem))
        return false;
    if (final && definition->stage_count > 1)
        preset_objects[--definition->stage_count] = NULL;
    return !final || add_stage(definition, final, stage_objects, problem);
}

/* One group for every six teams, rounded up, but two as soon as each can have two teams. */
static int usual_groups(int teams)
{
    if (teams < 4)
        return 1;
    return teams <= 12 ? 2 : (teams + 5) / 6;
}

/* The stages that "format" and "final" stand for. The format "groups" is round robins, and then a knockout.
 */
static bool add_shorthand_stages(const cJSON *request, const cJSON *preset, int teams,
                                 struct definition *definition, const cJSON *stage_objects[],
                                 struct problem *problem)
{
    const cJSON *format = json_member(request, "format");
    const cJSON *final = json_member(request, "final");
    if (!format && !final)
        final = json_member(preset, "final");
    if (!format)
        format = json_member(preset, "format");

    struct names names = requestable_formats();
    int index;
    if (!read_word("format", format, names.list, &index, problem))
        return false;
    bool in_groups = strcmp(names.list[index], "groups") == 0;
    definition->stages[definition->stage_count++] =
        usual_stage(format_find(in_groups ? "round_robin" : names.list[index]));
    if (in_groups)
        definition->stages[0].groups = usual_groups(teams);
    if (final)
        return add_stage(definition, final, stage_objects, problem);
    if (in_groups)
        definition->stages[definition->stage_count++] = usual_stage(format_find("single_elimination"));
    return true;
}

/* Lays the preset or the request's top level over one stage. */
static bool lay_event_over_stage(const cJSON *layer, int index, struct event_terms *terms,
                                 struct problem *problem)
{
    struct stage *stage = &terms->definition.stages[index];
    struct names fields = event_fields(terms->kind);
    if (!layer)
        return true;
    if (!settings_read(layer, fields.list, &terms->settings[index], problem))
        return false;
    for (const struct event_option *option = event_options; option->name; option++) {
        bool reaches = index == 0 || !option->first_stage_only;
        if (reaches && format_takes(stage->format, option) && !read_option(layer, option, stage, problem))
            return false;
    }
    return true;
}

/* A stage of another game does not take over the event's size of board. */
static void forget_options_of_other_game(const cJSON *stage, struct settings *settings)
{
    const cJSON *nested = json_member(stage, "settings");
    const struct game_rules *rules =
        game_find(json_get_string(json_member(nested, "rules") ? nested : stage, "rules"));
    for (int i = 0; rules && rules != settings->rules && game_option_at(i); i++)
        if (!game_option_at(i)->ignored_elsewhere)
            settings->options[i] = 0;
}

static bool read_stage_object(const cJSON *object, struct stage *stage, struct settings *settings,
                              struct problem *problem)
{
    struct names fields = stage_fields();
    if (!cJSON_IsObject(object))
        return true;
    forget_options_of_other_game(object, settings);
    if (!settings_read_with_nested(object, fields.list, settings, problem))
        return false;
    for (const struct event_option *option = event_options; option->name; option++)
        if (format_takes(stage->format, option) && !read_option(object, option, stage, problem))
            return false;
    return true;
}

static bool refuse_option(const struct event_option *option, struct problem *problem)
{
    struct text formats = {0};
    for (const struct format *const *format = event_formats; *format; format++)
        if (format_takes(*format, option))
            text_format(&formats, "%s%s", formats.length ? " or " : "", (*format)->name);
    problem_set(problem, PROBLEM_INVALID, SAY(option_of_other_format, option->name, text_string(&formats)));
    text_free(&formats);
    return false;
}

/* Refuses a layer with an option that none of these stages takes. */
static bool check_options_taken(const cJSON *layer, const struct stage stages[], int count,
                                struct problem *problem)
{
    for (const struct event_option *option = event_options; option->name; option++) {
        if (option->owner != OF_STAGE || !json_member(layer, option->name))
            continue;
        bool taken = false;
        for (int i = 0; i < count && !taken; i++)
            taken = format_takes(stages[i].format, option);
        if (!taken)
            return refuse_option(option, problem);
    }
    return true;
}

/* Two from each of several groups. With one group, half of the teams, rounded down to 2, 4 or 8. */
static int usual_advance(const struct stage *stage, int teams)
{
    if (stage->groups > 1 || teams < 8)
        return 2;
    return teams < 16 ? 4 : 8;
}

static bool read_stages(const cJSON *request, const cJSON *preset, int teams, struct event_terms *terms,
                        struct problem *problem)
{
    struct definition *definition = &terms->definition;
    const cJSON *stage_objects[MAX_STAGES] = {0}, *preset_objects[MAX_STAGES] = {0};
    bool added;
    if (json_member(request, "stages"))
        added = add_listed_stages(request, definition, stage_objects, problem);
    else if (json_member(preset, "stages") && !json_member(request, "format"))
        added = add_preset_stages(request, preset, definition, preset_objects, stage_objects, problem);
    else
        added = add_shorthand_stages(request, preset, teams, definition, stage_objects, problem);
    if (!added)
        return false;
    for (int i = 0; i < definition->stage_count; i++) {
        struct stage *stage = &definition->stages[i];
        struct settings *settings = &terms->settings[i];
        if (!lay_event_over_stage(preset, i, terms, problem) ||
            !read_stage_object(preset_objects[i], stage, settings, problem) ||
            !lay_event_over_stage(request, i, terms, problem) ||
            !read_stage_object(stage_objects[i], stage, settings, problem) ||
            !check_options_taken(stage_objects[i], stage, 1, problem) || !settings_check(settings, problem))
            return false;
        if (!stage->advance && i + 1 < definition->stage_count)
            stage->advance = usual_advance(stage, teams);
        teams = stage->groups * stage->advance;
    }
    set_walkover_scores(terms);
    return check_options_taken(request, definition->stages, definition->stage_count, problem);
}

/* A seed alone asks for a random draw, and a random draw alone gets a seed. So does a lot. */
static void complete_draw(const cJSON *request, uint32_t random, struct definition *definition)
{
    bool has_seed = definition->draw_seed != NO_DRAW_SEED;
    if (has_seed && !json_member(request, "draw"))
        definition->random_draw = true;
    if (definition->random_draw && !has_seed)
        definition->draw_seed = random % DRAW_SEEDS;
    for (int i = 0; i < definition->stage_count; i++)
        if (definition->stages[i].play_off_by_lot && definition->lot_seed == NO_DRAW_SEED)
            definition->lot_seed = random % DRAW_SEEDS;
}

static bool read_with_stages(const cJSON *request, int teams, uint32_t random, struct event_terms *terms,
                             struct problem *problem)
{
    struct names fields = event_fields(terms->kind);
    struct settings ignored = settings_default();
    cJSON *preset = NULL;
    /* Unknown fields come first, since a misspelt "format" would otherwise be reported as missing. */
    if (!settings_read(request, fields.list, &ignored, problem))
        return false;
    if (json_member(request, "preset")) {
        preset = parse_preset(json_member(request, "preset"), request, teams, problem);
        if (!preset)
            return false;
    }
    bool valid = read_stages(request, preset, teams, terms, problem) &&
                 read_options_of_kind(preset, terms, problem) &&
                 read_options_of_kind(request, terms, problem);
    cJSON_Delete(preset);
    if (valid)
        complete_draw(request, random, &terms->definition);
    return valid;
}

static bool read_without_stages(const cJSON *request, struct event_terms *terms, struct problem *problem)
{
    struct names fields = event_fields(terms->kind);
    return settings_read_with_nested(request, fields.list, &terms->settings[0], problem) &&
           settings_check(&terms->settings[0], problem) && read_options_of_kind(request, terms, problem);
}

bool event_request_read(const cJSON *request, int teams, uint32_t random, struct event_terms *terms,
                        struct problem *problem)
{
    const struct event_kind *kind = event_kind_of_format(json_get_string(request, "format"));
    terms->kind = kind;
    for (int i = 0; i < MAX_STAGES; i++)
        terms->settings[i] = settings_default();
    options_set_usual(kind->options, terms);
    bool teams_chosen = json_member(request, "teams") || json_member(request, "seed_from") ||
                        json_member(request, "top") || cJSON_GetArraySize(json_member(request, "where")) > 0;
    if (kind->set_defaults)
        kind->set_defaults(terms, teams_chosen);
    bool read = kind->has_stages ? read_with_stages(request, teams, random, terms, problem)
                                 : read_without_stages(request, terms, problem);
    return read && kind->check_terms(terms, problem);
}
