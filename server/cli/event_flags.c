#include "server/cli/event_flags.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/json/write.h"
#include "server/cli/local_time.h"
#include "server/cli/tiers_flag.h"
#include "server/requests/event.h"

struct flag format_flags[MOST_EVENT_FLAGS];
struct flag option_flags_of[OPTION_OWNERS][MOST_EVENT_FLAGS];
struct flag sprt_flags[MOST_EVENT_FLAGS];

/* These stand for stages and options, and are not stored themselves. Each is a flag and a field alike. */
static const char *const shorthands[] = {"format", "preset", "final", NULL};

/* Lists the words as "a, b or c" between two texts. The result lasts as long as the program. */
static const char *help_with_words(const char *before, const char *const words[], const char *after)
{
    struct text help = {0};
    text_format(&help, "%s%s%s", before, before[0] ? " " : "", words[0]);
    for (int i = 1; words[i]; i++)
        text_format(&help, "%s%s", words[i + 1] ? ", " : " or ", words[i]);
    text_add(&help, after);
    return help.data;
}

static struct flag flag_of(const struct event_option *option)
{
    struct flag flag = {.name = option->flag, .value = option->value_name, .help = option->help};
    if (option->type == OPTION_TIEBREAKS)
        flag.help = help_with_words(option->help, option->words, "");
    return flag;
}

/* The bounds and error rates of an SPRT, which `arbiter duel` takes too. */
static bool defines_test(const struct event_option *option)
{
    return option->owner == OF_SPRT && option->type == OPTION_REAL;
}

void event_flags_prepare(void)
{
    struct names formats = requestable_formats();
    struct names presets = preset_names();
    size_t counts[OPTION_OWNERS] = {0};
    size_t sprt_count = 0;
    format_flags[0] = (struct flag){"format", "F", help_with_words("", formats.list, "")};
    format_flags[1] =
        (struct flag){"preset", "P", help_with_words("", presets.list, "; other flags override it")};
    format_flags[2] =
        (struct flag){"final", "F", "the format of a second stage (after groups: single_elimination)"};
    for (const struct event_option *option = event_options; option->name; option++) {
        assert(counts[option->owner] + 1 < MOST_EVENT_FLAGS);
        if (option->flag)
            option_flags_of[option->owner][counts[option->owner]++] = flag_of(option);
        if (defines_test(option))
            sprt_flags[sprt_count++] = flag_of(option);
    }
}

/* Like flag_whole. */
static bool flag_real(const struct arguments *arguments, const struct event_option *option, double *value)
{
    const char *text = flag_text(arguments, option->flag, NULL);
    char *end = NULL;
    if (!text)
        return true;
    *value = strtod(text, &end);
    if (end != text && !*end && isfinite(*value))
        return true;
    usage_error(arguments, "--%s takes a number, such as %g, not \"%s\"", option->flag, option->usual.real,
                text);
    return false;
}

static void write_list(struct text *body, const char *key, const char *list)
{
    struct text item = {0};
    json_open_array(body, key);
    for (list += strspn(list, ", "); *list; list += strspn(list, ", ")) {
        int64_t number;
        text_cut(&item, 0);
        text_add_bytes(&item, list, strcspn(list, ", "));
        list += item.length;
        if (read_whole(item.data, &number))
            json_number(body, NULL, number);
        else
            json_string(body, NULL, item.data);
    }
    json_close_array(body);
    text_free(&item);
}

/* The server checks the ranges, so that it gives one refusal for a flag, a file and a form. */
static bool write_option(const struct arguments *arguments, const struct event_option *option,
                         struct text *body)
{
    int64_t whole = 0;
    double real = 0;
    switch (option->type) {
    case OPTION_COUNT:
    case OPTION_WHOLE:
        if (!flag_whole(arguments, option->flag, 0, JSON_MAX_WHOLE, &whole))
            return false;
        json_number(body, option->name, whole);
        break;
    case OPTION_DURATION:
        if (!flag_duration(arguments, option->flag, &whole))
            return false;
        json_number(body, option->name, whole);
        break;
    case OPTION_DATE:
        return local_time_write(arguments, flag_text(arguments, option->flag, ""), option->name, body);
    case OPTION_REAL:
        if (!flag_real(arguments, option, &real))
            return false;
        json_real(body, option->name, real);
        break;
    case OPTION_SWITCH:
        json_bool(body, option->name, true);
        break;
    case OPTION_EITHER:
        json_string(body, option->name, flag_text(arguments, option->flag, ""));
        break;
    case OPTION_TIERS:
        return tiers_flag_write(arguments, flag_text(arguments, option->flag, ""), body);
    case OPTION_POINTS:
    case OPTION_TIEBREAKS:
        write_list(body, option->name, flag_text(arguments, option->flag, ""));
        break;
    }
    return true;
}

bool event_flags_write(const struct arguments *arguments, struct text *body)
{
    for (const char *const *name = shorthands; *name; name++)
        if (flag_given(arguments, *name))
            json_string(body, *name, flag_text(arguments, *name, ""));
    for (const struct event_option *option = event_options; option->name; option++)
        if (option->flag && flag_given(arguments, option->flag) && !write_option(arguments, option, body))
            return false;
    return true;
}

bool sprt_flags_read(const struct arguments *arguments, struct sprt *test)
{
    struct event_terms terms = {0};
    struct problem problem;
    for (const struct event_option *option = event_options; option->name; option++) {
        union option_value value = option->usual;
        if (!defines_test(option))
            continue;
        if (!flag_real(arguments, option, &value.real))
            return false;
        option_set(option, &terms, value);
    }
    *test = terms.sprt.test;
    if (sprt_check(test, &problem))
        return true;
    usage_error(arguments, "%s", problem.sentence.text);
    return false;
}

bool sprt_flags_given(const struct arguments *arguments)
{
    for (const struct flag *flag = sprt_flags; flag->name; flag++)
        if (flag_given(arguments, flag->name))
            return true;
    return false;
}
