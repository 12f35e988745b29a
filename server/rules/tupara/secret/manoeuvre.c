#include "server/rules/tupara/secret/manoeuvre.h"

#include "server/rules/tupara/known/command.h"
#include "server/rules/tupara/known/ghosts.h"
#include "server/rules/tupara/known/route.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/blunder.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"

// The leg under way.
typedef struct {
    const Umpire *umpire;
    Seat side;
    Manoeuvre *manoeuvre;
    Leg *leg;
    Stand *stand;
} Mover;

static Mover mover_now(const Umpire *umpire) {
    Seat side = umpire->board->phasing;
    Manoeuvre *manoeuvre = &umpire->armies[side].manoeuvre;
    Leg *leg = &manoeuvre->legs[manoeuvre->next];
    return (Mover){umpire, side, manoeuvre, leg, umpire_stand(umpire, side, leg->stand)};
}

// From nothing but the path and the facing, which are seen if the move is.
static Phrase gait_text(Mover mover, Segment path, const char *manner) {
    static const char *const TEXTS[] = {"moves",     "retreats", "turns",
                                        "stands up", "charges",  "begins to search"};
    Gait gait = mover.manoeuvre->gait;
    if (!point_equal(path.from, path.to)) {
        return phrase("%s%s %s", TEXTS[gait], manner, name_of_path(mover.umpire->board, path).text);
    }
    if (gait == GAIT_PIVOT) {
        return phrase("%s%s %s", TEXTS[gait], manner, name_of_facing(mover.stand->base.facing).text);
    }
    return phrase("%s%s", gait == GAIT_MOVE ? "gets no farther" : TEXTS[gait], manner);
}

static void report_move(Mover mover, Point to) {
    Segment path = {mover.umpire->board->passage.path.from, to};
    Phrase does = gait_text(mover, path, "");
    Report report = {
        "move", RULE_MOVEMENT, {mover.side, mover.stand->number}, does.text, .detail = report_path(path)};
    report_to_all(mover.umpire, report);
}

static void set_at(Mover mover, Point at) {
    mover.stand->sprung = mover.stand->sprung && point_equal(mover.stand->base.at, at);
    mover.stand->base.at = at;
}

// 3.7. The die is private, since the bonus could give away a hidden commander.
static bool climb(Mover mover) {
    const Umpire *umpire = mover.umpire;
    int bonus = command_bonus(umpire_viewpoint(umpire, mover.side), mover.leg->stand);
    int die = dice_roll(umpire->dice, stream_of(mover.side));
    json_t *event =
        report_to_owner(umpire, mover.side, mover.leg->stand, "roll", RULE_MOVEMENT, "tries the palisade");
    wire_term(wire_roll(event, "Climb", &die, 1, phrase("%d or more", umpire->board->rules->climb_on).text),
              TO_SCORE, "Commander", bonus);
    if (die + bonus >= umpire->board->rules->climb_on) {
        return true;
    }
    disclose_stand(umpire, mover.side, mover.leg->stand, RULE_HIDING, "it is at the palisade");
    report_to_all(umpire, (Report){"climb",
                                   RULE_MOVEMENT,
                                   {mover.side, mover.stand->number},
                                   .does = "fails to cross the palisade"});
    mover.manoeuvre->baulked = true;
    return false;
}

static Blunder blunder_of(Mover mover) {
    if (stand_is_dummy(mover.stand)) {
        return (Blunder){OUT_OF_REACH, NONE, NONE, NONE};
    }
    return blunder_along(mover.umpire->board, &mover.umpire->armies[seat_opponent(mover.side)],
                         mover.leg->path);
}

// Men in their own works face the way that they were dug, where that gives nothing away.
static void man_works(Mover mover) {
    const Army *army = &mover.umpire->armies[mover.side];
    for (int i = 0; i < army->works_count && !point_equal(mover.leg->path.from, mover.leg->path.to); i++) {
        const OwnWorks *own = &army->works[i];
        if (!own->gone && (own->number != 0 || stand_is_hidden(mover.stand)) &&
            works_hold(mover.umpire->board->rules, &own->works, mover.stand->base.at)) {
            mover.stand->base.facing = own->works.facing;
        }
    }
}

static void make_contact(Mover mover) {
    const Leg *head = &mover.manoeuvre->legs[0];
    if (mover.leg->target != 0) {
        melee_engage(mover.umpire, mover.side, mover.leg->stand, mover.leg->target);
    } else if (mover.leg->in_column && umpire_stand(mover.umpire, mover.side, head->stand)->base.engaged) {
        mover.stand->base.engaged = true;
    } else {
        man_works(mover);
    }
}

static void arrive(Mover mover, Blunder blunder) {
    set_at(mover, path_point(mover.leg->path, blunder.distance));
    if (blunder.distance == OUT_OF_REACH) {
        make_contact(mover);
    } else if (blunder_disclose(mover.umpire, mover.side, mover.leg->stand, blunder)) {
        mover.manoeuvre->surprised = true;
    }
}

// 13.3: a Ghost seen through is resolved first, and then its leader can be shot at where he stands.
static void expose_ghost(Mover mover) {
    if (mover.stand->base.troop != GHOST || mover.stand->presence != ON_TABLE ||
        !ghost_is_exposed(mover.umpire->board, mover.side, mover.stand->base.at)) {
        return;
    }
    const Army *army = &mover.umpire->armies[mover.side];
    int known = mover.umpire->board->shown[mover.side].numbers_issued;
    Point at = mover.stand->base.at;
    ghost_resolve(mover.umpire, mover.side, mover.leg->stand);
    int leader = NONE;
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].number > known && (leader == NONE || point_equal(army->stands[i].base.at, at))) {
            leader = i;
        }
    }
    if (leader != NONE) {
        const Base *base = &army->stands[leader].base;
        mover.manoeuvre->legs[mover.manoeuvre->count++] =
            (Leg){leader, {base->at, base->at}, .facing = base->facing};
    }
}

static void end_leg(Mover mover) {
    disclose_changes(mover.umpire);
    expose_ghost(mover);
    disclose_encounters(mover.umpire);
    mover.umpire->board->passage = (Passage){0};
    mover.manoeuvre->next++;
}

static void pass_unseen(Mover mover, Blunder blunder) {
    disclose_vanishing(mover.umpire, mover.side, mover.leg->stand);
    Segment path = {mover.leg->path.from, path_point(mover.leg->path, blunder.distance)};
    Phrase does = gait_text(mover, path, " unseen");
    json_object_update_new(
        report_to_owner(mover.umpire, mover.side, mover.leg->stand, "move", RULE_WORKS, does.text),
        report_path(path));
    arrive(mover, blunder);
}

// `missed` is a volley that failed to halt it, or NULL.
static void complete(Mover mover, const Volley *missed) {
    const Passage *passage = &mover.umpire->board->passage;
    Blunder blunder = blunder_of(mover);
    bool vanishes = mover.leg->vanishes && blunder.distance == OUT_OF_REACH;
    Point seen_end = vanishes ? passage->path.to : path_point(mover.leg->path, blunder.distance);
    report_move(mover, seen_end);
    if (missed != NULL) {
        volley_land(mover.umpire, missed);
    }
    if (vanishes) {
        set_at(mover, seen_end);
        disclose_changes(mover.umpire);
        disclose_vanishing(mover.umpire, mover.side, mover.leg->stand);
    }
    arrive(mover, blunder);
}

// 6.3: any hit halts the mover where it was shot at.
static void suffer(Mover mover, const Reaction *reaction) {
    if (reaction->firers.count == 0) {
        complete(mover, NULL);
        return;
    }
    Viewpoint firers = umpire_viewpoint(mover.umpire, seat_opponent(mover.side));
    Volley volley = reaction_volley(firers, reaction);
    volley_roll(mover.umpire, &volley);
    if (volley.effect == EFFECT_MISS) {
        complete(mover, &volley);
        return;
    }
    volley.post.base.at = reaction_halt(firers, reaction);
    report_move(mover, volley.post.base.at);
    set_at(mover, volley.post.base.at);
    volley_land(mover.umpire, &volley);
    mover.manoeuvre->stopped |= volley.effect >= EFFECT_SUPPRESS;
}

// 7.2: moving gives away a hidden stand, those who hid with it, and the commander whom it looked to.
static void break_cover(Mover mover, const Exposure *exposure) {
    const Umpire *umpire = mover.umpire;
    if (exposure->emerges) {
        set_at(mover, exposure->passage.path.from);
    } else if (stand_is_hidden(mover.stand)) {
        int feature = site_at(umpire->board->ground, mover.stand->base.at).feature;
        disclose_feature(umpire, mover.side, feature, "there is movement where it hides");
    }
    disclose_stand(umpire, mover.side, mover.leg->stand, RULE_HIDING, "it breaks cover");
    int commander = command_needed_by(umpire_viewpoint(umpire, mover.side), mover.leg->stand);
    if (commander != NONE && mover.manoeuvre->gait != GAIT_SEARCH) {
        disclose_stand(umpire, mover.side, commander, RULE_HIDING, "its men look to it for orders");
    }
    disclose_changes(umpire);
}

// Those who went before may have been stopped where this stand meant to end, or have met the enemy in its
// path.
static void close_up(Mover mover) {
    Leg *leg = mover.leg;
    Crowd crowd = crowd_of(umpire_viewpoint(mover.umpire, mover.side));
    if (leg->target == 0 &&
        (mover.manoeuvre->surprised || crowd_is_in_the_way(&crowd, leg->stand, leg->path.to))) {
        leg->path = route_toward(&crowd, leg->stand, leg->path.to, false).path;
        leg->climbs = leg->climbs && route_crosses(mover.umpire->board, leg->path, PALISADE);
    }
}

// Sets the leg going, and says whether any of it is left for the enemy to see.
static bool set_off(Mover mover) {
    close_up(mover);
    if (mover.leg->climbs && !climb(mover)) {
        return false;
    }
    Exposure exposure =
        exposure_of(umpire_viewpoint(mover.umpire, mover.side), mover.manoeuvre->gait, mover.leg);
    mover.leg->vanishes = exposure.vanishes;
    mover.stand->base.facing = mover.leg->facing;
    mover.stand->base.prone = mover.stand->base.prone && mover.manoeuvre->gait != GAIT_STAND_UP;
    mover.stand->moves += mover.manoeuvre->gait != GAIT_SEARCH;
    Blunder blunder = blunder_of(mover);
    if (exposure.unseen ||
        blunder.distance < point_distance(mover.leg->path.from, exposure.passage.path.from)) {
        pass_unseen(mover, blunder);
        return false;
    }
    break_cover(mover, &exposure);
    mover.umpire->board->passage = exposure.passage;
    mover.umpire->board->passage.mover = mover.stand->number;
    return true;
}

static void conclude(const Umpire *umpire) {
    Board *board = umpire->board;
    Seat side = board->phasing;
    board->stage = STAGE_ACT;
    Manoeuvre done = umpire->armies[side].manoeuvre;
    if (done.gait == GAIT_SEARCH) {
        search_conclude(umpire, side);
    }
    umpire->armies[side].manoeuvre = (Manoeuvre){0};
    if (done.stopped || done.baulked) {
        melee_call_off(umpire);
        initiative_lose(umpire, done.stopped ? "reactive fire stopped a stand"
                                             : "a stand failed to cross a palisade");
    } else if (done.surprised) {
        board->surprise = true;
        melee_begin(umpire);
    } else if (board_has_engaged(board, side)) {
        board->stage = STAGE_ASSAULT;
    }
}

static void carry_on(const Umpire *umpire) {
    const Manoeuvre *manoeuvre = &umpire->armies[umpire->board->phasing].manoeuvre;
    while (manoeuvre->next < manoeuvre->count) {
        Mover mover = mover_now(umpire);
        if (set_off(mover)) {
            if (reaction_is_asked_for(umpire->board)) {
                umpire->board->stage = STAGE_REACT;
                umpire->board->passage.seconds = reaction_pause_length(umpire->board);
                return;
            }
            Reaction reaction = reaction_by_orders(umpire_viewpoint(umpire, seat_opponent(mover.side)));
            suffer(mover, &reaction);
        }
        end_leg(mover);
    }
    conclude(umpire);
}

void manoeuvre_begin(const Umpire *umpire, Seat seat, const Plan *plan) {
    umpire->armies[seat].manoeuvre = plan->manoeuvre;
    carry_on(umpire);
}

void manoeuvre_resume(const Umpire *umpire, const Reaction *reaction) {
    Mover mover = mover_now(umpire);
    suffer(mover, reaction);
    end_leg(mover);
    carry_on(umpire);
}
