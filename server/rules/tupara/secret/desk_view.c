// The umpire's picture: the truth, with what each side makes of it.
#include "server/rules/tupara/known/goals.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/desk.h"
#include "server/rules/tupara/secret/truth.h"

Phrase desk_glimpse_key(Seat viewer, const Glimpse *glimpse) {
    return phrase("glimpse-%c%d", 'a' + viewer, glimpse->number);
}

// The latest that the viewer has had of that very place, or NULL.
static const Glimpse *glimpse_at(const Battle *battle, Seat viewer, Point at) {
    const Glimpse *latest = NULL;
    for (int slot = 0; slot < GLIMPSES_MAX; slot++) {
        const Glimpse *glimpse = &battle->armies[viewer].glimpses[slot];
        if (glimpse->number > (latest ? latest->number : 0) && point_equal(glimpse->at, at) &&
            !battle->false_glimpses[viewer][slot]) {
            latest = glimpse;
        }
    }
    return latest;
}

static Phrase enemy_belief(const Battle *battle, Piece piece, int number) {
    Seat enemy = seat_opponent(piece.side);
    const Sighting *sighting = board_sighting(&battle->board, piece.side, number);
    if (sighting != NULL) {
        Viewpoint view = {&battle->board, &battle->armies[enemy], enemy};
        return phrase("Sees it as %s", name_of_seen(view, (Seen){piece.side, number}).text);
    }
    if (number != 0) {
        return phrase("Has found it");
    }
    const Glimpse *glimpse = glimpse_at(battle, enemy, desk_place(battle, piece));
    return glimpse ? phrase("Glimpsed it at %s", time_text(glimpse->time).text)
                   : phrase("Does not know of it");
}

static void mark_beliefs(const Battle *battle, Piece piece, json_t *pieces) {
    const Board *board = &battle->board;
    const Army *army = &battle->armies[piece.side];
    const Stand *stand = piece.stand != NONE ? &army->stands[piece.stand] : NULL;
    Phrase handle = desk_handle(board, piece);
    json_t *json = json_deep_copy(json_object_get(pieces, handle.text));
    if (json == NULL) {
        return;
    }
    json_object_set_new(pieces, handle.text, json);
    bool is_false = stand != NULL && stand->planted;
    wire_tag(json, "false", is_false);
    int number = stand ? stand->number : army->works[piece.works].number;
    bool plain = number != 0 && !is_false && (stand == NULL || stand->base.troop != GHOST);
    for (Seat side = 0; side < SIDES; side++) {
        bool own = side == piece.side;
        Phrase belief = own ? phrase("%s", is_false ? "Knows that it is false" : "Its own")
                            : enemy_belief(battle, piece, number);
        acts_mark_belief(json, board_role(board, side), board_side_name(board, side), belief.text,
                         own || plain || glimpse_at(battle, side, desk_place(battle, piece)) != NULL);
    }
}

// It is drawn as the spectators see it, in place of its owner's mark.
static void add_phantom(const Battle *battle, Piece piece, const json_t *seen_pieces, json_t *view) {
    const Board *board = &battle->board;
    const Army *army = &battle->armies[piece.side];
    Seen seen = {piece.side, army->stands[piece.stand].number};
    json_t *json = json_deep_copy(
        json_object_get(seen_pieces, handle_of_seen((Viewpoint){board, NULL, SPECTATORS}, seen).text));
    for (const char *const *key = WORDS("panel", "unit", "label", "facts"); *key; key++) {
        json_object_del(json, *key);
    }
    wire_set_text(json, "name", name_of_stand(army, piece.stand).text);
    wire_set_text(json, "note", "False contact");
    json_object_set_new(wire_object(view, "pieces"), desk_handle(board, piece).text, json);
    json_object_del(wire_object(view, "marks"),
                    desk_key(board, piece.side, key_of_phantom(piece.stand)).text);
}

// Whether anything of the side's is really there.
static bool is_borne_out(const Army *army, const Table *rules, Point at) {
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].presence == ON_TABLE && bases_overlap(rules, army->stands[i].base.at, at)) {
            return true;
        }
    }
    for (int i = 0; i < army->works_count; i++) {
        if (!army->works[i].gone && point_equal(army->works[i].works.at, at)) {
            return true;
        }
    }
    return false;
}

// A mark on the map of the side's enemy.
static void add_contact(const Battle *battle, Seat side, const char *key, Glimpse seen, bool is_false,
                        json_t *view) {
    const Board *board = &battle->board;
    json_t *mark = wire_object(wire_object(view, "marks"), key);
    bool stale = !is_borne_out(&battle->armies[side], board->rules, seen.at);
    wire_set_text(mark, "kind", "contact");
    wire_set_text(mark, "side", board_role(board, side));
    wire_set_point(mark, "at", seen.at);
    wire_set_format(mark, "label", "%s, %s%s", seen.what, time_text(seen.time).text,
                    is_false ? " (false)"
                    : stale  ? " (stale)"
                             : "");
    wire_append_text(mark, "known_to", board_role(board, seat_opponent(side)));
}

static void add_contacts(const Battle *battle, Seat side, json_t *view) {
    const Shown *shown = &battle->board.shown[side];
    for (const Contact *contact = shown->contacts; contact < shown->contacts + shown->contact_count;
         contact++) {
        Glimpse seen = {contact->at, .time = contact->time};
        text_format(seen.what, sizeof seen.what, "%s", troop_title(contact->troop));
        add_contact(battle, side, phrase("contact-%c%d", 'a' + side, contact->number).text, seen, false,
                    view);
    }
    Seat viewer = seat_opponent(side);
    for (int slot = 0; slot < GLIMPSES_MAX; slot++) {
        const Glimpse *glimpse = &battle->armies[viewer].glimpses[slot];
        if (glimpse->number != 0) {
            add_contact(battle, side, desk_glimpse_key(viewer, glimpse).text, *glimpse,
                        battle->false_glimpses[viewer][slot], view);
        }
    }
}

static void add_side(const Battle *battle, Seat side, const json_t *seen_pieces, json_t *view) {
    const Army *army = &battle->armies[side];
    for (Piece piece = {side, 0, NONE}; piece.stand < army->stand_count; piece.stand++) {
        if (army->stands[piece.stand].presence == PHANTOM) {
            add_phantom(battle, piece, seen_pieces, view);
        }
        mark_beliefs(battle, piece, wire_object(view, "pieces"));
    }
    for (Piece piece = {side, NONE, 0}; piece.works < army->works_count; piece.works++) {
        mark_beliefs(battle, piece, wire_object(view, "pieces"));
    }
    add_contacts(battle, side, view);
}

json_t *desk_picture(const Battle *battle) {
    json_t *onlookers = view_of((Viewpoint){&battle->board, NULL, SPECTATORS});
    json_t *view = json_copy(onlookers);
    json_object_update_new(view, battle_project_truth(battle));
    Progress progress = progress_in_truth(&battle->board, battle->armies);
    json_object_update_new(view, goals_draw(&battle->board, &progress));
    for (Seat side = 0; side < SIDES; side++) {
        add_side(battle, side, json_object_get(onlookers, "pieces"), view);
    }
    json_decref(onlookers);
    return view;
}
