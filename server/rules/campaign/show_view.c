// The spectators' view, and a commander's.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/commands.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/tally.h"
#include "server/rules/campaign/ways.h"

static void share(json_t *to, const json_t *from, const char *key) {
    if (json_object_get(from, key) != NULL) {
        json_object_set(to, key, json_object_get(from, key));
    }
}

static void add_waiting(json_t *view, const Noticeboard *board) {
    const Theatre *theatre = board->theatre;
    json_t *waiting = wire_object(view, "waiting");
    json_t *roles = wire_list(waiting, "roles");
    Sentence late = {""};
    FOR_COMMANDERS (seat, theatre) {
        if (!board->ready[seat]) {
            wire_append_text(waiting, "roles", theatre->commanders[seat].role);
            late = sentence("%s%s%s", late.text, late.text[0] ? ", " : "", theatre->commanders[seat].name);
        }
    }
    if (json_array_size(roles) > 0) {
        wire_set_text(waiting, "text", sentence("Waiting for %s.", late.text).text);
        wire_set_format(waiting, "stage", "%d-%s", board->turn, CAMPAIGN_STAGE_WORDS[board->stage]);
    } else if (board->stage == STAGE_CLOSING) {
        wire_set_text(waiting, "text", "Waiting for the campaign's result.");
    } else {
        wire_append_text(waiting, "roles", "umpire");
        wire_set_format(waiting, "text", "Waiting for the umpire to publish day %d.", board->turn);
    }
}

json_t *show_board(const Noticeboard *board) {
    const Theatre *theatre = board->theatre;
    const char *phase = board->stage == STAGE_MUSTER ? "setup" : board->stage == STAGE_OVER ? "over" : "play";
    json_t *view = json_pack("{ss s{si si} s{}}", "phase", phase, "table", "width", theatre->size.x, "depth",
                             theatre->size.y, "pieces");
    share(view, theatre->drawn, "terrain");
    int turn = int_min(board->turn, theatre->turns);
    wire_row(view, "status", "Day", phrase("%d of %d", turn, theatre->turns).text);

    json_t *campaign = wire_object(view, "campaign");
    wire_set_text(campaign, "stage",
                  CAMPAIGN_STAGE_WORDS[board->stage == STAGE_REVIEW ? STAGE_CLOSED : board->stage]);
    wire_set_int(campaign, "turn", turn);
    wire_set_int(campaign, "turns", theatre->turns);
    wire_set_int(campaign, "day_hours", theatre->rules.day_hours);
    json_object_set_new(campaign, "time", show_time(theatre, board->hour));
    for (const char *const *key = WORDS("sides", "places", "routes", "holders"); *key != NULL; key++) {
        share(campaign, theatre->drawn, *key);
    }
    wire_list(campaign, "ready");
    FOR_COMMANDERS (seat, theatre) {
        if (board->ready[seat]) {
            wire_append_text(campaign, "ready", theatre->commanders[seat].role);
        }
    }
    if (board->stage == STAGE_OVER) {
        share(view, board->ending, "outcome");
        share(campaign, board->ending, "holders");
        share(campaign, board->ending, "lost_letters");
        share(campaign, board->ending, "battles");
    } else if (board->stage != STAGE_MUSTER) {
        add_waiting(view, board);
    }
    return view;
}

static void add_sightings(json_t *view, Standpoint seen) {
    const Theatre *theatre = seen.theatre;
    json_t *sightings = show_sightings(theatre, seen.belief);
    json_object_set_new(wire_object(view, "campaign"), "sightings", sightings);
    const char *handle = NULL;
    json_t *sighting = NULL;
    json_object_foreach(sightings, handle, sighting) {
        json_t *piece = wire_object(wire_object(view, "pieces"), handle);
        wire_set_text(piece, "kind", "sighting");
        share(piece, json_object_get(sighting, "where"), "at");
        wire_set_int(piece, "size", show_piece_size(theatre));
        share(piece, sighting, "side");
        const json_t *side =
            json_object_get(json_object_get(theatre->drawn, "sides"), lookup_text(sighting, "side"));
        share(piece, side, "name");
        wire_set_format(piece, "label", "%d?", int_min(lookup_int(sighting, "stands"), 99));
        Sentence note = sentence("%s Seen on %s%s.", lookup_text(sighting, "text"),
                                 lookup_text(json_object_get(sighting, "seen"), "text"),
                                 lookup_flag(sighting, "gone") ? ", and since gone" : "");
        wire_set_text(piece, "note", note.text);
    }
}

static json_t *show_contact(Standpoint seen, const Contact *contact) {
    const Theatre *theatre = seen.theatre;
    json_t *shown =
        json_pack("{ss so so ss s[] ss}", "state", CONTACT_WORDS[contact->state], "where",
                  show_spot(theatre, contact->spot), "time", show_time(theatre, contact->hour), "enemy",
                  theatre->sides[contact->enemy].role, "forces", "text", say_contact(theatre, contact).text);
    if (contact->stands > 0) {
        wire_set_int(shown, "stands", contact->stands);
    }
    wire_set_flag(shown, "ambushed", contact->ambushed);
    if (contact->choice != UNCHOSEN) {
        wire_set_text(shown, "choice", CHOICE_WORDS[contact->choice]);
    }
    for (int i = 0; i < contact->force_count; i++) {
        wire_append_text(shown, "forces", phrase("f%d", contact->forces[i]).text);
    }
    fight_show_news(shown, seen, contact);
    return shown;
}

static void add_report_panel(json_t *view, Standpoint seen) {
    const json_t *report = json_object_get(
        seen.belief->reports, phrase("%d", seen.board->hour / seen.theatre->rules.day_hours).text);
    if (report == NULL) {
        return;
    }
    json_t *panel = json_pack("{si ss s[]}", "order", 0, "title", lookup_text(report, "title"), "rows");
    size_t index = 0;
    json_t *line = NULL;
    json_array_foreach(json_object_get(report, "lines"), index, line) {
        wire_row(panel, "rows", say_word(lookup_text(line, "topic")).text, lookup_text(line, "text"));
    }
    json_object_set_new(wire_object(view, "panels"), "report", panel);
}

json_t *show_view(Standpoint seen) {
    const Theatre *theatre = seen.theatre;
    const Belief *belief = seen.belief;
    json_t *view = show_board(seen.board);
    goals_show(view, seen);
    if (belief == NULL) {
        return view;
    }
    json_t *campaign = wire_object(view, "campaign");
    wire_set_text(campaign, "side", theatre->sides[side_of(theatre, seen.seat)].role);
    if (seen.board->stage != STAGE_OVER) {
        json_object_set_new(campaign, "holders", show_holders(theatre, belief->holders));
    }
    show_forces(view, (Parade){theatre, &belief->troops, seen.seat, seen.board->hour, false});
    json_object_set_new(campaign, "roster", show_roster(&belief->troops));
    wire_set_int(campaign, "decoys", orders_decoys_left(seen));
    wire_set_int(campaign, "letters_left", letters_left(seen));
    add_sightings(view, seen);
    json_t *contacts = wire_object(campaign, "contacts");
    for (int i = 0; i < belief->contact_count; i++) {
        const Contact *contact = &belief->contacts[i];
        json_object_set_new(contacts, phrase("c%d", contact->number).text, show_contact(seen, contact));
    }
    json_object_set_new(campaign, "reports", belief->reports ? json_incref(belief->reports) : json_object());
    json_object_set_new(campaign, "letters", belief->letters ? json_incref(belief->letters) : json_object());
    if (belief->note[0] != '\0') {
        wire_set_text(campaign, "note", belief->note);
    }
    add_report_panel(view, seen);
    offers_prompt(view, seen);
    return view;
}
