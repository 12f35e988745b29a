#include "server/referee/player_name.h"

#include "common/encoding.h"

enum { SHOWN_SIZE = 128 }; // which leaves a phrase room for his side and the rest of a sentence

static bool could_be_another(const Snapshot *snapshot, Seat seat) {
    const char *name = snapshot->occupants[seat].name;
    FOR_HOLDERS (other, snapshot->seating) {
        if (other != seat && encoding_same_word(name, snapshot->occupants[other].name)) {
            return true;
        }
    }
    return snapshot->seating.umpired && seat != UMPIRE &&
           (encoding_same_word(name, "umpire") || encoding_same_word(name, "the umpire"));
}

Phrase player_name(const Game *game, const Snapshot *snapshot, Seat seat) {
    if (snapshot->occupants[seat].name[0] == '\0') {
        return phrase("%s", game_side_name(game, seat));
    }
    char shown[SHOWN_SIZE];
    text_format(shown, sizeof shown, "%s", snapshot->occupants[seat].name);
    return could_be_another(snapshot, seat) ? phrase("%s (%s)", shown, game_side_name(game, seat))
                                            : phrase("%s", shown);
}

char *player_names(const Game *game, const Snapshot *snapshot, Seats seats) {
    char *names = NULL;
    FOR_SEATS_IN (seat, seats) {
        text_add(&names, seats_next(seats, seat) == NO_SEAT ? " and " : ", ",
                 player_name(game, snapshot, seat).text);
    }
    return names != NULL ? names : text_copy("nobody");
}
