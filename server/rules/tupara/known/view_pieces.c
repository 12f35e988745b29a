// Pieces and their panels: one's own from the army, and anybody else's from the board.
#include "protocol/wire.h"
#include "server/rules/tupara/known/commander.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/march.h"
#include "server/rules/tupara/known/numbering.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/known/volley.h"
#include "server/rules/tupara/known/works.h"

enum { LABEL_NUMBERS = 100 };

static Jotting *add_piece(Jotting *out, const char *handle, const char *kind, const char *side, Point at,
                          Heading facing) {
    Jotting *piece = jot_object(jot_object(out, "pieces"), jot_key(out, handle));
    jot_word(piece, "kind", kind);
    jot_point(piece, "at", at);
    jot_word(piece, "side", side);
    jot_int(piece, "facing", heading_degrees(facing));
    return piece;
}

static Phrase handle_of_held_works(Viewpoint view, const Works *works) {
    for (Seat side = 0; side < SIDES; side++) {
        const Shown *shown = &view.board->shown[side];
        for (int i = 0; i < shown->works_count; i++) {
            if (&shown->works[i].works == works) {
                return handle_of_seen(view, (Seen){side, shown->works[i].number});
            }
        }
    }
    return handle_of_works((int)((const OwnWorks *)works - view.army->works));
}

static void describe_stand(Viewpoint view, const Post *post, Jotting *piece) {
    const Table *rules = view.board->rules;
    const Base *base = &post->base;
    jot_word(piece, "type", TROOP_WORDS[base->troop == HEAVY_GUN ? GUN : base->troop]);
    if (rules->troops[base->troop].dice > 0) {
        jot_int(piece, "arc", firer_arc(rules, post));
    }
    if (post->works != NULL && post->works->type == BUNKER) {
        jot_int(piece, "facing", heading_degrees(post->works->facing));
    }
    jot_tag(piece, "command", base->command);
    jot_tag(piece, "general", base->general);
    jot_tag(piece, STATE_WORDS[base->state], base->state != READY);
    jot_tag(piece, QUALITY_WORDS[base->quality], base->quality != REGULAR);
    jot_tag(piece, "prone", base->prone);
    jot_tag(piece, "engaged", base->engaged);
    Jotting *facts = jot_object(piece, "facts");
    jot_word(facts, "state", STATE_WORDS[base->state]);
    jot_word(facts, "quality", QUALITY_WORDS[base->quality]);
    jot_int(facts, "dice", rules->troops[base->troop].dice);
    if (post->works != NULL) {
        jot_text(facts, "works", handle_of_held_works(view, post->works).text);
    }
}

static Jotting *add_base(Viewpoint view, Jotting *out, const char *handle, Seat side, const Base *base) {
    Jotting *piece = add_piece(out, handle, base->troop == GHOST ? "ghost" : "stand",
                               board_role(view.board, side), base->at, base->facing);
    jot_int(piece, "size", view.board->rules->base);
    Post post = post_of(view.board, side == view.seat ? view.army : NULL, base);
    if (base->troop != GHOST) {
        describe_stand(view, &post, piece);
    }
    if (post.site.feature != NONE) {
        jot_text(jot_object(piece, "facts"), "feature", handle_of_feature(post.site.feature).text);
    }
    jot_flag(jot_object(piece, "facts"), "cover", cover_shelters(view.board, &post));
    return piece;
}

static void set_unit(Jotting *piece, const Base *base, const char *key, int letter, int ordinal) {
    jot_text(piece, "panel", key);
    if (troop_is_squad(base->troop)) {
        jot_text(piece, "unit", key);
    }
    if (base->troop != GENERAL && base->troop != GHOST) {
        jot_text(piece, "label",
                 phrase("%s%d", numbering_letter_text(letter).text, ordinal % LABEL_NUMBERS).text);
    }
}

static bool is_moving(const Board *board, Seen seen) {
    return board->stage == STAGE_REACT && seen.side == board->phasing && seen.number == board->passage.mover;
}

static void add_zone_fact(Viewpoint view, int zone, bool fixed, Jotting *piece) {
    if (view.board->stage == STAGE_DEPLOY && zone != NONE) {
        jot_word(jot_object(piece, "facts"), "zone", view.board->ground->sides[view.seat].zones[zone].id);
    }
    jot_flag(jot_object(piece, "facts"), "fixed", view.board->stage == STAGE_DEPLOY && fixed);
}

static void add_own_facts(Viewpoint view, int index, Jotting *piece) {
    const Stand *stand = &view.army->stands[index];
    Jotting *facts = jot_object(piece, "facts");
    bool in_command = commander_allows_move(view, index, UNHEARD);
    bool loaded = firer_is_loaded(view, index, UNHEARD);
    jot_word(facts, "order", ORDER_WORDS[stand->order.kind]);
    jot_flag(facts, "can_move", in_command && march_is_open_to(view, index, UNHEARD));
    jot_flag(facts, "can_fire", loaded);
    jot_flag(facts, "out_of_command", !in_command);
    if (stand->moves > 0) {
        jot_int(facts, "moves", stand->moves);
    }
    if (stand->ambushed_in > 0) {
        jot_int(facts, "ambushed_in", stand->ambushed_in);
    }
    jot_tag(piece, "fired", !loaded && base_can_shoot(view.board->rules, &stand->base));
    if (!in_command) {
        jot_word(piece, "note", "Out of command");
    }
    add_zone_fact(view, zone_of_stand(view.army, stand), stand->fixed, piece);
}

static void add_own_stand(Viewpoint view, int index, Jotting *out) {
    const Stand *stand = &view.army->stands[index];
    Jotting *piece = add_base(view, out, handle_of_stand(index).text, view.seat, &stand->base);
    jot_text(piece, "name", name_of_stand(view.army, index).text);
    if (stand->unit != NONE) {
        set_unit(piece, &stand->base, key_of_unit(stand->unit).text, numbering_letter(view, stand->unit),
                 stand->ordinal);
    }
    bool deploying = view.board->stage == STAGE_DEPLOY;
    jot_tag(piece, "hidden",
            deploying ? stand_starts_hidden(view.board->ground, view.army, stand) : stand_is_hidden(stand));
    jot_tag(piece, "dummy", stand_is_dummy(stand));
    jot_tag(piece, "no_fire", stand->no_fire);
    jot_tag(piece, "acting", is_moving(view.board, (Seen){view.seat, stand->number}));
    add_own_facts(view, index, piece);
}

static void add_sighting(Viewpoint view, Seat side, const Sighting *sighting, Jotting *out) {
    Seen seen = {side, sighting->number};
    Jotting *piece = add_base(view, out, handle_of_seen(view, seen).text, side, &sighting->base);
    jot_text(piece, "name", name_of_seen(view, seen).text);
    if (sighting->company != NONE) {
        set_unit(piece, &sighting->base, key_of_company(side, sighting->company).text, sighting->company,
                 sighting->ordinal);
    }
    jot_tag(piece, "no_fire", sighting->no_fire);
    jot_tag(piece, "acting", is_moving(view.board, seen));
}

static Jotting *add_works(Viewpoint view, Jotting *out, const char *handle, Seat side, const Works *works) {
    static const char *const NAMES[WORKS_TYPES] = {"Rifle pit", "Trench", "Bunker"};
    const Table *rules = view.board->rules;
    Jotting *piece = add_piece(out, handle, "works", board_role(view.board, side), works->at, works->facing);
    jot_int(piece, "size", works_width(rules, works));
    jot_int(piece, "depth", works_depth(rules));
    jot_word(piece, "type", WORKS_WORDS[works->type]);
    jot_text(piece, "name", NAMES[works->type]);
    json_t *berths = json_array();
    for (int i = 0; i < works_berths(rules, works); i++) {
        json_array_append_new(berths, wire_point(works_berth(rules, works, i)));
    }
    jot_json(jot_object(piece, "facts"), "berths", berths);
    return piece;
}

static void add_own_pieces(Viewpoint view, const Likeness *alike, Jotting *out) {
    for (int i = 0; i < view.army->works_count; i++) {
        const OwnWorks *own = &view.army->works[i];
        if (own->gone || alike->works[i]) {
            continue;
        }
        Jotting *piece = add_works(view, out, handle_of_works(i).text, view.seat, &own->works);
        bool hidden = view.board->stage == STAGE_DEPLOY
                          ? works_start_camouflaged(view.board->ground, view.seat, own)
                          : own->number == 0;
        jot_tag(piece, "hidden", hidden);
        jot_tag(piece, "camouflaged", hidden);
        add_zone_fact(view, own->zone, own->fixed, piece);
    }
    for (int i = 0; i < view.army->stand_count; i++) {
        if (!alike->stands[i] && view.army->stands[i].presence == ON_TABLE) {
            add_own_stand(view, i, out);
        }
    }
}

void view_draw_pieces(Viewpoint view, const Likeness *alike, Jotting *out) {
    jot_object(out, "pieces");
    if (view.army != NULL && view.board->stage != STAGE_UNSTARTED) {
        add_own_pieces(view, alike, out);
    }
    for (Seat side = 0; side < SIDES; side++) {
        const Shown *shown = &view.board->shown[side];
        for (int i = 0; i < shown->works_count && side != view.seat && !alike->ground; i++) {
            add_works(view, out, handle_of_seen(view, (Seen){side, shown->works[i].number}).text, side,
                      &shown->works[i].works);
        }
        for (int i = 0; i < shown->stand_count && side != view.seat; i++) {
            if (!alike->sightings[side][i]) {
                add_sighting(view, side, &shown->stands[i], out);
            }
        }
    }
}
