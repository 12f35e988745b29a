// Couriers. Each hour one rides by the shortest way toward wherever his addressee now is.
#include "server/rules/campaign/known/ways.h"
#include "server/rules/campaign/secret/day.h"
#include "server/rules/campaign/secret/luck.h"

#include <stdlib.h>

int riders_delay(const Campaign *campaign, Seat seat, Spot spot) {
    const Theatre *theatre = campaign->board.theatre;
    return way_distance(theatre, spot, troops_headquarters(&campaign->troops[seat])) /
           theatre->rules.courier_pace;
}

void riders_set_out(Campaign *campaign) {
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Letter *letter = campaign->dispatches[i].letter;
        if (letter != NULL && letter->fate == LETTER_RIDING && letter->sent == campaign->hour) {
            letter_edit(&campaign->dispatches[i])->courier =
                troops_headquarters(&campaign->troops[letter->from]);
        }
    }
}

// The first enemy on the stretch to take him. The addressee's side lets him pass, even if it is the writer's
// enemy. He runs one risk at each site, however many are there.
static Seat captor_on(const Campaign *campaign, const Letter *letter, Stride stretch, Spot *where) {
    const Theatre *theatre = campaign->board.theatre;
    Seat captor = NO_SEAT;
    int nearest = abs(stretch.to - stretch.from) + 1;
    FOR_COMMANDERS (seat, theatre) {
        int side = side_of(theatre, seat);
        if (side == side_of(theatre, letter->from) || side == side_of(theatre, letter->addressee)) {
            continue;
        }
        FOR_FORCES (force, &campaign->troops[seat]) {
            int along = way_along(theatre, stretch.site, force->spot);
            int ahead = stretch.to > stretch.from ? along - stretch.from : stretch.from - along;
            // He may be ridden down from behind, or pass a column within the hour, so the start counts too.
            if (force->poses_as == 0 && along != NONE && ahead >= 0 && ahead < nearest &&
                luck_befalls(letter->luck, LUCK_CAPTURED, force->spot.site, theatre->rules.letter_captured)) {
                captor = seat;
                nearest = ahead;
                *where = force->spot;
            }
        }
    }
    return captor;
}

static void ride(const Campaign *campaign, Dispatch *dispatch) {
    const Theatre *theatre = campaign->board.theatre;
    Letter *letter = letter_edit(dispatch);
    Spot goal = troops_headquarters(&campaign->troops[letter->addressee]);
    dispatch->due = campaign->hour;
    if (!spot_equal(letter->courier, goal) &&
        luck_befalls(letter->luck, LUCK_LOST, 0, theatre->rules.letter_lost)) {
        letter->fate = LETTER_LOST;
        return;
    }
    for (int left = theatre->rules.courier_pace; left > 0 && !spot_equal(letter->courier, goal);) {
        Stride stretch = way_toward(theatre, letter->courier, goal, left);
        Seat captor = captor_on(campaign, letter, stretch, &letter->courier);
        if (captor != NO_SEAT) {
            letter->fate = LETTER_CAPTURED;
            dispatch->to = captor;
            dispatch->due += riders_delay(campaign, captor, letter->courier);
            return;
        }
        letter->courier = way_spot(theatre, stretch.site, stretch.to);
        left -= abs(stretch.to - stretch.from);
    }
    if (spot_equal(letter->courier, goal)) {
        letter->fate = LETTER_ARRIVED;
    }
}

void riders_ride(Campaign *campaign) {
    for (int i = 0; i < campaign->dispatch_count; i++) {
        Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->letter != NULL && dispatch->letter->fate == LETTER_RIDING &&
            dispatch->due < campaign->hour) {
            ride(campaign, dispatch);
        }
    }
}
