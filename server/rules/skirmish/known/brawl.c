#include "server/rules/skirmish/known/brawl.h"
#include "server/rules/skirmish/known/obstacles.h"

static bool touches_enemy(const Board *board, int man, Point at, int other) {
    return board_profile(board, other)->side != board_profile(board, man)->side &&
           piece_in_play(board, figure_piece(other)) &&
           obstacle_allows_contact(board, (Segment){at, board->men[other].body.at});
}

int brawl_enemy_in_contact(const Board *board, int man, Point at) {
    int nearest = NOBODY;
    for (int other = 0; other < board->scene->man_count; other++) {
        if (touches_enemy(board, man, at, other) &&
            (nearest == NOBODY || point_distance_squared(at, board->men[other].body.at) <
                                      point_distance_squared(at, board->men[nearest].body.at))) {
            nearest = other;
        }
    }
    return nearest;
}

static int conscious_enemies_touching(const Board *board, int man) {
    int count = 0;
    for (int other = 0; other < board->scene->man_count; other++) {
        count += touches_enemy(board, man, board->men[man].body.at, other) && man_is_conscious(board, other);
    }
    return count;
}

bool brawl_is_fighting(const Board *board, Piece piece) {
    return piece.kind == FIGURE && man_is_conscious(board, piece.index) &&
           conscious_enemies_touching(board, piece.index) > 0;
}

bool brawl_holds(const Board *board, int man) {
    for (int other = 0; other < board->scene->man_count; other++) {
        if (touches_enemy(board, man, board->men[man].body.at, other) &&
            !board->men[other].body.knocked_down && conscious_enemies_touching(board, other) < 2 &&
            obstacle_between(board, (Segment){board->men[man].body.at, board->men[other].body.at}) == NULL) {
            return true;
        }
    }
    return false;
}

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

bool brawl_is_behind(const Board *board, int defender, Point from) {
    return !arc_holds(board->men[defender].body.at, board->men[defender].facing, 180, from);
}

Brawl brawl_plan(const Board *board, int attacker, int defender) {
    return (Brawl){
        .defender = defender,
        .attack_weapon = handiest_weapon(board, attacker, true),
        .defence_weapon = handiest_weapon(board, defender, false),
        .from_behind = brawl_is_behind(board, defender, board->men[attacker].body.at),
    };
}

static void add_the_man(Tally *dice, const Board *board, int man) {
    const Table *rules = board_rules(board);
    const Class *class = board_profile(board, man)->class;
    const Body *body = &board->men[man].body;
    tally_add(dice, class->name, rules->ranks[class->rank].dice + class->fight);
    tally_add(dice, "flesh wounds", body_flesh_wounds(body) * rules->hand_to_hand.flesh_wound);
    tally_add(dice, "serious wounds", body_serious_wounds(body) * rules->hand_to_hand.serious_wound);
    tally_add(dice, "the fewest dice allowed", int_max(rules->hand_to_hand.fewest_dice - dice->total, 0));
}

Tally brawl_dice(const Board *board, int attacker, const Brawl *brawl, bool attacking) {
    const Table *rules = board_rules(board);
    const Weapon *weapon = &rules->weapons[attacking ? brawl->attack_weapon : brawl->defence_weapon];
    const Body *defender = &board->men[brawl->defender].body;
    Tally dice = {0};
    if (attacking) {
        tally_add(&dice, weapon->name, weapon->attack);
        tally_add(&dice, "from behind", brawl->from_behind ? rules->hand_to_hand.from_behind : 0);
        add_the_man(&dice, board, attacker);
    } else if (defender->knocked_down || defender->must_recover) {
        tally_add(&dice, "down or recovering", defender->knocked_out ? 0 : rules->hand_to_hand.helpless_dice);
    } else {
        tally_add(&dice, weapon->name, weapon->defend);
        tally_add(&dice, "taken from behind", brawl->from_behind ? rules->hand_to_hand.taken_from_behind : 0);
        const Ground *cover = cover_in_a_fight(board, (Segment){board->men[attacker].body.at, defender->at});
        if (cover != NULL) {
            tally_add_for(&dice, "defending the ", cover->name, cover->defence);
        }
        add_the_man(&dice, board, brawl->defender);
    }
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

BrawlOdds brawl_odds(const Board *board, int attacker, const Brawl *brawl, bool attacking) {
    const Weapon *weapons = board_rules(board)->weapons;
    const Weapon *held[] = {&weapons[brawl->defence_weapon], &weapons[brawl->attack_weapon]};
    Tally own = brawl_dice(board, attacker, brawl, attacking);
    Tally other = brawl_dice(board, attacker, brawl, !attacking);
    double wins = chance_of_more_sixes(tally_dice(&own), tally_dice(&other));
    double loses = chance_of_more_sixes(tally_dice(&other), tally_dice(&own));
    return (BrawlOdds){wins, loses, wins * brawl_casualty_chance(held[attacking]),
                       loses * brawl_casualty_chance(held[!attacking])};
}

int brawl_man_asked(const Board *board) {
    const Turn *turn = board_turn(board);
    bool attacker = turn->question == ASK_ATTACK || (turn->question == ASK_BLOW && turn->brawl.attacker_won);
    return attacker ? turn->man : turn->brawl.defender;
}

Brawl brawl_with(const Board *board, int weapon) {
    Brawl brawl = board_turn(board)->brawl;
    *(board_question(board) == ASK_ATTACK ? &brawl.attack_weapon : &brawl.defence_weapon) = weapon;
    return brawl;
}

Walk brawl_way_out(const Board *board, const Deed *deed) {
    return walk_up_to(board, figure_piece(brawl_man_asked(board)), deed->place,
                      board_rules(board)->moving.reposition);
}

bool check_fight(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    return (deed->target.kind == FIGURE &&
            touches_enemy(board, deed->piece.index, piece_at(board, deed->piece), deed->target.index)) ||
           ILLEGAL(refusal, "He can fight only an enemy figure that he is touching.");
}

bool check_wield(Known known, const Deed *deed, Refusal *refusal) {
    const Profile *man = board_profile(known.board, brawl_man_asked(known.board));
    for (int i = 0; i < man->weapon_count; i++) {
        if (man->weapons[i] == deed->weapon) {
            return true;
        }
    }
    return ILLEGAL(refusal, "%s has no %s.", man->name, board_rules(known.board)->weapons[deed->weapon].name);
}

bool check_break_off(Known known, const Deed *deed, Refusal *refusal) {
    return brawl_enemy_in_contact(known.board, brawl_man_asked(known.board),
                                  brawl_way_out(known.board, deed).line.to) == NOBODY ||
           ILLEGAL(refusal, "That would not take him clear of the enemy.");
}
