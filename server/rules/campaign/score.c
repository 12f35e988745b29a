// Objectives and victory points.
#include "protocol/wire.h"
#include "server/rules/campaign/day.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/stages.h"
#include "server/rules/campaign/wording.h"

// He is told at once, since he knows where his men are.
static void take_place(Campaign *campaign, Seat seat, int place, bool taken) {
    Sighting look = {.spot = {place, 0}, .side = campaign->holders[place], .seen = campaign->hour};
    dispatch_post(campaign,
                  (Dispatch){.kind = DISPATCH_LOOK, .to = seat, .due = campaign->hour, .sighting = look});
    const Place *held = &campaign->board.theatre->places[place];
    if (taken && held->points[look.side] > 0) {
        campaign_report(campaign, seat, TOPIC_NEWS,
                        "%s is in your side's hands, and worth %d to it at the end.", held->name,
                        held->points[look.side]);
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

static Tally score_tally(const Campaign *campaign) {
    Tally tally = {.theatre = campaign->board.theatre, .holders = campaign->holders};
    FOR_COMMANDERS (seat, tally.theatre) {
        tally_count(&tally, seat, &campaign->troops[seat]);
    }
    return tally;
}

void score_show_goals(json_t *view, const Campaign *campaign) {
    Tally tally = score_tally(campaign);
    int holders[PLACES_MAX];
    for (int place = 0; place < tally.theatre->place_count; place++) {
        holders[place] = campaign->holders[place];
        FOR_COMMANDERS (seat, tally.theatre) {
            if (stands_alone_in(campaign, seat, place)) {
                holders[place] = side_of(tally.theatre, seat);
            }
        }
    }
    tally.holders = holders;
    goals_show_true(view, &campaign->board, &tally);
}

int score_of(const Campaign *campaign, int side) {
    Tally tally = score_tally(campaign);
    return tally_score(&tally, side);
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
static int winner_of(const Campaign *campaign) {
    int winner = NONE;
    int best = -1;
    for (int side = 0; side < campaign->board.theatre->side_count; side++) {
        int score = score_of(campaign, side);
        if (is_standing(campaign, side) && score >= best) {
            winner = score > best ? side : NONE;
            best = score;
        }
    }
    return winner;
}

json_t *score_outcome(const Campaign *campaign, int verdict) {
    static const char *const REASONS[][2] = {{"time", "on points"},
                                             {"wiped_out", "the last side in the field"},
                                             {"verdict", "by the umpire's verdict"}};
    const char *const *reason = REASONS[verdict != ON_POINTS ? 2 : score_is_last_standing(campaign)];
    const Theatre *theatre = campaign->board.theatre;
    Tally tally = score_tally(campaign);
    json_t *outcome = json_pack("{ss ss}", "reason", reason[0], "text", "The campaign is drawn.");
    wire_set_text(outcome, "score_label", "Victory points");
    for (int side = 0; side < theatre->side_count; side++) {
        wire_set_int(wire_object(outcome, "scores"), theatre->sides[side].role, score_of(campaign, side));
        wire_append_text(outcome, "lines",
                         phrase("%s: %d for places held, and %d for the enemy’s losses.",
                                theatre->sides[side].name, tally_places(&tally, side),
                                tally_stands(&tally, side))
                             .text);
    }
    int winner = verdict == ON_POINTS ? winner_of(campaign) : verdict;
    if (winner == NONE) {
        return outcome;
    }
    Sentence names = {""};
    FOR_COMMANDERS (seat, theatre) {
        if (side_of(theatre, seat) == winner) {
            wire_append_text(outcome, "winners", theatre->commanders[seat].role);
            names = sentence("%s%s%s", names.text, names.text[0] ? ", " : "", theatre->commanders[seat].name);
        }
    }
    wire_set_text(outcome, "winner", theatre->sides[winner].role);
    wire_set_text(
        outcome, "text",
        sentence("The campaign goes to %s (%s), %s.", theatre->sides[winner].name, names.text, reason[1])
            .text);
    return outcome;
}
