// The expert's judge. A deed is worth what it would add to the forecast margin of casualties, over each way
// that the dice may fall.
#include "server/computer/skirmish/forecast.h"
#include "server/computer/skirmish/judge.h"
#include "server/computer/skirmish/objectives.h"
#include "server/computer/skirmish/weights.h"
#include "server/rules/skirmish/known/nerve.h"
#include "server/rules/skirmish/known/turn.h"
#include "server/rules/skirmish/known/victory.h"

static const Weights *const WEIGHTS = &FORESIGHT_WEIGHTS;

static const double OWN_MAN = 0.05;   // losing a hidden man to our own fire, when that does not score
static const double WOUNDING = 0.75;  // the share of lesser hits that are more than a graze
static const double POOR_SHOT = 0.01; // one worth no more is not looked into
static const double LIKELY = 0.4;     // that a counter hides an enemy

enum { USUAL_HIDDEN = 3, A_MOVE = 6 * INCH };

static double gain_if(const Picture *picture, const Contact *changed) {
    Supposition supposition;
    suppose_nothing(&supposition, picture->forecast);
    suppose(&supposition, changed);
    return supposition.gain;
}

static Contact removed(const Contact *contact) {
    Contact gone = *contact;
    gone.holds[OURS] = gone.holds[THEIRS] = 0;
    return gone;
}

static Contact moved_to(const Contact *contact, const Spot *spot) {
    Contact moved = *contact;
    moved.spot = *spot;
    return moved;
}

static Contact turned_to(const Contact *man, const Contact *target) {
    Contact turned = *man;
    turned.spot.facing = heading_between(contact_at(man), contact_at(target), man->spot.facing);
    return turned;
}

// The turns with counters that one hidden man's card gives. They matter more as they get fewer.
static double worth_of_card(const Picture *picture, Whose side) {
    return (side == OURS ? picture->manner->secrecy * WEIGHTS->own_card : WEIGHTS->enemy_card) *
           (picture_rounds_left(picture) + 0.25) *
           sqrt((double)USUAL_HIDDEN / int_max(picture->hidden[side], 1));
}

static double shot_for_card(const Picture *picture, const Contact *man, const Contact *target) {
    float chances[THREATS] = {0};
    forecast_shots(picture, man, target, chances);
    return target->prize * better(chances[READY_SHOT] + chances[AIMED_SHOT], chances[RUNNING_SHOT]);
}

static const Contact *as_changed(const Contact *contact, const Contact *changed) {
    return changed != NULL && changed->index == contact->index ? changed : contact;
}

static double best_use_of_card(const Picture *picture, const Contact *changed) {
    double best = WEIGHTS->plain_turn;
    for (int i = 0; i < picture->count; i++) {
        const Contact *man = as_changed(&picture->contacts[i], changed);
        if (!contact_fights_for(man, OURS) || man->delay > 0 || contact_rank(picture, man) < picture->card) {
            continue;
        }
        FOR_CONTACTS (target, picture->targets) {
            if ((*target)->holds[THEIRS] > LIKELY && !(*target)->body->ducked) {
                best = better(best, shot_for_card(picture, man, as_changed(*target, changed)));
            }
        }
    }
    return best;
}

// With an action card in hand, this turn can set up a shot that comes before the enemy's next.
static double follow_up(const Picture *picture, const Contact *changed) {
    return picture->card > 0 && (contact_fights_for(changed, OURS) || changed->holds[THEIRS] > LIKELY)
               ? WEIGHTS->follow_up * (best_use_of_card(picture, changed) - picture->cards_worth)
               : 0;
}

// For its becoming a casualty now. An enemy counter's card goes too, if we get to reveal it.
static double score_for(const Picture *picture, const Contact *target) {
    if (target->casualty) {
        return 0;
    }
    if (target->piece.kind == FIGURE) {
        return target->holds[THEIRS] - picture->forecast->wariness * target->holds[OURS];
    }
    return target->holds[THEIRS] * (1 + worth_of_card(picture, THEIRS) / 2) -
           target->holds[OURS] * (picture->board->scene->friendly_fire_scores + OWN_MAN);
}

static double bounty_on(const Picture *picture, const Contact *target) {
    return contact_fights_for(target, THEIRS)
               ? WEIGHTS->bounty * objectives_bounty(picture, target) + WEIGHTS->disarming * picture->later
               : 0;
}

// On one more flesh wound.
static double chance_of_breaking(const Picture *picture, const Contact *target) {
    const Board *board = picture->board;
    if (target->piece.kind != FIGURE || !board->scene->nerve ||
        board_profile(board, target->piece.index)->mystic) {
        return 0;
    }
    int dice = nerve_dice(board, target->piece.index).total + picture->rules->nerve.flesh_wound;
    return dice_chance(int_clamp(dice, 0, POOL_MAX), 0, 1.0 / FACES);
}

// Of attacking as `man` is once he has done so. A lesser wound may break the target, who then does not score.
static double worth_of_outcomes(const Picture *picture, const Contact *man, const Contact *target, double hit,
                                double casualty) {
    Supposition supposition;
    suppose_nothing(&supposition, picture->forecast);
    suppose(&supposition, man);
    double missing = supposition.gain;
    Contact gone = removed(target);
    suppose(&supposition, &gone);
    double riddance = supposition.gain - missing + bounty_on(picture, target);
    double wounded = WOUNDING * (hit - casualty);
    double broken = wounded * chance_of_breaking(picture, target);
    return missing + casualty * score_for(picture, target) + (casualty + broken) * riddance +
           (wounded - broken) * target->staggering;
}

static double haste_for(const Contact *target) {
    return target->unknown ? 0 : WEIGHTS->haste;
}

static double firing(const Picture *picture, const Contact *man, const Contact *target, const Firearm *gun,
                     const Shot *shot) {
    ShotOdds odds = odds_of_shot(picture->odds, picture->rules, shot);
    Contact fired = turned_to(man, target);
    fired.aim = (Piece){0};
    double cost = WEIGHTS->misfire * (odds.empties + JAM_TURNS * odds.jams);
    if (!gun->gun->repeater) {
        int loads = shot->blaze ? gun->state->loads : 1;
        cost = WEIGHTS->load_turn * loads * gun->gun->reload_actions;
        fired.guns[gun - man->guns].readiness =
            loads < gun->state->loads ? 1 : 1.0 / (1 + gun->gun->reload_actions);
    }
    return worth_of_outcomes(picture, &fired, target, odds.hit, odds.casualty) +
           (1 - odds.hit) * follow_up(picture, &fired) + haste_for(target) * odds.casualty -
           cost * picture->later;
}

// A shot after a move, picked by its bare odds.
typedef struct {
    double promise;
    double seen;
    const Contact *target;
    int gun; // among the contact's
} Sighting;

static void sight_on(const Picture *picture, const Contact *man, const Contact *target, Sighting *best) {
    Point at = contact_at(man);
    int distance = point_distance(at, contact_at(target));
    if (picture_sight_at_best(picture, distance) * target->prize <= 2 * best->promise ||
        target->body->ducked ||
        !arc_holds(at, man->spot.facing, picture->rules->sight.arc, contact_at(target))) {
        return;
    }
    double seen = picture_sight(picture, &man->spot, &target->spot);
    unsigned circumstances = AFTER_MOVING | contact_exposure(picture, target, at);
    for (int i = 0; i < man->gun_count; i++) {
        double promise =
            seen * target->prize * picture_shot(picture, man, &man->guns[i], distance, circumstances);
        if (man->guns[i].readiness == 1 && promise > best->promise) {
            *best = (Sighting){promise, seen, target, i};
        }
    }
}

static double best_shot(const Picture *picture, const Contact *man, const Spot *from) {
    Contact moved = moved_to(man, from);
    Sighting best = {.promise = POOR_SHOT};
    FOR_CONTACTS (target, picture->targets) {
        sight_on(picture, &moved, *target, &best);
    }
    if (best.target == NULL) {
        return 0;
    }
    const Firearm *gun = &moved.guns[best.gun];
    unsigned exposure = contact_exposure(picture, best.target, from->site.at);
    Shot shot =
        shot_of(picture->board->scene, &(Firing){
                                           .man = man->marksman.man,
                                           .body = man->body,
                                           .gun = (int)(gun->gun - picture->rules->guns),
                                           .line = {from->site.at, contact_at(best.target)},
                                           .blaze = gun->gun->blazes && gun->state->loads == gun->gun->loads,
                                           .moved = true,
                                           .cover = exposure & IN_COVER,
                                           .facing_away = exposure & UNAWARE,
                                       });
    return WEIGHTS->running_fire * best.seen *
           better(0, firing(picture, &moved, best.target, gun, &shot) - gain_if(picture, &moved) -
                         follow_up(picture, &moved));
}

static double aiming(const Picture *picture, const Contact *man, const Contact *target, const Firearm *gun,
                     double seen) {

    Contact aimed = turned_to(man, target);
    aimed.aim = target->piece;
    int distance = point_distance(contact_at(man), contact_at(target));
    unsigned plain = contact_exposure(picture, target, contact_at(man));
    double steadier = picture_shot(picture, man, gun, distance, plain | AIMED) -
                      seen * picture_shot(picture, man, gun, distance, plain);
    double kept = target->delay > 0 || target->crippled ? WEIGHTS->aim_pinned
                  : target->piece.kind == FIGURE        ? WEIGHTS->aim_figure
                                                        : WEIGHTS->aim_counter;
    return seen * (kept * picture->later * steadier * (target->prize + haste_for(target)) +
                   follow_up(picture, &aimed));
}

static double readying(const Picture *picture, const Contact *man, const Firearm *gun) {
    Contact readied = *man;
    readied.aim = (Piece){0};
    readied.guns[gun - man->guns].readiness = 1;
    int actions = gun->state->jammed ? JAM_TURNS * (1 + gun->gun->reload_actions)
                                     : gun->gun->reload_actions - gun->state->reloading;
    return (WEIGHTS->reloading * gain_if(picture, &readied) + WEIGHTS->readiness * picture->later) / actions +
           (actions == 1 ? follow_up(picture, &readied) : 0);
}

static double attacking(const Picture *picture, const Contact *man, const Spot *from, const Contact *enemy,
                        BrawlOdds odds) {
    Contact moved = moved_to(man, from);
    Contact gone = removed(man);
    double standing = gain_if(picture, &moved);
    double winning = worth_of_outcomes(picture, &moved, enemy, odds.wins, odds.fells) - standing;
    double leaving = odds.falls + WOUNDING * (odds.loses - odds.falls) * chance_of_breaking(picture, man);
    double losing = odds.falls * score_for(picture, man) + leaving * (gain_if(picture, &gone) - standing);
    return picture->manner->melee * WEIGHTS->melee * winning + losing - WEIGHTS->tangling;
}

static double place(const Picture *picture, const Contact *contact, const Spot *spot) {
    if (contact->holds[OURS] + contact->holds[THEIRS] == 0) {
        return 0;
    }
    Contact moved = moved_to(contact, spot);
    double gain = gain_if(picture, &moved);
    double ground = contact_is_ours(contact)
                        ? picture->manner->advance * objectives_worth(picture, contact, spot->site.at)
                        : 0;
    if (contact->piece.kind == FIGURE) {
        return follow_up(picture, &moved) + WEIGHTS->walking * gain + WEIGHTS->ground * ground -
               WEIGHTS->bogging * picture->later * spot->cover;
    }
    return follow_up(picture, &moved) + (contact->unknown ? WEIGHTS->drifting : WEIGHTS->dragging) * gain +
           (contact->casualty ? 0 : WEIGHTS->hidden_ground * ground);
}

double foresight_rousing(const Picture *picture, const Contact *contact) {
    if (!contact->conscious) {
        return 0;
    }
    Contact roused = *contact;
    roused.delay = 0;
    return gain_if(picture, &roused) / contact->delay;
}

static double revealing(const Picture *picture, const Contact *counter) {
    if (counter->holds[THEIRS] > 0) {
        return counter->casualty ? worth_of_card(picture, THEIRS) : 0;
    }
    if (counter->holds[OURS] == 0 || counter->casualty || !counter->conscious) {
        return 0;
    }
    Contact man = *counter;
    man.piece = figure_piece(counter->marksman.man);
    return gain_if(picture, &man) + follow_up(picture, &man) + WEIGHTS->revealing * picture->later +
           WEIGHTS->revealed_ground * objectives_worth(picture, counter, contact_at(counter)) -
           worth_of_card(picture, OURS);
}

// Over the three things that it may turn out to be.
static double gain_from_knowing(const Picture *picture, const Contact *counter) {
    Contact found = removed(counter);
    double empty = gain_if(picture, &found);
    double gain = empty;
    found.unknown = false;
    for (Whose side = OURS; side < BOTH; side++) {
        found.holds[side] = 1;
        gain += counter->holds[side] * (gain_if(picture, &found) - empty);
        found.holds[side] = 0;
    }
    return better(gain, 0);
}

static double worth_of_looking(const Picture *picture, const Contact *counter) {
    if (!counter->unknown) {
        return WEIGHTS->second_look * revealing(picture, counter);
    }
    if (counter->casualty) {
        return counter->holds[THEIRS] * worth_of_card(picture, THEIRS);
    }
    double friend = WEIGHTS->find_friend +
                    WEIGHTS->find_friend_in_peril * forecast_chance(picture->forecast, counter, OURS);
    double enemy = WEIGHTS->find_enemy +
                   WEIGHTS->find_enemy_in_peril * forecast_chance(picture->forecast, counter, THEIRS);
    return WEIGHTS->looking * gain_from_knowing(picture, counter) +
           picture->later * (friend * counter->holds[OURS] + enemy * counter->holds[THEIRS]);
}

// From -1 to 1: our lead in casualties, as far as we know it, beside the time that is left to undo it.
static double lead_of(const Picture *picture) {
    const Board *board = picture->board;
    int us = known_side(picture->known);
    double lead = victory_score(board, us) - victory_score(board, seat_opponent(us));
    for (const Contact *each = picture->contacts; each < picture->contacts + picture->count; each++) {
        if (each->piece.kind == COUNTER) {
            lead += each->holds[THEIRS] * victory_counts(board, each->body, us) -
                    each->holds[OURS] * victory_counts(board, each->body, seat_opponent(us));
        }
    }
    return tanh(lead / sqrt(picture_rounds_left(picture) + 1));
}

static void make_forecast(Picture *picture, double lead) {
    Factors factors = FITTED_FACTORS;
    for (int threat = 0; threat < THREATS; threat++) {
        factors.of[OURS][SUPPORTED][threat] -= (float)WEIGHTS->support;
        factors.of[THEIRS][SUPPORTED][threat] -= (float)WEIGHTS->support;
        factors.of[THEIRS][OPPOSED][threat] -= (float)WEIGHTS->opposition;
    }
    forecast_make(picture->forecast, picture, &factors,
                  picture->manner->caution * WEIGHTS->wariness * exp(WEIGHTS->lead_wariness * lead));
}

static void price(const Picture *picture, Contact *target) {
    Contact gone = removed(target);
    target->prize = gain_if(picture, &gone) + score_for(picture, target) + bounty_on(picture, target);
    Contact staggered = *target;
    staggered.delay = int_max(staggered.delay, 1);
    staggered.aim = (Piece){0};
    target->staggering = target->unknown ? 0 : gain_if(picture, &staggered);
}

// The rank of the action card that it could play after this turn, or 0.
static int card_in_hand(const Picture *picture) {
    for (int rank = 1; rank <= RANKS && !picture_is_between_turns(picture); rank++) {
        ActionCard card = picture->board->action_cards[rank];
        if (card.place == CARD_HELD && card.holder == picture->known.seat) {
            return rank;
        }
    }
    return 0;
}

// Weighing a look is dear, so it leaves out those that cannot come of this decision.
static bool may_look_under(const Picture *picture, const Contact *counter) {
    if (picture_is_between_turns(picture)) {
        return true;
    }
    const Turn *turn = board_turn(picture->board);
    Piece spotter = turn_acting_piece(picture->board);
    return (turn->question == ASK_SPOT || (turn->question == ASK_ACTION && !turn->has_looked)) &&
           (spotter.kind == NO_PIECE ||
            picture_sight_at_best(
                picture, int_max(point_distance(piece_at(picture->board, spotter), contact_at(counter)) -
                                     (turn->question == ASK_ACTION ? A_MOVE : 0),
                                 0)) > 0);
}

static void appraise(Picture *picture) {
    double lead = lead_of(picture);
    objectives_appraise(picture,
                        (Stakes){WEIGHTS->watch, WEIGHTS->taking * exp(-WEIGHTS->lead_taking * lead),
                                 WEIGHTS->keeping * exp(WEIGHTS->lead_keeping * lead), WEIGHTS->still_open});
    make_forecast(picture, lead);
    Contact *end = picture->contacts + picture->count;
    for (Contact *contact = picture->contacts; contact < end; contact++) {
        if (contact->holds[THEIRS] > 0 && !contact->body->dead) {
            price(picture, contact);
            picture_list_target(picture, contact);
        }
    }
    picture->card = card_in_hand(picture);
    picture->cards_worth = picture->card > 0 ? best_use_of_card(picture, NULL) : 0;
    for (Contact *contact = picture->contacts; contact < end; contact++) {
        if (contact->piece.kind == COUNTER && may_look_under(picture, contact)) {
            contact->curiosity = worth_of_looking(picture, contact);
            picture_list_mystery(picture, contact);
        }
    }
}

const Judge FORESIGHT = {
    appraise, place,     best_shot, firing,           aiming,
    readying, attacking, revealing, .directions = 20, .counters_directions = 16,
};
