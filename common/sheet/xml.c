#include "common/sheet/xml.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "common/sentences.h"
#include "common/text/ascii.h"

enum { MAX_DEPTH = 64, NAMESPACE_END = ':' };

struct reader {
    XML_Parser parser;
    struct xml_handlers handlers;
    void *context;
    struct problem *problem;
    struct text text;
    int depth;
    bool stopped;
};

static const char *local_name(const char *name)
{
    const char *end = strrchr(name, NAMESPACE_END);
    return end ? end + 1 : name;
}

const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(local_name(attributes[0]), name) == 0)
            return attributes[1];
    return "";
}

bool xml_flag(const char **attributes, const char *name)
{
    const char *value = xml_attribute(attributes, name);
    return xml_is(value, "1") || equals_ignoring_case(value, "true");
}

static void go_on_if(struct reader *reader, bool sound)
{
    text_cut(&reader->text, 0);
    if (!sound) {
        reader->stopped = true;
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

static void on_open(void *context, const char *name, const char **attributes)
{
    struct reader *reader = context;
    if (++reader->depth > MAX_DEPTH)
        go_on_if(reader, refuse(reader->problem, SAY(workbook_damaged, SAY(xlsx_too_deep))));
    else if (!reader->stopped)
        go_on_if(reader,
                 reader->handlers.open(reader->context, local_name(name), attributes, reader->problem));
}

static void on_close(void *context, const char *name)
{
    struct reader *reader = context;
    reader->depth--;
    if (!reader->stopped && reader->handlers.close)
        go_on_if(reader, reader->handlers.close(reader->context, local_name(name), text_string(&reader->text),
                                                reader->problem));
}

static void on_text(void *context, const char *bytes, int length)
{
    text_add_bytes(&((struct reader *)context)->text, bytes, (size_t)length);
}

static void on_document_type(void *context, const char *name __attribute__((unused)),
                             const char *system __attribute__((unused)),
                             const char *public __attribute__((unused)), int subset __attribute__((unused)))
{
    struct reader *reader = context;
    go_on_if(reader, refuse(reader->problem, SAY(workbook_damaged, SAY(xlsx_document_type))));
}

bool xml_read(const struct text *xml, struct xml_handlers handlers, void *context, struct problem *problem)
{
    struct reader reader = {
        .parser = XML_ParserCreate(NULL), .handlers = handlers, .context = context, .problem = problem};
    if (!reader.parser)
        abort();
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_open, on_close);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_document_type);
    bool sound = XML_Parse(reader.parser, text_string(xml), (int)xml->length, XML_TRUE) == XML_STATUS_OK;
    if (!sound && !reader.stopped)
        problem_set(problem, PROBLEM_INVALID,
                    SAY(workbook_damaged, XML_ErrorString(XML_GetErrorCode(reader.parser))));
    XML_ParserFree(reader.parser);
    text_free(&reader.text);
    return sound;
}
