// Carries out an action that can draw reactive fire, one stand's leg at a time (3.4, section 6).
#include "server/rules/tupara/known/manoeuvre.h"
#include "server/rules/tupara/known/blunder.h"
#include "server/rules/tupara/known/commander.h"
#include "server/rules/tupara/known/ghosts.h"
#include "server/rules/tupara/known/queue.h"
#include "server/rules/tupara/known/reaction.h"
#include "server/rules/tupara/known/route.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/report.h"
#include "server/rules/tupara/secret/volley.h"

// The first of the enemy discovered since `known` numbers were issued that the mover is in contact with.
static int first_new_contact(const Board *board, Seat enemy, int known, Point mover) {
    const Shown *shown = &board->shown[enemy];
    for (int i = 0; i < shown->stand_count; i++) {
        if (shown->stands[i].number > known && melee_is_contact(board, mover, shown->stands[i].base.at)) {
            return shown->stands[i].number;
        }
    }
    return 0;
}

static void disclose_obstacle(const Play *play, Seat enemy, Blunder blunder) {

    if (blunder.works != NONE) {
        disclose_works(play, enemy, blunder.works, CAUSE_WALKED_INTO);
    } else if (blunder.building != NONE) {
        disclose_feature(play, enemy, blunder.building, CAUSE_WALKED_INTO);
    } else if (stand_is_hidden(play_stand(play, enemy, blunder.stand))) {
        Point at = play_stand(play, enemy, blunder.stand)->base.at;
        disclose_feature(play, enemy, site_at(play->board->ground, at).feature, CAUSE_WALKED_INTO);
    }
}

// 3.8: shows the mover what it has met. True if it is now in close combat, surprised.
static bool blunder_disclose(const Play *play, Seat side, int mover, Blunder blunder) {
    Seat enemy = seat_opponent(side);
    Stand *stand = play_stand(play, side, mover);
    int known = play->board->shown[enemy].numbers_issued;
    disclose_stand(play, side, mover, CAUSE_BLUNDERED);
    disclose_changes(play);
    disclose_obstacle(play, enemy, blunder);
    if (stand->base.troop == GHOST) {
        ghost_resolve(play, side, mover);
        return false;
    }
    int contact = first_new_contact(play->board, enemy, known, stand->base.at);
    bool fights =
        blunder.stand == NONE && contact != 0 && !board_has_engaged(play->board, side) &&
        melee_may_attack(play->board, stand->base.troop, &board_sighting(play->board, enemy, contact)->base);
    if (fights) {
        melee_engage(play, side, mover, contact);
    }
    return fights;
}

// The leg under way.
typedef struct {
    const Play *play;
    Seat side;
    Manoeuvre *manoeuvre;
    Leg *leg;
    Stand *stand;
} Mover;

static Mover mover_now(const Play *play) {
    Seat side = play->board->phasing;
    Manoeuvre *manoeuvre = &play->armies[side].manoeuvre;
    Leg *leg = &manoeuvre->legs[manoeuvre->next];
    return (Mover){play, side, manoeuvre, leg, play_stand(play, side, leg->stand)};
}

// From nothing but the path and the facing, which are seen if the move is.
static void report_leg(Mover mover, EventKind kind, Segment path) {
    report(mover.play,
           &(Event){kind, subject_stand(mover.play, mover.side, mover.leg->stand),
                    .gait = mover.manoeuvre->gait, .path = path, .facing = mover.stand->base.facing});
}

static void report_move(Mover mover, Point to) {
    report_leg(mover, EVENT_MOVE, (Segment){mover.play->board->passage.path.from, to});
}

static void set_at(Mover mover, Point at) {
    mover.stand->sprung = mover.stand->sprung && point_equal(mover.stand->base.at, at);
    mover.stand->base.at = at;
}

// 3.7. The die is private, since the bonus could give away a hidden commander.
static bool climb(Mover mover) {
    const Play *play = mover.play;
    int bonus = commander_bonus(play_viewpoint(play, mover.side), mover.leg->stand);
    int die = dice_roll(play->dice, stream_of(mover.side));
    report_privately(play, &(Event){EVENT_CLIMB, subject_stand(play, mover.side, mover.leg->stand),
                                    .faces = &die, .dice = 1, .bonus = bonus});
    if (die + bonus >= play->board->rules->climb_on) {
        return true;
    }
    disclose_stand(play, mover.side, mover.leg->stand, CAUSE_AT_PALISADE);
    report_stand(play, EVENT_CLIMB_FAILED, mover.side, mover.leg->stand);
    mover.manoeuvre->baulked = true;
    return false;
}

static Blunder blunder_of(Mover mover) {
    if (stand_is_dummy(mover.stand)) {
        return (Blunder){OUT_OF_REACH, NONE, NONE, NONE};
    }
    return blunder_along(mover.play->board, &mover.play->armies[seat_opponent(mover.side)], mover.leg->path);
}

// Men in their own works face the way that they were dug, where that gives nothing away.
static void man_works(Mover mover) {
    const Army *army = &mover.play->armies[mover.side];
    for (int i = 0; i < army->works_count && !point_equal(mover.leg->path.from, mover.leg->path.to); i++) {
        const OwnWorks *own = &army->works[i];
        if (!own->gone && (own->number != 0 || stand_is_hidden(mover.stand)) &&
            works_hold(mover.play->board->rules, &own->works, mover.stand->base.at)) {
            mover.stand->base.facing = own->works.facing;
        }
    }
}

static void make_contact(Mover mover) {
    const Leg *head = &mover.manoeuvre->legs[0];
    if (mover.leg->target != 0) {
        melee_engage(mover.play, mover.side, mover.leg->stand, mover.leg->target);
    } else if (mover.leg->in_column && play_stand(mover.play, mover.side, head->stand)->base.engaged) {
        mover.stand->base.engaged = true;
    } else {
        man_works(mover);
    }
}

static void arrive(Mover mover, Blunder blunder) {
    set_at(mover, path_point(mover.leg->path, blunder.distance));
    if (blunder.distance == OUT_OF_REACH) {
        make_contact(mover);
    } else if (blunder_disclose(mover.play, mover.side, mover.leg->stand, blunder)) {
        mover.manoeuvre->surprised = true;
    }
}

// 13.3: a Ghost seen through is resolved first, and then its leader can be shot at where he stands.
static void expose_ghost(Mover mover) {
    if (mover.stand->base.troop != GHOST || mover.stand->presence != ON_TABLE ||
        !ghost_is_exposed(mover.play->board, mover.side, mover.stand->base.at)) {
        return;
    }
    const Army *army = &mover.play->armies[mover.side];
    int known = mover.play->board->shown[mover.side].numbers_issued;
    Point at = mover.stand->base.at;
    ghost_resolve(mover.play, mover.side, mover.leg->stand);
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
    disclose_changes(mover.play);
    expose_ghost(mover);
    disclose_encounters(mover.play);
    mover.play->board->passage = (Passage){0};
    mover.manoeuvre->next++;
}

static void pass_unseen(Mover mover, Blunder blunder) {
    disclose_vanishing(mover.play, mover.side, mover.leg->stand);
    Segment path = {mover.leg->path.from, path_point(mover.leg->path, blunder.distance)};
    report_leg(mover, EVENT_MOVE_UNSEEN, path);
    arrive(mover, blunder);
}

// `missed` is a volley that failed to halt it, or NULL.
static void complete(Mover mover, const Thrown *missed) {
    const Passage *passage = &mover.play->board->passage;
    Blunder blunder = blunder_of(mover);
    bool vanishes = mover.leg->vanishes && blunder.distance == OUT_OF_REACH;
    Point seen_end = vanishes ? passage->path.to : path_point(mover.leg->path, blunder.distance);
    report_move(mover, seen_end);
    if (missed != NULL) {
        volley_land(mover.play, missed);
    }
    if (vanishes) {
        set_at(mover, seen_end);
        disclose_changes(mover.play);
        disclose_vanishing(mover.play, mover.side, mover.leg->stand);
    }
    arrive(mover, blunder);
}

// 6.3: any hit halts the mover where it was shot at.
static void suffer(Mover mover, const Reaction *reaction) {
    if (reaction->firers.count == 0) {
        complete(mover, NULL);
        return;
    }
    Viewpoint firers = play_viewpoint(mover.play, seat_opponent(mover.side));
    Volley volley = reaction_volley(firers, reaction);
    Thrown thrown = volley_throw(mover.play, &volley);
    if (thrown.effect == EFFECT_MISS) {
        complete(mover, &thrown);
        return;
    }
    Point halt = thrown.volley.post.base.at = reaction_halt(firers, reaction);
    report_move(mover, halt);
    set_at(mover, halt);
    volley_land(mover.play, &thrown);
    mover.manoeuvre->stopped |= thrown.effect >= EFFECT_SUPPRESS;
}

// 7.2: moving gives away a hidden stand, those who hid with it, and the commander whom it looked to.
static void break_cover(Mover mover, const Exposure *exposure) {
    const Play *play = mover.play;
    if (exposure->emerges) {
        set_at(mover, exposure->passage.path.from);
    } else if (stand_is_hidden(mover.stand)) {
        int feature = site_at(play->board->ground, mover.stand->base.at).feature;
        disclose_feature(play, mover.side, feature, CAUSE_MOVEMENT_NEARBY);
    }
    disclose_stand(play, mover.side, mover.leg->stand, CAUSE_MOVED);
    int commander = commander_needed_by(play_viewpoint(play, mover.side), mover.leg->stand);
    if (commander != NONE && mover.manoeuvre->gait != GAIT_SEARCH) {
        disclose_stand(play, mover.side, commander, CAUSE_COMMANDING);
    }
    disclose_changes(play);
}

// Those who went before may have been stopped where this stand meant to end, or have met the enemy in its
// path.
static void close_up(Mover mover) {
    Leg *leg = mover.leg;
    Crowd crowd = crowd_of(play_viewpoint(mover.play, mover.side));
    if (leg->target == 0 &&
        (mover.manoeuvre->surprised || crowd_is_in_the_way(&crowd, leg->stand, leg->path.to))) {
        leg->path = route_toward(&crowd, leg->stand, leg->path.to, NULL).path;
        leg->climbs = leg->climbs && route_crosses(mover.play->board, leg->path, PALISADE);
    }
}

// Sets the leg going, and says whether any of it is left for the enemy to see.
static bool set_off(Mover mover) {
    close_up(mover);
    if (mover.leg->climbs && !climb(mover)) {
        return false;
    }
    Exposure exposure = exposure_of(play_viewpoint(mover.play, mover.side), mover.manoeuvre->gait, mover.leg);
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
    mover.play->board->passage = exposure.passage;
    mover.play->board->passage.mover = mover.stand->number;
    return true;
}

static void conclude(const Play *play) {
    Board *board = play->board;
    Seat side = board->phasing;
    board->stage = STAGE_ACT;
    Manoeuvre done = play->armies[side].manoeuvre;
    if (done.gait == GAIT_SEARCH) {
        search_conclude(play, side);
    }
    play->armies[side].manoeuvre = (Manoeuvre){0};
    if (done.stopped || done.baulked) {
        melee_call_off(play);
        initiative_lose(play, done.stopped ? CAUSE_STOPPED : CAUSE_BAULKED);
    } else if (done.surprised) {
        board->surprise = true;
        melee_begin(play);
    } else if (board_has_engaged(board, side)) {
        board->stage = STAGE_ASSAULT;
    }
}

static void carry_on(const Play *play) {
    const Manoeuvre *manoeuvre = &play->armies[play->board->phasing].manoeuvre;
    while (manoeuvre->next < manoeuvre->count) {
        Mover mover = mover_now(play);
        if (set_off(mover)) {
            if (reaction_is_asked_for(play->board)) {
                play->board->stage = STAGE_REACT;
                play->board->passage.seconds = reaction_pause_length(play->board);
                return;
            }
            Reaction reaction = reaction_by_orders(play_viewpoint(play, seat_opponent(mover.side)));
            suffer(mover, &reaction);
        }
        end_leg(mover);
    }
    conclude(play);
}

void apply_manoeuvre(const Play *play, Seat seat, const Plan *plan) {
    play->armies[seat].manoeuvre = plan->manoeuvre;
    carry_on(play);
}

void reaction_end_pause(const Play *play) {
    Seat seat = seat_opponent(play->board->phasing);
    Army *army = &play->armies[seat];
    Reaction reaction = army->has_reacted ? army->reaction : reaction_by_orders(play_viewpoint(play, seat));
    army->has_reacted = false;
    army->reaction = (Reaction){0};

    Mover mover = mover_now(play);
    suffer(mover, &reaction);
    end_leg(mover);
    carry_on(play);
}

void apply_reaction(const Play *play, Seat seat, const Plan *plan) {
    play->armies[seat].has_reacted = true;
    play->armies[seat].reaction = (Reaction){plan->party, plan->pace};
    if (play->board->passage.seconds == 0) {
        reaction_end_pause(play);
    }
}

// Rises with every volley, with every enemy piece that is discovered or proves to be nothing, and when the
// initiative changes.
static int news_for(const Board *board, Seat seat) {
    const Shown *enemy = &board->shown[seat_opponent(seat)];
    int gone = enemy->numbers_issued - enemy->stand_count - enemy->works_count;
    return board->volleys + enemy->numbers_issued + gone + board->initiatives;
}

void apply_run_queue(const Play *play, Seat seat, const Plan *plan) {
    (void)plan;
    Army *army = &play->armies[seat];
    int news = news_for(play->board, seat);
    Plan next;
    while (army->queued > 0 && play->board->stage == STAGE_ACT && news_for(play->board, seat) == news &&
           queue_plan(play_viewpoint(play, seat), &army->queue[0], &next, UNHEARD)) {
        queue_strike_out(army, 0);
        army->actions++;
        apply_manoeuvre(play, seat, &next);
    }
}
