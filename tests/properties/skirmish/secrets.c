// What is secret in Fight in the Fog, from docs/rules/tapapa.md and docs/players/secrets.md, and how to
// change each. The roster is public, and so are an umpire's reinforcements until he swaps them.
#include "server/rules/skirmish/known/pieces.h"
#include "server/rules/skirmish/known/standing.h"
#include "server/rules/skirmish/secret/altered_ground.h"
#include "tests/properties/skirmish/rig.h"

enum { BUSH = 1 }; // among the stock kinds

static Skirmish *game_of(const Change *change) {
    return (Skirmish *)change->truth;
}

static Notebook *notebook_of(const Change *change) {
    return &game_of(change)->secrets.notebooks[change->owner];
}

// Those that are shuffled but not yet placed have faces too.
static int count_counters(const Truth *truth, Seat owner) {
    const Board *board = &((const Skirmish *)truth)->board;
    (void)owner;
    return board->stage < ASK_COUNTERS
               ? 0
               : int_max(board->counter_count, SIDES * board->scene->rules.setup.counters);
}

static bool is_unknown(const Change *change, int counter) {
    return !game_of(change)->board.counters[counter].revealed &&
           !has_looked(game_of(change), viewer_side(change->seating, change->observer), counter);
}

// Whoever has looked under a counter saw what is now there.
static void set_face(Skirmish *game, int counter, Face face) {
    game->secrets.faces[counter] = face;
    for (int side = 0; side < SIDES; side++) {
        if (has_looked(game, side, counter)) {
            game->secrets.notebooks[side].looks[counter] = face;
        }
    }
    if (face.man != NOBODY) {
        game->secrets.notebooks[face.side].numbers[face.man] = face.number;
    }
}

// Another counter whose face he does not know, and unless `side` is NOBODY, one of that side's. NOBODY if
// there is none.
static int another_unknown(const Change *change, int side) {
    int count = count_counters(change->truth, NO_SEAT);
    for (int i = 0, first = rng_below(change->rng, count); i < count && is_unknown(change, change->index);
         i++) {
        int other = (first + i) % count;
        if (other != change->index && is_unknown(change, other) &&
            (side == NOBODY || game_of(change)->secrets.faces[other].side == side)) {
            return other;
        }
    }
    return NOBODY;
}

// Men and blanks of either side change places.
static bool change_face(const Change *change) {
    Skirmish *game = game_of(change);
    int other = another_unknown(change, NOBODY);
    if (other == NOBODY) {
        return false;
    }
    Face kept = game->secrets.faces[change->index];
    set_face(game, change->index, game->secrets.faces[other]);
    set_face(game, other, kept);
    return true;
}

// Two of the enemy's counters change numbers, and keep their men.
static bool change_number(const Change *change) {
    Skirmish *game = game_of(change);
    Face face = game->secrets.faces[change->index];
    int other = face.side == viewer_side(change->seating, change->observer)
                    ? NOBODY
                    : another_unknown(change, face.side);
    if (other == NOBODY) {
        return false;
    }
    Face others = game->secrets.faces[other];
    set_face(game, change->index, (Face){face.side, others.number, face.man});
    set_face(game, other, (Face){face.side, face.number, others.man});
    return true;
}

// He forgets one look, and has had another.
static bool change_looks(const Change *change) {
    const Skirmish *game = game_of(change);
    if (game->board.stage != ASK_CARD || game->board.counter_count == 0) {
        return false;
    }
    for (int i = 0; i < 2; i++) {
        int counter = rng_below(change->rng, game->board.counter_count);
        notebook_of(change)->looks[counter] =
            has_looked(game, change->owner, counter) ? (Face){0} : game->secrets.faces[counter];
    }
    return true;
}

// With no counter for him to go under, a man can only stand somewhere else.
static bool change_guards(const Change *change) {
    Notebook *notebook = notebook_of(change);
    if (notebook->guard_count == 0) {
        return false;
    }
    if (!scene_has_counters(game_of(change)->board.scene)) {
        notebook->guards[0].at.y += notebook->guards[0].at.y > 0 ? -1 : 1;
        return true;
    }
    notebook->guard_count--;
    return true;
}

static bool change_written_numbers(const Change *change) {
    const Board *board = &game_of(change)->board;
    bool changed = false;
    for (int man = 0; man < MEN_MAX && board->stage < ASK_COUNTERS; man++) {
        int *number = &notebook_of(change)->numbers[man];
        changed |= *number > 0;
        *number = *number > 0 ? *number % board->scene->rules.setup.counters + 1 : 0;
    }
    return changed;
}

// That he has a standing answer to a look shows, since there is no pause. Which it is must not.
static bool change_standing_answer(const Change *change) {
    const Board *board = &game_of(change)->board;
    Known known = {board, notebook_of(change), seats_first(team_present(board, change->owner))};
    if (standing_holds(known, ASK_REVEALS)) {
        return false;
    }
    notebook_of(change)->standing[known.seat] =
        standing_with(known, standing_holds(known, REVEAL_OWN) ? REVEAL_NONE : REVEAL_OWN);
    return true;
}

static bool change_lot(const Change *change) {
    Orders *orders = &notebook_of(change)->orders;
    int count =
        terms_lot_count(&game_of(change)->board.scene->terms, orders->secret[change->owner], change->owner);
    if (count < 2 || game_of(change)->board.stage == GAME_OVER) {
        return false;
    }
    orders->lots[change->owner] = orders->lots[change->owner] % count + 1;
    return true;
}

// The side has none after all.
static bool change_secret_terms(const Change *change) {
    static const TermList NO_TERMS = {0};
    const TermList **terms = &notebook_of(change)->orders.secret[change->owner];
    if ((*terms)->count == 0 || game_of(change)->board.stage == GAME_OVER) {
        return false;
    }
    *terms = &NO_TERMS;
    return true;
}

// The deck has no order until a card is drawn, so this is the draw.
static bool change_next_card(const Change *change) {
    if (game_of(change)->board.stage != ASK_CARD) {
        return false;
    }
    change->dice->counters[STREAM_SHUFFLE]++;
    return true;
}

// A patch of bush that no piece is near enough to touch.
static bool add_ground(const Change *change) {
    const Board *board = &game_of(change)->board;
    Alteration patch = {.by_touch = true, .kind = BUSH, .disc.radius = INCH};
    patch.disc.centre.x = rng_below(change->rng, board->scene->ground.high.x);
    patch.disc.centre.y = rng_below(change->rng, board->scene->ground.high.y);
    patch.shape.box = box_grown((Box){patch.disc.centre, patch.disc.centre}, INCH);
    bool is_unfound = board->stage == ASK_CARD && (game_of(change)->alterations == NULL ||
                                                   game_of(change)->alterations->count < ALTERATIONS_MAX / 2);
    Pieces pieces = pieces_in_play(board);
    for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        is_unfound &=
            !point_within(piece_at(board, *piece), patch.disc.centre, INCH + board_rules(board)->setup.base);
    }
    if (is_unfound) {
        Altering altering = altered_ground_of(game_of(change), NULL);
        alterations_make(&altering, &patch);
    }
    return is_unfound;
}

const Secret SKIRMISH_SECRETS[] = {
    {"guards who are posted", change_guards, .one_in = 1},
    {"the numbers that a side has written", change_written_numbers, .one_in = 1},
    {"who is under a counter", change_face, count_counters, .one_in = 3, .ownerless = true},
    {"an enemy counter's number", change_number, count_counters, .one_in = 6, .ownerless = true},
    {"what a side has seen under counters", change_looks, .one_in = 1},
    {"whether a side reveals its own men unasked", change_standing_answer, .one_in = 1},
    {"the lot that a side has drawn", change_lot, .one_in = 1},
    {"a side's secret terms", change_secret_terms, .one_in = 1},
    {"a side's own dice", change_secret_dice, .one_in = 1},
    {"ground that nobody has found", add_ground, .one_in = 2, .ownerless = true},
    {"the next card", change_next_card, .ownerless = true},
    {0},
};
