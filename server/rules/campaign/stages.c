#include "server/rules/campaign/stages.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/day.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/engagement.h"
#include "server/rules/campaign/luck.h"
#include "server/rules/campaign/show.h"

static void announce(const Session *session, const char *text) {
    events_announce(session->sink, wire_event("turn", NULL, "%s", text));
}

static void draw_luck(const Session *session) {
    FOR_COMMANDERS (seat, session->theatre) {
        session->campaign->luck[seat] = dice_pick(session->dice, stream_of(seat), LUCK_RANGE);
    }
}

static void set_everybody_ready(Noticeboard *board, bool ready) {
    FOR_COMMANDERS (seat, board->theatre) {
        board->ready[seat] = ready;
    }
}

bool stage_all_are_ready(const Noticeboard *board) {
    bool ready = true;
    FOR_COMMANDERS (seat, board->theatre) {
        ready &= board->ready[seat];
    }
    return ready;
}

static void open_turn(const Session *session) {
    Noticeboard *board = &session->campaign->board;
    board->stage = board->turn > session->theatre->turns ? STAGE_CLOSING : STAGE_ORDERS;
    set_everybody_ready(board, false);
    announce(session,
             board->stage == STAGE_CLOSING
                 ? "The last day has been marched."
                 : phrase("Orders are open for day %d of %d.", board->turn, session->theatre->turns).text);
}

void stage_start(const Session *session) {
    Campaign *campaign = session->campaign;
    draw_luck(session);
    FOR_COMMANDERS (seat, session->theatre) {
        FOR_FORCES (force, &campaign->troops[seat]) {
            dispatch_day(campaign, seat, force->number);
        }
    }
    watch_keep(campaign);
    dispatches_deliver(session, false);
    history_record(campaign);
    open_turn(session);
}

static void tell_commanders(const Session *session) {
    if (campaign_is_open(session->campaign)) {
        dispatches_deliver(session, false);
    }
    dispatches_disclose(session->campaign);
}

// One contact can lead to another, when a third side is there too.
static void settle_contacts(const Session *session, bool by_standing_orders) {
    Campaign *campaign = session->campaign;
    // Troops with nowhere to go could part and meet for ever.
    for (int round = 0; round < CAMPAIGN_SIDES_MAX; round++) {
        if (campaign_is_open(campaign)) {
            engagements_open(session);
        }
        FOR_COMMANDERS (seat, session->theatre) {
            if (by_standing_orders) {
                engagements_choose_for(campaign, seat);
            }
        }
        if (!engagements_decide(session)) {
            return;
        }
    }
}

static void close_orders(const Session *session) {
    set_everybody_ready(&session->campaign->board, true);
    settle_contacts(session, true);
    tell_commanders(session);
}

void stage_close(const Session *session) {
    Campaign *campaign = session->campaign;
    close_orders(session);
    if (campaign->board.stage == STAGE_ORDERS && !campaign->publishes_itself) {
        campaign->board.stage = STAGE_CLOSED;
        announce(session, phrase("Orders for day %d are with the umpire.", campaign->board.turn).text);
    }
}

void stage_reopen(const Session *session) {
    open_turn(session);
}

void stage_run(const Session *session) {
    Campaign *campaign = session->campaign;
    if (campaign->board.stage == STAGE_ORDERS) {
        stage_close(session);
    }
    campaign->board.stage = STAGE_REVIEW;
    day_march(campaign);
}

static void clear_desk(Belief *belief) {
    belief->note[0] = '\0';
    json_t *letters = json_incref(belief->letters);
    const char *handle = NULL;
    json_t *letter = NULL;
    json_object_foreach(letters, handle, letter) {
        if (lookup_is(letter, "status", "draft")) {
            json_t *sent = json_copy(letter);
            wire_set_text(sent, "status", "sent");
            shared_put(&belief->letters, handle, sent);
        }
    }
    json_decref(letters);
}

void stage_publish(const Session *session) {
    Campaign *campaign = session->campaign;
    const CampaignRules *rules = &session->theatre->rules;
    if (campaign->board.stage != STAGE_REVIEW) {
        stage_run(session);
    }
    campaign->board.hour = campaign->hour;
    campaign->board.turn++;
    engagements_open(session);
    FOR_COMMANDERS (seat, session->theatre) {
        clear_desk(&campaign->beliefs[seat]);
    }
    dispatches_deliver(session, true);
    FOR_COMMANDERS (seat, session->theatre) {
        belief_forget(&campaign->beliefs[seat], campaign->hour - rules->forget_turns * rules->day_hours);
    }
    if (score_is_last_standing(campaign)) {
        stage_end(session, ON_POINTS);
        return;
    }
    open_turn(session);
    dispatches_disclose(campaign);
    history_record(campaign);
    draw_luck(session);
}

void stage_end(const Session *session, int verdict) {
    Campaign *campaign = session->campaign;
    campaign->board.stage = STAGE_OVER;
    day_take_places(campaign);
    tell_commanders(session);
    history_record(campaign);
    for (int i = 0; i < campaign->dispatch_count; i++) {
        Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->letter != NULL) {
            dispatch->letter->fate =
                dispatch->letter->fate == LETTER_ARRIVED ? LETTER_RIDING : dispatch->letter->fate;
            shared_put(&campaign->lost_letters, phrase("d%d", dispatch->number).text,
                       show_letter(session->theatre, dispatch));
        }
    }
    json_t *outcome = score_outcome(campaign, verdict);
    events_announce(session->sink, json_pack("{ss ss}", "kind", "end", "text", lookup_text(outcome, "text")));
    campaign->board.ending =
        json_pack("{so sO sO* so}", "outcome", outcome, "history", campaign->history, "lost_letters",
                  campaign->lost_letters, "holders", show_holders(session->theatre, campaign->holders));
    json_object_set_new(campaign->board.ending, "battles", fight_show_all(campaign));
}

void stage_settle(const Session *session) {
    Campaign *campaign = session->campaign;
    const Noticeboard *board = &campaign->board;
    if (board->stage == STAGE_OVER) {
        return;
    }
    settle_contacts(session, false);
    if (campaign_is_open(campaign) && stage_all_are_ready(board)) {
        stage_close(session);
    }
    if (campaign->publishes_itself && stage_all_are_ready(board)) {
        if (board->stage != STAGE_CLOSING) {
            stage_publish(session);
        } else if (engagements_are_settled(campaign)) {
            stage_end(session, ON_POINTS);
        } else {
            fight_hurry(campaign);
        }
    }
    tell_commanders(session);
}
