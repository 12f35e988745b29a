// Firing, aiming, reloading and fighting.
#include "server/computer/skirmish/choice.h"

typedef struct {
    Choice *choice;
    const Picture *picture;
    const Contact *man;
    double bonus;
} Action;

// A man who is only being thought of for an action card has no turn yet.
static bool is_possible(const Picture *picture, const Deed *deed) {
    return picture_is_between_turns(picture) ? VERBS[deed->verb].check(picture->known, deed, UNHEARD)
                                             : deed_is_legal(picture->known, deed);
}

// Legality is the dearer question, so it comes second.
static void propose(Action action, const Deed *deed, double worth) {
    if (action.bonus + worth > action.choice->worth && is_possible(action.picture, deed)) {
        choice_weigh(action.choice, deed, action.bonus + worth);
    }
}

static int kind_of(Action action, const Firearm *gun) {
    return (int)(gun->gun - action.picture->rules->guns);
}

static void weigh_firing(Action action, const Contact *target, double seen, const Firearm *gun, bool blaze) {
    const Picture *picture = action.picture;
    Deed deed = contact_deed(picture, action.man, FIRE);
    deed.target = target->piece;
    deed.gun = kind_of(action, gun);
    deed.blaze = blaze;
    Shot shot = shot_plan(picture->board, &deed);
    double worth = picture->judge->firing(picture, action.man, target, gun, &shot);
    propose(action, &deed, shot.aimed ? worth : seen * worth);
}

static void weigh_aiming(Action action, const Contact *target, double seen, const Firearm *gun) {
    const Picture *picture = action.picture;
    Deed deed = contact_deed(picture, action.man, AIM);
    deed.target = target->piece;
    propose(action, &deed, picture->judge->aiming(picture, action.man, target, gun, seen));
}

static void weigh_target(Action action, const Contact *target) {
    const Picture *picture = action.picture;
    const Contact *man = action.man;
    int distance = point_distance(contact_at(man), contact_at(target));
    if (target->piece.kind == FIGURE && distance <= terrain_hand_reach(board_terrain(picture->board))) {
        Deed deed = contact_deed(picture, man, FIGHT);
        deed.target = target->piece;
        Brawl brawl = brawl_plan(picture->board, man->piece.index, target->piece.index);
        BrawlOdds odds = brawl_odds(picture->board, man->piece.index, &brawl, true);
        propose(action, &deed, picture->judge->attacking(picture, man, &man->spot, target, odds));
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

static void weigh_readying(Action action, int index) {
    const Picture *picture = action.picture;
    const Firearm *gun = &action.man->guns[index];
    Deed deed = contact_deed(picture, action.man, gun->state->jammed ? FIX_GUN : RELOAD);
    deed.gun = kind_of(action, gun);
    if (is_possible(picture, &deed)) {
        propose(action, &deed, picture->judge->readying(picture, action.man, gun));
    }
}

void shooting_weigh(Choice *choice, const Picture *picture, const Contact *man, double bonus) {
    Action action = {choice, picture, man, bonus};
    FOR_CONTACTS (target, picture->targets) {
        if (contact_as_a_target(picture, *target) > 0) {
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
        BrawlOdds odds =
            brawl_odds(board, board_turn(board)->man, &brawl, board_question(board) == ASK_ATTACK);
        choice_weigh(&choice, &(Deed){WIELD, .weapon = *weapon}, judge_blows(odds, 1));
    }
    return choice.deed;
}
