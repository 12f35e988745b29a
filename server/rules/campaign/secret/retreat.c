// A force falls back to the next place: the one that it came from if it can, or else the best for home.
#include "server/rules/campaign/known/ways.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/rules/campaign/secret/events.h"

// By an enemy on the way or at its end, or by one who came up along it.
static bool is_barred(const Campaign *campaign, Seat seat, const Force *force, int site, int place) {
    const Theatre *theatre = campaign->board.theatre;
    int start = way_along(theatre, site, force->spot);
    int end = way_along(theatre, site, (Spot){place, 0});
    FOR_COMMANDERS (other, theatre) {
        FOR_FORCES (enemy, &campaign->troops[other]) {
            if (side_of(theatre, other) == side_of(theatre, seat) || enemy->poses_as > 0) {
                continue;
            }
            int along = way_along(theatre, site, enemy->spot);
            if (along == start ? enemy->came_from == place && enemy->arrived >= force->arrived
                               : along >= int_min(start, end) && along <= int_max(start, end)) {
                return true;
            }
        }
    }
    return false;
}

static int open_way_back(const Campaign *campaign, Seat seat, const Force *force) {
    const Theatre *theatre = campaign->board.theatre;
    const Troops *troops = &campaign->troops[seat];
    Paces paces = force_paces(theatre, troops, force);
    int best = NONE;
    int least = FAR_AWAY;
    for (int i = 0; i < 2 * theatre->route_count; i++) {
        const Route *route = &theatre->routes[i / 2];
        int site = PLACES_MAX + i / 2;
        int place = i % 2 == 0 ? route->from : route->to;
        if (way_along(theatre, site, force->spot) == NONE || place == force->spot.site ||
            (spot_is_place(force->spot) && paces.on[route->kind] == 0) ||
            is_barred(campaign, seat, force, site, place)) {
            continue;
        }
        int cost = place == force->came_from ? 0 : route->length + theatre->distance[place][troops->home];
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}

// For men who are cut off, and get away in ones and twos. NONE only if the enemy is everywhere.
static int nearest_refuge(const Campaign *campaign, Seat seat, const Force *force) {
    const Theatre *theatre = campaign->board.theatre;
    int best = NONE;
    int least = FAR_AWAY;
    for (int place = 0; place < theatre->place_count; place++) {
        int distance = way_distance(theatre, force->spot, (Spot){place, 0});
        if (distance > 0 && distance < least &&
            !campaign_enemy_is_at(campaign, side_of(theatre, seat), (Spot){place, 0})) {
            least = distance;
            best = place;
        }
    }
    return best;
}

bool retreat_is_open(const Campaign *campaign, Seat seat, const Force *force) {
    return open_way_back(campaign, seat, force) != NONE;
}

void retreat_force(Campaign *campaign, Seat seat, Force *force) {
    int place = open_way_back(campaign, seat, force);
    ReportKind how = place != NONE ? REPORT_FELL_BACK : REPORT_SLIPPED_AWAY;
    place = place != NONE ? place : nearest_refuge(campaign, seat, force);
    force->engaged = false;
    force->order = (Order){0};
    if (place != NONE) {
        force_move(force, (Spot){place, 0}, campaign->hour);
    }
    campaign_report(
        campaign, seat,
        (Report){place != NONE ? how : REPORT_NO_RETREAT, .name = force->name, .spot = force->spot});
}
