#include "clients/bot/host/fault.h"

#include <stdio.h>

#include "clients/bot/log.h"
#include "common/os/file.h"
#include "common/text/utf8.h"

const char *fault_summary(const struct text *fault, char line[FAULT_LINE_SIZE])
{
    const char *english = text_string(fault) + strcspn(text_string(fault), "\n");
    english += *english == '\n';
    utf8_copy_printable(line, FAULT_LINE_SIZE, english, strcspn(english, "\n"));
    return line;
}

static void add_fact(struct text *report, const char *label, const char *value)
{
    char printable[FAULT_LINE_SIZE];
    if (!value || !*value)
        return;
    UTF8_COPY(printable, value);
    text_format(report, "%s: %s\n", label, printable);
}

static const char *report_path(const struct host *host, const struct version *version, char path[PATH_SIZE])
{
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s.txt", version->name);
    return path_join(host->reports, name, path);
}

bool has_report(const struct host *host, const struct version *version)
{
    char path[PATH_SIZE], head[2 * FAULT_LINE_SIZE] = "";
    if (host->reports)
        file_read_part(report_path(host, version, path), 0, head, sizeof head - 1);
    return strstr(head, version->hash) != NULL;
}

void write_report(const struct host *host, const struct version *version, const struct text *fault)
{
    if (!host->reports)
        return;
    struct text report = {0};
    add_fact(&report, "提交 / Hand-in", version->name);
    add_fact(&report, "SHA-256", version->hash);
    add_fact(&report, "编译命令 / Build", version->recipe.build);
    add_fact(&report, "运行命令 / Run", version->recipe.run);
    add_fact(&report, "协议 / Dialect", version->dialect ? version->dialect->name : NULL);
    text_format(&report, "\n%s", fault->length ? fault->data : "没有发现问题。\nNo fault was found.\n");

    char path[PATH_SIZE];
    struct problem problem;
    if (!file_write(report_path(host, version, path), report.data, report.length, 0644, &problem))
        bot_log("%s", problem.sentence.text);
    text_free(&report);
}
