// Who has which seat in a battle. Each commander with stands on the table has his own, while seats last.
#include "server/rules/campaign/secret/battle.h"

static int stands_of(const Host *host, Seats commanders) {
    int stands = 0;
    FOR_CONTINGENTS (contingent, host) {
        stands += seats_hold(commanders, contingent->seat) ? contingent->stands : 0;
    }
    return stands;
}

static Seats strongest(const Host *host, Seats commanders) {
    Seats best = seats_only(seats_first(commanders));
    for (Seat seat = 0; seat < SEATS_MAX; seat++) {
        Seats other = commanders & seats_only(seat);
        best = stands_of(host, other) > stands_of(host, best) ? other : best;
    }
    return best;
}

static Seats *weakest(const Host *host, Seats *seats, int count) {
    Seats *least = seats;
    for (Seats *seat = seats; seat < seats + count; seat++) {
        least = stands_of(host, *seat) <= stands_of(host, *least) ? seat : least;
    }
    return least;
}

int fight_seat_commanders(const Host *host, Seats seats[TEAM_MAX]) {
    int count = 0;
    memset(seats, 0, TEAM_MAX * sizeof *seats);
    for (Seats waiting = host->commanders; waiting != 0;) {
        Seats next = strongest(host, waiting);
        bool has_his_own = count == 0 || (count < TEAM_MAX && stands_of(host, next) > 0);
        *(has_his_own ? &seats[count++] : weakest(host, seats, count)) |= next;
        waiting &= ~next;
    }
    return count;
}
