#include "server/rules/skirmish/secret/nerve.h"

#include "server/rules/skirmish/secret/riding.h"

static bool has_a_mystic_near(const Board *board, int man) {
    for (int other = 0; other < board->scene->man_count; other++) {
        const Profile *profile = board_profile(board, other);
        if (profile->mystic && profile->side == board_profile(board, man)->side &&
            man_is_conscious(board, other) &&
            point_within(board->men[man].body.at, board->men[other].body.at,
                         board_rules(board)->nerve.mystic_reach)) {
            return true;
        }
    }
    return false;
}

static Tally nerve_dice(const Board *board, int man) {
    const Table *rules = board_rules(board);
    const Class *class = board_profile(board, man)->class;
    const Body *body = &board->men[man].body;
    Tally dice = {0};
    tally_add(&dice, class->name, rules->ranks[class->rank].nerve);
    tally_add(&dice, "flesh wounds", body_flesh_wounds(body) * rules->nerve.flesh_wound);
    tally_add(&dice, "serious wounds", body_serious_wounds(body) * rules->nerve.serious_wound);
    tally_add(&dice, "a Mystic Warrior near", has_a_mystic_near(board, man) ? rules->nerve.mystic : 0);
    return dice;
}

static void test(Play *play, int man) {
    Board *board = play->board;
    if (!board->scene->nerve || board_profile(board, man)->mystic) {
        return;
    }
    Tally dice = nerve_dice(board, man);
    Throw throw = play_throw(play, tally_dice(&dice));
    bool holds = throw_count(&throw, FACES) > 0;
    json_t *event = wire_event("nerve", "nerve",
                               holds ? "%s keeps his nerve." : "%s has had enough, and leaves the fight.",
                               board_profile(board, man)->name);
    tally_show(throw_show(play_announce(play, figure_piece(man), event), "Nerve", &throw, "a six"), &dice);
    if (!holds) {
        board->men[man].presence = MAN_BROKEN;
        board->men[man].aim = (Piece){0};
        riding_unseat(play, figure_piece(man));
        play_spoil_aims(play, figure_piece(man));
    }
}

void nerve_test_if_owed(Play *play, Piece piece) {
    if (piece.kind == FIGURE && man_is_conscious(play->board, piece.index) &&
        play_body(play, piece)->owes_nerve) {
        play_body(play, piece)->owes_nerve = false;
        test(play, piece.index);
    }
}

// Men known to be dead, seriously wounded or broken.
static int nerve_known_losses(const Board *board, Seat side) {
    int losses = 0;
    for (int man = 0; man < board->scene->man_count; man++) {
        bool down = man_is_lost(board, man) || body_is_casualty(&board->men[man].body);
        losses += down && board_profile(board, man)->side == side;
    }
    return losses;
}

static void shake(Play *play, Seat side) {
    Board *board = play->board;
    board->shaken[side] = true;
    events_announce(play->sink, wire_event("shaken", "nerve",
                                           "With %d of %d known to be down, the rest of %s test their nerve.",
                                           nerve_known_losses(board, side), board->scene->sides[side].men,
                                           party_name(board, side)));
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == side && man_is_conscious(board, man)) {
            test(play, man);
        }
    }
}

bool nerve_is_shaken(const Board *board, Seat side) {
    int threshold = board->scene->sides[side].men * board_rules(board)->nerve.shaken_percent;
    return board->scene->nerve && !board->shaken[side] && nerve_known_losses(board, side) * 100 >= threshold;
}

void nerve_test_shaken_sides(Play *play) {
    for (Seat side = 0; side < SIDES; side++) {
        if (nerve_is_shaken(play->board, side)) {
            shake(play, side);
        }
    }
}
