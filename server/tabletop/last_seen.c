#include "server/tabletop/last_seen.h"

#include <string.h>

static void erase(LastSeenList *list, int place) {
    list->count--;
    memmove(&list->marks[place], &list->marks[place + 1], (size_t)(list->count - place) * sizeof(LastSeen));
}

void last_seen_add(LastSeenList *list, LastSeen mark) {
    if (list->count == LAST_SEEN_MAX) {
        erase(list, 0);
    }
    list->marks[list->count++] = mark;
}

void last_seen_erase_near(LastSeenList *list, Point at, int gap) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (point_closer(list->marks[i].at, at, gap)) {
            erase(list, i);
        }
    }
}

void last_seen_erase_until(LastSeenList *list, int time) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->marks[i].time <= time) {
            erase(list, i);
        }
    }
}

void last_seen_erase_numbered(LastSeenList *list, int number) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (list->marks[i].number == number) {
            erase(list, i);
        }
    }
}
