// The keen computer's judge, which goes by rules of thumb. Its numbers were settled by playing it against
// itself.
#include "server/computer/skirmish/judge.h"
#include "server/computer/skirmish/objectives.h"
#include "server/rules/skirmish/known/guns.h"

// Worths, beside 1 for a casualty.
static const double DISARMING = 1.1;      // felling a figure, who could shoot back
static const double OWN_MAN = 0.15;       // losing a hidden man to our own fire, when that does not score
static const double LOAD_TURN = 0.04;     // a turn spent reloading
static const double READINESS = 0.035;    // a loaded gun, with nothing yet to shoot at
static const double HIDDEN_CARD = 0.6;    // our last hidden man's turns with counters
static const double CARD_REMOVED = 0.2;   // ending a hidden enemy's
static const double LOOK = 0.13;          // finding a man under a counter
static const double LOOK_NEAR_GUNS = 0.3; // finding an enemy whom our guns are sure to fell
static const double AIM_SPOILT = 0.25;

// Multiples of a worth.
static const double OFFENCE = 0.8;  // of the shots that a figure's place promises him
static const double CAUTION = 0.25; // of the shots that it offers the enemy
static const double LURE = 1.4;     // the same two, for a counter
static const double SHELTER = 2.3;
static const double CLOSING = 0.95;       // of a shot that needs a move first
static const double UNREVEALED = 0.42;    // of a figure's worth, while he is still under a counter
static const double ONCE_REVEALED = 0.42; // of revealing a man, to the look that it needs
static const double UNREADY = 0.5;        // of anything that takes another turn first
static const double AIM_KEPT = 0.55;      // the chance that he gets to fire before the target moves

static const Stakes STAKES = {.watch = 0.18, .taking = 1, .keeping = 1, .still_open = 0.18};

enum {
    CLOSE_RANGE = 4 * INCH,
    APPROACH = 20 * INCH, // how far off a shot loses most of its worth
};

// Of the turns that it takes to put one load back.
static double worth_of_load(const Picture *picture, const Gun *gun) {
    return LOAD_TURN * gun->reload_actions * picture->later;
}

static double worth_of_felling(const Picture *picture, const Contact *target) {
    double score = !target->casualty;
    if (contact_fights_for(target, THEIRS)) {
        return score + DISARMING * picture->later + objectives_bounty(picture, target);
    }
    return score * (target->holds[THEIRS] -
                    target->holds[OURS] * (picture->board->scene->friendly_fire_scores + OWN_MAN));
}

static unsigned circumstances_of(const Picture *picture, const Contact *shooter, Point from,
                                 const Contact *target) {
    const Man *men = picture->board->men;
    unsigned steadiness = piece_is(men[shooter->marksman.man].aim, target->piece) ? AIMED : 0;
    return contact_exposure(picture, target, from) |
           (point_equal(from, contact_at(shooter)) ? steadiness : AFTER_MOVING);
}

// Given that he sees the target.
static double shot_at(const Picture *picture, const Contact *shooter, Point from, int distance,
                      const Contact *target) {
    unsigned circumstances = circumstances_of(picture, shooter, from, target);
    double best = 0;
    for (const Firearm *gun = shooter->guns; gun < shooter->guns + shooter->gun_count; gun++) {
        if (gun->readiness == 1) {
            double cost = worth_of_load(picture, gun->gun) * (gun->gun->repeater ? UNREADY : 1);
            best = better(best, picture_shot(picture, shooter, gun, distance, circumstances) *
                                        contact_as_a_target(picture, target) -
                                    cost);
        }
    }
    return best;
}

static double worth_of_shot(const Picture *picture, const Contact *shooter, const Spot *from) {
    Point at = from->site.at;
    Heading ahead = heading_between(contact_at(shooter), at, (Heading){0, 0});
    double best = 0;
    FOR_CONTACTS (target, picture->targets) {
        int distance = point_distance(at, contact_at(*target));
        double seen = picture_sight_at_best(picture, distance);
        if (seen * (*target)->prize > best &&
            !((*target)->body->ducked && guns_target_is_out_of_sight(picture->board, at, (*target)->piece)) &&
            arc_holds(at, ahead, picture->rules->sight.arc, contact_at(*target))) {
            double worth = shot_at(picture, shooter, at, distance, *target);
            best = seen * worth > best ? better(best, worth * picture_sight(picture, from, &(*target)->spot))
                                       : best;
        }
    }
    return best;
}

static double best_gun(const Picture *picture, const Contact *shooter, int distance, bool cover) {
    double best = contact_best_gun(picture, shooter, distance, cover ? IN_COVER : 0);
    return shooter->hampered ? UNREADY * best : best;
}

// The chance that the shooter soon fells what stands at `to`: from where he is, or after closing in. One that
// is no more than `floor` may be given as less than it is.
static double menace(const Picture *picture, const Contact *shooter, const Spot *from, const Spot *to,
                     double floor) {
    int distance = point_distance(from->site.at, to->site.at);
    bool cover = picture_covers(picture, from->site.at, to);
    double closing = CLOSING * shooter->close_shot[cover] * nearness(distance, APPROACH);
    double seen = picture_sight_at_best(picture, distance);
    floor = better(floor, closing);
    double direct = seen > floor ? best_gun(picture, shooter, distance, cover) : 0;
    return seen * direct > floor ? better(closing, direct * picture_sight(picture, from, to)) : closing;
}

static double menace_from(const Picture *picture, Whose side, const Spot *spot) {
    double safe = 1;
    FOR_CONTACTS (shooter, picture->fighters[side]) {
        safe *= 1 - menace(picture, *shooter, &(*shooter)->spot, spot, 0);
    }
    return 1 - safe;
}

// He will get only a few shots, so the best target counts in full and the next by half.
static double promise(const Picture *picture, const Contact *man, const Spot *spot) {
    double most = better(best_gun(picture, man, CLOSE_RANGE, false), best_gun(picture, man, INCH, false));
    double best = 0;
    double next = 0;
    FOR_CONTACTS (target, picture->targets) {
        double prize = (*target)->prize;
        if (prize * most <= next) {
            break;
        }
        double worth = prize * menace(picture, man, spot, &(*target)->spot, next / prize);
        next = better(next, worth < best ? worth : best);
        best = better(best, worth);
    }
    return best + next / 2;
}

static double as_a_figure(const Picture *picture, const Contact *man, const Spot *spot, double danger) {
    const Manner *manner = picture->manner;
    return picture->later * (OFFENCE * promise(picture, man, spot) - manner->caution * CAUTION * danger) +
           manner->advance * objectives_worth(picture, man, spot->site.at);
}

// A counter that moves spoils the aim of whoever has drawn a bead on it.
static double aims_on(const Picture *picture, const Contact *counter, const Spot *spot, Whose side) {
    int aims = 0;
    FOR_CONTACTS (shooter, picture->fighters[side]) {
        aims += piece_is(picture->board->men[(*shooter)->piece.index].aim, counter->piece);
    }
    return point_equal(spot->site.at, contact_at(counter)) ? aims * AIM_SPOILT : 0;
}

static double worth_of_place(const Picture *picture, const Contact *contact, const Spot *spot) {
    double stake = contact->casualty ? 0 : contact->holds[OURS];
    double danger = stake > 0 ? menace_from(picture, THEIRS, spot) : 0;
    if (contact->piece.kind == FIGURE) {
        return as_a_figure(picture, contact, spot, danger);
    }
    double lure =
        contact->prize > 0 ? menace_from(picture, OURS, spot) + aims_on(picture, contact, spot, OURS) : 0;
    double worth = picture->later *
                   (LURE * contact->prize * lure - picture->manner->caution * SHELTER * stake *
                                                       (danger + aims_on(picture, contact, spot, THEIRS)));
    return stake > 0 && !contact->unknown ? worth + UNREVEALED * as_a_figure(picture, contact, spot, danger)
                                          : worth;
}

// A hidden enemy cannot shoot back and can be walked about, so he stays hidden until he is a casualty. Then
// revealing him takes away the turns with a counter that his card still gives.
static double worth_of_revealing(const Picture *picture, const Contact *counter) {
    if (counter->holds[THEIRS] > 0) {
        return counter->casualty ? CARD_REMOVED * picture->later : 0;
    }
    if (counter->holds[OURS] == 0 || counter->casualty || !counter->conscious) {
        return 0;
    }
    double card = picture->manner->secrecy * HIDDEN_CARD * picture->later / int_max(picture->hidden[OURS], 1);
    double peril = menace_from(picture, THEIRS, &counter->spot);
    return as_a_figure(picture, counter, &counter->spot, peril) - card;
}

static double worth_of_looking(const Picture *picture, const Contact *counter) {
    if (counter->piece.kind == FIGURE || picture->doctrine == SHOOT_BLIND) {
        return 0;
    }
    if (!counter->unknown) {
        return ONCE_REVEALED * worth_of_revealing(picture, counter);
    }
    if (counter->casualty) {
        return counter->holds[THEIRS] * CARD_REMOVED * picture->later;
    }
    double somebody = counter->holds[OURS] + counter->holds[THEIRS];
    double near_guns = counter->holds[THEIRS] * menace_from(picture, OURS, &counter->spot);
    return picture->later * (LOOK * somebody + LOOK_NEAR_GUNS * near_guns);
}

// A lesser hit on a figure still costs him turns, and may cost him his nerve.
static double worth_of_firing(const Picture *picture, const Contact *man, const Contact *target,
                              const Firearm *gun, const Shot *shot) {
    (void)man;
    ShotOdds odds = odds_of_shot(picture->odds, picture->rules, shot);
    double staggers = contact_fights_for(target, THEIRS) ? odds.hit - odds.casualty : 0;
    double loads = gun->gun->repeater ? odds.empties + JAM_TURNS * odds.jams
                   : shot->blaze      ? gun->state->loads
                                      : 1;
    return (odds.casualty + STAGGERING * staggers) * target->prize - loads * worth_of_load(picture, gun->gun);
}

static double worth_of_aiming(const Picture *picture, const Contact *man, const Contact *target,
                              const Firearm *gun, double seen) {
    int distance = point_distance(contact_at(man), contact_at(target));
    unsigned plain = picture_covers(picture, contact_at(man), &target->spot) ? IN_COVER : 0;
    double gain = picture_shot(picture, man, gun, distance, plain | AIMED) -
                  seen * picture_shot(picture, man, gun, distance, plain);
    return AIM_KEPT * picture->later * seen * gain * target->prize;
}

// What his place would be worth with that gun ready, over what it is worth now.
static double worth_of_readying(const Picture *picture, const Contact *man, const Firearm *gun) {
    Contact readied = *man;
    readied.guns[gun - man->guns].readiness = 1;
    double gain = worth_of_shot(picture, &readied, &man->spot) - worth_of_shot(picture, man, &man->spot);
    double turns = gun->state->jammed ? JAM_TURNS : gun->gun->reload_actions - gun->state->reloading;
    return picture->later * (READINESS + gain) / turns;
}

// For a charge, which ends on a spot other than his own, it counts only the casualties.
static double worth_of_attacking(const Picture *picture, const Contact *man, const Spot *from,
                                 const Contact *enemy, BrawlOdds odds) {
    double melee = picture->manner->melee;
    return from == &man->spot ? judge_blows(odds, melee * enemy->prize)
                              : (melee * odds.fells - odds.falls) * enemy->prize;
}

static void appraise(Picture *picture) {
    objectives_appraise(picture, STAKES);
    Contact *end = picture->contacts + picture->count;
    for (Contact *contact = picture->contacts; contact < end; contact++) {
        for (int cover = 0; cover < COUNT_OF(contact->close_shot) && !contact->crippled; cover++) {
            contact->close_shot[cover] = best_gun(picture, contact, CLOSE_RANGE, cover);
        }
        contact->prize = worth_of_felling(picture, contact);
        if (!manner_overlooks(picture->manner, picture->rng)) {
            picture_list_target(picture, contact);
        }
    }
    for (Contact *contact = picture->contacts; contact < end; contact++) {
        contact->curiosity = worth_of_looking(picture, contact);
        if (!manner_overlooks(picture->manner, picture->rng)) {
            picture_list_mystery(picture, contact);
        }
    }
}

const Judge RULE_OF_THUMB = {
    appraise,          worth_of_place,     worth_of_shot,      worth_of_firing, worth_of_aiming,
    worth_of_readying, worth_of_attacking, worth_of_revealing, .directions = 8, .counters_directions = 5,
};
