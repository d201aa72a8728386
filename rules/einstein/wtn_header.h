/* The first line of a WTN record: who played, who won, when and where. No header is ever refused. */
#ifndef RULES_EINSTEIN_WTN_HEADER_H
#define RULES_EINSTEIN_WTN_HEADER_H

#include "rules/record.h"

/* Sets the record's texts, and its result if the line names one. `first` is the side that made move 1. */
void wtn_read_header(const char *line, size_t length, enum side first, struct record *record);

/* Whether the line has two players, unlike a remark such as "#[final]". */
bool wtn_header_names_players(const char *line, size_t length);

void wtn_write_header(const struct record *record, enum side first, const struct record_writer *writer);

void wtn_file_name(const struct record *record, enum side first, char name[RECORD_FILE_NAME_SIZE]);

#endif
