// Simultaneous movement. Enemies who cross or overtake on a route, or reach one place, halt for the day.
#include "server/rules/campaign/known/ways.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/day.h"
#include "server/rules/campaign/secret/dispatch.h"

#include <stdlib.h>

// A force during one hour.
typedef struct {
    Seat seat;
    int side;
    Force *force;
    Stride stride;
    int was; // along its route, a minute ago
    int is;  // and now
    bool halted;
    bool caught; // a decoy that the enemy has come upon
} Column;

typedef struct {
    Campaign *campaign;
    const Theatre *theatre;
    Column columns[SEATS_MAX * FORCES_MAX];
    int count;
} Hour;

static bool is_decoy(const Column *column) {
    return column->force->poses_as > 0;
}

// Only a force that began the day beside somebody else's battle may march away from an enemy.
static bool is_held(const Campaign *campaign, Seat seat, const Force *force) {
    return force->engaged ||
           (campaign->hour > campaign->board.hour + 1 &&
            campaign_enemy_is_at(campaign, side_of(campaign->board.theatre, seat), force->spot));
}

static Stride stride_of(Campaign *campaign, Seat seat, Force *force) {
    const Theatre *theatre = campaign->board.theatre;
    Stride still = {force->spot.site, force->spot.along, force->spot.along};
    if (force->delay > 0) {
        force->delay--;
        return still;
    }
    Paces paces = force_paces(theatre, &campaign->troops[seat], force);
    if (force->order.kind == JOIN) {
        path_follow(theatre, paces, force, path_rendezvous(&campaign->troops[seat], force));
    }
    if (force->order.path_count == 0 || is_held(campaign, seat, force)) {
        return still;
    }
    Stride stride = path_stride(theatre, paces, force);
    if (stride.from == stride.to) {
        campaign_report(campaign, seat,
                        (Report){REPORT_TOO_ROUGH, .name = force->name, .spot = {force->order.path[0], 0}});
        force->order = (Order){0};
    }
    return stride;
}

static void fall_in(Hour *hour) {
    FOR_COMMANDERS (seat, hour->theatre) {
        FOR_FORCES (force, &hour->campaign->troops[seat]) {
            Stride stride = stride_of(hour->campaign, seat, force);
            hour->columns[hour->count++] = (Column){.seat = seat,
                                                    .side = side_of(hour->theatre, seat),
                                                    .force = force,
                                                    .stride = stride,
                                                    .is = stride.from};
        }
    }
}

static void catch_decoy(const Hour *hour, Column *decoy, const Column *finder, Spot spot) {
    if (decoy->caught) {
        return;
    }
    decoy->caught = true;
    if (finder->force->order.path_count > 0) {
        finder->force->delay = int_max(finder->force->delay, hour->theatre->rules.decoy_delay);
    }
    campaign_report(hour->campaign, finder->seat,
                    (Report){REPORT_DECOY_FOUND, .name = finder->force->name, .spot = spot});
}

// Returns whether both are real.
static bool meet(const Hour *hour, Column *a, Column *b, Spot spot) {
    if (is_decoy(a) != is_decoy(b)) {
        catch_decoy(hour, is_decoy(a) ? a : b, is_decoy(a) ? b : a, spot);
    }
    return !is_decoy(a) && !is_decoy(b);
}

static void halt(Column *column, int along) {
    column->halted = true;
    column->was = along;
    column->is = along;
}

static void cross(const Hour *hour, Column *a, Column *b) {
    int before = a->was - b->was;
    int after = a->is - b->is;
    bool set_out_together = a->stride.from == b->stride.from;
    if (set_out_together || before * after > 0 || (a->halted && b->halted)) {
        return;
    }
    int low = int_max(int_min(a->was, a->is), int_min(b->was, b->is));
    int high = int_min(int_max(a->was, a->is), int_max(b->was, b->is));
    int along = (low + high) / 2;
    if (meet(hour, a, b, way_spot(hour->theatre, a->stride.site, along))) {
        halt(a, along);
        halt(b, along);
    }
}

static bool may_cross(const Column *a, const Column *b) {
    return a->stride.site == b->stride.site && a->side != b->side && a->stride.site >= PLACES_MAX;
}

// Minute by minute, so that the first meeting on a route comes before the second.
static void advance(Hour *hour) {
    Column *contested[SEATS_MAX * FORCES_MAX];
    int count = 0;
    for (int i = 0; i < hour->count; i++) {
        bool opposed = false;
        for (int j = 0; j < hour->count; j++) {
            opposed |= may_cross(&hour->columns[i], &hour->columns[j]);
        }
        if (opposed) {
            contested[count++] = &hour->columns[i];
        }
    }
    for (int minute = 1; minute <= MINUTES; minute++) {
        for (int i = 0; i < count; i++) {
            Column *column = contested[i];
            column->was = column->is;
            if (!column->halted) {
                column->is =
                    column->stride.from + (column->stride.to - column->stride.from) * minute / MINUTES;
            }
        }
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                if (may_cross(contested[i], contested[j])) {
                    cross(hour, contested[i], contested[j]);
                }
            }
        }
    }
}

static void spend_hour(const Hour *hour, Column *column) {
    Force *force = column->force;
    if (column->halted) {
        column->stride.to = column->is;
    }
    if (column->stride.from != column->stride.to) {
        path_take(hour->theatre, force, column->stride, hour->campaign->hour);
        if (force->order.kind == MARCH && force->order.path_count == 0) {
            force->order = (Order){0};
        }
    }
}

// Nobody digs, or goes to ground, with the enemy upon him.
static void work(const Hour *hour, const Column *column) {
    Force *force = column->force;
    if (column->stride.from == column->stride.to && !force->engaged &&
        !campaign_enemy_is_at(hour->campaign, column->side, force->spot)) {
        force->dug += force_task(force) == DIG_IN;
        force->lain = force_task(force) == AMBUSH ? force->lain + 1 : 0;
    }
}

static void scatter_decoys(Hour *hour) {
    for (int i = 0; i < hour->count; i++) {
        for (int j = i + 1; j < hour->count; j++) {
            Column *a = &hour->columns[i];
            Column *b = &hour->columns[j];
            if (a->side != b->side && spot_equal(a->force->spot, b->force->spot)) {
                meet(hour, a, b, a->force->spot);
            }
        }
    }
    for (int i = 0; i < hour->count; i++) {
        const Column *column = &hour->columns[i];
        if (column->caught) {
            // At dusk and with no place, or a decoy would be a scout that costs nothing.
            Dispatch *word = campaign_report(hour->campaign, column->seat,
                                             (Report){REPORT_DECOY_MISSING, .name = column->force->name});
            word->due = hour->campaign->board.hour + hour->theatre->rules.day_hours;
            column->force->poses_as = 0;
        }
    }
    FOR_COMMANDERS (seat, hour->theatre) {
        troops_tidy(&hour->campaign->troops[seat]);
    }
}

static void join_up(Campaign *campaign, Seat seat) {
    Troops *troops = &campaign->troops[seat];
    for (int i = troops->force_count - 1; i >= 0; i--) {
        Force *force = &troops->forces[i];
        Force *target = force->order.kind == JOIN ? troops_force(troops, force->order.target) : NULL;
        if (target != NULL && spot_equal(force->spot, target->spot) && !force->engaged && !target->engaged) {
            campaign_report(
                campaign, seat,
                (Report){REPORT_JOINED, .name = force->name, .spot = force->spot, .other = target->name});
            troops_merge(troops, force, target);
        }
    }
}

static void march_an_hour(Campaign *campaign) {
    Hour *hour = memory_zeroed(1, sizeof *hour);
    hour->campaign = campaign;
    hour->theatre = campaign->board.theatre;
    fall_in(hour);
    advance(hour);
    for (int i = 0; i < hour->count; i++) {
        spend_hour(hour, &hour->columns[i]);
    }
    for (int i = 0; i < hour->count; i++) {
        work(hour, &hour->columns[i]);
    }
    scatter_decoys(hour);
    FOR_COMMANDERS (seat, hour->theatre) {
        join_up(campaign, seat);
    }
    free(hour);
}

void day_march(Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    int dusk = campaign->hour + theatre->rules.day_hours;
    riders_set_out(campaign);
    while (campaign->hour < dusk) {
        campaign->hour++;
        march_an_hour(campaign);
        riders_ride(campaign);
        if (campaign->hour == dusk) {
            day_take_places(campaign);
        }
        watch_keep(campaign);
    }
    fight_at_dusk(campaign);
    FOR_COMMANDERS (seat, theatre) {
        FOR_FORCES (force, &campaign->troops[seat]) {
            dispatch_day(campaign, seat, force->number);
        }
    }
}
