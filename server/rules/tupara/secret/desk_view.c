// The truth as a view: each side as it sees itself. For the umpire, it also has what each makes of the other.
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/secret/desk.h"

typedef enum { BELIEF_UNTOLD, BELIEF_NONE, BELIEF_GLIMPSED, BELIEF_FOUND, BELIEF_SEEN } BeliefKind;

// What its enemy makes of a piece.
typedef struct {
    BeliefKind kind;
    StandName seen_as;
    int glimpsed_at;
    bool is_right;
    bool is_false; // the piece was planted
} Belief;

typedef struct {
    StandPart stand;
    Belief belief;
    int under_ghost;
    bool is_phantom;
} TrueStand;

typedef struct {
    WorksPart works;
    Belief belief;
} TrueWorks;

// A mark on the map of the side's enemy.
typedef struct {
    Seat side;
    Glimpse seen;
    Troop troop; // of a stand that was lost to view, for which `seen` has no words
    bool is_glimpse;
    bool is_false;
    bool is_stale;
} TrueContact;

Phrase desk_glimpse_key(Seat viewer, const Glimpse *glimpse) {
    return phrase("glimpse-%c%d", 'a' + viewer, glimpse->number);
}

// The latest that the viewer has had of that very place, or NULL.
static const Glimpse *glimpse_at(const Battle *battle, Seat viewer, Point at) {
    const Glimpse *latest = NULL;
    for (int slot = 0; slot < int_min(battle->armies[viewer].glimpses_given, GLIMPSES_MAX); slot++) {
        const Glimpse *glimpse = &battle->armies[viewer].glimpses[slot];
        if (glimpse->number > (latest ? latest->number : 0) && point_equal(glimpse->at, at) &&
            !battle->false_glimpses[viewer][slot]) {
            latest = glimpse;
        }
    }
    return latest;
}

static void record_belief(const Battle *battle, Piece piece, Belief *belief) {
    const Army *army = &battle->armies[piece.side];
    const Stand *stand = piece.stand != NONE ? &army->stands[piece.stand] : NULL;
    int number = piece.stand != NONE ? army->stands[piece.stand].number : army->works[piece.works].number;
    const Glimpse *glimpse = glimpse_at(battle, seat_opponent(piece.side), desk_place(battle, piece));
    belief->is_false = stand != NULL && stand->planted;
    belief->is_right = glimpse != NULL ||
                       (number != 0 && !belief->is_false && (stand == NULL || stand->base.troop != GHOST));
    if (number == 0) {
        belief->kind = glimpse ? BELIEF_GLIMPSED : BELIEF_NONE;
        belief->glimpsed_at = glimpse ? glimpse->time : 0;
    } else if (stand == NULL) {
        belief->kind = BELIEF_FOUND;
    } else {
        belief->kind = BELIEF_SEEN;
        belief->seen_as = name_for_sighting(&battle->board.shown[piece.side],
                                            board_sighting(&battle->board, piece.side, number));
    }
}

static Phrase belief_text(const Belief *belief) {
    switch (belief->kind) {
    case BELIEF_SEEN:
        return phrase("Sees it as %s", name_text(&belief->seen_as).text);
    case BELIEF_GLIMPSED:
        return phrase("Glimpsed it at %s", time_text(belief->glimpsed_at).text);
    default:
        return phrase("%s", belief->kind == BELIEF_FOUND ? "Has found it" : "Does not know of it");
    }
}

static void draw_beliefs(json_t *piece, const Ground *ground, Seat owner, const Belief *belief) {
    wire_tag(piece, "false", belief->is_false);
    for (Seat side = 0; side < SIDES && belief->kind != BELIEF_UNTOLD; side++) {
        Phrase text = side == owner ? phrase("%s", belief->is_false ? "Knows that it is false" : "Its own")
                                    : belief_text(belief);
        acts_mark_belief(piece, ground->sides[side].role, ground->sides[side].name, text.text,
                         side == owner || belief->is_right);
    }
}

static void draw_stand(json_t *pieces, const void *ground, const void *record) {
    const TrueStand *part = record;
    json_t *piece = parts_draw_stand(pieces, ground, &part->stand);
    if (part->is_phantom) {
        json_object_del(piece, "facts");
        wire_set_text(piece, "note", "False contact");
    } else if (part->stand.dummy) {
        wire_set_text(piece, "note", "Dummy");
    } else if (part->stand.base.troop == GHOST) {
        wire_set_format(piece, "note", "%s (%d)", part->stand.name.title, part->under_ghost);
    }
    draw_beliefs(piece, ground, part->stand.side, &part->belief);
}

static void draw_works(json_t *pieces, const void *ground, const void *record) {
    const TrueWorks *part = record;
    draw_beliefs(parts_draw_works(pieces, ground, &part->works), ground, part->works.side, &part->belief);
}

// It is drawn as the spectators see it, with its owner's handle and name.
static void record_phantom(Viewpoint owner, int index, TrueStand *part) {
    const Sighting *sighting = board_sighting(owner.board, owner.seat, owner.army->stands[index].number);
    parts_record_sighting((Viewpoint){owner.board, NULL, SPECTATORS}, owner.seat, sighting, &part->stand);
    part->stand.name = name_for_stand(owner.army, index);
    part->stand.handle = handle_for_stand(index);
    part->stand.unit = NONE;
    part->stand.qualified = true;
    part->is_phantom = true;
}

static void add_stands(const Battle *battle, const Viewer *owner, bool umpiring, View *pieces) {
    const Army *army = owner->view.army;
    UnitSummary units[UNITS_MAX];
    army_summarize(army, units);
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        if (!(umpiring ? stand_takes_room(stand) : stand->presence == ON_TABLE)) {
            continue;
        }
        TrueStand *part = VIEW_PART(pieces, draw_stand, battle->board.ground, TrueStand);
        if (stand->presence == PHANTOM) {
            record_phantom(owner->view, i, part);
        } else {
            parts_record_stand(owner, i, units, &part->stand);
        }
        part->under_ghost = stand->unit == NONE ? 0 : units[stand->unit].counts[UNDER_GHOST];
        if (umpiring) {
            record_belief(battle, (Piece){owner->view.seat, i, NONE}, &part->belief);
        }
    }
}

static void add_works(const Battle *battle, const Viewer *owner, bool umpiring, View *pieces) {
    for (int i = 0; i < owner->view.army->works_count; i++) {
        if (owner->view.army->works[i].gone) {
            continue;
        }
        TrueWorks *part = VIEW_PART(pieces, draw_works, battle->board.ground, TrueWorks);
        parts_record_works(owner, i, &part->works);
        if (umpiring) {
            record_belief(battle, (Piece){owner->view.seat, NONE, i}, &part->belief);
        }
    }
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

static void draw_contact(json_t *marks, const void *fixed, const void *record) {
    const Side *sides = ((const Ground *)fixed)->sides;
    const TrueContact *contact = record;
    Seat viewer = seat_opponent(contact->side);
    Phrase key = contact->is_glimpse ? desk_glimpse_key(viewer, &contact->seen)
                                     : phrase("contact-%c%d", 'a' + contact->side, contact->seen.number);
    const char *doubt = contact->is_stale ? " (stale)" : "";
    json_t *mark = wire_object(marks, key.text);
    wire_set_text(mark, "kind", "contact");
    wire_set_text(mark, "side", sides[contact->side].role);
    wire_set_point(mark, "at", contact->seen.at);
    wire_set_format(mark, "label", "%s, %s%s",
                    contact->is_glimpse ? contact->seen.what : troop_title(contact->troop),
                    time_text(contact->seen.time).text, contact->is_false ? " (false)" : doubt);
    wire_append_text(mark, "known_to", sides[viewer].role);
}

static TrueContact *add_contact(const Battle *battle, Seat side, Glimpse seen, View *marks) {
    TrueContact *contact = VIEW_PART(marks, draw_contact, battle->board.ground, TrueContact);
    contact->side = side;
    contact->seen = seen;
    contact->is_stale = !is_borne_out(&battle->armies[side], battle->board.rules, seen.at);
    return contact;
}

static void add_contacts(const Battle *battle, Seat side, View *marks) {
    const Shown *shown = &battle->board.shown[side];
    for (const Contact *last = shown->contacts; last < shown->contacts + shown->contact_count; last++) {
        add_contact(battle, side, (Glimpse){last->at, .time = last->time, .number = last->number}, marks)
            ->troop = last->troop;
    }
    Seat viewer = seat_opponent(side);
    for (int slot = 0; slot < GLIMPSES_MAX; slot++) {
        if (battle->armies[viewer].glimpses[slot].number != 0) {
            TrueContact *contact = add_contact(battle, side, battle->armies[viewer].glimpses[slot], marks);
            contact->is_glimpse = true;
            contact->is_false = battle->false_glimpses[viewer][slot];
        }
    }
}

static void add_armies(const Battle *battle, bool umpiring, View *out) {
    View *pieces = view_object(out, "pieces");
    View *marks = view_object(out, "marks");
    view_object(out, "panels");
    for (Seat side = 0; side < SIDES; side++) {
        Viewer owner = {{&battle->board, &battle->armies[side], side}, out, .qualified = true};
        if (viewpoint_has_pieces(owner.view)) {
            add_works(battle, &owner, umpiring, pieces);
            add_stands(battle, &owner, umpiring, pieces);
            parts_add_own_panels(&owner);
        }
        parts_add_own_marks(&owner, side);
        if (umpiring) {
            add_contacts(battle, side, marks);
        } else {
            parts_add_phantom_marks(&owner);
        }
    }
}

void desk_view(const Battle *battle, View *out) {
    Progress progress = progress_in_truth(&battle->board, battle->armies);
    add_armies(battle, true, out);
    parts_add_state((Viewpoint){&battle->board, NULL, SPECTATORS}, &progress, out);
    if (battle->board.stage > STAGE_DEPLOY && battle->board.stage != STAGE_OVER) {
        desk_add_offers(battle, view_list(out, "acts"));
    }
}

json_t *desk_draw_truth(const Battle *battle) {
    View *view = view_new();
    add_armies(battle, false, view);
    json_t *drawn = view_draw(view);
    view_free(view);
    return drawn;
}
