// What a finished game adds to the club's table. docs/players/club.md says how games count.
#include "protocol/lookup.h"
#include "server/store/sql.h"

enum { LOSS, DRAW, WIN }; // their points

// Absent where each seat is a side, and in a campaign.
static const json_t *side_of(const json_t *summary, const char *role) {
    const char *side = lookup_side_of(summary, role);
    return side != NULL ? json_object_get(json_object_get(summary, "sides"), side) : NULL;
}

static const json_t *seat_of(const json_t *summary, const char *role) {
    return json_object_get(json_object_get(summary, "seats"), role);
}

static bool are_enemies(const json_t *summary, const char *one, const char *other) {
    const json_t *ours = side_of(summary, one);
    const json_t *theirs = side_of(summary, other);
    return !text_equal(one, other) && (ours == NULL || ours != theirs) &&
           !json_equal(json_object_get(ours, "alliance"), json_object_get(theirs, "alliance")) &&
           !json_equal(json_object_get(seat_of(summary, one), "side"),
                       json_object_get(seat_of(summary, other), "side"));
}

static bool faced_a_person(const json_t *summary, const char *role) {
    const char *other = NULL;
    json_t *seat = NULL;
    json_object_foreach(json_object_get(summary, "seats"), other, seat) {
        if (!lookup_flag(seat, "computer") && are_enemies(summary, role, other)) {
            return true;
        }
    }
    return false;
}

static int points_of(const json_t *summary, const char *role) {
    if (json_object_get(summary, "winners") != NULL) {
        return lookup_holds(summary, "winners", role) ? WIN : LOSS;
    }
    return lookup_flag(side_of(summary, role), "out") ? LOSS : DRAW;
}

// A seat leaves its member when its link is replaced, which must be no way out of a loss.
void club_score(Store *store, const Listing *listing) {
    json_t *summary = club_summary(store, listing->number);
    FOR_SEATS (seat, listing->seating) {
        const char *role = listing_role(listing, seat);
        if (faced_a_person(summary, role)) {
            sql_run(store,
                    "INSERT OR IGNORE INTO club_scores (game, member, points)"
                    " SELECT game, ifnull(member, former_member) AS player, ?"
                    " FROM seats WHERE game = ? AND role = ? AND player NOT NULL",
                    VALUES(INTEGER(points_of(summary, role)), INTEGER(listing->number), TEXT(role)));
        }
    }
    json_decref(summary);
}
