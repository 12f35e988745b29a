// The acts that move a turn on, and the umpire's queries.
#include "server/rules/campaign/secret/desk.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/known/view.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/rules/campaign/secret/stages.h"

static Sentence close_orders(const CampaignStep *step, Field act) {
    if (board_all_are_ready(&step->campaign->board)) {
        refuse(act.refusal, "illegal", "Everybody has finished already.");
    }
    stage_close(step);
    return sentence("You close the orders. Standing orders answer for anybody who was late.");
}

static Sentence reopen_orders(const CampaignStep *step, Field act) {
    if (step->campaign->board.stage != STAGE_CLOSED) {
        refuse(act.refusal, "illegal", "Orders are open already.");
    }
    stage_reopen(step);
    return sentence("You open the orders again.");
}

static Sentence run_turn(const CampaignStep *step, Field act) {
    if (step->campaign->publishes_itself) {
        refuse(act.refusal, "illegal",
               "Turns publish themselves. Have them wait for you, if you would review one.");
    }
    stage_run(step);
    return sentence("You march day %d. Nobody is told of it until you publish.", step->campaign->board.turn);
}

static Sentence publish(const CampaignStep *step, Field act) {
    (void)act;
    int day = step->campaign->board.turn;
    stage_publish(step);
    return sentence("You publish day %d.", day);
}

static Sentence set_publishing(const CampaignStep *step, Field act) {
    Field itself = field_at(act, "itself");
    if (!field_present(itself)) {
        field_fault(itself, "is missing: it must be true or false.");
    }
    step->campaign->publishes_itself = field_flag_or(itself, false);
    return sentence(step->campaign->publishes_itself ? "Each turn will publish itself."
                                                     : "Each turn will wait for you.");
}

static Sentence end_campaign(const CampaignStep *step, Field act) {
    if (step->campaign->board.stage == STAGE_REVIEW) {
        refuse(act.refusal, "illegal", "Publish the day that has been marched, and then end the campaign.");
        return (Sentence){""};
    }
    bool settled = engagements_are_settled(step->campaign);
    Field winner = field_at(act, "winner");
    int verdict = field_present(winner) ? theatre_read_side(step->theatre, winner) : ON_POINTS;
    stage_end(step, field_flag_or(field_at(act, "drawn"), false) ? NONE : verdict);
    return sentence("You end the campaign%s.", settled ? "" : ", with a contact or a battle undecided");
}

static const CampaignAct TURN_ACTS[] = {
    {"close_orders", WHILE_OPEN, close_orders},
    {"reopen_orders", BEFORE_MARCH, reopen_orders},
    {"run_turn", BEFORE_MARCH, run_turn},
    {"publish", BEFORE_PUBLISHING, publish},
    {"set_publishing", WHILE_PLAYING, set_publishing},
    {"end_campaign", WHILE_PLAYING, end_campaign},
    {0},
};

static const CampaignAct *act_named(const char *name) {
    static const CampaignAct *const TABLES[] = {TURN_ACTS, FORCE_ACTS, NEWS_ACTS, BATTLE_ACTS};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        for (const CampaignAct *act = TABLES[i]; act->name != NULL; act++) {
            if (text_equal(act->name, name)) {
                return act;
            }
        }
    }
    return NULL;
}

static Sentence perform(const CampaignStep *step, Field command) {
    static const char *const TOO_LATE[] = {[STAGE_MUSTER] = "The campaign has not begun.",
                                           [STAGE_ORDERS] = "Orders are still open.",
                                           [STAGE_CLOSED] = "Orders are closed.",
                                           [STAGE_REVIEW] = "This day has been marched already.",
                                           [STAGE_CLOSING] = "The last day has been published.",
                                           [STAGE_OVER] = "The campaign is over."};
    const Noticeboard *board = &step->campaign->board;
    const char *name = field_text(field_at(command, "verb"), HANDLE_MAX);
    const CampaignAct *act = act_named(name);
    int turn = board_day(board);
    if (act == NULL) {
        refuse(command.refusal, "unknown_verb", "There is no act called \"%s\".", name);
    } else if (!stage_is(board->stage, act->when)) {
        refuse(command.refusal, "illegal", "%s", TOO_LATE[board->stage]);
    } else if (field_int_or(field_at(command, "turn"), 1, TURNS_MAX, turn) != turn) {
        refuse(command.refusal, "stale", "That was meant for another day. It is now day %d.", turn);
    } else {
        return act->perform(step, command);
    }
    return (Sentence){""};
}

static int draw_nothing(Dice *dice, DrawKind kind, Stream stream, int count) {
    (void)dice;
    (void)kind;
    (void)stream;
    (void)count;
    return 0;
}

// The campaign as the act would leave it, for the caller to free, and if `settled` with what follows from it.
// Today's luck is drawn already, so the dice that a rehearsal lacks are only tomorrow's.
static Campaign *rehearse(const Campaign *campaign, Field act, bool settled, Sentence *done) {
    const Theatre *theatre = campaign->board.theatre;
    Dice dice = {.draw = draw_nothing};
    CampaignStep step = {campaign_copy(campaign), theatre, &dice, NULL};
    *done = perform(&step, act);
    if (settled && !refused(act.refusal)) {
        stage_settle(&step);
    }
    return step.campaign;
}

static bool check(const Truth *truth, const json_t *act, Refusal *refusal) {
    Sentence done;
    campaign_free(rehearse(truth, field_form(act, refusal), false, &done));
    return !refused(refusal);
}

static void resolve(Campaign *campaign, const json_t *act, Dice *dice, EventSink *sink) {
    CampaignStep step = {campaign, campaign->board.theatre, dice, sink};
    Refusal refusal = {0};
    json_t *event = events_tell(sink, UMPIRE, json_pack("{ss}", "kind", "umpire"));
    wire_set_text(event, "text", perform(&step, field_form(act, &refusal)).text);
    stage_settle(&step);
}

static Seat read_viewer(const Theatre *theatre, Field viewer) {
    if (!field_present(viewer) || text_equal(json_string_value(viewer.json), "umpire")) {
        return UMPIRE;
    }
    return text_equal(json_string_value(viewer.json), "spectator") ? SPECTATORS
                                                                   : theatre_read_commander(theatre, viewer);
}

static void answer_preview_turn(const Campaign *campaign, Field query, json_t *answer) {
    Seat viewer = read_viewer(campaign->board.theatre, field_at(query, "viewer"));
    json_t *act = json_pack("{ss}", "verb", "publish");
    Sentence done;
    Campaign *after = rehearse(campaign, field_form(act, query.refusal), false, &done);
    View *view = view_new();
    if (viewer == UMPIRE) {
        desk_view_truth(after, view);
    } else {
        campaign_view((Outlook){&after->board, campaign_standpoint(after, viewer).belief, viewer}, view);
    }
    for (const char *const *key = WORDS("campaign", "pieces", "marks", "panels"); *key != NULL; key++) {
        json_object_set_new(wire_object(answer, "turn"), *key, view_draw(view_find(view, *key)));
    }
    view_free(view);
    json_decref(act);
    campaign_free(after);
}

static Sentence say_ending(const Campaign *ended) {
    const Theatre *theatre = ended->board.theatre;
    Sentence text = sentence("This ends the campaign, and opens every secret to everybody.");
    for (int i = 0; i < ended->engagement_count; i++) {
        const Engagement *engagement = ended->engagements[i];
        if (engagement->state != CONTACT_SETTLED) {
            text = sentence("%s The %s %s has no result, and would count for nothing.", text.text,
                            engagement->state == CONTACT_FIGHTING ? "battle" : "contact",
                            say_spot(theatre, engagement->spot).text);
        }
    }
    return sentence("%s %s", text.text, lookup_text(json_object_get(ended->board.ending, "outcome"), "text"));
}

static void answer_preview(const Campaign *campaign, Field query, json_t *answer) {
    Sentence done;
    Campaign *after = rehearse(campaign, field_at(query, "command"), true, &done);
    wire_set_text(answer, "text", done.text);
    if (after->board.stage == STAGE_OVER && !refused(query.refusal)) {
        wire_ending(answer, say_ending(after).text, true);
    }
    campaign_free(after);
}

static void answer_options(const Campaign *campaign, Field query, json_t *answer) {
    wire_list(answer, "options");
    if (!field_present(field_at(query, "piece"))) {
        View *view = view_new();
        desk_offer(view_list(view, "options"), campaign);
        json_object_update_new(answer, view_draw(view));
        view_free(view);
        return;
    }
    Seat seat = NO_SEAT;
    const Force *force = desk_read_force(campaign, query, &seat);
    if (force != NULL) {
        desk_offer_force(answer, campaign, seat, force);
    }
}

static json_t *answer(const Campaign *campaign, const json_t *query, Refusal *refusal) {
    Field root = field_form(query, refusal);
    const char *ask = field_text(field_at(root, "ask"), HANDLE_MAX);
    json_t *found = json_object();
    if (text_equal(ask, "options")) {
        answer_options(campaign, root, found);
    } else if (text_equal(ask, "preview")) {
        answer_preview(campaign, root, found);
    } else if (text_equal(ask, "preview_turn")) {
        answer_preview_turn(campaign, root, found);
    } else if (text_equal(ask, "timeline")) {
        answer_timeline(campaign->history, root, found);
    } else {
        refuse(refusal, "unknown_query", "There is no query called \"%s\".", ask);
    }
    if (refused(refusal)) {
        json_decref(found);
        return NULL;
    }
    return found;
}

const Desk CAMPAIGN_DESK = {.view = desk_view_all, .answer = answer, .check = check, .apply = resolve};
