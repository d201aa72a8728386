/* A user's text file, as every command reads one: it takes --encoding, and says what it assumed without it.
 * Link with text_file_dep. */
#ifndef COMMAND_TEXT_FILE_H
#define COMMAND_TEXT_FILE_H

#include "common/command/options.h"
#include "common/text/encoding.h"

/* The fields of --encoding, for a table of flags: `{ENCODING_FLAG}`. */
#define ENCODING_FLAG                                                                                        \
    "encoding", "NAME", "the file's encoding, such as GBK or Big5 (default: found from the content)"

/* It has no name if the flag is absent. */
struct encoding flag_encoding(const struct arguments *arguments);

/* If the encoding was assumed, says so on standard error. */
void note_encoding(const struct arguments *arguments, const char *path, struct encoding encoding);

/* Adds the file to `text` as UTF-8, and notes its encoding. Refuses one of more than `most` bytes. The
 * problem names the path. */
bool read_text_file(const struct arguments *arguments, const char *path, size_t most, struct text *text,
                    struct problem *problem);

#endif
