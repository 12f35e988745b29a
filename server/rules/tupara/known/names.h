// Handles and names. A side has its own handles for its pieces; everybody else's follow the order of
// discovery, which says nothing of what is still hidden. Names in view are shared: see numbering.h.
#pragma once

#include "server/rules/tupara/known/army.h"

// A piece in view.
typedef struct {
    Seat side;
    int number;
} Seen;

Phrase handle_of_stand(int index);
Phrase handle_of_works(int index);
Phrase handle_of_feature(int index);
Phrase handle_of_seen(Viewpoint view, Seen seen);

// A panel's key: for one's own unit, and for another's.
Phrase key_of_unit(int unit);
Phrase key_of_company(Seat side, int company);

// The key of the mark by which a false stand's supposed owner knows of it.
Phrase key_of_phantom(int index);

Phrase name_of_stand(const Army *army, int index);
Phrase name_as_numbered(const Army *army, int index, int ordinal);
Phrase name_of_seen(Viewpoint view, Seen seen);
Phrase name_of_feature(const Board *board, int index);

// "in the bush", or "in the open".
Phrase name_of_place(const Board *board, Point at);

// "to face north-east"
Phrase name_of_facing(Heading facing);

// As in: 6" north-east, into the bush
Phrase name_of_path(const Board *board, Segment path);

// Each gives the index that the handle names, or NONE.
int handle_as_stand(Viewpoint view, const char *handle);
int handle_as_works(Viewpoint view, const char *handle);
int handle_as_feature(const char *handle); // which may be past the last

// Another's piece, which may be stand or works; its number is 0 if the handle names none in view.
Seen handle_as_seen(Viewpoint view, const char *handle);

const char *read_handle(Field handle);
