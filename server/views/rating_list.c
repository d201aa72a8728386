#include "server/views/rating_list.h"

#include "server/views/kept_table.h"
#include "server/views/ratings.h"

enum { OWN_COLUMNS = 4 + VERSION_CELLS };

struct rating_words {
    const char *headings[OWN_COLUMNS];
    const char *active, *withdrawn, *disqualified;
};

static const struct rating_words english = {
    .headings = {"rank", "team", "school", "status", VERSION_HEADINGS},
    .active = "active",
    .withdrawn = "withdrawn",
    .disqualified = "disqualified",
};

static const struct rating_words chinese = {
    .headings = {"名次", "队伍", "学校", "状态", "版本", "等级分", "区间下限", "区间上限", "胜", "和", "负",
                 "超时负", "暂定"},
    .active = "参赛",
    .withdrawn = "已退赛",
    .disqualified = "已取消资格",
};

static const char *status_word(const struct rating_words *words, const struct entrant *entrant)
{
    if (entrant->disqualified)
        return words->disqualified;
    return entrant->left_in == NEVER_LEFT ? words->active : words->withdrawn;
}

static void write_team(struct spreadsheet *sheet, const struct rating_words *words,
                       const struct event_view *view, const struct rated_team *row)
{
    spreadsheet_number(sheet, row->rank);
    spreadsheet_text(sheet, view->teams[row->entry].name);
    spreadsheet_text(sheet, view->teams[row->entry].school);
    spreadsheet_text(sheet, status_word(words, &view->stored.entrants[row->entry]));
    if (row->ranked)
        view_version_cells(sheet, row->ranked);
    else
        for (int i = 0; i < VERSION_CELLS; i++)
            spreadsheet_text(sheet, NULL);
}

static void write_sheet(struct spreadsheet *sheet, const struct rating_words *words,
                        const struct event_view *view)
{
    struct ranking ranking = ranking_make(view);
    struct kept_table columns = {0};
    for (int i = 0; i < ranking.count; i++)
        kept_table_read(&columns, view, ranking.teams[i].entry);
    for (int i = 0; i < OWN_COLUMNS; i++)
        spreadsheet_text(sheet, words->headings[i]);
    kept_table_write_headings(&columns, sheet);
    for (int i = 0; i < ranking.count; i++) {
        kept_table_read(&columns, view, ranking.teams[i].entry);
        write_team(sheet, words, view, &ranking.teams[i]);
        kept_table_write_values(&columns, sheet);
    }
    kept_table_free(&columns);
    ranking_free(&ranking);
}

void view_rating_list_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    write_sheet(sheet, &english, view);
}

void view_chinese_rating_list_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    write_sheet(sheet, &chinese, view);
}
