// A move, followed a stride at a time (docs/rules/open-reference.md#moves).
#include "server/rules/open/secret/ground.h"

typedef enum { GOING, AT_A_WALL, MET_AN_ENEMY, SIGHTED_AN_ENEMY, FOUND_GROUND } Halt;

static uint64_t up_to(int last) {
    return UINT64_MAX >> (WAYPOINTS_MAX - 1 - last);
}

static bool is_enemy(const Lookout *lookout, const Piece *mover, const Piece *other) {
    return sides_hold(lookout->world->spotted[other->id].placing.visible_to, mover->side) &&
           !sides_hold(lookout->layout->allies[mover->side], other->side) &&
           lookout->layout->rules.kinds[other->kind].class != CLASS_MARKER;
}

// How far it can go before its base meets an enemy's. One behind a wall is not met.
static int distance_to_meeting(const Lookout *lookout, const Piece *mover, Segment path) {
    int nearest = OUT_OF_REACH;
    FOR_PIECES (other, lookout->world) {
        int clearance = mover->body.radius + other->body.radius;
        int distance =
            is_enemy(lookout, mover, other) ? path_approaches(path, other->at, clearance) : OUT_OF_REACH;
        if (distance < nearest &&
            !optics_is_walled(&lookout->optics, (Segment){path_point(path, distance), other->at})) {
            nearest = distance;
        }
    }
    return nearest;
}

// The first point at which it sights an enemy that its side does not have in view, or NONE.
static int first_sighting(Lookout *lookout, const Piece *mover, const Waypoints *way) {
    int first = NONE;
    uint64_t wanted = up_to(way->count - 1);
    FOR_PIECES (other, lookout->world) {
        if (is_enemy(lookout, mover, other) &&
            !sides_hold(lookout->world->spotted[other->id].in_view, mover->side)) {
            Look look = lookout_look(lookout, mover, other, true);
            int point = optics_first_along(&lookout->optics, look, &mover->body, way, wanted, SEEN_FAR);
            first = point != NONE ? point : first;
            wanted &= point != NONE ? up_to(point) >> 1 : UINT64_MAX;
        }
    }
    return first;
}

// The first point at which it finds that its side's map is wrong, or NONE.
static int first_finding(const Lookout *lookout, const Piece *mover, const Waypoints *way) {
    for (int point = 0; lookout->world->alterations != NULL && point < way->count; point++) {
        Piece there = *mover;
        there.at = there.body.at = way->points[point];
        if (lookout_notices_ground(lookout, &there)) {
            return point;
        }
    }
    return NONE;
}

// Ends the way at the first point where it learns something that halts it.
static Halt cut_short(Lookout *lookout, const Piece *mover, Waypoints *way) {
    int finding = first_finding(lookout, mover, way);
    way->count = finding != NONE ? finding + 1 : way->count;
    int sighting = first_sighting(lookout, mover, way);
    way->count = sighting != NONE ? sighting + 1 : way->count;
    return sighting != NONE ? SIGHTED_AN_ENEMY : finding != NONE ? FOUND_GROUND : GOING;
}

static void identify_in_passing(Lookout *lookout, const Piece *mover, const Waypoints *way) {
    const Spotted *spotted = lookout->world->spotted;
    FOR_PIECES (other, lookout->world) {
        Sides learners =
            spotted[mover->id].placing.spots_for & spotted[other->id].in_view & ~other->identified;
        if (learners != 0 &&
            optics_first_along(&lookout->optics, lookout_look(lookout, mover, other, false), &mover->body,
                               way, up_to(way->count - 1), SEEN_NEAR) != NONE) {
            other->identified |= learners;
        }
    }
}

// Sets, for each side, a bit for each point at which it would see the mover: if it had to find it there, or
// else if it had it in view already.
static void watch(Lookout *lookout, const Piece *mover, const Waypoints *way, bool afresh,
                  uint64_t seen[SIDES_MAX]) {
    const Spotted *spotted = lookout->world->spotted;
    const Placing *placing = &spotted[mover->id].placing;
    FOR_PIECES (spotter, lookout->world) {
        Sides watchers = spotted[spotter->id].placing.spots_for & placing->visible_to & ~placing->known_to;
        uint64_t wanted = watchers != 0 ? up_to(way->count - 1) & ~seen[__builtin_ctz(watchers)] : 0;
        while (wanted != 0) {
            Look look = lookout_look(lookout, spotter, mover, afresh);
            int point = optics_first_along(&lookout->optics, look, &mover->body, way, wanted, SEEN_FAR);
            wanted &= point != NONE ? ~up_to(point) : 0;
            FOR_OBSERVERS (side, point != NONE ? watchers : 0) {
                seen[side] |= UINT64_C(1) << point;
            }
        }
    }
    FOR_OBSERVERS (side, placing->known_to) {
        seen[side] = up_to(way->count - 1);
    }
}

static bool comes_near(Lookout *lookout, int side, const Piece *mover, const Waypoints *way,
                       uint64_t points) {
    FOR_PIECES (spotter, lookout->world) {
        if (sides_hold(lookout->world->spotted[spotter->id].placing.spots_for, side) &&
            optics_first_along(&lookout->optics, lookout_look(lookout, spotter, mover, false), &mover->body,
                               way, points, SEEN_NEAR) != NONE) {
            return true;
        }
    }
    return false;
}

// A long leg is followed in parts. What is seen of it is told whole, or the join would show where it began.
typedef struct {
    Segment stretches[CHARTS];
    bool is_open[CHARTS];
} Untold;

static void lengthen(Untold *untold, int chart, Segment stretch) {
    untold->stretches[chart] =
        (Segment){untold->is_open[chart] ? untold->stretches[chart].from : stretch.from, stretch.to};
    untold->is_open[chart] = true;
}

static void tell_stretch(Play *play, Untold *untold, int chart, const Piece *mover) {
    Segment stretch = untold->stretches[chart];
    if (untold->is_open[chart] && !point_equal(stretch.from, stretch.to)) {
        open_tell_move(play, chart, mover, stretch);
    }
    untold->is_open[chart] = false;
}

static void show_stretch(Lookout *lookout, int side, Piece *mover, const Waypoints *way, Span run,
                         Untold *untold) {
    Segment stretch = {way->points[run.enter], way->points[run.leave]};
    spotting_show(&lookout->spotting, side, mover->id, stretch.from);
    if (!sides_hold(mover->identified, side) &&
        comes_near(lookout, side, mover, way, up_to(run.leave) & ~(up_to(run.enter) >> 1))) {
        mover->identified |= sides_only(side);
        mover->named |= sides_only(side);
        open_tell_identified(lookout->play, side, mover);
    }
    lengthen(untold, side, stretch);
    if (run.leave + 1 < way->count) {
        tell_stretch(lookout->play, untold, side, mover);
        spotting_lose(&lookout->spotting, side, mover->id, stretch.to);
    }
}

// A side finds the mover at a point where its roll is good enough, and keeps it for as long as it is in
// sight.
static void show_move(Lookout *lookout, Piece *mover, const Waypoints *way, Untold *untold) {
    uint64_t found[SIDES_MAX] = {0};
    uint64_t kept[SIDES_MAX];
    watch(lookout, mover, way, true, found);
    memcpy(kept, found, sizeof kept);
    if (lookout->layout->options.rolled) {
        watch(lookout, mover, way, false, kept);
    }
    for (int side = 0; side < lookout->layout->side_count; side++) {
        uint64_t rest =
            found[side] | (kept[side] & sides_hold(lookout->world->spotted[mover->id].in_view, side));
        while (rest != 0) {
            Span run = {__builtin_ctzll(rest), __builtin_ctzll(rest)};
            while (run.leave + 1 < way->count && (kept[side] >> (run.leave + 1) & 1) != 0) {
                run.leave++;
            }
            show_stretch(lookout, side, mover, way, run, untold);
            rest &= ~up_to(run.leave);
        }
    }
    if (mover->public_handle != 0) {
        lengthen(untold, PUBLIC, (Segment){way->points[0], way->points[way->count - 1]});
    }
}

// As many points as there is room for, from that distance along the path to `length` at most.
static Waypoints waypoints_of(Segment path, int from, int length, int stride) {
    Waypoints way = {{path_point(path, from)}, 1};
    for (int distance = from; distance < length && way.count < WAYPOINTS_MAX; distance += stride) {
        way.points[way.count++] = path_point(path, int_min(distance + stride, length));
    }
    return way;
}

static Halt walk_along(Lookout *lookout, Piece *mover, Segment path, int length) {
    int stride = lookout->layout->rules.stride;
    bool spots = lookout->world->spotted[mover->id].placing.spots_for != 0;
    Untold untold = {0};
    Halt halt = GOING;
    for (int from = 0; from < length && halt == GOING;) {
        Waypoints way = waypoints_of(path, from, length, stride);
        from += (WAYPOINTS_MAX - 1) * stride;
        halt = spots ? cut_short(lookout, mover, &way) : GOING;
        show_move(lookout, mover, &way, &untold);
        for (int chart = 0; chart < CHARTS && (from >= length || halt != GOING); chart++) {
            tell_stretch(lookout->play, &untold, chart, mover);
        }
        identify_in_passing(lookout, mover, &way);
        lookout_name(lookout);
        for (int point = 0; point < way.count; point++) {
            mover->at = mover->body.at = way.points[point];
            lookout_see_doors(lookout, mover);
        }
        lookout_follow(lookout, mover);
    }
    return halt;
}

// Turning may itself bring an enemy into a narrow arc, so the move's first point looks with the new facing.
static Halt walk_leg(Play *play, Piece *mover, Point to) {
    Lookout lookout;
    lookout_open(&lookout, play);
    lookout.focus = mover->id;
    bool is_marker = lookout.layout->rules.kinds[mover->kind].class == CLASS_MARKER;
    Segment path = {mover->at, to};
    path.to = is_marker ? to : optics_stop(&lookout.optics, path, mover->body.radius);
    int meeting = is_marker ? OUT_OF_REACH : distance_to_meeting(&lookout, mover, path);
    int length = int_min(path_length(path), meeting);
    if (length > 0) {
        mover->facing = heading_degrees(heading_between(path.from, to, (Heading){0, -1}));
        mover->is_hidden = false;
        open_derive(play->truth->setting, lookout.world, mover);
    }
    Halt halt = walk_along(&lookout, mover, path, length);
    if (point_equal(mover->at, path.from)) {
        open_refresh(play, mover);
    }
    return halt != GOING              ? halt
           : meeting != OUT_OF_REACH  ? MET_AN_ENEMY
           : point_equal(path.to, to) ? GOING
                                      : AT_A_WALL;
}

bool open_walk(Play *play, Piece *piece, const Point *path, int count, int facing) {
    static const char *const REASONS[] = {NULL, "halts at a wall or a door.", "halts on meeting the enemy.",
                                          "halts on sighting the enemy.", "halts on finding the map wrong."};
    const Layout *layout = play->truth->board.layout;
    if (layout->rules.kinds[piece->kind].blocks) { // every line would have to be traced at every stride
        open_put(play, piece, path[count - 1], facing);
        return true;
    }
    Halt halt = GOING;
    for (int i = 0; i < count && halt == GOING; i++) {
        halt = walk_leg(play, piece, path[i]);
    }
    if (halt != GOING) {
        json_t *event = open_event_of(play->truth, piece->side, piece, "halt", REASONS[halt]);
        wire_set_text(event, "rule", "moves");
        open_tell(play, piece->side, event);
    } else if (facing != NONE) {
        open_put(play, piece, piece->at, facing);
    }
    return halt == GOING;
}
