// Objectives and victory points.
#include "server/rules/campaign/secret/day.h"
#include "server/rules/campaign/secret/dispatch.h"
#include "server/rules/campaign/secret/stages.h"

// He is told at once, since he knows where his men are.
static void take_place(Campaign *campaign, Seat seat, int place, bool taken) {
    Sighting look = {.spot = {place, 0}, .side = campaign->holders[place], .seen = campaign->hour};
    dispatch_post(campaign,
                  (Dispatch){.kind = DISPATCH_LOOK, .to = seat, .due = campaign->hour, .sighting = look});
    int points = campaign->board.theatre->places[place].points[look.side];
    if (taken && points > 0) {
        campaign_report(campaign, seat, (Report){REPORT_PLACE_TAKEN, .spot = look.spot, .number = points});
    }
}

static bool stands_alone_in(const Campaign *campaign, Seat seat, int place) {
    Spot spot = {place, 0};
    return troops_are_at(&campaign->troops[seat], spot) &&
           !campaign_enemy_is_at(campaign, side_of(campaign->board.theatre, seat), spot);
}

void day_take_places(Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    for (int place = 0; place < theatre->place_count; place++) {
        int before = campaign->holders[place];
        FOR_COMMANDERS (seat, theatre) {
            int side = side_of(theatre, seat);
            if (stands_alone_in(campaign, seat, place)) {
                campaign->holders[place] = side;
                take_place(campaign, seat, place, side != before);
            }
        }
    }
}

static Tally tally_with(const Campaign *campaign, const int *holders) {
    const Theatre *theatre = campaign->board.theatre;
    Tally tally = {0};
    tally_places(&tally, theatre, holders);
    FOR_COMMANDERS (seat, theatre) {
        tally_troops(&tally, theatre, seat, &campaign->troops[seat]);
    }
    return tally;
}

Tally score_tally(const Campaign *campaign) {
    return tally_with(campaign, campaign->holders);
}

Tally score_if_ended(const Campaign *campaign) {
    int holders[PLACES_MAX];
    memcpy(holders, campaign->holders, sizeof holders);
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        int side = side_of(campaign->board.theatre, seat);
        FOR_FORCES (force, &campaign->troops[seat]) {
            int site = force->spot.site;
            if (spot_is_place(force->spot) && holders[site] != side &&
                stands_alone_in(campaign, seat, site)) {
                holders[site] = side;
            }
        }
    }
    return tally_with(campaign, holders);
}

static bool is_standing(const Campaign *campaign, int side) {
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        const Troops *troops = &campaign->troops[seat];
        for (int i = 0; i < troops->unit_count && side_of(campaign->board.theatre, seat) == side; i++) {
            if (troops->units[i].mustered > troops->units[i].lost) {
                return true;
            }
        }
    }
    return false;
}

bool score_is_last_standing(const Campaign *campaign) {
    int standing = 0;
    for (int side = 0; side < campaign->board.theatre->side_count; side++) {
        standing += is_standing(campaign, side);
    }
    return standing <= 1;
}

// NONE for a draw. A side that has been wiped out cannot win.
static int winner_of(const Campaign *campaign, const Tally *tally) {
    int winner = NONE;
    int best = -1;
    for (int side = 0; side < campaign->board.theatre->side_count; side++) {
        int score = tally_score(tally, side);
        if (is_standing(campaign, side) && score >= best) {
            winner = score > best ? side : NONE;
            best = score;
        }
    }
    return winner;
}

Outcome score_outcome(const Campaign *campaign, int verdict) {
    Tally tally = score_tally(campaign);
    if (verdict != ON_POINTS) {
        return (Outcome){verdict, BY_VERDICT, tally};
    }
    return (Outcome){winner_of(campaign, &tally),
                     score_is_last_standing(campaign) ? BY_LAST_STANDING : BY_POINTS, tally};
}
