#include "server/api/content.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>

struct content *content_from(struct text *text)
{
    struct content *content = must_alloc(1, sizeof *content);
    /* A text has up to twice the room that it needs. */
    char *fitted = realloc(text->data, text->length + 1);
    content->bytes = fitted ? fitted : text->data;
    content->length = text->length;
    content->references = 1;
    *text = (struct text){0};

    unsigned char hash[crypto_generichash_BYTES_MIN];
    char hex[2 * sizeof hash + 1];
    crypto_generichash(hash, sizeof hash, (const unsigned char *)content->bytes, content->length, NULL, 0);
    snprintf(content->tag, sizeof content->tag, "\"%s\"", sodium_bin2hex(hex, sizeof hex, hash, sizeof hash));
    return content;
}

struct content *content_share(struct content *content)
{
    content->references++;
    return content;
}

void content_release(struct content *content)
{
    if (!content || --content->references > 0)
        return;
    free(content->bytes);
    free(content);
}
