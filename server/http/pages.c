#include "server/http/pages.h"

#include "server/http/handlers.h"

#include <string.h>

enum { TAG_BYTES = 12 };

static const struct {
    const char *ending;
    const char *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".json", "application/json"},
    {".txt", "text/plain; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".webmanifest", "application/manifest+json"},
    {".woff2", "font/woff2"},
};

static const char *type_of(const char *name) {
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_equal(strrchr(name, '.'), TYPES[i].ending)) {
            return TYPES[i].type;
        }
    }
    return "application/octet-stream";
}

Digest *pages_hash(const EmbeddedFile *pages) {
    Digest *hashes = NULL;
    for (size_t i = 0; pages[i].name != NULL; i++) {
        hashes = memory_resized(hashes, (i + 1) * sizeof *hashes);
        hashes[i] = digest_of(pages[i].bytes, pages[i].size);
    }
    return hashes;
}

static Phrase tag_of(const Http *http, const EmbeddedFile *file) {
    char hex[2 * TAG_BYTES + 1];
    text_to_hex(hex, http->page_hashes[file - http->settings.pages].bytes, TAG_BYTES);
    return phrase("\"%s\"", hex);
}

// The smallest form of the file that the client takes, or NULL if there is no such file.
static const EmbeddedFile *find_encoded(const Call *call, const char *name, const char **header) {
    const struct {
        bool taken;
        const char *ending;
        const char *header;
    } forms[] = {
        {call->request->takes_brotli, ".br", "Content-Encoding: br\r\n"},
        {call->request->takes_gzip, ".gz", "Content-Encoding: gzip\r\n"},
        {true, "", ""},
    };
    const EmbeddedFile *file = NULL;
    for (int i = 0; i < COUNT_OF(forms) && file == NULL; i++) {
        if (forms[i].taken) {
            file = embedded_find(call->http->settings.pages, phrase("%s%s", name, forms[i].ending).text);
            *header = forms[i].header;
        }
    }
    return file;
}

static void serve(Call *call, const char *name) {
    const char *encoding = "";
    const EmbeddedFile *file = find_encoded(call, name, &encoding);
    if (file == NULL) {
        call_refuse_not_found(call);
        return;
    }
    call_reply_cacheable(call, tag_of(call->http, file), type_of(name), file->bytes, file->size);
    call->headers =
        phrase("%sVary: Accept-Encoding\r\n%s", call->headers.text, call->reply.body != NULL ? encoding : "");
}

static void front_page(void *call) {
    serve(call, "index.html");
}

static void static_file(void *call) {
    serve(call, ((Call *)call)->part.text);
}

// A service worker can act only for pages in its own folder, or below.
static void root_file(void *call) {
    serve(call, ((Call *)call)->request->path.text + 1);
}

const Handler ROOT_FILE = {.start = root_file};
const Handler FRONT_PAGE = {.start = front_page};
const Handler STATIC_FILE = {.start = static_file};
