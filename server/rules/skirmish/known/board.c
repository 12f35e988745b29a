#include "server/rules/skirmish/known/board.h"

const char *const QUESTION_WORDS[] = {
    "nothing", "terrain", "camp",      "tracks",    "horses",    "guards", "numbers", "counters",
    "card",    "action",  "interrupt", "distance",  "shot",      "attack", "defence", "blow",
    "spot",    "reveal",  "facing",    "turn_over", "game_over", NULL,
};

const char *const CORNER_NAMES[CORNERS] = {"north-west", "north-east", "south-east", "south-west"};

Question board_question(const Board *board) {
    return board->depth > 0 ? board_turn(board)->question : board->stage;
}

static Seat asked_in_turn(const Board *board) {
    const Turn *turn = board_turn(board);
    Seat owner = board_profile(board, turn->man)->side;
    switch (turn->question) {
    case ASK_INTERRUPT:
    case ASK_DEFENCE:
        return seat_opponent(owner);
    case ASK_BLOW:
        return turn->brawl.attacker_won ? owner : seat_opponent(owner);
    case ASK_FACING:
        return board_profile(board, turn->revealed)->side;
    default:
        return owner;
    }
}

bool board_asks(const Board *board, Seat seat) {
    if (seat == SPECTATORS) {
        return false;
    }
    switch (board_question(board)) {
    case ASK_NOTHING:
    case GAME_OVER:
        return false;
    case ASK_TERRAIN:
    case ASK_TRACKS:
        return seat == board->landscaper;
    case ASK_CAMP:
        return seat != board->landscaper;
    case ASK_HORSES:
        return seat == (board->horse_count < board->scene->sides[0].horses ? 0 : 1);
    case ASK_GUARDS:
    case ASK_NUMBERS:
        return !board->done[seat];
    case ASK_COUNTERS:
        return seat == (board->landscaper + board->counter_count) % SIDES;
    case ASK_CARD:
        return seat == (board->first_asked + board->declined) % SIDES;
    default:
        return seat == asked_in_turn(board);
    }
}

void board_add_landmark(Board *board, Landmark landmark) {
    placed_index(board->landmark_strips, &board->scene->terrain, board->landmark_count, landmark);
    board->landmarks[board->landmark_count++] = landmark;
}

void board_stand_man(Board *board, int man, Body body) {
    Man *figure = &board->men[man];
    figure->presence = MAN_REVEALED;
    figure->body = body;
    figure->facing = heading_between(body.at, box_centre(board->scene->ground), (Heading){0, -1});
}

const char *party_role(const Board *board, Seat seat) {
    return board->scene->sides[seat].role;
}

const char *party_name(const Board *board, Seat seat) {
    return board->scene->sides[seat].name;
}
