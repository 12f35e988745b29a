// SHA-256 and its HMAC. OpenSSL's one-line calls look the algorithm up each time, which costs several times
// as much as hashing a die's few bytes, so each thread keeps its contexts.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DIGEST_SIZE = 32 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} Digest;

// If OpenSSL fails these end the process: no roll is better than a wrong one, and a restart loses nothing.
Digest digest_of(const void *bytes, size_t size);
Digest digest_keyed(const Digest *key, const void *bytes, size_t size);

enum { CIPHER_BLOCK_SIZE = 16 };

// Enciphers one block in place with AES-256, or deciphers it.
void digest_cipher(const Digest *key, uint8_t block[CIPHER_BLOCK_SIZE], bool enciphers);
