#include "tests/unit/campaign/district.h"

#include "protocol/lookup.h"
#include "protocol/patch.h"
#include "protocol/wire.h"
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/secret/battle.h"
#include "server/rules/campaign/secret/stages.h"
#include "server/rules/seeded_dice.h"
#include "server/scenarios/scenario.h"
#include "tests/support/sitting.h"

#include <stdlib.h>

static struct {
    json_t *scenario;
    Setting *setting;
    Truth *truth;
    SeededDice dice;
    EventSink sink;
    json_t *answer;
    json_t *transcripts[VIEWERS];
    json_t *texts; // those that have been handed out
} table;

static const char *kept(json_t *text) {
    table.texts = table.texts ? table.texts : json_array();
    json_array_append_new(table.texts, text);
    return json_string_value(text);
}

static const char *as_text(const json_t *json) {
    if (json == NULL || json_is_string(json)) {
        return kept(json_string(json ? json_string_value(json) : "absent"));
    }
    char *dumped = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);
    for (char *quote = strchr(dumped, '"'); quote != NULL; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    const char *text = kept(json_string(dumped));
    free(dumped);
    return text;
}

static const char *part_of(const json_t *json, const char *path) {
    while (*path != '\0') {
        // The umpire's handles have a dot in them, which a path writes as a slash.
        Phrase key = phrase("%.*s", (int)strcspn(path, "."), path);
        path += strlen(key.text) + (path[strlen(key.text)] == '.');
        key.text[strcspn(key.text, "/")] = strchr(key.text, '/') ? '.' : '\0';
        json = json_is_array(json) ? json_array_get(json, strtoul(key.text, NULL, 10))
                                   : json_object_get(json, key.text);
    }
    return as_text(json);
}

static json_t *view_of(const Truth *truth, Seat viewer) {
    return ruleset_draw(&CAMPAIGN, truth, viewer);
}

static Truth *reloaded(void) {
    Refusal refusal = {0};
    char *text = archive_save(CAMPAIGN.archive, table.truth);
    json_t *saved = json_loads(text, 0, NULL);
    Truth *truth = CAMPAIGN.create(table.setting);
    archive_load(CAMPAIGN.archive, truth, saved, &refusal);
    CAMPAIGN.is_sound(truth, &refusal);
    assert_string_equal(refusal.message, "");
    json_decref(saved);
    free(text);
    return truth;
}

static void finish_step(void) {
    Truth *loaded = reloaded();
    FOR_VIEWERS (viewer, table.sink.seating) {
        json_t *view = view_of(table.truth, viewer);
        json_t *again = view_of(loaded, viewer);
        assert_true(json_equal(view, again));
        json_decref(again);
        json_t *frames = table.transcripts[viewer];
        json_t *last = json_array_get(json_array_get(frames, json_array_size(frames) - 1), 1);
        if (table.sink.events[viewer] != NULL || !json_equal(view, last)) {
            json_array_append_new(frames, json_pack("[O?O]", table.sink.events[viewer], view));
        }
        json_decref(view);
    }
    events_clear(&table.sink);
    CAMPAIGN.destroy(table.truth);
    table.truth = CAMPAIGN.copy(loaded);
    CAMPAIGN.destroy(loaded);
}

static json_t *resolved(const char *patch, Refusal *refusal) {
    json_t *file = json_load_file(DISTRICT_FILE, 0, NULL);
    json_t *changes = json_quoted(patch ? patch : "{}");
    patch_apply(file, changes);
    json_object_del(file, "umpire");
    json_t *scenario = scenario_resolve(file, NULL, refusal);
    if (scenario != NULL) {
        wire_set_flag(scenario, "umpire", lookup_flag(changes, "umpire"));
    }
    json_decref(changes);
    json_decref(file);
    return scenario;
}

const char *district_fault(const char *patch) {
    Refusal refusal = {0};
    assert_null(resolved(patch, &refusal));
    return kept(json_string(refusal.message));
}

static void close_district(void) {
    if (table.truth != NULL) {
        CAMPAIGN.destroy(table.truth);
        CAMPAIGN.free_setting(table.setting);
        json_decref(table.scenario);
    }
}

void district_open_seeded(const char *patch, uint64_t seed) {
    Refusal refusal = {0};
    json_t *scenario = resolved(patch, &refusal);
    assert_string_equal(refusal.message, "");
    close_district();
    table.scenario = scenario;
    table.setting = CAMPAIGN.read_setting(field_root(scenario, &refusal));
    table.truth = CAMPAIGN.create(table.setting);
    table.sink =
        (EventSink){.seating = {.seats = district()->board.theatre->commander_count, .umpired = true}};
    Rng rng = rng_seeded(seed);
    table.dice = seeded_dice(&rng, table.sink.seating.seats);
    FOR_VIEWERS (viewer, table.sink.seating) {
        json_decref(table.transcripts[viewer]);
        table.transcripts[viewer] = json_array();
    }
    CAMPAIGN.start(table.truth, &table.dice.dice, &table.sink);
    finish_step();
}

void district_open(const char *patch) {
    district_open_seeded(patch, 1);
}

Campaign *district(void) {
    return table.truth;
}

static bool is_allowed(Seat seat, const json_t *command, Refusal *refusal) {
    return seat == UMPIRE ? CAMPAIGN.desk->check(table.truth, command, refusal)
                          : ruleset_check(&CAMPAIGN, CAMPAIGN.outlook(table.truth, seat), command,
                                          &(CheckedCommand){0}, refusal);
}

static void carry_out(Seat seat, const json_t *command) {
    if (seat == UMPIRE) {
        CAMPAIGN.desk->apply(table.truth, command, &table.dice.dice, &table.sink);
    } else {
        CheckedCommand checked;
        assert_true(
            ruleset_check(&CAMPAIGN, CAMPAIGN.outlook(table.truth, seat), command, &checked, &(Refusal){0}));
        CAMPAIGN.apply(table.truth, seat, &checked, &table.dice.dice, &table.sink);
    }
}

void order(Seat seat, const char *command) {
    Refusal refusal = {0};
    json_t *json = json_quoted(command);
    is_allowed(seat, json, &refusal);
    assert_string_equal(refusal.message, "");
    carry_out(seat, json);
    json_decref(json);
    finish_step();
}

bool try_order(Seat seat, const json_t *command) {
    Refusal refusal = {0};
    if (!is_allowed(seat, command, &refusal)) {
        return false;
    }
    int hour = district()->board.hour;
    carry_out(seat, command);
    events_clear(&table.sink);
    CAMPAIGN.is_sound(table.truth, &refusal);
    assert_string_equal(refusal.message, "");
    json_decref(view_of(table.truth, seat));
    if (district()->board.hour > hour) {
        CAMPAIGN.destroy(reloaded());
    }
    return true;
}

const char *refusal_of(Seat seat, const char *command) {
    Refusal refusal = {0};
    json_t *json = json_quoted(command);
    assert_false(is_allowed(seat, json, &refusal));
    json_decref(json);
    return kept(json_string(refusal.message));
}

void deadline(void) {
    CAMPAIGN.time_out(table.truth, EVERY_SEAT, &table.dice.dice, &table.sink);
    finish_step();
}

void lose_battle(const char *side) {
    Campaign *campaign = district();
    CampaignStep step = {campaign, campaign->board.theatre, &table.dice.dice, &table.sink};
    Engagement *engagement = engagement_edit(campaign, campaign->engagements[campaign->engagement_count - 1]);
    assert_int_equal(engagement->state, CONTACT_FIGHTING);
    bool first_loses = text_equal(step.theatre->sides[engagement->battle.hosts[0].side].role, side);
    fight_settle(&step, engagement, &(BattleResult){.winner = first_loses ? 1 : 0});
    stage_settle(&step);
    finish_step();
}

const char *seen(Seat viewer, const char *path) {
    json_t *view = view_of(table.truth, viewer);
    const char *text = part_of(view, path);
    json_decref(view);
    return text;
}

int seen_number(Seat viewer, const char *path) {
    return (int)strtol(seen(viewer, path), NULL, 10);
}

void ask(Seat viewer, const char *query) {
    Refusal refusal = {0};
    json_t *json = json_quoted(query);
    json_decref(table.answer);
    table.answer = viewer == UMPIRE ? CAMPAIGN.desk->answer(table.truth, json, &refusal)
                                    : CAMPAIGN.answer(CAMPAIGN.outlook(table.truth, viewer), json, &refusal);
    table.answer = table.answer ? table.answer : json_pack("{ss}", "refused", refusal.code);
    json_decref(json);
}

const char *answered(const char *path) {
    return part_of(table.answer, path);
}

const char *transcript(Seat viewer) {
    return as_text(table.transcripts[viewer]);
}

bool was_told(Seat seat, const char *words) {
    return strstr(seen(seat, "campaign.reports"), words) != NULL;
}
