// How far the expert trusts its forecast, and what it adds for things that the forecast leaves out. Each is a
// worth, beside 1 for a casualty, or a multiple of one. They were tuned in games against the keen bot.
#pragma once

typedef struct {
    // The forecast itself.
    double wariness;      // a man of ours, beside one of his
    double lead_wariness; // how that grows with our lead, as a logarithm
    double support;       // taken from the fitted logarithm for SUPPORTED
    double opposition;    // and from that for OPPOSED, where we hunt

    // Moving.
    double walking;       // of the forecast's gain, for a figure
    double dragging;      // for a counter that we have looked under
    double drifting;      // for one that we have not
    double ground;        // of the objectives' worth, for a figure
    double hidden_ground; // and for our man under a counter
    double bogging;       // standing in cover, which is slow to leave

    // The objectives.
    double watch;        // a first man on guard, even with no enemy in sight
    double taking;       // of a place to take
    double keeping;      // of one to keep
    double still_open;   // what each defender leaves of the chance to take one
    double lead_taking;  // how our lead shrinks the first, as a logarithm
    double lead_keeping; // and swells the second
    double bounty;       // of what felling an enemy does for them

    // Shooting and fighting.
    double haste;        // a casualty now, which frees later turns for other targets
    double disarming;    // an enemy figure out of the fight
    double load_turn;    // a turn that must be spent on reloading
    double misfire;      // the same for a repeater
    double aim_pinned;   // of what an aim adds, at a target that cannot move yet
    double aim_figure;   // at any other figure
    double aim_counter;  // and at any other counter
    double reloading;    // of the forecast's gain
    double readiness;    // a loaded gun, with nothing yet to shoot at
    double melee;        // of the harm that an attack may do
    double tangling;     // being caught up in a fight
    double running_fire; // of a shot after a move
    double plain_turn;   // an action card, with nobody to shoot at
    double follow_up;    // of a better shot for an action card in hand

    // Counters.
    double own_card;        // a hidden man's card, for each round left
    double enemy_card;      // the same for the enemy's
    double counter_turn;    // of the best turn with a counter, as a use for an action card
    double revealing;       // one more figure of ours
    double revealed_ground; // of what he does for the objectives
    double second_look;     // of revealing, to the look that it needs
    double looking;         // of the forecast's gain
    double find_friend;
    double find_enemy;
    double find_friend_in_peril; // if he is sure to fall
    double find_enemy_in_peril;
} Weights;

extern const Weights FORESIGHT_WEIGHTS;
