/* Text files in the encodings that people's programs save, to and from UTF-8.
 *
 * Each function adds to `out`, and leaves its text as it was on a failure. Decoded text is valid UTF-8 with
 * no byte-order mark and no NUL. Nothing is replaced or skipped: a bad byte is refused with its line. */
#ifndef TEXT_ENCODING_H
#define TEXT_ENCODING_H

#include "common/text/buffer.h"
#include "common/text/problem.h"

/* Finds the encoding: UTF-8, UTF-16 (either order) or GB18030, with or without a byte-order mark, Big5 or
 * Windows-1252. Without a mark it takes the reading whose characters are in common use, and refuses the file
 * if there is none. `encoding`, unless NULL, gets the name, which is worth showing: a few bytes can be sound
 * text in two encodings. */
bool encoding_decode(const char *bytes, size_t length, struct text *out, const char **encoding,
                     struct problem *problem);

/* `encoding` is a name that iconv knows, such as "Big5". */
bool encoding_decode_from(const char *encoding, const char *bytes, size_t length, struct text *out,
                          struct problem *problem);

bool encoding_to_gb18030(const char *utf8, size_t length, struct text *out, struct problem *problem);

#endif
