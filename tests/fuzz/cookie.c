// A Cookie header. Whatever is read from one can be set again, and then reads the same.
#include "server/net/cookie.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

static void sow(void) {
    static const char HEADER[] = "a=b; kohu=00ff;; __Host-kohu=0123456789abcdef0123456789abcdef; xkohu=1";
    sow_bytes(HEADER, strlen(HEADER));
}

static void read_at(Phrase site, const char *header) {
    enum { TOKEN_SIZE = 32 };
    Phrase value = cookie_read(site, header);
    INSIST(strstr(header, value.text) != NULL && text_is_plain(value.text));
    value.text[TOKEN_SIZE] = '\0';
    Phrase again = cookie_read(site, cookie_header(site, value.text).text + strlen("Set-Cookie:"));
    INSIST(text_equal(again.text, value.text));
}

static void feed(const char *bytes, size_t size) {
    char *header = strndup(bytes, size);
    read_at(phrase("http://kohu.example"), header);
    read_at(phrase("https://kohu.example"), header);
    free(header);
}

const Target COOKIE_TARGET = {"cookie", sow, feed};
