/* The web site, which is built into the program twice: as it is, and gzipped. */
#include "server/api/request.h"

#include <string.h>

#include "common/text/alloc.h"
#include "common/text/embedded.h"

extern const struct embedded_file site_files[];
extern const struct embedded_file gzipped_site_files[];

static const char *type_of(const char *name)
{
    static const struct pair types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", "application/json; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(types[i].name, extension) == 0)
            return types[i].value;
    return "application/octet-stream";
}

static const struct embedded_file *find_file(const struct embedded_file *file, const char *path)
{
    const char *name = strcmp(path, "/") == 0 ? "/index.html" : path;
    while (file->name && (name[0] != '/' || strcmp(file->name, name + 1) != 0))
        file++;
    return file->name ? file : NULL;
}

static bool show_file(struct request *request)
{
    bool gzip = request_takes_gzip(request);
    const struct embedded_file *file = find_file(gzip ? gzipped_site_files : site_files, request->path);
    request->content_type = type_of(file->name);
    text_add_bytes(&request->reply, file->content, file->length);
    if (gzip)
        request_add_header(request, "Content-Encoding", "gzip");
    request_add_header(request, "Vary", "Accept-Encoding");
    request_add_header(request, "Referrer-Policy", "no-referrer");
    request_add_header(request, "Content-Security-Policy",
                       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                       "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    return true;
}

const struct route *site_route(const char *path)
{
    static const struct route route = {"GET", "/*", ANYONE, .reply = show_file};
    return find_file(site_files, path) ? &route : NULL;
}
