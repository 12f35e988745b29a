// The umpire's acts as options, for a desk that knows nothing of campaigns.
#include "protocol/wire.h"
#include "server/rules/campaign/acts.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/engagement.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/stages.h"

static json_t *offer(json_t *parent, const char *group, const char *verb, const char *label,
                     const char *hint) {
    json_t *option = wire_option(parent, verb, label, hint);
    if (group != NULL) {
        wire_set_text(option, "group", group);
    }
    return option;
}

static void optional(json_t *input) {
    wire_set_flag(input, "optional", true);
}

static json_t *word_input(json_t *option, const char *field, const char *text, const char *const *words) {
    json_t *input = wire_input(option, "choice", field, text);
    for (; *words != NULL; words++) {
        wire_item(input, *words, say_word(*words).text);
    }
    return input;
}

static json_t *side_input(json_t *option, const Theatre *theatre, const char *field, const char *text) {
    json_t *input = wire_input(option, "choice", field, text);
    for (int side = 0; side < theatre->side_count; side++) {
        wire_item(input, theatre->sides[side].role, theatre->sides[side].name);
    }
    return input;
}

static void offer_turn(json_t *parent, const Campaign *campaign) {
    static const struct {
        int when;
        const char *verb;
        const char *label;
        const char *hint;
    } STEPS[] = {
        {WHILE_OPEN, "close_orders", "Close the orders", "Standing orders answer for anybody who is late."},
        {1 << STAGE_CLOSED, "reopen_orders", "Open the orders again", NULL},
        {BEFORE_MARCH, "run_turn", "March the day", "See what comes of it before anybody is told."},
        {BEFORE_PUBLISHING, "publish", "Publish the day", "Send every commander his report."},
        {BEFORE_MARCH | WHILE_OPEN, "end_campaign", "End the campaign", "Score it as it stands."},
    };
    const Noticeboard *board = &campaign->board;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        bool idle = (campaign->publishes_itself && text_equal(STEPS[i].verb, "run_turn")) ||
                    (stage_all_are_ready(board) && text_equal(STEPS[i].verb, "close_orders"));
        if (STEPS[i].when & 1 << board->stage && !idle) {
            json_t *option = offer(parent, "The turn", STEPS[i].verb, STEPS[i].label, STEPS[i].hint);
            if (text_equal(STEPS[i].verb, "end_campaign")) {
                wire_set_text(option, "confirm",
                              engagements_are_settled(campaign)
                                  ? "This opens every secret to everybody, and cannot be undone."
                                  : "A contact or a battle has no result yet, and would count for nothing. "
                                    "This cannot be undone.");
                optional(side_input(option, board->theatre, "winner", "Who has won, if not by points?"));
            }
            wire_set_int(wire_object(option, "command"), "turn", int_min(board->turn, board->theatre->turns));
        }
    }
    json_t *option =
        offer(parent, "The turn", "set_publishing",
              campaign->publishes_itself ? "Have turns wait for me" : "Let turns publish themselves", NULL);
    json_object_set_new(wire_object(option, "command"), "itself", json_boolean(!campaign->publishes_itself));
}

static void dispatch_input(json_t *option, const Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    json_t *input = wire_input(option, "choice", "dispatch", "Which?");
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->kind != DISPATCH_LOOK) {
            Phrase label =
                phrase("For %s: %s", theatre->commanders[dispatch->to].name,
                       dispatch->text ? dispatch->text : say_sighting(theatre, &dispatch->sighting).text);
            wire_item(input, phrase("d%d", dispatch->number).text, label.text);
        }
    }
}

static void offer_changes(json_t *parent, const Campaign *campaign) {
    bool any = false;
    for (int i = 0; i < campaign->dispatch_count; i++) {
        any |= campaign->dispatches[i].kind != DISPATCH_LOOK;
    }
    if (any) {
        json_t *option = offer(parent, "News", "edit_dispatch", "Edit or delay news", NULL);
        dispatch_input(option, campaign);
        optional(offers_text_input(option, "text", "New words, for a report or a letter", PROSE_CHARACTERS));
        optional(offers_number_input(option, "stands", "New strength, for a sighting", 1, 999));
        optional(offers_number_input(option, "delay", "Hours of delay", 0, ROUTE_HOURS_MAX));
        dispatch_input(offer(parent, "News", "drop_dispatch", "Drop news", "It never arrives."), campaign);
    }
}

static json_t *offer_invention(json_t *parent, const Theatre *theatre, const char *verb, const char *label) {
    json_t *option =
        offer(parent, "News", verb, label, "It goes out with the next reports, and looks like the rest.");
    offers_commander_input(option, theatre, "to", "Who is it for?", NO_SEAT);
    return option;
}

static void offer_news(json_t *parent, const Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    offers_text_input(offer_invention(parent, theatre, "invent_report", "Add to a report"), "text",
                      "What does it say?", PROSE_CHARACTERS);
    if (campaign->board.stage == STAGE_CLOSING) {
        return;
    }
    json_t *option = offer_invention(parent, theatre, "invent_sighting", "Invent a sighting");
    side_input(option, theatre, "side", "Whose troops?");
    offers_place_input(option, theatre, "where", "Where?", true);
    offers_number_input(option, "stands", "About how many stands?", 1, 999);
    optional(word_input(option, "activity", "Doing what?", ACTIVITY_WORDS));

    option = offer_invention(parent, theatre, "invent_letter", "Forge a letter");
    offers_commander_input(option, theatre, "from", "Who is it from?", NO_SEAT);
    offers_text_input(option, "text", "What does it say?", PROSE_CHARACTERS);
    offer_changes(parent, campaign);
}

void desk_offer(json_t *parent, const Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    if ((WHILE_PLAYING & 1 << campaign->board.stage) == 0) {
        return;
    }
    offer_turn(parent, campaign);
    fight_offer(parent, campaign);
    offer_news(parent, campaign);

    json_t *option = offer(parent, "The map", "add_force", "Bring on a force", NULL);
    offers_commander_input(option, theatre, "commander", "Whose is it?", NO_SEAT);
    offers_text_input(option, "name", "What is it called?", NAME_CHARACTERS);
    offers_place_input(option, theatre, "at", "Where?", false);
    word_input(option, "troops", "Of what troops?", UNIT_TYPE_WORDS);
    offers_number_input(option, "stands", "How many stands?", 1, UNIT_STANDS_MAX);
    optional(word_input(option, "quality", "Of what quality?", UNIT_QUALITY_WORDS));

    option = offer(parent, "The map", "set_holder", "Change who holds a place", NULL);
    offers_place_input(option, theatre, "place", "Which place?", false);
    optional(side_input(option, theatre, "side", "Who holds it, if anybody?"));
}

static json_t *offer_on(json_t *parent, const char *handle, const char *verb, const char *label) {
    json_t *option = offer(parent, NULL, verb, label, NULL);
    wire_set_text(wire_object(option, "command"), "piece", handle);
    return option;
}

void desk_offer_force(json_t *parent, const Campaign *campaign, Seat seat, const Force *force) {
    const Theatre *theatre = campaign->board.theatre;
    const Troops *troops = &campaign->troops[seat];
    if ((WHILE_PLAYING & 1 << campaign->board.stage) == 0) {
        return;
    }
    Phrase handle = show_handle((Parade){.theatre = theatre, .seat = seat, .to_umpire = true}, force->number);
    offers_place_input(offer_on(parent, handle.text, "move_force", "Move it"), theatre, "where", "Where to?",
                       true);
    if (BEFORE_MARCH & 1 << campaign->board.stage) {
        json_t *option = offer_on(parent, phrase("f%d", force->number).text, "order_for", "Change its order");
        wire_set_text(wire_object(option, "command"), "commander", theatre->commanders[seat].role);
        word_input(option, "order", "To do what?", WORDS("march", "hold", "scout", "ambush", "dig_in"));
        optional(offers_place_input(option, theatre, "to", "Where to, if it moves?", true));
    }
    if (force->poses_as == 0) {
        json_t *option = offer_on(parent, handle.text, "alter_force", "Change its strength");
        json_t *input = wire_input(option, "choice", "unit", "Of which unit?");
        for (int i = 0; i < troops->unit_count; i++) {
            wire_item(input, phrase("u%d", i + 1).text,
                      phrase("%s (%d)", troops->units[i].name, force->stands[i]).text);
        }
        offers_number_input(option, "stands", "How many stands has it?", 0, UNIT_STANDS_MAX);
        word_input(offer_on(parent, handle.text, "alter_force", "Dig it in, or hide it"), "posture",
                   "How does it lie?", WORDS("none", "dug_in", "ambush"));
    }
    offers_number_input(offer_on(parent, handle.text, "alter_force", "Hold it up"), "delay",
                        "For how many hours?", 0, ROUTE_HOURS_MAX);
    offer_on(parent, handle.text, "remove_force", "Take it off the map");
}
