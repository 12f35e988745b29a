// What the rules let an observer learn in one step, from docs/rules/open-reference.md.
//
// It knows walls, doors, smoke, and areas that block, conceal or are high, but not lines, low ground or
// hollows. It takes from the engine what a side knew before the step, and the sighting rolls. Where it cannot
// tell whether a piece stayed in view through a move, it allows that it did. Pictures are not fetched. A
// Kriegsspiel's step that marches several pieces, or ends a turn with no umpire, has only its views checked.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "tests/properties/open/eyes.h"
#include "tests/properties/open/rig.h"

#include <stdlib.h>

enum { DECIMAL = 10 };

typedef struct {
    const Evidence *evidence;
    Judgement *judgement;
    Eyes before;
    Eyes after;
    bool waits;                // for the umpire to publish
    bool is_tangled;           // several pieces have moved, in an order that no log gives
    Sight passing[PIECES_MAX]; // the best sight of each piece during a move
    AlterationSet ground;      // that he may have found
} Hearing;

// Takes the fact.
static void learn(const Hearing *hearing, int kind, json_t *fact) {
    char *text = json_dumps(fact, JSON_COMPACT | JSON_ENCODE_ANY);
    (hearing->waits ? allow_later : allow)(hearing->judgement, kind, "%s", text);
    free(text);
    json_decref(fact);
}

static int handle_of(Eyes eyes, const Piece *piece) {
    if (eyes.side == PUBLIC) {
        return piece->public_handle;
    }
    return piece->side == eyes.side ? -piece->number : eyes.world->spotted[piece->id].handles[eyes.side];
}

static Sight recalled(const Hearing *hearing, int id) {
    const World *world = hearing->before.world;
    return id < world->count ? eyes_recall(hearing->before, &world->pieces[id]) : NO_SIGHT;
}

static bool is_plain(Eyes eyes, const Piece *piece) {
    return eyes.layout->rules.kinds[piece->kind].class == CLASS_MARKER ||
           (eyes.side != PUBLIC && sides_hold(eyes.layout->allies[eyes.side], piece->side));
}

// What is in view needs no roll, and stays identified.
static Sight in_the_light_of(Eyes eyes, const Piece *piece, Sight sight, Sight known) {
    if (sight == NO_SIGHT || (sight == FAILED_ROLL && known == NO_SIGHT)) {
        return NO_SIGHT;
    }
    return sight == NEAR_SIGHT || known == NEAR_SIGHT || is_plain(eyes, piece) ? NEAR_SIGHT : FAR_SIGHT;
}

static Sight best_known(const Hearing *hearing, int id) {
    Sight known = recalled(hearing, id);
    return hearing->passing[id] > known ? hearing->passing[id] : known;
}

// The most that he may know of it at the end of the step.
static Sight sight_after(const Hearing *hearing, const Piece *piece) {
    Eyes eyes = hearing->after;
    if (piece->presence == IN_BLIND && piece->side != eyes.side) {
        bool is_open =
            eyes.side != PUBLIC && sight_after(hearing, &eyes.world->pieces[piece->blind]) == NEAR_SIGHT;
        return is_open ? NEAR_SIGHT : NO_SIGHT;
    }
    return in_the_light_of(eyes, piece, eyes_sight(eyes, piece), best_known(hearing, piece->id));
}

static int kind_of_news(const Hearing *hearing, const Piece *piece, Sight was, Sight is) {
    if (eyes_share(hearing->after, piece->side) || was == is) {
        return ROUTINE;
    }
    if (is == NO_SIGHT) {
        return piece->presence == REMOVED ? A_PIECE_REMOVED : A_PIECE_LOST;
    }
    return is == FAR_SIGHT               ? A_FAR_SIGHTING
           : piece->public_handle != 0   ? A_PIECE_REVEALED
           : piece->presence == IN_BLIND ? A_BLIND_OPENED
           : piece->is_dummy             ? A_DUMMY_FOUND_OUT
                                         : A_NEAR_SIGHTING;
}

static void judge_change(const Hearing *hearing, Eyes before, const Piece *piece, Sight is) {
    const Piece *old = piece->id < before.world->count ? &before.world->pieces[piece->id] : NULL;
    Sight was = old != NULL ? eyes_recall(before, old) : NO_SIGHT;
    json_t *then = old != NULL ? eyes_appearance(before, old, was) : json_null();
    json_t *now = eyes_appearance(hearing->after, piece, is);
    if (!json_equal(then, now)) {
        learn(hearing, kind_of_news(hearing, piece, was, is),
              json_pack("[iOb]", was != NO_SIGHT ? handle_of(before, old) : 0, now,
                        piece->presence == REMOVED));
    }
    json_decref(then);
    json_decref(now);
}

static void judge_walls(const Hearing *hearing, Eyes eyes, int moment) {
    for (int wall = 0; eyes.side != PUBLIC && wall < eyes.layout->walls.count; wall++) {
        bool is_open = walls_hold(&eyes.world->open, wall);
        if (is_open != walls_hold(&hearing->before.world->seen_open[eyes.side], wall) &&
            eyes_see_wall(eyes, wall)) {
            learn(hearing, A_DOOR_SEEN, json_pack("[sii]", "wall", wall, moment));
        }
    }
}

static bool has_found(const World *world, int side, int index) {
    return (alterations_found(world->alterations, side) & alterations_only((uint64_t)index)) != 0;
}

// Ground that came and went before he found it is no news.
static bool is_news(Eyes eyes, const World *before, int index) {
    const Alterations *all = eyes.world->alterations;
    bool news = !has_found(before, eyes.side, index);
    for (int i = 0, feature = eyes.layout->terrain.feature_count; i < all->count; i++) {
        feature += all->items[i].removes == 0;
        for (int j = i + 1; all->items[i].removes == 0 && j < all->count; j++) {
            news &= all->items[j].removes != feature || (index != i && index != j) ||
                    (index == j && has_found(before, eyes.side, i));
        }
    }
    return news;
}

// docs/organisers/umpire.md#the-ground. Those from `announced` on have just been put on every map.
static void judge_ground(Hearing *hearing, Eyes eyes, int announced, int moment) {
    const Alterations *all = eyes.world->alterations;
    for (int i = 0; all != NULL && i < all->count; i++) {
        const Alteration *change = &all->items[i];
        if (is_news(eyes, hearing->before.world, i) && (i >= announced || eyes_notice(eyes, change))) {
            json_t *fact = json_pack("[biis]", change->removes != 0, change->kind, moment, change->name);
            for (int corner = 0; corner < change->shape.count; corner++) {
                json_array_append_new(fact, wire_point(change->shape.corners[corner]));
            }
            learn(hearing, GROUND_FOUND, fact);
            hearing->ground |= alterations_only((uint64_t)i);
        }
    }
}

// `moment` counts only the points of the move that he sees.
static void judge_in_passing(Hearing *hearing, Eyes eyes, const Piece *piece, int moment) {
    Sight sight = eyes_sight(eyes, piece);
    Sight known = in_the_light_of(eyes, piece, sight, best_known(hearing, piece->id));
    if (known == NO_SIGHT) {
        return;
    }
    hearing->passing[piece->id] = known;
    bool is_news = piece == eyes.mover && !eyes_share(eyes, piece->side);
    learn(hearing, is_news ? A_MOVE_SEEN : ROUTINE,
          json_pack("[iio]", moment, sight, eyes_appearance(eyes, piece, known)));
    FOR_PIECES (held, eyes.world) {
        if (known == NEAR_SIGHT && eyes.side != PUBLIC && held->presence == IN_BLIND &&
            held->blind == piece->id) {
            Piece carried = *held;
            carried.presence = ON_TABLE;
            carried.at = piece->at;
            learn(hearing, ROUTINE, eyes_appearance(eyes, &carried, NEAR_SIGHT));
        }
    }
}

static void judge_leg(Hearing *hearing, Piece mover, Segment leg, int *moment) {
    Eyes eyes = hearing->before;
    eyes.mover = &mover;
    mover.is_hidden = false;
    mover.facing = heading_degrees(heading_between(leg.from, leg.to, (Heading){0, -1}));
    int stride = eyes.layout->rules.stride;
    for (int gone = 0; gone < path_length(leg) + stride; gone += stride) {
        mover.at = path_point(leg, int_min(gone, path_length(leg)));
        *moment += eyes_sight(eyes, &mover) != NO_SIGHT && best_known(hearing, mover.id) != NO_SIGHT;
        judge_in_passing(hearing, eyes, &mover, *moment);
        if (!eyes_share(eyes, mover.side)) {
            continue;
        }
        judge_walls(hearing, eyes, *moment);
        judge_ground(hearing, eyes, ALTERATIONS_MAX, *moment);
        FOR_PIECES (other, eyes.world) {
            if (!eyes_share(eyes, other->side)) {
                judge_in_passing(hearing, eyes, other, *moment);
            }
        }
    }
}

static json_t *untold_to(const Truth *truth, int chart) {
    return json_object_get(truth->untold, phrase("%d", chart).text);
}

json_t *open_in_transit(const Truth *truth, Seat observer) {
    return json_pack("[O?]", untold_to(truth, eyes_of(truth, &truth->world, observer).side));
}

static const Piece *own_mover(const World *world, int side, const json_t *event) {
    const char *handle = lookup_text(event, "piece");
    FOR_PIECES (piece, world) {
        if (lookup_is(event, "kind", "move") && handle[0] == 'p' && piece->side == side &&
            piece->number == strtol(handle + 1, NULL, DECIMAL)) {
            return piece;
        }
    }
    return NULL;
}

// Which way a piece went is taken from its own side's log.
static void judge_moves(Hearing *hearing) {
    const Evidence *evidence = hearing->evidence;
    const Piece *first = NULL;
    int moment = 0;
    for (int side = 0; side < hearing->before.layout->side_count; side++) {
        const json_t *log = hearing->waits
                                ? untold_to(evidence->after, side)
                                : evidence->logs[seats_first(seating_team(evidence->seating, side))];
        if (!hearing->waits && evidence->before->published != NULL) {
            continue; // they were judged as they were made
        }
        for (size_t i = json_array_size(untold_to(evidence->before, side)); i < json_array_size(log); i++) {
            const json_t *event = json_array_get(log, i);
            const Piece *mover = own_mover(hearing->before.world, side, event);
            first = first != NULL ? first : mover;
            hearing->is_tangled |= mover != NULL && mover != first;
            if (mover != NULL && !hearing->is_tangled) {
                judge_leg(hearing, *mover, (Segment){lookup_point(event, "from"), lookup_point(event, "to")},
                          &moment);
            }
        }
    }
}

bool open_has_verb(const json_t *command, const char *const *verbs) {
    while (*verbs != NULL && !lookup_is(command, "verb", *verbs)) {
        verbs++;
    }
    return *verbs != NULL;
}

// Whether he is told that the command was given, whatever comes of it.
static bool hears_of(const Evidence *evidence, Eyes eyes) {
    const json_t *command = evidence->command;
    if (evidence->actor == NO_SEAT || evidence->actor == evidence->observer) {
        return true;
    }
    if (evidence->actor == UMPIRE) {
        return open_has_verb(command, WORDS("call_in", "publish"));
    }
    int side = evidence->seating.sides[evidence->actor];
    if (open_has_verb(command, WORDS("order", "letter", "cancel", "tell_umpire"))) {
        return false;
    }
    if (lookup_is(command, "to", "allies")) {
        return eyes.side != PUBLIC && sides_hold(eyes.layout->allies[side], eyes.side);
    }
    return side == eyes.side ||
           !(lookup_flag(command, "secret") || lookup_is(command, "to", "side") ||
             open_has_verb(command, WORDS("place", "move", "face", "door", "pack", "unpack", "edit", "number",
                                          "reveal", "conceal", "remove", "marker")));
}

static void judge_dispatches(const Hearing *hearing, const Folder *folder, bool all) {
    int now = hearing->after.world->conditions.minutes;
    FOR_DISPATCHES(letter, folder) {
        int arrival = letter->due + letter->handling.delay;
        bool arrives = letter->kind != AN_ORDER && letter->to == hearing->evidence->observer &&
                       !letter->handling.dropped && (letter->kind == A_REPORT || arrival <= now);
        if (all || arrives) {
            learn(hearing, all ? ROUTINE : A_LETTER_READ,
                  json_pack("[s?iiiii]", letter->text, letter->from, letter->written, arrival,
                            letter->arrow[0].x, letter->arrow[0].y));
        }
    }
}

// What has waited was compared while it did, as open_in_transit.
static void judge_publication(const Hearing *hearing) {
    const Truth *before = hearing->evidence->before;
    Eyes published = hearing->before;
    published.world = before->published;
    learn(hearing, A_TURN_PUBLISHED, open_in_transit(before, hearing->evidence->observer));
    FOR_PIECES (piece, hearing->after.world) {
        judge_change(hearing, published, piece, sight_after(hearing, piece));
    }
    const LastSeenList *marks =
        published.side != PUBLIC ? &before->world.memories[published.side].foes : NULL;
    for (int i = 0; marks != NULL && i < marks->count; i++) {
        learn(hearing, ROUTINE,
              json_pack("[iii]", marks->marks[i].number, marks->marks[i].at.x, marks->marks[i].at.y));
    }
}

static void judge_couriers(const Hearing *hearing) {
    const Evidence *evidence = hearing->evidence;
    const Couriers *couriers = couriers_in(evidence->before);
    if (couriers != NULL && lookup_is(evidence->command, "verb", "hand_over") &&
        evidence->seating.sides[evidence->actor] == hearing->after.side) {
        Hearing at_once = *hearing; // an heir does not wait for the umpire to publish
        at_once.waits = false;
        judge_dispatches(&at_once, &couriers->folders[evidence->actor], true);
    }
    if (couriers == NULL || hearing->waits) {
        return;
    }
    if (evidence->before->board.conditions.turn != evidence->after->board.conditions.turn ||
        evidence->after->board.stage == STAGE_OVER) {
        judge_dispatches(hearing, &couriers->satchel, false);
        if (evidence->before->published != NULL) {
            judge_publication(hearing);
        }
    }
}

static Hearing hearing_of(const Evidence *evidence, Judgement *judgement) {
    Hearing hearing = {evidence, judgement,
                       eyes_of(evidence->before, &evidence->before->world, evidence->observer),
                       eyes_of(evidence->after, &evidence->after->world, evidence->observer),
                       .waits = evidence->after->published != NULL};
    judge_moves(&hearing);
    const Alterations *earlier = evidence->before->world.alterations;
    bool is_secret = lookup_is(evidence->command, "found", "by_sight") ||
                     lookup_is(evidence->command, "found", "by_touch");
    judge_ground(&hearing, hearing.after,
                 is_secret         ? ALTERATIONS_MAX
                 : earlier != NULL ? earlier->count
                                   : 0,
                 NONE);
    return hearing;
}

// With no umpire, the last orders of a turn set off every courier and every march in the one step.
static bool is_resolved_at_once(const Evidence *evidence) {
    const Board *before = &evidence->before->board;
    return couriers_in(evidence->before) != NULL && !evidence->seating.umpired &&
           before->stage == STAGE_PLAY &&
           (before->conditions.turn != evidence->after->board.conditions.turn ||
            evidence->after->board.stage == STAGE_OVER);
}

static void judge_table(const Hearing *hearing) {
    const Evidence *evidence = hearing->evidence;
    FOR_PIECES (piece, hearing->after.world) {
        judge_change(hearing, hearing->before, piece, sight_after(hearing, piece));
    }
    judge_walls(hearing, hearing->after, NONE);
    Conditions now = hearing->after.world->conditions;
    if (!SAME(now, hearing->before.world->conditions)) {
        learn(hearing, ROUTINE, json_pack("[iiii]", now.turn, now.minutes, now.light, now.weather));
    }
    if (evidence->actor == UMPIRE && lookup_is(evidence->command, "verb", "reveal") &&
        json_object_get(evidence->command, "side") == NULL) {
        learn(hearing, ROUTINE, json_string("revealed"));
    }
}

void open_judge(const Evidence *evidence, Judgement *judgement) {
    Hearing hearing = hearing_of(evidence, judgement);
    if (hears_of(evidence, hearing.after)) {
        allow(judgement, ROUTINE, "the command");
    }
    if (evidence->actor == UMPIRE && lookup_is(evidence->command, "verb", "undo")) {
        return;
    }
    judgement->everything = is_resolved_at_once(evidence);
    judge_table(&hearing);
    judge_couriers(&hearing);
    if (hearing.waits) {
        learn(&hearing, ROUTINE,
              open_in_transit(hearing.is_tangled ? evidence->after : evidence->before, evidence->observer));
    }
}

const char *open_misreported(const Evidence *evidence) {
    Hearing hearing = hearing_of(evidence, &(Judgement){0});
    bool goes_back = lookup_is(evidence->command, "verb", "undo") ||
                     (evidence->actor != UMPIRE && lookup_is(evidence->command, "verb", "accept"));
    if (hearing.is_tangled || goes_back || is_resolved_at_once(evidence)) {
        return NULL;
    }
    FOR_PIECES (piece, hearing.after.world) {
        if (eyes_recall(hearing.after, piece) > sight_after(&hearing, piece)) {
            return "He knows more of a piece than his side has seen.";
        }
    }
    AlterationSet found = alterations_found(hearing.after.world->alterations, hearing.after.side) &
                          ~alterations_found(hearing.before.world->alterations, hearing.after.side);
    return (found & ~hearing.ground) != 0 ? "He has ground on his map that his side has not found." : NULL;
}

static bool shows(const json_t *view, Eyes eyes, const Piece *piece, Sight sight) {
    const char *handle = NULL;
    const json_t *drawn = NULL;
    json_object_foreach(json_object_get(view, "pieces"), handle, drawn) {
        if (point_equal(lookup_point(drawn, "at"), piece->at) &&
            lookup_is(drawn, "type", eyes.layout->rules.kind_words[piece->kind]) &&
            (sight != NEAR_SIGHT || !lookup_holds(drawn, "tags", "unidentified"))) {
            return true;
        }
    }
    return false;
}

const char *open_overlooked(const Truth *truth, Seat viewer, const json_t *view) {
    Eyes eyes = eyes_of(truth, truth->published != NULL ? truth->published : &truth->world, viewer);
    size_t in_sight = 0;
    FOR_PIECES (piece, eyes.world) {
        Sight sight = piece->presence == ON_TABLE ? eyes_sight(eyes, piece) : NO_SIGHT;
        in_sight += sight != NO_SIGHT;
        if (sight >= FAR_SIGHT && !shows(view, eyes, piece, sight)) {
            return "A piece that is in sight is not shown, or not identified.";
        }
    }
    return json_object_size(json_object_get(view, "pieces")) > in_sight
               ? "A piece is shown that is out of sight."
               : NULL;
}
