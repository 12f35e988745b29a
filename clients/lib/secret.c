#include "clients/lib/secret.h"

#include "common/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static void fill(void *bytes, size_t size) {
    if (getentropy(bytes, size) != 0) {
        perror("kohu: the system gave no random numbers");
        abort();
    }
}

Secret secret_make(void) {
    uint8_t bytes[SECRET_BYTES];
    fill(bytes, sizeof bytes);
    Secret secret;
    text_to_hex(secret.hex, bytes, sizeof bytes);
    return secret;
}
