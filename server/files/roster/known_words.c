#include "server/files/roster/known_words.h"

#include <stdlib.h>
#include <string.h>

#include "common/text/alloc.h"

#define DIGITS "0123456789"

enum { LONGEST_HEADING = 200 };

/* Each list has a space after every word. */
static const struct {
    struct heading heading;
    const char *words;
} headings[] = {
    {{ROSTER_NAME, 6},
     "teamname teamnames teamsname nameofteam nameoftheteam 队名 队伍名 队伍名称 队伍名字 团队名 团队名称 "
     "参赛队名 参赛队名称 参赛队伍名 参赛队伍名称 参赛团队名称 战队名 战队名称 代表队名称 小组名称 "
     "隊名 隊伍名稱 團隊名稱 參賽隊名 參賽隊伍名稱 "},
    {{ROSTER_NAME, 4},
     "name names team teams 名称 队伍 团队 战队 参赛队 参赛队伍 参赛团队 代表队 名稱 隊伍 團隊 參賽隊伍 "},
    {{ROSTER_NAME, 2},
     "bot botname program programname engine enginename entrant 程序 程序名 程序名称 作品名称 软件名称 "
     "程式名稱 "},
    {{ROSTER_SCHOOL, 6},
     "school schools schoolname university universityname schooluniversity universityschool 学校 学校名 "
     "学校名称 "
     "学校全称 所在学校 所属学校 参赛学校 院校 院校名称 参赛院校 所在院校 所属院校 高校 高校名称 所在高校 "
     "所属高校 参赛高校 大学 校名 学校单位 单位学校 學校 學校名稱 所屬學校 "},
    {{ROSTER_SCHOOL, 4},
     "college institution institute affiliation organisation organization 单位 单位名称 所在单位 所属单位 "
     "参赛单位 机构 單位 "},
    {{ROSTER_SEED, 4},
     "seed seeds seeding seedno seednumber seedrank 种子 种子号 种子序号 种子编号 种子排名 种子顺位 种子位 "
     "种子顺序 种子排位 種子 種子序 種子序號 "},
    /* Known only so that a row of headings can be told from a title. */
    {{ROSTER_IGNORED, 2},
     "no id number phone mobile tel email contact captain members coach notes 序号 编号 电话 联系电话 手机 "
     "手机号 联系方式 联系人 邮箱 姓名 学号 队长 队员 指导教师 指导老师 备注 序號 電話 "},
};

enum match { WHOLE, START, ANYWHERE };

/* The length of the first of `words` that `text` has, or 0. */
static size_t find_word(const char *words, const char *text, enum match match)
{
    size_t text_length = strlen(text);
    for (size_t length; (length = strcspn(words, " ")) > 0; words += length + 1) {
        bool found = match == ANYWHERE ? memmem(text, text_length, words, length) != NULL
                                       : strncmp(text, words, length) == 0;
        if (found && (match != WHOLE || length == text_length))
            return length;
    }
    return 0;
}

static void key_without_spaces(const char *text, char key[NAME_KEY_SIZE])
{
    name_key(text, key);
    char *out = key;
    for (const char *at = key; *at; at++)
        if (*at != ' ')
            *out++ = *at;
    *out = '\0';
}

static struct heading look_up(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(headings); i++)
        if (find_word(headings[i].words, word, WHOLE))
            return headings[i].heading;
    return (struct heading){0};
}

/* A heading without its punctuation, its question number and its remarks in brackets. */
struct bare_heading {
    char english[NAME_KEY_SIZE];
    char chinese[NAME_KEY_SIZE];
    bool had_remark;
};

static void strip_heading(const char *key, struct bare_heading *bare)
{
    char *english = bare->english, *chinese = bare->chinese;
    int depth = 0;
    size_t number = strspn(key, DIGITS);
    if (find_word(". 、 ) ", key + number, START))
        key += number;
    while (*key) {
        size_t opening = find_word("( [ 【 ", key, START);
        size_t closing = find_word(") ] 】 ", key, START);
        size_t punctuation = find_word("_ - . : * / ' ? 、 ’ ★ ", key, START);
        if (opening) {
            key += opening;
            depth++;
            bare->had_remark = true;
        } else if (closing) {
            key += closing;
            if (depth > 0)
                depth--;
        } else if (punctuation) {
            key += punctuation;
        } else if (depth > 0) {
            key++;
        } else if ((unsigned char)*key < 0x80) {
            *english++ = *key++;
        } else {
            *chinese++ = *key++;
        }
    }
    *english = *chinese = '\0';
}

struct heading heading_of(const char *text)
{
    if (strlen(text) > LONGEST_HEADING)
        return (struct heading){0};
    char key[NAME_KEY_SIZE];
    struct bare_heading bare;
    bare.had_remark = false;
    key_without_spaces(text, key);
    strip_heading(key, &bare);
    struct heading english = look_up(bare.english), chinese = look_up(bare.chinese);
    /* In "队名 Team" the halves agree; in "队伍 ID" they do not. */
    if (*bare.english && *bare.chinese && english.use != chinese.use)
        return (struct heading){0};
    struct heading found = english.certainty > chinese.certainty ? english : chinese;
    /* So that "School" wins over "School (short)". */
    if (found.certainty > 0 && bare.had_remark)
        found.certainty--;
    return found;
}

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
                  "日期 備註 說明 notes note remarks source ",
                  key, START);
    return note && key[note] == ':';
}

bool could_be_title(const char *text)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    return heading_of(text).certainty > 0 ||
           find_word(
               "名单 名称 名字 队名 姓名 报名 参赛 比赛 大赛 选手 列表 学校 电话 名單 名稱 name list roster "
               "teams school phone entries participant player contest registration ",
               key, ANYWHERE);
}

bool is_formula_error(const char *text)
{
    return find_word("#N/A #NAME? #REF! #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #CALC! ", text, WHOLE);
}

bool read_seed(const char *text, int *seed)
{
    char key[NAME_KEY_SIZE];
    key_without_spaces(text, key);
    *seed = 0;
    if (!*key || find_word("- -- – — —— / 无 無 否 非种子 none no n/a na null unseeded ", key, WHOLE))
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
