#include "common/sheet/xlsx_tables.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "common/sheet/xml.h"
#include "common/text/alloc.h"
#include "common/text/units.h"

/* The UTF-16 unit that `text` starts with as _x000D_, or -1. */
static int32_t escaped_unit(const char *text)
{
    if (strncmp(text, "_x", 2) != 0 || strspn(text + 2, "0123456789abcdefABCDEF") != 4 || text[6] != '_')
        return -1;
    return (int32_t)strtol(text + 2, NULL, 16);
}

void xlsx_add_unescaped(struct text *out, const char *text)
{
    while (*text) {
        int32_t character = escaped_unit(text);
        if (character < 0) {
            text_add_char(out, *text++);
            continue;
        }
        text += 7;
        int32_t low = escaped_unit(text);
        if ((character & 0xFC00) == 0xD800 && (low & 0xFC00) == 0xDC00) {
            character = 0x10000 + (character - 0xD800) * 0x400 + (low - 0xDC00);
            text += 7;
        }
        /* What a string cannot hold becomes a control character, which no name may have. */
        if (character == 0 || !utf8proc_codepoint_valid(character))
            character = 0x1A;
        utf8proc_uint8_t bytes[4];
        text_add_bytes(out, bytes, (size_t)utf8proc_encode_char(character, bytes));
    }
}

void xlsx_runs_open(struct xlsx_runs *runs, const char *element)
{
    if (xml_is(element, "rPh"))
        runs->phonetic = true;
}

void xlsx_runs_close(struct xlsx_runs *runs, const char *element, const char *text)
{
    if (xml_is(element, "rPh"))
        runs->phonetic = false;
    if (xml_is(element, "t") && !runs->phonetic)
        xlsx_add_unescaped(&runs->text, text);
}

struct string_reader {
    struct xlsx_tables *tables;
    struct xlsx_runs runs;
};

static bool open_string(void *context, const char *element, const char **attributes __attribute__((unused)),
                        struct problem *problem __attribute__((unused)))
{
    xlsx_runs_open(&((struct string_reader *)context)->runs, element);
    return true;
}

static bool close_string(void *context, const char *element, const char *text,
                         struct problem *problem __attribute__((unused)))
{
    struct string_reader *reader = context;
    struct xlsx_tables *tables = reader->tables;
    xlsx_runs_close(&reader->runs, element, text);
    if (xml_is(element, "si")) {
        tables->starts = must_grow(tables->starts, &tables->string_capacity, tables->string_count + 1,
                                   sizeof *tables->starts);
        tables->starts[tables->string_count++] = (uint32_t)tables->strings.length;
        text_add_bytes(&tables->strings, text_string(&reader->runs.text), reader->runs.text.length + 1);
        text_cut(&reader->runs.text, 0);
    }
    return true;
}

bool xlsx_read_strings(const struct text *xml, struct xlsx_tables *tables, struct problem *problem)
{
    struct string_reader reader = {.tables = tables};
    bool sound =
        xml_read(xml, (struct xml_handlers){.open = open_string, .close = close_string}, &reader, problem);
    text_free(&reader.runs.text);
    return sound;
}

struct style_reader {
    struct number_styles *styles;
    bool in_cell_styles; /* and not in the named ones that they derive from */
    bool in_conditional_style;
};

static bool open_style(void *context, const char *element, const char **attributes,
                       struct problem *problem __attribute__((unused)))
{
    struct style_reader *reader = context;
    int64_t format = 0;
    if (read_whole(xml_attribute(attributes, "numFmtId"), &format) && format > UINT16_MAX)
        format = UINT16_MAX;
    if (xml_is(element, "cellXfs"))
        reader->in_cell_styles = true;
    else if (xml_is(element, "dxf"))
        reader->in_conditional_style = true;
    else if (xml_is(element, "numFmt") && !reader->in_conditional_style)
        number_styles_define(reader->styles, (uint16_t)format, xml_attribute(attributes, "formatCode"));
    else if (xml_is(element, "xf") && reader->in_cell_styles)
        number_styles_add(reader->styles, (uint16_t)format);
    return true;
}

static bool close_style(void *context, const char *element, const char *text __attribute__((unused)),
                        struct problem *problem __attribute__((unused)))
{
    struct style_reader *reader = context;
    if (xml_is(element, "cellXfs"))
        reader->in_cell_styles = false;
    else if (xml_is(element, "dxf"))
        reader->in_conditional_style = false;
    return true;
}

bool xlsx_read_styles(const struct text *xml, struct xlsx_tables *tables, struct problem *problem)
{
    struct style_reader reader = {.styles = &tables->styles};
    return xml_read(xml, (struct xml_handlers){.open = open_style, .close = close_style}, &reader, problem);
}

void xlsx_tables_free(struct xlsx_tables *tables)
{
    text_free(&tables->strings);
    number_styles_free(&tables->styles);
    free(tables->starts);
    *tables = (struct xlsx_tables){0};
}
