// Reads the public part of a scenario file (docs/reference/files.md).
#include "server/rules/tupara/known/ground.h"

#include "common/spelling.h"
#include "server/rules/scenario_keys.h"
#include "server/rules/seating.h"
#include "server/tabletop/tracing.h"

#include <ctype.h>
#include <string.h>

enum {
    TABLE_INCHES_MIN = 12,
    TABLE_INCHES_MAX = 240,
    MAP_CORNERS_MAX = 8000, // surveying a map takes time by the square of this
};

static int two_digits(const char *text) {
    bool digits = isdigit((unsigned char)text[0]) && isdigit((unsigned char)text[1]);
    return digits ? (text[0] - '0') * 10 + text[1] - '0' : MINUTES_A_DAY + 1;
}

int ground_read_time(Field time) {
    const char *written = field_text(time, NAME_SIZE);
    Phrase full = phrase("%s%s", strlen(written) == strlen("H:MM") ? "0" : "", written);
    if (strlen(full.text) == strlen("HH:MM") && full.text[2] == ':' && two_digits(full.text + 3) < 60) {
        int minutes = two_digits(full.text) * 60 + two_digits(full.text + 3);
        if (minutes <= MINUTES_A_DAY) {
            field_respell(time, full.text);
            return minutes;
        }
    }
    field_fault(time, "must be a time of day, such as \"08:30\" or \"14:00\".");
    return 0;
}

static void read_zone(Ground *ground, Seat seat, Field entry) {
    Side *side = &ground->sides[seat];
    Zone *zone = &side->zones[side->zone_count];
    field_keys(entry, WORDS("id", "name", "outline"));
    zone->id = field_keyword(field_at(entry, "id"), NAME_SIZE - 1);
    zone->name = field_text_or(field_at(entry, "name"), NAME_SIZE - 1, side->name);
    terrain_read_shape(ground->terrain.table, field_at(entry, "outline"), true, &zone->shape);
    for (int i = 0; i < side->zone_count; i++) {
        if (text_equal(side->zones[i].id, zone->id)) {
            field_fault(field_at(entry, "id"), "is already the id of another zone.");
        }
    }
    const Side *enemy = &ground->sides[seat_opponent(seat)];
    for (int i = 0; i < enemy->zone_count; i++) {
        if (zone->shape.count > 0 && enemy->zones[i].shape.count > 0 &&
            shapes_meet(&zone->shape, &enemy->zones[i].shape)) {
            field_fault(entry, "touches the other side's zone \"%s\".", enemy->zones[i].id);
        }
    }
    side->zone_count++;
}

static void read_side(Ground *ground, Seat seat, Field entry) {
    Side *side = &ground->sides[seat];
    field_keys(entry, WORDS(SIDE_KEYS, "facing", "hidden", "zones", "units", "works", "dummies", "points",
                            "buy", "breaks_at"));
    side->role = field_text(field_at(entry, "role"), ROLE_SIZE - 1);
    side->name = field_text(field_at(entry, "name"), sizeof(Phrase));
    side->hidden = field_flag_or(field_at(entry, "hidden"), false);
    side->facing = heading_from_degrees(field_int_or(field_at(entry, "facing"), 0, 360, 0));
    Field zones = field_at(entry, "zones");
    for (int i = 0, count = field_list(zones, 0, ZONES_MAX); i < count; i++) {
        read_zone(ground, seat, field_item(zones, i));
    }
}

static void read_clock(Ground *ground, Field clock) {
    field_keys(clock, WORDS("start", "end"));
    ground->start_time = ground_read_time(field_at(clock, "start"));
    ground->end_time = ground_read_time(field_at(clock, "end"));
    if (field_is_faulty(clock)) {
        ground->end_time = MINUTES_A_DAY; // so that no arrival is blamed for it
    } else if (ground->end_time <= ground->start_time) {
        field_fault(field_at(clock, "end"), "must be later than the start.");
    }
}

static void refuse_works_as_terrain(Field features) {
    for (int i = 0; features.findings != NULL && i < (int)json_array_size(features.json); i++) {
        Field kind = field_at(field_item(features, i), "kind");
        if (spelling_index_loosely(json_string_value(kind.json), WORKS_WORDS) != NONE &&
            findings_drop(kind.findings, kind.path)) {
            field_fault(kind, "is not terrain, since a side owns it. Put it among that side's works.");
        }
    }
}

Field ground_read_terrain(Ground *ground, Field scenario) {
    table_read(&ground->rules, scenario);
    Field file = field_in_own_units(scenario);
    Box table = tracing_table(field_at(file, "table"), TABLE_INCHES_MIN, TABLE_INCHES_MAX);
    Terrain *terrain = &ground->terrain;
    *terrain = (Terrain){.table = table, ground->rules.base, base_reach(&ground->rules)};
    memcpy(terrain->kinds, ground->rules.terrain, sizeof ground->rules.terrain);
    terrain_read(terrain, field_at(file, "terrain"), (TerrainLimits){FEATURES_MAX, MAP_CORNERS_MAX, true});
    refuse_works_as_terrain(field_at(file, "terrain"));
    return file;
}

static bool is_two_teams(Seating seating) {
    bool in_order = seating.seats >= SIDES && seating.seats <= SIDES * TEAM_MAX;
    for (Seat seat = 1; in_order && seat < seating.seats; seat++) {
        in_order = seating.sides[seat] >= seating.sides[seat - 1] && seating.sides[seat] < SIDES;
    }
    for (Seat side = 0; in_order && side < SIDES; side++) {
        int size = seats_count(seating_team(seating, side));
        in_order = size >= 1 && size <= TEAM_MAX;
    }
    return in_order;
}

static void read_seats(Ground *ground, Field scenario) {
    Field listed = field_at(scenario, "commanders");
    ground->seating = field_present(listed) ? seating_of(scenario.json) : BATTLE;
    if (!is_two_teams(ground->seating)) {
        field_fault(listed, "must list 1 to %d seats of the first side, and then of the second.", TEAM_MAX);
        ground->seating = BATTLE;
    }
    FOR_SEATS (seat, ground->seating) {
        Side *side = &ground->sides[ground->seating.sides[seat]];
        side->team |= seats_only(seat);
        ground->seats[seat] = (SeatTitle){side->role, side->name};
        if (ground_has_teams(ground)) {
            Field entry = field_item(listed, seat);
            ground->seats[seat] = (SeatTitle){field_text(field_at(entry, "role"), ROLE_SIZE - 1),
                                              field_text(field_at(entry, "name"), sizeof(Phrase))};
        }
    }
}

Field ground_read(Ground *ground, Field scenario) {
    field_keys(scenario, WORDS(SCENARIO_KEYS, "terrain", "attacker", "first", "clock", "victory"));
    Field file = ground_read_terrain(ground, scenario);
    for (Seat seat = 0; seat < SIDES; seat++) {
        read_side(ground, seat, field_item(field_at(file, "sides"), seat));
    }
    read_seats(ground, scenario);
    ground->in_campaign = field_present(field_at(scenario, "campaign"));
    read_clock(ground, field_at(file, "clock"));
    if (!refused(file.refusal)) {
        ground_survey(ground);
    }
    return file;
}
