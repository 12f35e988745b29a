#include "server/rules/tupara/known/goals.h"

#include "protocol/wire.h"

#include <stdlib.h>

enum { HOUR = 60 };

// A false stand fools everybody but its owner, whose army is `known` or else NULL.
static bool stands_in(const Board *board, Seat side, const Army *known, const Absent *absent, int feature) {
    const Shown *shown = &board->shown[side];
    for (int i = 0; i < shown->stand_count; i++) {
        const Sighting *seen = &shown->stands[i];
        if (troop_fights(seen->base.troop) && (absent == NULL || !absent->of[i]) &&
            shape_holds(&board->ground->features[feature].shape, seen->base.at) &&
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
    const Army *known[SIDES] = {view.seat == 0 ? view.army : NULL, view.seat == 1 ? view.army : NULL};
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
    return ground->objective_count == 1 ? feature_title(&ground->features[ground->objectives[0]])
                                        : phrase("the objectives");
}

static void add_ground_goal(const Board *board, const Progress *progress, json_t *out) {
    static const char *const HOLDS[] = {"not held", "contested", "held"};
    const Ground *ground = board->ground;
    bool only = ground->objective_count == 1;
    Phrase label = only ? phrase("Hold %s", goals_ground_name(ground).text) : phrase("Hold objectives");
    Phrase state = only ? phrase("%s", HOLDS[progress->holds[0]])
                        : phrase("%d of %d", progress->taken, ground->objectives_needed);
    json_t *goal = wire_goal(out, board_role(board, ground->attacker), label.text, state.text,
                             progress_takes_ground(ground, progress));
    char *names = NULL;
    for (int i = 0; i < ground->objective_count; i++) {
        text_add(&names, ", ", feature_title(&ground->features[ground->objectives[i]]).text);
        text_add(&names, "", only ? "" : phrase(" (%s)", HOLDS[progress->holds[i]]).text);
    }
    Phrase some = ground->objectives_needed < ground->objective_count
                      ? phrase("any %d of ", ground->objectives_needed)
                      : (Phrase){""};
    wire_set_format(goal, "text",
                    "Hold %s%s when an enemy initiative ends, with a stand there and none of theirs. Hidden "
                    "stands do not count, on either side.",
                    some.text, names);
    free(names);
}

static void add_losses_goal(const Board *board, const Progress *progress, Seat winner, json_t *out) {
    Seat loser = seat_opponent(winner);
    int limit = progress->limits[loser];
    int losses = board->shown[loser].losses;
    Phrase state = limit > 0 ? phrase("%d of %d", losses, limit) : phrase("%d so far", losses);
    json_t *goal = wire_goal(out, board_role(board, winner), limit > 0 ? "Kills" : "Kill all", state.text,
                             progress->margins[loser] == 1);
    if (limit == 0) {
        wire_set_text(goal, "text", "Leave the enemy with no fighting stand. Snipers do not count.");
        return;
    }
    Phrase secret = limit != board->ground->sides[loser].loss_limit
                        ? phrase(" This limit is kept from %s.", board_side_name(board, winner))
                        : (Phrase){""};
    wire_set_format(goal, "text",
                    "Kill %d of the enemy's stands, or all that he has. Snipers do not count.%s", limit,
                    secret.text);
}

static Phrase time_left(int minutes) {
    if (minutes < HOUR) {
        return phrase("%d min left", minutes);
    }
    return minutes % HOUR == 0 ? phrase("%d h left", minutes / HOUR)
                               : phrase("%d h %02d left", minutes / HOUR, minutes % HOUR);
}

static void add_time_goal(const Board *board, json_t *out) {
    const Ground *ground = board->ground;
    bool draw = ground->wins_at_time == NONE;
    Phrase end = time_text(ground->end_time);
    json_t *goal = wire_goal(out, draw ? NULL : board_role(board, ground->wins_at_time),
                             phrase(draw ? "A draw at %s" : "Last until %s", end.text).text,
                             time_left(ground->end_time - board->time).text, clock_is_nearly_out(board));
    wire_set_format(
        goal, "text",
        "%s when the clock reaches %s. A die is thrown as the initiative passes from %s, and on %d or "
        "more the clock moves on %d minutes.",
        draw ? "It is a draw if nobody has won" : "Be unbeaten", end.text,
        board_side_name(board, seat_opponent(ground->attacker)), board->rules->clock_needs,
        board->rules->clock_minutes);
}

json_t *goals_draw(const Board *board, const Progress *progress) {
    json_t *out = json_object();
    if (board->stage == STAGE_OVER) {
        return out;
    }
    if (board->ground->objective_count > 0) {
        add_ground_goal(board, progress, out);
    }
    add_losses_goal(board, progress, board->ground->attacker, out);
    add_losses_goal(board, progress, seat_opponent(board->ground->attacker), out);
    add_time_goal(board, out);
    return out;
}

Phrase victory_text(const Board *board) {
    if (board->winner == NONE) {
        return phrase("A draw: %s.", board->ending == END_TIME ? "time has run out" : "both sides are spent");
    }
    static const char *const REASONS[] = {
        [END_OBJECTIVE] = "the ground is taken and held",
        [END_LOSSES] = "the other side has lost too many stands",
        [END_WIPED_OUT] = "the other side has no fighting stand left",
        [END_TIME] = "time has run out",
    };
    return phrase("Victory to %s: %s.", board_side_name(board, board->winner), REASONS[board->ending]);
}
