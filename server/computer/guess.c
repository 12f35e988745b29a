#include "server/computer/guess.h"

enum { SPREAD = 20 }; // percent, either way

static int guess_limit(int own_limit, Strengths strengths, Rng *rng) {
    int percent = rng_between(rng, 100 - SPREAD, 100 + SPREAD);
    int limit = (own_limit * strengths.enemy * percent / int_max(strengths.own, 1) + 50) / 100;
    return int_max(limit, strengths.enemy_losses + 1);
}

void guess_terms(TermList *guess, const TermList *own, Seat side, Strengths strengths, Rng *rng) {
    for (const Term *term = own->at; term < own->at + own->count; term++) {
        if (term->side != side && term_is_a_limit(term)) {
            terms_add_losses(guess, side, guess_limit(term->losses, strengths, rng), seats_only(side));
        } else if (term->side == side && term->points > 0 && term->lot == 0 && rng_below(rng, 2) == 0) {
            Term *mirror = &guess->at[guess->count++];
            *mirror = *term;
            mirror->side = seat_opponent(side);
            mirror->kept_from = seats_only(side);
        }
    }
}
