// POST /games
#include "server/hall/routes.h"

#include "common/log.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/hall/founding.h"
#include "server/hall/workshop.h"
#include "server/scenarios/loader.h"
#include "server/scenarios/scenario.h"

#include <stdlib.h>

enum {
    SCENARIO_NAME_MAX = 80,
    SMALL_BODY_MAX = 4096,
    GAME_BYTES = 64 * 1024, // a larger scenario counts as several games
};

typedef struct {
    Request *request;
    Hall *hall;
    Loaded loaded;
    json_t *scenario; // its resolved form, if it can be played
    Founding founding;
    Refusal refusal;
} Creation;

static void load_scenario(Creation *creation, Field body) {
    Field chosen = field_at(body, "scenario");
    json_t *scenario = NULL;
    if (json_is_object(chosen.json)) {
        scenario = json_incref((json_t *)chosen.json);
    } else if (json_is_string(chosen.json)) {
        scenario = scenario_stock(field_text(chosen, SCENARIO_NAME_MAX), body.refusal);
    } else {
        field_fault(chosen, "must be the name of a scenario, or a whole scenario in { }.");
    }
    if (!refused(body.refusal)) {
        creation->loaded = loader_read_json(scenario, field_at(body, "options").json);
        creation->scenario =
            loaded_is_playable(&creation->loaded, body.refusal) ? creation->loaded.resolved : NULL;
    }
    json_decref(scenario);
}

static Pace read_pace(const Creation *creation, Field body) {
    Field usual = field_at(field_root(creation->scenario, body.refusal), "player_clock");
    return pace_read(field_present(field_at(body, "clock")) ? field_at(body, "clock") : usual);
}

static void read_computer_roles(const Creation *creation, Field list, bool computer[SEATS_MAX]) {
    const char *roles[SEATS_MAX + 1] = {NULL};
    Seating seating = seating_of(creation->scenario);
    FOR_SEATS (seat, seating) {
        roles[seat] = seating_role(creation->scenario, seat);
    }
    int people = seating.seats + seating.umpired;
    int count = field_list(list, 0, seating.seats);
    for (int i = 0; i < count; i++) {
        Seat seat = field_word(field_item(list, i), roles);
        people -= !computer[seat];
        computer[seat] = true;
    }
    if (people == 0) {
        field_fault(list, "must leave at least one seat for a person.");
    }
}

static Seat read_maker(const Creation *creation, Field role, const bool computer[HOLDERS]) {
    Seat maker = seating_find(creation->scenario, field_text(role, ROLE_SIZE - 1));
    if (maker == NO_SEAT || computer[maker]) {
        field_fault(role, "must be a role that a person takes.");
    }
    return maker;
}

static bool prepare(Creation *creation, Field body) {
    bool umpired = field_flag_or(field_at(body, "umpire"), false);
    load_scenario(creation, body);
    if (creation->scenario == NULL) {
        return false;
    }
    wire_set_flag(creation->scenario, "umpire", umpired);
    Terms terms = {.scenario = creation->scenario,
                   .pace = read_pace(creation, body),
                   .site = creation->request->site,
                   .server_key = &creation->hall->server_key};
    read_computer_roles(creation, field_at(body, "computer"), terms.computer);
    Seat maker = NO_SEAT;
    if (field_present(field_at(body, "maker"))) {
        maker = read_maker(creation, field_at(body, "maker"), terms.computer);
        terms.maker = &maker;
    }
    return !refused(body.refusal) && founding_prepare(&creation->founding, &terms, body.refusal);
}

static void write_game(Store *store, void *context) {
    Creation *creation = context;
    founding_write(&creation->founding, store);
    const Image *image = &creation->loaded.underlay;
    if (image->bytes != NULL) {
        store_set_underlay(store, &creation->founding.listing, image->type, image->bytes, image->size);
    }
}

static json_t *describe(const Creation *creation) {
    const Listing *listing = &creation->founding.listing;
    json_t *created = json_pack("{ss}", "id", listing->id.text);
    FOR_HOLDERS (seat, listing->seating) {
        json_t *item = wire_append(created, "seats");
        wire_set_text(item, "role", listing->seats[seat].role);
        const json_t *member = seating_member(creation->scenario, seat);
        wire_set_text(item, "name", member ? lookup_text(member, "name") : "The umpire");
        wire_set_flag(item, "computer", listing->seats[seat].computer);
        if (!listing->seats[seat].computer) {
            const char *code = creation->founding.invitations[seat].text;
            json_object_set_new(item, "invite", answer_link(listing->site.text, listing->id, "invite", code));
        }
    }
    return created;
}

static void finish(void *context, const Refusal *failure) {
    Creation *creation = context;
    if (failure != NULL) {
        answer_refusal(creation->request, failure);
    } else {
        log_line("Game %s was made from %s.", creation->founding.listing.id.text,
                 address_text(creation->request->client).text);
        answer_json(creation->request, 201, describe(creation));
    }
    founding_free(&creation->founding);
    loaded_free(&creation->loaded);
    free(creation);
}

static void read_request(void *context) {
    Creation *creation = context;
    json_t *body = workshop_read_body(creation->request, &creation->refusal);
    prepare(creation, field_form(body, &creation->refusal));
    json_decref(body);
}

static void after_reading(void *context) {
    Creation *creation = context;
    if (refused(&creation->refusal) ||
        !net_quota_allows(creation->request, QUOTA_GAMES, &creation->refusal)) {
        finish(creation, &creation->refusal);
    } else {
        size_t games = 1 + creation->request->body_size / GAME_BYTES;
        net_quota_use(creation->request, QUOTA_GAMES, (double)games);
        clerk_write(creation->hall->clerk, write_game, finish, creation);
    }
}

static bool names_a_stock_scenario(const Request *request) {
    json_t *body =
        request->body_size <= SMALL_BODY_MAX ? json_loadb(request->body, request->body_size, 0, NULL) : NULL;
    bool named = json_is_string(json_object_get(body, "scenario"));
    json_decref(body);
    return named;
}

// A stock scenario is known to be quick, and need not wait behind somebody's slow one.
void route_create(const Call *call) {
    Creation *creation =
        memory_copy(&(Creation){.request = call->request, .hall = call->hall}, sizeof *creation);
    if (names_a_stock_scenario(call->request)) {
        read_request(creation);
        after_reading(creation);
    } else if (!workshop_take(call, BENCH_QUICK, read_request, after_reading, creation, &creation->refusal)) {
        after_reading(creation);
    }
}
