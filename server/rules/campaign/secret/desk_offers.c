// The umpire's acts as options, for a desk that knows nothing of campaigns.
#include "server/rules/campaign/known/offers.h"
#include "server/rules/campaign/known/view.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/desk.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/tabletop/acts.h"

enum { CORRECTIONS_OFFERED_FOR = 2 }; // turns; an older battle may be corrected too

static json_t *offer(json_t *acts, const char *group, const char *verb, const char *label, const char *hint) {
    json_t *option =
        json_pack("{ss ss* s{ss} ss}", "label", label, "hint", hint, "command", "verb", verb, "group", group);
    json_array_append_new(acts, option);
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

static void type_input(json_t *option, const Theatre *theatre) {
    json_t *input = wire_input(option, "choice", "troops", "Of what troops?");
    for (int type = 0; type < theatre->types.count; type++) {
        const char *word = theatre->types.words[type];
        const char *title = theatre_type_title(theatre, type);
        wire_item(input, word, title != NULL ? title : say_word(word).text);
    }
}

static json_t *side_input(json_t *option, const Theatre *theatre, const char *field, const char *text) {
    json_t *input = wire_input(option, "choice", field, text);
    for (int side = 0; side < theatre->side_count; side++) {
        wire_item(input, theatre->sides[side].role, theatre->sides[side].name);
    }
    return input;
}

typedef struct {
    Stage stage;
    int day;
    bool all_are_ready;
    bool all_are_settled;
    bool publishes_itself;
} StageRecord;

static void draw_turn(json_t *acts, const void *theatre, const void *record) {
    static const struct {
        When when;
        const char *verb;
        const char *label;
        const char *hint;
    } STEPS[] = {
        {WHILE_OPEN, "close_orders", "Close the orders", "Standing orders answer for anybody who is late."},
        {1 << STAGE_CLOSED, "reopen_orders", "Open the orders again", NULL},
        {BEFORE_MARCH, "run_turn", "March the day", "See what comes of it before anybody is told."},
        {BEFORE_PUBLISHING, "publish", "Publish the day", "Send every commander their report."},
        {BEFORE_MARCH | WHILE_OPEN, "end_campaign", "End the campaign", "Score it as it stands."},
    };
    const StageRecord *now = record;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        bool idle = (now->publishes_itself && text_equal(STEPS[i].verb, "run_turn")) ||
                    (now->all_are_ready && text_equal(STEPS[i].verb, "close_orders"));
        if (stage_is(now->stage, STEPS[i].when) && !idle) {
            json_t *option = offer(acts, "The turn", STEPS[i].verb, STEPS[i].label, STEPS[i].hint);
            if (text_equal(STEPS[i].verb, "end_campaign")) {
                wire_set_text(option, "confirm",
                              now->all_are_settled
                                  ? "This opens every secret to everybody, and cannot be undone."
                                  : "A contact or a battle has no result yet, and would count for nothing. "
                                    "This cannot be undone.");
                optional(side_input(option, theatre, "winner", "Who has won, if not by points?"));
            }
            wire_set_int(wire_object(option, "command"), "turn", now->day);
        }
    }
    json_t *option =
        offer(acts, "The turn", "set_publishing",
              now->publishes_itself ? "Have turns wait for me" : "Let turns publish themselves", NULL);
    json_object_set_new(wire_object(option, "command"), "itself", json_boolean(!now->publishes_itself));
}

static json_t *offer_for_battle(json_t *acts, const Theatre *theatre, const Engagement *engagement,
                                const char *verb, const char *label) {
    Phrase title = say_battle(theatre, engagement->spot, engagement->battle.skirmish);
    json_t *option = offer(acts, title.text, verb, label, NULL);
    acts_fix(option, "battle", phrase("e%d", engagement->number).text);
    return option;
}

static json_t *method_input(json_t *option, Method first) {
    static const char *const LABELS[] = {"Ask me each time",
                                         "Online, by the commanders",
                                         "By the computer",
                                         "On the club’s table",
                                         "On the open table, by any rules",
                                         "As a Kriegsspiel, which you umpire",
                                         "At a real table, with phones"};
    json_t *input = wire_input(option, "choice", "method", "How?");
    for (Method method = first; method < METHODS; method++) {
        wire_item(input, METHOD_WORDS[method], LABELS[method]);
    }
    return input;
}

static void loss_inputs(json_t *option, const Theatre *theatre, const BattleRecord *battle) {
    for (const Host *host = battle->hosts; host < battle->hosts + SIDES; host++) {
        FOR_CONTINGENTS (each, host) {
            Phrase text = phrase("Stands lost by %s (%s), of %d", each->name, theatre->sides[host->side].name,
                                 each->stands);
            optional(offers_number_input(option, contingent_handle(theatre, each).text, text.text, 0,
                                         each->stands));
        }
    }
}

static void draw_battle(json_t *acts, const void *fixed, const void *record) {
    const Theatre *theatre = fixed;
    const Engagement *engagement = record;
    const BattleRecord *battle = &engagement->battle;
    if (!fight_is_pending(engagement)) {
        loss_inputs(offer_for_battle(acts, theatre, engagement, "correct", "Correct its losses"), theatre,
                    battle);
        return;
    }
    method_input(offer_for_battle(acts, theatre, engagement, "fight_by", "Say how it is fought"),
                 METHOD_ONLINE);
    json_t *option = offer_for_battle(acts, theatre, engagement, "result", "Enter its result");
    json_t *winner = wire_input(option, "choice", "winner", "Who won?");
    for (const Host *host = battle->hosts; host < battle->hosts + SIDES; host++) {
        wire_item(winner, theatre->sides[host->side].role, theatre->sides[host->side].name);
    }
    wire_item(winner, "nobody", "Nobody: it was drawn");
    loss_inputs(option, theatre, battle);
}

static json_t *offer_invention(json_t *acts, const Theatre *theatre, const char *verb, const char *label) {
    json_t *option =
        offer(acts, "News", verb, label, "It goes out with the next reports, and looks like the rest.");
    offers_commander_input(option, theatre, "to", "Who is it for?", NO_SEAT);
    return option;
}

static void draw_settings_and_inventions(json_t *acts, const void *theatre, const void *closing) {
    json_t *option = offer(acts, "Battles", "set_battles", "Change how battles are fought", NULL);
    optional(method_input(option, METHOD_UNCHOSEN));
    optional(offers_number_input(option, "recovery", "What percentage of losses recover?", 0, PERCENT));

    offers_text_input(offer_invention(acts, theatre, "invent_report", "Add to a report"), "text",
                      "What does it say?", PROSE_CHARACTERS);
    if (*(const bool *)closing) {
        return;
    }
    option = offer_invention(acts, theatre, "invent_sighting", "Invent a sighting");
    side_input(option, theatre, "side", "Whose troops?");
    offers_place_input(option, theatre, "where", "Where?", true);
    offers_number_input(option, "stands", "About how many stands?", 1, 999);
    optional(word_input(option, "activity", "Doing what?", ACTIVITY_WORDS));

    option = offer_invention(acts, theatre, "invent_letter", "Forge a letter");
    offers_commander_input(option, theatre, "from", "Who is it from?", NO_SEAT);
    offers_text_input(option, "text", "What does it say?", PROSE_CHARACTERS);
}

typedef struct {
    int count;
    Dispatch dispatches[];
} DispatchesRecord;

static void draw_changes(json_t *acts, const void *fixed, const void *record) {
    const Theatre *theatre = fixed;
    const DispatchesRecord *news = record;
    json_t *option = offer(acts, "News", "edit_dispatch", "Edit or delay news", NULL);
    json_t *which = wire_input(option, "choice", "dispatch", "Which?");
    for (const Dispatch *each = news->dispatches; each < news->dispatches + news->count; each++) {
        Phrase label = phrase("For %s: %s", theatre->commanders[each->to].name,
                              each->text ? each->text : say_sighting(theatre, &each->sighting).text);
        wire_item(which, phrase("d%d", each->number).text, label.text);
    }
    optional(offers_text_input(option, "text", "New words, for a report or a letter", PROSE_CHARACTERS));
    optional(offers_number_input(option, "stands", "New strength, for a sighting", 1, 999));
    optional(offers_number_input(option, "delay", "Hours of delay", 0, ROUTE_HOURS_MAX));
    json_array_append(
        wire_list(offer(acts, "News", "drop_dispatch", "Drop news", "It never arrives."), "inputs"), which);
}

static void offer_changes(View *acts, const Campaign *campaign) {
    size_t count = 0;
    for (int i = 0; i < campaign->dispatch_count; i++) {
        count += campaign->dispatches[i].kind != DISPATCH_LOOK;
    }
    if (count == 0 || campaign->board.stage == STAGE_CLOSING) {
        return;
    }
    DispatchesRecord *news =
        view_part(acts, draw_changes, campaign->board.theatre, sizeof *news + count * sizeof(Dispatch));
    for (int i = 0; i < campaign->dispatch_count; i++) {
        if (campaign->dispatches[i].kind != DISPATCH_LOOK) {
            memcpy(&news->dispatches[news->count++], &campaign->dispatches[i], sizeof(Dispatch));
        }
    }
}

static void draw_map(json_t *acts, const void *theatre, const void *record) {
    (void)record;
    json_t *option = offer(acts, "The map", "add_force", "Bring on a force", NULL);
    offers_commander_input(option, theatre, "commander", "Whose is it?", NO_SEAT);
    offers_text_input(option, "name", "What is it called?", NAME_CHARACTERS);
    offers_place_input(option, theatre, "at", "Where?", false);
    type_input(option, theatre);
    offers_number_input(option, "stands", "How many stands?", 1, UNIT_STANDS_MAX);
    optional(word_input(option, "quality", "Of what quality?", QUALITY_WORDS));

    option = offer(acts, "The map", "set_holder", "Change who holds a place", NULL);
    offers_place_input(option, theatre, "place", "Which place?", false);
    optional(side_input(option, theatre, "side", "Who holds it, if anybody?"));
}

void desk_offer(View *acts, const Campaign *campaign) {
    const Noticeboard *board = &campaign->board;
    if (!stage_is(board->stage, WHILE_PLAYING)) {
        return;
    }
    StageRecord *now = VIEW_PART(acts, draw_turn, board->theatre, StageRecord);
    now->stage = board->stage;
    now->day = board_day(board);
    now->all_are_ready = board_all_are_ready(board);
    now->all_are_settled = engagements_are_settled(campaign);
    now->publishes_itself = campaign->publishes_itself;
    for (int i = 0; i < campaign->engagement_count; i++) {
        const Engagement *engagement = campaign->engagements[i];
        int settled_in = engagement->battle.settled_in;
        if (fight_is_pending(engagement) ||
            (settled_in > 0 && board->turn < settled_in + CORRECTIONS_OFFERED_FOR)) {
            VIEW_PART_FROM(acts, draw_battle, board->theatre, *engagement);
        }
    }
    *VIEW_PART(acts, draw_settings_and_inventions, board->theatre, bool) = board->stage == STAGE_CLOSING;
    offer_changes(acts, campaign);
    view_part_from(acts, draw_map, board->theatre, NULL, 0);
}

void desk_offer_force(json_t *parent, const Campaign *campaign, Seat seat, const Force *force) {
    const Theatre *theatre = campaign->board.theatre;
    const Troops *troops = &campaign->troops[seat];
    if (!stage_is(campaign->board.stage, WHILE_PLAYING)) {
        return;
    }
    Phrase handle = force_handle(theatre, seat, force->number);
    offers_place_input(acts_option(parent, "move_force", handle.text, "Move it", NULL), theatre, "where",
                       "Where to?", true);
    if (stage_is(campaign->board.stage, BEFORE_MARCH)) {
        json_t *option =
            acts_option(parent, "order_for", phrase("f%d", force->number).text, "Change its order", NULL);
        acts_fix(option, "commander", theatre->commanders[seat].role);
        word_input(option, "order", "To do what?", WORDS("march", "hold", "scout", "ambush", "dig_in"));
        optional(offers_place_input(option, theatre, "to", "Where to, if it moves?", true));
    }
    if (force->poses_as == 0) {
        json_t *option = acts_option(parent, "alter_force", handle.text, "Change its strength", NULL);
        json_t *input = wire_input(option, "choice", "unit", "Of which unit?");
        for (int i = 0; i < troops->unit_count; i++) {
            wire_item(input, phrase("u%d", i + 1).text,
                      phrase("%s (%d)", troops->units[i].name, force->stands[i]).text);
        }
        offers_number_input(option, "stands", "How many stands has it?", 0, UNIT_STANDS_MAX);
        word_input(acts_option(parent, "alter_force", handle.text, "Dig it in, or hide it", NULL), "posture",
                   "How does it lie?", WORDS("none", "dug_in", "ambush"));
    }
    offers_number_input(acts_option(parent, "alter_force", handle.text, "Hold it up", NULL), "delay",
                        "For how many hours?", 0, ROUTE_HOURS_MAX);
    acts_option(parent, "remove_force", handle.text, "Take it off the map", NULL);
}
