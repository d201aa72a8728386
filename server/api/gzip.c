/* Replies that are worth compressing. */
#include "server/api/request.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "common/text/alloc.h"

enum { GZIP_WINDOW = MAX_WBITS + 16, MEMORY_LEVEL = 8 };

bool request_takes_gzip(const struct request *request)
{
    const char *gzip = request->accept_encoding ? strstr(request->accept_encoding, "gzip") : NULL;
    if (!gzip)
        return false;
    const char *weight = gzip + strlen("gzip");
    weight += strspn(weight, "; ");
    return strncmp(weight, "q=", 2) != 0 || strspn(weight + 2, "0.") < strcspn(weight + 2, ", ");
}

void request_compress(struct request *request)
{
    request_add_header(request, "Vary", "Accept-Encoding");
    z_stream stream = {.next_in = (Bytef *)request->reply.data, .avail_in = (uInt)request->reply.length};
    if (!request_takes_gzip(request) || deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW,
                                                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        return;
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    char *packed = must_alloc(1, stream.avail_out);
    stream.next_out = (Bytef *)packed;
    if (deflate(&stream, Z_FINISH) == Z_STREAM_END) {
        text_cut(&request->reply, 0);
        text_add_bytes(&request->reply, packed, stream.total_out);
        request_add_header(request, "Content-Encoding", "gzip");
    }
    deflateEnd(&stream);
    free(packed);
}
