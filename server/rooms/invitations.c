#include "server/rooms/invitations.h"

#include "protocol/wire.h"
#include "server/rooms/secret.h"

// A seat that an umpire has emptied since keeps its player's name.
bool room_has_started(const Room *room) {
    const json_t *seats = json_object_get(game_view(room->game, SPECTATORS), "seats");
    FOR_SEATS (seat, room->listing.seating) {
        if (json_object_get(json_object_get(seats, listing_role(&room->listing, seat)), "player") == NULL) {
            return false;
        }
    }
    return true;
}

static bool opens(const Room *room, Seat seat, Secret code) {
    Digest hash = secret_hash(code.text);
    return secret_hashes_equal(&hash, &room->listing.seats[seat].invite_hash);
}

static Secret from_maker(const Room *room, Seat seat, Seat maker) {
    return secret_makers_invitation(rooms_key(room->rooms), room->listing.id, seat, maker);
}

// A substitute in the maker's seat came by another invitation, so is not taken for the maker.
bool invitations_were_made_by(const Room *room, Seat viewer) {
    return viewer != SPECTATORS && opens(room, viewer, from_maker(room, viewer, viewer));
}

bool invitations_are_theirs(const Room *room, Seat viewer) {
    return viewer == UMPIRE || invitations_were_made_by(room, viewer);
}

// The umpire may have those that the maker was given, as well as their own.
static Secret find_code(const Room *room, Seat seat, Seat viewer) {
    if (viewer != UMPIRE) {
        return from_maker(room, seat, viewer);
    }
    FOR_HOLDERS (maker, room->listing.seating) {
        if (opens(room, seat, from_maker(room, seat, maker))) {
            return from_maker(room, seat, maker);
        }
    }
    return secret_invitation(rooms_key(room->rooms), room->listing.id, seat,
                             game_invited_at(room->game, seat));
}

// One that the host has reissued is the host's to give out, and cannot be worked out here.
Seats invitations_held(const Room *room, Seat viewer) {
    Seats held = 0;
    FOR_HOLDERS (seat, room->listing.seating) {
        const SeatListing *listed = &room->listing.seats[seat];
        if (!listed->claimed && !listed->computer && opens(room, seat, find_code(room, seat, viewer))) {
            held |= seats_only(seat);
        }
    }
    return held;
}

json_t *invitations_unused(const Room *room, Seat viewer) {
    const Listing *listing = &room->listing;
    json_t *answer = json_pack("{s[]}", "invitations");
    Seats held = invitations_held(room, viewer);
    FOR_SEATS_IN (seat, held) {
        json_t *item = wire_append(answer, "invitations");
        wire_set_text(item, "role", listing_role(listing, seat));
        json_object_set_new(
            item, "invite",
            secret_link(listing->site, listing->id, "invite", find_code(room, seat, viewer).text));
    }
    return answer;
}
