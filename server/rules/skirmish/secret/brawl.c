// The steps of a fight, hand to hand.
#include "server/rules/skirmish/known/brawl.h"

#include "server/rules/skirmish/secret/turn.h"
#include "server/rules/skirmish/secret/wounds.h"

static Deed the_attack(const Board *board) {
    const Turn *turn = board_turn(board);
    return (Deed){.seat = board->men[turn->man].commander,
                  .piece = figure_piece(turn->man),
                  .target = figure_piece(turn->brawl.defender)};
}

void brawl_begin(Play *play, int defender) {
    Turn *turn = play_turn(play);
    turn->brawl = brawl_plan(play->board, turn->man, defender);
    turn->question = ASK_ATTACK;
    play_face(play, turn->man, play->board->men[defender].body.at);
    Deed attack = the_attack(play->board);
    play_tell(play, &(Event){EVENT_ATTACK, .deed = &attack});
}

void do_fight(Play *play, const Deed *deed) {
    brawl_begin(play, deed->target.index);
}

void do_strike(Play *play, const Deed *deed) {
    (void)deed;
    const Board *board = play->board;
    Turn *turn = play_turn(play);
    bool attacker_won = turn->brawl.attacker_won;
    const Weapon *weapon =
        &board_rules(board)->weapons[attacker_won ? turn->brawl.attack_weapon : turn->brawl.defence_weapon];
    Piece loser = figure_piece(attacker_won ? turn->brawl.defender : turn->man);
    int winning_side = seat_opponent(board_profile(board, loser.index)->side);
    int face = play_throw(play, 1).faces[0];
    wounds_inflict(play, loser, winning_side,
                   (Wound){CHEST, weapon->effect[face - 1], face, .weapon = weapon});
    nerve_test_if_owed(play, loser);
    turn->question = ASK_SPOT;
}

// Returns the winner, or NOBODY.
static int exchange_blows(Play *play) {
    Turn *turn = play_turn(play);
    Tally attack_dice = brawl_dice(play->board, turn->man, &turn->brawl, true);
    Tally defence_dice = brawl_dice(play->board, turn->man, &turn->brawl, false);
    Throw attack = play_throw(play, tally_dice(&attack_dice));
    Throw defence = play_throw(play, tally_dice(&defence_dice));
    int lead = throw_count(&attack, FACES) - throw_count(&defence, FACES);
    turn->brawl.attacker_won = lead > 0;
    Deed blows = the_attack(play->board);
    play_tell(play,
              &(Event){EVENT_MELEE, &blows, .success = lead != 0, .throw = &attack, .defence = &defence});
    return lead == 0 ? NOBODY : lead > 0 ? turn->man : turn->brawl.defender;
}

static void settle(Play *play) {
    Turn *turn = play_turn(play);
    int winner = exchange_blows(play);
    if (man_is_conscious(play->board, turn->brawl.defender)) {
        play_face(play, turn->brawl.defender, play->board->men[turn->man].body.at);
    }
    turn->question = winner == NOBODY ? ASK_SPOT : ASK_BLOW;
    if (winner == NOBODY) {
        return;
    }
    // A winner who cannot walk away has nothing to choose.
    const Body *body = &play->board->men[winner].body;
    if (body_is_crippled(body) || body->knocked_down || body->must_recover) {
        do_strike(play, NULL);
    }
}

void do_wield(Play *play, const Deed *deed) {
    Turn *turn = play_turn(play);
    turn->brawl = brawl_with(play->board, deed->weapon);
    if (turn->question == ASK_ATTACK && man_is_conscious(play->board, turn->brawl.defender)) {
        turn->question = ASK_DEFENCE;
    } else {
        settle(play);
    }
}

void do_break_off(Play *play, const Deed *deed) {
    Piece winner = figure_piece(brawl_man_asked(play->board));
    Walk walk = brawl_way_out(play->board, deed);
    play_walk(play, winner, walk);
    play->board->men[winner.index].aim = (Piece){0};
    // It is a Reposition, so he may face as he likes; left to himself he keeps his eyes on the enemy.
    play_face(play, winner.index, deed->has_face ? deed->face : walk.line.from);
    play_tell(play, &(Event){EVENT_BREAK_OFF, .piece = winner, .walk = &walk});
    play_turn(play)->question = ASK_SPOT;
}
