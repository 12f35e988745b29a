#include "server/scenarios/pictures.h"

#include "common/text.h"

#include <openssl/sha.h>
#include <stdlib.h>

json_t *picture_hash(const Image *image) {
    uint8_t hash[SHA256_DIGEST_LENGTH];
    char hex[2 * sizeof hash + 1];
    text_to_hex(hex, SHA256(image->bytes, image->size, hash), sizeof hash);
    return json_string(hex);
}

static bool is_an_id(const char *id) {
    size_t length = strlen(id);
    return length > 0 && length <= PICTURE_ID_MAX &&
           strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_") == length;
}

static size_t read_picture(Field listed, const char *id, Picture *picture) {
    if (!is_an_id(id)) {
        field_fault(field_at(listed, id),
                    "must be named with 1 to %d small letters, digits, hyphens and underscores.",
                    PICTURE_ID_MAX);
    }
    text_format(picture->id, sizeof picture->id, "%s", id);
    picture->image = image_read(field_at(listed, id), PICTURE_LIMITS);
    return picture->image.size;
}

json_t *pictures_read(Field listed, Pictures *pictures) {
    json_t *hashes = json_object();
    size_t count = json_object_size(listed.json);
    if (!field_expect(listed, json_is_object(listed.json), "an object that gives each picture a name")) {
        return hashes;
    }
    if (count > PICTURES_MAX) {
        field_fault(listed, "has %zu pictures, and the limit is %d.", count, PICTURES_MAX);
        return hashes;
    }
    pictures->items = memory_zeroed(count + 1, sizeof *pictures->items);
    size_t size = 0;
    for (void *member = json_object_iter((json_t *)listed.json); member != NULL;
         member = json_object_iter_next((json_t *)listed.json, member)) {
        Picture *picture = &pictures->items[pictures->count++];
        size += read_picture(listed, json_object_iter_key(member), picture);
        json_object_set_new(hashes, json_object_iter_key(member), picture_hash(&picture->image));
    }
    if (size > (size_t)PICTURES_MEBIBYTES_MAX << 20) {
        field_fault(listed, "is too large: the limit is %d MiB for all the pictures together.",
                    PICTURES_MEBIBYTES_MAX);
    }
    return hashes;
}

void pictures_free(Pictures *pictures) {
    for (int i = 0; i < pictures->count; i++) {
        free(pictures->items[i].image.bytes);
    }
    free(pictures->items);
    *pictures = (Pictures){0};
}
