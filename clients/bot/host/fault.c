#include "clients/bot/host/fault.h"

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

void write_report(const struct host *host, const struct version *version, const struct text *fault)
{
    if (!host->reports)
        return;
    struct text report = {0}, name = {0};
    add_fact(&report, "提交 / Hand-in", version->name);
    add_fact(&report, "SHA-256", version->hash);
    add_fact(&report, "编译命令 / Build", version->recipe.build);
    add_fact(&report, "运行命令 / Run", version->recipe.run);
    add_fact(&report, "协议 / Dialect", version->dialect ? version->dialect->name : NULL);
    text_format(&report, "\n%s", fault->length ? fault->data : "没有发现问题。\nNo fault was found.\n");

    char path[PATH_SIZE];
    struct problem problem;
    text_format(&name, "%s.txt", version->name);
    if (!file_write(path_join(host->reports, name.data, path), report.data, report.length, 0644, &problem))
        bot_log("%s", problem.sentence.text);
    text_free(&report);
    text_free(&name);
}
