// What an umpire's act shows, from docs/organisers/umpire.md. What happens to a piece in view is told to
// everybody, and what happens to a hidden one only to its owner.
#include "tests/properties/tupara/judge.h"

#include "protocol/lookup.h"

bool act_names(const Inquiry *inquiry, Seat side, char letter, int index) {
    Phrase handle = phrase("%s.%c%d", inquiry->ground->sides[side].role, letter, index + 1);
    return lookup_is(inquiry->evidence->command, "piece", handle.text);
}

static bool sets_state(const Inquiry *inquiry, const char *state) {
    return lookup_is(inquiry->evidence->command, "state", state);
}

static bool comes_on_hidden(const Inquiry *inquiry, Seat side) {
    return !command_is(inquiry, "plant_contact") && !sets_state(inquiry, "shown") &&
           (sets_state(inquiry, "hidden") || inquiry->ground->sides[side].hidden);
}

static bool gives_him_a_glimpse(const Inquiry *inquiry, Seat side) {
    return command_is(inquiry, "reveal_piece") && inquiry->observer == seat_opponent(side);
}

static void judge_named_stand(Inquiry *inquiry, StandId id) {
    const Stand *stand = stand_before(inquiry, id);
    bool is_ghost = stand->base.troop == GHOST;
    if (gives_him_a_glimpse(inquiry, id.side)) {
        bool nobody = stand->presence == PHANTOM || (is_ghost && stand->unit == NONE);
        allow(inquiry->judgement, BY_THE_UMPIRE, "a glimpse at %d,%d of %d", stand->base.at.x,
              stand->base.at.y, nobody ? NONE : (int)stand->base.troop);
    }
    if (sets_state(inquiry, "shown") && is_ghost && was_in_view(inquiry, id)) {
        resolve_ghost(inquiry, id);
    }
    if (sets_state(inquiry, "shown") || sets_state(inquiry, "pinned") || sets_state(inquiry, "suppressed")) {
        reveal_stand(inquiry, id, BY_THE_UMPIRE);
    }
    if (was_in_view(inquiry, id)) {
        allow(inquiry->judgement, ROUTINE, "he acts on %s", public_name(inquiry, id).text);
    }
}

static void judge_stand(Inquiry *inquiry, StandId id) {
    const Stand *before = stand_before(inquiry, id);
    const Stand *after = stand_after(inquiry, id);
    bool is_new = id.index >= inquiry->before->armies[id.side].stand_count ||
                  (before->presence == IN_RESERVE && after->presence == ON_TABLE);
    bool placed = is_new || (before->presence == ON_TABLE && !point_equal(before->base.at, after->base.at));
    if ((is_new && !comes_on_hidden(inquiry, id.side)) ||
        (placed && tape_feature_at(inquiry->ground, after->base.at) == NONE)) {
        reveal_stand(inquiry, id, BY_THE_UMPIRE);
    }
    if (act_names(inquiry, id.side, 's', id.index)) {
        judge_named_stand(inquiry, id);
    }
    if (was_in_view(inquiry, id) && command_is(inquiry, "move_piece")) {
        allow(inquiry->judgement, ROUTINE, "%s is now at %d,%d facing %d", public_name(inquiry, id).text,
              after->base.at.x, after->base.at.y, heading_degrees(after->base.facing));
    }
}

static void judge_works(Inquiry *inquiry, Seat side, int index) {
    const Works *works = &inquiry->after->armies[side].works[index].works;
    bool is_new = index >= inquiry->before->armies[side].works_count;
    bool named = act_names(inquiry, side, 'w', index);
    int feature = tape_feature_at(inquiry->ground, works->at);
    bool bare = feature == NONE || !inquiry->ground->terrain.features[feature].rules.cover;
    if ((is_new && !comes_on_hidden(inquiry, side)) ||
        ((is_new || named) && (bare || sets_state(inquiry, "shown")))) {
        reveal_works(inquiry, side, index, BY_THE_UMPIRE);
    }
    if (named && gives_him_a_glimpse(inquiry, side)) {
        allow(inquiry->judgement, BY_THE_UMPIRE, "a glimpse at %d,%d of works %d", works->at.x, works->at.y,
              works->type);
    }
}

void judge_act(Inquiry *inquiry) {
    FOR_SIDES(side) {
        FOR_STANDS(id, inquiry, side) {
            judge_stand(inquiry, id);
        }
        FOR_WORKS(i, inquiry, side) {
            judge_works(inquiry, side, i);
        }
    }
}
