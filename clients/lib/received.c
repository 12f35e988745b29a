#include "clients/lib/received.h"

#include <stdlib.h>
#include <string.h>

enum { RECEIVED_MAX = 16 << 20 };

bool received_add(Received *received, const void *bytes, size_t size, const Link *server, Refusal *refusal) {
    if (received->size + size > RECEIVED_MAX) {
        return refuse(refusal, "bad_reply", "%s sent more than a Kohu server ever would.", server->authority);
    }
    if (size > 0) {
        received->bytes = memory_resized(received->bytes, received->size + size);
        memcpy(received->bytes + received->size, bytes, size);
        received->size += size;
    }
    return true;
}

json_t *received_take(Received *received) {
    json_t *json = json_loadb(received->bytes, received->size, 0, NULL);
    free(received->bytes);
    *received = (Received){0};
    if (!json_is_object(json)) {
        json_decref(json);
        return NULL;
    }
    return json;
}
