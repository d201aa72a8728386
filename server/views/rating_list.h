/* A ladder's standings for organisers: one row for each team, with the version that gives its rank, and then
 * its kept columns. */
#ifndef VIEWS_RATING_LIST_H
#define VIEWS_RATING_LIST_H

#include "server/views/event_view.h"
#include "server/views/spreadsheet.h"

void view_rating_list_sheet(struct spreadsheet *sheet, const struct event_view *view);
void view_chinese_rating_list_sheet(struct spreadsheet *sheet, const struct event_view *view);

#endif
