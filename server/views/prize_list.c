#include "server/views/prize_list.h"

#include "common/json/write.h"
#include "server/views/kept_table.h"
#include "server/views/prizes.h"

static struct kept_table find_columns(const struct event_view *view, const struct prizes *prizes)
{
    struct kept_table columns = {0};
    for (int i = 0; i < prizes->count; i++)
        kept_table_read(&columns, view, prizes->list[i].placing->team);
    return columns;
}

void view_prize_list(struct text *out, const struct event_view *view)
{
    struct prizes prizes;
    event_prizes(&prizes, view);
    struct kept_table columns = find_columns(view, &prizes);
    json_open(out, NULL);
    json_open_array(out, "columns");
    for (size_t i = 0; i < columns.count; i++)
        json_string(out, NULL, text_string(&columns.list[i].heading));
    json_close_array(out);
    json_open_array(out, "items");
    for (const struct prize *prize = prizes.list; prize < prizes.list + prizes.count; prize++) {
        kept_table_read(&columns, view, prize->placing->team);
        json_open(out, NULL);
        view_prize_members(out, view, prize);
        json_open_array(out, "kept");
        for (size_t i = 0; i < columns.count; i++)
            json_string(out, NULL, text_string(&columns.list[i].value));
        json_close_array(out);
        json_close(out);
    }
    json_close_array(out);
    view_prizes_context(out, view, &prizes);
    json_close(out);
    kept_table_free(&columns);
    prizes_free(&prizes);
}

static void write_sheet(struct spreadsheet *sheet, const struct prize_words *words,
                        const struct event_view *view)
{
    struct prizes prizes;
    event_prizes(&prizes, view);
    struct kept_table columns = find_columns(view, &prizes);
    view_prize_headings(sheet, words);
    kept_table_write_headings(&columns, sheet);
    for (const struct prize *prize = prizes.list; prize < prizes.list + prizes.count; prize++) {
        kept_table_read(&columns, view, prize->placing->team);
        view_prize_cells(sheet, words, view, prize);
        kept_table_write_values(&columns, sheet);
    }
    kept_table_free(&columns);
    prizes_free(&prizes);
}

void view_prize_list_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    write_sheet(sheet, &english_prize_words, view);
}

void view_chinese_prize_list_sheet(struct spreadsheet *sheet, const struct event_view *view)
{
    write_sheet(sheet, &chinese_prize_words, view);
}
