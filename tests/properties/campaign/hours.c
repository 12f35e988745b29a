#include "tests/properties/campaign/hours.h"

#include "server/rules/campaign/secret/day.h"
#include "tests/support/check.h"
#include "tests/support/rigged.h"

RIG(day_march);
RIG(watch_keep);

static Positions day[DAY_HOURS_MAX + 1];
static int dawn = NONE; // while a day is being marched

static void note_positions(const Campaign *campaign) {
    Positions *now = &day[campaign->hour - dawn];
    now->hour = campaign->hour;
    memcpy(now->troops, campaign->troops, (size_t)campaign->board.theatre->commander_count * sizeof(Troops));
    memcpy(now->holders, campaign->holders, sizeof now->holders);
    now->courier_count = 0;
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Letter *letter = campaign->dispatches[i].letter;
        if (letter != NULL) {
            assert_in_range(now->courier_count, 0, COURIERS_MAX - 1);
            now->couriers[now->courier_count++] =
                (Courier){campaign->dispatches[i].number, letter->courier, letter->fate == LETTER_RIDING};
        }
    }
}

void rigged_day_march(Campaign *campaign) {
    dawn = campaign->hour;
    note_positions(campaign);
    real_day_march(campaign);
    dawn = NONE;
}

void rigged_watch_keep(Campaign *campaign) {
    if (dawn != NONE) {
        note_positions(campaign);
    }
    real_watch_keep(campaign);
}

const Positions *hours_after_dawn(int hours) {
    return &day[hours];
}
