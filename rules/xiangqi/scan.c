/* From text to what a move says. Characters are folded to ASCII first, which turns Chinese into WXF. */
#include "rules/xiangqi/notation.h"

#include <string.h>

#include "rules/xiangqi/fen.h"

/* By code point, since every Chinese character of a file is looked up several times. */
static const char foldings[0x10000] = {
    [u'帅'] = 'K',     [u'帥'] = 'K',     [u'将'] = 'K',     [u'將'] = 'K', [u'仕'] = 'A', [u'士'] = 'A',
    [u'相'] = 'E',     [u'象'] = 'E',     [u'马'] = 'H',     [u'馬'] = 'H', [u'傌'] = 'H', [u'㐷'] = 'H',
    [u'车'] = 'R',     [u'車'] = 'R',     [u'俥'] = 'R',     [u'伡'] = 'R', [u'炮'] = 'C', [u'砲'] = 'C',
    [u'包'] = 'C',     [u'兵'] = 'P',     [u'卒'] = 'P',     [u'进'] = '+', [u'進'] = '+', [u'前'] = '+',
    [u'退'] = '-',     [u'后'] = '-',     [u'後'] = '-',     [u'−'] = '-',  [u'–'] = '-',  [u'—'] = '-',
    [u'平'] = '=',     [u'中'] = '=',     [u'一'] = '1',     [u'二'] = '2', [u'三'] = '3', [u'四'] = '4',
    [u'五'] = '5',     [u'六'] = '6',     [u'七'] = '7',     [u'八'] = '8', [u'九'] = '9', [u'\u3000'] = ' ',
    [u'\uFEFF'] = ' ', [u'\u200B'] = ' ', [u'\u202F'] = ' ', [u'…'] = '.',  [u'。'] = '.', [u'、'] = '.',
    [u'“'] = '"',      [u'”'] = '"',
};

static char fold_three_bytes(const char *text)
{
    unsigned code = (text[0] & 0x0FU) << 12 | (text[1] & 0x3FU) << 6 | (text[2] & 0x3FU);
    if (code >= 0xFF01 && code <= 0xFF5E)
        return (char)(code - 0xFF01 + '!');
    return (char)(foldings[code] ? foldings[code] : '~');
}

size_t xiangqi_fold(const char *text, const char *end, char *symbol)
{
    *symbol = '\0';
    if (text >= end)
        return 0;
    if (!(*text & 0x80)) {
        *symbol = (char)(*text > ' ' ? *text : ' ');
        return 1;
    }
    size_t length = 1;
    while (length < 4 && text + length < end && (text[length] & 0xC0) == 0x80)
        length++;
    if (length == 3)
        *symbol = fold_three_bytes(text);
    else
        *symbol = length == 2 && memcmp(text, "\xC2\xA0", 2) == 0 ? ' ' : '~';
    return length;
}

static bool within(char symbol, char first, char last)
{
    return symbol >= first && symbol <= last;
}

static bool among(char symbol, const char *set)
{
    return symbol && strchr(set, symbol);
}

static char sign_of(char symbol)
{
    return (char)(symbol == '.' ? '=' : symbol);
}

/* Which piece moves: C2, C+, Pa, +C, 1P (一兵), +7 (前七), 17 or +P7 (前兵七). Returns the symbols used. */
static size_t scan_mover(const char *text, struct xiangqi_phrase *phrase)
{
    phrase->kind = xiangqi_kind_of_letter(text[0]);
    if (phrase->kind) {
        if (within(text[1], '1', '9'))
            phrase->own_file = text[1] - '0';
        else if (among(text[1], "+-=."))
            phrase->place = sign_of(text[1]);
        else if (phrase->kind == XIANGQI_SOLDIER && within(text[1], 'a', 'e'))
            phrase->place = (char)(text[1] - 'a' + '1');
        return phrase->own_file || phrase->place ? 2 : 0;
    }
    if (!among(text[0], "+-=12345"))
        return 0;
    phrase->place = text[0];
    phrase->kind = xiangqi_kind_of_letter(text[1]);
    size_t length = phrase->kind ? 2 : 1;
    if (!phrase->kind)
        phrase->kind = XIANGQI_SOLDIER;
    if (within(text[length], '1', '9') && (length == 1 || among(text[0], "+-=")))
        phrase->own_file = text[length++] - '0';
    return length > 1 ? length : 0;
}

static size_t scan_wxf(const char *text, struct xiangqi_phrase *phrase)
{
    *phrase = (struct xiangqi_phrase){.notation = XIANGQI_WXF};
    size_t length = scan_mover(text, phrase);
    if (!length || !among(text[length], "+-=.") || !within(text[length + 1], '1', '9'))
        return 0;
    /* "12.3" begins 12.37+1 and 12.三兵进一, where the 12 is a move's number. */
    bool only_digits = within(text[0], '1', '9') && within(text[1], '1', '9');
    if (only_digits && text[length] == '.' && among(text[length + 2], "0123456789Pp-/"))
        return 0;
    phrase->action = sign_of(text[length]);
    phrase->target = text[length + 1] - '0';
    return length + 2;
}

static int scan_file(const char **text, char first)
{
    return within(**text, first, (char)(first + XIANGQI_FILES - 1)) ? *(*text)++ - first : XIANGQI_UNSAID;
}

static int scan_rank(const char **text)
{
    if ((*text)[0] == '1' && (*text)[1] == '0') {
        *text += 2;
        return 10;
    }
    return within(**text, '0', '9') ? *(*text)++ - '0' : XIANGQI_UNSAID;
}

/* The last point is the target; what stands before it, perhaps in part, is where the move begins. */
static bool scan_points(const char **text, char first_file, struct xiangqi_phrase *phrase)
{
    phrase->from_file = scan_file(text, first_file);
    phrase->from_rank = scan_rank(text);
    const char *rest = *text + among(**text, "-x");
    phrase->to_file = scan_file(&rest, first_file);
    phrase->to_rank = scan_rank(&rest);
    if (phrase->to_file != XIANGQI_UNSAID && phrase->to_rank != XIANGQI_UNSAID) {
        *text = rest;
        return true;
    }
    phrase->to_file = phrase->from_file;
    phrase->to_rank = phrase->from_rank;
    phrase->from_file = phrase->from_rank = XIANGQI_UNSAID;
    return phrase->to_file != XIANGQI_UNSAID && phrase->to_rank != XIANGQI_UNSAID;
}

static size_t scan_iccs(const char *text, struct xiangqi_phrase *phrase)
{
    *phrase = (struct xiangqi_phrase){.notation = XIANGQI_ICCS};
    const char *rest = text;
    bool whole = scan_points(&rest, *text < 'a' ? 'A' : 'a', phrase) && phrase->from_file != XIANGQI_UNSAID &&
                 phrase->from_rank != XIANGQI_UNSAID;
    return whole ? (size_t)(rest - text) : 0;
}

static size_t scan_chess_style(const char *text, struct xiangqi_phrase *phrase)
{
    enum xiangqi_kind kind = *text < 'a' ? xiangqi_kind_of_letter(*text) : XIANGQI_NO_KIND;
    *phrase = (struct xiangqi_phrase){XIANGQI_CHESS_STYLE, kind ? kind : XIANGQI_SOLDIER};
    const char *rest = kind == XIANGQI_NO_KIND ? text : text + 1;
    if (!kind && !within(*text, 'a', 'i'))
        return 0;
    return scan_points(&rest, 'a', phrase) ? (size_t)(rest - text) : 0;
}

size_t xiangqi_scan_move(const char *text, const char *end, struct xiangqi_phrase *phrase)
{
    enum { WINDOW = 10 }; /* more than the longest move, Ra10xa10 */
    char symbols[WINDOW + 1] = "";
    size_t offsets[WINDOW + 1] = {0};
    for (size_t i = 0; i < WINDOW && (i == 0 || symbols[i - 1] > ' '); i++)
        offsets[i + 1] = offsets[i] + xiangqi_fold(text + offsets[i], end, &symbols[i]);

    size_t length = scan_wxf(symbols, phrase);
    if (!length)
        length = scan_iccs(symbols, phrase);
    if (!length)
        length = scan_chess_style(symbols, phrase);
    /* "C2=55" is a slip, and not C2=5 with a move's number after it. */
    const char *after = text + offsets[length];
    bool runs_on = length && after < end && within(after[-1], '0', '9') && within(*after, '0', '9');
    return runs_on ? 0 : offsets[length];
}
