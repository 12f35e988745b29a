// A Kriegsspiel's orders, letters and reports, and how long a courier takes with them.
#pragma once

#include "server/rules/open/known/verb.h"

enum {
    DISPATCH_TEXT_MAX = 1000,
    LETTERS_A_TURN = 8,
    TURN_MINUTES_MAX = MINUTES_A_DAY,
    PACE_MINUTES = 60, // every pace is a length in this time
};

// The layout's `way_rules`.
typedef struct {
    int headquarters; // a kind of piece, or NONE
    int courier;
    int march[KINDS_MAX]; // 0 for a kind that follows its whole arrow at once
} Paces;

typedef enum { AN_ORDER, A_LETTER, A_REPORT } DispatchKind;
typedef enum { DRAFTED, SENT, RECEIVED } DispatchState;

// What the umpire has done with one in this turn. It is zero in a player's copy.
typedef struct {
    int delay;   // in minutes
    int marched; // the length
    int passed;  // points of the arrow
    bool accepted;
    bool dropped;
} Handling;

typedef struct {
    const char *text; // shared, and NULL for an arrow alone
    int number;       // in its folder, from 1
    DispatchKind kind;
    DispatchState state;
    Seat from;    // nobody's, for a report
    Seat to;      // nobody's, for an order
    Handle piece; // as the writer's side knows it
    int written;  // both are times. A writer knows when an order is due, but not a letter
    int due;
    Point start; // where the piece stood
    Point arrow[PATH_POINTS_MAX];
    int count;
    int passed; // in earlier turns
    Handling handling;
} Dispatch;

// Oldest first. A seat's is his part of the way's state.
typedef struct {
    Dispatch *items;
    int count;
    int issued;
} Folder;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares `dispatch`
#define FOR_DISPATCHES(dispatch, folder)                                                                     \
    for (Dispatch *dispatch = folder_next(folder, NULL); dispatch != NULL;                                   \
         dispatch = folder_next(folder, dispatch))
// NOLINTEND(bugprone-macro-parentheses)

static inline Dispatch *folder_next(const Folder *folder, Dispatch *dispatch) {
    ptrdiff_t next = dispatch == NULL ? 0 : dispatch - folder->items + 1;
    return next < folder->count ? &folder->items[next] : NULL;
}

// Files a copy under the next number. Pointers to the folder's others are spoilt.
Dispatch *folder_add(Folder *folder, const Dispatch *dispatch);

void folder_remove(Folder *folder, Dispatch *dispatch);
Folder folder_copy(const Folder *folder);
void folder_free(Folder *folder);

// Each gives NULL if there is none. A handle is such as "d3".
Dispatch *folder_find(const Folder *folder, const char *handle);
Dispatch *folder_order(const Folder *folder, Handle piece, DispatchState state);
Phrase dispatch_handle(const Dispatch *dispatch);

// The piece that a seat writes from and is written to, on his own side's chart; or NULL.
const Contact *dispatch_headquarters(const Layout *layout, const Chart *chart, Seat seat);

// The minutes that a courier takes. With nobody at one end, he takes none.
int dispatch_ride(const Layout *layout, const Contact *from, const Contact *to);

// Adds it to a view's `dispatches`, under its handle.
json_t *dispatch_draw(const Layout *layout, const Dispatch *dispatch, const char *state, json_t *dispatches);

// Adds its arrow to a view's `marks`, from that place and without the points that are behind.
json_t *dispatch_draw_arrow(const Layout *layout, const Dispatch *dispatch, Point from, json_t *marks);
