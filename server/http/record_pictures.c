#include "server/http/record_pictures.h"

#include "server/referee/picture_address.h"

#include <openssl/evp.h>
#include <stdlib.h>

json_t *record_data_url(const StoredImage *image) {
    unsigned char *encoded = memory_zeroed(EVP_ENCODE_LENGTH(image->size), 1);
    EVP_EncodeBlock(encoded, image->bytes, (int)image->size);
    json_t *url = json_sprintf("data:%s;base64,%s", image->type.text, encoded);
    free(encoded);
    return url;
}

RecordPictures record_pictures_read(Store *store, const Listing *listing, const Saved *saved) {
    RecordPictures pictures = {.key = picture_key(&saved->dice_key)};
    json_t *scenario = json_loads(saved->scenario, 0, NULL);
    json_t *listed = json_object_get(scenario, "pictures");
    if (json_object_size(listed) > 0) {
        store_check_pictures(store, listing);
        pictures.by_id = json_object();
    }
    for (void *member = json_object_iter(listed); member != NULL;
         member = json_object_iter_next(listed, member)) {
        const char *id = json_object_iter_key(member);
        StoredImage image = store_picture(store, listing, picture_tag(id).text);
        json_object_set_new(pictures.by_id, id,
                            json_pack("{so s[]}", "image", record_data_url(&image), "addresses"));
        free(image.bytes);
    }
    json_decref(scenario);
    return pictures;
}

// A new object, which borrows each picture's list of addresses under its tag.
static json_t *lists_by_tag(json_t *by_id) {
    json_t *lists = json_object();
    const char *id = NULL;
    json_t *picture = NULL;
    json_object_foreach(by_id, id, picture) {
        json_object_set(lists, picture_tag(id).text, json_object_get(picture, "addresses"));
    }
    return lists;
}

// The frames are not parsed, as they may be very long: a text is an address if it deciphers as one.
static void note_addresses(const Digest *key, const char *text, json_t *lists, json_t *noted) {
    for (const char *quote = strchr(text, '"'); quote != NULL; quote = strchr(quote + 1, '"')) {
        if (strspn(quote + 1, "0123456789abcdef") != PICTURE_ADDRESS_LENGTH) {
            continue;
        }
        Phrase address = phrase("%.*s", PICTURE_ADDRESS_LENGTH, quote + 1);
        if (json_object_get(noted, address.text) == NULL) {
            json_object_set_new(noted, address.text, json_true());
            json_t *list = json_object_get(lists, picture_address_read(key, address.text).tag.text);
            json_array_append_new(list, json_string(address.text));
        }
    }
}

void record_pictures_note(const RecordPictures *pictures, const char *const *texts) {
    json_t *lists = lists_by_tag(pictures->by_id);
    json_t *noted = json_object();
    for (; *texts != NULL; texts++) {
        note_addresses(&pictures->key, *texts, lists, noted);
    }
    json_decref(noted);
    json_decref(lists);
}
