/* A stage is made in layers, each laid over the last: its format's defaults, the preset, the top level of the
 * request, and its own object. */
#include "server/store/event_json.h"

#include <string.h>

#include "common/json/write.h"
#include "common/text/alloc.h"
#include "server/event/presets.h"
#include "server/store/series.h"
#include "server/store/settings_json.h"

#define STAGE_KEYS                                                                                           \
    "format", "groups", "advance", "cycles", "rounds", "third_place", "play_off", "points", "points_by",     \
        "tiebreaks"

static const char *const stage_keys[] = {STAGE_KEYS, "settings", NULL};
static const char *const event_keys[] = {STAGE_KEYS, "name",          "teams",     "preset",     "final",
                                         "stages",   "draw",          "draw_seed", "kept_seeds", "release",
                                         "prizes",   "on_withdrawal", NULL};

static const char *const draws[] = {"seeded", "random", NULL};
static const char *const releases[] = {"auto", "hand", NULL};
static const char *const withdrawals[] = {"keep", "annul", NULL};
static const char *const countings[] = {"match", "game", NULL};

static bool has_cycles(const struct stage *stage)
{
    return stage->format == &round_robin_format;
}

static bool has_rounds(const struct stage *stage)
{
    return stage->format->paired;
}

static bool has_third_place(const struct stage *stage)
{
    return stage->format == &single_elimination_format;
}

static bool has_tiebreaks(const struct stage *stage)
{
    return !stage->format->knockout;
}

/* The options that only some formats have. */
static const struct {
    const char *key;
    bool (*fits)(const struct stage *stage);
    const char *formats;
} special_options[] = {{"cycles", has_cycles, "round_robin"},
                       {"rounds", has_rounds, "swiss"},
                       {"third_place", has_third_place, "single_elimination"},
                       {"tiebreaks", has_tiebreaks, "round_robin or swiss"}};

static void write_stage(struct text *out, const struct stage *stage, const struct settings *settings)
{
    json_open(out, NULL);
    json_string(out, "format", stage->format->name);
    json_number(out, "groups", stage->groups);
    json_id(out, "advance", stage->advance);
    if (has_cycles(stage))
        json_number(out, "cycles", stage->cycles);
    if (has_rounds(stage))
        json_id(out, "rounds", stage->rounds);
    if (has_third_place(stage))
        json_bool(out, "third_place", stage->third_place);
    json_bool(out, "play_off", stage->play_off);
    json_open_array(out, "points");
    json_number(out, NULL, stage->scoring.win);
    json_number(out, NULL, stage->scoring.draw);
    json_number(out, NULL, stage->scoring.loss);
    json_close_array(out);
    json_string(out, "points_by", countings[stage->scoring.by_game]);
    if (has_tiebreaks(stage)) {
        json_open_array(out, "tiebreaks");
        for (int i = 0; i < stage->tiebreaks.count; i++)
            json_string(out, NULL, tiebreak_names[stage->tiebreaks.list[i]]);
        json_close_array(out);
    }
    settings_write(out, "settings", settings);
    json_close(out);
}

void definition_write(struct text *out, const struct event_terms *terms)
{
    const struct definition *definition = &terms->definition;
    if (terms->series.kind) {
        series_write(out, &terms->series);
        return;
    }
    json_string(out, "draw", draws[definition->random_draw]);
    if (definition->random_draw)
        json_number(out, "draw_seed", (int64_t)definition->draw_seed);
    else
        json_null(out, "draw_seed");
    json_number(out, "kept_seeds", definition->kept_seeds);
    json_string(out, "release", releases[terms->manual_release]);
    json_number(out, "prizes", definition->prizes);
    json_string(out, "on_withdrawal", withdrawals[terms->annul]);
    json_open_array(out, "stages");
    for (int i = 0; i < definition->stage_count; i++)
        write_stage(out, &definition->stages[i], &terms->settings[i]);
    json_close_array(out);
}

static bool find_word(const char *key, const cJSON *value, const char *const words[], int *index,
                      struct problem *problem)
{
    const char *word = cJSON_GetStringValue(value);
    *index = word ? name_index(words, word) : -1;
    if (*index >= 0)
        return true;
    if (word)
        refuse_with_choices(problem, words, "\"%s\" cannot be \"%.40s\"", key, word);
    else
        refuse_with_choices(problem, words, "\"%s\" is missing, or is not a word in double quotes", key);
    return false;
}

/* One of two words. */
static bool take_either(const cJSON *object, const char *key, const char *const words[], bool *second,
                        struct problem *problem)
{
    int index = *second;
    bool valid =
        !json_member(object, key) || find_word(key, json_member(object, key), words, &index, problem);
    *second = index == 1;
    return valid;
}

static bool take_count(const cJSON *object, const char *key, int least, int most, int *count,
                       struct problem *problem)
{
    int64_t value = *count;
    bool valid = json_take_whole(object, key, JSON_OPTIONAL, least, most, &value, problem);
    *count = (int)value;
    return valid;
}

static bool take_points(const cJSON *object, struct scoring *scoring, struct problem *problem)
{
    const cJSON *list = json_member(object, "points");
    int *const points[] = {&scoring->win, &scoring->draw, &scoring->loss};
    for (int i = 0; list && i < 3; i++) {
        int64_t value;
        if (!cJSON_IsArray(list) || cJSON_GetArraySize(list) != 3 ||
            !json_is_whole(cJSON_GetArrayItem(list, i), 0, MAX_POINTS, &value))
            return refuse(
                problem,
                "\"points\" must be three whole numbers up to %d, for a win, a draw and a loss: [2,1,0]",
                MAX_POINTS);
        *points[i] = (int)value;
    }
    return take_either(object, "points_by", countings, &scoring->by_game, problem);
}

static bool take_tiebreaks(const cJSON *object, struct tiebreak_order *order, struct problem *problem)
{
    const cJSON *list = NULL;
    bool used[TIEBREAK_COUNT] = {0};
    if (!json_take_array(object, "tiebreaks", JSON_OPTIONAL, &list, problem))
        return false;
    if (!list)
        return true;
    order->count = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        int tiebreak;
        if (!find_word("tiebreaks", item, tiebreak_names, &tiebreak, problem))
            return false;
        if (used[tiebreak])
            return refuse(problem, "\"%s\" is in \"tiebreaks\" twice; name each once",
                          tiebreak_names[tiebreak]);
        used[tiebreak] = true;
        order->list[order->count++] = tiebreak;
    }
    return true;
}

/* `sizes` is whether this layer's `groups` and `advance` are meant for the stage. */
static bool lay_over(const cJSON *layer, const char *const keys[], bool sizes, struct stage *stage,
                     struct settings *settings, struct problem *problem)
{
    if (!cJSON_IsObject(layer))
        return true;
    return settings_read_with_nested(layer, keys, settings, problem) &&
           (!sizes || (take_count(layer, "groups", 1, MAX_ENTRANTS / 2, &stage->groups, problem) &&
                       take_count(layer, "advance", 1, MAX_ENTRANTS, &stage->advance, problem))) &&
           take_count(layer, "cycles", 1, MAX_EVENT_MATCHES, &stage->cycles, problem) &&
           take_count(layer, "rounds", 1, MAX_ROUNDS, &stage->rounds, problem) &&
           json_take_bool(layer, "third_place", JSON_OPTIONAL, &stage->third_place, problem) &&
           json_take_bool(layer, "play_off", JSON_OPTIONAL, &stage->play_off, problem) &&
           take_points(layer, &stage->scoring, problem) &&
           (!has_tiebreaks(stage) || take_tiebreaks(layer, &stage->tiebreaks, problem));
}

static bool check_options_fit(const cJSON *layer, const struct stage stages[], int count,
                              struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(special_options); i++) {
        bool fits = !json_member(layer, special_options[i].key);
        for (int stage = 0; stage < count; stage++)
            fits |= special_options[i].fits(&stages[stage]);
        if (!fits)
            return refuse(problem, "\"%s\" is an option of %s; leave it out, or choose that format",
                          special_options[i].key, special_options[i].formats);
    }
    return true;
}

static bool find_format(const cJSON *value, bool or_groups, const struct format **format,
                        struct problem *problem)
{
    const char *names[16];
    int count = 0, index;
    for (; event_formats[count]; count++)
        names[count] = event_formats[count]->name;
    names[count] = or_groups ? "groups" : NULL;
    /* Only for the message: definition_read has turned aside for these. */
    names[count + 1] = series_names[SERIES_LADDER];
    names[count + 2] = series_names[SERIES_SPRT];
    names[count + 3] = NULL;
    if (!find_word("format", cJSON_IsObject(value) ? json_member(value, "format") : value, names, &index,
                   problem))
        return false;
    *format = event_formats[index];
    return true;
}

static bool add_stage(struct definition *definition, const cJSON *own, const cJSON *owns[],
                      struct problem *problem)
{
    const struct format *format;
    if (!find_format(own, false, &format, problem))
        return false;
    owns[definition->stage_count] = own;
    definition->stages[definition->stage_count++] = usual_stage(format);
    return true;
}

/* Makes the stages with their formats' defaults, and finds each one's own object. */
static bool outline_stages(const cJSON *request, const cJSON *preset, int teams,
                           struct definition *definition, const cJSON *owns[MAX_STAGES],
                           struct problem *problem)
{
    const cJSON *list = json_member(request, "stages"), *final = json_member(request, "final");
    const cJSON *named = json_member(request, "format");
    const struct format *format;
    if (list) {
        if (named || final || !cJSON_IsArray(list) || !list->child || cJSON_GetArraySize(list) > MAX_STAGES)
            return refuse(
                problem,
                "\"stages\" must be a list of 1 to %d stages, given in place of \"format\" and \"final\"",
                MAX_STAGES);
        for (const cJSON *own = list->child; own; own = own->next)
            if (!add_stage(definition, own, owns, problem))
                return false;
        return true;
    }
    if (!named) {
        named = json_member(preset, "format");
        final = final ? final : json_member(preset, "final");
    }
    if (!find_format(cJSON_IsString(named) ? named : NULL, true, &format, problem))
        return false;
    definition->stages[definition->stage_count++] = usual_stage(format ? format : &round_robin_format);
    if (!format)
        definition->stages[0].groups = teams < 4 ? 1 : teams <= 12 ? 2 : (teams + 5) / 6;
    if (!format && !final)
        definition->stages[definition->stage_count++] = usual_stage(&single_elimination_format);
    return !final || add_stage(definition, final, owns, problem);
}

static int usual_advance(const struct stage *stage, int teams)
{
    int advance = 2;
    while (stage->groups == 1 && advance < 8 && 4 * advance <= teams)
        advance *= 2;
    return advance;
}

static bool read_stages(const cJSON *request, const cJSON *preset, int teams, struct event_terms *terms,
                        struct problem *problem)
{
    struct definition *definition = &terms->definition;
    const cJSON *owns[MAX_STAGES] = {0};
    if (!outline_stages(request, preset, teams, definition, owns, problem))
        return false;
    for (int i = 0; i < definition->stage_count; i++) {
        struct stage *stage = &definition->stages[i];
        struct settings *settings = &terms->settings[i];
        *settings = settings_default();
        if (!lay_over(preset, event_keys, i == 0, stage, settings, problem) ||
            !lay_over(request, event_keys, i == 0, stage, settings, problem) ||
            !lay_over(owns[i], stage_keys, true, stage, settings, problem) ||
            !check_options_fit(owns[i], stage, 1, problem) || !settings_check(settings, problem))
            return false;
        stage->scoring.games_to_win = score_of_walkover(settings, PARTY_A).wins[PARTY_A];
        if (!stage->advance && i + 1 < definition->stage_count)
            stage->advance = usual_advance(stage, teams);
        teams = stage->groups * stage->advance;
    }
    return check_options_fit(request, definition->stages, definition->stage_count, problem);
}

static bool read_draw(const cJSON *request, struct definition *definition, struct problem *problem)
{
    int64_t seed = (int64_t)(definition->draw_seed % 1000000000);
    bool has_seed = json_member(request, "draw_seed");
    definition->random_draw = has_seed;
    if (!json_take_whole(request, "draw_seed", JSON_OPTIONAL, 0, JSON_MAX_WHOLE, &seed, problem) ||
        !take_either(request, "draw", draws, &definition->random_draw, problem) ||
        !take_count(request, "kept_seeds", 0, MAX_ENTRANTS, &definition->kept_seeds, problem))
        return false;
    definition->draw_seed = (uint64_t)seed;
    return definition->random_draw || (!has_seed && !definition->kept_seeds) ||
           refuse(problem,
                  "\"draw_seed\" and \"kept_seeds\" are for a random draw; set \"draw\" to \"random\"");
}

bool preset_settings(const char *name, struct settings *settings, struct problem *problem)
{
    int index = name_index(preset_names, name);
    if (index < 0)
        return refuse_with_choices(problem, preset_names, "\"preset\" cannot be \"%.40s\"", name);
    cJSON *preset = json_parse(preset_requests[index], strlen(preset_requests[index]), problem);
    bool valid = settings_read(preset, event_keys, settings, problem);
    cJSON_Delete(preset);
    return valid;
}

bool definition_read(const cJSON *request, int teams, struct event_terms *terms, struct problem *problem)
{
    int series = name_index(series_names, json_get_string(request, "format"));
    if (series > SERIES_NONE)
        return series_read(request, series, terms, problem);
    const cJSON *named = json_member(request, "preset");
    struct settings ignored = settings_default();
    int index = 0;
    /* Unknown fields come first, since a misspelt "format" would otherwise be reported as missing. */
    if (!settings_read(request, event_keys, &ignored, problem) ||
        (named && !find_word("preset", named, preset_names, &index, problem)))
        return false;
    cJSON *preset =
        named ? json_parse(preset_requests[index], strlen(preset_requests[index]), problem) : NULL;
    bool valid = read_stages(request, preset, teams, terms, problem) &&
                 read_draw(request, &terms->definition, problem) &&
                 take_count(request, "prizes", 0, MAX_ENTRANTS, &terms->definition.prizes, problem) &&
                 take_either(request, "release", releases, &terms->manual_release, problem) &&
                 take_either(request, "on_withdrawal", withdrawals, &terms->annul, problem);
    cJSON_Delete(preset);
    return valid;
}
