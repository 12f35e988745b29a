// The pictures that a file gives its pieces, as {ID: data URL}. A resolved scenario has only each one's
// SHA-256, so that loading a game reads no picture.
#pragma once

#include "server/scenarios/image.h"

enum { PICTURES_MAX = 256, PICTURES_MEBIBYTES_MAX = 3, PICTURE_ID_MAX = 31 };

#define PICTURE_LIMITS ((ImageLimits){.kibibytes = 256, .pixels = 1024})

typedef struct {
    char id[PICTURE_ID_MAX + 1];
    Image image;
} Picture;

typedef struct {
    Picture *items;
    int count;
} Pictures;

// Fills in the pictures, and returns the member as it is resolved.
json_t *pictures_read(Field listed, Pictures *pictures);

void pictures_free(Pictures *pictures);

// In hexadecimal, as a new string.
json_t *picture_hash(const Image *image);
