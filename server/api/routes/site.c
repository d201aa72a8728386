/* The web site, its guides and the API's reference. Each is built into the program twice: as it is, and
 * gzipped. The guides have tables of their own, because an archive takes all of the site's. */
#include "server/api/request.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"
#include "common/text/ascii.h"
#include "common/text/embedded.h"
#include "server/sentences.h"

extern const struct embedded_file site_files[];
extern const struct embedded_file gzipped_site_files[];
extern const struct embedded_file guide_files[];
extern const struct embedded_file gzipped_guide_files[];
extern const struct embedded_file reference_files[];
extern const struct embedded_file gzipped_reference_files[];

static const char *type_of(const char *name)
{
    static const struct pair types[] = {
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".json", "application/json; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".yaml",
         "text/plain; charset=utf-8"}, /* which a browser shows, where it would save application/yaml */
    };
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(types); i++)
        if (strcmp(types[i].name, extension) == 0)
            return types[i].value;
    return "application/octet-stream";
}

static const struct embedded_file *find_file(const struct embedded_file *table, const char *path)
{
    const char *name = strcmp(path, "/") == 0 ? "/index.html" : path;
    return name[0] == '/' ? embedded_find(table, name + 1) : NULL;
}

/* `vary` names every header that the choice of file depends on. nginx before 1.23 heeds only one Vary. */
static bool send_file(struct request *request, const struct embedded_file *plain,
                      const struct embedded_file *gzipped, const char *path, const char *vary)
{
    bool gzip = request_takes_gzip(request);
    const struct embedded_file *file = find_file(gzip ? gzipped : plain, path);
    request->content_type = type_of(file->name);
    text_add_bytes(&request->reply, file->content, file->length);
    if (gzip)
        request_add_header(request, "Content-Encoding", "gzip");
    request_add_header(request, "Vary", vary);
    request_add_header(request, "Referrer-Policy", "no-referrer");
    request_add_header(request, "Content-Security-Policy",
                       "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
                       "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    return true;
}

static bool show_file(struct request *request)
{
    return send_file(request, site_files, gzipped_site_files, request->path, "Accept-Encoding");
}

static bool show_guide(struct request *request)
{
    return send_file(request, guide_files, gzipped_guide_files, request->path, "Accept-Encoding");
}

const struct route *site_route(const char *path)
{
    static const struct route file = {"GET", "/*", ANYONE, .reply = show_file};
    static const struct route guide = {"GET", "/*", ANYONE, .reply = show_guide};
    if (find_file(site_files, path))
        return &file;
    return find_file(guide_files, path) ? &guide : NULL;
}

/* Whether one entry of Accept-Language, such as "zh-CN;q=0.9", is for that language. */
static bool is_for_language(const char *entry, const char *language)
{
    return starts_ignoring_case(entry, language) && strcspn(entry, "-;, \t") == strlen(language);
}

static double weight_of(const char *entry)
{
    const char *weight = entry + strcspn(entry, ";,");
    weight += strspn(weight, "; \t");
    return starts_ignoring_case(weight, "q=") ? strtod(weight + strlen("q="), NULL) : 1;
}

/* The one of `languages` that Accept-Language ranks highest, or else the first. */
static const char *preferred_language(const char *header, const char *const languages[])
{
    const char *best = languages[0];
    double best_weight = 0;
    for (const char *entry = header; entry && *entry; entry += strcspn(entry, ",")) {
        entry += strspn(entry, ", \t");
        for (size_t i = 0; languages[i]; i++) {
            if (is_for_language(entry, languages[i]) && weight_of(entry) > best_weight) {
                best = languages[i];
                best_weight = weight_of(entry);
            }
        }
    }
    return best;
}

static bool show_reference(struct request *request)
{
    static const char *const languages[] = {"en", "zh", NULL};
    const char *language = request_parameter(request, "lang");
    if (!language)
        language = preferred_language(request->accept_language, languages);
    if (name_index(languages, language) < 0)
        return refuse(&request->problem, SAY(unknown_language, language, SAY_CHOICES(languages)));
    const char *path = strcmp(language, "zh") == 0 ? "/zh.html" : "/en.html";
    return send_file(request, reference_files, gzipped_reference_files, path,
                     "Accept-Encoding, Accept-Language");
}

static bool show_openapi(struct request *request)
{
    return send_file(request, reference_files, gzipped_reference_files, "/openapi.yaml", "Accept-Encoding");
}

static const char *const reference_parameters[] = {"lang", NULL};

const struct route reference_routes[] = {
    {"GET", "/api/v1", ANYONE, .reply = show_reference, .parameters = reference_parameters},
    {"GET", "/api/v1/", ANYONE, .reply = show_reference, .parameters = reference_parameters},
    {"GET", "/api/v1/openapi.yaml", ANYONE, .reply = show_openapi},
    {0},
};
