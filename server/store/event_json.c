#include "server/store/event_json.h"

#include "common/json/write.h"
#include "common/text/period.h"
#include "server/event/running/timetable.h"
#include "server/sentences.h"
#include "server/store/settings_json.h"
#include "server/store/tiers_json.h"

/* What plans can compute with. These are no limits on requests, and must never be lowered. */
enum { MOST_STORED_COUNT = 1000000, MOST_STORED_POINTS = 1000 };

static void write_whole(struct text *out, const struct event_option *option, int64_t value, int64_t usual)
{
    if (option->optional && value == usual)
        json_null(out, option->name);
    else
        json_number(out, option->name, value);
}

static void write_option(struct text *out, const struct event_option *option, const void *holder)
{
    union option_value value = option_get(option, holder);
    char date[DATE_SIZE];
    switch (option->type) {
    case OPTION_COUNT:
        write_whole(out, option, value.count, option->usual.count);
        break;
    case OPTION_WHOLE:
    case OPTION_DURATION:
        write_whole(out, option, value.whole, option->usual.whole);
        break;
    case OPTION_DATE:
        json_string(out, option->name, value.whole ? write_date(value.whole, date) : NULL);
        break;
    case OPTION_REAL:
        json_real(out, option->name, value.real);
        break;
    case OPTION_SWITCH:
        json_bool(out, option->name, value.on);
        break;
    case OPTION_EITHER:
        json_string(out, option->name, option->words[value.on ? 1 : 0]);
        break;
    case OPTION_POINTS:
        json_open_array(out, option->name);
        json_number(out, NULL, value.points.win);
        json_number(out, NULL, value.points.draw);
        json_number(out, NULL, value.points.loss);
        json_close_array(out);
        break;
    case OPTION_TIEBREAKS:
        json_open_array(out, option->name);
        for (int i = 0; i < value.tiebreaks.count; i++)
            json_string(out, NULL, option->words[value.tiebreaks.list[i]]);
        json_close_array(out);
        break;
    case OPTION_TIERS:
        tiers_write(out, option->name, &value.tiers);
        break;
    }
}

static void write_own_options(struct text *out, const struct event_terms *terms)
{
    for (const struct event_option *option = event_options; option->name; option++)
        if (option->owner == terms->kind->options)
            write_option(out, option, terms);
}

static void write_stages(struct text *out, const struct event_terms *terms)
{
    json_open_array(out, "stages");
    for (int i = 0; i < terms->definition.stage_count; i++) {
        const struct stage *stage = &terms->definition.stages[i];
        json_open(out, NULL);
        json_string(out, "format", stage->format->name);
        for (const struct event_option *option = event_options; option->name; option++)
            if (format_takes(stage->format, option))
                write_option(out, option, stage);
        settings_write(out, "settings", &terms->settings[i]);
        json_close(out);
    }
    json_close_array(out);
}

/* Stored only. The public sees each fixture's start. */
static void write_starts(struct text *out, const struct event_terms *terms)
{
    json_open_array(out, "starts");
    for (const struct round_start *start = terms->starts; start < terms->starts + terms->start_count;
         start++) {
        json_open(out, NULL);
        json_number(out, "stage", start->stage + 1);
        json_number(out, "round", start->round);
        json_number(out, "date", start->date);
        json_close(out);
    }
    json_close_array(out);
}

void definition_write_public(struct text *out, const struct event_terms *terms)
{
    write_own_options(out, terms);
    write_stages(out, terms);
}

void definition_write_stored(struct text *out, const struct event_terms *terms)
{
    json_open(out, NULL);
    write_own_options(out, terms);
    if (terms->kind->has_stages) {
        write_stages(out, terms);
        write_starts(out, terms);
    } else {
        json_string(out, "format", terms->kind->name);
        settings_write(out, "settings", &terms->settings[0]);
    }
    json_close(out);
}

bool read_word(const char *key, const cJSON *value, const char *const words[], int *index,
               struct problem *problem)
{
    const char *word = cJSON_GetStringValue(value);
    *index = word ? name_index(words, word) : -1;
    if (*index >= 0)
        return true;
    if (word)
        refuse(problem, SAY(unknown_choice, key, word, SAY_CHOICES(words)));
    else
        refuse(problem, SAY(field_not_a_word, key, SAY_CHOICES(words)));
    return false;
}

bool read_date(const cJSON *object, const char *key, millis *date, struct problem *problem)
{
    struct period period;
    if (cJSON_IsNull(cJSON_GetObjectItemCaseSensitive(object, key))) {
        *date = 0;
        return true;
    }
    if (!read_period(json_get_string(object, key), &period) || !period.has_zone ||
        period.end - period.start > MINUTES(1))
        return refuse(problem, SAY(date_form, key));
    *date = period.start;
    return true;
}

static bool read_points(const cJSON *list, int64_t least, int64_t most, struct points *points,
                        struct problem *problem)
{
    int64_t values[3];
    bool valid = cJSON_IsArray(list) && cJSON_GetArraySize(list) == 3;
    for (int i = 0; valid && i < 3; i++)
        valid = json_is_whole(cJSON_GetArrayItem(list, i), least, most, &values[i]);
    if (!valid)
        return refuse(problem, SAY(points_form, most));
    *points = (struct points){.win = (int)values[0], .draw = (int)values[1], .loss = (int)values[2]};
    return true;
}

static bool read_tiebreaks(const cJSON *object, const struct event_option *option,
                           struct tiebreak_order *order, struct problem *problem)
{
    const cJSON *list = NULL;
    bool used[TIEBREAK_COUNT] = {0};
    if (!json_take_array(object, option->name, JSON_REQUIRED, &list, problem))
        return false;
    order->count = 0;
    for (const cJSON *item = list->child; item; item = item->next) {
        int tiebreak;
        if (!read_word(option->name, item, option->words, &tiebreak, problem))
            return false;
        if (used[tiebreak])
            return refuse(problem, SAY(listed_twice, option->words[tiebreak], option->name));
        used[tiebreak] = true;
        order->list[order->count++] = tiebreak;
    }
    return true;
}

bool option_read(const cJSON *object, const struct event_option *option, int64_t least, int64_t most,
                 void *holder, struct problem *problem)
{
    const cJSON *member = json_member(object, option->name);
    union option_value value = {0};
    int64_t whole = 0;
    int word = 0;
    bool valid = false;
    if (!member)
        return true;
    switch (option->type) {
    case OPTION_COUNT:
        valid = json_take_whole(object, option->name, JSON_REQUIRED, least, most, &whole, problem);
        value.count = (int)whole;
        break;
    case OPTION_WHOLE:
    case OPTION_DURATION:
        valid = json_take_whole(object, option->name, JSON_REQUIRED, least, most, &value.whole, problem);
        break;
    case OPTION_DATE:
        valid = read_date(object, option->name, &value.whole, problem);
        break;
    case OPTION_REAL:
        valid = cJSON_IsNumber(member) || refuse(problem, SAY(field_not_a_number, option->name));
        value.real = member->valuedouble;
        break;
    case OPTION_SWITCH:
        valid = json_take_bool(object, option->name, JSON_REQUIRED, &value.on, problem);
        break;
    case OPTION_EITHER:
        valid = read_word(option->name, member, option->words, &word, problem);
        value.on = word == 1;
        break;
    case OPTION_POINTS:
        valid = read_points(member, least, most, &value.points, problem);
        break;
    case OPTION_TIEBREAKS:
        valid = read_tiebreaks(object, option, &value.tiebreaks, problem);
        break;
    case OPTION_TIERS:
        valid = tiers_read(member, &value.tiers, problem);
        break;
    }
    if (valid)
        option_set(option, holder, value);
    return valid;
}

static int64_t most_stored(const struct event_option *option)
{
    if (option->type == OPTION_POINTS)
        return MOST_STORED_POINTS;
    return option->type == OPTION_COUNT ? MOST_STORED_COUNT : JSON_MAX_WHOLE;
}

static bool read_stage(const cJSON *object, struct stage *stage, struct settings *settings,
                       struct problem *problem)
{
    const struct format *format = format_find(json_get_string(object, "format"));
    if (!format)
        return refuse(problem, SAY(stored_format_unknown, json_get_string(object, "format")));
    *stage = usual_stage(format);
    for (const struct event_option *option = event_options; option->name; option++)
        if (format_takes(format, option) &&
            !option_read(object, option, 0, most_stored(option), stage, problem))
            return false;
    return settings_read_stored(json_member(object, "settings"), settings, problem);
}

static bool read_stages(const cJSON *list, struct event_terms *terms, struct problem *problem)
{
    int count = cJSON_IsArray(list) ? cJSON_GetArraySize(list) : 0;
    if (count < 1 || count > MAX_STAGES)
        return refuse(problem, SAY(stored_stages_out_of_range, count, MAX_STAGES));
    for (int i = 0; i < count; i++)
        if (!read_stage(cJSON_GetArrayItem(list, i), &terms->definition.stages[i], &terms->settings[i],
                        problem))
            return false;
    terms->definition.stage_count = count;
    set_walkover_scores(terms);
    return true;
}

static void read_starts(const cJSON *list, struct event_terms *terms)
{
    const cJSON *start;
    cJSON_ArrayForEach(start, list)
    {
        timetable_set_start(
            terms, (struct round_start){.stage = (int)((json_get_whole(start, "stage") - 1) % MAX_STAGES),
                                        .round = (int)(json_get_whole(start, "round") % MOST_STORED_COUNT),
                                        .date = json_get_whole(start, "date")});
    }
}

bool definition_read_stored(const cJSON *object, struct event_terms *terms, struct problem *problem)
{
    read_starts(json_member(object, "starts"), terms);
    terms->kind = event_kind_of_format(json_get_string(object, "format"));
    options_set_usual(terms->kind->options, terms);
    for (const struct event_option *option = event_options; option->name; option++)
        if (option->owner == terms->kind->options &&
            !option_read(object, option, 0, most_stored(option), terms, problem))
            return false;
    if (terms->kind->has_stages)
        return read_stages(json_member(object, "stages"), terms, problem);
    return settings_read_stored(json_member(object, "settings"), &terms->settings[0], problem);
}
