#include "common/sheet/xlsx.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "common/sentences.h"
#include "common/sheet/xlsx_cells.h"
#include "common/sheet/xml.h"
#include "common/text/alloc.h"
#include "common/text/ascii.h"

enum { MAX_LINKS = 1024 };

/* One part's reference to another. */
struct link {
    char *id;
    char *kind; /* the last word of its type: "worksheet" */
    char *path; /* within the archive */
};

struct links {
    struct link items[MAX_LINKS];
    size_t count;
    const char *owner;
};

struct tab {
    char *name;
    char *id;
    bool hidden;
};

struct workbook {
    zip_t *archive;
    char **part_paths; /* in the archive's order */
    size_t part_count;
    size_t unpacked;
    struct text part; /* the one unpacked last */
    struct links package_links;
    struct links links;
    struct tab tabs[XLSX_MAX_SHEETS];
    size_t tab_count;
    struct xlsx_tables tables;
};

static const char *last_word(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Takes one character of a part's name, which may be percent-escaped, in the one spelling that we compare. */
static char next_in_name(const char **name)
{
    const char *at = *name;
    bool escaped = at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    int character = escaped ? (int)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : (unsigned char)*at;
    *name += escaped ? 3 : 1;
    return (char)(character == '\\' ? '/' : tolower(character));
}

/* The path from the archive's root that `target` names, as seen from the part `owner`. The caller frees it.
 */
static char *resolve(const char *owner, const char *target)
{
    struct text path = {0};
    bool from_root = *target == '/' || *target == '\\';
    text_add_bytes(&path, owner, from_root ? 0 : (size_t)(last_word(owner) - owner));
    size_t start = path.length; /* of the segment being read */
    while (*target) {
        char character = next_in_name(&target);
        if (character != '/') {
            text_add_char(&path, character);
        } else if (strcmp(path.data + start, "..") == 0) {
            if (start > 0)
                start--;
            while (start > 0 && path.data[start - 1] != '/')
                start--;
            text_cut(&path, start);
        } else if (path.length == start || strcmp(path.data + start, ".") == 0) {
            text_cut(&path, start);
        } else {
            text_add_char(&path, '/');
            start = path.length;
        }
    }
    return path.data;
}

/* Its index in the archive, or -1. Of two parts with one name, nothing tells which is meant. */
static zip_int64_t find_part(const struct workbook *book, const char *path)
{
    zip_int64_t found = -1;
    for (size_t i = 0; i < book->part_count; i++) {
        if (strcmp(book->part_paths[i], path) != 0)
            continue;
        if (found >= 0)
            return -1;
        found = (zip_int64_t)i;
    }
    return found;
}

static void list_parts(struct workbook *book)
{
    book->part_count = (size_t)zip_get_num_entries(book->archive, 0);
    book->part_paths = must_alloc(book->part_count, sizeof *book->part_paths);
    for (size_t i = 0; i < book->part_count; i++) {
        const char *name = zip_get_name(book->archive, i, ZIP_FL_ENC_GUESS);
        book->part_paths[i] = resolve("", name ? name : "");
    }
}

static bool unpack(struct workbook *book, const char *path, struct problem *problem)
{
    zip_int64_t index = find_part(book, path);
    zip_file_t *file = index < 0 ? NULL : zip_fopen_index(book->archive, (zip_uint64_t)index, 0);
    if (!file && zip_error_code_zip(zip_get_error(book->archive)) == ZIP_ER_NOPASSWD)
        return refuse(problem, SAY(zip_encrypted));
    if (!file)
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_part_missing)));
    text_cut(&book->part, 0);
    char block[16384];
    zip_int64_t count = 0;
    while (book->unpacked <= XLSX_MAX_UNPACKED && (count = zip_fread(file, block, sizeof block)) > 0) {
        text_add_bytes(&book->part, block, (size_t)count);
        book->unpacked += (size_t)count;
    }
    zip_fclose(file);
    if (book->unpacked > XLSX_MAX_UNPACKED)
        return refuse(problem, SAY(workbook_unpacks_too_large, XLSX_MAX_UNPACKED >> 20));
    return count == 0 || refuse(problem, SAY(workbook_damaged, SAY(xlsx_part_unreadable)));
}

static bool open_link(void *context, const char *element, const char **attributes, struct problem *problem)
{
    struct links *links = context;
    if (!xml_is(element, "Relationship"))
        return true;
    if (links->count == MAX_LINKS)
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_too_many_parts)));
    links->items[links->count++] = (struct link){
        .id = must_copy(xml_attribute(attributes, "Id")),
        .kind = must_copy(last_word(xml_attribute(attributes, "Type"))),
        .path = resolve(links->owner, xml_attribute(attributes, "Target")),
    };
    return true;
}

static bool read_links(struct workbook *book, const char *owner, struct links *links, struct problem *problem)
{
    struct text path = {0};
    text_format(&path, "%.*s_rels/%s.rels", (int)(last_word(owner) - owner), owner, last_word(owner));
    links->owner = owner;
    bool sound = unpack(book, path.data, problem) &&
                 xml_read(&book->part, (struct xml_handlers){.open = open_link}, links, problem);
    text_free(&path);
    return sound;
}

/* The first with that kind and id. NULL stands for any. */
static const char *linked_path(const struct links *links, const char *kind, const char *id)
{
    for (size_t i = 0; i < links->count; i++)
        if ((!kind || equals_ignoring_case(links->items[i].kind, kind)) &&
            (!id || strcmp(links->items[i].id, id) == 0))
            return links->items[i].path;
    return NULL;
}

static void free_links(struct links *links)
{
    for (size_t i = 0; i < links->count; i++) {
        free(links->items[i].id);
        free(links->items[i].kind);
        free(links->items[i].path);
    }
}

static bool open_tab(void *context, const char *element, const char **attributes, struct problem *problem)
{
    struct workbook *book = context;
    if (xml_is(element, "workbookPr") && xml_flag(attributes, "date1904"))
        book->tables.styles.days_from_1904 = true;
    if (xml_is(element, "calcPr"))
        book->tables.computed_on_opening = xml_flag(attributes, "fullCalcOnLoad");
    if (!xml_is(element, "sheet"))
        return true;
    if (book->tab_count == XLSX_MAX_SHEETS)
        return refuse(problem, SAY(workbook_has_too_many_sheets, XLSX_MAX_SHEETS));
    const char *state = xml_attribute(attributes, "state");
    book->tabs[book->tab_count++] = (struct tab){
        .name = must_copy(xml_attribute(attributes, "name")),
        .id = must_copy(xml_attribute(attributes, "id")),
        .hidden = equals_ignoring_case(state, "hidden") || equals_ignoring_case(state, "veryHidden"),
    };
    return true;
}

static bool refuse_other_archive(struct problem *problem)
{
    return refuse(problem, SAY(zip_is_no_workbook));
}

static bool read_contents(struct workbook *book, struct problem *problem)
{
    if (find_part(book, "_rels/.rels") < 0)
        return refuse_other_archive(problem);
    if (!read_links(book, "", &book->package_links, problem))
        return false;
    const char *path = linked_path(&book->package_links, "officeDocument", NULL);
    if (!path || strstr(path, ".bin"))
        return refuse_other_archive(problem);
    if (!unpack(book, path, problem) ||
        !xml_read(&book->part, (struct xml_handlers){.open = open_tab}, book, problem))
        return false;
    return book->tab_count ? read_links(book, path, &book->links, problem) : refuse_other_archive(problem);
}

static bool read_tables(struct workbook *book, struct problem *problem)
{
    const char *strings = linked_path(&book->links, "sharedStrings", NULL);
    const char *styles = linked_path(&book->links, "styles", NULL);
    /* Some programs link to shared strings that they do not write. A cell that needs one is refused. */
    if (strings && find_part(book, strings) >= 0 &&
        !(unpack(book, strings, problem) && xlsx_read_strings(&book->part, &book->tables, problem)))
        return false;
    return !styles ||
           (unpack(book, styles, problem) && xlsx_read_styles(&book->part, &book->tables, problem));
}

static bool visit_tab(struct workbook *book, const struct tab *tab, xlsx_visitor *visit, void *context,
                      struct problem *problem)
{
    const char *path = linked_path(&book->links, "worksheet", tab->id);
    if (!path && (!*tab->id || linked_path(&book->links, NULL, tab->id)))
        return true; /* a chart, a dialog or macros, of which the oldest kind has no part */
    if (tab->hidden)
        return visit(context, tab->name, NULL, problem);
    if (!path)
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_sheet_missing)));
    struct sheet sheet = {0};
    bool sound = unpack(book, path, problem) &&
                 xlsx_read_cells(&book->part, &book->tables, &sheet, problem) &&
                 visit(context, tab->name, &sheet, problem);
    sheet_free(&sheet);
    return sound;
}

static void close_workbook(struct workbook *book)
{
    for (size_t i = 0; i < book->tab_count; i++) {
        free(book->tabs[i].name);
        free(book->tabs[i].id);
    }
    for (size_t i = 0; i < book->part_count; i++)
        free(book->part_paths[i]);
    free(book->part_paths);
    free_links(&book->package_links);
    free_links(&book->links);
    xlsx_tables_free(&book->tables);
    text_free(&book->part);
    zip_discard(book->archive);
    free(book);
}

bool xlsx_read(const void *bytes, size_t length, xlsx_visitor *visit, void *context, struct problem *problem)
{
    zip_source_t *source = zip_source_buffer_create(bytes, length, 0, NULL);
    zip_t *archive = source ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!archive) {
        zip_source_free(source);
        return refuse(problem, SAY(workbook_damaged, SAY(xlsx_cut_short)));
    }
    struct workbook *book = must_alloc(1, sizeof *book);
    book->archive = archive;
    list_parts(book);
    bool sound = read_contents(book, problem) && read_tables(book, problem);
    for (size_t i = 0; sound && i < book->tab_count; i++)
        sound = visit_tab(book, &book->tabs[i], visit, context, problem);
    close_workbook(book);
    return sound;
}
