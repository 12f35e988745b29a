#include "server/hall/hand_over.h"

#include "server/hall/computer.h"
#include "server/hall/guest.h"
#include "server/hall/secret.h"
#include "server/hall/signals.h"
#include "server/store/webhooks.h"

static Secret invitation_at(const Room *room, Seat seat, int revision) {
    return secret_invitation(&room->hall->server_key, room->listing.id, seat, revision);
}

static SeatListing seat_after(const Room *room, const Step *step) {
    Handing handing = step->handing;
    SeatListing seat = {.computer = handing.to_computer,
                        .invite_hash = secret_hash(invitation_at(room, handing.seat, step->revision).text)};
    text_format(seat.role, sizeof seat.role, "%s", listing_role(&room->listing, handing.seat));
    return seat;
}

void hand_over_write(Store *store, const Room *room, const Step *step) {
    SeatListing seat = seat_after(room, step);
    store_vacate_seat(store, &room->listing, &seat);
    store_set_webhook(store, &room->listing, step->handing.seat, &(Webhook){0});
}

void hand_over_heed(Room *room, const Step *step) {
    room->listing.seats[step->handing.seat] = seat_after(room, step);
    guests_dismiss(room, step->handing.seat,
                   &(Refusal){"bad_token", "The umpire has handed this seat to somebody else."});
    computer_review_seats(room);
    signals_tell_presence(room);
}
