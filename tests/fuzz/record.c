// A record from anybody: the audit, and the replay's truth.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/audit/audit.h"
#include "server/audit/truth_replay.h"
#include "server/referee/keyed_dice.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/tour.h"

#include <stdlib.h>

enum { COMMANDS = 3, TRUTH_BYTES = 1 << 24 };

static void set_hex(json_t *object, const char *key, Digest digest) {
    char hex[2 * DIGEST_SIZE + 1];
    text_to_hex(hex, digest.bytes, DIGEST_SIZE);
    wire_set_text(object, key, hex);
}

// Takes the step.
static void write_step(json_t *record, Game *game, Step *step) {
    INSIST(step != NULL);
    json_array_append_new(wire_list(record, "commands"), json_loads(step->entry, 0, NULL));
    FOR_VIEWERS (viewer, game_seating(game)) {
        const char *role = game_role(game, viewer);
        if (step->frames[viewer].text != NULL) {
            json_array_append_new(wire_list(wire_object(record, "frames"), role),
                                  json_loads(step->frames[viewer].text, 0, NULL));
            json_array_append_new(wire_list(wire_object(record, "sent_at"), role),
                                  json_integer(step->revision));
        }
    }
    game_advance(game, step);
    step_free(step);
}

static void write_command(json_t *record, Game *game, Seat seat, json_t *command) {
    write_step(record, game, game_command(game, seat, command, &(Refusal){0}));
    json_decref(command);
}

static void play_briefly(json_t *record, Game *game) {
    Sitting sitting = {.game = game};
    write_step(record, game, game_open(game, (Pace){.seconds = 300}));
    FOR_SEATS (seat, game_seating(game)) {
        write_step(record, game, game_seat(game, seat, &(Player){.name = "Mere"}, &(Refusal){0}));
        sitting_seat_bot(&sitting, seat, BOT_RANDOM, (uint64_t)seat);
    }
    for (int i = 0; i < COMMANDS; i++) {
        Seat seat = sitting_asked(&sitting, 0);
        write_command(record, game, seat, sitting_decide(&sitting, seat));
    }
    if (game_is_campaign(game)) {
        write_command(record, game, UMPIRE, json_quoted("{'verb': 'end_campaign', 'reason': 'It is late'}"));
    }
    for (Seat seat = 0; !game_is_over(game); seat++) {
        write_command(record, game, seat, json_quoted("{'verb': 'resign'}"));
    }
    FOR_SEATS (seat, game_seating(game)) {
        computer_free(sitting.bots[seat]);
    }
}

static bool passes_audit(const char *bytes, size_t size) {
    Record record;
    Refusal refusal = {0};
    bool passes =
        record_open(&record, bytes, size, &refusal) && audit_record(&record, &(AuditReport){0}, &refusal);
    record_close(&record);
    return passes;
}

// Its truth must be put together from its frames.
static void sow_as_first_released(const json_t *record) {
    json_t *older = json_deep_copy(record);
    size_t index = 0;
    json_t *entry = NULL;
    json_array_foreach(json_object_get(older, "commands"), index, entry) {
        wire_set_int(entry, "rules_revision", 1);
    }
    sow_json(older);
}

static void sow_record(json_t *scenario) {
    Digest key = {{1}};
    Game *game = game_create(scenario, &key, &(Refusal){0});
    json_t *record = json_pack("{si ss sO}", "format", RECORD_FORMAT, "ruleset", game->now->ruleset->name,
                               "scenario", scenario);
    set_hex(wire_object(record, "dice"), "key", key);
    set_hex(wire_object(record, "dice"), "commitment", dice_commitment(&key));
    play_briefly(record, game);
    char *whole = json_dumps(record, JSON_COMPACT);
    INSIST(passes_audit(whole, strlen(whole)));
    sow_bytes(whole, strlen(whole));
    free(whole);
    sow_as_first_released(record);
    json_object_del(record, "frames");
    json_object_del(record, "sent_at");
    sow_json(record);
    game_free(game);
}

// A campaign without an umpire cannot be cut short.
static void sow(void) {
    for (int game = 0; game < TOUR_GAMES; game++) {
        json_t *scenario = tour_scenario(game);
        if (!lookup_is(scenario, "ruleset", "campaign") || seating_of(scenario).umpired) {
            sow_record(scenario);
        }
        json_decref(scenario);
    }
}

static void feed(const char *bytes, size_t size) {
    Record record;
    Refusal refusal = {0};
    if (!record_open(&record, bytes, size, &refusal)) {
        insist_on_one(NULL, &refusal);
    } else if (json_object_get(record.json, "frames") != NULL && record_repeatable(&record) > 0) {
        insist_on_one(audit_record(&record, &(AuditReport){0}, &refusal) ? &record : NULL, &refusal);
    } else {
        char *truth = truth_replay_of(&record, (TruthLimits){.bytes = TRUTH_BYTES}, &refusal);
        insist_on_one(truth, &refusal);
        free(truth);
    }
    record_close(&record);
}

const Target RECORD_TARGET = {"record", sow, feed};
