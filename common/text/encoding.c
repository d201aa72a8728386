/* Without a byte-order mark, the same bytes are often valid in several encodings: "Müller" in Windows-1252 is
 * valid GB18030, and "学校" in GB18030 is valid UTF-8. But the wrong reading is made of rare characters. So
 * each encoding is scored by the share of the non-ASCII bytes that it reads as common ones. */
#include "common/text/encoding.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>

#include "common/text/alloc.h"
#include "common/text/utf8.h"

#define WAY_OUT "save it as UTF-8 (in Excel, \"CSV UTF-8\")"

struct bytes {
    const unsigned char *data;
    size_t length;
};

/* 0 outside the bytes, on either side. */
static unsigned byte_at(struct bytes bytes, size_t at)
{
    return at < bytes.length ? bytes.data[at] : 0;
}

static bool within(uint32_t value, uint32_t least, uint32_t most)
{
    return value >= least && value <= most;
}

static bool is_letter(unsigned byte)
{
    return within(byte | 0x20, 'a', 'z');
}

enum script { RARE, SYMBOL, LATIN, GREEK, CYRILLIC, ARMENIAN, HEBREW, ARABIC, LONGER };

static enum script script_of(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        enum script script;
    } ranges[] = {
        {0xA0, 0xBF, SYMBOL},     {0xD7, 0xD7, SYMBOL},   {0xC0, 0x17F, LATIN},     {0x1A0, 0x1B0, LATIN},
        {0x1CD, 0x1DC, LATIN},    {0x218, 0x21B, LATIN},  {0x259, 0x259, LATIN},    {0x2BB, 0x2BC, LATIN},
        {0x300, 0x328, LATIN},    {0x386, 0x3CE, GREEK},  {0x400, 0x45F, CYRILLIC}, {0x490, 0x4E9, CYRILLIC},
        {0x531, 0x587, ARMENIAN}, {0x5D0, 0x5EA, HEBREW}, {0x60C, 0x6D5, ARABIC},   {0x800, 0x10FFFF, LONGER},
    };
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if (within(character, ranges[i].first, ranges[i].last))
            return ranges[i].script;
    return RARE;
}

/* Each of these judges what starts at a non-ASCII byte, and returns its length. */
typedef size_t judge(struct bytes bytes, size_t at, bool *common);

/* A whole run of two-byte characters, since a word keeps to one script, and accents come with plain letters.
 */
static size_t judge_utf8(struct bytes bytes, size_t at, bool *common)
{
    const char *text = (const char *)bytes.data;
    uint32_t character;
    size_t size = utf8_decode(text + at, bytes.length - at, &character);
    *common = size > 0;
    if (size != 2)
        return size ? size : 1;
    enum script word = script_of(character);
    size_t end = at;
    for (; end < bytes.length && utf8_decode(text + end, bytes.length - end, &character) == 2; end += 2) {
        enum script script = script_of(character);
        word = word == SYMBOL ? script : word;
        *common &= script != RARE && (script == word || script == SYMBOL);
    }
    *common &= word < CYRILLIC || end - at > 2;
    if (word == LATIN && end - at > 2)
        *common &= is_letter(byte_at(bytes, at - 1)) || is_letter(byte_at(bytes, end));
    return end - at;
}

/* Common is what GB2312 has, unless it stands in the middle of a Western word. */
static size_t judge_gb18030(struct bytes bytes, size_t at, bool *common)
{
    unsigned lead = bytes.data[at], trail = byte_at(bytes, at + 1);
    if (within(trail, '0', '9') && byte_at(bytes, at + 2) > 0x80) {
        *common = within(lead, 0x81, 0x98);
        return 4;
    }
    bool wedged =
        (is_letter(byte_at(bytes, at - 1)) || lead >= 0xD8) && within(byte_at(bytes, at + 2), 'a', 'z');
    bool listed = within(lead, 0xA1, 0xA3) || lead == 0xA6 || lead == 0xA8 || within(lead, 0xB0, 0xF7);
    *common = listed && trail >= 0xA1 && !(wedged && lead >= 0xC0 && trail >= 0xC0);
    return trail < 0x40 ? 1 : 2;
}

static size_t judge_big5(struct bytes bytes, size_t at, bool *common)
{
    unsigned lead = bytes.data[at], trail = byte_at(bytes, at + 1);
    bool beside_another = byte_at(bytes, at + 2) >= 0x80 || byte_at(bytes, at - 2) >= 0x80;
    *common = within(lead, 0xA1, 0xC6) && (within(trail, 0x40, 0x7E) || trail >= 0xA1) && beside_another &&
              (lead < 0xC0 || !is_letter(byte_at(bytes, at + 2)));
    return trail < 0x40 ? 1 : 2;
}

/* A whole run: a lone accent or sign, or two in a word. Lone ones at every other byte are a Chinese text. */
static size_t judge_western(struct bytes bytes, size_t at, bool *common)
{
    /* Quotes, dashes, spaces and dots, and the few letters that are below 0xC0. */
    static const char signs_by_words[] =
        "\x85\x8A\x8C\x8E\x91\x92\x93\x94\x96\x97\x9A\x9C\x9E\xA0\xAB\xAD\xB4\xB7";
    size_t end = at;
    while (byte_at(bytes, end) >= 0x80)
        end++;
    bool in_word = is_letter(byte_at(bytes, at - 1)) || is_letter(byte_at(bytes, end));
    bool starts_pairs =
        within(bytes.data[at], 0xA1, 0xBF) && byte_at(bytes, end) >= 0x40 && byte_at(bytes, end + 1) >= 0x80;
    bool fits_word = bytes.data[at] >= 0xC0 || strchr(signs_by_words, bytes.data[at]);
    bool inside_word = is_letter(byte_at(bytes, at - 1)) && is_letter(byte_at(bytes, end));
    if (end - at == 1)
        *common = !starts_pairs && (fits_word || !inside_word);
    else
        *common = end - at == 2 && in_word && fits_word;
    return end - at;
}

static double common_share(struct bytes bytes, judge *judge_one)
{
    size_t total = 0, common_bytes = 0;
    for (size_t at = 0; at < bytes.length;) {
        if (bytes.data[at] < 0x80) {
            at++;
            continue;
        }
        bool common;
        size_t size = judge_one(bytes, at, &common);
        total += size;
        common_bytes += common ? size : 0;
        at += size;
    }
    return total ? (double)common_bytes / (double)total : 1;
}

static const char *marked_encoding(struct bytes bytes)
{
    static const struct {
        const char *mark;
        size_t length;
        const char *encoding;
    } marks[] = {
        {"\xEF\xBB\xBF", 3, "UTF-8"}, {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"},
        {"\xFF\xFE", 2, "UTF-16LE"},  {"\xFE\xFF", 2, "UTF-16BE"},     {"\x84\x31\x95\x33", 4, "GB18030"},
    };
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (bytes.length >= marks[i].length && memcmp(bytes.data, marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    return NULL;
}

/* The order is the one that finds more ASCII. "0" is left out, being U+3000 backwards, and line ends, which
 * no common character mirrors, weigh most. */
static const char *utf16_order(struct bytes bytes)
{
    size_t votes[2] = {0, 0}, pairs_of_text = 0;
    for (size_t at = 0; at + 1 < bytes.length; at += 2) {
        unsigned first = bytes.data[at], second = bytes.data[at + 1], other = first | second;
        if (first && second)
            pairs_of_text += isprint((int)first) && isprint((int)second);
        else if (other != '0' && other < 0x80)
            votes[first == 0] += other == '\n' || other == '\r' ? 16 : 1;
    }
    /* A stray NUL in a file of single bytes must not turn it into Chinese. */
    if (votes[0] == votes[1] || (votes[0] + votes[1]) * 4 < pairs_of_text)
        return NULL;
    return votes[0] > votes[1] ? "UTF-16LE" : "UTF-16BE";
}

static size_t non_ascii_bytes(struct bytes bytes)
{
    size_t count = 0;
    for (size_t at = 0; at < bytes.length; at++)
        count += bytes.data[at] >= 0x80;
    return count;
}

static const char *likeliest_encoding(struct bytes bytes)
{
    double utf8 = common_share(bytes, judge_utf8), chinese = common_share(bytes, judge_gb18030);
    if (utf8_valid((const char *)bytes.data, bytes.length))
        return utf8 < 1 && chinese == 1 ? "GB18030" : "UTF-8";
    /* UTF-8 with a damaged byte is to be refused as such. */
    if (utf8 > 0.7 && utf8 > chinese)
        return "UTF-8";
    double big5 = common_share(bytes, judge_big5), western = common_share(bytes, judge_western);
    if (western > 0.8 && western > chinese && western >= big5)
        return "Windows-1252";
    /* Two or three rare characters in GB18030 can be common ones in Big5 by chance. */
    if (big5 > 0.85 && big5 > chinese + 0.2)
        return non_ascii_bytes(bytes) >= 8 ? "Big5" : NULL;
    /* Traditional characters in GB18030 are outside GB2312, and make up to half of a text. */
    return chinese >= 0.35 ? "GB18030" : NULL;
}

static size_t line_at_end(const struct text *text, size_t start)
{
    size_t line = 1;
    for (size_t at = start; at < text->length; at++)
        line += text->data[at] == '\n' || (text->data[at] == '\r' && text->data[at + 1] != '\n');
    return line;
}

static bool convert(const char *from, const char *to, const char *bytes, size_t length, struct text *out,
                    struct problem *problem)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return refuse(problem, "this system cannot convert %s to %s; use UTF-8", from, to);
    size_t start = out->length;
    char *input = (char *)bytes;
    bool sound = true;
    text_add(out, "");
    for (bool flushed = false; sound && !flushed;) {
        char block[4096], *output = block;
        size_t room = sizeof block;
        flushed = length == 0;
        sound = iconv(converter, flushed ? NULL : &input, &length, &output, &room) != (size_t)-1 ||
                errno == E2BIG;
        text_add_bytes(out, block, sizeof block - room);
    }
    iconv_close(converter);
    if (!sound) {
        problem_set(
            problem, PROBLEM_INVALID,
            "line %zu is not valid %s: the file is damaged or mixes encodings; mend that line and " WAY_OUT,
            line_at_end(out, start), from);
        text_cut(out, start);
    }
    return sound;
}

bool encoding_decode_from(const char *encoding, const char *bytes, size_t length, struct text *out,
                          struct problem *problem)
{
    struct text decoded = {0};
    bool sound = convert(encoding, "UTF-8", bytes, length, &decoded, problem);
    const char *text = text_string(&decoded);
    if (sound && (strlen(text) != decoded.length || !utf8_valid(text, decoded.length)))
        sound = refuse(problem, "the file holds bytes that are not text; " WAY_OUT);
    while (strncmp(text, "\xEF\xBB\xBF", 3) == 0)
        text += 3;
    if (sound)
        text_add(out, text);
    text_free(&decoded);
    return sound;
}

bool encoding_decode(const char *bytes, size_t length, struct text *out, const char **encoding,
                     struct problem *problem)
{
    struct bytes all = {(const unsigned char *)bytes, length};
    const char *found = length ? marked_encoding(all) : "UTF-8";
    if (!found)
        found = memchr(bytes, 0, length) ? utf16_order(all) : likeliest_encoding(all);
    if (!found)
        return refuse(problem,
                      "the file is not text in UTF-8, UTF-16, GB18030, Big5 or Windows-1252; " WAY_OUT);
    if (encoding)
        *encoding = found;
    return encoding_decode_from(found, bytes, length, out, problem);
}

bool encoding_to_gb18030(const char *utf8, size_t length, struct text *out, struct problem *problem)
{
    return convert("UTF-8", "GB18030", utf8, length, out, problem);
}
