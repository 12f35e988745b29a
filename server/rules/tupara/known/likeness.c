#include "server/rules/tupara/known/likeness.h"

#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/stakes.h"
#include "server/rules/tupara/known/works.h"

const Likeness UNLIKE_BATTLE = {0};

static bool is_in_play(const Board *board) {
    return board->stage > STAGE_DEPLOY && board->stage < STAGE_OVER;
}

// A unit that comes into view can change the letters of others.
static bool same_ground(Viewpoint one, Viewpoint other) {
    const Board *a = one.board;
    const Board *b = other.board;
    bool same_army =
        one.army == NULL ||
        (one.army->stand_count == other.army->stand_count && one.army->raised == other.army->raised &&
         a->shown[one.seat].company_count == b->shown[one.seat].company_count);
    return same_army && SAME(a->breached, b->breached) &&
           (a->stage == b->stage || (is_in_play(a) && is_in_play(b)));
}

static bool same_works_shown(const Shown *a, const Shown *b) {
    return a->works_count == b->works_count && SAME_ITEMS(a->works, b->works, a->works_count);
}

// The number of the side's piece that is tagged as acting, or NONE.
static int mover_of(const Board *board, Seat side) {
    return board->stage == STAGE_REACT && board->phasing == side ? board->passage.mover : NONE;
}

static bool starts_or_stops(Viewpoint one, Viewpoint other, Seat side, int number) {
    return (mover_of(one.board, side) == number) != (mover_of(other.board, side) == number);
}

static bool same_but_for_place(Base a, Base b) {
    a.at = b.at;
    a.facing = b.facing;
    return SAME(a, b);
}

static bool listed_alike(const Stand *a, const Stand *b) {
    return a->presence == b->presence && (a->number == 0) == (b->number == 0) && a->no_fire == b->no_fire &&
           a->order.kind == b->order.kind && a->ordinal == b->ordinal && a->unit == b->unit &&
           a->planted == b->planted && same_but_for_place(a->base, b->base);
}

static bool drawn_alike(const Stand *a, const Stand *b) {
    return listed_alike(a, b) && SAME(a->base, b->base) && a->number == b->number && a->fired == b->fired &&
           a->moves == b->moves && a->ambushed_in == b->ambushed_in && a->fixed == b->fixed;
}

// A stand's piece tells of the works that it is in.
static void unsettle_occupants(Likeness *likeness, Viewpoint view, const Works *works) {
    for (int i = 0; i < view.army->stand_count; i++) {
        likeness->stands[i] &= !works_hold(view.board->rules, works, view.army->stands[i].base.at);
    }
}

static void compare_own_works(Likeness *likeness, Viewpoint one, Viewpoint other) {
    const Army *armies[] = {one.army, other.army};
    for (int i = 0; i < int_max(one.army->works_count, other.army->works_count); i++) {
        likeness->works[i] = i < int_min(one.army->works_count, other.army->works_count) &&
                             SAME(one.army->works[i], other.army->works[i]);
        for (int which = 0; which < COUNT_OF(armies) && !likeness->works[i]; which++) {
            if (i < armies[which]->works_count) {
                unsettle_occupants(likeness, one, &armies[which]->works[i].works);
            }
        }
    }
}

// Whether a stand can move and fire depends on its unit too.
static void compare_army(Likeness *likeness, Viewpoint one, Viewpoint other) {
    bool unit_alike[UNITS_MAX] = {false};
    for (int unit = 0; unit < army_unit_count(one.army); unit++) {
        likeness->units[unit] = true;
        unit_alike[unit] = one.army->units[unit].fired == other.army->units[unit].fired;
    }
    for (int i = 0; i < one.army->stand_count; i++) {
        const Stand *a = &one.army->stands[i];
        const Stand *b = &other.army->stands[i];
        bool untouched = SAME(*a, *b);
        likeness->stands[i] =
            (untouched || drawn_alike(a, b)) && !starts_or_stops(one, other, one.seat, a->number);
        if (!untouched && a->unit != NONE) {
            likeness->units[a->unit] &= listed_alike(a, b);
            unit_alike[a->unit] &= !(a->base.command || b->base.command) ||
                                   (a->presence == b->presence && SAME(a->base, b->base));
        }
    }
    for (int i = 0; i < one.army->stand_count; i++) {
        int unit = one.army->stands[i].unit;
        likeness->stands[i] &= unit == NONE || unit_alike[unit];
    }
}

static const Sighting *counterpart(const Board *board, Seat side, int place, int number) {
    const Shown *shown = &board->shown[side];
    bool in_place = place < shown->stand_count && shown->stands[place].number == number;
    return in_place ? &shown->stands[place] : board_sighting(board, side, number);
}

static void unsettle_company(bool companies[UNITS_MAX], const Sighting *sighting) {
    if (sighting != NULL && sighting->company != NONE) {
        companies[sighting->company] = false;
    }
}

static bool sighted_alike(const Sighting *a, const Sighting *b) {
    return b != NULL && a->company == b->company && a->ordinal == b->ordinal && a->no_fire == b->no_fire &&
           same_but_for_place(a->base, b->base);
}

static void compare_sightings(Likeness *likeness, Viewpoint one, Viewpoint other, Seat side) {
    bool *companies = likeness->companies[side];
    memset(companies, true, sizeof likeness->companies[side]);
    const Shown *shown = &one.board->shown[side];
    for (int i = 0; i < shown->stand_count; i++) {
        const Sighting *a = &shown->stands[i];
        const Sighting *b = counterpart(other.board, side, i, a->number);
        bool untouched = b != NULL && SAME(*a, *b);
        likeness->sightings[side][i] = untouched && !starts_or_stops(one, other, side, a->number);
        if (!untouched && !sighted_alike(a, b)) {
            unsettle_company(companies, a);
            unsettle_company(companies, b);
        }
    }
    shown = &other.board->shown[side];
    for (int i = 0; i < shown->stand_count; i++) {
        if (counterpart(one.board, side, i, shown->stands[i].number) == NULL) {
            unsettle_company(companies, &shown->stands[i]);
        }
    }
}

static bool same_own_marks(const Army *one, const Army *other) {
    for (int i = 0; i < one->stand_count; i++) {
        const Stand *a = &one->stands[i];
        const Stand *b = &other->stands[i];
        bool marked = a->order.kind == ORDER_AREA || b->order.kind == ORDER_AREA || a->planted || b->planted;
        if (marked && !SAME(*a, *b)) {
            return false;
        }
    }
    return one->queued == 0 && other->queued == 0 && one->glimpses_given == 0 && other->glimpses_given == 0;
}

static bool same_marks(Viewpoint one, Viewpoint other) {
    FOR_SEATS (side, BATTLE) {
        const Shown *a = &one.board->shown[side];
        const Shown *b = &other.board->shown[side];
        if (a->contact_count != b->contact_count || !SAME_ITEMS(a->contacts, b->contacts, a->contact_count)) {
            return false;
        }
    }
    return one.board->stage != STAGE_REACT && other.board->stage != STAGE_REACT &&
           (one.army == NULL || same_own_marks(one.army, other.army));
}

static bool same_clock_and_losses(const Board *a, const Board *b) {
    return a->time == b->time && a->shown[0].losses == b->shown[0].losses &&
           a->shown[1].losses == b->shown[1].losses;
}

static bool same_status(const Board *a, const Board *b) {
    return a->phasing == b->phasing && a->initiatives == b->initiatives && same_clock_and_losses(a, b);
}

static bool same_goals(Viewpoint one, Viewpoint other) {
    Progress a = progress_of(one, NULL);
    Progress b = progress_of(other, NULL);
    return SAME(a, b) && same_clock_and_losses(one.board, other.board);
}

Likeness likeness_between(Viewpoint one, Viewpoint other) {
    if (!same_ground(one, other) || !same_works_shown(&one.board->shown[0], &other.board->shown[0]) ||
        !same_works_shown(&one.board->shown[1], &other.board->shown[1])) {
        return UNLIKE_BATTLE;
    }
    Likeness likeness = {.ground = true,
                         .marks = same_marks(one, other),
                         .status = same_status(one.board, other.board),
                         .goals = same_goals(one, other)};
    FOR_SEATS (side, BATTLE) {
        if (side != one.seat) {
            compare_sightings(&likeness, one, other, side);
        }
    }
    if (one.army != NULL) {
        compare_army(&likeness, one, other);
        compare_own_works(&likeness, one, other);
        likeness.searches =
            SAME(one.army->cleared, other.army->cleared) && SAME(one.army->searched, other.army->searched) &&
            SAME_ITEMS(one.army->searches, other.army->searches, one.board->ground->feature_count);
    }
    return likeness;
}

static bool same_waiting(const Board *a, const Board *b) {
    return a->stage == b->stage && a->passage.seconds == b->passage.seconds &&
           seat_is_asked(a, 0) == seat_is_asked(b, 0) && seat_is_asked(a, 1) == seat_is_asked(b, 1);
}

static bool same_prompt_to_act(const Table *rules, const Army *one, const Army *other) {
    bool same = one->stand_count == other->stand_count && one->queued == other->queued &&
                (one->actions < rules->actions) == (other->actions < rules->actions);
    for (int i = 0; i < one->stand_count && same; i++) {
        same = one->stands[i].presence == other->stands[i].presence;
    }
    return same;
}

bool likeness_of_gists(Viewpoint one, Viewpoint other) {
    const Board *board = one.board;
    if (board->stage == STAGE_OVER || !same_waiting(board, other.board) ||
        (one.army != NULL && one.army->has_reacted != other.army->has_reacted)) {
        return false;
    }
    if (one.army == NULL || !seat_is_asked(board, one.seat)) {
        return true;
    }
    return board->stage == STAGE_ACT && same_prompt_to_act(board->rules, one.army, other.army) &&
           text_equal(stakes_warning(one).text, stakes_warning(other).text);
}
