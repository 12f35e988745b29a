#include "server/rules/campaign/known/offers.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/known/wording.h"

json_t *offers_place_input(json_t *option, const Theatre *theatre, const char *field, const char *text,
                           bool routes) {
    json_t *input = wire_input(option, "terrain", field, text);
    for (int i = 0; i < theatre->place_count; i++) {
        wire_append_text(input, "among", theatre->places[i].id);
    }
    for (int i = 0; i < theatre->route_count && routes; i++) {
        wire_append_text(input, "among", theatre->routes[i].id);
    }
    return input;
}

json_t *offers_commander_input(json_t *option, const Theatre *theatre, const char *field, const char *text,
                               Seat but) {
    json_t *input = wire_input(option, "choice", field, text);
    FOR_COMMANDERS (seat, theatre) {
        if (seat != but) {
            wire_item(input, theatre->commanders[seat].role, theatre->commanders[seat].name);
        }
    }
    return input;
}

json_t *offers_text_input(json_t *option, const char *field, const char *text, int characters) {
    json_t *input = wire_input(option, "text", field, text);
    wire_set_int(input, "max", characters);
    return input;
}

json_t *offers_number_input(json_t *option, const char *field, const char *text, int min, int max) {
    json_t *input = wire_input(option, "number", field, text);
    wire_set_int(input, "min", min);
    wire_set_int(input, "max", max);
    return input;
}

static json_t *offer(json_t *parent, int day, const char *verb, const char *label, const char *hint) {
    json_t *option = wire_option(parent, verb, label, hint);
    wire_set_int(wire_object(option, "command"), "turn", day);
    return option;
}

static json_t *fix(json_t *option, const char *field, const char *value) {
    wire_set_text(wire_object(option, "command"), field, value);
    return option;
}

// A contact in which he may still choose.
typedef struct {
    int number;
    Spot spot;
    Choice choice;
} OpenChoice;

// What a commander may do that needs no force, and the forces that may have orders.
typedef struct {
    Seat seat;
    int day;
    bool closing;
    bool ready;
    OpenChoice choices[CONTACTS_MAX];
    int choice_count;
    int forces[FORCES_MAX];
    int force_count;
    int sightings[SIGHTINGS_MAX];
    int sighting_count;
    Unsent unsent[LETTERS_MAX];
    int unsent_count;
    const json_t *letters;
} OffersRecord;

static void fill_offers(OffersRecord *record, Standpoint view) {
    const Belief *belief = view.belief;
    record->seat = view.seat;
    record->day = board_day(view.board);
    record->closing = view.board->stage == STAGE_CLOSING;
    record->ready = view.board->ready[view.seat];
    FOR_CONTACTS (contact, &belief->contacts) {
        if (contact->state == CONTACT_CHOOSING) {
            record->choices[record->choice_count++] =
                (OpenChoice){contact->number, contact->spot, contact->choice};
        }
    }
    FOR_FORCES (force, &belief->troops) {
        record->forces[record->force_count++] = force->number;
    }
    FOR_SIGHTINGS (sighting, &belief->sightings) {
        record->sightings[record->sighting_count++] = sighting->number;
    }
    memcpy(record->unsent, belief->unsent, sizeof record->unsent);
    record->unsent_count = belief->unsent_count;
    record->letters = belief->letters;
}

static void offer_choices(json_t *parent, const Theatre *theatre, int day, OpenChoice open) {
    static const char *const LABELS[][2] = {
        [WITHDRAW] = {"Withdraw",
                      "Fall back to the next place. Only an ambush, or being cut off, can stop you."},
        [SCREEN] = {"Screen", "Count the enemy and hold them up, at the risk of being caught."},
        [FIGHT] = {"Fight", "Keep the ground, and give battle if the enemy stands."}};
    for (Choice choice = FIGHT; choice >= WITHDRAW; choice--) {
        Sentence label = sentence("%s %s", LABELS[choice][0], say_spot(theatre, open.spot).text);
        json_t *option = offer(parent, day, "choose", label.text, LABELS[choice][1]);
        fix(fix(option, "contact", phrase("c%d", open.number).text), "choice", CHOICE_WORDS[choice]);
        wire_set_flag(option, "current", open.choice == choice);
    }
}

static void offer_letter(json_t *parent, const Theatre *theatre, const OffersRecord *his) {
    json_t *option =
        offer(parent, his->day, "letter", "Write a letter", "It goes by courier, and may not arrive.");
    offers_commander_input(option, theatre, "to", "Who is it for?", his->seat);
    offers_text_input(option, "text", "What does it say?", PROSE_CHARACTERS);
    if (his->sighting_count > 0) {
        json_t *input = wire_input(option, "pieces", "enclose", "Which sightings go with it?");
        wire_set_flag(input, "optional", true);
        wire_set_int(input, "max", ENCLOSURES_MAX);
        for (int i = 0; i < his->sighting_count; i++) {
            wire_append_text(input, "among", phrase("s%d", his->sightings[i]).text);
        }
    }
}

static void offer_writing(json_t *parent, const Theatre *theatre, const OffersRecord *his) {
    if (his->unsent_count < theatre->rules.letters_a_turn) {
        offer_letter(parent, theatre, his);
    }
    for (int i = 0; i < his->unsent_count; i++) {
        Phrase handle = phrase("l%d", his->unsent[i].number);
        const char *text = lookup_text(json_object_get(his->letters, handle.text), "text");
        fix(offer(parent, his->day, "recall", "Tear up a letter", text), "letter", handle.text);
    }
    if (theatre->umpired) {
        json_t *option =
            offer(parent, his->day, "note", "Write to the umpire", "For anything that orders cannot say.");
        offers_text_input(option, "text", "What should the umpire know?", PROSE_CHARACTERS);
    }
}

static void offer_turn(json_t *parent, const Theatre *theatre, const OffersRecord *his) {
    for (int i = 0; i < his->choice_count; i++) {
        offer_choices(parent, theatre, his->day, his->choices[i]);
    }
    if (his->ready) {
        offer(parent, his->day, "unready", "Wait for me", NULL);
    } else {
        json_t *ready = offer(parent, his->day, "ready", his->closing ? "Finish" : "Send in orders",
                              his->closing ? NULL : "You can still change them until everybody's are in.");
        wire_set_flag(ready, "primary", true);
    }
    if (!his->closing) {
        offer_writing(parent, theatre, his);
    }
}

void offers_general(json_t *parent, Standpoint view) {
    if (stage_is(view.board->stage, WHILE_OPEN)) {
        OffersRecord record = {0};
        fill_offers(&record, view);
        offer_turn(parent, view.theatre, &record);
    }
}

// A force's options, as they are built.
typedef struct {
    json_t *parent;
    Standpoint view;
    const Force *force;
} Menu;

static json_t *offer_order(Menu menu, const char *verb, const char *label, const char *hint) {
    json_t *option = offer(menu.parent, board_day(menu.view.board), verb, label, hint);
    return fix(option, "piece", phrase("f%d", menu.force->number).text);
}

static void offer_task(Menu menu, OrderKind kind, const char *label, const char *hint) {
    const Order *order = &menu.force->order;
    wire_set_flag(offer_order(menu, TASK_WORDS[kind], label, hint), "current",
                  order->kind == kind && order->path_count == 0);
}

static json_t *offer_journey(Menu menu, const char *verb, const char *label, const char *hint) {
    json_t *option = offer_order(menu, verb, label, hint);
    offers_place_input(option, menu.view.theatre, "to", "Where to?", true);
    return option;
}

static void offer_split(Menu menu) {
    const Troops *troops = &menu.view.belief->troops;
    json_t *option = offer_order(menu, "split", "Split", "Make a new force, which takes its own orders.");
    json_t *input = wire_input(option, "choice", "unit", "From which unit?");
    for (int i = 0; i < troops->unit_count; i++) {
        if (menu.force->stands[i] > 0) {
            wire_item(input, phrase("u%d", i + 1).text, troops->units[i].name);
        }
    }
    wire_set_flag(offers_number_input(option, "stands", "How many stands, if not all?", 1, UNIT_STANDS_MAX),
                  "optional", true);
}

static void offer_join(Menu menu) {
    json_t *input = NULL;
    FOR_FORCES (other, &menu.view.belief->troops) {
        if (other != menu.force && other->poses_as == 0) {
            input = input ? input
                          : wire_input(offer_order(menu, "join", "Join", NULL), "piece", "target",
                                       "Which force?");
            wire_append_text(input, "among", phrase("f%d", other->number).text);
        }
    }
}

static void offer_standing(Menu menu) {
    static const char *const IDLE[ORDER_KINDS] = {
        [HOLD] = "Hold", [SCOUT] = "Scout", [AMBUSH] = "Lie in ambush", [DIG_IN] = "Dig in"};
    static const char *const ON_CONTACT[] = {[WITHDRAW] = "Withdraw", [SCREEN] = "Screen", [FIGHT] = "Fight"};
    for (OrderKind kind = HOLD; kind < ORDER_KINDS; kind++) {
        if (IDLE[kind] != NULL) {
            json_t *option = fix(offer_order(menu, "standing", IDLE[kind], NULL), "idle", TASK_WORDS[kind]);
            wire_set_text(option, "group", "When it has no order");
            wire_set_flag(option, "current", menu.force->idle == kind);
        }
    }
    for (Choice choice = FIGHT; choice >= WITHDRAW; choice--) {
        json_t *option =
            fix(offer_order(menu, "standing", ON_CONTACT[choice], NULL), "on_contact", CHOICE_WORDS[choice]);
        wire_set_text(option, "group", "If you do not answer a contact");
        wire_set_flag(option, "current", menu.force->on_contact == choice);
    }
}

void offers_force(json_t *parent, Standpoint view, const Force *force) {
    if (view.board->stage != STAGE_ORDERS) {
        return;
    }
    Menu menu = {parent, view, force};
    wire_set_flag(offer_journey(menu, "march", "March", "By the quickest way."), "primary", true);
    offer_task(menu, HOLD, "Hold", NULL);
    if (force->poses_as > 0) {
        offer_order(menu, "disband", "Call it in", NULL);
        return;
    }
    offer_task(menu, SCOUT, "Scout here", "See as far as the next places, and perhaps find an ambush.");
    offer_journey(menu, "scout", "Scout toward", "March more slowly, with scouts out.");
    offer_task(menu, AMBUSH, "Lie in ambush",
               "Only scouts can find it, and an enemy who walks in must fight.");
    offer_task(menu, DIG_IN, "Dig in", "Have camouflaged works in a battle here.");
    offer_join(menu);
    if (!force->engaged && view.belief->troops.force_count < FORCES_MAX) {
        if (force_stands(force) > 1) {
            offer_split(menu);
        }
        if (commander_decoys_left(view) > 0) {
            offer_journey(menu, "decoy", "Send out a decoy", "A few men who pass for this force.");
        }
    }
    offer_standing(menu);
}

static void draw_orders_prompt(json_t *prompt, const void *theatre, const void *record) {
    const OffersRecord *his = record;
    offer_turn(prompt, theatre, his);
    wire_set_text(prompt, "step", his->closing ? "closing" : "orders");
    if (his->closing) {
        wire_set_text(prompt, "text", "Read the last day's report, and finish.");
        return;
    }
    wire_set_format(prompt, "text", "Give your orders for day %d.", his->day);
    for (int i = 0; i < his->force_count; i++) {
        wire_append_text(prompt, "pieces", phrase("f%d", his->forces[i]).text);
    }
}

typedef struct {
    int day;
    Contact contact;
} ContactPromptRecord;

static void draw_contact_prompt(json_t *prompt, const void *theatre, const void *record) {
    const ContactPromptRecord *his = record;
    const Contact *contact = &his->contact;
    wire_set_text(prompt, "step", "contact");
    wire_set_text(
        prompt, "text",
        sentence("%s Will you fight, screen or withdraw?", say_contact(theatre, contact).text).text);
    offer_choices(prompt, theatre, his->day, (OpenChoice){contact->number, contact->spot, UNCHOSEN});
}

void view_prompt(View *view, Standpoint seen) {
    if (!commander_is_asked(seen)) {
        return;
    }
    View *prompt = view_object(view, "prompt");
    const Contact *unanswered = belief_unanswered(seen.belief);
    if (unanswered == NULL) {
        fill_offers(VIEW_PART(prompt, draw_orders_prompt, seen.theatre, OffersRecord), seen);
        return;
    }
    ContactPromptRecord *record = VIEW_PART(prompt, draw_contact_prompt, seen.theatre, ContactPromptRecord);
    record->day = board_day(seen.board);
    memcpy(&record->contact, unanswered, sizeof *unanswered);
}
