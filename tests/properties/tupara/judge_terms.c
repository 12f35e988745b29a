// Who may have won (14.3 and docs/rules/victory.md), and what the end discloses.
#include "tests/properties/tupara/judge.h"
#include "tests/properties/tupara/rig.h"

static int count_with(const Inquiry *inquiry, Seat side, Presence presence) {
    int count = 0;
    FOR_STANDS(id, inquiry, side) {
        const Stand *stand = stand_after(inquiry, id);
        count += stand->presence == presence && !stand->planted && type_in(inquiry, id)->counts;
    }
    return count;
}

static bool has_nobody_left(const Inquiry *inquiry, Seat side) {
    return count_with(inquiry, side, ON_TABLE) + count_with(inquiry, side, UNDER_GHOST) +
               count_with(inquiry, side, IN_RESERVE) ==
           0;
}

static int places_entered(const Inquiry *inquiry, const Term *term) {
    int entered = 0;
    for (int i = 0; i < term->ground.count; i++) {
        bool is_there = false;
        FOR_STANDS(id, inquiry, term->side) {
            is_there |= is_in_view(inquiry, id) &&
                        tape_feature_holds(&inquiry->ground->terrain.features[term->ground.at[i]],
                                           stand_after(inquiry, id)->base.at);
        }
        entered += is_there;
    }
    return entered;
}

// It does not ask who contests ground, for how long it was held, or by which exit a stand left.
static bool may_win_by(const Inquiry *inquiry, const Term *term) {
    const Board *before = &inquiry->before->board;
    const Board *after = &inquiry->after->board;
    bool initiative_ended = after->initiatives > before->initiatives || after->stage == STAGE_OVER;
    return term->points == 0 && (term->lot == 0 || term->lot == inquiry->before->armies[term->side].lot) &&
           (term->ground.count + term->score == 0 || (initiative_ended && before->phasing != term->side)) &&
           (term->denies || term->lasting || places_entered(inquiry, term) >= term->needed) &&
           count_with(inquiry, term->side, EXITED) >= term->leavers &&
           count_with(inquiry, seat_opponent(term->side), GONE) >= term->losses &&
           after->time >= term->survive;
}

static bool may_win_by_any(const Inquiry *inquiry, const TermList *list) {
    for (const Term *term = list->at; term < list->at + list->count; term++) {
        if (may_win_by(inquiry, term)) {
            return true;
        }
    }
    return false;
}

// A limit that a side kept on its own losses stays secret.
void allow_result(Judgement *judgement, int kind, const Battle *battle) {
    const TermsResult *result = &battle->board.result;
    allow(judgement, kind, "%d wins by %d", result->winner, result->ending);
    for (int i = 0; i < TERMS_MAX; i++) {
        if (result->earned[i] > 0) {
            allow(judgement, kind, "term %d scores %d", i, result->earned[i]);
        }
    }
    FOR_SIDES(side) {
        const TermList *secrets = &battle->armies[side].roster->terms;
        allow(judgement, kind, "side %d drew lot %d", side, battle->armies[side].lot);
        for (const Term *term = secrets->at; term < secrets->at + secrets->count; term++) {
            if (term->side == side) {
                allow(judgement, kind, "side %d had term %d, on %d", side, term->entry, term->ground.at[0]);
            }
        }
    }
}

void judge_terms(Inquiry *inquiry) {
    bool may_end = inquiry->after->board.time >= inquiry->ground->end_time ||
                   may_win_by_any(inquiry, &inquiry->ground->terms.open);
    FOR_SIDES(side) {
        int limit = tupara_breaks_at(inquiry->before, side);
        if (limit > 0 && count_with(inquiry, side, GONE) >= limit) {
            allow(inquiry->judgement, side == inquiry->observer ? ROUTINE : BY_BREAKING, "side %d breaks",
                  side);
        }
        may_end |= has_nobody_left(inquiry, side) ||
                   may_win_by_any(inquiry, &inquiry->before->armies[side].roster->terms);
    }
    if (may_end && inquiry->after->board.stage == STAGE_OVER) {
        allow_result(inquiry->judgement, BY_THE_END, inquiry->after);
    }
}
