#include "server/referee/player_name.h"

#include "common/encoding.h"

enum { SHOWN_SIZE = 128 }; // which leaves a phrase room for his side and the rest of a sentence

static bool could_be_another(const Moment *moment, Seat seat) {
    const char *name = moment->sitters[seat].name;
    FOR_HOLDERS (other, moment->seating) {
        if (other != seat && encoding_same_word(name, moment->sitters[other].name)) {
            return true;
        }
    }
    return moment->seating.umpired && seat != UMPIRE &&
           (encoding_same_word(name, "umpire") || encoding_same_word(name, "the umpire"));
}

Phrase player_name(const Game *game, const Moment *moment, Seat seat) {
    if (moment->sitters[seat].name[0] == '\0') {
        return phrase("%s", game_side_name(game, seat));
    }
    char shown[SHOWN_SIZE];
    text_format(shown, sizeof shown, "%s", moment->sitters[seat].name);
    return could_be_another(moment, seat) ? phrase("%s (%s)", shown, game_side_name(game, seat))
                                          : phrase("%s", shown);
}
