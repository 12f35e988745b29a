#include "server/rules/skirmish/known/brawl_dice.h"

static int handiest_weapon(const Board *board, int man, bool attacking) {
    const Profile *profile = board_profile(board, man);
    const Weapon *weapons = board_rules(board)->weapons;
    int best = profile->weapons[0];
    for (int i = 1; i < profile->weapon_count; i++) {
        const Weapon *weapon = &weapons[profile->weapons[i]];
        if (attacking ? weapon->attack > weapons[best].attack : weapon->defend > weapons[best].defend) {
            best = profile->weapons[i];
        }
    }
    return best;
}

Brawl brawl_plan(const Board *board, int attacker, int defender) {
    const Man *man = &board->men[defender];
    return (Brawl){
        .defender = defender,
        .attack_weapon = handiest_weapon(board, attacker, true),
        .defence_weapon = handiest_weapon(board, defender, false),
        .from_behind = !arc_holds(man->body.at, man->facing, 180, board->men[attacker].body.at),
    };
}

static void add_the_man(Tally *dice, const Board *board, int man) {
    const Table *rules = board_rules(board);
    const Class *class = board_profile(board, man)->class;
    const Body *body = &board->men[man].body;
    tally_add(dice, class->name, rules->ranks[class->rank].dice);
    tally_add(dice, "flesh wounds", body_flesh_wounds(body) * rules->hand_to_hand.flesh_wound);
    tally_add(dice, "serious wounds", body_serious_wounds(body) * rules->hand_to_hand.serious_wound);
    tally_add(dice, "the fewest dice allowed", int_max(rules->hand_to_hand.fewest_dice - dice->total, 0));
}

Tally brawl_attack_dice(const Board *board, int attacker, const Brawl *brawl, int weapon) {
    const Table *rules = board_rules(board);
    Tally dice = {0};
    tally_add(&dice, rules->weapons[weapon].name, rules->weapons[weapon].attack);
    tally_add(&dice, "from behind", brawl->from_behind ? rules->hand_to_hand.from_behind : 0);
    add_the_man(&dice, board, attacker);
    return dice;
}

Tally brawl_defence_dice(const Board *board, const Brawl *brawl, int weapon) {
    const Table *rules = board_rules(board);
    const Body *body = &board->men[brawl->defender].body;
    Tally dice = {0};
    if (body->knocked_down || body->must_recover) {
        tally_add(&dice, "down or recovering", body->knocked_out ? 0 : rules->hand_to_hand.helpless_dice);
        return dice;
    }
    tally_add(&dice, rules->weapons[weapon].name, rules->weapons[weapon].defend);
    tally_add(&dice, "taken from behind", brawl->from_behind ? rules->hand_to_hand.taken_from_behind : 0);
    add_the_man(&dice, board, brawl->defender);
    return dice;
}

double brawl_casualty_chance(const Weapon *weapon) {
    int faces = 0;
    for (int face = 0; face < FACES; face++) {
        faces += weapon->effect[face].harm >= SERIOUS_WOUND;
    }
    return (double)faces / FACES;
}

static double chance_of_more_sixes(int dice, int other_dice) {
    double chance = 0;
    for (int sixes = 1; sixes <= dice; sixes++) {
        for (int fewer = 0; fewer < sixes; fewer++) {
            chance += dice_chance(dice, sixes, 1.0 / FACES) * dice_chance(other_dice, fewer, 1.0 / FACES);
        }
    }
    return chance;
}

void brawl_show_odds(json_t *answer, const Board *board, int attacker, const Brawl *brawl,
                     bool for_attacker) {
    Tally attack = brawl_attack_dice(board, attacker, brawl, brawl->attack_weapon);
    Tally defence = brawl_defence_dice(board, brawl, brawl->defence_weapon);
    const Tally *own = for_attacker ? &attack : &defence;
    const Tally *other = for_attacker ? &defence : &attack;
    const Weapon *weapon =
        &board_rules(board)->weapons[for_attacker ? brawl->attack_weapon : brawl->defence_weapon];
    double wins = chance_of_more_sixes(tally_dice(own), tally_dice(other));
    wire_odds(answer, "win", "To win", wins);
    wire_odds(answer, "lose", "To lose", chance_of_more_sixes(tally_dice(other), tally_dice(own)));
    wire_odds(answer, "casualty", "To kill or seriously wound", wins * brawl_casualty_chance(weapon));
    tally_show(answer, own);
}
