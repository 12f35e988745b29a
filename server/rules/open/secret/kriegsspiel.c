// The course of a Kriegsspiel's turn. Its rulings are our own: see docs/rules/open-reference.md.
#include "server/rules/open/secret/kriegsspiel.h"

#include "common/shared.h"
#include "server/rules/open/known/view.h"

#include <stdlib.h>

enum {
    USUAL_START = 6 * 60,
    USUAL_TURN_MINUTES = 15,
    LETTERS_KEPT = 40, // in a seat's folder; his log has them all
    ROUNDING = 4,      // by which a place that was worked out along a line may miss it
};

static Couriers *couriers_of(const Truth *truth) {
    return truth->way;
}

static const Layout *layout_of(const Truth *truth) {
    return truth->board.layout;
}

// What passes between a player and the couriers never waits with the table.
static void tell(Play *play, Seat seat, json_t *event) {
    wire_set_flag(event, "private", true);
    if (play->sink != NULL) {
        events_tell(play->sink, seat, event);
    } else {
        json_decref(event);
    }
}

static void announce(Play *play, Seat seat, const char *deed) {
    const Layout *layout = layout_of(play->truth);
    if (play->sink != NULL) {
        Order by = {.seat = seat, .side = layout->seating.sides[seat]};
        events_announce(
            play->sink,
            open_attribute(layout, &by, wire_event("ready", NULL, "%s %s.", layout->seat_names[seat], deed)));
    }
}

// A Phrase would be too short for a player's words.
static json_t *quoting(const char *kind, Phrase heading, const char *text) {
    json_t *event = wire_event(kind, NULL, "%s", heading.text);
    if (text != NULL) {
        json_object_set_new(event, "text", json_sprintf("%s “%s”", heading.text, text));
    }
    return event;
}

int kriegsspiel_turn_end(const Truth *truth) {
    int start = truth->board.conditions.minutes;
    int set = truth->world.conditions.minutes;
    return set != start ? set : start + couriers_of(truth)->turn_minutes;
}

Piece *kriegsspiel_piece(const Truth *truth, const Dispatch *order) {
    Piece *piece = world_find(&truth->world, layout_of(truth)->seating.sides[order->from], order->piece);
    return piece != NULL && piece->presence == ON_TABLE ? piece : NULL;
}

// When a later order for its piece arrives, or else just after the turn. Accepting a later one ends it at
// once.
static int in_force_until(const Truth *truth, const Dispatch *order) {
    const uint8_t *sides = layout_of(truth)->seating.sides;
    int until = kriegsspiel_turn_end(truth) + 1;
    FOR_DISPATCHES(later, &couriers_of(truth)->satchel) {
        if (later > order && later->kind == AN_ORDER && later->piece == order->piece &&
            sides[later->from] == sides[order->from] && !later->handling.dropped) {
            until = int_min(until, later->handling.accepted ? 0 : dispatch_arrival(later));
        }
    }
    return until;
}

// How much further the piece may go under this order in this turn.
static int march_left(const Truth *truth, const Dispatch *order, const Piece *piece) {
    int pace = ((const Paces *)layout_of(truth)->way_rules)->march[piece->kind];
    int minutes = int_min(in_force_until(truth, order), kriegsspiel_turn_end(truth)) -
                  int_max(dispatch_arrival(order), truth->board.conditions.minutes);
    int64_t allowed = pace > 0 ? (int64_t)pace * minutes / PACE_MINUTES : INT32_MAX;
    return minutes > 0 ? (int)(allowed < INT32_MAX ? allowed : INT32_MAX) - order->handling.marched : 0;
}

bool kriegsspiel_may_march(const Truth *truth, const Dispatch *order) {
    const Piece *piece = order->kind == AN_ORDER ? kriegsspiel_piece(truth, order) : NULL;
    return piece != NULL && !order->handling.dropped &&
           order->passed + order->handling.passed < order->count && march_left(truth, order, piece) > 0;
}

// A leg at a time, so that a piece which is halted knows where to go on from.
void kriegsspiel_march(Play *play, Dispatch *order) {
    Piece *piece = kriegsspiel_piece(play->truth, order);
    Handling *handling = &order->handling;
    handling->accepted = true;
    for (bool goes_on = true; goes_on && kriegsspiel_may_march(play->truth, order);) {
        Segment leg = {piece->at, order->arrow[order->passed + handling->passed]};
        int left = march_left(play->truth, order, piece);
        Point end = path_point(leg, left);
        goes_on = point_equal(end, leg.from) || open_walk(play, piece, &end, 1, NONE);
        bool is_spent = point_equal(piece->at, end) && left <= path_length(leg);
        handling->marched += is_spent ? left : point_distance(leg.from, piece->at);
        bool is_there = point_within(piece->at, leg.to, ROUNDING);
        handling->passed += is_there;
        goes_on &= is_there;
    }
}

void kriegsspiel_march_all(Play *play) {
    FOR_DISPATCHES(order, &couriers_of(play->truth)->satchel) {
        if (!order->handling.accepted && kriegsspiel_may_march(play->truth, order)) {
            kriegsspiel_march(play, order);
        }
    }
}

static const Contact *headquarters(const Truth *truth, Seat seat) {
    const Layout *layout = layout_of(truth);
    return dispatch_headquarters(layout, &truth->charts[layout->seating.sides[seat]], seat);
}

// Rides are measured on the charts, which show the table as the turn began.
static void send_off(Play *play, Dispatch *draft) {
    const Truth *truth = play->truth;
    const Layout *layout = layout_of(truth);
    draft->state = SENT;
    Dispatch *carried = folder_add(&couriers_of(truth)->satchel, draft);
    if (draft->kind == A_LETTER) {
        carried->due +=
            dispatch_ride(layout, headquarters(truth, draft->from), headquarters(truth, draft->to));
        tell(
            play, draft->from,
            quoting("letter", phrase("A letter leaves for %s:", layout->seat_names[draft->to]), draft->text));
        return;
    }
    const Contact *piece = chart_find(&truth->charts[layout->seating.sides[draft->from]], draft->piece);
    Phrase heading = phrase("An order leaves for %s, due at %s%s",
                            piece != NULL ? contact_name(layout, piece) : "a lost piece",
                            open_time_text(draft->due).text, draft->text != NULL ? ":" : ".");
    tell(play, draft->from, quoting("order", heading, draft->text));
}

// A seat keeps only its latest order for each piece.
static void send_folder(Play *play, Folder *folder) {
    for (int i = folder->count - 1; i >= 0; i--) {
        Dispatch *old = &folder->items[i];
        if (old->kind == AN_ORDER && old->state == SENT &&
            folder_order(folder, old->piece, DRAFTED) != NULL) {
            folder_remove(folder, old);
        }
    }
    FOR_DISPATCHES(draft, folder) {
        if (draft->state == DRAFTED) {
            send_off(play, draft);
        }
    }
}

// With no umpire, Kohu accepts every arrow.
static void move_on(Play *play) {
    Truth *truth = play->truth;
    if (truth->board.stage == STAGE_OVER || kriegsspiel_writers(&truth->board) != 0) {
        return;
    }
    if (truth->board.stage == STAGE_DEPLOYMENT) {
        open_next_turn(play);
        return;
    }
    FOR_SEATS_IN (seat, board_players(&truth->board)) {
        send_folder(play, &couriers_of(truth)->folders[seat]);
    }
    if (!layout_of(truth)->seating.umpired) {
        kriegsspiel_march_all(play);
        kriegsspiel_publish(play);
    }
}

void kriegsspiel_call_in(Play *play, Seats seats) {
    Board *board = &play->truth->board;
    if ((seats & kriegsspiel_writers(board)) != 0) {
        board->done |= seats & board_players(board);
        move_on(play);
    }
}

static void deliver(Play *play, const Dispatch *letter) {
    const Layout *layout = layout_of(play->truth);
    Dispatch *copy = folder_add(&couriers_of(play->truth)->folders[letter->to], letter);
    copy->state = RECEIVED;
    copy->due = letter->kind == A_REPORT ? play->truth->board.conditions.minutes : letter->due;
    Phrase heading = letter->kind == A_REPORT
                         ? phrase("The umpire reports:")
                         : phrase("A letter from %s, written at %s:", layout->seat_names[letter->from],
                                  open_time_text(letter->written).text);
    tell(play, letter->to, quoting(letter->kind == A_REPORT ? "report" : "letter", heading, letter->text));
}

// An order with words stands until another replaces it.
static bool is_finished(const Truth *truth, const Dispatch *dispatch) {
    return dispatch->handling.dropped ||
           (dispatch->kind == AN_ORDER &&
            (kriegsspiel_piece(truth, dispatch) == NULL ||
             in_force_until(truth, dispatch) <= kriegsspiel_turn_end(truth) ||
             (dispatch->text == NULL && dispatch->passed + dispatch->handling.passed == dispatch->count)));
}

static void settle_satchel(Truth *truth) {
    Folder *satchel = &couriers_of(truth)->satchel;
    for (int i = 0; i < satchel->count;) {
        Dispatch *dispatch = &satchel->items[i];
        if (is_finished(truth, dispatch)) {
            folder_remove(satchel, dispatch);
            continue;
        }
        dispatch->due = dispatch_arrival(dispatch);
        dispatch->passed += dispatch->handling.passed;
        memset(&dispatch->handling, 0, sizeof dispatch->handling);
        i++;
    }
}

static void deliver_letters(Play *play) {
    Folder *satchel = &couriers_of(play->truth)->satchel;
    for (int i = 0; i < satchel->count;) {
        Dispatch *letter = &satchel->items[i];
        if (letter->kind == A_REPORT ||
            (letter->kind == A_LETTER && letter->due <= play->truth->board.conditions.minutes)) {
            deliver(play, letter);
            folder_remove(satchel, letter);
        } else {
            i++;
        }
    }
}

// It goes by his own chart, so it tells him nothing of what became of a courier.
static void tidy_folder(Folder *folder, const Chart *chart) {
    for (int i = folder->count - 1, letters = 0; i >= 0; i--) {
        Dispatch *copy = &folder->items[i];
        const Contact *piece = copy->kind == AN_ORDER ? chart_find(chart, copy->piece) : NULL;
        if (piece != NULL && copy->count > 0 &&
            point_within(piece->at, copy->arrow[copy->count - 1], ROUNDING)) {
            copy->count = 0;
        }
        bool is_stale = copy->kind != AN_ORDER ? ++letters > LETTERS_KEPT
                                               : piece == NULL || (copy->count == 0 && copy->text == NULL);
        if (is_stale) {
            folder_remove(folder, copy);
        }
    }
}

void kriegsspiel_publish(Play *play) {
    Truth *truth = play->truth;
    const Layout *layout = layout_of(truth);
    int end = kriegsspiel_turn_end(truth);
    settle_satchel(truth);
    truth->world.conditions.minutes = end;
    open_publish(play);
    open_next_turn_after(play, 0);
    open_disclose(truth);
    deliver_letters(play);
    FOR_SEATS (seat, layout->seating) {
        tidy_folder(&couriers_of(truth)->folders[seat], &truth->charts[layout->seating.sides[seat]]);
    }
}

void kriegsspiel_undo(Truth *truth) {
    Folder *satchel = &couriers_of(truth)->satchel;
    for (int i = satchel->count - 1; i >= 0; i--) {
        memset(&satchel->items[i].handling, 0, sizeof(Handling));
        if (satchel->items[i].kind == A_REPORT) {
            folder_remove(satchel, &satchel->items[i]);
        }
    }
    open_abandon(truth);
}

static void set_text(Dispatch *dispatch, const char *text) {
    shared_release(dispatch->text);
    dispatch->text = text != NULL ? shared_text(text) : NULL;
}

static Dispatch *new_draft(Truth *truth, const Order *order, DispatchKind kind) {
    Dispatch *draft = folder_add(&couriers_of(truth)->folders[order->seat], &(Dispatch){0});
    draft->kind = kind;
    draft->from = order->seat;
    draft->written = draft->due = truth->board.conditions.minutes;
    return draft;
}

// A new arrow leaves the words as they were, and new words the arrow.
static void write_order(Truth *truth, const Order *order) {
    Dispatch *draft = folder_order(&couriers_of(truth)->folders[order->seat], order->piece, DRAFTED);
    draft = draft != NULL ? draft : new_draft(truth, order, AN_ORDER);
    draft->piece = order->piece;
    draft->due = order->chosen;
    draft->start = chart_find(&truth->charts[order->side], order->piece)->at;
    if (order->count > 0) {
        draft->count = order->count;
        memcpy(draft->arrow, order->path, sizeof draft->arrow);
    }
    if (order->text != NULL || order->count == 0) {
        set_text(draft, order->text);
    }
}

static void apply(Play *play, const Order *order) {
    Truth *truth = play->truth;
    Folder *folder = &couriers_of(truth)->folders[order->seat];
    if (order->verb == &KRIEGSSPIEL_ORDER) {
        write_order(truth, order);
    } else if (order->verb == &KRIEGSSPIEL_LETTER) {
        Dispatch *letter = new_draft(truth, order, A_LETTER);
        letter->to = order->chosen;
        set_text(letter, order->text);
    } else if (order->verb == &KRIEGSSPIEL_CANCEL) {
        folder_remove(folder, folder_find(folder, order->choice));
    } else if (order->verb == &KRIEGSSPIEL_RECALL) {
        truth->board.done &= ~seats_only(order->seat);
        announce(play, order->seat, "is writing orders again");
    } else if (order->verb == &KRIEGSSPIEL_SEND || order->verb == &OPEN_READY) {
        announce(play, order->seat, "is ready");
        kriegsspiel_call_in(play, seats_only(order->seat));
    } else {
        open_carry_out(play, order);
    }
}

static void start(Play *play) {
    Conditions *conditions = &play->truth->world.conditions;
    conditions->minutes = conditions->minutes != NONE ? conditions->minutes : USUAL_START;
    if (!layout_of(play->truth)->options.deployment) {
        open_next_turn(play);
    }
}

static void bequeath(Couriers *couriers, Seat leaver, Seat heir) {
    FOR_DISPATCHES(copy, &couriers->folders[leaver]) {
        Dispatch *inherited = folder_add(&couriers->folders[heir], copy);
        *(copy->state == RECEIVED ? &inherited->to : &inherited->from) = heir;
    }
    folder_free(&couriers->folders[leaver]);
    FOR_DISPATCHES(letter, &couriers->satchel) {
        letter->to = letter->kind != AN_ORDER && letter->to == leaver ? heir : letter->to;
    }
}

// An heir who had sent his orders may still write for what he inherits.
static void leave(Play *play, Seats leavers, Seat heir) {
    Board *board = &play->truth->board;
    FOR_SEATS_IN (leaver, heir != NO_SEAT ? leavers : 0) {
        bequeath(couriers_of(play->truth), leaver, heir);
    }
    if ((leavers & ~board->done) != 0) {
        board->done &= heir != NO_SEAT ? ~seats_only(heir) : EVERY_SEAT;
        move_on(play);
    }
}

static void *create(const Setting *setting) {
    Couriers *couriers = memory_zeroed(1, sizeof *couriers);
    int minutes = setting->layout.turn_minutes;
    couriers->turn_minutes = minutes > 0 ? minutes : USUAL_TURN_MINUTES;
    return couriers;
}

static void *copy(const void *state) {
    Couriers *couriers = memory_copy(state, sizeof *couriers);
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        couriers->folders[seat] = folder_copy(&couriers->folders[seat]);
    }
    couriers->satchel = folder_copy(&couriers->satchel);
    return couriers;
}

static void destroy(void *state) {
    Couriers *couriers = state;
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        folder_free(&couriers->folders[seat]);
    }
    folder_free(&couriers->satchel);
    free(couriers);
}

static bool folder_is_sound(const Truth *truth, const Folder *folder) {
    const Layout *layout = layout_of(truth);
    bool sound = true;
    FOR_DISPATCHES(dispatch, folder) {
        sound &= dispatch->from < layout->seating.seats && dispatch->to < layout->seating.seats &&
                 dispatch->passed + dispatch->handling.passed <= dispatch->count;
        for (int i = 0; i < dispatch->count; i++) {
            sound &= box_holds(layout->terrain.table, dispatch->arrow[i]);
        }
    }
    return sound;
}

static bool is_sound(const Truth *truth, Refusal *refusal) {
    bool sound = folder_is_sound(truth, &couriers_of(truth)->satchel);
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        sound &= folder_is_sound(truth, &couriers_of(truth)->folders[seat]);
    }
    return sound || refuse(refusal, "illegal", "A dispatch names no seat, or leads off the table.");
}

static const void *known_to(const void *state, Seat viewer) {
    return viewer >= 0 && viewer < SEATS_MAX ? &((const Couriers *)state)->folders[viewer] : NULL;
}

static void sample(Truth *truth, Viewpoint seen, Rng *rng) {
    (void)rng;
    if (seen.side != NONE) {
        couriers_of(truth)->folders[seen.seat] = folder_copy(seen.way);
    }
}

// Players who are deploying change the table themselves, so it cannot be held back from them.
static void before_act(Truth *truth) {
    if (truth->board.stage == STAGE_PLAY) {
        open_withhold(truth);
    }
}

const Way KRIEGSSPIEL_WAY = {
    .name = "kriegsspiel",
    .known = &KRIEGSSPIEL_KNOWN,
    .spots = true,
    .start = start,
    .apply = apply,
    .time_out = kriegsspiel_call_in,
    .leave = leave,
    .read = kriegsspiel_read,
    .free_rules = free,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .archive = kriegsspiel_archive,
    .is_sound = is_sound,
    .known_to = known_to,
    .sample = sample,
    .acts = KRIEGSSPIEL_ACTS,
    .desk_view = kriegsspiel_desk_view,
    .before_act = before_act,
};
