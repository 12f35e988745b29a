// How each side can win, and how near it is.
#include "protocol/wire.h"
#include "server/rules/tupara/known/view.h"

#include <stdlib.h>

enum { HOUR = 60 };

typedef struct {
    Progress progress;
    int losses[SIDES];
    int time;
    bool nearly_out;
} Goals;

// 16.9
static const char *doubt_text(const Ground *ground) {
    return ground_is_blind(ground) ? " A player is shown only as much of this as he has seen." : "";
}

static const char *hold_text(const Ground *ground, Hold hold) {
    static const char *const HOLDS[] = {"not held", "contested", "held"};
    return hold == HOLD_NONE && ground_is_blind(ground) ? "no holder seen" : HOLDS[hold];
}

static void add_ground_goal(const Ground *ground, const Goals *goals, json_t *out) {
    bool only = ground->objective_count == 1;
    Phrase label = only ? phrase("Hold %s", goals_ground_name(ground).text) : phrase("Hold objectives");
    Phrase state = only ? phrase("%s", hold_text(ground, goals->progress.holds[0]))
                        : phrase("%d of %d", goals->progress.taken, ground->objectives_needed);
    json_t *goal = wire_goal(out, ground->sides[ground->attacker].role, label.text, state.text,
                             progress_takes_ground(ground, &goals->progress));
    char *names = NULL;
    for (int i = 0; i < ground->objective_count; i++) {
        text_add(&names, ", ", feature_title(&ground->terrain.features[ground->objectives[i]]).text);
        text_add(&names, "", only ? "" : phrase(" (%s)", hold_text(ground, goals->progress.holds[i])).text);
    }
    Phrase some = ground->objectives_needed < ground->objective_count
                      ? phrase("any %d of ", ground->objectives_needed)
                      : (Phrase){""};
    wire_set_format(goal, "text",
                    "Hold %s%s when an enemy initiative ends, with a stand there and none of theirs. Hidden "
                    "stands do not count, on either side.%s",
                    some.text, names, doubt_text(ground));
    free(names);
}

static void add_losses_goal(const Ground *ground, const Goals *goals, Seat winner, json_t *out) {
    Seat loser = seat_opponent(winner);
    int limit = goals->progress.limits[loser];
    int losses = goals->losses[loser];
    Phrase state = limit > 0 ? phrase("%d of %d", losses, limit) : phrase("%d so far", losses);
    json_t *goal = wire_goal(out, ground->sides[winner].role, limit > 0 ? "Kills" : "Kill all", state.text,
                             goals->progress.margins[loser] == 1);
    if (limit == 0) {
        wire_set_format(goal, "text", "Leave the enemy with no fighting stand. Snipers do not count.%s",
                        doubt_text(ground));
        return;
    }
    Phrase secret = limit != ground->sides[loser].loss_limit
                        ? phrase(" This limit is kept from %s.", ground->sides[winner].name)
                        : (Phrase){""};
    wire_set_format(goal, "text",
                    "Kill %d of the enemy's stands, or all that he has. Snipers do not count.%s%s", limit,
                    secret.text, doubt_text(ground));
}

static Phrase time_left(int minutes) {
    if (minutes < HOUR) {
        return phrase("%d min left", minutes);
    }
    return minutes % HOUR == 0 ? phrase("%d h left", minutes / HOUR)
                               : phrase("%d h %02d left", minutes / HOUR, minutes % HOUR);
}

static void add_time_goal(const Ground *ground, const Goals *goals, json_t *out) {
    bool draw = ground->wins_at_time == NONE;
    Phrase end = time_text(ground->end_time);
    json_t *goal = wire_goal(out, draw ? NULL : ground->sides[ground->wins_at_time].role,
                             phrase(draw ? "A draw at %s" : "Last until %s", end.text).text,
                             time_left(ground->end_time - goals->time).text, goals->nearly_out);
    wire_set_format(
        goal, "text",
        "%s when the clock reaches %s. A die is thrown as the initiative passes from %s, and on %d or "
        "more the clock moves on %d minutes.",
        draw ? "It is a draw if nobody has won" : "Be unbeaten", end.text,
        ground->sides[seat_opponent(ground->attacker)].name, ground->rules.clock_needs,
        ground->rules.clock_minutes);
}

static void draw_goals(json_t *out, const void *fixed, const void *goals) {
    const Ground *ground = fixed;
    if (ground->objective_count > 0) {
        add_ground_goal(ground, goals, out);
    }
    add_losses_goal(ground, goals, ground->attacker, out);
    add_losses_goal(ground, goals, seat_opponent(ground->attacker), out);
    add_time_goal(ground, goals, out);
}

void parts_add_goals(const Board *board, const Progress *progress, View *out) {
    Goals *goals = VIEW_PART(out, draw_goals, board->ground, Goals);
    goals->progress = *progress;
    goals->losses[0] = board->shown[0].losses;
    goals->losses[1] = board->shown[1].losses;
    goals->time = board->time;
    goals->nearly_out = clock_is_nearly_out(board);
}
