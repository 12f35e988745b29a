// Who is in contact with whom, and the steps of a fight.
#include "server/rules/skirmish/secret/brawl.h"

#include "server/rules/skirmish/known/brawl_dice.h"
#include "server/rules/skirmish/known/walk.h"
#include "server/rules/skirmish/secret/nerve.h"
#include "server/rules/skirmish/secret/turn.h"
#include "server/rules/skirmish/secret/wounds.h"

static bool touches_enemy(const Board *board, int man, Point at, int other) {
    return board_profile(board, other)->side != board_profile(board, man)->side &&
           piece_in_play(board, figure_piece(other)) &&
           point_within(at, board->men[other].body.at, board_rules(board)->setup.base);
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
            !board->men[other].body.knocked_down && conscious_enemies_touching(board, other) < 2) {
            return true;
        }
    }
    return false;
}

int brawl_man_asked(const Board *board) {
    const Turn *turn = board_turn(board);
    bool attacker = turn->question == ASK_ATTACK || (turn->question == ASK_BLOW && turn->brawl.attacker_won);
    return attacker ? turn->man : turn->brawl.defender;
}

int brawl_dice_with(const Board *board, int weapon) {
    const Turn *turn = board_turn(board);
    Tally dice = turn->question == ASK_ATTACK ? brawl_attack_dice(board, turn->man, &turn->brawl, weapon)
                                              : brawl_defence_dice(board, &turn->brawl, weapon);
    return tally_dice(&dice);
}

void brawl_begin(Play *play, int defender) {
    const Board *board = play->board;
    Turn *turn = play_turn(play);
    turn->brawl = brawl_plan(board, turn->man, defender);
    turn->question = ASK_ATTACK;
    play_face(play, turn->man, board->men[defender].body.at);
    Deed attack = {
        .seat = turn->action.seat, .piece = figure_piece(turn->man), .target = figure_piece(defender)};
    play_report(play, &attack,
                wire_event("attack", "hand-to-hand", "%s attacks %s%s.",
                           board_profile(board, turn->man)->name, board_profile(board, defender)->name,
                           turn->brawl.from_behind ? " from behind" : ""));
}

static bool check_fight(Known known, const Deed *deed, Refusal *refusal) {
    const Board *board = known.board;
    return turn_allows_figure(board, deed, refusal) &&
           ((deed->target.kind == FIGURE &&
             touches_enemy(board, deed->piece.index, piece_at(board, deed->piece), deed->target.index)) ||
            refuse(refusal, "illegal", "He can fight only an enemy figure that he is touching."));
}

static void preview_fight(Known known, const Deed *deed, json_t *answer) {
    Brawl brawl = brawl_plan(known.board, deed->piece.index, deed->target.index);
    wire_set_format(answer, "text", "Fight %s. The odds suppose that each picks the weapon with most dice.",
                    piece_name(known.board, deed->target).text);
    brawl_show_odds(answer, known.board, deed->piece.index, &brawl, true);
}

static void fight(Play *play, const Deed *deed) {
    brawl_begin(play, deed->target.index);
}

const Verb FIGHT = {
    .name = "fight",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_TARGET,
    .intent = "fight",
    .check = check_fight,
    .preview = preview_fight,
    .carry_out = fight,
};

static void strike(Play *play, const Deed *deed) {
    (void)deed;
    const Board *board = play->board;
    Turn *turn = play_turn(play);
    bool attacker_won = turn->brawl.attacker_won;
    const Weapon *weapon =
        &board_rules(board)->weapons[attacker_won ? turn->brawl.attack_weapon : turn->brawl.defence_weapon];
    Piece loser = figure_piece(attacker_won ? turn->brawl.defender : turn->man);
    Seat winning_side = seat_opponent(board_profile(board, loser.index)->side);
    Throw throw = play_throw(play, 1);
    json_t *event = wounds_inflict(play, loser, winning_side, CHEST, weapon->effect[throw.faces[0] - 1]);
    throw_show(event, phrase("Effect of the %s", weapon->name).text, &throw, NULL);
    nerve_test_if_owed(play, loser);
    turn->question = ASK_SPOT;
}

const Verb STRIKE = {.name = "strike", .when = WHEN(ASK_BLOW), .carry_out = strike};

static void show_throw(json_t *event, const Board *board, int man, int weapon, const Throw *throw,
                       const Tally *dice) {
    Phrase label =
        phrase("%s, %s", board_profile(board, man)->name, board_rules(board)->weapons[weapon].name);
    tally_show(throw_show(event, label.text, throw, "more sixes"), dice);
}

// Returns the winner, or NOBODY.
static int exchange_blows(Play *play) {
    const Board *board = play->board;
    Turn *turn = play_turn(play);
    Brawl *brawl = &turn->brawl;
    Tally attack_dice = brawl_attack_dice(board, turn->man, brawl, brawl->attack_weapon);
    Tally defence_dice = brawl_defence_dice(board, brawl, brawl->defence_weapon);
    Throw attack = play_throw(play, tally_dice(&attack_dice));
    Throw defence = play_throw(play, tally_dice(&defence_dice));
    int lead = throw_count(&attack, FACES) - throw_count(&defence, FACES);
    brawl->attacker_won = lead > 0;
    int winner = brawl->attacker_won ? turn->man : brawl->defender;

    json_t *event = lead == 0 ? wire_event("melee", "hand-to-hand", "Neither gets the better of it.")
                              : wire_event("melee", "hand-to-hand", "%s gets the better of it.",
                                           board_profile(board, winner)->name);
    Deed blows = {
        .seat = turn->action.seat, .piece = figure_piece(turn->man), .target = figure_piece(brawl->defender)};
    play_report(play, &blows, event);
    show_throw(event, board, turn->man, brawl->attack_weapon, &attack, &attack_dice);
    if (defence.count > 0) {
        show_throw(event, board, brawl->defender, brawl->defence_weapon, &defence, &defence_dice);
    }
    return lead == 0 ? NOBODY : winner;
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
        strike(play, NULL);
    }
}

static bool check_wield(Known known, const Deed *deed, Refusal *refusal) {
    const Profile *man = board_profile(known.board, brawl_man_asked(known.board));
    for (int i = 0; i < man->weapon_count; i++) {
        if (man->weapons[i] == deed->weapon) {
            return true;
        }
    }
    return refuse(refusal, "illegal", "%s has no %s.", man->name,
                  board_rules(known.board)->weapons[deed->weapon].name);
}

static void take_up(Brawl *brawl, Question question, int weapon) {
    *(question == ASK_ATTACK ? &brawl->attack_weapon : &brawl->defence_weapon) = weapon;
}

static void preview_wield(Known known, const Deed *deed, json_t *answer) {
    const Turn *turn = board_turn(known.board);
    Brawl brawl = turn->brawl;
    take_up(&brawl, turn->question, deed->weapon);
    wire_set_format(answer, "text", "Fight with the %s.",
                    board_rules(known.board)->weapons[deed->weapon].name);
    if (turn->question == ASK_ATTACK) {
        wire_append_text(answer, "lines",
                         "The odds suppose that the defender picks the weapon with most dice.");
    }
    brawl_show_odds(answer, known.board, turn->man, &brawl, turn->question == ASK_ATTACK);
}

static void wield(Play *play, const Deed *deed) {
    Turn *turn = play_turn(play);
    take_up(&turn->brawl, turn->question, deed->weapon);
    if (turn->question == ASK_ATTACK && man_is_conscious(play->board, turn->brawl.defender)) {
        turn->question = ASK_DEFENCE;
    } else {
        settle(play);
    }
}

const Verb WIELD = {
    .name = "wield",
    .when = WHEN(ASK_ATTACK) | WHEN(ASK_DEFENCE),
    .takes = TAKES_WEAPON,
    .check = check_wield,
    .preview = preview_wield,
    .carry_out = wield,
};

static Walk way_out(const Board *board, const Deed *deed) {
    return walk_up_to(board, figure_piece(brawl_man_asked(board)), deed->place,
                      board_rules(board)->moving.reposition);
}

static bool check_break_off(Known known, const Deed *deed, Refusal *refusal) {
    return brawl_enemy_in_contact(known.board, brawl_man_asked(known.board),
                                  way_out(known.board, deed).line.to) == NOBODY ||
           refuse(refusal, "illegal", "That would not take him clear of the enemy.");
}

static void preview_break_off(Known known, const Deed *deed, json_t *answer) {
    wire_set_text(answer, "text", "Give up the blow and step clear.");
    walk_show(answer, known.board, way_out(known.board, deed));
}

static void break_off(Play *play, const Deed *deed) {
    Piece winner = figure_piece(brawl_man_asked(play->board));
    Walk walk = way_out(play->board, deed);
    walk_take(play, winner, walk);
    play->board->men[winner.index].aim = (Piece){0};
    // It is a Reposition, so he may face as he likes; left to himself he keeps his eyes on the enemy.
    play_face(play, winner.index, deed->has_face ? deed->face : walk.line.from);
    walk_announce(play, winner, walk,
                  wire_event("move", "hand-to-hand", "%s breaks off.", piece_name(play->board, winner).text));
    play_turn(play)->question = ASK_SPOT;
}

const Verb BREAK_OFF = {
    .name = "break_off",
    .when = WHEN(ASK_BLOW),
    .takes = TAKES_TO | MAY_TAKE_FACE,
    .check = check_break_off,
    .preview = preview_break_off,
    .carry_out = break_off,
};
