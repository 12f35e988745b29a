// What a search for camouflaged works finds (12.2).
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/apply.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"

void apply_search(const Play *play, Seat side, const Plan *plan) {
    Army *findings = play_findings(play, play_seat_of(play, side, plan->stand));
    features_add(&findings->searched, plan->feature);
    findings->searches[plan->feature]++;
    apply_manoeuvre(play, side, plan);
}

// Somebody in them has fired in this initiative or the last.
static bool are_firing(const Board *board, const Army *army, int works) {
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        if (stand_is_present(stand) && stand->fired_in != 0 && stand->fired_in >= board->initiatives - 1 &&
            works_hiding(board->rules, army, &stand->base) == works) {
            return true;
        }
    }
    return false;
}

static bool finds(const Board *board, const Army *enemy, int works, Point searcher, int die) {
    const Table *rules = board->rules;
    Shape shape = works_shape(rules, &enemy->works[works].works);
    if (!rules->options.no_automatic_find &&
        shape_edge_within(&shape, searcher, rules->base / 2 + rules->base - 1)) {
        return true;
    }
    return die >= (are_firing(board, enemy, works) ? rules->search_finds_firing_on : rules->search_finds_on);
}

static void roll_for_searcher(const Play *play, Seat side, int stand, bool found[WORKS_MAX]) {
    const Board *board = play->board;
    Point at = play_stand(play, side, stand)->base.at;
    int feature = site_at(board->ground, at).feature;
    int die = dice_roll(play->dice, play_stream(play, side, stand));
    report(play, &(Event){EVENT_SEARCH, subject_stand(play, side, stand), .feature = feature, .faces = &die,
                          .dice = 1});

    const Army *enemy = &play->armies[seat_opponent(side)];
    for (int i = 0; i < enemy->works_count; i++) {
        found[i] |= site_at(board->ground, enemy->works[i].works.at).feature == feature &&
                    finds(board, enemy, i, at, die);
    }
}

void search_conclude(const Play *play, Seat side) {
    const Manoeuvre *manoeuvre = &play->armies[side].manoeuvre;
    bool found[WORKS_MAX] = {false};
    bool thrown = false;
    for (int i = 0; i < manoeuvre->count; i++) {
        const Stand *searcher = play_stand(play, side, manoeuvre->legs[i].stand);
        if (stand_is_present(searcher) && searcher->base.state != SUPPRESSED) {
            roll_for_searcher(play, side, manoeuvre->legs[i].stand, found);
            thrown = true;
        }
    }
    Seat enemy = seat_opponent(side);
    int next = disclose_next_works(&play->armies[enemy], found);
    int observer = play_observer_of(play, side, manoeuvre->legs[0].stand);
    if (next == NONE && thrown && ground_is_blind(play->board->ground)) {
        report_to(play, observer, &(Event){.kind = EVENT_SEARCH_FAILED});
    } else if (next == NONE && thrown) {
        report_aloud(play, &(Event){.kind = EVENT_SEARCH_FAILED});
    }
    for (; next != NONE; next = disclose_next_works(&play->armies[enemy], found)) {
        disclose_works(play, ground_observer_seats(play->board->ground, observer), enemy, next,
                       CAUSE_SEARCHED);
    }
    disclose_encounters(play);
}
