#include "server/rooms/invitations.h"

#include "protocol/wire.h"
#include "server/rooms/secret.h"

static bool opens(const Room *room, Seat seat, Secret code) {
    Digest hash = secret_hash(code.text);
    return secret_hashes_equal(&hash, &room->listing.seats[seat].invite_hash);
}

static Secret from_maker(const Room *room, Seat seat, Seat maker) {
    return secret_makers_invitation(rooms_key(room->rooms), room->listing.id, seat, maker);
}

// A substitute in the maker's seat came by another invitation, so he is not taken for him.
bool invitations_are_his(const Room *room, Seat viewer) {
    return viewer == UMPIRE ||
           (viewer != SPECTATORS && opens(room, viewer, from_maker(room, viewer, viewer)));
}

// The umpire may have those that the maker was given, as well as his own.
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

// One that the host has reissued is his to give out, and cannot be worked out here.
json_t *invitations_unused(const Room *room, Seat viewer) {
    const Listing *listing = &room->listing;
    json_t *answer = json_pack("{s[]}", "invitations");
    FOR_HOLDERS (seat, listing->seating) {
        const SeatListing *listed = &listing->seats[seat];
        if (listed->claimed || listed->computer) {
            continue;
        }
        Secret code = find_code(room, seat, viewer);
        if (opens(room, seat, code)) {
            json_t *item = wire_append(answer, "invitations");
            wire_set_text(item, "role", listed->role);
            json_object_set_new(item, "invite", secret_link(listing->site, listing->id, "invite", code.text));
        }
    }
    return answer;
}
