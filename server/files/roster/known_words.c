#include "server/files/roster/known_words.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/utf8.h"
#include "server/files/roster/headings.h"
#include "server/files/roster/word_lists.h"

#define DIGITS "0123456789"

/* Nothing, or "8", "8支队伍", "8 teams". */
static bool is_count(const char *key)
{
    size_t digits = strspn(key, DIGITS);
    return !key[digits] || (digits && find_word("支 队 个 人 team ", key + digits, START));
}

bool is_footer(const char *text)
{
    if (strncmp(text, "# ", 2) == 0 || strncmp(text, "```", 3) == 0)
        return true;
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    size_t total =
        find_word("合计 总计 小计 共计 总数 合計 總計 共有 共 grandtotal subtotal totals total ", key, START);
    if (total && (key[total] == ':' || is_count(key + total)))
        return true;
    size_t note =
        find_word("备注 注意 注 说明 填表说明 填表人 制表人 制表 审核人 审核 负责人 联系人 填表日期 导出时间 "
                  "日期 班主任 任课教师 任课老师 "
                  "備註 說明 notes note remarks source ",
                  key, START);
    return note && key[note] == ':';
}

bool is_example(const char *text, bool in_names)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    size_t word = find_word("示例 样例 范例 例如 例 example ", key, START);
    return find_word("(必填 (请填 (填写 ", key, START) ||
           (word && (key[word] == ':' || (!key[word] && !in_names)));
}

bool is_unanswered(const char *text)
{
    return find_word("(空) (跳过) （空） （跳过） ", text, WHOLE);
}

bool means_none(const char *text)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    return !*key || find_word("- -- – — —— / 无 無 none n/a ", key, WHOLE);
}

bool could_be_title(const char *text)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    struct heading heading = heading_of(text);
    return (heading.certainty > 0 && heading.match != MATCH_DOUBTFUL) ||
           find_word(
               "名单 名称 名字 队名 姓名 报名 参赛 比赛 大赛 选手 列表 学校 电话 名單 名稱 name list roster "
               "teams school phone entries participant player contest registration ",
               key, ANYWHERE);
}

bool is_formula_error(const char *text)
{
    return find_word("#N/A #NAME? #REF! #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #CALC! ", text, WHOLE);
}

/* As "é" shows when UTF-8 is read as Windows-1252: "Ã©". */
static bool has_bytes_as_letters(const char *text)
{
    uint32_t last = 0, character;
    for (size_t size; *text && (size = utf8_decode(text, strnlen(text, 4), &character)); text += size) {
        if (last >= 0xC2 && last <= 0xEF && character > 0xA0 && character <= 0xBF)
            return true;
        last = character;
    }
    return false;
}

/* As a spreadsheet saves a student's number in a CSV file: "2.02132E+12". */
static bool has_rounded_number(const char *text)
{
    const char *point = strchr(text, '.');
    size_t digits = point ? strspn(point + 1, DIGITS) : 0;
    return digits > 0 && strncmp(point + 1 + digits, "E+", 2) == 0;
}

bool looks_garbled(const char *text)
{
    return find_word("\xEF\xBF\xBD 锟斤拷 烫烫烫 屯屯屯 ?? ", text, ANYWHERE) || has_bytes_as_letters(text) ||
           has_rounded_number(text);
}

bool read_seed(const char *text, int *seed)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    *seed = 0;
    if (means_none(text) || find_word("否 非种子 no na null unseeded ", key, WHOLE))
        return true;
    char *number = key + find_word("# no. 第 seed 种子 + ' ", key, START), *rest;
    char *comma = strchr(number, ',');
    if (comma)
        *comma = '.';
    size_t digits = strspn(number, DIGITS);
    /* "1.000" is a thousand in some countries. */
    if (digits == 0 || number[digits] == 'x' || strcmp(number + digits, ".000") == 0)
        return false;
    double value = strtod(number, &rest);
    if (value > ROSTER_MAX_SEED || (*rest && !find_word("st nd rd th 号 號 号种子 种子 ", rest, WHOLE)))
        return false;
    *seed = (int)value;
    return *seed == value;
}
