#include "common/command/text_file.h"

#include <stdio.h>

#include "common/os/file.h"
#include "common/text/utf8.h"

struct encoding flag_encoding(const struct arguments *arguments)
{
    return (struct encoding){.name = flag_text(arguments, "encoding", NULL)};
}

void note_encoding(const struct arguments *arguments, const char *path, struct encoding encoding)
{
    if (!encoding.assumed)
        return;
    char name[SENTENCE_TEXT_SIZE];
    UTF8_COPY(name, path);
    fflush(stdout);
    fprintf(stderr, "%s: %s: assumed %s; if the text looks wrong, name its encoding with --encoding\n",
            arguments->program, name, encoding.name);
}

bool read_text_file(const struct arguments *arguments, const char *path, size_t most, struct text *text,
                    struct problem *problem)
{
    struct text bytes = {0};
    if (!file_read(path, most, &bytes, problem)) {
        text_free(&bytes);
        return false;
    }
    struct encoding encoding = flag_encoding(arguments);
    bool decoded = encoding_decode(text_string(&bytes), bytes.length, &encoding, text, problem);
    text_free(&bytes);
    if (!decoded)
        return refuse_in_english(problem, "%s: %s", path, problem->sentence.text);
    note_encoding(arguments, path, encoding);
    return true;
}
