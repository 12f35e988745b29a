#include "server/rules/campaign/tally.h"

#include "protocol/wire.h"
#include "server/rules/campaign/wording.h"

void tally_count(Tally *tally, Seat seat, const Troops *troops) {
    for (int i = 0; i < troops->unit_count; i++) {
        tally->lost[side_of(tally->theatre, seat)] += troops->units[i].lost;
    }
}

int tally_places(const Tally *tally, int side) {
    int points = 0;
    for (int place = 0; place < tally->theatre->place_count; place++) {
        points += tally->holders[place] == side ? tally->theatre->places[place].points[side] : 0;
    }
    return points;
}

int tally_stands(const Tally *tally, int side) {
    int lost = 0;
    for (int other = 0; other < tally->theatre->side_count; other++) {
        lost += other != side ? tally->lost[other] : 0;
    }
    return lost * tally->theatre->rules.points_a_stand;
}

int tally_score(const Tally *tally, int side) {
    return tally_places(tally, side) + tally_stands(tally, side);
}

static bool leads(const Tally *tally, int side) {
    bool ahead = true;
    for (int other = 0; other < tally->theatre->side_count; other++) {
        ahead &= other == side || tally_score(tally, side) > tally_score(tally, other);
    }
    return ahead;
}

// What all sides have in common is said once.
static void add_terms(json_t *view, const Noticeboard *board, const char *caveat) {
    const Theatre *theatre = board->theatre;
    int left = theatre->turns - board->turn + 1;
    Phrase progress =
        left > 1 ? phrase("%d days left", left) : phrase(left == 1 ? "last day" : "no days left");
    int rate = theatre->rules.points_a_stand;
    Phrase stands = rate > 0 ? phrase(", and %d for each enemy stand lost for good", rate) : (Phrase){""};
    wire_set_text(
        wire_goal(view, NULL, "Highest score wins", progress.text, false), "text",
        sentence("After day %d a side scores the points of the places that it holds%s. It takes a place "
                 "by standing there alone at dusk, or at the end. A side wins sooner if no enemy has a stand "
                 "left.%s",
                 theatre->turns, stands.text, caveat)
            .text);
}

static void add_scores(json_t *view, const Noticeboard *board, const Tally *tally, const char *hedge) {
    const Theatre *theatre = board->theatre;
    for (int side = 0; side < theatre->side_count; side++) {
        json_t *goal = wire_goal(view, theatre->sides[side].role, "Points",
                                 phrase("%s%d", hedge, tally_score(tally, side)).text,
                                 board->turn >= theatre->turns && leads(tally, side));
        wire_set_format(goal, "text", "%d for places held, and %s%d for the enemy’s losses.",
                        tally_places(tally, side), hedge, tally_stands(tally, side));
    }
}

// He is not told how many of the enemy recover, so he reckons by the rate that the campaign began with.
static Tally tally_as_known(Standpoint seen) {
    const Theatre *theatre = seen.theatre;
    int recovery = fight_first_settings(json_object_get(theatre->scenario, "options")).recovery;
    Tally tally = {.theatre = theatre, .holders = seen.belief->holders};
    for (int side = 0; side < theatre->side_count; side++) {
        int fallen = seen.belief->seen_to_fall[side];
        tally.lost[side] = fallen - fallen * recovery / 100;
    }
    tally_count(&tally, seen.seat, &seen.belief->troops);
    return tally;
}

void goals_show(json_t *view, Standpoint seen) {
    if (seen.board->stage == STAGE_OVER) {
        return;
    }
    if (seen.belief == NULL) {
        add_terms(view, seen.board, " The scores are secret until then.");
        return;
    }
    Tally tally = tally_as_known(seen);
    add_terms(view, seen.board,
              " You count places as you last heard of them, and losses in your own battles.");
    add_scores(view, seen.board, &tally, "about ");
}

void goals_show_true(json_t *view, const Noticeboard *board, const Tally *tally) {
    if (board->stage != STAGE_OVER) {
        add_terms(view, board, "");
        add_scores(view, board, tally, "");
    }
}
