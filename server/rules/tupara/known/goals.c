#include "server/rules/tupara/known/goals.h"

// A false stand fools everybody but its owner, whose army is `known` or else NULL.
static bool stands_in(const Board *board, Seat side, const Army *known, const Absent *absent, int feature) {
    const Shown *shown = &board->shown[side];
    for (int i = 0; i < shown->stand_count; i++) {
        const Sighting *seen = &shown->stands[i];
        if (troop_fights(seen->base.troop) && (absent == NULL || !absent->of[i]) &&
            feature_holds(&board->ground->terrain.features[feature], seen->base.at) &&
            (known == NULL || !known->stands[army_numbered(known, seen->number)].planted)) {
            return true;
        }
    }
    return false;
}

int army_fighting_stands(const Army *army) {
    int count = 0;
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        count += !stand_is_gone(stand) && !stand->planted && troop_fights(stand->base.troop);
    }
    return count;
}

// Of two limits, of which either may be 0 for none.
static int stricter(int a, int b) {
    return a == 0 || b == 0 ? a + b : int_min(a, b);
}

static Progress progress_by(const Board *board, const Army *const known[SIDES], const Absent *absent) {
    const Ground *ground = board->ground;
    Seat defender = seat_opponent(ground->attacker);
    Progress progress = {0};
    for (int i = 0; i < ground->objective_count; i++) {
        if (stands_in(board, ground->attacker, known[ground->attacker], NULL, ground->objectives[i])) {
            bool contested = stands_in(board, defender, known[defender], absent, ground->objectives[i]);
            progress.holds[i] = contested ? HOLD_CONTESTED : HOLD_TAKEN;
            progress.taken += !contested;
        }
    }
    for (Seat side = 0; side < SIDES; side++) {
        const Army *army = known[side];
        int limit = stricter(ground->sides[side].loss_limit, army ? army->roster->breaks_at : 0);
        progress.limits[side] = limit;
        progress.margins[side] =
            stricter(int_max(0, limit - board->shown[side].losses), army ? army_fighting_stands(army) : 0);
    }
    return progress;
}

Progress progress_of(Viewpoint view, const Absent *absent) {
    const Army *known[SIDES] = {view.side == 0 ? view.army : NULL, view.side == 1 ? view.army : NULL};
    return progress_by(view.board, known, absent);
}

Progress progress_in_truth(const Board *board, const Army armies[SIDES]) {
    return progress_by(board, (const Army *[]){&armies[0], &armies[1]}, NULL);
}

bool progress_takes_ground(const Ground *ground, const Progress *progress) {
    return progress->taken > 0 && progress->taken >= ground->objectives_needed;
}

bool clock_is_nearly_out(const Board *board) {
    return board->time + board->rules->clock_minutes >= board->ground->end_time;
}

Phrase goals_ground_name(const Ground *ground) {
    return ground->objective_count == 1 ? feature_title(&ground->terrain.features[ground->objectives[0]])
                                        : phrase("the objectives");
}

Phrase victory_text(const Ground *ground, Seat winner, Ending ending) {
    static const char *const REASONS[] = {
        [END_OBJECTIVE] = "the ground is taken and held",
        [END_LOSSES] = "the other side has lost too many stands",
        [END_WIPED_OUT] = "the other side has no fighting stand left",
        [END_TIME] = "time has run out",
    };
    return winner == NONE
               ? phrase("A draw: %s.", ending == END_TIME ? REASONS[END_TIME] : "both sides are spent")
               : phrase("Victory to %s: %s.", ground->sides[winner].name, REASONS[ending]);
}
