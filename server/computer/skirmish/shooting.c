// Firing, aiming, reloading and fighting.
#include "server/computer/skirmish/choice.h"
#include "server/rules/skirmish/known/brawl.h"

#include <math.h>

static const double AIM_KEPT = 0.55;   // the chance that he gets to fire before the target moves
static const double STAGGERING = 0.3;  // a lesser blow, beside a casualty
static const double READINESS = 0.035; // a loaded gun, with nothing yet to shoot at
static const double JAM_TURNS = 3;

typedef struct {
    Choice *choice;
    const Picture *picture;
    const Contact *man;
    double bonus;
} Action;

// Legality is the dearer question, so it comes second.
static void propose(Action action, const Deed *deed, double worth) {
    if (action.bonus + worth > action.choice->worth && deed_is_legal(action.picture->known, deed)) {
        choice_weigh(action.choice, deed, action.bonus + worth);
    }
}

static int kind_of(Action action, const Firearm *gun) {
    return (int)(gun->gun - action.picture->rules->guns);
}

// A lesser hit on a figure still costs him turns, and may cost him his nerve.
static void weigh_firing(Action action, const Contact *target, double seen, const Firearm *gun, bool blaze) {
    const Picture *picture = action.picture;
    Deed deed = contact_deed(picture, action.man, FIRE);
    deed.target = target->piece;
    deed.gun = kind_of(action, gun);
    deed.blaze = blaze;
    Shot shot = shot_plan(picture->board, &deed);
    ShotOdds odds = odds_of_shot(picture->odds, picture->rules, &shot);
    double staggers = contact_fights_for(target, THEIRS) ? odds.hit - odds.casualty : 0;
    double loads = gun->gun->repeater ? odds.empties + JAM_TURNS * odds.jams : blaze ? gun->state->loads : 1;
    double worth = (odds.casualty + picture->weights->staggering * staggers) * target->prize -
                   loads * worth_of_load(picture, gun->gun);
    propose(action, &deed, shot.aimed ? worth : seen * worth);
}

static void weigh_aiming(Action action, const Contact *target, double seen, const Firearm *gun) {
    const Picture *picture = action.picture;
    int distance = point_distance(contact_at(action.man), contact_at(target));
    unsigned plain = picture_covers(picture, contact_at(action.man), &target->spot) ? IN_COVER : 0;
    double gain = picture_shot(picture, action.man, gun, distance, plain | AIMED) -
                  seen * picture_shot(picture, action.man, gun, distance, plain);
    Deed deed = contact_deed(picture, action.man, AIM);
    deed.target = target->piece;
    propose(action, &deed, AIM_KEPT * picture->later * seen * gain * target->prize);
}

static double brawl_balance(const Board *board, const Brawl *brawl, bool attacking, double prize) {
    BrawlOdds odds = brawl_odds(board, board_turn(board)->man, brawl, attacking);
    return odds.fells * prize - odds.falls + STAGGERING * (odds.wins - odds.loses);
}

static void weigh_target(Action action, const Contact *target) {
    const Picture *picture = action.picture;
    const Contact *man = action.man;
    int distance = point_distance(contact_at(man), contact_at(target));
    if (target->piece.kind == FIGURE && distance <= terrain_hand_reach(board_terrain(picture->board))) {
        Deed deed = contact_deed(picture, man, FIGHT);
        deed.target = target->piece;
        Brawl brawl = brawl_plan(picture->board, man->piece.index, target->piece.index);
        propose(action, &deed,
                brawl_balance(picture->board, &brawl, true,
                              picture->manner->melee * picture->weights->melee * target->prize));
    }
    double seen =
        picture_sight_at_best(picture, distance) > 0 ? picture_sight(picture, &man->spot, &target->spot) : 0;
    for (const Firearm *gun = man->guns; gun < man->guns + man->gun_count && seen > 0; gun++) {
        if (gun->readiness == 1) {
            for (int blaze = 0; blaze <= gun->gun->blazes; blaze++) {
                weigh_firing(action, target, seen, gun, blaze);
            }
            weigh_aiming(action, target, seen, gun);
        }
    }
}

// What his place would be worth with that gun ready, over what it is worth now.
static void weigh_readying(Action action, int index) {
    const Picture *picture = action.picture;
    const Firearm *gun = &action.man->guns[index];
    Deed deed = contact_deed(picture, action.man, gun->state->jammed ? FIX_GUN : RELOAD);
    deed.gun = kind_of(action, gun);
    if (!deed_is_legal(picture->known, &deed)) {
        return;
    }
    Contact readied = *action.man;
    readied.guns[index].readiness = 1;
    double gain =
        worth_of_shot(picture, &readied, &readied.spot) - worth_of_shot(picture, action.man, &readied.spot);
    double turns = gun->state->jammed ? JAM_TURNS : gun->gun->reload_actions - gun->state->reloading;
    propose(action, &deed, picture->later * (READINESS + gain) / turns);
}

void shooting_weigh(Choice *choice, const Picture *picture, const Contact *man, double bonus) {
    Action action = {choice, picture, man, bonus};
    FOR_CONTACTS (target, picture->targets) {
        if (worth_as_a_target(picture, *target) > 0) {
            weigh_target(action, *target);
        }
    }
    for (int i = 0; i < man->gun_count; i++) {
        weigh_readying(action, i);
    }
}

Deed shooting_wield(const Picture *picture) {
    const Board *board = picture->board;
    const Profile *man = board_profile(board, brawl_man_asked(board));
    Choice choice = {.worth = -INFINITY};
    for (const int *weapon = man->weapons; weapon < man->weapons + man->weapon_count; weapon++) {
        Brawl brawl = brawl_with(board, *weapon);
        choice_weigh(&choice, &(Deed){WIELD, .weapon = *weapon},
                     brawl_balance(board, &brawl, board_question(board) == ASK_ATTACK, 1));
    }
    return choice.deed;
}
