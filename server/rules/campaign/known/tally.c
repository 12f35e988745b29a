#include "server/rules/campaign/known/tally.h"

#include "protocol/wire.h"
#include "server/rules/campaign/known/wording.h"

void tally_places(Tally *tally, const Theatre *theatre, const int *holders) {
    for (int place = 0; place < theatre->place_count; place++) {
        if (holders[place] != NONE) {
            tally->places[holders[place]] += theatre->places[place].points[holders[place]];
        }
    }
}

void tally_losses(Tally *tally, const Theatre *theatre, int side, int stands) {
    for (int other = 0; other < theatre->side_count; other++) {
        tally->stands[other] += other != side ? stands * theatre->rules.points_a_stand : 0;
    }
}

void tally_troops(Tally *tally, const Theatre *theatre, Seat seat, const Troops *troops) {
    for (int i = 0; i < troops->unit_count; i++) {
        tally_losses(tally, theatre, side_of(theatre, seat), troops->units[i].lost);
    }
}

int tally_score(const Tally *tally, int side) {
    return tally->places[side] + tally->stands[side];
}

typedef enum { COUNT_SECRET, COUNT_RECKONED, COUNT_TRUE } Count;

typedef struct {
    Count count;
    int turn;
    Tally tally;
} GoalsRecord;

static bool leads(const Theatre *theatre, const Tally *tally, int side) {
    bool ahead = true;
    for (int other = 0; other < theatre->side_count; other++) {
        ahead &= other == side || tally_score(tally, side) > tally_score(tally, other);
    }
    return ahead;
}

// What all sides have in common is said once.
static void draw_terms(json_t *view, const Theatre *theatre, const GoalsRecord *goals) {
    static const char *const CAVEATS[] = {
        [COUNT_SECRET] = " The scores are secret until then.",
        [COUNT_RECKONED] = " You count places as you last heard of them, and losses in your own battles.",
        [COUNT_TRUE] = ""};
    int left = theatre->turns - goals->turn + 1;
    Phrase progress =
        left > 1 ? phrase("%d days left", left) : phrase(left == 1 ? "last day" : "no days left");
    int rate = theatre->rules.points_a_stand;
    Phrase stands = rate > 0 ? phrase(", and %d for each enemy stand lost for good", rate) : (Phrase){""};
    wire_set_format(
        wire_goal(view, NULL, "Highest score wins", progress.text, false), "text",
        "After day %d a side scores the points of the places that it holds%s. It takes a place "
        "by standing there alone at dusk, or at the end. A side wins sooner if no enemy has a stand "
        "left.%s",
        theatre->turns, stands.text, CAVEATS[goals->count]);
}

static void draw_goals(json_t *view, const void *fixed, const void *record) {
    const Theatre *theatre = fixed;
    const GoalsRecord *goals = record;
    const Tally *tally = &goals->tally;
    const char *hedge = goals->count == COUNT_RECKONED ? "about " : "";
    draw_terms(view, theatre, goals);
    for (int side = 0; side < theatre->side_count && goals->count != COUNT_SECRET; side++) {
        json_t *goal = wire_goal(view, theatre->sides[side].role, "Points",
                                 phrase("%s%d", hedge, tally_score(tally, side)).text,
                                 goals->turn >= theatre->turns && leads(theatre, tally, side));
        wire_set_format(goal, "text", "%d for places held, and %s%d for the enemy’s losses.",
                        tally->places[side], hedge, tally->stands[side]);
    }
}

static void add_goals(View *view, const Noticeboard *board, Count count, Tally tally) {
    if (board->stage != STAGE_OVER) {
        *VIEW_PART(view, draw_goals, board->theatre, GoalsRecord) = (GoalsRecord){count, board->turn, tally};
    }
}

// He is not told how many of the enemy recover, so he reckons by the rate that the campaign began with.
static Tally tally_as_known(Standpoint seen) {
    const Theatre *theatre = seen.theatre;
    Tally tally = {0};
    tally_places(&tally, theatre, seen.belief->holders);
    tally_troops(&tally, theatre, seen.seat, &seen.belief->troops);
    for (int side = 0; side < theatre->side_count; side++) {
        int fallen = seen.belief->seen_to_fall[side];
        tally_losses(&tally, theatre, side, fallen - fallen * theatre->battle_settings.recovery / PERCENT);
    }
    return tally;
}

void view_goals(View *view, Standpoint seen) {
    add_goals(view, seen.board, seen.belief ? COUNT_RECKONED : COUNT_SECRET,
              seen.belief ? tally_as_known(seen) : (Tally){0});
}

void view_true_goals(View *view, const Noticeboard *board, Tally tally) {
    add_goals(view, board, COUNT_TRUE, tally);
}
