#include "common/text/csv_write.h"

#include "common/text/alloc.h"
#include "common/text/utf8.h"

static void start_cell(struct csv_writer *csv)
{
    text_add(csv->out, csv->in_row ? "," : "");
    csv->in_row = true;
}

void csv_begin(struct csv_writer *csv)
{
    text_add(csv->out, "\xEF\xBB\xBF");
}

bool csv_could_run(const char *text)
{
    /* Excel in East Asian languages takes the full-width signs too. */
    static const char *const starts[] = {"=", "+", "-", "@", "\t", "\r", "\n", "＝", "＋", "－", "＠"};
    text += strspn(text, " ");
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(text, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

void csv_text(struct csv_writer *csv, const char *text)
{
    start_cell(csv);
    if (!text)
        return;
    /* Semicolons and tabs too, since some spreadsheets split at them. */
    const char *quote = strpbrk(text, ",;\t\"\r\n") ? "\"" : "";
    text_add(csv->out, quote);
    text_add(csv->out, csv_could_run(text) ? "'" : "");
    for (const char *end = text + strlen(text); text < end;) {
        uint32_t character;
        size_t size = utf8_decode(text, (size_t)(end - text), &character);
        if (size == 0)
            text_add(csv->out, "\uFFFD");
        else if (character == '"')
            text_add_char(csv->out, '"');
        text_add_bytes(csv->out, text, size);
        text += size ? size : 1;
    }
    text_add(csv->out, quote);
}

void csv_number(struct csv_writer *csv, int64_t number)
{
    start_cell(csv);
    text_add_number(csv->out, number);
}

void csv_end_row(struct csv_writer *csv)
{
    text_add(csv->out, "\r\n");
    csv->in_row = false;
}
