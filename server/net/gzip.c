#include "server/net/gzip.h"

#include <err.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum { WITH_GZIP_HEADER = 16, MEMORY_LEVEL = 8 }; // the second is zlib's default

typedef struct {
    uv_work_t work;
    Request *request;
    GzipDone *done;
    Reply reply;
    Phrase type;
    Phrase headers;
} Compression;

static void compress_body(uv_work_t *work) {
    Compression *compression = work->data;
    Reply *reply = &compression->reply;
    z_stream stream = {.next_in = reply->body, .avail_in = (uInt)reply->size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        errx(EXIT_FAILURE, "Out of memory.");
    }
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    unsigned char *compressed = memory_new(stream.avail_out);
    stream.next_out = compressed;
    deflate(&stream, Z_FINISH);
    reply->size = stream.total_out;
    deflateEnd(&stream);
    free(reply->buffer);
    reply->body = reply->buffer = compressed;
}

static void finish(uv_work_t *work, int status) {
    (void)status;
    Compression *compression = work->data;
    compression->reply.type = compression->type.text;
    compression->reply.headers = compression->headers.text;
    compression->done(compression->request, &compression->reply);
    free(compression);
}

void gzip_reply(uv_loop_t *loop, Request *request, const Reply *reply, GzipDone *done) {
    Compression *compression = memory_zeroed(1, sizeof *compression);
    *compression = (Compression){
        .work.data = compression,
        .request = request,
        .done = done,
        .reply = *reply,
        .type = phrase("%s", reply->type),
        .headers = phrase("Content-Encoding: gzip\r\nVary: Accept-Encoding\r\n%s",
                          reply->headers ? reply->headers : ""),
    };
    uv_queue_work(loop, &compression->work, compress_body, finish);
}
