// The first way to play: players move their own pieces, all at once or a side at a time.
#include "server/rules/open/secret/way.h"

static void move_on(Play *play) {
    const Board *board = &play->truth->board;
    if (board->stage != STAGE_OVER && (board_players(board) & ~board->done) == 0) {
        open_next_turn(play);
    }
}

static void start(Play *play) {
    if (!play->truth->board.layout->options.deployment) {
        open_next_turn(play);
    }
}

static void finish_for(Play *play, Seat seat) {
    Board *board = &play->truth->board;
    const Layout *layout = board->layout;
    board->done |= seats_only(seat);
    json_t *event = wire_event("ready", NULL, "%s %s.", layout->seat_names[seat],
                               board->stage == STAGE_PLAY ? "ends the turn" : "is ready");
    open_announce(play,
                  open_attribute(layout, &(Order){.seat = seat, .side = layout->seating.sides[seat]}, event));
}

static void apply(Play *play, const Order *order) {
    if (order->verb == &OPEN_READY || order->verb == &OPEN_END_TURN) {
        finish_for(play, order->seat);
        move_on(play);
    } else {
        open_carry_out(play, order);
    }
}

static void time_out(Play *play, Seats late) {
    GameStatus status = open_status(&play->truth->board);
    late &= status_awaited(&status);
    FOR_SEATS_IN (seat, late) {
        finish_for(play, seat);
    }
    move_on(play);
}

// An heir who had finished may still move what he inherits.
static void leave(Play *play, Seats leavers, Seat heir) {
    Board *board = &play->truth->board;
    if (heir != NO_SEAT && (leavers & ~board->done) != 0) {
        board->done &= ~seats_only(heir);
    }
    move_on(play);
}

const Way TURNS_WAY = {.name = "move",
                       .known = &TURNS_KNOWN,
                       .spots = true,
                       .start = start,
                       .apply = apply,
                       .time_out = time_out,
                       .leave = leave};
