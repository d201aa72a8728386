#include "tests/unit/roster/workbook.h"

#include <stdio.h>
#include <stdlib.h>
#include <zip.h>

#include "common/text/alloc.h"

#define LINK "<Relationship Id='%s' Type='http://example.org/%s' Target='%s'/>"

static void add_part(zip_t *archive, const char *path, const char *content, const char *password)
{
    struct text xml = {0};
    text_format(&xml, "<root xmlns:r='r' xmlns:x='x'>%s</root>", content ? content : "");
    zip_int64_t index = zip_file_add(archive, path, zip_source_buffer(archive, xml.data, xml.length, 1), 0);
    if (index < 0)
        abort();
    zip_set_file_compression(archive, (zip_uint64_t)index, xml.length > 4096 ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                             1);
    if (password)
        zip_file_set_encryption(archive, (zip_uint64_t)index, ZIP_EM_AES_128, password);
}

static void add_parts(zip_t *archive, struct workbook_parts parts)
{
    struct text links = {0}, tabs = {0};
    text_format(&links, LINK, "book", "officeDocument", "xl/book.xml");
    add_part(archive, "_rels/.rels", links.data, parts.password);
    text_cut(&links, 0);
    text_add(&tabs, parts.settings ? parts.settings : "");
    text_format(&links, LINK LINK, "a", "sharedStrings", "/xl/strings.xml", "b", "styles",
                "../xl/./styles.xml");
    for (size_t i = 0; i < COUNT_OF(parts.sheets) && parts.sheets[i]; i++) {
        char path[32];
        snprintf(path, sizeof path, "xl/S%zu", i + 1);
        const char *name = path + 3;
        text_format(&links, LINK, name, "worksheet", name);
        text_format(&tabs, "<sheet name='%s' r:id='%s' state='%s'/>", name, name,
                    i == 0 && parts.first_is_hidden ? "hidden" : "visible");
        add_part(archive, path, parts.sheets[i], NULL);
    }
    add_part(archive, "xl/_rels/book.xml.rels", links.data, NULL);
    add_part(archive, "xl/book.xml", tabs.data, NULL);
    add_part(archive, "xl/strings.xml", parts.strings, NULL);
    add_part(archive, "xl/styles.xml", parts.styles, NULL);
    text_free(&links);
    text_free(&tabs);
}

static void close_archive(zip_t *archive, zip_source_t *source, struct text *out)
{
    zip_source_keep(source);
    if (zip_close(archive) != 0 || zip_source_open(source) != 0)
        abort();
    char block[4096];
    for (zip_int64_t count; (count = zip_source_read(source, block, sizeof block)) > 0;)
        text_add_bytes(out, block, (size_t)count);
    zip_source_close(source);
    zip_source_free(source);
}

void build_workbook(struct workbook_parts parts, struct text *out)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = zip_open_from_source(source, ZIP_TRUNCATE, NULL);
    add_parts(archive, parts);
    close_archive(archive, source, out);
}

void build_archive(const char *const names_and_contents[], struct text *out)
{
    zip_source_t *source = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = zip_open_from_source(source, ZIP_TRUNCATE, NULL);
    for (const char *const *part = names_and_contents; *part; part += 2)
        add_part(archive, part[0], part[1], NULL);
    close_archive(archive, source, out);
}
