/* The bot libraries, as zip files that clients/kit/pack.py has built into the program. */
#include "server/api/request.h"

#include <string.h>

#include "common/text/embedded.h"
#include "server/sentences.h"

extern const struct embedded_file kit_files[];

static bool show_kit(struct request *request)
{
    const struct embedded_file *file = kit_files;
    while (file->name && strcmp(file->name, request->rest) != 0)
        file++;
    if (!file->name)
        return request_refuse(request, 404, SAY(no_such_download, request->rest));
    request->content_type = "application/zip";
    request_attach(request, file->name);
    text_add_bytes(&request->reply, file->content, file->length);
    return true;
}

const struct route kit_routes[] = {
    {"GET", "/kit/*", ANYONE, .reply = show_kit},
    {0},
};
