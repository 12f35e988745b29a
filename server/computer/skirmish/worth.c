#include "server/computer/skirmish/worth.h"

#include "server/computer/skirmish/objectives.h"
#include "server/rules/skirmish/known/guns.h"

#include <math.h>

// Worths, beside 1 for a casualty. Those on which the levels differ are in weights.h.
static const double OWN_MAN = 0.15;     // losing a hidden man to our own fire, when that does not score
static const double CARD_REMOVED = 0.2; // ending a hidden enemy's turns with counters
static const double AIM_SPOILT = 0.25;

// Multiples of a worth.
static const double ONCE_REVEALED = 0.42; // of revealing a man, to the look that it needs
static const double UNREADY = 0.5;        // of anything that takes another turn first

enum {
    CLOSE_RANGE = 4 * INCH,
    ROUNDS_FOR_FULL_WORTH = 3,
};

double worth_of_load(const Picture *picture, const Gun *gun) {
    return picture->weights->load_turn * gun->reload_actions * picture->later;
}

static double worth_of_felling(const Picture *picture, const Contact *target) {
    double score = !target->casualty;
    if (contact_fights_for(target, THEIRS)) {
        return score + picture->weights->disarming * picture->later + objectives_bounty(picture, target);
    }
    return score * (target->holds[THEIRS] -
                    target->holds[OURS] * (picture->board->scene->friendly_fire_scores + OWN_MAN));
}

double worth_as_a_target(const Picture *picture, const Contact *target) {
    return target->unknown && picture->doctrine == LOOK_FIRST ? 0 : target->prize;
}

static unsigned circumstances_of(const Picture *picture, const Contact *shooter, Point from,
                                 const Contact *target) {
    const Man *men = picture->board->men;
    bool unaware = target->piece.kind == FIGURE &&
                   (!target->conscious || !arc_holds(contact_at(target), men[target->piece.index].facing,
                                                     picture->rules->sight.arc, from));
    unsigned steadiness = piece_is(men[shooter->marksman.man].aim, target->piece) ? AIMED : 0;
    return (picture_covers(picture, from, &target->spot) ? IN_COVER : 0) | (unaware ? UNAWARE : 0) |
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
                                        worth_as_a_target(picture, target) -
                                    cost);
        }
    }
    return best;
}

double worth_of_shot(const Picture *picture, const Contact *shooter, const Spot *from) {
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
    double best = 0;
    for (const Firearm *gun = shooter->guns; gun < shooter->guns + shooter->gun_count; gun++) {
        best = better(best,
                      gun->readiness * picture_shot(picture, shooter, gun, distance, cover ? IN_COVER : 0));
    }
    return shooter->hampered ? UNREADY * best : best;
}

// The chance that the shooter soon fells what stands at `to`: from where he is, or after closing in. One that
// is no more than `floor` may be given as less than it is.
static double menace(const Picture *picture, const Contact *shooter, const Spot *from, const Spot *to,
                     double floor) {
    int distance = point_distance(from->site.at, to->site.at);
    bool cover = picture_covers(picture, from->site.at, to);
    double closing = picture->weights->closing * shooter->close_shot[cover] *
                     nearness(distance, picture->weights->approach * INCH);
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
    return picture->later * (picture->weights->offence * promise(picture, man, spot) -
                             manner->caution * picture->weights->caution * danger) +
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

double worth_of_place(const Picture *picture, const Contact *contact, const Spot *spot) {
    double stake = contact->casualty ? 0 : contact->holds[OURS];
    double danger = stake > 0 ? menace_from(picture, THEIRS, spot) : 0;
    if (contact->piece.kind == FIGURE) {
        return as_a_figure(picture, contact, spot, danger);
    }
    double lure =
        contact->prize > 0 ? menace_from(picture, OURS, spot) + aims_on(picture, contact, spot, OURS) : 0;
    double worth = picture->later * (picture->weights->lure * contact->prize * lure -
                                     picture->manner->caution * picture->weights->shelter * stake *
                                         (danger + aims_on(picture, contact, spot, THEIRS)));
    return stake > 0 && !contact->unknown
               ? worth + picture->weights->unrevealed * as_a_figure(picture, contact, spot, danger)
               : worth;
}

// A hidden enemy cannot shoot back and can be walked about, so he stays hidden until he is a casualty. Then
// revealing him takes away the turns with a counter that his card still gives.
double worth_of_revealing(const Picture *picture, const Contact *counter) {
    if (counter->holds[THEIRS] > 0) {
        return counter->casualty ? CARD_REMOVED * picture->later : 0;
    }
    if (counter->holds[OURS] == 0 || counter->casualty || !counter->conscious) {
        return 0;
    }
    double card = picture->manner->secrecy * picture->weights->hidden_card * picture->later /
                  int_max(picture->hidden[OURS], 1);
    double peril = menace_from(picture, THEIRS, &counter->spot);
    return as_a_figure(picture, counter, &counter->spot, peril) - card +
           picture->weights->self_defence * peril * picture->later;
}

// It is of more use to him than to us, as a place to look from, and he knows already that it is empty.
bool is_worth_clearing_away(const Picture *picture, const Contact *counter) {
    return counter->holds[OURS] + counter->holds[THEIRS] == 0 &&
           picture->board->counters[counter->piece.index]
               .kept_quiet[seat_opponent(known_side(picture->known))] &&
           menace_from(picture, THEIRS, &counter->spot) > menace_from(picture, OURS, &counter->spot);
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
    double weight = picture->weights->look_in_peril * counter->holds[OURS];
    double rescue = weight > 0 ? weight * menace_from(picture, THEIRS, &counter->spot) : 0;
    return picture->later *
           (picture->weights->look * somebody + picture->weights->look_near_guns * near_guns + rescue);
}

static double prize_of(const Contact *contact) {
    return contact->prize;
}

static double curiosity_of(const Contact *contact) {
    return contact->curiosity;
}

// Keeps the list in falling order, and leaves out what is worth nothing.
static void rank(Contacts *list, const Contact *contact, double (*worth)(const Contact *contact)) {
    if (worth(contact) <= 0) {
        return;
    }
    int place = list->count++;
    for (; place > 0 && worth(list->items[place - 1]) < worth(contact); place--) {
        list->items[place] = list->items[place - 1];
    }
    list->items[place] = contact;
}

void worth_appraise(Picture *picture) {
    int rounds_left = picture->board->scene->rounds - picture->board->round;
    picture->later = fmin((rounds_left + 0.5) / ROUNDS_FOR_FULL_WORTH, 1);
    picture->targets.count = 0;
    picture->mysteries.count = 0;
    objectives_appraise(picture);
    Contact *end = picture->contacts + picture->count;
    for (Contact *contact = picture->contacts; contact < end; contact++) {
        for (int cover = 0; cover < COUNT_OF(contact->close_shot) && !contact->crippled; cover++) {
            contact->close_shot[cover] = best_gun(picture, contact, CLOSE_RANGE, cover);
        }
        contact->prize = worth_of_felling(picture, contact);
        if (!manner_overlooks(picture->manner, picture->rng)) {
            rank(&picture->targets, contact, prize_of);
        }
    }
    for (Contact *contact = picture->contacts; contact < end; contact++) {
        contact->curiosity = worth_of_looking(picture, contact);
        if (!manner_overlooks(picture->manner, picture->rng)) {
            rank(&picture->mysteries, contact, curiosity_of);
        }
    }
}
