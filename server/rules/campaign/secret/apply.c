// A commander's commands take effect.
#include "common/shared.h"
#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/secret/dispatch.h"
#include "server/rules/campaign/secret/engagement.h"
#include "server/rules/campaign/secret/luck.h"

static void write_letter(Campaign *campaign, Seat seat, const Command *command) {
    Belief *belief = &campaign->beliefs[seat];
    int number = belief->last_letter + 1;
    Letter letter = {.from = seat,
                     .addressee = command->addressee,
                     .number = number,
                     .sent = campaign->board.hour,
                     .courier = troops_headquarters(&campaign->troops[seat]),
                     .luck = luck_below(campaign->luck[seat], LUCK_LETTER, number, LUCK_RANGE),
                     .enclosed_count = command->enclose_count};
    for (int i = 0; i < command->enclose_count; i++) {
        letter.enclosed[i] = *belief_sighting(belief, command->enclose[i]);
    }
    Dispatch dispatch = {.kind = DISPATCH_LETTER,
                         .to = letter.addressee,
                         .due = campaign->hour,
                         .topic = TOPIC_LETTER,
                         .text = shared_text(command->text),
                         .letter = shared_new(&letter, sizeof letter)};
    papers_add_unsent(belief, campaign->board.theatre, dispatch_post(campaign, dispatch));
    dispatches_sort(campaign);
}

static void recall_letter(Campaign *campaign, Seat seat, int number) {
    papers_tear_up(&campaign->beliefs[seat], number);
    for (int i = campaign->dispatch_count - 1; i >= 0; i--) {
        const Letter *letter = campaign->dispatches[i].letter;
        if (letter != NULL && letter->from == seat && letter->number == number) {
            dispatch_remove(campaign, &campaign->dispatches[i]);
        }
    }
}

// A turn that publishes itself clears the note, and the umpire's log keeps it.
static void write_note(const CampaignStep *step, Seat seat, const Intent *intent) {
    text_format(step->campaign->beliefs[seat].note, PROSE_SIZE, "%s", intent->command->text);
    if (intent->command->text[0] != '\0') {
        campaign_tell(step, UMPIRE, (CampaignEvent){EVENT_NOTE, .intent = intent, .seat = seat});
    }
}

static void delegate(Campaign *campaign, Seat seat, const Command *command) {
    Engagement *engagement = engagement_edit(campaign, engagement_known_as(campaign, seat, command->subject));
    Seats *delegating = &engagement->battle.delegating;
    *delegating = command->undo ? *delegating & ~seats_only(seat) : *delegating | seats_only(seat);
}

void command_carry_out(const CampaignStep *step, Seat seat, const Intent *intent) {
    Campaign *campaign = step->campaign;
    const Command *command = intent->command;
    switch (command->verb) {
    case VERB_LETTER:
        write_letter(campaign, seat, command);
        break;
    case VERB_RECALL:
        recall_letter(campaign, seat, command->subject);
        break;
    case VERB_NOTE:
        write_note(step, seat, intent);
        break;
    case VERB_DELEGATE:
        delegate(campaign, seat, command);
        break;
    case VERB_CHOOSE:
        engagement_choose(campaign, engagement_known_as(campaign, seat, command->subject), seat,
                          command->choice);
        break;
    case VERB_READY:
        campaign->board.ready[seat] = true;
        engagements_choose_for(campaign, seat);
        break;
    case VERB_UNREADY:
        campaign->board.ready[seat] = false;
        break;
    default:
        campaign->troops[seat] = intent->troops;
    }
}

// Orders, letters and notes concern nobody else until the day is marched.
void command_apply(const CampaignStep *step, Seat seat, const Command *command) {
    Campaign *campaign = step->campaign;
    Intent intent;
    if (!command_plan(campaign_standpoint(campaign, seat), command, &intent, UNHEARD)) {
        return;
    }
    campaign_tell(step, seat, (CampaignEvent){EVENT_COMMAND, .intent = &intent});
    command_carry_out(step, seat, &intent);
    if (command->verb < VERB_DELEGATE) {
        campaign->beliefs[seat].troops = campaign->troops[seat];
    } else {
        stage_settle(step);
    }
}
