#include "server/rules/campaign/secret/state.h"

#include "common/shared.h"
#include "server/rules/campaign/secret/dispatch.h"

#include <stdlib.h>

Campaign *campaign_new(const Theatre *theatre) {
    Campaign *campaign = memory_zeroed(1, sizeof *campaign);
    campaign->board = (Noticeboard){.theatre = theatre, .turn = 1};
    campaign->beliefs = memory_zeroed((size_t)theatre->commander_count, sizeof(Belief));
    campaign->troops = memory_zeroed((size_t)theatre->commander_count, sizeof(Troops));
    campaign->publishes_itself = theatre->publishes_itself;
    campaign->battle_settings = theatre->battle_settings;
    for (int place = 0; place < theatre->place_count; place++) {
        campaign->holders[place] = theatre->places[place].holder;
        FOR_COMMANDERS (seat, theatre) {
            campaign->beliefs[seat].holders[place] = campaign->holders[place];
        }
    }
    return campaign;
}

static void *copy_of(const void *items, int count, size_t size) {
    return count > 0 ? memory_copy(items, (size_t)count * size) : NULL;
}

Campaign *campaign_copy(const Campaign *campaign) {
    const Theatre *theatre = campaign->board.theatre;
    Campaign *copy = memory_copy(campaign, sizeof *campaign);
    copy->beliefs = memory_copy(campaign->beliefs, (size_t)theatre->commander_count * sizeof(Belief));
    copy->troops = memory_copy(campaign->troops, (size_t)theatre->commander_count * sizeof(Troops));
    copy->engagements = (const Engagement **)copy_of((const void *)campaign->engagements,
                                                     campaign->engagement_count, sizeof(Engagement *));
    copy->dispatches = copy_of(campaign->dispatches, campaign->dispatch_count, sizeof(Dispatch));
    copy->watches = copy_of(campaign->watches, campaign->watch_count, sizeof(Watch));
    for (int i = 0; i < copy->dispatch_count; i++) {
        shared_hold(copy->dispatches[i].text);
        shared_hold(copy->dispatches[i].letter);
    }
    for (int i = 0; i < copy->engagement_count; i++) {
        shared_hold(copy->engagements[i]);
    }
    FOR_COMMANDERS (seat, theatre) {
        json_incref(copy->beliefs[seat].reports);
        json_incref(copy->beliefs[seat].letters);
    }
    json_incref(copy->board.ending);
    json_incref(copy->history);
    json_incref(copy->lost_letters);
    return copy;
}

void campaign_free(Campaign *campaign) {
    for (int i = 0; i < campaign->dispatch_count; i++) {
        dispatch_free(&campaign->dispatches[i]);
    }
    for (int i = 0; i < campaign->engagement_count; i++) {
        shared_release(campaign->engagements[i]);
    }
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        json_decref(campaign->beliefs[seat].reports);
        json_decref(campaign->beliefs[seat].letters);
    }
    json_decref(campaign->board.ending);
    json_decref(campaign->history);
    json_decref(campaign->lost_letters);
    free(campaign->beliefs);
    free(campaign->troops);
    free((void *)campaign->engagements);
    free(campaign->dispatches);
    free(campaign->watches);
    free(campaign);
}

Standpoint campaign_standpoint(const Campaign *campaign, Seat viewer) {
    const Belief *belief = viewer < SEATS_MAX ? &campaign->beliefs[viewer] : NULL;
    return (Standpoint){campaign->board.theatre, &campaign->board, belief, viewer};
}

bool campaign_side_is_at(const Campaign *campaign, int side, Spot spot) {
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        if (side_of(campaign->board.theatre, seat) == side && troops_are_at(&campaign->troops[seat], spot)) {
            return true;
        }
    }
    return false;
}

bool campaign_enemy_is_at(const Campaign *campaign, int side, Spot spot) {
    for (int other = 0; other < campaign->board.theatre->side_count; other++) {
        if (other != side && campaign_side_is_at(campaign, other, spot)) {
            return true;
        }
    }
    return false;
}

Engagement *engagement_add(Campaign *campaign) {
    Engagement *engagement = shared_new(NULL, sizeof *engagement);
    engagement->number = ++campaign->engagement_count;
    campaign->engagements = (const Engagement **)memory_resized(
        (void *)campaign->engagements, (size_t)engagement->number * sizeof(Engagement *));
    campaign->engagements[engagement->number - 1] = engagement;
    return engagement;
}

Engagement *engagement_edit(Campaign *campaign, const Engagement *engagement) {
    const Engagement **kept = &campaign->engagements[engagement->number - 1];
    Engagement *own = shared_unshare(*kept);
    *kept = own;
    return own;
}

Letter *letter_edit(Dispatch *dispatch) {
    Letter *own = shared_unshare(dispatch->letter);
    dispatch->letter = own;
    return own;
}
