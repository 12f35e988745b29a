#include "server/referee/hand_over.h"

#include "server/referee/courtesy.h"

static void move_command(Draft *draft, Seat leaver) {
    Snapshot *next = draft->next;
    KeyedDice keyed = draft_dice(draft);
    next->ruleset->teams->hand_over(next->truth, leaver, next->occupants[leaver].heir, &keyed.dice,
                                    &draft->sink);
}

void hand_over(Draft *draft, Seat leaver, Seat heir, json_t *event) {
    Snapshot *next = draft->next;
    FOR_SEATS (seat, next->seating) {
        if (seat == leaver || (next->occupants[seat].left && next->occupants[seat].heir == leaver)) {
            Occupant *occupant = snapshot_change_occupant(next, seat);
            occupant->left = true;
            occupant->heir = heir;
        }
    }
    next->resigning &= ~seats_only(leaver);
    next->clock.timeouts[leaver] = 0;
    draft->wound |= seats_only(heir);
    draft_announce(draft, leaver, event);
    proposal_lapse(draft);
    move_command(draft, leaver);
}

void hand_over_again(Draft *draft, const Snapshot *earlier) {
    FOR_SEATS_IN (seat, snapshot_commanders(earlier) & ~snapshot_commanders(draft->next)) {
        move_command(draft, seat);
    }
}
