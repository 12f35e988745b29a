// What fire, recon, bombardment, searches and climbs give away. Each side's own log says who threw what.
#include "tests/properties/tupara/judge.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"

#include <stdlib.h>

// One of a side's own events.
typedef struct {
    Seat side;
    const json_t *event;
    StandId piece;
    int after_moves; // how many moves had been seen by then
} Throw;

static const json_t *first_dice(const json_t *event) {
    return json_object_get(json_array_get(json_object_get(event, "rolls"), 0), "dice");
}

static int face_of(const json_t *dice, int index) {
    return (int)json_integer_value(json_array_get(dice, (size_t)index));
}

static int count_faces(const json_t *dice, int low, int high) {
    int count = 0;
    for (int i = 0; i < (int)json_array_size(dice); i++) {
        count += face_of(dice, i) >= low && face_of(dice, i) <= high;
    }
    return count;
}

static bool is_in_works(const Inquiry *inquiry, Point at) {
    FOR_SIDES(side) {
        FOR_WORKS(i, inquiry, side) {
            const OwnWorks *own = &inquiry->after->armies[side].works[i];
            if (!own->gone && tape_is_berth(inquiry->rules, &own->works, at)) {
                return true;
            }
        }
    }
    return false;
}

// 7.3 and 15. Whether it is in view as it fires.
static bool judge_firer(Inquiry *inquiry, StandId id, bool threw_a_one) {
    Point at = stand_after(inquiry, id)->base.at;
    if (type_in(inquiry, id)->fire == FIRE_OFF_TABLE) { // he only calls for it
        if (id.side != inquiry->observer) {
            allow(inquiry->judgement, BY_OFF_TABLE_FIRE, "it comes from off the table");
        }
    } else if (threw_a_one || !(tape_has_cover(inquiry->ground, at) || is_in_works(inquiry, at))) {
        reveal_stand(inquiry, id, BY_FIRING);
    } else if (!was_in_view(inquiry, id) && inquiry->rules->options.powder_smoke &&
               id.side != inquiry->observer) {
        allow(inquiry->judgement, BY_SMOKE, "smoke over %d", tape_feature_at(inquiry->ground, at));
    }
    return is_in_view(inquiry, id);
}

static bool has_a_one(const Inquiry *inquiry, const json_t *dice) {
    return count_faces(dice, 1, inquiry->rules->fire.revealed_on) > 0;
}

char *roll_text(const json_t *roll) {
    json_t *shown = json_copy((json_t *)roll);
    json_object_del(shown, "label");
    char *text = wire_dump(shown);
    json_decref(shown);
    return text;
}

static void allow_roll(Inquiry *inquiry, int kind, const Throw *throw, StandId id, const json_t *roll) {
    char *text = roll_text(roll);
    Point to = lookup_point(throw->event, "to");
    allow(inquiry->judgement, kind, "after move %d, %s fires at %d,%d: %s", throw->after_moves,
          public_name(inquiry, id).text, to.x, to.y, text);
    free(text);
}

// A roll is labelled with the name of a stand of the leader's unit, which ends with its place in the unit.
StandId firer_of_roll(const Inquiry *inquiry, StandId leader, const json_t *roll) {
    int unit = stand_after(inquiry, leader)->unit;
    const char *last_word = strrchr(lookup_text(roll, "label"), ' ');
    FOR_STANDS(id, inquiry, leader.side) {
        const Stand *stand = stand_after(inquiry, id);
        if (last_word != NULL && unit != NONE && stand->unit == unit && !stand->planted &&
            stand->base.troop != GHOST && stand->ordinal == strtol(last_word, NULL, 10)) {
            return id;
        }
    }
    return leader;
}

// 12.5: the dice show that something shelters the target. A kill shows that it was false.
static void judge_target(Inquiry *inquiry, const Throw *throw) {
    Seat enemy = seat_opponent(throw->side);
    const char *handle = lookup_text(throw->event, "target");
    FOR_STANDS(id, inquiry, enemy) {
        if (!was_in_view(inquiry, id) || stand_before(inquiry, id)->number != strtol(handle + 1, NULL, 10)) {
            continue;
        }
        int works = camouflage_at(inquiry, id, lookup_point(throw->event, "to"));
        if (works != NONE && enemy != inquiry->observer) {
            allow(inquiry->judgement, BY_SHELTER, "%s is sheltered, by a bunker: %d", handle,
                  inquiry->after->armies[enemy].works[works].works.type == BUNKER);
        }
        if (stand_before(inquiry, id)->presence == PHANTOM &&
            lookup_is(json_object_get(throw->event, "facts"), "result", "kill")) {
            allow(inquiry->judgement, BY_A_FALSE_STAND, "%s is false", public_name(inquiry, id).text);
        }
    }
}

// 7.3: of firers who stay hidden there is only the result. 6.3: a hit shows where the mover was halted.
static void judge_volley(Inquiry *inquiry, const Throw *throw) {
    const json_t *rolls = json_object_get(throw->event, "rolls");
    bool his_own = throw->side == inquiry->observer;
    bool from_hiding = false;
    for (size_t i = 0; i < json_array_size(rolls); i++) {
        const json_t *roll = json_array_get(rolls, i);
        StandId id = firer_of_roll(inquiry, throw->piece, roll);
        if (!judge_firer(inquiry, id, has_a_one(inquiry, json_object_get(roll, "dice")))) {
            from_hiding = true;
        } else if (!his_own) {
            allow_roll(inquiry, ROUTINE, throw, id, roll);
        }
    }
    const char *result = lookup_text(json_object_get(throw->event, "facts"), "result");
    Point halt = text_equal(result, "miss") ? (Point){0, 0} : lookup_point(throw->event, "to");
    if (!his_own) {
        allow(inquiry->judgement, from_hiding ? BY_FIRE_FROM_HIDING : ROUTINE,
              "after move %d, %s at %d,%d: %s", throw->after_moves, lookup_text(throw->event, "target"),
              halt.x, halt.y, result);
    }
    judge_target(inquiry, throw);
}

// 11.2: everybody sees whether the palisade falls.
static void judge_bombardment(Inquiry *inquiry, const Throw *throw) {
    const FireRules *fire = &inquiry->rules->fire;
    const json_t *dice = first_dice(throw->event);
    bool seen = judge_firer(inquiry, throw->piece, has_a_one(inquiry, dice));
    if (throw->side == inquiry->observer) {
        return;
    }
    allow(inquiry->judgement, seen ? BY_BOMBARDMENT : BY_HIDDEN_BOMBARDMENT, "it is breached: %d",
          count_faces(dice, fire->hit_on, 6) >= fire->breach);
    if (seen) {
        allow_roll(inquiry, ROUTINE, throw, throw->piece,
                   json_array_get(json_object_get(throw->event, "rolls"), 0));
    }
}

static bool is_north_west_of(Point a, Point b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

// The leader throws first, and then the others from north to south. NONE if it takes no part.
static int place_in_recon(const Inquiry *inquiry, StandId leader, StandId id) {
    int now = inquiry->before->board.initiatives;
    int place = 1;
    FOR_STANDS(other, inquiry, id.side) {
        bool fired =
            stand_after(inquiry, other)->fired_in == now && stand_before(inquiry, other)->fired_in != now;
        if (other.index == id.index && (id.index == leader.index || !fired)) {
            return id.index == leader.index ? 0 : NONE;
        }
        place += fired && other.index != leader.index &&
                 is_north_west_of(stand_after(inquiry, other)->base.at, stand_after(inquiry, id)->base.at);
    }
    return place;
}

int recon_die(const Inquiry *inquiry, const json_t *event, StandId id) {
    int place =
        place_in_recon(inquiry, stand_called(id.side, lookup_text(inquiry->evidence->command, "piece")), id);
    return place == NONE ? 0 : face_of(first_dice(event), place);
}

// 7.4: the best die is tested against each stand or Ghost in the feature. Whether it found any.
static bool judge_recon_finds(Inquiry *inquiry, Seat enemy, int feature, int best) {
    bool found = false;
    FOR_STANDS(id, inquiry, enemy) {
        const Stand *stand = stand_before(inquiry, id);
        bool is_ghost = stand->base.troop == GHOST && was_in_view(inquiry, id);
        if ((!is_ghost && !is_lurking(inquiry, id)) || stand->presence != ON_TABLE ||
            best < inquiry->rules->troops.rows[stand->base.troop].found_on ||
            tape_feature_at(inquiry->ground, stand->base.at) != feature) {
            continue;
        }
        if (is_ghost) {
            resolve_ghost(inquiry, id);
        }
        reveal_stand(inquiry, id, BY_OWN_RECON);
        found = true;
    }
    return found;
}

// 7.4 and 2.2: if no firer is in view, the enemy learns only whom it finds and whether the initiative passes.
static void judge_recon(Inquiry *inquiry, const Throw *throw) {
    const json_t *command = inquiry->evidence->command;
    bool his_own = throw->side == inquiry->observer;
    bool seen = false;
    int best = 0;
    FOR_STANDS(id, inquiry, throw->side) {
        int face = recon_die(inquiry, throw->event, id);
        if (face == 0) {
            continue;
        }
        best = int_max(best, face);
        if (judge_firer(inquiry, id, face <= inquiry->rules->fire.revealed_on) && !his_own) {
            allow(inquiry->judgement, BY_ENEMY_RECON, "%s throws %d", public_name(inquiry, id).text, face);
            seen = true;
        }
    }
    int feature = (int)strtol(lookup_text(command, "feature") + 1, NULL, 10) - 1;
    bool found = judge_recon_finds(inquiry, seat_opponent(throw->side), feature, best);
    if (!his_own) {
        allow(inquiry->judgement, seen ? BY_ENEMY_RECON : BY_HIDDEN_RECON, "it keeps the initiative: %d",
              found || best >= inquiry->rules->proves_empty_on);
    }
}

static bool men_are_firing(const Inquiry *inquiry, Seat side, int works) {
    FOR_STANDS(id, inquiry, side) {
        const Stand *stand = stand_after(inquiry, id);
        if (stand->presence == ON_TABLE && stand->fired_in > 0 &&
            stand->fired_in >= inquiry->before->board.initiatives - 1 &&
            camouflage_at(inquiry, id, stand->base.at) == works) {
            return true;
        }
    }
    return false;
}

// 12.2
static void judge_search(Inquiry *inquiry, const Throw *throw) {
    const Table *rules = inquiry->rules;
    Seat enemy = seat_opponent(throw->side);
    Point at = stand_after(inquiry, throw->piece)->base.at;
    int die = face_of(first_dice(throw->event), 0);
    FOR_WORKS(i, inquiry, enemy) {
        const Works *works = &inquiry->after->armies[enemy].works[i].works;
        bool near = !rules->options.no_automatic_find &&
                    tape_to_works(rules, works, at) <= 3 * rules->base / 2 + TAPE_MARGIN;
        int needs =
            men_are_firing(inquiry, enemy, i) ? rules->search_finds_firing_on : rules->search_finds_on;
        if (tape_feature_at(inquiry->ground, works->at) == tape_feature_at(inquiry->ground, at) &&
            (near || die >= needs)) {
            reveal_works(inquiry, enemy, i, BY_SEARCH);
        }
    }
}

// 3.7: the failure is seen, and the die is not.
static void judge_failed_climb(Inquiry *inquiry, const Throw *throw) {
    reveal_stand(inquiry, throw->piece, BY_MOVING);
    if (throw->side != inquiry->observer) {
        allow(inquiry->judgement, ROUTINE, "after move %d, %s fails to climb", throw->after_moves,
              public_name(inquiry, throw->piece).text);
    }
}

void allow_screens(Judgement *judgement, int kind, const Board *board) {
    allow(judgement, kind, "there are %d screens", board->smoke.count);
    for (const Segment *line = board->smoke.lines; line < board->smoke.lines + board->smoke.count; line++) {
        allow(judgement, kind, "smoke from %d,%d to %d,%d", line->from.x, line->from.y, line->to.x,
              line->to.y);
    }
}

// docs/rules/support.md: the screen is seen, and neither its die nor who laid it.
static void judge_screen(Inquiry *inquiry, const Throw *throw) {
    if (type_in(inquiry, throw->piece)->fire != FIRE_OFF_TABLE) {
        judge_firer(inquiry, throw->piece, has_a_one(inquiry, first_dice(throw->event)));
    }
    if (throw->side != inquiry->observer &&
        face_of(first_dice(throw->event), 0) >= inquiry->rules->fire.smoke_on) {
        allow_screens(inquiry->judgement, BY_A_SCREEN, &inquiry->after->board);
    }
}

// A stand that sets off mines, or tries to clear them, is seen with its dice.
static void judge_obstacle(Inquiry *inquiry, const Throw *throw, TuparaDisclosure kind) {
    reveal_stand(inquiry, throw->piece, kind);
    if (throw->side != inquiry->observer) {
        allow_roll(inquiry, (int)kind, throw, throw->piece,
                   json_array_get(json_object_get(throw->event, "rolls"), 0));
    }
}

void judge_dice(Inquiry *inquiry, Seat side) {
    const json_t *log = inquiry->logs[side];
    Throw throw = {.side = side};
    for (size_t i = 0; i < json_array_size(log); i++) {
        throw.event = json_array_get(log, i);
        throw.piece = stand_called(side, lookup_text(throw.event, "piece"));
        throw.after_moves += lookup_is(throw.event, "kind", "move") && !lookup_flag(throw.event, "private");
        if (lookup_is(throw.event, "kind", "recon") && side == inquiry->actor) {
            judge_recon(inquiry, &throw);
        } else if (throw.piece.index == NONE) {
            continue;
        } else if (lookup_is(throw.event, "kind", "shot")) {
            (command_is(inquiry, "bombard") ? judge_bombardment : judge_volley)(inquiry, &throw);
        } else if (lookup_is(throw.event, "kind", "search")) {
            judge_search(inquiry, &throw);
        } else if (lookup_is(throw.event, "kind", "climb")) {
            judge_failed_climb(inquiry, &throw);
        } else if (lookup_is(throw.event, "kind", "mines")) {
            judge_obstacle(inquiry, &throw, BY_MINES);
        } else if (lookup_is(throw.event, "kind", "clear")) {
            judge_obstacle(inquiry, &throw, BY_CLEARING);
        } else if (lookup_is(throw.event, "kind", "roll") && command_is(inquiry, "smoke")) {
            judge_screen(inquiry, &throw);
        }
    }
}
