// What a move gives away, and what follows from where everybody has stood.
#include "tests/properties/tupara/judge.h"

#include "protocol/lookup.h"

static void add_stop(Inquiry *inquiry, StandId id, Point at) {
    inquiry->stops[inquiry->stop_count++] = (Stop){id, at};
}

static StandId mover_in(Seat side, const json_t *event) {
    return stand_called(side, lookup_is(event, "kind", "move") ? lookup_text(event, "piece") : "");
}

void note_stops(Inquiry *inquiry) {
    FOR_SIDES(side) {
        bool has_moved[STANDS_MAX] = {false};
        const json_t *log = inquiry->logs[side];
        for (size_t i = 0; i < json_array_size(log) && inquiry->actor != UMPIRE; i++) {
            StandId id = mover_in(side, json_array_get(log, i));
            if (id.index != NONE) {
                add_stop(inquiry, id, lookup_point(json_array_get(log, i), "to"));
                has_moved[id.index] = true;
            }
        }
        FOR_STANDS(id, inquiry, side) {
            const Stand *before = stand_before(inquiry, id);
            const Stand *after = stand_after(inquiry, id);
            if (has_moved[id.index]) {
                add_stop(inquiry, id, before->base.at);
            }
            bool is_added = id.index >= inquiry->before->armies[side].stand_count;
            bool sneaks = command_is(inquiry, "sneak") && after->base.troop == GHOST;
            if (before->presence == ON_TABLE || before->presence == PHANTOM || after->presence == ON_TABLE ||
                after->presence == PHANTOM || after->presence != before->presence || is_added || sneaks) {
                add_stop(inquiry, id, after->base.at);
            }
        }
    }
}

static bool is_dummy(const Stand *stand) {
    return stand->base.troop == GHOST && stand->unit == NONE;
}

// 3.8: a mover stops in touch with a stand, at the wall of its building, or at the edge of camouflaged works.
static bool judge_blunder(Inquiry *inquiry, StandId mover, Point at) {
    const Table *rules = inquiry->rules;
    Seat enemy = seat_opponent(mover.side);
    bool met = false;
    FOR_STANDS(id, inquiry, enemy) {
        Point lair = stand_after(inquiry, id)->base.at;
        int feature = is_lurking(inquiry, id) ? tape_feature_at(inquiry->ground, lair) : NONE;
        if (feature == NONE) {
            continue;
        }
        const Feature *cover = &inquiry->ground->terrain.features[feature];
        if (point_within(lair, at, rules->base + rules->touch + TAPE_MARGIN) ||
            (cover->rules.is_building && tape_edge_within(cover, at, rules->base / 2 + TAPE_MARGIN))) {
            int works = camouflage_at(inquiry, id, lair);
            if (works == NONE) {
                reveal_feature(inquiry, enemy, feature, BY_BLUNDER);
            } else {
                reveal_works(inquiry, enemy, works, BY_BLUNDER);
            }
            met = true;
        }
    }
    FOR_WORKS(i, inquiry, enemy) {
        const OwnWorks *own = &inquiry->before->armies[enemy].works[i];
        if (!own->gone && own->number == 0 && tape_to_works(rules, &own->works, at) <= TAPE_MARGIN) {
            reveal_works(inquiry, enemy, i,
                         tape_is_obstacle(&own->works) ? BY_MEETING_AN_OBSTACLE : BY_BLUNDER);
            met = true;
        }
    }
    return met;
}

// 9.2: his works, whoever shares his building, and the stands of his unit that are near him.
static void uncover_defender(Inquiry *inquiry, StandId defender, int building) {
    const Stand *stand = stand_after(inquiry, defender);
    int works = camouflage_at(inquiry, defender, stand->base.at);
    if (works != NONE) {
        reveal_works(inquiry, defender.side, works, BY_BLUNDER);
    }
    reveal_feature(inquiry, defender.side, building, BY_BLUNDER);
    FOR_STANDS(id, inquiry, defender.side) {
        const Stand *other = stand_after(inquiry, id);
        if (building == NONE && is_lurking(inquiry, id) && other->unit == stand->unit &&
            point_within(other->base.at, stand->base.at, 2 * inquiry->rules->base)) {
            reveal_stand(inquiry, id, BY_BLUNDER);
        }
    }
}

// 9.1: contact is with a stand, across a palisade too, or with the wall of his building.
static void judge_contact(Inquiry *inquiry, Seat enemy, Point at) {
    const Table *rules = inquiry->rules;
    FOR_STANDS(id, inquiry, enemy) {
        Point place = stand_after(inquiry, id)->base.at;
        int feature = tape_feature_at(inquiry->ground, place);
        bool indoors = feature != NONE && inquiry->ground->terrain.features[feature].rules.is_building;
        if (is_in_view(inquiry, id) &&
            (point_within(place, at, rules->base + 2 * rules->touch + TAPE_MARGIN) ||
             (indoors && tape_edge_within(&inquiry->ground->terrain.features[feature], at,
                                          rules->base / 2 + rules->touch)))) {
            uncover_defender(inquiry, id, indoors ? feature : NONE);
        }
    }
}

static bool is_watcher(const Inquiry *inquiry, const Stop *stop, Seat side) {
    return stop->stand.side == side && is_in_view(inquiry, stop->stand) &&
           stand_after(inquiry, stop->stand)->base.troop != GHOST;
}

static bool enemy_is_near(const Inquiry *inquiry, Seat side, Segment path, int reach) {
    FOR_STOPS(stop, inquiry) {
        if (is_watcher(inquiry, stop, seat_opponent(side)) && segment_within(path, stop->at, reach)) {
            return true;
        }
    }
    return false;
}

// One stand's move.
typedef struct {
    StandId id;
    Segment path;     // all of it
    Segment reported; // as much as was seen, if any was
    bool paused;      // it waits for a reaction, or did
} Move;

static bool drew_fire(const Inquiry *inquiry, Seat side) {
    const json_t *log = inquiry->logs[seat_opponent(side)];
    for (size_t i = 0; i < json_array_size(log); i++) {
        if (lookup_is(json_array_get(log, i), "kind", "shot")) {
            return true;
        }
    }
    return false;
}

Gait gait_of(const Inquiry *inquiry, Seat side) {
    return inquiry->before->board.stage == STAGE_REACT ? inquiry->before->armies[side].manoeuvre.gait
           : command_is(inquiry, "search")             ? GAIT_SEARCH
           : command_is(inquiry, "clear")              ? GAIT_CLEAR
           : command_is(inquiry, "assault")            ? GAIT_ASSAULT
                                                       : GAIT_MOVE;
}

// 12.4: the feature in which a Māori stand that starts or ends its move at that place goes unseen, or NULL.
static const Feature *unseen_within(const Inquiry *inquiry, const Move *move, Point at) {
    Gait gait = gait_of(inquiry, move->id.side);
    int works = camouflage_at(inquiry, move->id, at);
    if (works == NONE || !type_in(inquiry, move->id)->slips_into_works || gait == GAIT_SEARCH ||
        gait == GAIT_CLEAR || gait == GAIT_ASSAULT ||
        enemy_is_near(inquiry, move->id.side, move->path, 2 * inquiry->rules->base - 1)) {
        return NULL;
    }
    int feature =
        tape_feature_at(inquiry->ground, inquiry->after->armies[move->id.side].works[works].works.at);
    return feature == NONE ? NULL : &inquiry->ground->terrain.features[feature];
}

// 7.2 and 10.2
static void reveal_commander(Inquiry *inquiry, StandId mover) {
    const Stand *stand = stand_after(inquiry, mover);
    if (!type_in(inquiry, mover)->in_unit || type_in(inquiry, mover)->command_sight == COMMAND_NEVER ||
        gait_of(inquiry, mover.side) == GAIT_SEARCH || gait_of(inquiry, mover.side) == GAIT_CLEAR) {
        return;
    }
    FOR_STANDS(id, inquiry, mover.side) {
        const Stand *other = stand_after(inquiry, id);
        if (id.index != mover.index && other->unit == stand->unit && other->base.command &&
            is_lurking(inquiry, id)) {
            reveal_stand(inquiry, id, BY_COMMANDING);
        }
    }
}

static void judge_seen_move(Inquiry *inquiry, const Move *move, int order, bool emerges) {
    const Base *base = &stand_after(inquiry, move->id)->base;
    if (!was_in_view(inquiry, move->id)) {
        reveal_stand(inquiry, move->id, BY_MOVING);
        int feature = emerges ? NONE : tape_feature_at(inquiry->ground, move->path.from);
        reveal_feature(inquiry, move->id.side, feature, BY_A_NEIGHBOUR_MOVING);
    }
    reveal_commander(inquiry, move->id);
    if (move->id.side != inquiry->observer) {
        allow(inquiry->judgement, ROUTINE, "move %d: %s goes from %d,%d to %d,%d, paused %d, and ends %d %d",
              order, public_name(inquiry, move->id).text, move->reported.from.x, move->reported.from.y,
              move->reported.to.x, move->reported.to.y, move->paused, heading_degrees(base->facing),
              base->engaged);
    }
}

// Whether any of it is seen.
static bool judge_move(Inquiry *inquiry, const Move *move, int order) {
    const Feature *start = unseen_within(inquiry, move, move->path.from);
    const Feature *end = unseen_within(inquiry, move, move->path.to);
    bool met = !is_dummy(stand_after(inquiry, move->id)) && judge_blunder(inquiry, move->id, move->path.to);
    bool covered = (start && tape_stays_in(start, move->path)) || (end && tape_stays_in(end, move->path));

    // One that was cut short might have gone on into the open.
    bool seen = !covered || met || drew_fire(inquiry, move->id.side) ||
                (order == 0 && inquiry->before->board.stage == STAGE_REACT);
    if (seen) {
        judge_seen_move(inquiry, move, order, start != NULL && !met && !drew_fire(inquiry, move->id.side));
    }
    if ((covered || end) && is_in_view(inquiry, move->id)) {
        allow(inquiry->judgement, move->id.side == inquiry->observer ? ROUTINE : BY_VANISHING,
              "after move %d, %s is lost to view", order, public_name(inquiry, move->id).text);
    }
    if (met || gait_of(inquiry, move->id.side) == GAIT_ASSAULT) {
        judge_contact(inquiry, seat_opponent(move->id.side), move->path.to);
    }
    if (met && stand_after(inquiry, move->id)->base.troop == GHOST) {
        resolve_ghost(inquiry, move->id);
    }
    return seen;
}

static bool moves_again(const json_t *log, size_t place, StandId id) {
    for (size_t i = place + 1; i < json_array_size(log); i++) {
        if (mover_in(id.side, json_array_get(log, i)).index == id.index) {
            return true;
        }
    }
    return false;
}

void judge_moves(Inquiry *inquiry, Seat side) {
    const json_t *log = inquiry->logs[side];
    bool has_moved[STANDS_MAX] = {false};
    int order = 0;
    for (size_t i = 0; i < json_array_size(log) && inquiry->actor != UMPIRE; i++) {
        const json_t *event = json_array_get(log, i);
        StandId id = mover_in(side, event);
        if (id.index == NONE) {
            continue;
        }
        Segment reported = {lookup_point(event, "from"), lookup_point(event, "to")};
        Segment path = {has_moved[id.index] ? reported.from : stand_before(inquiry, id)->base.at,
                        moves_again(log, i, id) ? reported.to : stand_after(inquiry, id)->base.at};
        order += judge_move(inquiry, &(Move){id, path, reported, false}, order);
        has_moved[id.index] = true;
    }
    const Board *board = &inquiry->after->board;
    const Manoeuvre *manoeuvre = &inquiry->after->armies[side].manoeuvre;
    if (board->stage == STAGE_REACT && board->phasing == side &&
        (order > 0 || inquiry->before->board.stage != STAGE_REACT)) {
        const Leg *leg = &manoeuvre->legs[manoeuvre->next];
        Move move = {{side, leg->stand}, leg->path, board->passage.path, true};
        const Feature *start = unseen_within(inquiry, &move, leg->path.from);
        const Feature *end = unseen_within(inquiry, &move, leg->path.to);
        if (!(start && tape_stays_in(start, leg->path)) && !(end && tape_stays_in(end, leg->path))) {
            judge_seen_move(inquiry, &move, order, start != NULL);
        }
    }
}

// 13.3: a dummy finds nobody.
static bool ghost_is_found_at(const Inquiry *inquiry, StandId ghost, Point at) {
    int feature = tape_feature_at(inquiry->ground, at);
    FOR_STOPS(stop, inquiry) {
        if (stop->stand.side == ghost.side) {
            continue;
        }
        bool watches = is_watcher(inquiry, stop, stop->stand.side);
        bool lurks = !is_dummy(stand_after(inquiry, ghost)) && is_lurking(inquiry, stop->stand) &&
                     camouflage_at(inquiry, stop->stand, stop->at) == NONE;
        if (feature == NONE ? watches && tape_sees(&inquiry->after->board, stop->at, at)
                            : (watches || lurks) && tape_feature_at(inquiry->ground, stop->at) == feature) {
            return true;
        }
    }
    return false;
}

static bool is_in_an_objective(const Ground *ground, Point at) {
    for (int i = 0; i < ground->objective_count; i++) {
        if (tape_feature_holds(&ground->terrain.features[ground->objectives[i]], at)) {
            return true;
        }
    }
    return false;
}

// docs/organisers/umpire.md#in-tupara. It has to fight if it is near a stand that is attacked.
static bool false_stand_is_found_at(const Inquiry *inquiry, Seat side, Point at) {
    const Board *before = &inquiry->before->board;
    const Board *after = &inquiry->after->board;
    bool fighting = before->stage == STAGE_ASSAULT ||
                    inquiry->after->board.shown[0].losses + after->shown[1].losses >
                        before->shown[0].losses + before->shown[1].losses ||
                    after->stage == STAGE_PAIR;
    bool ground_is_judged = before->phasing != inquiry->ground->attacker &&
                            (after->initiatives > before->initiatives || after->stage == STAGE_OVER);
    return enemy_is_near(inquiry, side, (Segment){at, at}, (fighting ? 4 : 2) * inquiry->rules->base) ||
           (ground_is_judged && is_in_an_objective(inquiry->ground, at));
}

void judge_encounters(Inquiry *inquiry) {
    FOR_STOPS(stop, inquiry) {
        StandId id = stop->stand;
        if (!is_in_view(inquiry, id)) {
            continue;
        }
        if (stand_after(inquiry, id)->base.troop != GHOST) { // 7.2
            reveal_feature(inquiry, seat_opponent(id.side), tape_feature_at(inquiry->ground, stop->at),
                           BY_ENTRY);
        } else if (ghost_is_found_at(inquiry, id, stop->at)) {
            resolve_ghost(inquiry, id);
        }
        if (stand_before(inquiry, id)->presence == PHANTOM &&
            false_stand_is_found_at(inquiry, id.side, stop->at)) {
            allow(inquiry->judgement, BY_A_FALSE_STAND, "%s is false", public_name(inquiry, id).text);
        }
    }
}
