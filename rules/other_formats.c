#include "rules/other_formats.h"

#include <string.h>

#include "rules/sentences.h"

enum mark_place { OPENS_BINARY, OPENS_ANY, ANYWHERE };

static const struct format {
    const char *mark;
    enum mark_place place;
    const char *name;
    const char *program; /* that can save it as PGN; NULL if it is no record */
} formats[] = {
    {"XQ", OPENS_BINARY, "XQF", "象棋桥 (CCBridge) / 象棋巫师 (XQWizard)"},
    {"CCBridge Record", OPENS_ANY, "CBR", "象棋桥 (CCBridge)"},
    {"CCBridgeLibrary", OPENS_ANY, "CBL", "象棋桥 (CCBridge)"},
    {"<ChineseChessRecord", ANYWHERE, "CBF", "象棋桥 (CCBridge)"},
    {"[/DhtmlXQ", ANYWHERE, "DhtmlXQ (UBB)", "东萍象棋网 (dpxq.com)"},
    {"[DhtmlXQ_", ANYWHERE, "DhtmlXQ (UBB)", "东萍象棋网 (dpxq.com)"},
    {"[DhtmlXQ]", ANYWHERE, "DhtmlXQ (UBB)", "东萍象棋网 (dpxq.com)"},
    {"[DHJHtmlXQ", ANYWHERE, "DHJHtmlXQ", "广东象棋网"},
    {"<n version=", ANYWHERE, "PFC", "鹏飞象棋"},
    {"PK\3\4", OPENS_ANY, "ZIP, DOCX, XLSX", NULL},
    {"\xD0\xCF\x11\xE0", OPENS_ANY, "DOC, XLS", NULL},
    {"{\\rtf", OPENS_ANY, "RTF", NULL},
    {"%PDF-", OPENS_ANY, "PDF", NULL},
    {"Rar!", OPENS_BINARY, "RAR", NULL},
    {"7z\xBC\xAF", OPENS_ANY, "7Z", NULL},
    {"\x1F\x8B", OPENS_ANY, "GZIP", NULL},
    {"\x89PNG", OPENS_ANY, "PNG", NULL},
    {"\xFF\xD8\xFF", OPENS_ANY, "JPEG", NULL},
};

/* UTF-16 has zeros too, but never two in a row as one character. */
static bool is_binary(const char *bytes, size_t length)
{
    bool utf32 =
        length >= 4 && (memcmp(bytes, "\xFF\xFE\0\0", 4) == 0 || memcmp(bytes, "\0\0\xFE\xFF", 4) == 0);
    for (size_t at = 0; !utf32 && at + 1 < length; at += 2)
        if (!bytes[at] && !bytes[at + 1])
            return true;
    return false;
}

/* The line of the first zero byte, or 0. UTF-16 has one for every line end, and more. */
static int find_stray_zero(const char *bytes, size_t length)
{
    int line = 0, zeros = 0, line_ends = 0;
    for (size_t at = 0; at < length; at++) {
        line_ends += bytes[at] == '\n';
        if (!bytes[at] && zeros++ == 0)
            line = line_ends + 1;
    }
    bool has_utf16_mark =
        length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    return !has_utf16_mark && zeros <= line_ends && (size_t)zeros < length / 8 ? line : 0;
}

static bool has_mark(const struct format *format, const char *bytes, size_t length)
{
    size_t size = strlen(format->mark);
    for (size_t at = 0; at + size <= length && (at == 0 || format->place == ANYWHERE); at++)
        if (bytes[at] == format->mark[0] && memcmp(bytes + at, format->mark, size) == 0)
            return format->place != OPENS_BINARY || is_binary(bytes, length);
    return false;
}

bool record_explain_other_format(const char *bytes, size_t length, struct game_error *error)
{
    for (const struct format *format = formats; format < formats + sizeof formats / sizeof *formats;
         format++) {
        if (has_mark(format, bytes, length)) {
            game_refuse_with(error, format->program
                                        ? SAY(record_in_other_format, format->name, format->program)
                                        : SAY(record_in_document, format->name));
            return true;
        }
    }
    int line = find_stray_zero(bytes, length);
    if (!line && !is_binary(bytes, length))
        return false;
    game_refuse_with(error, line ? SAY(record_has_zero, line) : SAY(record_not_text));
    return true;
}
