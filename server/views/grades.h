/* An event's standings for organisers: one row for each team, with its rank, its figures and its kept
 * columns. In a ladder the figures are those of the version that gives the rank. */
#ifndef VIEWS_GRADES_H
#define VIEWS_GRADES_H

#include "server/views/event_view.h"
#include "server/views/spreadsheet.h"

void view_grades_sheet(struct spreadsheet *sheet, const struct event_view *view);
void view_chinese_grades_sheet(struct spreadsheet *sheet, const struct event_view *view);

#endif
