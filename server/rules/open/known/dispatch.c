#include "server/rules/open/known/dispatch.h"

#include "common/shared.h"

#include <stdlib.h>

Dispatch *folder_add(Folder *folder, const Dispatch *dispatch) {
    Dispatch copy;
    memcpy(&copy, dispatch, sizeof copy); // it may be in this folder
    copy.number = ++folder->issued;
    shared_hold(copy.text);
    folder->items = memory_resized(folder->items, (size_t)(folder->count + 1) * sizeof copy);
    return memcpy(&folder->items[folder->count++], &copy, sizeof copy);
}

void folder_remove(Folder *folder, Dispatch *dispatch) {
    shared_release(dispatch->text);
    folder->count--;
    memmove(dispatch, dispatch + 1, (size_t)(folder->items + folder->count - dispatch) * sizeof *dispatch);
}

Folder folder_copy(const Folder *folder) {
    FOR_DISPATCHES(dispatch, folder) {
        shared_hold(dispatch->text);
    }
    size_t size = (size_t)folder->count * sizeof(Dispatch);
    return (Folder){size > 0 ? memory_copy(folder->items, size) : NULL, folder->count, folder->issued};
}

void folder_free(Folder *folder) {
    FOR_DISPATCHES(dispatch, folder) {
        shared_release(dispatch->text);
    }
    free(folder->items);
    *folder = (Folder){0};
}

Phrase dispatch_handle(const Dispatch *dispatch) {
    return phrase("d%d", dispatch->number);
}

Dispatch *folder_find(const Folder *folder, const char *handle) {
    FOR_DISPATCHES(dispatch, folder) {
        if (text_equal(dispatch_handle(dispatch).text, handle)) {
            return dispatch;
        }
    }
    return NULL;
}

Dispatch *folder_order(const Folder *folder, Handle piece, DispatchState state) {
    FOR_DISPATCHES(dispatch, folder) {
        if (dispatch->kind == AN_ORDER && dispatch->piece == piece && dispatch->state == state) {
            return dispatch;
        }
    }
    return NULL;
}

// His own commander, or else the side's, or else his first piece.
const Contact *dispatch_headquarters(const Layout *layout, const Chart *chart, Seat seat) {
    const Paces *paces = layout->way_rules;
    const Contact *best = NULL;
    int best_rank = 0;
    FOR_CONTACTS (piece, chart) {
        const Contact *place = piece->presence == IN_BLIND ? chart_find(chart, piece->blind) : piece;
        if (piece->handle > 0 || place == NULL || place->presence != ON_TABLE || piece->marks & IS_DUMMY ||
            layout->rules.kinds[piece->kind].class != CLASS_PIECE) {
            continue;
        }
        int rank = 2 * (piece->kind == paces->headquarters) + (piece->commander == seat);
        rank = rank * PIECES_MAX + PIECES_MAX + piece->handle + 1;
        if (rank > best_rank) {
            best = place;
            best_rank = rank;
        }
    }
    return best;
}

int dispatch_ride(const Layout *layout, const Contact *from, const Contact *to) {
    int pace = ((const Paces *)layout->way_rules)->courier;
    return from != NULL && to != NULL ? (point_distance(from->at, to->at) * PACE_MINUTES + pace - 1) / pace
                                      : 0;
}

json_t *dispatch_draw(const Layout *layout, const Dispatch *dispatch, const char *state, json_t *dispatches) {
    json_t *drawn = wire_object(dispatches, dispatch_handle(dispatch).text);
    wire_set_int(drawn, "order", dispatch->number);
    wire_set_text(drawn, "kind", WORDS("order", "letter", "report")[dispatch->kind]);
    wire_set_text(drawn, "state", state);
    wire_set_text(drawn, "from", dispatch->kind == A_REPORT ? "umpire" : layout->seat_roles[dispatch->from]);
    if (dispatch->kind != AN_ORDER) {
        wire_set_text(drawn, "to", layout->seat_roles[dispatch->to]);
    }
    if (dispatch->text != NULL) {
        wire_set_text(drawn, "text", dispatch->text);
    }
    return drawn;
}

json_t *dispatch_draw_arrow(const Layout *layout, const Dispatch *dispatch, Point from, json_t *marks) {
    Point points[PATH_POINTS_MAX + 1] = {from};
    int count = 1;
    for (int i = dispatch->passed + dispatch->handling.passed; i < dispatch->count; i++) {
        points[count++] = dispatch->arrow[i];
    }
    json_t *mark = wire_object(marks, dispatch_handle(dispatch).text);
    wire_set_text(mark, "kind", "order");
    wire_set_text(mark, "side", layout->roles[layout->seating.sides[dispatch->from]]);
    wire_set_line(mark, (Chain){points, count});
    return mark;
}
