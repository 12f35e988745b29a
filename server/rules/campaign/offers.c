// The prompt and options, for clients that know nothing of campaigns.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/commands.h"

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

static json_t *offer(json_t *parent, Standpoint view, const char *verb, const char *label, const char *hint) {
    json_t *option = wire_option(parent, verb, label, hint);
    wire_set_int(wire_object(option, "command"), "turn", int_min(view.board->turn, view.theatre->turns));
    return option;
}

static json_t *fix(json_t *option, const char *field, const char *value) {
    wire_set_text(wire_object(option, "command"), field, value);
    return option;
}

static void offer_choices(json_t *parent, Standpoint view, const Contact *contact) {
    static const char *const LABELS[][2] = {
        [WITHDRAW] = {"Withdraw",
                      "Fall back to the next place. Only an ambush, or being cut off, can stop you."},
        [SCREEN] = {"Screen", "Count the enemy and hold him up, at the risk of being caught."},
        [FIGHT] = {"Fight", "Keep the ground, and give battle if the enemy stands."}};
    for (Choice choice = FIGHT; choice >= WITHDRAW; choice--) {
        Sentence label = sentence("%s %s", LABELS[choice][0], say_spot(view.theatre, contact->spot).text);
        json_t *option = offer(parent, view, "choose", label.text, LABELS[choice][1]);
        fix(fix(option, "contact", phrase("c%d", contact->number).text), "choice", CHOICE_WORDS[choice]);
        wire_set_flag(option, "current", contact->choice == choice);
    }
}

static void offer_letters(json_t *parent, Standpoint view) {
    if (letters_left(view) > 0) {
        json_t *option =
            offer(parent, view, "letter", "Write a letter", "It goes by courier, and may not arrive.");
        offers_commander_input(option, view.theatre, "to", "Who is it for?", view.seat);
        offers_text_input(option, "text", "What does it say?", PROSE_CHARACTERS);
        if (view.belief->sighting_count > 0) {
            json_t *input = wire_input(option, "pieces", "enclose", "Which sightings go with it?");
            wire_set_flag(input, "optional", true);
            wire_set_int(input, "max", ENCLOSURES_MAX);
            for (int i = 0; i < view.belief->sighting_count; i++) {
                wire_append_text(input, "among", phrase("s%d", view.belief->sightings[i].number).text);
            }
        }
    }
    const char *handle = NULL;
    json_t *letter = NULL;
    json_object_foreach(view.belief->letters, handle, letter) {
        if (lookup_is(letter, "status", "draft")) {
            fix(offer(parent, view, "recall", "Tear up a letter", lookup_text(letter, "text")), "letter",
                handle);
        }
    }
    if (view.theatre->umpired) {
        json_t *option =
            offer(parent, view, "note", "Write to the umpire", "For anything that orders cannot say.");
        offers_text_input(option, "text", "What should he know?", PROSE_CHARACTERS);
    }
}

void offers_general(json_t *parent, Standpoint view) {
    if ((WHILE_OPEN & 1 << view.board->stage) == 0) {
        return;
    }
    bool closing = view.board->stage == STAGE_CLOSING;
    for (int i = 0; i < view.belief->contact_count; i++) {
        if (view.belief->contacts[i].state == CONTACT_CHOOSING) {
            offer_choices(parent, view, &view.belief->contacts[i]);
        }
    }
    if (view.board->ready[view.seat]) {
        offer(parent, view, "unready", "Wait for me", NULL);
    } else {
        json_t *ready = offer(parent, view, "ready", closing ? "Finish" : "Send in orders",
                              closing ? NULL : "You can still change them until everybody's are in.");
        wire_set_flag(ready, "primary", true);
    }
    if (!closing) {
        offer_letters(parent, view);
    }
}

// A force's options, as they are built.
typedef struct {
    json_t *parent;
    Standpoint view;
    const Force *force;
} Menu;

static json_t *offer_order(Menu menu, const char *verb, const char *label, const char *hint) {
    json_t *option = offer(menu.parent, menu.view, verb, label, hint);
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
        if (orders_decoys_left(view) > 0) {
            offer_journey(menu, "decoy", "Send out a decoy", "A few men who pass for this force.");
        }
    }
    offer_standing(menu);
}

void offers_prompt(json_t *view, Standpoint seen) {
    const Contact *unanswered = NULL;
    bool held = false;
    for (int i = 0; i < seen.belief->contact_count; i++) {
        const Contact *contact = &seen.belief->contacts[i];
        unanswered = contact->state == CONTACT_CHOOSING && contact->choice == UNCHOSEN ? contact : unanswered;
        held |= contact->state != CONTACT_SETTLED;
    }
    if ((WHILE_OPEN & 1 << seen.board->stage) == 0 ||
        (!unanswered && (held || seen.board->ready[seen.seat]))) {
        return;
    }
    json_t *prompt = wire_object(view, "prompt");
    if (unanswered != NULL) {
        wire_set_text(prompt, "step", "contact");
        wire_set_text(
            prompt, "text",
            sentence("%s Will you fight, screen or withdraw?", say_contact(seen.theatre, unanswered).text)
                .text);
        offer_choices(prompt, seen, unanswered);
        return;
    }
    offers_general(prompt, seen);
    if (seen.board->stage == STAGE_CLOSING) {
        wire_set_text(prompt, "step", "closing");
        wire_set_text(prompt, "text", "Read the last day's report, and finish.");
        return;
    }
    wire_set_text(prompt, "step", "orders");
    wire_set_format(prompt, "text", "Give your orders for day %d.", seen.board->turn);
    FOR_FORCES (force, &seen.belief->troops) {
        wire_append_text(prompt, "pieces", phrase("f%d", force->number).text);
    }
}
