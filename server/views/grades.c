#include "server/views/grades.h"

#include "server/event/placings.h"
#include "server/views/kept_table.h"
#include "server/views/ratings.h"

enum { TEAM_CELLS = 4, STANDING_CELLS = 6 };

struct grade_words {
    const char *team[TEAM_CELLS], *standing[STANDING_CELLS], *version[VERSION_CELLS];
    const struct status_words *status;
};

static const struct grade_words english = {
    .team = {"rank", "team", "school", "status"},
    .standing = {"points", "won", "drawn", "lost", "games_won", "games_lost"},
    .version = {VERSION_HEADINGS},
    .status = &api_status_words,
};

static const struct grade_words chinese = {
    .team = {"名次", "队伍", "学校", "状态"},
    .standing = {"积分", "胜", "和", "负", "胜局", "负局"},
    .version = {"版本", "等级分", "区间下限", "区间上限", "胜", "和", "负", "超时负", "暂定"},
    .status = &(const struct status_words){"参赛", "已退赛", "已取消资格"},
};

struct grades {
    struct spreadsheet *sheet;
    const struct grade_words *words;
    const struct event_view *view;
    struct kept_table kept;
};

static void write_headings(struct grades *grades, const char *const figures[], int count)
{
    for (int i = 0; i < TEAM_CELLS; i++)
        spreadsheet_text(grades->sheet, grades->words->team[i]);
    for (int i = 0; i < count; i++)
        spreadsheet_text(grades->sheet, figures[i]);
    kept_table_write_headings(&grades->kept, grades->sheet);
}

static void begin_row(struct grades *grades, int rank, int entry)
{
    const struct event_view *view = grades->view;
    kept_table_read(&grades->kept, view, entry);
    spreadsheet_number(grades->sheet, rank);
    spreadsheet_text(grades->sheet, view->teams[entry].name);
    spreadsheet_text(grades->sheet, view->teams[entry].school);
    spreadsheet_text(grades->sheet, entrant_status_in(grades->words->status, &view->stored.entrants[entry]));
}

/* A team's figures are those of the last stage that it reached. */
static void write_placings(struct grades *grades)
{
    const struct placing *placings = grades->view->plan.placings;
    int count = count_placed(&grades->view->plan);
    for (int i = 0; i < count; i++)
        kept_table_read(&grades->kept, grades->view, placings[i].standing->team);
    write_headings(grades, grades->words->standing, STANDING_CELLS);
    for (int i = 0; i < count; i++) {
        const struct standing *row = placings[i].standing;
        const int figures[STANDING_CELLS] = {row->points, row->won,       row->drawn,
                                             row->lost,   row->games_won, row->games_lost};
        begin_row(grades, placings[i].rank, row->team);
        for (int cell = 0; cell < STANDING_CELLS; cell++)
            spreadsheet_number(grades->sheet, figures[cell]);
        kept_table_write_values(&grades->kept, grades->sheet);
    }
}

static void write_ranking(struct grades *grades)
{
    struct ranking ranking = ranking_make(grades->view);
    for (int i = 0; i < ranking.count; i++)
        kept_table_read(&grades->kept, grades->view, ranking.teams[i].entry);
    write_headings(grades, grades->words->version, VERSION_CELLS);
    for (int i = 0; i < ranking.count; i++) {
        const struct rated_team *row = &ranking.teams[i];
        begin_row(grades, row->rank, row->entry);
        if (row->ranked)
            view_version_cells(grades->sheet, row->ranked);
        else
            for (int cell = 0; cell < VERSION_CELLS; cell++)
                spreadsheet_text(grades->sheet, NULL);
        kept_table_write_values(&grades->kept, grades->sheet);
    }
    ranking_free(&ranking);
}

static void write_sheet(struct spreadsheet *sheet, const struct grade_words *words,
                        const struct event_view *view)
{
    struct grades grades = {sheet, words, view};
    if (view->stored.terms.kind->has_stages)
        write_placings(&grades);
    else
        write_ranking(&grades);
    kept_table_free(&grades.kept);
}

void view_grades_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    write_sheet(sheet, &english, view);
}

void view_chinese_grades_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    write_sheet(sheet, &chinese, view);
}
