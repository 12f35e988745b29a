#include "server/hall/founding.h"

#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/front.h"
#include "server/store/webhooks.h"

#include <stdlib.h>

static Secret invitation_to(const Listing *listing, Seat seat, const Terms *terms) {
    if (terms->maker != NULL) {
        return secret_makers_invitation(terms->server_key, listing->id, seat, *terms->maker);
    }
    bool shown = listing->seating.umpired && terms->server_key != NULL && seat != UMPIRE;
    return shown ? secret_invitation(terms->server_key, listing->id, seat, 0) : secret_fresh();
}

static void list_seats(Founding *founding, const Game *game, const Terms *terms) {
    Listing *listing = &founding->listing;
    listing->seating = game_seating(game);
    FOR_HOLDERS (seat, listing->seating) {
        founding->invitations[seat] = invitation_to(listing, seat, terms);
        listing->seats[seat].invite_hash = secret_hash(founding->invitations[seat].text);
        listing->seats[seat].computer = terms->computer[seat];
        text_format(listing->seats[seat].role, ROLE_SIZE, "%s", game_role(game, seat));
    }
}

// Nobody else has this game yet, so it may run ahead of its commit.
static void take_step(Founding *founding, Game *game, Step *step) {
    if (step != NULL) {
        game_advance(game, step);
        founding->steps[founding->step_count++] = step;
    }
}

static void seat_players(Founding *founding, Game *game, const Terms *terms, Refusal *refusal) {
    FOR_HOLDERS (seat, founding->listing.seating) {
        if ((terms->computer[seat] || terms->seated) && !refused(refusal)) {
            Player player = front_stand_in(seat, terms->computer[seat]);
            secret_random(&player.nonce_hash, sizeof player.nonce_hash);
            take_step(founding, game, game_seat(game, seat, &player, refusal));
        }
    }
}

// By post the clock allows for being away. A live one would lose him the game before he knew of it.
static void seat_absentees(Founding *founding, Game *game, const Terms *terms, Refusal *refusal) {
    FOR_HOLDERS (seat, founding->listing.seating) {
        const Absentee *absent = &terms->absent[seat];
        if (absent->name == NULL || refused(refusal)) {
            continue;
        }
        Player player = {.name = absent->name};
        secret_random(&player.nonce_hash, sizeof player.nonce_hash);
        take_step(founding, game, game_seat(game, seat, &player, refusal));
        founding->listing.seats[seat].claimed = true;
        founding->listing.seats[seat].token_hash = absent->token_hash;
        if (seat != UMPIRE && !terms->pace.by_post && terms->pace.seconds > 0) {
            take_step(founding, game, game_excuse_absence(game, seat));
        }
    }
}

bool founding_prepare(Founding *founding, const Terms *terms, Refusal *refusal) {
    founding->listing.id = secret_game_id();
    founding->listing.site = terms->site;
    secret_random(&founding->dice_key, sizeof founding->dice_key);
    Game *game = game_create(terms->scenario, &founding->dice_key, refusal);
    if (game != NULL) {
        founding->scenario = wire_dump(terms->scenario);
        list_seats(founding, game, terms);
        take_step(founding, game, game_open(game, terms->pace));
        seat_players(founding, game, terms, refusal);
        seat_absentees(founding, game, terms, refusal);
        game_free(game);
    }
    return !refused(refusal);
}

void founding_write(Founding *founding, Store *store) {
    store_create(store, &founding->listing, founding->scenario, &founding->dice_key);
    FOR_HOLDERS (seat, founding->listing.seating) {
        const SeatListing *absentee = &founding->listing.seats[seat];
        if (absentee->claimed) {
            store_set_token(store, &founding->listing, seat, &absentee->token_hash);
            store_inherit_webhook(store, &founding->listing, seat);
        }
    }
    for (int i = 0; i < founding->step_count; i++) {
        store_append(store, &founding->listing, founding->steps[i], NULL);
    }
}

void founding_free(Founding *founding) {
    for (int i = 0; i < founding->step_count; i++) {
        step_free(founding->steps[i]);
    }
    free(founding->scenario);
}
