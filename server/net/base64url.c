#include "server/net/base64url.h"

#include <assert.h>
#include <openssl/evp.h>

static void replace(char *text, char from, char to) {
    for (char *found = strchr(text, from); found != NULL; found = strchr(found + 1, from)) {
        *found = to;
    }
}

Base64url base64url_encode(const void *bytes, size_t size) {
    assert(size <= BASE64URL_BYTES_MAX);
    Base64url encoded;
    EVP_EncodeBlock((uint8_t *)encoded.text, bytes, (int)size);
    encoded.text[strcspn(encoded.text, "=")] = '\0';
    replace(encoded.text, '+', '-');
    replace(encoded.text, '/', '_');
    return encoded;
}

// OpenSSL's decoder is lenient, so what it gives is encoded again and compared.
bool base64url_decode(uint8_t *out, size_t size, const char *text) {
    assert(size <= BASE64URL_BYTES_MAX);
    int length = (int)strcspn(text, "=");
    Base64url usual = {""};
    text_format(usual.text, sizeof usual.text, "%.*s==", length, text);
    replace(usual.text, '-', '+');
    replace(usual.text, '_', '/');
    uint8_t bytes[BASE64URL_BYTES_MAX] = {0};
    EVP_DecodeBlock(bytes, (const uint8_t *)usual.text, (int)(size + 2) / 3 * 4);
    memcpy(out, bytes, size);
    Base64url again = base64url_encode(out, size);
    return strlen(again.text) == (size_t)length && strncmp(again.text, text, (size_t)length) == 0 &&
           text[length + strspn(text + length, "=")] == '\0';
}
