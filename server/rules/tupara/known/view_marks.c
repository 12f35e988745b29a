// Zones, contacts, watched ground and the paths of moves.
#include "protocol/wire.h"
#include "server/rules/tupara/known/queue.h"
#include "server/rules/tupara/known/view.h"

static json_t *add_mark(json_t *out, const char *key, const char *kind, const char *side) {
    json_t *mark = wire_object(wire_object(out, "marks"), key);
    wire_set_text(mark, "kind", kind);
    wire_set_text(mark, "side", side);
    return mark;
}

static void mark_zones(const Board *board, Seat seat, json_t *out) {
    const Side *side = &board->ground->sides[seat];
    for (int i = 0; i < side->zone_count; i++) {
        json_t *mark = add_mark(out, phrase("zone-%c%d", 'a' + seat, i + 1).text, "zone", side->role);
        wire_set_text(mark, "label", side->zones[i].name);
        wire_set_outline(mark, shape_chain(&side->zones[i].shape));
    }
}

static void mark_contacts(const Board *board, Seat side, json_t *out) {
    for (int i = 0; i < board->shown[side].contact_count; i++) {
        const Contact *contact = &board->shown[side].contacts[i];
        json_t *mark = add_mark(out, phrase("contact-%c%d", 'a' + side, contact->number).text, "contact",
                                board_role(board, side));
        wire_set_point(mark, "at", contact->at);
        wire_set_format(mark, "label", "%s, %s", troop_title(contact->troop), time_text(contact->time).text);
    }
}

static void mark_watches(Viewpoint view, json_t *out) {
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        if (stand->presence == ON_TABLE && stand->order.kind == ORDER_AREA) {
            json_t *mark = add_mark(out, phrase("watch-%s", handle_of_stand(i).text).text, "watch",
                                    board_role(view.board, view.seat));
            wire_set_disc(mark, stand->order.area);
            wire_set_text(mark, "piece", handle_of_stand(i).text);
        }
    }
}

// What the umpire has told this side alone.
static void mark_umpires_contacts(Viewpoint view, json_t *out) {
    for (int i = 0; i < GLIMPSES_MAX; i++) {
        const Glimpse *glimpse = &view.army->glimpses[i];
        if (glimpse->number != 0) {
            json_t *mark = add_mark(out, phrase("glimpse-%d", glimpse->number).text, "contact",
                                    board_role(view.board, seat_opponent(view.seat)));
            wire_set_point(mark, "at", glimpse->at);
            wire_set_format(mark, "label", "%s, %s", glimpse->what, time_text(glimpse->time).text);
        }
    }
    for (int i = 0; i < view.army->stand_count; i++) {
        if (view.army->stands[i].presence == PHANTOM) {
            json_t *mark =
                add_mark(out, key_of_phantom(i).text, "contact", board_role(view.board, view.seat));
            wire_set_point(mark, "at", view.army->stands[i].base.at);
            wire_set_text(mark, "label", "False contact");
        }
    }
}

json_t *view_draw_marks(Viewpoint view) {
    json_t *out = json_object();
    const Board *board = view.board;
    for (Seat side = 0; side < SIDES; side++) {
        if (board->stage <= STAGE_DEPLOY) {
            mark_zones(board, side, out);
        } else if (side != view.seat) {
            mark_contacts(board, side, out);
        }
    }
    if (view.army != NULL) {
        mark_watches(view, out);
        mark_umpires_contacts(view, out);
        queue_mark(view, out);
    }
    if (board->stage == STAGE_REACT) {
        json_t *mark = add_mark(out, "move", "path", board_role(board, board->phasing));
        wire_set_segment(mark, board->passage.path);
        wire_set_text(mark, "piece", handle_of_seen(view, (Seen){board->phasing, board->passage.mover}).text);
    }
    return out;
}
