/* The XML inside a workbook, through expat. Names come without their namespace, since the two editions of
 * the format and the programs that write it use different ones. */
#ifndef SHEET_XML_H
#define SHEET_XML_H

#include "common/text/buffer.h"
#include "common/text/problem.h"

/* A handler that returns false has set the problem, and ends the reading. `text` is what stands between the
 * closing tag and the tag before it. `close` may be NULL. */
struct xml_handlers {
    bool (*open)(void *context, const char *element, const char **attributes, struct problem *problem);
    bool (*close)(void *context, const char *element, const char *text, struct problem *problem);
};

/* Refuses a document type, and so all entities. */
bool xml_read(const struct text *xml, struct xml_handlers handlers, void *context, struct problem *problem);

/* "" if it is absent. */
const char *xml_attribute(const char **attributes, const char *name);

/* Whether it is "1" or "true". */
bool xml_flag(const char **attributes, const char *name);

static inline bool xml_is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

#endif
