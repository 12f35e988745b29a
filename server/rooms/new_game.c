#include "server/rooms/new_game.h"

#include "protocol/wire.h"
#include "server/referee/clock.h"
#include "server/referee/front.h"
#include "server/store/member_seats.h"
#include "server/store/webhooks.h"

#include <stdlib.h>

static Secret invitation_to(const Listing *listing, Seat seat, const NewGameOptions *options) {
    if (options->maker != NULL) {
        return secret_makers_invitation(options->server_key, listing->id, seat, *options->maker);
    }
    bool shown = listing->seating.umpired && options->server_key != NULL && seat != UMPIRE;
    return shown ? secret_invitation(options->server_key, listing->id, seat, 0) : secret_fresh();
}

static void list_seats(NewGame *new_game, const Game *game, const NewGameOptions *options) {
    Listing *listing = &new_game->listing;
    listing->seating = game_seating(game);
    FOR_HOLDERS (seat, listing->seating) {
        new_game->invitations[seat] = invitation_to(listing, seat, options);
        listing->seats[seat].invite_hash = secret_hash(new_game->invitations[seat].text);
        listing->seats[seat].computer = options->computer[seat];
        text_format(listing->seats[seat].role, ROLE_SIZE, "%s", game_role(game, seat));
    }
}

// Nobody else has this game yet, so it may run ahead of its commit.
static void take_step(NewGame *new_game, Game *game, Step *step) {
    if (step != NULL) {
        game_advance(game, step);
        new_game->steps[new_game->step_count++] = step;
    }
}

static void seat_players(NewGame *new_game, Game *game, const NewGameOptions *options, Refusal *refusal) {
    FOR_HOLDERS (seat, new_game->listing.seating) {
        if ((options->computer[seat] || options->seated) && !refused(refusal)) {
            Player player = front_stand_in(new_game->listing.seating, seat, options->computer[seat]);
            secret_random(&player.nonce_hash, sizeof player.nonce_hash);
            take_step(new_game, game, game_seat(game, seat, &player, refusal));
        }
    }
}

// By post the clock allows for being away. A live one would lose them the game before they knew of it.
static void seat_absent_players(NewGame *new_game, Game *game, const NewGameOptions *options,
                                Refusal *refusal) {
    FOR_HOLDERS (seat, new_game->listing.seating) {
        const AbsentPlayer *absent = &options->absent[seat];
        if (absent->name == NULL || refused(refusal)) {
            continue;
        }
        Player player = {.name = absent->name};
        secret_random(&player.nonce_hash, sizeof player.nonce_hash);
        take_step(new_game, game, game_seat(game, seat, &player, refusal));
        new_game->listing.seats[seat].claimed = true;
        new_game->listing.seats[seat].token_hash = absent->token_hash;
        new_game->earlier_roles[seat] = absent->earlier_role;
        if (seat != UMPIRE && !options->pace.by_post && options->pace.seconds > 0) {
            take_step(new_game, game, game_excuse_absence(game, seat));
        }
    }
}

bool new_game_prepare(NewGame *new_game, const NewGameOptions *options, Refusal *refusal) {
    new_game->listing.id = secret_game_id();
    new_game->listing.site = options->site;
    new_game->dice_key = secret_dice_key();
    Game *game = game_create(options->scenario, &new_game->dice_key, refusal);
    if (game != NULL) {
        new_game->scenario = wire_dump(options->scenario);
        list_seats(new_game, game, options);
        take_step(new_game, game, game_open(game, options->pace));
        seat_players(new_game, game, options, refusal);
        seat_absent_players(new_game, game, options, refusal);
        game_free(game);
    }
    return !refused(refusal);
}

void new_game_write(NewGame *new_game, Store *store) {
    store_create(store, &new_game->listing, new_game->scenario, &new_game->dice_key);
    FOR_HOLDERS (seat, new_game->listing.seating) {
        const SeatListing *listed = &new_game->listing.seats[seat];
        if (listed->claimed) {
            store_set_token(store, &new_game->listing, seat, &listed->token_hash);
            store_inherit_member(store, &new_game->listing, seat, new_game->earlier_roles[seat]);
            store_inherit_webhook(store, &new_game->listing, seat, new_game->earlier_roles[seat]);
        }
    }
    for (int i = 0; i < new_game->step_count; i++) {
        store_append(store, &new_game->listing, new_game->steps[i], NULL);
    }
}

void new_game_free(NewGame *new_game) {
    for (int i = 0; i < new_game->step_count; i++) {
        step_free(new_game->steps[i]);
    }
    free(new_game->scenario);
}
