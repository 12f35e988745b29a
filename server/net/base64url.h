// Base64 with the alphabet for URLs (RFC 4648), for the short values of Web Push.
#pragma once

#include "common/text.h"

enum { BASE64URL_BYTES_MAX = 600 }; // room for a token's claims, which have two Phrases

typedef struct {
    char text[BASE64URL_BYTES_MAX / 3 * 4 + 1];
} Base64url;

// It has no padding.
Base64url base64url_encode(const void *bytes, size_t size);

// False unless the text, padded or not, is of exactly `size` bytes.
bool base64url_decode(uint8_t *out, size_t size, const char *text);
