// Smoke screens are laid, and clear (docs/rules/support.md). Everybody sees them, even double-blind.
#include "server/rules/tupara/known/smoke.h"

#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/report.h"
#include "server/rules/tupara/secret/spot.h"
#include "server/rules/tupara/secret/volley.h"

// The die is private, so the enemy cannot count the missions that fail.
void apply_smoke(const Play *play, Seat side, const Plan *plan) {
    int die = dice_roll(play->dice, stream_of(play_seat_of(play, side, plan->stand)));
    bool lands = die >= play->board->rules->fire.smoke_on;
    firers_spend_volley(play, side, &plan->party, true);
    report_privately(play, &(Event){EVENT_SMOKE_ROLL, subject_stand(play, side, plan->stand),
                                    .succeeded = lands, .faces = &die, .dice = 1});
    firer_discharge(play, side, plan->stand, &die, 1);
    firers_leave_smoke(play, side, &plan->party);
    if (lands) {
        Smoke *smoke = &play->board->smoke;
        Segment line = smoke_line(play_viewpoint(play, side), plan);
        smoke->lines[smoke->count] = line;
        smoke->sides[smoke->count++] = side;
        report_aloud(play, &(Event){EVENT_SMOKE_SCREEN, subject_side(side), .path = line});
        spot_resurvey(play);
    }
    disclose_encounters(play);
}

void smoke_clear(const Play *play, Seat side) {
    Smoke *smoke = &play->board->smoke;
    Smoke left = {.count = 0};
    for (int i = 0; i < smoke->count; i++) {
        if (smoke->sides[i] != side) {
            left.lines[left.count] = smoke->lines[i];
            left.sides[left.count++] = smoke->sides[i];
        }
    }
    if (left.count < smoke->count) {
        *smoke = left;
        report_aloud(play, &(Event){EVENT_SMOKE_CLEARS, .piece = subject_side(side)});
        spot_resurvey(play);
    }
}
