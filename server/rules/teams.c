#include "server/rules/teams.h"

Seat teams_suggest(Seating seating, int side, int command, int unit, int count) {
    Seats team = seating_team(seating, side);
    int size = seats_count(team);
    return seats_first(team) + (command > 0 ? (command - 1) % size : unit * size / count);
}
