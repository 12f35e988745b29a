// Why the computer would give a command in Fight in the Fog, in the terms that it weighs.
#include "protocol/wire.h"
#include "server/computer/advice.h"
#include "server/computer/skirmish/choice.h"
#include "server/computer/skirmish/objectives.h"
#include "server/rules/skirmish/known/moving.h"

#include <stdlib.h>

typedef struct {
    const Picture *picture;
    const Deed *deed;
    const Contact *actor; // each is NULL unless the deed names one
    const Contact *target;
    Phrase piece;
} Decision;

static Phrase name_of(const Decision *decision, const Contact *contact) {
    return piece_name(decision->picture->board, contact->piece);
}

static const char *gun_name(const Decision *decision) {
    return board_rules(decision->picture->board)->guns[decision->deed->gun].name;
}

// As in "Counter 3 hides an enemy".
static Phrase what_is_known(const Decision *decision, const Contact *contact) {
    Phrase name = name_of(decision, contact);
    if (contact->unknown) {
        return phrase("%s has %s of hiding an enemy", name.text, advice_chance(contact->holds[THEIRS]).text);
    }
    const char *held = contact->holds[OURS] > 0     ? "your own man"
                       : contact->holds[THEIRS] > 0 ? "an enemy"
                                                    : "nobody";
    return phrase("you have seen that %s hides %s", name.text, held);
}

// The one that the move heads for most squarely, or NULL if it heads for none.
static const Contact *one_ahead(const Contacts *contacts, const Contact *mover, Point end) {
    const Contact *best = NULL;
    int most = point_distance(contact_at(mover), end) / 2;
    FOR_CONTACTS (each, *contacts) {
        int gain =
            point_distance(contact_at(mover), contact_at(*each)) - point_distance(end, contact_at(*each));
        best = gain > most ? *each : best;
        most = int_max(most, gain);
    }
    return best;
}

static Phrase purpose_of_own_move(const Decision *decision, const Spot *end) {
    const Picture *picture = decision->picture;
    const Contact *mover = decision->actor;
    double ground =
        objectives_worth(picture, mover, end->site.at) - objectives_worth(picture, mover, contact_at(mover));
    double all =
        picture->judge->place(picture, mover, end) - picture->judge->place(picture, mover, &mover->spot);
    if (ground > 0 && 2 * ground > all) {
        return phrase("that takes him toward ground that can decide the game");
    }
    const Contact *quarry = one_ahead(&picture->targets, mover, end->site.at);
    if (quarry != NULL && !quarry->unknown) {
        return phrase("that closes the range to %s", name_of(decision, quarry).text);
    }
    return phrase("%s", end->cover && !mover->spot.cover ? "he has cover there" : "");
}

static Phrase purpose_of_move(const Decision *decision, Point place) {
    const Picture *picture = decision->picture;
    const Contact *mover = decision->actor;
    Spot end = picture_spot(picture, place);
    Phrase own = contact_is_ours(mover) ? purpose_of_own_move(decision, &end) : (Phrase){""};
    if (own.text[0] != '\0') {
        return own;
    }
    const Contact *guard =
        mover->holds[THEIRS] > 0 ? one_ahead(&picture->fighters[OURS], mover, place) : NULL;
    if (guard != NULL) {
        return phrase("%s, and this brings it nearer to %s's gun", what_is_known(decision, mover).text,
                      name_of(decision, guard).text);
    }
    double worth = 0;
    const Contact *look = marching_best_look(picture, mover, &end, &worth);
    if (look != NULL && !board_turn(picture->board)->has_looked) {
        return phrase("from there you can try to look under %s", name_of(decision, look).text);
    }
    return phrase("the shots to be had from there favour you more");
}

// The place in a command may be only a direction, so the move is judged where usual dice would end it.
static Advice moving(const Decision *decision) {
    const Board *board = decision->picture->board;
    const Deed *deed = decision->deed;
    Tally dice = moving_dice(board, deed);
    int reach = deed->verb == REPOSITION ? board_rules(board)->moving.reposition
                                         : tally_dice(&dice) * (FACES + 1) * INCH / 2;
    Point from = contact_at(decision->actor);
    Walk walk = walk_up_to(board, deed->piece, deed->place, reach);
    Point end = path_point(walk.line, int_min(reach, walk_length(walk)));
    Phrase move =
        phrase("%s %s about %s%s", deed->verb == REPOSITION ? "Reposition" : "Move", decision->piece.text,
               wire_inches(point_distance(from, end)).text, deed->verb == MOVE_AND_FIRE ? " and fire" : "");
    return (Advice){move, deed->verb == MOVE_AND_FIRE
                              ? phrase("he may get a shot from there, in the same turn")
                              : purpose_of_move(decision, end)};
}

static Advice looking(const Decision *decision) {
    double sight = picture_sight(decision->picture, &decision->actor->spot, &decision->target->spot);
    return (Advice){
        phrase("Look under %s with %s", name_of(decision, decision->target).text, decision->piece.text),
        phrase("you do not know what it hides, and have %s of making it out", advice_chance(sight).text)};
}

static Advice firing(const Decision *decision) {
    const Contact *target = decision->target;
    return (Advice){phrase("Have %s %s his %s at %s", decision->piece.text,
                           decision->deed->blaze ? "blaze away with" : "fire", gun_name(decision),
                           name_of(decision, target).text),
                    target->piece.kind == COUNTER
                        ? phrase("%s, and this is his best shot", what_is_known(decision, target).text)
                        : phrase("this is his best chance of a casualty, allowing for the time to reload")};
}

static Advice aiming(const Decision *decision) {
    return (Advice){
        phrase("Have %s aim at %s", decision->piece.text, name_of(decision, decision->target).text),
        phrase("the extra dice next turn are worth more than a shot now")};
}

static Advice fighting(const Decision *decision) {
    return (Advice){
        phrase("Have %s fight %s", decision->piece.text, name_of(decision, decision->target).text),
        phrase("they are already hand to hand, and he has nothing better")};
}

static Advice loading(const Decision *decision) {
    return (Advice){phrase("Have %s %s his %s", decision->piece.text,
                           decision->deed->verb == RELOAD ? "reload" : "fix", gun_name(decision)),
                    phrase("having it ready is worth more than anything else that he can do now")};
}

static Advice deciding_to_reveal(const Decision *decision) {
    const Picture *picture = decision->picture;
    const Contact *counter = picture_contact(picture, counter_piece(board_turn(picture->board)->spotted));
    Phrase name = name_of(decision, counter);
    bool theirs = counter->holds[THEIRS] > 0;
    if (decision->deed->verb == REVEAL) {
        return (Advice){phrase("Reveal %s", name.text),
                        phrase(theirs
                                   ? "he is a casualty, and while he is hidden his card still moves counters"
                                   : "he is your own man, and only a revealed man can shoot")};
    }
    const char *reason = theirs ? "an enemy who stays hidden cannot shoot back"
                         : counter->holds[OURS] > 0
                             ? "your man is worth more hidden, where his card moves any counter"
                             : "it is empty, and the enemy need not learn that";
    return (Advice){phrase("Keep quiet about %s", name.text), phrase("%s", reason)};
}

static Advice playing_card(const Decision *decision) {
    return (Advice){phrase("Play the action card on %s",
                           piece_name(decision->picture->board, figure_piece(decision->deed->man)).text),
                    phrase("he has the best turn to take, and the Joker would take back an unspent card")};
}

static Advice posting(const Decision *decision) {
    return (Advice){
        phrase("Post %s", piece_name(decision->picture->board, figure_piece(decision->deed->man)).text),
        phrase("a man who starts revealed can shoot from the first card")};
}

static Advice camping(const Decision *decision) {
    return (Advice){phrase("Put your %s in this corner", decision->picture->rules->words.camp),
                    phrase("it has the better field of fire")};
}

static Advice placing_counter(const Decision *decision) {
    return (Advice){
        phrase("Place the counter here"),
        phrase("near your own %s, your men can look under it first", decision->picture->rules->words.camp)};
}

static Advice wielding(const Decision *decision) {
    return (Advice){phrase("Use the %s", decision->picture->rules->weapons[decision->deed->weapon].name),
                    phrase("it gives the best odds in this fight")};
}

// A verb has a function, or else always the same words, with any piece's name between `before` and `after`.
static const struct {
    Advice (*explain)(const Decision *decision);
    const char *before;
    const char *after;
    const char *reason;
} REASONS[VERB_COUNT] = {
    [MOVE] = {.explain = moving},
    [MOVE_AND_FIRE] = {.explain = moving},
    [REPOSITION] = {.explain = moving},
    [SPOT] = {.explain = looking},
    [FIRE] = {.explain = firing},
    [AIM] = {.explain = aiming},
    [FIGHT] = {.explain = fighting},
    [RELOAD] = {.explain = loading},
    [FIX_GUN] = {.explain = loading},
    [REVEAL] = {.explain = deciding_to_reveal},
    [KEEP_QUIET] = {.explain = deciding_to_reveal},
    [PLAY_CARD] = {.explain = playing_card},
    [POST_GUARD] = {.explain = posting},
    [PITCH_CAMP] = {.explain = camping},
    [PLACE_COUNTER] = {.explain = placing_counter},
    [WIELD] = {.explain = wielding},
    [AUTO] = {NULL, "Let Kohu do this step", "", "the computer has no preference here"},
    [DONE] = {NULL, "Say that you are done", "", "there is nobody more to post"},
    [HOLD] = {NULL, "Keep your cards", "", "none of your men can use one now"},
    [PASS] = {NULL, "Pass", "", "nothing that you can do now would gain anything"},
    [GO] = {NULL, "Go the whole way", "", "the computer never stops short"},
    [FACE] = {NULL, "Face the nearest danger", "", "a man who is taken from behind is easier to hit"},
    [RECOVER] = {NULL, "Have ", " recover", "he can do nothing else until he has"},
    [GET_UP] = {NULL, "Have ", " get up", "he can do nothing else until he has"},
    [STRIKE] = {NULL, "Strike", "", "breaking off would give up the blow that he has won"},
    [EXIT] = {NULL, "Take ", " off the table", "leaving here counts toward your victory"},
};

static Advice explain(const Picture *picture, const Deed *deed) {
    Decision decision = {picture, deed, picture_contact(picture, deed->piece),
                         .target = picture_contact(picture, deed->target)};
    if (decision.actor != NULL) {
        decision.piece = name_of(&decision, decision.actor);
    }
    return REASONS[deed->verb].explain(&decision);
}

Advice skirmish_advice(Outlook outlook, const AnyCommand *command) {
    const Deed *deed = (const Deed *)command->bytes;
    Known known = {outlook.board, outlook.knowledge, outlook.seat};
    if (REASONS[deed->verb].before != NULL) {
        Phrase piece =
            REASONS[deed->verb].after[0] != '\0' ? piece_name(known.board, deed->piece) : (Phrase){""};
        return (Advice){phrase("%s%s%s", REASONS[deed->verb].before, piece.text, REASONS[deed->verb].after),
                        phrase("%s", REASONS[deed->verb].reason)};
    }
    if (REASONS[deed->verb].explain == NULL) {
        return (Advice){phrase("Try \"%s\"", VERBS[deed->verb].name),
                        phrase("the computer has no better idea")};
    }
    Notes *notes = memory_zeroed(1, sizeof(Notes));
    Rng unused = rng_seeded(0);
    Picture picture;
    picture_read(&picture, known, LOOK_OR_SHOOT, notes, &MANNERS[BOT_KEEN], &unused);
    if (board_question(known.board) >= ASK_CARD) {
        picture.judge->appraise(&picture);
    }
    Advice advice = explain(&picture, deed);
    free(notes);
    return advice;
}
