// The campaigns that are played, what befalls them, and what a commander ought to see.
#include "tests/properties/campaign/rig.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/front.h"
#include "tests/properties/campaign_map.h"

enum { MOVE_ON_ONE_IN = 32, BRISKLY_ONE_IN = 5, LOSS_ONE_IN = 3, UNITS_HURT = 3 };

static const Trial TRIALS[] = {
    {"taranaki", "{'turns': 3, " TWO_VALLEYS "}", 1, BOT_KEEN},
    {"taranaki", "{'turns': 4, " TWO_VALLEYS "}", 2, BOT_RANDOM},
    {"taranaki", "{'turns': 4, 'umpire': true, " TWO_VALLEYS "}", 1, BOT_RANDOM},
    {0},
};

// No battle is played here: the record's entry for its result is made up.
static json_t *any_result(int battle, Rng *rng) {
    json_t *result = json_pack("{si}", "winner", rng_below(rng, SIDES));
    for (Seat side = 0; side < SIDES; side++) {
        json_t *losses = json_array();
        for (int unit = 0; unit < UNITS_HURT; unit++) {
            json_array_append_new(losses, json_integer(rng_below(rng, LOSS_ONE_IN) == 0));
        }
        json_array_append_new(wire_list(result, "losses"), losses);
    }
    return json_pack("{ss si so}", "kind", "result", "battle", battle, "result", result);
}

static Happening move_on(const Game *game, Rng *rng) {
    Summons summons = {0};
    while (game_next_battle(game, summons.battle, &summons)) {
        if (summons.wants_game && rng_below(rng, 2) == 0) {
            return (Happening){NO_SEAT, any_result(summons.battle, rng)};
        }
    }
    const Campaign *campaign = game->now->truth;
    if (game->now->clock.has_deadline) {
        return (Happening){NO_SEAT, NULL};
    }
    if (!game_seating(game).umpired) {
        game_next_battle(game, 0, &summons);
        return (Happening){NO_SEAT, any_result(summons.battle, rng)};
    }
    const char *verb =
        campaign->board.stage == STAGE_CLOSED && rng_below(rng, 2) == 0 ? "run_turn" : "publish";
    verb = campaign->board.stage == STAGE_CLOSING ? "end_campaign" : verb;
    return (Happening){UMPIRE, json_pack("{ss ss}", "verb", verb, "reason", "It is time")};
}

static bool happening(Sitting *sitting, Rng *rng, bool briskly, Happening *next) {
    Seat asked = sitting_asked(sitting, rng_below(rng, SEATS_MAX));
    if (game_is_over(sitting->game)) {
        return false;
    }
    if (asked == NO_SEAT || rng_below(rng, briskly ? BRISKLY_ONE_IN : MOVE_ON_ONE_IN) == 0) {
        *next = move_on(sitting->game, rng);
        return true;
    }
    *next = (Happening){asked, sitting_decide(sitting, asked)};
    return next->command != NULL;
}

static bool has_open_contact(const json_t *shown, Spot spot, const Theatre *theatre) {
    const char *site =
        spot_is_place(spot) ? theatre->places[spot.site].id : site_route(theatre, spot.site)->id;
    const char *handle = NULL;
    json_t *contact = NULL;
    json_object_foreach(json_object_get(shown, "contacts"), handle, contact) {
        if (!lookup_is(contact, "state", "settled") &&
            lookup_is(json_object_get(contact, "where"), "site", site)) {
            return true;
        }
    }
    return false;
}

static const char *overlooked_by(const Campaign *campaign, Seat seat, const json_t *view) {
    const json_t *shown = json_object_get(view, "campaign");
    const json_t *forces = json_object_get(shown, "forces");
    if ((int)json_object_size(forces) != campaign->troops[seat].force_count) {
        return "one of his forces";
    }
    FOR_FORCES (force, &campaign->troops[seat]) {
        if (lookup_int(json_object_get(forces, phrase("f%d", force->number).text), "stands") !=
            force_stands(force)) {
            return "the strength of his own force";
        }
        if (force->engaged && !has_open_contact(shown, force->spot, campaign->board.theatre)) {
            return "a contact that his force is in";
        }
    }
    if ((int)json_object_size(json_object_get(shown, "reports")) != campaign->board.turn) {
        return "a day's report";
    }
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->to == seat && dispatch->letter == NULL && dispatch->due <= campaign->board.hour) {
            return "news that is due";
        }
    }
    return NULL;
}

static const char *overlooked(const Truth *truth, Seat viewer, const json_t *view) {
    const Campaign *campaign = truth;
    if (!campaign_is_open(campaign) || campaign->board.stage == STAGE_OVER) {
        return NULL;
    }
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        const char *role = campaign->board.theatre->commanders[seat].role;
        if (lookup_holds(json_object_get(view, "waiting"), "roles", role) == campaign->board.ready[seat]) {
            return "who is late";
        }
    }
    return viewer == SPECTATORS ? NULL : overlooked_by(campaign, viewer, view);
}

const Rig CAMPAIGN_RIG = {
    .trials = TRIALS,
    .commands_max = 2000,
    .verbs = WORDS("march", "scout", "hold", "ambush", "dig_in", "split", "join", "decoy", "standing",
                   "letter", "choose", "ready"),
    .happening = happening,
    .overlooked = overlooked,
};
