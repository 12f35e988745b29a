// POST /games
#include "server/http/handlers.h"

#include "common/log.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/computer/level.h"
#include "server/http/work_queue.h"
#include "server/referee/picture_address.h"
#include "server/rooms/new_game.h"
#include "server/scenarios/loader.h"
#include "server/scenarios/players.h"
#include "server/scenarios/scenario.h"

enum {
    CREATED = 201,
    SCENARIO_NAME_MAX = 80,
    SMALL_BODY_MAX = 4096,
    GAME_BYTES = 64 * 1024, // a larger scenario counts as several games
};

typedef struct {
    Call call;
    Loaded loaded;
    json_t *scenario; // its resolved form, if it can be played
    NewGame new_game;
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
    if (!refused(body.refusal) && field_present(field_at(body, "period"))) {
        json_object_set(scenario, "period", json_object_get(body.json, "period"));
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

// Returns the seats.
static Seats read_computer_roles(const Creation *creation, Field list, bool computer[SEATS_MAX]) {
    Seating seating = seating_of(creation->scenario);
    Seats seats = 0;
    for (int i = 0, count = field_list(list, 0, seating.seats); i < count; i++) {
        seats |= seating_read_seats(creation->scenario, field_item(list, i));
    }
    if (seats_count(seats) == seating.seats && !seating.umpired) {
        field_fault(list, "must leave at least one seat for a person.");
    }
    FOR_SEATS (seat, seating) {
        computer[seat] = seats_hold(seats, seat);
    }
    return seats;
}

// A side's role stands for its first seat that a person takes.
static Seat read_maker(const Creation *creation, Field role, Seats computers) {
    if (seating_find(creation->scenario, field_text(role, ROLE_SIZE - 1)) == UMPIRE) {
        return UMPIRE;
    }
    Refusal unknown = {0};
    Seats seats = seating_read_seats(creation->scenario, field_root(role.json, &unknown)) & ~computers;
    if (refused(&unknown) || seats == 0) {
        field_fault(role, "must be a role that a person takes.");
        return NO_SEAT;
    }
    return seats_first(seats);
}

static bool prepare(Creation *creation, Field body) {
    bool umpired = field_flag_or(field_at(body, "umpire"), false);
    load_scenario(creation, body);
    if (creation->scenario == NULL || !scenario_set_players(creation->scenario, field_at(body, "players"))) {
        return false;
    }
    wire_set_flag(creation->scenario, "umpire", umpired);
    level_set(creation->scenario, level_read(field_at(body, "level")));
    NewGameOptions options = {.scenario = creation->scenario,
                              .pace = read_pace(creation, body),
                              .site = creation->call.request->site,
                              .server_key = rooms_key(creation->call.task.rooms)};
    Seats computers = read_computer_roles(creation, field_at(body, "computer"), options.computer);
    Seat maker = NO_SEAT;
    if (field_present(field_at(body, "maker"))) {
        maker = read_maker(creation, field_at(body, "maker"), computers);
        options.maker = &maker;
    }
    return !refused(body.refusal) && new_game_prepare(&creation->new_game, &options, body.refusal);
}

static void write_game(Store *store, void *context) {
    Creation *creation = context;
    new_game_write(&creation->new_game, store);
    const Image *image = &creation->loaded.underlay;
    if (image->bytes != NULL) {
        store_set_underlay(store, &creation->new_game.listing, image->type, image->bytes, image->size);
    }
    for (int i = 0; i < creation->loaded.pictures.count; i++) {
        const Picture *picture = &creation->loaded.pictures.items[i];
        store_add_picture(store, &creation->new_game.listing, picture_tag(picture->id).text,
                          picture->image.type, picture->image.bytes, picture->image.size);
    }
}

static json_t *describe(const Creation *creation) {
    const Listing *listing = &creation->new_game.listing;
    json_t *created = json_pack("{ss}", "id", listing->id.text);
    FOR_HOLDERS (seat, listing->seating) {
        json_t *item = wire_append(created, "seats");
        wire_set_text(item, "role", listing->seats[seat].role);
        const json_t *member = seating_member(creation->scenario, seat);
        wire_set_text(item, "name", member ? lookup_text(member, "name") : "The umpire");
        if (member != NULL) {
            const json_t *side = seating_side_member(creation->scenario, listing->seating.sides[seat]);
            wire_set_text(item, "side", lookup_text(side, "role"));
        }
        wire_set_flag(item, "computer", listing->seats[seat].computer);
        if (!listing->seats[seat].computer) {
            Secret code = creation->new_game.invitations[seat];
            json_object_set_new(item, "invite", secret_link(listing->site, listing->id, "invite", code.text));
        }
    }
    return created;
}

static void reply(void *context) {
    Creation *creation = context;
    log_line("Game %s was made from %s.", creation->new_game.listing.id.text,
             address_text(creation->call.request->client).text);
    call_reply_json(&creation->call, describe(creation));
    creation->call.reply.status = CREATED;
}

static void read_request(void *context) {
    Call *call = context;
    json_t *body = call_scenario_body(call);
    prepare(context, field_form(body, &call->task.refusal));
    json_decref(body);
}

static void save(void *context) {
    Call *call = context;
    if (!refused(&call->task.refusal) && net_quota_allows(call->request, QUOTA_GAMES, &call->task.refusal)) {
        size_t games = 1 + call->request->body_size / GAME_BYTES;
        net_quota_use(call->request, QUOTA_GAMES, (double)games);
        task_write(&call->task, write_game, reply);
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
static void begin(void *call) {
    if (names_a_stock_scenario(((Call *)call)->request)) {
        read_request(call);
        save(call);
    } else {
        call_work(call, QUEUE_QUICK, read_request, save);
    }
}

static void cleanup(void *context) {
    Creation *creation = context;
    new_game_free(&creation->new_game);
    loaded_free(&creation->loaded);
}

const Handler CREATE_GAME = {.start = begin, .size = sizeof(Creation), .cleanup = cleanup};
