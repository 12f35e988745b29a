// Setting up the ground: hillocks and bush, the camps, the tracks and the horses.
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/secret/setup.h"

enum {
    TRACK_LEGS = 10,
    TRACK_WANDER = 5 * INCH,
    TRACK_TRIES = 12,
    AUTO_TRACKS = 3,
};

static const char *const CORNER_NAMES[CORNERS] = {"north-west", "north-east", "south-east", "south-west"};

int layout_features_left(const Board *board, FeatureKind kind) {
    int left = board_rules(board)->ground[kind].count;
    for (int i = 0; i < board->landmark_count; i++) {
        left -= board->landmarks[i].kind == (int)kind;
    }
    return left;
}

// Why a feature cannot go there, or NULL.
static const char *feature_obstacle(const Board *board, Landmark landmark) {
    Disc disc = landmark_disc(board, landmark);
    if (!box_holds(box_grown(board->scene->ground, -disc.radius), disc.centre)) {
        return "It must lie wholly on the table.";
    }
    for (int corner = 0; corner < camp_site_count(board); corner++) {
        if (disc_holds(disc, box_nearest(camp_site(board, corner), disc.centre))) {
            return board->scene->camps_fixed ? "It must be clear of the camps."
                                             : "The corners are kept clear for the camps.";
        }
    }
    for (int i = 0; i < board->landmark_count; i++) {
        Disc other = landmark_disc(board, board->landmarks[i]);
        if (point_within(disc.centre, other.centre, disc.radius + other.radius)) {
            return "It must be clear of the other features.";
        }
    }
    return NULL;
}

static bool check_feature(Known known, const Deed *deed, Refusal *refusal) {
    if (layout_features_left(known.board, deed->feature) == 0) {
        return refuse(refusal, "illegal", "There is no %s left to place.", FEATURE_WORDS[deed->feature]);
    }
    const char *obstacle = feature_obstacle(known.board, (Landmark){deed->feature, deed->place});
    return obstacle == NULL || refuse(refusal, "illegal", "%s", obstacle);
}

static void preview_feature(Known known, const Deed *deed, json_t *answer) {
    wire_set_format(answer, "text", "Put the %s here.", FEATURE_WORDS[deed->feature]);
    Disc disc = landmark_disc(known.board, (Landmark){deed->feature, deed->place});
    wire_set_disc(wire_mark(answer, "placement"), disc);
}

static void place_feature(Play *play, const Deed *deed) {
    play->board->landmarks[play->board->landmark_count++] = (Landmark){deed->feature, deed->place};
}

const Verb PLACE_FEATURE = {
    .name = "place_feature",
    .when = WHEN(ASK_TERRAIN),
    .takes = TAKES_FEATURE | TAKES_AT,
    .check = check_feature,
    .preview = preview_feature,
    .carry_out = place_feature,
};

static bool feature_fits(const Board *board, Point at, const void *kind) {
    return feature_obstacle(board, (Landmark){*(const FeatureKind *)kind, at}) == NULL;
}

// Features for which there is no room are left off.
void layout_auto_terrain(Play *play, Seat seat) {
    Board *board = play->board;
    for (Deed deed = {0}; deed.feature < FEATURE_KINDS; deed.feature++) {
        while (layout_features_left(board, deed.feature) > 0 &&
               setup_scatter(play, STREAM_SHUFFLE, board->scene->ground, feature_fits, &deed.feature,
                             &deed.place)) {
            place_feature(play, &deed);
        }
    }
    board->done[seat] = true;
}

static int nearest_corner(const Board *board, Point at) {
    Point middle = box_centre(board->scene->ground);
    if (at.y < middle.y) {
        return at.x < middle.x ? 0 : 1;
    }
    return at.x < middle.x ? 3 : 2;
}

static void pitch_camps(Play *play, Seat seat, int corner) {
    Board *board = play->board;
    int opposite = (corner + 2) % CORNERS;
    board->corners[seat] = corner;
    board->corners[seat_opponent(seat)] = opposite;
    board->done[seat] = true;
    events_announce(play->sink,
                    wire_event("setup", "set-up", "The camps are pitched: %s in the %s, %s in the %s.",
                               party_name(board, seat), CORNER_NAMES[corner],
                               party_name(board, seat_opponent(seat)), CORNER_NAMES[opposite]));
}

static void preview_camp(Known known, const Deed *deed, json_t *answer) {
    int corner = nearest_corner(known.board, deed->place);
    wire_set_format(answer, "text", "Camp in the %s. The enemy gets the opposite corner.",
                    CORNER_NAMES[corner]);
    wire_set_box(wire_mark(answer, "placement"), corner_box(known.board, corner));
}

static void pitch_camp(Play *play, const Deed *deed) {
    pitch_camps(play, deed->seat, nearest_corner(play->board, deed->place));
}

const Verb PITCH_CAMP = {
    .name = "pitch_camp",
    .when = WHEN(ASK_CAMP),
    .takes = TAKES_AT,
    .preview = preview_camp,
    .carry_out = pitch_camp,
};

void layout_auto_camp(Play *play, Seat seat) {
    pitch_camps(play, seat, dice_pick(play->dice, STREAM_SHUFFLE, CORNERS));
}

static void preview_track(Known known, const Deed *deed, json_t *answer) {
    (void)known;
    wire_set_text(answer, "text", "Lay a track here. Tracks are for looks, and change no rule.");
    wire_set_line(wire_mark(answer, "path"), (Chain){deed->track.points, deed->track.count});
}

static void lay_track(Play *play, const Deed *deed) {
    play->board->tracks[play->board->track_count++] = deed->track;
}

const Verb LAY_TRACK = {
    .name = "lay_track",
    .when = WHEN(ASK_TRACKS),
    .takes = TAKES_TRACK,
    .preview = preview_track,
    .carry_out = lay_track,
};

static bool crosses_a_feature(const Board *board, Segment leg) {
    for (int i = 0; i < board->landmark_count; i++) {
        if (disc_touches(landmark_disc(board, board->landmarks[i]), leg)) {
            return true;
        }
    }
    return false;
}

// The next bend on the way to `end`, going round features where a few tries find a way.
static Point next_bend(Play *play, Point from, Point end, int legs_left) {
    Point ahead = {from.x + (end.x - from.x) / legs_left, from.y + (end.y - from.y) / legs_left};
    Point bend = ahead;
    for (int tries = 1; tries <= TRACK_TRIES; tries++) {
        int wander = TRACK_WANDER * (tries + 3) / (TRACK_TRIES + 3);
        bend.x = ahead.x + dice_between(play->dice, STREAM_SHUFFLE, -wander, wander);
        bend.y = ahead.y + dice_between(play->dice, STREAM_SHUFFLE, -wander, wander);
        bend = box_nearest(play->board->scene->ground, bend);
        if (!crosses_a_feature(play->board, (Segment){from, bend})) {
            break;
        }
    }
    return bend;
}

static void wind_track(Play *play, Point start, Point end) {
    Deed deed = {.track = {.count = TRACK_LEGS + 1, .points = {start}}};
    for (int leg = 1; leg < TRACK_LEGS; leg++) {
        deed.track.points[leg] = next_bend(play, deed.track.points[leg - 1], end, TRACK_LEGS - leg + 1);
    }
    deed.track.points[TRACK_LEGS] = end;
    lay_track(play, &deed);
}

// One track from camp to camp, and the others across the table.
void layout_auto_tracks(Play *play, Seat seat) {
    Board *board = play->board;
    Point far = board->scene->ground.high;
    if (board->track_count == 0) {
        wind_track(play, box_centre(camp_box(board, 0)), box_centre(camp_box(board, 1)));
    }
    while (board->track_count < int_min(AUTO_TRACKS, board_rules(board)->setup.tracks)) {
        int west = board->track_count % 2 == 1 ? far.x / 5 : far.x * 11 / 20;
        int north_end = dice_between(play->dice, STREAM_SHUFFLE, west, west + far.x / 4);
        int south_end = dice_between(play->dice, STREAM_SHUFFLE, west, west + far.x / 4);
        wind_track(play, (Point){north_end, 0}, (Point){south_end, far.y});
    }
    board->done[seat] = true;
}

static bool horse_fits(const Board *board, Point at, const void *unused) {
    (void)unused;
    return !pieces_crowd(board, at, (Piece){0});
}

static bool check_horse(Known known, const Deed *deed, Refusal *refusal) {
    if (!box_holds(camp_box(known.board, deed->seat), deed->place)) {
        return refuse(refusal, "illegal", "The horses start in your camp.");
    }
    return horse_fits(known.board, deed->place, NULL) ||
           refuse(refusal, "illegal", "Another horse is in the way.");
}

static void place_horse(Play *play, const Deed *deed) {
    play->board->horses[play->board->horse_count++] = (Horse){deed->place, deed->seat, .rider = NOBODY};
}

const Verb PLACE_HORSE = {
    .name = "place_horse",
    .when = WHEN(ASK_HORSES),
    .takes = TAKES_AT,
    .check = check_horse,
    .preview = setup_preview_base,
    .carry_out = place_horse,
};

void layout_auto_horses(Play *play, Seat seat) {
    Board *board = play->board;
    const Party *side = &board->scene->sides[seat];
    int last = board->scene->sides[0].horses + (seat == 1 ? board->scene->sides[1].horses : 0);
    for (Deed deed = {.seat = seat}; board->horse_count < last;) {
        if (side->horses_fixed) {
            deed.place = side->horse_places[side->horses - (last - board->horse_count)];
        } else {
            setup_scatter(play, STREAM_SHUFFLE, setup_camp_floor(board, seat), horse_fits, NULL, &deed.place);
        }
        place_horse(play, &deed);
    }
}
