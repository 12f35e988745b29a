#include "server/rules/skirmish/known/likeness.h"

#include "server/rules/skirmish/known/goals.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/deck.h"

const Likeness UNLIKE = {0};

static bool same_phase(const Board *a, const Board *b) {
    return a->stage == b->stage || (a->stage < ASK_CARD && b->stage < ASK_CARD);
}

static bool same_ground(const Board *a, const Board *b) {
    return a->landmark_count == b->landmark_count && a->track_count == b->track_count &&
           SAME_ITEMS(a->landmarks, b->landmarks, a->landmark_count) &&
           SAME_ITEMS(a->tracks, b->tracks, a->track_count) && SAME_ITEMS(a->corners, b->corners, SIDES) &&
           camps_are_pitched(a) == camps_are_pitched(b);
}

static bool same_guards(const Notebook *a, const Notebook *b) {
    return a->guard_count == b->guard_count && SAME_ITEMS(a->guards, b->guards, a->guard_count);
}

static bool same_condition(Body a, Body b) {
    a.at = b.at;
    return SAME(a, b);
}

static void unsettle_panel(Likeness *likeness, const Face *face) {
    if (face->number > 0 && face->man != NOBODY) {
        likeness->panels[face->man] = false;
    }
}

// After the men, since a hidden man's panel tells of the counter that he was seen under.
static void compare_counters(Likeness *likeness, Known one, Known other) {
    for (int i = 0; i < int_min(one.board->counter_count, other.board->counter_count); i++) {
        const Counter *a = &one.board->counters[i];
        const Counter *b = &other.board->counters[i];
        bool same_look = SAME(one.notebook->looks[i], other.notebook->looks[i]);
        likeness->counters[i] = same_look && SAME(*a, *b);
        if (!likeness->counters[i] &&
            !(same_look && a->revealed == b->revealed && same_condition(a->body, b->body))) {
            unsettle_panel(likeness, &one.notebook->looks[i]);
            unsettle_panel(likeness, &other.notebook->looks[i]);
        }
    }
}

static void compare_men(Likeness *likeness, Known one, Known other) {
    for (int i = 0; i < one.board->scene->man_count; i++) {
        const Man *a = &one.board->men[i];
        const Man *b = &other.board->men[i];
        bool same_place = SAME(a->body.at, b->body.at);
        bool same_state = a->presence == b->presence && SAME_ITEMS(a->guns, b->guns, GUNS_CARRIED_MAX) &&
                          (same_place ? SAME(a->body, b->body) : same_condition(a->body, b->body));
        likeness->figures[i] = same_state && same_place && SAME(a->facing, b->facing) && SAME(a->aim, b->aim);
        likeness->panels[i] = same_state && one.notebook->numbers[i] == other.notebook->numbers[i];
        likeness->cards_turned[i] = a->card_turned == b->card_turned;
    }
}

static void unsettle_rider(Likeness *likeness, int rider) {
    if (rider != NOBODY) {
        likeness->figures[rider] = false;
        likeness->panels[rider] = false;
    }
}

static void compare_horses(Likeness *likeness, const Board *one, const Board *other) {
    for (int i = 0; i < int_min(one->horse_count, other->horse_count); i++) {
        likeness->horses[i] = SAME(one->horses[i], other->horses[i]);
        if (one->horses[i].rider != other->horses[i].rider) {
            unsettle_rider(likeness, one->horses[i].rider);
            unsettle_rider(likeness, other->horses[i].rider);
        }
    }
}

static void unsettle_piece(Likeness *likeness, Piece piece) {
    if (piece.kind != NO_PIECE) {
        bool *const kinds[] = {
            [COUNTER] = likeness->counters, [FIGURE] = likeness->figures, [HORSE] = likeness->horses};
        kinds[piece.kind][piece.index] = false;
    }
}

static bool same_goals(Known one, Known other) {
    Standing a = standing_of(one);
    Standing b = standing_of(other);
    return one.board->round == other.board->round && SAME(a, b);
}

Likeness likeness_of(Known one, Known other) {
    const Board *a = one.board;
    const Board *b = other.board;
    if (!same_phase(a, b) || !same_ground(a, b) || !same_guards(one.notebook, other.notebook)) {
        return UNLIKE;
    }
    Likeness likeness = {.ground = true, .goals = same_goals(one, other)};
    likeness.setup_marks = a->stage == b->stage && a->counter_spacing == b->counter_spacing &&
                           a->camp_clearance == b->camp_clearance;
    compare_men(&likeness, one, other);
    compare_counters(&likeness, one, other);
    compare_horses(&likeness, a, b);
    if (!piece_is(view_acting_piece(a), view_acting_piece(b))) {
        unsettle_piece(&likeness, view_acting_piece(a));
        unsettle_piece(&likeness, view_acting_piece(b));
    }
    if (a->stage == ASK_CARD && b->stage == ASK_CARD) {
        likeness.action_cards = SAME_ITEMS(a->action_cards, b->action_cards, RANKS + 1);
        likeness.deck = likeness.action_cards && a->cards_turned == b->cards_turned &&
                        SAME(a->turned, b->turned) && deck_cards_left(a) == deck_cards_left(b);
        likeness.status = a->round == b->round;
    }
    return likeness;
}
