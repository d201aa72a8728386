#include "clients/bot/hand_in/bot_conf.h"

#include <stdlib.h>

#include "common/text/encoding.h"
#include "common/text/name.h"

enum { MAX_BYTES = 64 << 10 };

static char *trim(char *text)
{
    size_t length;
    char *start = text + (name_trim(text, &length) - text);
    start[length] = '\0';
    return start;
}

/* The shell would take a command that is all in quotation marks for one file's name. */
static char *unquote(char *value)
{
    char *closing = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (!closing || closing[1])
        return value;
    *closing = '\0';
    return trim(value + 1);
}

/* An input method or a web page gives spaces at which the shell would not part words. */
static char *copy_command(const char *value)
{
    if (*value == '#')
        return NULL;
    struct text command = {0};
    while (*value) {
        size_t space = strncmp(value, "\u3000", 3) == 0 ? 3 : strncmp(value, "\u00A0", 2) == 0 ? 2 : 0;
        text_add_bytes(&command, space ? " " : value, 1);
        value += space ? space : 1;
    }
    return command.data;
}

static char *copy_dialect(char *value)
{
    char key[NAME_KEY_SIZE];
    value[strcspn(value, "#")] = '\0';
    name_key(value, key);
    char *word = key + strspn(key, "\"'");
    word[strcspn(word, "\"'")] = '\0';
    return word[0] ? must_copy(word) : NULL;
}

/* Ends the line at its first equals sign of either width, and returns what follows. NULL if it has none. */
static char *split_at_equals(char *line)
{
    char *narrow = strchr(line, '='), *wide = strstr(line, "＝");
    char *sign = wide && (!narrow || wide < narrow) ? wide : narrow;
    if (!sign)
        return NULL;
    *sign = '\0';
    return sign + (sign == wide ? strlen("＝") : 1);
}

static bool read_line(char *line, int number, struct recipe *recipe, char *problem)
{
    char key[NAME_KEY_SIZE];
    name_key(line, key);
    if (!key[0] || key[0] == '#' || strcmp(key, "\x1A") == 0)
        return true;
    char *value = split_at_equals(line);
    if (!value)
        return refuse_in_both(
            problem, "bot.conf 第 %d 行（%.100s）没有等号。请写成 run = python3 bot.py 这样。",
            "Line %d of bot.conf (%.100s) has no equals sign. Write it like run = python3 bot.py.", number,
            trim(line));
    name_key(line, key);
    char **field = strcmp(key, "build") == 0     ? &recipe->build
                   : strcmp(key, "run") == 0     ? &recipe->run
                   : strcmp(key, "dialect") == 0 ? &recipe->dialect
                                                 : NULL;
    if (!field)
        return refuse_in_both(
            problem, "bot.conf 第 %d 行的“%.100s”无法识别。只能用 build、run 和 dialect。",
            "Line %d of bot.conf has the unknown key \"%.100s\". The keys are build, run and dialect.",
            number, trim(line));
    if (*field)
        return refuse_in_both(
            problem, "bot.conf 第 %d 行再次设置了 %s。请只留一行；几条命令可以用 && 连起来。",
            "Line %d of bot.conf sets %s again. Keep one line; several commands can be joined with &&.",
            number, key);
    *field = field == &recipe->dialect ? copy_dialect(value) : copy_command(unquote(trim(value)));
    return true;
}

bool bot_conf_parse(const char *bytes, size_t length, struct recipe *recipe, char *problem)
{
    struct text text = {0};
    struct problem cause;
    if (length > MAX_BYTES || !encoding_decode(bytes, length, &(struct encoding){0}, &text, &cause))
        return refuse_in_both(
            problem, "bot.conf 不是能读懂的简短文本。请用记事本把它保存为 UTF-8。",
            "bot.conf is not a short text that can be read. Save it with Notepad as UTF-8.");
    bool sound = true;
    char *line = text.data;
    for (int number = 1; sound && *line; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
        *end = '\0';
        sound = read_line(line, number, recipe, problem);
        line = next;
    }
    text_free(&text);
    if (sound && recipe->build && !recipe->run)
        return refuse_in_both(problem, "bot.conf 有 build，却没有 run。请加一行，例如 run = ./bot。",
                              "bot.conf has build but no run. Add a line such as run = ./bot.");
    return sound;
}
