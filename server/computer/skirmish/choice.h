// The best of the things that the computer has thought of doing, and the parts of it that think of them.
#pragma once

#include "server/computer/skirmish/judge.h"

// A deed must be worth more than the one already here to take its place.
typedef struct {
    Deed deed;
    double worth;
} Choice;

static inline void choice_weigh(Choice *choice, const Deed *deed, double worth) {
    if (worth > choice->worth) {
        *choice = (Choice){*deed, worth};
    }
}

static inline Deed contact_deed(const Picture *picture, const Contact *contact, Verb verb) {
    return (Deed){.verb = verb, .seat = picture->known.seat, .piece = contact->piece};
}

// marching.c

// The counter that it would best try to spot from there, or NULL, and the worth of trying.
const Contact *marching_best_look(const Picture *picture, const Contact *spotter, const Spot *from,
                                  double *worth);

// Tries the places that matter, and a fan of so many directions. Each worth includes any look that ends the
// turn.
// Returns the most that a move is worth without that look.
double marching_weigh(Choice *choice, const Picture *picture, const Contact *mover, int directions);

// shooting.c

// Firing, and at the start of a turn aiming, reloading and fighting. `bonus` is added to each worth.
void shooting_weigh(Choice *choice, const Picture *picture, const Contact *man, double bonus);
Deed shooting_wield(const Picture *picture);

// setup.c
Deed setup_choose_feature(const Picture *picture);
Deed setup_choose_camp(const Picture *picture);
Deed setup_choose_guard(const Picture *picture);
Deed setup_choose_counter(const Picture *picture);
