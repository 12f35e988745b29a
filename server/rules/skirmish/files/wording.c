#include "server/rules/skirmish/files/wording.h"

#include "server/rules/skirmish/known/brawl.h"
#include "server/rules/skirmish/known/deck.h"
#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/guns.h"
#include "server/rules/skirmish/known/nerve.h"
#include "server/rules/skirmish/known/obstacles.h"
#include "server/rules/skirmish/known/setup.h"
#include "server/rules/skirmish/known/standing.h"
#include "server/rules/skirmish/known/victory.h"

#include <stdlib.h>

// An event on its way into words.
typedef struct {
    json_t *json;
    const Board *board;
    const Event *event;
    const char *piece; // by name, or ""
    const char *target;
} Draft;

#define SAY(draft, ...) wire_set_format((draft).json, "text", __VA_ARGS__)

static const char *man_name(Draft draft, int man) {
    return board_profile(draft.board, man)->name;
}

static const Gun *gun_of(Draft draft) {
    return &board_rules(draft.board)->guns[draft.event->deed->gun];
}

static const Vocabulary *words_of(Draft draft) {
    return &board_rules(draft.board)->words;
}

static void set_side(Draft draft, int side) {
    wire_set_text(draft.json, "side", party_role(draft.board, side));
}

static void set_player(Draft draft, Seat seat) {
    set_side(draft, board_side(draft.board, seat));
    scene_name_seat(draft.board->scene, draft.json, "seat", seat);
}

static void add_card(Draft draft, Card card) {
    deck_show_card(wire_object(draft.json, "card"), draft.board->scene, draft.board->action_cards, card);
}

// The event's own throw, with any working.
static void add_roll(Draft draft, const char *label, const char *needed) {
    const Event *event = draft.event;
    json_t *roll = wire_roll(draft.json, label, event->throw->faces, event->throw->count, needed);
    if (event->working != NULL) {
        tally_show(roll, event->working);
    }
}

static void word_lot(Draft draft) {
    SAY(draft, "The lot for %s falls to %s.",
        draft.board->scene->terrain_fixed ? "the first counter" : "laying out the ground",
        party_name(draft.board, draft.board->landscaper));
}

static void word_camps(Draft draft) {
    const Board *board = draft.board;
    int side = draft.event->side;
    SAY(draft, "Each side has its %s: %s in the %s, %s in the %s.", words_of(draft)->camp,
        party_name(board, side), CORNER_NAMES[board->corners[side]], party_name(board, seat_opponent(side)),
        CORNER_NAMES[board->corners[seat_opponent(side)]]);
}

static void word_guards(Draft draft) {
    const Event *event = draft.event;
    char *names = NULL;
    for (int post = 0; post < event->number; post++) {
        text_add(&names, post + 1 < event->number ? ", " : " and ", man_name(draft, event->guards[post].man));
    }
    SAY(draft, "%s for %s: %s.", scene_has_counters(draft.board->scene) ? "On guard" : "Deployed",
        party_name(draft.board, event->side), names ? names : "nobody");
    set_side(draft, event->side);
    free(names);
}

static void word_shuffle(Draft draft) {
    SAY(draft, "All %d counters are shuffled together. Neither side knows its own.",
        counters_in_game(draft.board));
}

static void word_spacing(Draft draft) {
    SAY(draft, "No room is left, so counters may now be %s apart and %s from each %s.",
        wire_inches(draft.board->counter_spacing).text, wire_inches(draft.board->camp_clearance).text,
        home_word(draft.board, 0));
}

static void word_round(Draft draft) {
    SAY(draft, "Round %d of %d.", draft.board->round, draft.board->scene->rounds);
}

static void word_reserves(Draft draft) {
    int needed = draft.event->number;
    SAY(draft, "Reserves for %s %s.", party_name(draft.board, draft.event->side),
        draft.event->success ? "are here" : "have not come yet");
    set_side(draft, draft.event->side);
    add_roll(draft, "Reserves", phrase(needed == FACES ? "a %d" : "%d or more", needed).text);
}

static void add_place(Draft draft) {
    set_side(draft, board_profile(draft.board, draft.event->piece.index)->side);
    wire_set_point(draft.json, "to", piece_at(draft.board, draft.event->piece));
}

static void word_card(Draft draft) {
    const Board *board = draft.board;
    Card card = board->turned;
    add_card(draft, card);
    if (card.kind == MAN_CARD) {
        SAY(draft, "%s's card%s.", man_name(draft, card.index),
            board->men[card.index].presence == MAN_HIDDEN
                ? phrase(", somewhere in the %s", words_of(draft)->fog).text
                : "");
        set_player(draft, board->men[card.index].commander);
    } else if (card.kind == ACTION_CARD) {
        SAY(draft, "The %s action card waits for a man of rank %d or more.",
            deck_rank_name(board, card.index), card.index);
    } else {
        SAY(draft, "The Joker ends round %d%s.", board->round,
            board->joker_waits ? ", once the saved turns are taken" : "");
    }
}

static void word_turn_saved(Draft draft) {
    int man = draft.board->turned.index;
    SAY(draft, "%s's turn is saved for his side's next go.", man_name(draft, man));
    set_player(draft, draft.board->men[man].commander);
}

static void word_standing(Draft draft) {
    SAY(draft, "Standing answer. %s.", standing_describe(draft.event->deed->answer).text);
}

static void word_collect(Draft draft) {
    int man = draft.board->turned.index;
    SAY(draft, "%s collects the %s action card.", man_name(draft, man),
        deck_rank_name(draft.board, draft.event->number));
    set_player(draft, draft.board->men[man].commander);
}

static void word_interrupt(Draft draft) {
    const Deed *deed = draft.event->deed;
    SAY(draft, "The %s action card gives %s %s.", deck_rank_name(draft.board, deed->card),
        man_name(draft, deed->man), draft.board->depth > 0 ? "the first move" : "an extra turn");
    add_card(draft, (Card){ACTION_CARD, deed->card});
}

static void word_declare(Draft draft) {
    SAY(draft, "%s.", deed_intent(draft.board, draft.event->deed).text);
}

// The action's own check says why.
static void word_action_lost(Draft draft) {
    Refusal refusal = {0};
    deed_is_allowed((Known){draft.board, &BLANK_NOTEBOOK, SPECTATORS}, draft.event->deed, &refusal);
    SAY(draft, "The action is lost. %s", refusal.message);
}

static void word_pass(Draft draft) {
    SAY(draft, "%s waits.", man_name(draft, board_turn(draft.board)->man));
}

static void word_move_roll(Draft draft) {
    SAY(draft, "%s may go up to %s.", draft.piece, wire_inches(board_turn(draft.board)->rolled).text);
    add_roll(draft, "Inches", NULL);
}

static void add_walk(Draft draft) {
    Piece mover = draft.event->piece;
    int man = mover.kind == FIGURE ? mover.index : board_turn(draft.board)->man;
    set_player(draft, draft.board->men[man].commander);
    wire_set_point(draft.json, "from", draft.event->walk->line.from);
    wire_set_point(draft.json, "to", draft.event->walk->line.to);
}

static void word_move(Draft draft) {
    Walk walk = *draft.event->walk;
    if (walk_length(walk) == 0) {
        SAY(draft, "%s stays where he is.", draft.piece);
    } else {
        SAY(draft, "%s %s %s%s.", draft.piece,
            piece_horse(draft.board, draft.event->piece) != NOBODY ? "rides" : "moves",
            wire_inches(walk_length(walk)).text, walk_stop_words(walk).text);
    }
    add_walk(draft);
    if (draft.event->throw != NULL) {
        add_roll(draft, "Inches", NULL);
    }
}

static void word_unseat(Draft draft) {
    SAY(draft, "%s's %s is left riderless.", draft.piece, words_of(draft)->horse);
}

static Phrase face_in_words(Draft draft) {
    const Face *face = draft.event->face;
    return phrase("%s (%s, number %d)", face->man == NOBODY ? "nobody" : man_name(draft, face->man),
                  party_name(draft.board, face->side), face->number);
}

static void word_look(Draft draft) {
    SAY(draft, "Under %s you see %s.", draft.piece, face_in_words(draft).text);
    wire_set_flag(draft.json, "private", true);
}

static void word_doubt(Draft draft) {
    SAY(draft, "You can no longer be sure what is under %s.", draft.piece);
    wire_set_flag(draft.json, "private", true);
}

static void word_quiet(Draft draft) {
    SAY(draft, "%s stays face down.",
        piece_name(draft.board, counter_piece(board_turn(draft.board)->spotted)).text);
}

static void word_reveal(Draft draft) {
    int man = draft.event->face->man;
    Phrase wounds = man == NOBODY ? (Phrase){""} : body_describe(&draft.board->men[man].body);
    SAY(draft, "%s hid %s%s%s.", draft.piece, face_in_words(draft).text, wounds.text[0] ? ": " : "",
        wounds.text);
    wire_set_point(draft.json, "to", piece_at(draft.board, draft.event->piece));
    if (man != NOBODY) {
        wire_set_text(draft.json, "target", piece_handle(figure_piece(man)).text);
    }
}

static void word_sight_lost(Draft draft) {
    if (draft.board->scene->fog) {
        SAY(draft, "%s loses %s in the %s, and holds his fire.", draft.piece, draft.target,
            words_of(draft)->fog);
    } else {
        SAY(draft, "%s cannot make out %s, and holds his fire.", draft.piece, draft.target);
    }
}

static Phrase result_in_words(ShotResult result) {
    if (result.empties) {
        return phrase("%s", result.jams ? "hits nothing and jams the gun" : "empties the gun at nothing");
    }
    return result.hits > 1 ? phrase("hits %d times", result.hits)
                           : phrase("%s", result.hits == 1 ? "hits" : "misses");
}

static void word_shot(Draft draft) {
    const Table *rules = board_rules(draft.board);
    const Shot *shot = draft.event->shot;
    const Throw *throw = draft.event->throw;
    ShotResult result = shot_result(rules, shot, throw_count(throw, FACES), throw_count(throw, 1));
    SAY(draft, "%s %s his %s at %s, and %s.", draft.piece, shot->blaze ? "blazes away with" : "fires",
        gun_of(draft)->name, draft.target, result_in_words(result).text);
    add_roll(draft, "Shot", shot_needs(rules, shot).text);
}

static void word_reload(Draft draft) {
    SAY(draft, "%s %s his %s.", draft.piece, draft.event->success ? "reloads" : "works at reloading",
        gun_of(draft)->name);
}

static void word_fix(Draft draft) {
    const Table *rules = board_rules(draft.board);
    const char *failure =
        draft.event->throw->faces[0] <= rules->shooting.ruined_up_to ? "ruins" : "cannot clear";
    SAY(draft, "%s %s his %s.", draft.piece, draft.event->success ? "clears" : failure, gun_of(draft)->name);
    add_roll(
        draft, "Fix",
        phrase("%d or more; %d or less ruins it", rules->shooting.cleared_from, rules->shooting.ruined_up_to)
            .text);
}

static void word_attack(Draft draft) {
    const Deed *deed = draft.event->deed;
    const Feature *wall = obstacle_between(
        draft.board, (Segment){piece_at(draft.board, deed->piece), piece_at(draft.board, deed->target)});
    SAY(draft, "%s attacks %s%s%s.", draft.piece, draft.target,
        board_turn(draft.board)->brawl.from_behind ? " from behind" : "",
        wall != NULL ? phrase(wall->rules.is_line ? " across the %s" : " through a door or window of the %s",
                              terrain_kind_name(&wall->rules).text)
                           .text
                     : "");
}

static void add_blows(Draft draft, const char *man, const Throw *throw, bool attacking) {
    const Turn *turn = board_turn(draft.board);
    int weapon = attacking ? turn->brawl.attack_weapon : turn->brawl.defence_weapon;
    Phrase label = phrase("%s, %s", man, board_rules(draft.board)->weapons[weapon].name);
    Tally dice = brawl_dice(draft.board, turn->man, &turn->brawl, attacking);
    tally_show(wire_roll(draft.json, label.text, throw->faces, throw->count, "more sixes"), &dice);
}

static void word_melee(Draft draft) {
    const char *winner = board_turn(draft.board)->brawl.attacker_won ? draft.piece : draft.target;
    SAY(draft, "%s gets the better of it.", draft.event->success ? winner : "Neither");
    add_blows(draft, draft.piece, draft.event->throw, true);
    if (draft.event->defence->count > 0) {
        add_blows(draft, draft.target, draft.event->defence, false);
    }
}

static Phrase hurt_in_words(BodyPart part, Hurt hurt) {
    const char *where = body_part_name(part);
    const char *fall = hurt.knocked_down ? " and is knocked down" : "";
    switch (hurt.harm) {
    case UNHARMED:
        return phrase("%s", hurt.knocked_down ? "is knocked down" : "is unhurt");
    case GRAZE:
        return phrase("is grazed on the %s", where);
    case DEATH:
        return phrase("is killed");
    default:
        return phrase("takes a %s wound in the %s%s", hurt.harm == FLESH_WOUND ? "flesh" : "serious", where,
                      hurt.knocked_out ? " and is knocked out" : fall);
    }
}

static void word_wound(Draft draft) {
    const Wound *wound = draft.event->wound;
    SAY(draft, "%s%s %s.", draft.event->piece.kind == COUNTER ? "Anybody under " : "", draft.piece,
        hurt_in_words(wound->part, wound->hurt).text);
    if (wound->weapon != NULL) {
        wire_roll(draft.json, phrase("Effect of the %s", wound->weapon->name).text, &wound->effect_face, 1,
                  NULL);
    } else if (wound->effect_face > 0) {
        wire_roll(draft.json, "Where", &(int){(int)wound->part + 1}, 1, NULL);
        wire_term(wire_roll(draft.json, "Effect", &wound->effect_face, 1, NULL), TO_SCORE,
                  "gun and extra sixes", wound->modifier);
    }
}

static void word_waking(Draft draft) {
    int needed = board_rules(draft.board)->nerve.wakes_on;
    SAY(draft, "%s %s.", draft.piece, draft.event->success ? "comes round" : "is still knocked out");
    add_roll(draft, "Recover", phrase(needed == FACES ? "a %d" : "%d or more", needed).text);
}

static void word_nerve(Draft draft) {
    SAY(draft, "%s %s.", draft.piece,
        draft.event->success ? "keeps his nerve" : "has had enough, and leaves the fight");
    add_roll(draft, "Nerve", "a six");
}

static void word_shaken(Draft draft) {
    int side = draft.event->side;
    SAY(draft, "With %d of %d known to be down, the rest of %s test their nerve.",
        nerve_known_losses(draft.board, side), draft.board->scene->sides[side].men,
        party_name(draft.board, side));
}

static void word_fog_lifts(Draft draft) {
    if (draft.board->scene->fog) {
        SAY(draft, "The %s lifts, and every counter is turned over.", words_of(draft)->fog);
    } else {
        SAY(draft, "Every counter is turned over.");
    }
}

static void word_end(Draft draft) {
    SAY(draft, "%s", victory_verdict(draft.board).text);
}

// It is a `success` if he had been in the fight before.
static void word_brought_on(Draft draft) {
    const Event *event = draft.event;
    const Profile *man = board_profile(draft.board, event->number);
    SAY(draft, "%s %s %s%s.", man->name, event->success ? "comes back to" : "joins",
        party_name(draft.board, man->side), event->piece.kind == COUNTER ? ", under a new counter" : "");
}

// With no place, it is only turned.
static void word_put_down(Draft draft) {
    const Point *place = draft.event->place;
    Point from = piece_at(draft.board, draft.event->piece);
    SAY(draft, "%s is %s by the umpire.", draft.piece, place != NULL ? "moved" : "turned");
    wire_set_point(draft.json, "from", from);
    wire_set_point(draft.json, "to", place != NULL ? *place : from);
}

static void word_hidden(Draft draft) {
    SAY(draft, "%s is lost in the %s, where %s now lies.", man_name(draft, draft.event->number),
        words_of(draft)->fog, draft.piece);
}

static void word_condition(Draft draft) {
    SAY(draft, "%s is now %s.", draft.piece, draft.event->condition);
}

static const struct {
    const char *kind;
    const char *rule;
    void (*word)(Draft draft);
    const char *did; // for a sentence that is only the piece, this, and any target
} WORDINGS[] = {
    [EVENT_LOT] = {"setup", "set-up", word_lot, NULL},
    [EVENT_CAMPS] = {"setup", "set-up", word_camps, NULL},
    [EVENT_GUARDS] = {"setup", "set-up", word_guards, NULL},
    [EVENT_SHUFFLE] = {"setup", "set-up", word_shuffle, NULL},
    [EVENT_SPACING] = {"setup", "set-up", word_spacing, NULL},
    [EVENT_ROUND] = {"round", "the-fate-deck", word_round, NULL},
    [EVENT_RESERVES] = {"reserves", "reserves", word_reserves, NULL},
    [EVENT_ARRIVAL] = {"arrive", "reserves", add_place, "comes on"},
    [EVENT_EXIT] = {"exit", "other-terms", NULL, "leaves the table"},
    [EVENT_CARD] = {"card", "the-fate-deck", word_card, NULL},
    [EVENT_COLLECT] = {"collect", "the-fate-deck", word_collect, NULL},
    [EVENT_TURN_SAVED] = {"turn_saved", "standing-answers", word_turn_saved, NULL},
    [EVENT_STANDING] = {"standing", "standing-answers", word_standing, NULL},
    [EVENT_INTERRUPT] = {"interrupt", "the-fate-deck", word_interrupt, NULL},
    [EVENT_DECLARE] = {"declare", "the-fate-deck", word_declare, NULL},
    [EVENT_ACTION_LOST] = {"lost", "the-fate-deck", word_action_lost, NULL},
    [EVENT_PASS] = {"pass", "actions", word_pass, NULL},
    [EVENT_MOVE_ROLL] = {"roll", "moving", word_move_roll, NULL},
    [EVENT_MOVE] = {"move", "moving", word_move, NULL},
    [EVENT_FALL] = {"fall", "moving", NULL, "trips and falls"},
    [EVENT_MOUNT] = {"move", "horses", add_walk, "mounts"},
    [EVENT_DISMOUNT] = {"move", "horses", add_walk, "dismounts"},
    [EVENT_UNSEAT] = {"unseat", "horses", word_unseat, NULL},
    [EVENT_SPOT] = {"spot", "the-fog", NULL, "spots"},
    [EVENT_SPOT_FAILED] = {"spot", "the-fog", NULL, "cannot make out"},
    [EVENT_LOOK] = {"look", "the-fog", word_look, NULL},
    [EVENT_DOUBT] = {"look", "the-fog", word_doubt, NULL},
    [EVENT_QUIET] = {"quiet", "the-fog", word_quiet, NULL},
    [EVENT_REVEAL] = {"reveal", "the-fog", word_reveal, NULL},
    [EVENT_SIGHT_LOST] = {"spot", "sight", word_sight_lost, NULL},
    [EVENT_AIM] = {"aim", "shooting", NULL, "takes aim at"},
    [EVENT_SHOT] = {"shot", "shooting", word_shot, NULL},
    [EVENT_RELOAD] = {"reload", "shooting", word_reload, NULL},
    [EVENT_FIX] = {"fix", "shooting", word_fix, NULL},
    [EVENT_ATTACK] = {"attack", "hand-to-hand", word_attack, NULL},
    [EVENT_MELEE] = {"melee", "hand-to-hand", word_melee, NULL},
    [EVENT_BREAK_OFF] = {"move", "hand-to-hand", add_walk, "breaks off"},
    [EVENT_WOUND] = {"wound", "wounds", word_wound, NULL},
    [EVENT_DRIVEN_BACK] = {"duck", "wounds", NULL, "is driven back into cover"},
    [EVENT_DUCK] = {"duck", "wounds", NULL, "ducks back out of sight"},
    [EVENT_RECOVER] = {"recover", "wounds", NULL, "recovers"},
    [EVENT_LOOK_OUT] = {"recover", "wounds", NULL, "looks out from cover again"},
    [EVENT_WAKING] = {"recover", "wounds", word_waking, NULL},
    [EVENT_GET_UP] = {"get_up", "wounds", NULL, "gets up"},
    [EVENT_NERVE] = {"nerve", "nerve", word_nerve, NULL},
    [EVENT_SHAKEN] = {"shaken", "nerve", word_shaken, NULL},
    [EVENT_FOG_LIFTS] = {"fog_lifts", "victory", word_fog_lifts, NULL},
    [EVENT_END] = {"end", "victory", word_end, NULL},
    [EVENT_PUT_ON] = {"note", NULL, NULL, "is put on by the umpire"},
    [EVENT_BROUGHT_ON] = {"note", NULL, word_brought_on, NULL},
    [EVENT_PUT_DOWN] = {"move", NULL, word_put_down, NULL},
    [EVENT_TAKEN_OFF] = {"note", NULL, NULL, "is taken off by the umpire"},
    [EVENT_HIDDEN] = {"note", NULL, word_hidden, NULL},
    [EVENT_CONDITION] = {"note", NULL, word_condition, NULL},
};

// Returns its name.
static Phrase add_piece(json_t *json, const char *key, const Board *board, Piece piece) {
    if (piece.kind == NO_PIECE) {
        return (Phrase){""};
    }
    wire_set_text(json, key, piece_handle(piece).text);
    return piece_name(board, piece);
}

static void add_deed(Draft draft, const Deed *deed) {
    const Throw *sight = draft.event->sight;
    set_player(draft, deed->seat);
    if (deed->target.kind != NO_PIECE) {
        wire_set_point(draft.json, "from", piece_at(draft.board, deed->piece));
        wire_set_point(draft.json, "to", piece_at(draft.board, deed->target));
    }
    if (sight != NULL && sight->count > 0) {
        Phrase needed = fog_needs(draft.board, draft.event->fog);
        fog_show_working(wire_roll(draft.json, "Sight", sight->faces, sight->count, needed.text), draft.board,
                         draft.event->fog);
    }
}

json_t *event_wording(const Board *board, const Event *event) {
    const Deed *deed = event->deed;
    json_t *json = json_object();
    wire_set_text(json, "kind", WORDINGS[event->kind].kind);
    wire_set_text(json, "rule", WORDINGS[event->kind].rule);
    Phrase piece = add_piece(json, "piece", board, deed ? deed->piece : event->piece);
    Phrase target = add_piece(json, "target", board, deed ? deed->target : (Piece){0});
    Draft draft = {json, board, event, piece.text, target.text};
    if (deed != NULL) {
        add_deed(draft, deed);
    }
    if (WORDINGS[event->kind].did != NULL) {
        SAY(draft, "%s %s%s%s.", piece.text, WORDINGS[event->kind].did, target.text[0] ? " " : "",
            target.text);
    }
    if (WORDINGS[event->kind].word != NULL) {
        WORDINGS[event->kind].word(draft);
    }
    return json;
}
