#include "server/rules/tupara/known/names.h"

#include "protocol/wire.h"

#include <ctype.h>

enum { HANDLE_MAX = 64, DIGITS_MAX = 8 };

// A command makes hundreds of these, so they go without a format.
static Phrase lettered(char letter, int number) {
    Phrase made;
    made.text[0] = letter;
    *text_write_digits(made.text + 1, number) = '\0';
    return made;
}

Phrase handle_of_stand(int index) {
    return lettered('s', index + 1);
}

Phrase handle_of_works(int index) {
    return lettered('w', index + 1);
}

Phrase handle_of_feature(int index) {
    return lettered('t', index + 1);
}

Phrase handle_of_seen(Viewpoint view, Seen seen) {
    if (seen.side != view.seat) {
        return lettered((char)('a' + seen.side), seen.number);
    }
    for (int i = 0; i < view.army->works_count; i++) {
        if (view.army->works[i].number == seen.number) {
            return handle_of_works(i);
        }
    }
    return handle_of_stand(army_numbered(view.army, seen.number));
}

Phrase key_of_unit(int unit) {
    return lettered('u', unit + 1);
}

Phrase key_of_phantom(int index) {
    return phrase("false-s%d", index + 1);
}

Phrase key_of_company(Seat side, int company) {
    return phrase("%cu%d", 'a' + side, company + 1);
}

Phrase name_as_numbered(const Army *army, int index, int ordinal) {
    const Stand *stand = &army->stands[index];
    const char *title =
        stand->unit == NONE ? troop_title(stand->base.troop) : army_unit_name(army, stand->unit);
    if (stand->base.troop == GHOST && stand->number != 0) {
        return phrase("%s %d (%s)", troop_title(GHOST), stand->number,
                      stand_is_dummy(stand) ? "dummy" : title);
    }
    if (stand->base.troop == GHOST) {
        return stand_is_dummy(stand) ? phrase("Dummy %d", ordinal) : phrase("Ghost of %s", title);
    }
    return stand->base.troop == GENERAL ? phrase("%s", title) : phrase("%s %d", title, ordinal);
}

Phrase name_of_stand(const Army *army, int index) {
    return name_as_numbered(army, index, army->stands[index].ordinal);
}

Phrase name_of_seen(Viewpoint view, Seen seen) {
    if (seen.side == view.seat) {
        return name_of_stand(view.army, army_numbered(view.army, seen.number));
    }
    const Sighting *sighting = board_sighting(view.board, seen.side, seen.number);
    if (sighting->company == NONE) {
        return phrase("%s %d", troop_title(sighting->base.troop), sighting->number);
    }
    const char *unit = view.board->shown[seen.side].companies[sighting->company].name;
    return sighting->base.troop == GENERAL ? phrase("%s", unit) : phrase("%s %d", unit, sighting->ordinal);
}

Phrase name_of_feature(const Board *board, int index) {
    return feature_title(&board->ground->features[index]);
}

Phrase name_of_place(const Board *board, Point at) {
    int feature = site_at(board->ground, at).feature;
    return phrase("in %s", feature == NONE ? "the open" : name_of_feature(board, feature).text);
}

static const char *compass_point(Heading heading) {
    static const char *const POINTS[] = {"north", "north-east", "east", "south-east",
                                         "south", "south-west", "west", "north-west"};
    const int sector = 360 / COUNT_OF(POINTS);
    return POINTS[(heading_degrees(heading) + sector / 2) / sector % COUNT_OF(POINTS)];
}

Phrase name_of_facing(Heading facing) {
    return phrase("to face %s", compass_point(facing));
}

Phrase name_of_path(const Board *board, Segment path) {
    int from = site_at(board->ground, path.from).feature;
    int to = site_at(board->ground, path.to).feature;
    return phrase("%s %s, %s %s", wire_inches(path_length(path)).text,
                  compass_point(heading_between(path.from, path.to, (Heading){0, -1})),
                  from == to ? "in" : "into", to == NONE ? "the open" : name_of_feature(board, to).text);
}

// The number after that letter, or 0.
static int handle_number(const char *handle, char letter) {
    if (handle[0] != letter || handle[1] == '0') {
        return 0;
    }
    int number = 0;
    for (int i = 1; handle[i] != '\0'; i++) {
        if (!isdigit((unsigned char)handle[i]) || i > DIGITS_MAX) {
            return 0;
        }
        number = number * 10 + handle[i] - '0';
    }
    return number;
}

int handle_as_stand(Viewpoint view, const char *handle) {
    int index = handle_number(handle, 's') - 1;
    return owns_stand(view, index) ? index : NONE;
}

int handle_as_works(Viewpoint view, const char *handle) {
    int index = handle_number(handle, 'w') - 1;
    return owns_works(view, index) ? index : NONE;
}

int handle_as_feature(const char *handle) {
    return handle_number(handle, 't') - 1;
}

static bool is_in_view(const Board *board, Seen seen) {
    const Shown *shown = &board->shown[seen.side];
    for (int i = 0; i < shown->works_count; i++) {
        if (shown->works[i].number == seen.number) {
            return true;
        }
    }
    return board_sighting(board, seen.side, seen.number) != NULL;
}

Seen handle_as_seen(Viewpoint view, const char *handle) {
    for (Seat side = 0; side < SIDES; side++) {
        Seen seen = {side, handle_number(handle, (char)('a' + side))};
        if (side != view.seat && is_in_view(view.board, seen)) {
            return seen;
        }
    }
    return (Seen){0};
}

const char *read_handle(Field handle) {
    return field_text(handle, HANDLE_MAX);
}
