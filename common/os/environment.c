#include "common/os/environment.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <uv.h>

#include "common/text/alloc.h"
#include "common/text/buffer.h"

static const char *const secrets[] = {"ARBITER_TOKEN", "ARBITER_ADMIN_TOKEN", NULL};

static const char *trim(const char *text, size_t *length)
{
    static const char spaces[] = " \t\r\n";
    for (; *length > 0 && strchr(spaces, *text); text++)
        (*length)--;
    while (*length > 0 && strchr(spaces, text[*length - 1]))
        (*length)--;
    return text;
}

const char *environment_setting(const char *name, char value[PATH_SIZE])
{
    const char *text = getenv(name);
    size_t length = text ? strlen(text) : 0;
    text = trim(text ? text : "", &length);
    if (length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0]) {
        length -= 2;
        text = trim(text + 1, &length);
    }
    snprintf(value, PATH_SIZE, "%.*s", (int)length, text);
    return value;
}

static size_t count_of_list(const char *const list[])
{
    size_t count = 0;
    while (list && list[count])
        count++;
    return count;
}

static bool is_named_in(const char *variable, const char *const list[])
{
    size_t length = strcspn(variable, "=");
    for (; list && *list; list++)
        if (strcspn(*list, "=") == length && strncmp(variable, *list, length) == 0)
            return true;
    return false;
}

const char **environment_with(const char *const added[], const char *const hidden[])
{
    const char *const *ours = (const char *const *)environ;
    const char **all = must_alloc(count_of_list(ours) + count_of_list(added) + 1, sizeof *all);
    size_t count = 0;
    for (; ours && *ours; ours++)
        if (!is_named_in(*ours, added) && !is_named_in(*ours, hidden) && !is_named_in(*ours, secrets))
            all[count++] = *ours;
    for (; added && *added; added++)
        all[count++] = *added;
    return all;
}

void environment_add_to_path(const char *folder)
{
    const char *usual = getenv("PATH");
    if (!usual)
        return;
    struct text path = {0};
    text_format(&path, "%s:%s", usual, folder);
    uv_os_setenv("PATH", path.data);
    text_free(&path);
}

void environment_suggest(const char *name, const char *value)
{
    if (!getenv(name))
        uv_os_setenv(name, value);
}
