#include "server/referee/picture_address.h"

#include "protocol/wire.h"
#include "server/referee/snapshot.h"

enum { VIEWER_AT = PICTURE_TAG_BYTES, HANDLE_AT };

// Its message is of a length that no other use of the dice key has.
Digest picture_key(const Digest *dice_key) {
    return digest_keyed(dice_key, "pictures", strlen("pictures"));
}

PictureTag picture_tag(const char *id) {
    PictureTag tag;
    text_to_hex(tag.text, digest_of(id, strlen(id)).bytes, PICTURE_TAG_BYTES);
    return tag;
}

PictureAddress picture_address_read(const Digest *key, const char *text) {
    uint8_t block[CIPHER_BLOCK_SIZE];
    PictureAddress address = {.viewer = NO_SEAT};
    if (text_from_hex(block, sizeof block, text)) {
        digest_cipher(key, block, false);
        text_to_hex(address.tag.text, block, PICTURE_TAG_BYTES);
        address.viewer = block[VIEWER_AT] < VIEWERS ? block[VIEWER_AT] : NO_SEAT;
    }
    return address;
}

typedef struct {
    const char *id;
    Seat viewer;
    bool own;
    char handle[ROLE_SIZE];
} PictureRecord;

static void draw_address(json_t *pictures, const void *key, const void *record) {
    const PictureRecord *picture = record;
    uint8_t block[CIPHER_BLOCK_SIZE] = {[VIEWER_AT] = (uint8_t)picture->viewer};
    memcpy(block, digest_of(picture->id, strlen(picture->id)).bytes, PICTURE_TAG_BYTES);
    if (!picture->own) {
        memcpy(block + HANDLE_AT, digest_of(picture->handle, strlen(picture->handle)).bytes,
               sizeof block - HANDLE_AT);
    }
    digest_cipher(key, block, true);
    char address[PICTURE_ADDRESS_LENGTH + 1];
    text_to_hex(address, block, sizeof block);
    wire_set_text(pictures, picture->handle, address);
}

typedef struct {
    PictureList list;
    const Game *game;
    Seat viewer;
    View *view;
    View *pictures; // NULL until there is one
} Showing;

static void show(Showing *showing, const char *handle, const char *id, bool own) {
    if (showing->pictures == NULL) {
        showing->pictures = view_object(showing->view, "pictures");
    }
    PictureRecord *record =
        VIEW_PART(showing->pictures, draw_address, &showing->game->picture_key, PictureRecord);
    record->id = id;
    record->viewer = showing->viewer;
    record->own = own;
    memcpy(record->handle, handle, strnlen(handle, sizeof record->handle - 1));
}

static void add_own(PictureList *list, const char *handle, const char *id) {
    show((Showing *)list, handle, id, true);
}

static void add(PictureList *list, const char *handle, const char *id) {
    show((Showing *)list, handle, id, ((Showing *)list)->viewer == UMPIRE);
}

void pictures_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer) {
    const Ruleset *ruleset = snapshot->ruleset;
    if (ruleset->pictures == NULL || json_object_get(game->scenario, "pictures") == NULL) {
        return;
    }
    Showing showing = {{add, add_own}, game, viewer, view, NULL};
    if (viewer != UMPIRE) {
        ruleset->pictures(ruleset->outlook(snapshot_truth(snapshot), viewer), &showing.list);
    } else if (ruleset->desk != NULL && ruleset->desk->pictures != NULL) {
        ruleset->desk->pictures(snapshot_truth(snapshot), &showing.list);
    }
}
