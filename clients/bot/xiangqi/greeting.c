#include <stdio.h>
#include <string.h>

#include "clients/bot/xiangqi/search.h"
#include "common/text/ascii.h"

enum { MAX_OPTIONS_SIZE = 64 * 1024 };

/* "option name Skill Level type spin ..." in UCI, "option hashsize type spin ..." in UCCI. */
static void read_option(struct greeting *greeting, char *rest)
{
    char *type = strstr(rest, " type ");
    if (!type || greeting->options.length > MAX_OPTIONS_SIZE)
        return;
    *type++ = '\0';
    rest += strspn(rest, " ");
    const char *name = strncmp(rest, "name ", 5) == 0 ? rest + 5 : rest;
    text_format(&greeting->options, "%s%s\n", greeting->options.length ? "" : "\n", name);
    for (const char *word; strcmp(name, "UCI_Variant") == 0 && *(word = next_word(&type));)
        greeting->offers_xiangqi = greeting->offers_xiangqi || strcmp(word, "xiangqi") == 0;
}

void read_greeting_line(struct greeting *greeting, char *line)
{
    const char *word = next_word(&line);
    if (strcmp(word, "option") == 0)
        read_option(greeting, line);
    else if (strcmp(word, "id") == 0 && strcmp(next_word(&line), "name") == 0)
        snprintf(greeting->name, sizeof greeting->name, "%s", line);
}

/* The engine's own spelling of the name, which ends with a newline, or NULL. */
static const char *find_option(const struct greeting *greeting, const char *name, size_t length)
{
    struct text wanted = {0};
    text_format(&wanted, "\n%.*s\n", (int)length, name);
    const char *found = strchr(text_string(&greeting->options), '\n');
    while (found && !starts_ignoring_case(found, wanted.data))
        found = strchr(found + 1, '\n');
    text_free(&wanted);
    return found ? found + 1 : NULL;
}

bool greeting_offers(const struct greeting *greeting, const char *option)
{
    return find_option(greeting, option, strlen(option)) != NULL;
}

static bool is_answer_to(const char *line, const char *word)
{
    size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && strncmp(line + length, "ok", 2) == 0;
}

bool greet_engine(struct talk *talk, const char *word, millis deadline, struct greeting *greeting)
{
    if (!talk_launch(talk))
        return false;
    talk_say(talk, "%s", word);
    for (char *line; (line = talk_hear(talk, deadline)) != NULL;) {
        if (is_answer_to(line, word))
            return true;
        if (starts_ignoring_case(line, "unknown command"))
            return talk_fail(talk, FAULT_WRONG, "the program does not know `%s`; give another --dialect",
                             word);
        read_greeting_line(greeting, line);
    }
    return false;
}

static bool refuse_option(struct talk *talk, const struct greeting *greeting, const char *given)
{
    struct text names = {0};
    for (const char *at = text_string(&greeting->options); *at && at[1]; at++)
        text_add(&names, at[1] != '\n' ? (char[]){at[1], '\0'} : at[2] ? ", " : "");
    talk->fault = FAULT_SETUP;
    problem_format(&talk->problem, PROBLEM_INVALID, "the engine has no option for --option %s; it offers %s",
                   given, names.length ? text_string(&names) : "none");
    text_free(&names);
    return false;
}

bool send_options(struct talk *talk, const struct greeting *greeting, const char *before, const char *between)
{
    const struct arguments *arguments = talk->settings->arguments;
    for (int i = 0; i < arguments->flag_count; i++) {
        const char *given = arguments->flags[i].value;
        if (strcmp(arguments->flags[i].name, "option") != 0)
            continue;
        size_t length = strcspn(given, "=");
        const char *name = find_option(greeting, given, length);
        if (!name || strpbrk(given, "\r\n"))
            return refuse_option(talk, greeting, given);
        talk_say(talk, "%s%.*s%s%s", before, (int)length, name, given[length] ? between : "",
                 given[length] ? given + length + 1 : "");
    }
    return true;
}

bool await_readiness(struct talk *talk, millis deadline)
{
    talk_say(talk, "isready");
    for (const char *line; (line = talk_hear(talk, deadline)) != NULL;)
        if (is_answer_to(line, "ready"))
            return true;
    return false;
}
