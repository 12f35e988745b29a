#include "clients/terminal/play/fog.h"

#include <stdlib.h>
#include <string.h>

#define OUTLINE_PREFIX "sight-"

bool fog_is_outline(const char *key) {
    return strncmp(key, OUTLINE_PREFIX, strlen(OUTLINE_PREFIX)) == 0;
}

Fog fog_read(const json_t *view) {
    json_t *marks = json_object_get(view, "marks");
    Fog fog = {memory_zeroed(json_object_size(marks) + 1, sizeof(Region)), 0};
    const char *key = NULL;
    json_t *mark = NULL;
    json_object_foreach(marks, key, mark) {
        if (fog_is_outline(key)) {
            fog.seen[fog.count++] = region_read(mark);
        }
    }
    return fog;
}

void fog_free(Fog *fog) {
    for (int i = 0; i < fog->count; i++) {
        region_free(fog->seen[i]);
    }
    free(fog->seen);
}

bool fog_hides(const Fog *fog, Point place) {
    for (int i = 0; i < fog->count; i++) {
        if (region_holds(fog->seen[i], place)) {
            return false;
        }
    }
    return fog->count > 0;
}
