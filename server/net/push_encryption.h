// Encrypts a push message so that only the browser that subscribed can read it (RFC 8291).
#pragma once

#include "server/net/p256.h"

enum {
    PUSH_AUTH_SIZE = 16,
    PUSH_SALT_SIZE = 16,
    PUSH_RECORD_SIZE = 4096, // a push service must take a body of this size
};

// What a browser gives with its subscription. It is stored as it lies in memory.
typedef struct {
    P256Point p256dh;
    uint8_t auth[PUSH_AUTH_SIZE];
} PushKeys;

// Random, and new for each message.
typedef struct {
    uint8_t scalar[P256_SCALAR_SIZE];
    uint8_t salt[PUSH_SALT_SIZE];
} PushSeed;

typedef struct {
    uint8_t bytes[PUSH_RECORD_SIZE];
    size_t size; // 0 if the text is too long, or the keys are no good
} PushBody;

PushBody push_encrypt(const PushKeys *browser, const PushSeed *seed, const char *text);
