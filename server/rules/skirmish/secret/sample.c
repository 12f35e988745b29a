// Deals secrets that fit what one viewer knows.
#include "server/rules/seeded_dice.h"
#include "server/rules/skirmish/secret/recruits.h"
#include "server/rules/skirmish/secret/setup.h"

typedef struct {
    Skirmish *game;
    Known known;
    const Inference *inference; // or NULL
    Rng *rng;
    int count; // of counters, with those that are shuffled but not yet placed
    bool found[MEN_MAX];
    bool taken[SIDES][COUNTERS_A_SIDE_MAX + 1]; // by number
} Deal;

// A man's card is public, and a recruit's is a copy of one of the scenario's.
static void copy_recruits(Skirmish *game, const Scene *seen) {
    for (const Profile *man = seen->men + game->scenario->man_count; man < seen->men + seen->man_count;
         man++) {
        const Profile *like = seen->men;
        while (like->side != man->side || like->class != man->class || like->gun_count != man->gun_count ||
               like->weapon_count != man->weapon_count || !SAME(like->guns, man->guns) ||
               !SAME(like->weapons, man->weapons)) {
            like++;
        }
        recruits_enlist(game, (int)(like - seen->men), man->name);
    }
}

// What Kohu would have done for a side, as far as it has got.
static void muster(Skirmish *game, int side, Rng *rng) {
    SeededDice dice = seeded_dice(rng, game->board.scene->seating.seats);
    Seat leader = seats_first(team_present(&game->board, side));
    Play play = {&game->board, &game->secrets, &dice.dice, NULL};
    bool done = game->board.done[side];
    if (game->board.stage == ASK_GUARDS) {
        int *posted = &game->secrets.notebooks[side].guard_count;
        muster_auto_guards(&play, leader);
        *posted = done ? *posted : rng_between(rng, 0, *posted);
    } else if (game->board.stage == ASK_NUMBERS && done) {
        muster_auto_numbers(&play, leader);
    }
    game->board.done[side] = done;
}

static bool is_hidden(const Deal *deal, int man) {
    return deal->game->board.men[man].presence == MAN_HIDDEN;
}

static void lay(Deal *deal, int counter, Face face) {
    deal->game->secrets.faces[counter] = face;
    deal->taken[face.side][face.number] = true;
    if (face.man != NOBODY && is_hidden(deal, face.man) != deal->game->board.counters[counter].revealed) {
        deal->found[face.man] = true;
        if (face.side != known_side(deal->known)) {
            deal->game->secrets.notebooks[face.side].numbers[face.man] = face.number;
        }
    }
}

// He believes his own eyes, unless a human umpire has made that impossible.
static void lay_looks(Deal *deal) {
    for (int counter = 0; counter < deal->count; counter++) {
        Face look = deal->known.notebook->looks[counter];
        if (look.number > 0 && look.man != NOBODY && !deal->game->board.counters[counter].revealed &&
            (deal->found[look.man] || !is_hidden(deal, look.man))) {
            look.man = NOBODY;
            deal->game->secrets.tampered = true;
        }
        if (look.number > 0) {
            lay(deal, counter, look);
        }
    }
}

// One of the counters that he has not looked under, or one that he saw empty. NOBODY if there is none.
static int any_counter(const Deal *deal, bool revealed, bool seen_empty) {
    int counters[COUNTERS_MAX];
    int count = 0;
    for (int counter = 0; counter < deal->count; counter++) {
        Face face = deal->game->secrets.faces[counter];
        if (deal->game->board.counters[counter].revealed == revealed &&
            (seen_empty ? face.man == NOBODY : face.number == 0)) {
            counters[count++] = counter;
        }
    }
    return count > 0 ? counters[rng_below(deal->rng, count)] : NOBODY;
}

// The same for a hidden man of that side, by the odds that he has inferred.
static int likely_counter(const Deal *deal, int side) {
    float odds[COUNTERS_MAX];
    for (int i = 0; i < deal->count; i++) {
        bool is_free = !deal->game->board.counters[i].revealed && deal->game->secrets.faces[i].number == 0;
        odds[i] = is_free ? deal->inference->odds[side][i] : 0;
    }
    int counter = inference_draw(odds, deal->count, deal->rng);
    return counter != NONE ? counter : any_counter(deal, false, false);
}

// A blank with a number not yet dealt, of that side or of either. Only an umpire adds the higher numbers.
static Face any_blank(const Deal *deal, int side) {
    Face blanks[COUNTERS_MAX];
    int count = 0;
    int usual = deal->game->scenario->rules.setup.counters;
    for (int number = 1; number <= COUNTERS_A_SIDE_MAX && (number <= usual || count == 0); number++) {
        for (int owner = 0; owner < SIDES; owner++) {
            if (!deal->taken[owner][number] && (side == NOBODY || side == owner)) {
                blanks[count++] = (Face){owner, number, NOBODY};
            }
        }
    }
    return count > 0 ? blanks[rng_below(deal->rng, count)]
                     : (Face){int_max(side, 0), COUNTERS_A_SIDE_MAX, NOBODY};
}

// A man of his own who has been revealed took his number with him, so he is dealt a counter that is gone.
static void deal_man(Deal *deal, int man) {
    int side = board_profile(deal->known.board, man)->side;
    int number = deal->known.notebook->numbers[man];
    if (deal->found[man] || (!is_hidden(deal, man) && number == 0)) {
        return;
    }
    int counter = is_hidden(deal, man) && deal->inference != NULL
                      ? likely_counter(deal, side)
                      : any_counter(deal, !is_hidden(deal, man), false);
    if (counter == NOBODY && is_hidden(deal, man)) {
        counter = any_counter(deal, false, true);
        deal->game->secrets.tampered = true;
    }
    if (counter != NOBODY) {
        lay(deal, counter, (Face){side, number > 0 ? number : any_blank(deal, side).number, man});
    }
}

static void deal_faces(Skirmish *game, Known known, const Inference *inference, Rng *rng) {
    const Board *board = known.board;
    Deal deal = {game, known, inference, rng,
                 .count = int_max(counters_in_game(board), board->counter_count)};
    for (int man = 0; man < board->scene->man_count; man++) {
        deal.taken[board_profile(board, man)->side][known.notebook->numbers[man]] = true;
    }
    lay_looks(&deal);
    for (int man = 0; man < board->scene->man_count; man++) {
        deal_man(&deal, man);
    }
    for (int counter = 0; counter < deal.count; counter++) {
        if (game->secrets.faces[counter].number == 0) {
            lay(&deal, counter, any_blank(&deal, NOBODY));
        }
    }
}

// The side has only the secret terms that he has guessed at, until the end shows them. Its lot is one of the
// open ones.
static void deal_orders(Skirmish *game, int side, const Inference *inference, Rng *rng) {
    static const TermList NO_TERMS = {0};
    const Board *board = &game->board;
    Orders *orders = &game->secrets.notebooks[side].orders;
    *orders = (Orders){.memory = board->orders.memory};
    orders->secret[side] = board->stage == GAME_OVER ? board->orders.secret[side]
                           : inference != NULL       ? &inference->enemy_terms
                                                     : &NO_TERMS;
    int lots = terms_lot_count(&board->scene->terms, &NO_TERMS, side);
    orders->lots[side] = board->stage == GAME_OVER ? board->orders.lots[side]
                         : lots > 0                ? rng_between(rng, 1, lots)
                                                   : 0;
}

// The side has looked under those that it was seen to, and under any that it is deciding on.
static void deal_looks(Skirmish *game, int side) {
    const Board *board = &game->board;
    bool is_deciding = board_question(board) == ASK_REVEAL && board_asked(board) & team_present(board, side);
    for (int i = 0; i < board->counter_count; i++) {
        if (board->counters[i].kept_quiet[side] || (is_deciding && i == board_turn(board)->spotted)) {
            game->secrets.notebooks[side].looks[i] = game->secrets.faces[i];
        }
    }
}

void skirmish_sample(Skirmish *skirmish, Known known, const Inference *inference, Rng *rng) {
    const Board *board = known.board;
    copy_recruits(skirmish, board->scene);
    const Scene *scene = skirmish->board.scene;
    skirmish->board = *board;
    skirmish->board.scene = scene;
    if (board->stage >= ASK_COUNTERS) {
        deal_faces(skirmish, known, inference, rng);
    }
    for (int side = 0; side < SIDES; side++) {
        deal_orders(skirmish, side, inference, rng);
        if (side == known_side(known)) {
            skirmish->secrets.notebooks[side] = *known.notebook;
        } else if (board->stage < ASK_COUNTERS) {
            muster(skirmish, side, rng);
        } else {
            deal_looks(skirmish, side);
        }
    }
}
