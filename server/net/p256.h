// Keys on the curve P-256, in the forms that Web Push uses. EVP_PKEY_free frees each.
#pragma once

#include "common/base.h"

#include <openssl/evp.h>

enum {
    P256_SCALAR_SIZE = 32,
    P256_POINT_SIZE = 1 + 2 * P256_SCALAR_SIZE, // uncompressed
};

typedef struct {
    uint8_t bytes[P256_POINT_SIZE];
} P256Point;

// NULL unless the point is on the curve.
EVP_PKEY *p256_public_key(const P256Point *point);

// The pair whose private half is that big-endian number, modulo the curve's order.
EVP_PKEY *p256_key_pair(const uint8_t scalar[P256_SCALAR_SIZE]);

// Zeros for NULL.
P256Point p256_point(const EVP_PKEY *key);

// ECDH.
bool p256_agree(EVP_PKEY *own, EVP_PKEY *peer, uint8_t secret[P256_SCALAR_SIZE]);

// ECDSA with SHA-256. The signature is R and then S, as in a JSON Web Signature.
bool p256_sign(EVP_PKEY *key, const char *text, uint8_t signature[2 * P256_SCALAR_SIZE]);
