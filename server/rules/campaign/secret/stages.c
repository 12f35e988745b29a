#include "server/rules/campaign/secret/stages.h"

#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/day.h"
#include "server/rules/campaign/secret/dispatch.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/rules/campaign/secret/luck.h"

static void draw_luck(const CampaignStep *step) {
    FOR_COMMANDERS (seat, step->theatre) {
        step->campaign->luck[seat] = dice_pick(step->dice, stream_of(seat), LUCK_RANGE);
    }
}

static void set_everybody_ready(Noticeboard *board, bool ready) {
    FOR_COMMANDERS (seat, board->theatre) {
        board->ready[seat] = ready;
    }
}

static void open_turn(const CampaignStep *step) {
    Noticeboard *board = &step->campaign->board;
    board->stage = board->turn > step->theatre->turns ? STAGE_CLOSING : STAGE_ORDERS;
    set_everybody_ready(board, false);
    campaign_announce(step, EVENT_ORDERS_OPEN);
}

void stage_start(const CampaignStep *step) {
    Campaign *campaign = step->campaign;
    draw_luck(step);
    FOR_COMMANDERS (seat, step->theatre) {
        FOR_FORCES (force, &campaign->troops[seat]) {
            dispatch_day(campaign, seat, force->number);
        }
    }
    watch_keep(campaign);
    dispatches_deliver(step, false);
    papers_add_day(campaign);
    open_turn(step);
}

static void tell_commanders(const CampaignStep *step) {
    if (campaign_is_open(step->campaign)) {
        dispatches_deliver(step, false);
    }
    dispatches_disclose(step->campaign);
}

// One contact can lead to another, when a third side is there too.
static void settle_contacts(const CampaignStep *step, bool by_standing_orders) {
    Campaign *campaign = step->campaign;
    // Troops with nowhere to go could part and meet for ever.
    for (int round = 0; round < CAMPAIGN_SIDES_MAX; round++) {
        if (campaign_is_open(campaign)) {
            engagements_open(campaign);
        }
        FOR_COMMANDERS (seat, step->theatre) {
            if (by_standing_orders) {
                engagements_choose_for(campaign, seat);
            }
        }
        if (!engagements_decide(step)) {
            return;
        }
    }
}

static void close_orders(const CampaignStep *step) {
    set_everybody_ready(&step->campaign->board, true);
    settle_contacts(step, true);
    tell_commanders(step);
}

void stage_close(const CampaignStep *step) {
    Campaign *campaign = step->campaign;
    close_orders(step);
    if (campaign->board.stage == STAGE_ORDERS && !campaign->publishes_itself) {
        campaign->board.stage = STAGE_CLOSED;
        campaign_announce(step, EVENT_ORDERS_CLOSED);
    }
}

void stage_reopen(const CampaignStep *step) {
    open_turn(step);
}

void stage_run(const CampaignStep *step) {
    Campaign *campaign = step->campaign;
    if (campaign->board.stage == STAGE_ORDERS) {
        stage_close(step);
    }
    campaign->board.stage = STAGE_REVIEW;
    day_march(campaign);
}

void stage_publish(const CampaignStep *step) {
    Campaign *campaign = step->campaign;
    const CampaignRules *rules = &step->theatre->rules;
    if (campaign->board.stage != STAGE_REVIEW) {
        stage_run(step);
    }
    campaign->board.hour = campaign->hour;
    campaign->board.turn++;
    engagements_open(campaign);
    FOR_COMMANDERS (seat, step->theatre) {
        campaign->beliefs[seat].note[0] = '\0';
        papers_mark_sent(&campaign->beliefs[seat]);
    }
    dispatches_deliver(step, true);
    FOR_COMMANDERS (seat, step->theatre) {
        belief_forget(&campaign->beliefs[seat], campaign->hour - rules->forget_turns * rules->day_hours);
    }
    if (score_is_last_standing(campaign)) {
        stage_end(step, ON_POINTS);
        return;
    }
    open_turn(step);
    dispatches_disclose(campaign);
    papers_add_day(campaign);
    draw_luck(step);
}

void stage_end(const CampaignStep *step, int verdict) {
    Campaign *campaign = step->campaign;
    campaign->board.stage = STAGE_OVER;
    day_take_places(campaign);
    tell_commanders(step);
    papers_add_day(campaign);
    for (int i = 0; i < campaign->dispatch_count; i++) {
        Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->letter != NULL && dispatch->letter->fate == LETTER_ARRIVED) {
            letter_edit(dispatch)->fate = LETTER_RIDING;
        }
        if (dispatch->letter != NULL) {
            papers_add_lost_letter(campaign, dispatch);
        }
    }
    Outcome outcome = score_outcome(campaign, verdict);
    papers_publish_ending(campaign, &outcome);
    campaign_announce(step, EVENT_END);
}

void stage_settle(const CampaignStep *step) {
    Campaign *campaign = step->campaign;
    const Noticeboard *board = &campaign->board;
    if (board->stage == STAGE_OVER) {
        return;
    }
    settle_contacts(step, false);
    if (campaign_is_open(campaign) && board_all_are_ready(board)) {
        stage_close(step);
    }
    if (campaign->publishes_itself && board_all_are_ready(board)) {
        if (board->stage != STAGE_CLOSING) {
            stage_publish(step);
        } else if (engagements_are_settled(campaign)) {
            stage_end(step, ON_POINTS);
        } else {
            fight_hurry(campaign);
        }
    }
    tell_commanders(step);
}
