// Events in words.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/known/view.h"

static Sentence say_forces_order(Standpoint view, const Intent *intent, const Force *force) {
    Sentence order =
        say_order((ShownTroops){view.theatre, &intent->troops, view.seat, .hour = view.board->hour}, force);
    Phrase pose = intent->command->verb == VERB_DECOY
                      ? phrase(" It passes for %s.", say_stands(force->poses_as).text)
                      : (Phrase){""};
    return sentence("%s: %s%s%s", force->name, order.text,
                    force->engaged ? " It must first be clear of the enemy." : "", pose.text);
}

static Sentence say_given(Standpoint view, const Intent *intent) {
    static const char *const DOINGS[ORDER_KINDS] = {
        [HOLD] = "hold", [SCOUT] = "scout", [AMBUSH] = "lie in ambush", [DIG_IN] = "dig in"};
    const Command *command = intent->command;
    const char *name = troops_force(&view.belief->troops, command->force)->name;
    const Force *force = troops_force(&intent->troops, intent->force);
    if (command->verb == VERB_DISBAND) {
        return sentence("%s is called in.", name);
    }
    if (command->verb == VERB_STANDING) {
        return sentence("%s will %s when it has no order, and %s if you do not answer a contact.", name,
                        DOINGS[force->idle], CHOICE_WORDS[force->on_contact]);
    }
    if (command->verb == VERB_SPLIT) {
        return sentence("%s, of %s, is split from %s %s.", force->name, say_stands(force_stands(force)).text,
                        name, say_spot(view.theatre, force->spot).text);
    }
    bool merged = command->verb == VERB_JOIN && intent->force == command->target;
    return merged ? sentence("%s joins %s.", name, force->name) : say_forces_order(view, intent, force);
}

// A letter's says nothing of how long the ride will be, which depends on where the addressee is.
Sentence say_intent(Standpoint view, const Intent *intent) {
    static const char *const DOINGS[] = {
        [WITHDRAW] = "withdraw from", [SCREEN] = "screen", [FIGHT] = "fight"};
    const Command *command = intent->command;
    const Contact *contact = belief_contact(view.belief, command->subject);
    switch (command->verb) {
    case VERB_LETTER:
        return sentence("A courier leaves at dawn for %s. You will not be told whether he arrives.",
                        view.theatre->commanders[command->addressee].name);
    case VERB_RECALL:
        return sentence("The letter is torn up.");
    case VERB_NOTE:
        return sentence(command->text[0] ? "The umpire has your note." : "Your note is taken back.");
    case VERB_DELEGATE:
        return sentence(command->undo ? "%s is in your hands again."
                                      : "%s is left to the computer, unless an ally who is there fights it.",
                        say_battle(view.theatre, contact->spot, contact->battle.skirmish).text);
    case VERB_CHOOSE:
        return sentence("You will %s the enemy %s.", DOINGS[command->choice],
                        say_spot(view.theatre, contact->spot).text);
    case VERB_READY:
        return sentence(
            "%s%s", view.board->stage == STAGE_CLOSING ? "You have finished." : "Your orders are in.",
            belief_unanswered(view.belief) ? " Your standing orders answer the enemy that you have met."
                                           : "");
    case VERB_UNREADY:
        return sentence("The turn will wait for you, until its deadline.");
    default:
        return say_given(view, intent);
    }
}

Sentence say_battle_event(const Theatre *theatre, const CampaignEvent *event) {
    Phrase title = say_battle(theatre, event->spot, event->skirmish);
    if (event->kind == EVENT_BATTLE_METHOD) {
        return sentence("%s will be fought %s.%s", title.text, METHOD_MANNERS[event->method],
                        event->abandons ? " Its game here is called off." : "");
    }
    return sentence(event->kind == EVENT_BATTLE_READY ? "%s is ready to be fought." : "%s has its result.",
                    title.text);
}

static json_t *word_command(Standpoint hearer, const Intent *intent) {
    json_t *event = wire_event("order", NULL, "%s", say_intent(hearer, intent).text);
    wire_set_flag(event, "private", true);
    if (intent->force > 0) {
        wire_set_format(event, "piece", "f%d", intent->force);
    }
    return event;
}

static json_t *word(Standpoint hearer, const CampaignEvent *event) {
    const Noticeboard *board = hearer.board;
    switch (event->kind) {
    case EVENT_ORDERS_OPEN:
        return board->stage == STAGE_CLOSING ? wire_event("turn", NULL, "The last day has been marched.")
                                             : wire_event("turn", NULL, "Orders are open for day %d of %d.",
                                                          board->turn, hearer.theatre->turns);
    case EVENT_ORDERS_CLOSED:
        return wire_event("turn", NULL, "Orders for day %d are with the umpire.", board->turn);
    case EVENT_END:
        return wire_event("end", NULL, "%s", lookup_text(json_object_get(board->ending, "outcome"), "text"));
    case EVENT_COMMAND:
        return word_command(hearer, event->intent);
    case EVENT_NOTE:
        return wire_event("note", NULL, "%s writes: %s", hearer.theatre->commanders[event->seat].name,
                          event->intent->command->text);
    case EVENT_REPORT:
        return json_pack("{ss sO sb s{sO}}", "kind", "report", "text", json_object_get(event->line, "text"),
                         "private", true, "facts", "topic", json_object_get(event->line, "topic"));
    default:
        return wire_event("battle", NULL, "%s", say_battle_event(hearer.theatre, event).text);
    }
}

void campaign_tell(const CampaignStep *step, Seat viewer, CampaignEvent event) {
    if (step->sink != NULL) {
        events_tell(step->sink, viewer, word(campaign_standpoint(step->campaign, viewer), &event));
    }
}

void campaign_announce(const CampaignStep *step, CampaignEventKind kind) {
    if (step->sink != NULL) {
        events_announce(step->sink, word(campaign_standpoint(step->campaign, SPECTATORS),
                                         &(CampaignEvent){.kind = kind}));
    }
}
