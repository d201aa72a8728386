/* What the routes that take or give a record file share. */
#ifndef ROUTES_RECORDS_H
#define ROUTES_RECORDS_H

#include "server/api/request.h"
#include "server/files/records/records.h"

enum { RECORD_BODY_LIMIT = 256 * 1024 };

/* Checks every game in the body. The parameter `encoding` may name its encoding, and `file->rules` its game.
 */
bool request_record_file(struct request *request, struct record_file *file);

/* Refuses a path that does not end with the extension of that game's records. */
bool request_check_extension(struct request *request, const struct game_rules *rules);

/* Replies with UTF-8 text as a file to save, in the encoding that the parameter `encoding` asks for. */
bool reply_with_record(struct request *request, const struct text *text, const char *file_name);

#endif
