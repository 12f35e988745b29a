// The addresses by which a viewer fetches pieces' pictures.
//
// An address is one enciphered block: which picture, for which viewer, and under which handle. Only the
// referee can make one, and it does so only for a view that holds the picture. So having an address proves
// that one may see it, with nothing stored, and no two addresses show that they are of one picture.
#pragma once

#include "server/referee/game.h"

enum { PICTURE_TAG_BYTES = 10, PICTURE_ADDRESS_LENGTH = 2 * CIPHER_BLOCK_SIZE };

// What a picture is stored under, in hexadecimal. It depends on no other picture.
typedef struct {
    char text[2 * PICTURE_TAG_BYTES + 1];
} PictureTag;

typedef struct {
    PictureTag tag;
    Seat viewer; // NO_SEAT for some that are not addresses. The rest of those have a tag that nothing has
} PictureAddress;

Digest picture_key(const Digest *dice_key);
PictureTag picture_tag(const char *id);
PictureAddress picture_address_read(const Digest *key, const char *text);

// Adds `pictures` to the view, if there are any that the viewer knows.
void pictures_show(View *view, const Game *game, const Snapshot *snapshot, Seat viewer);
