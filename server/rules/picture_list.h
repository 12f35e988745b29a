// Collects the pictures of the pieces in one view. A picture's id would tell of the scenario's secrets, so a
// ruleset never draws one: the referee gives the viewer an address of his own in its place.
#pragma once

typedef struct PictureList PictureList;
struct PictureList {
    // `id` is a key of the scenario's `pictures`, and outlasts the view. The handle is copied.
    void (*add)(PictureList *list, const char *handle, const char *id);

    // The same for a piece that he can never lose track of, such as his own. These share an address for each
    // picture, which saves fetching it again.
    void (*add_own)(PictureList *list, const char *handle, const char *id);
};
