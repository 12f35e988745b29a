// Reads the rules table and the options (docs/reference/files.md#rules-tables).
#include "server/rules/tupara/known/table.h"

#include "common/spelling.h"

#include <math.h>
#include <string.h>

enum { PAUSE_MAX = 120 };

// A score on one die; 7 cannot be thrown.
static int score(Field parent, const char *key) {
    return field_int(field_at(parent, key), 1, 7);
}

static int modifier(Field parent, const char *key) {
    return field_int(field_at(parent, key), -MODIFIER_MAX, MODIFIER_MAX);
}

static int number(Field parent, const char *key, int min, int max) {
    return field_int(field_at(parent, key), min, max);
}

int table_read_points(Field points) {
    return (int)lround(field_number(points, 0, PRICE_MAX) * TENTHS);
}

// Foot are likelier than other squads, and squads than any other stand that counts.
static int likelihood(const TroopType *type, bool stealthy) {
    bool is_squad = type->counts && type->serves == SERVES_SQUAD;
    bool is_foot = is_squad && type->on_foot;
    return type->counts + is_squad + is_foot + (is_foot && stealthy && type->has_ghost);
}

static Troop likeliest(const TroopTypes *types, bool stealthy) {
    Troop best = 0;
    for (int i = 1; i < types->count; i++) {
        best = likelihood(&types->rows[i], stealthy) > likelihood(&types->rows[best], stealthy) ? i : best;
    }
    return best;
}

// No rule may go by the order of the rows, since a tool may sort a record's keys.
static int sniper_for_sale(const TroopTypes *types) {
    int chosen = NONE;
    for (int i = 0; i < types->count; i++) {
        if (types->rows[i].serves == SERVES_SNIPER &&
            (chosen == NONE || strcmp(types->words[i], types->words[chosen]) < 0)) {
            chosen = i;
        }
    }
    int named = spelling_index(ITEM_WORDS[ITEM_SNIPER], types->words);
    return named >= 0 && types->rows[named].serves == SERVES_SNIPER ? named : chosen;
}

// As hard to find as the best hidden of those who have one.
static int ghost_found_on(const TroopTypes *types) {
    int score = 1;
    for (const TroopType *type = types->rows; type < types->rows + types->count; type++) {
        score = type->has_ghost ? int_max(score, type->found_on) : score;
    }
    return score;
}

static void read_troops(Table *table, Field rules) {
    TroopTypes *types = &table->troops;
    troop_types_read(types, field_at(rules, "troops"), table->terrain);
    table->sniper = sniper_for_sale(types);
    table->usual = likeliest(types, false);
    table->stealthy = likeliest(types, true);
    types->rows[GHOST] = (TroopType){
        .word = "ghost",
        .name = "Ghost",
        .symbol = "ghost",
        .serves = SERVES_MARKER,
        .cannot_enter = table->kinds.buildings,
        .hides_in = ~(KindSet)0,
        .found_on = ghost_found_on(types),
        .starts_hidden = true,
    };
    table->command_bonus = number(field_at(rules, "command"), "bonus", 0, BONUS_MAX);
    table->promoted_bonus = number(field_at(rules, "command"), "promoted_bonus", 0, BONUS_MAX);
    table->units_per_dummy = number(field_at(rules, "ghosts"), "units_per_dummy", 1, 100);
    for (int item = 0; item < ITEMS; item++) {
        table->prices[item] = table_read_points(field_at(field_at(rules, "prices"), ITEM_WORDS[item]));
    }
}

static void read_terrain(Table *table, Field rules) {
    const char *const *keys = WORDS(TERRAIN_KIND_KEYS, "counts_as", "blocks_sight", "low", "high", "hollow",
                                    "building", "sheer", "cover", "mortar_cover", "overlooked", "breachable",
                                    "obstacle", "climb", "impassable", "water", "bridge", "way", "open");
    int count = terrain_read_kinds(table->terrain, field_at(rules, "terrain"), (KindFormat){.keys = keys});
    for (int i = 0; i < count; i++) {
        const TerrainRules *kind = &table->terrain[i];
        table->kinds.impassable |= (KindSet)kind->is_impassable << i;
        table->kinds.climbed |= (KindSet)kind->is_climbed << i;
        table->kinds.water |= (KindSet)kind->is_water << i;
        table->kinds.bridges |= (KindSet)kind->is_bridge << i;
        table->kinds.buildings |= (KindSet)kind->is_building << i;
    }
    Field capacity = field_at(rules, "capacity");
    table->building_holds = number(capacity, "building", 1, BERTHS_MAX);
    for (WorksType type = 0; !works_are_obstacle(type); type++) {
        table->works_hold[type] = number(capacity, WORKS_WORDS[type], 1, BERTHS_MAX);
    }
}

static void read_movement(Table *table, Field rules) {
    Field measures = field_at(rules, "measures");
    table->base = field_inches(field_at(measures, "base"), 0.5, 4);
    table->touch = field_inches(field_at(measures, "touch"), 0.1, 0.25);
    table->pace = field_inches(field_at(measures, "pace"), 0.1, 1);
    table->actions = number(field_at(rules, "initiative"), "actions", 1, 1000);
    table->clock_needs = number(field_at(rules, "clock"), "needs", 1, 6);
    table->clock_minutes = number(field_at(rules, "clock"), "minutes", 1, 240);
    table->climb_on = score(field_at(rules, "movement"), "climb_on");
    table->gun_moves = number(field_at(rules, "movement"), "gun_moves", 0, 1000);
}

static FireRules read_fire(Field fire) {
    FireRules rules = {
        .hit_on = score(fire, "hit_on"),
        .bunker_hit_on = score(fire, "bunker_hit_on"),
        .bunker_arc = number(fire, "bunker_arc", 1, 360),
        .cover = number(fire, "cover", -MODIFIER_MAX, 0),
        .pin = number(fire, "pin", 1, DICE_MAX),
        .breach = number(fire, "breach", 1, DICE_MAX),
        .revealed_on = number(fire, "revealed_on", 0, 6),
        .smoke_on = score(fire, "smoke_on"),
    };
    rules.suppress = number(fire, "suppress", rules.pin, DICE_MAX);
    rules.kill = number(fire, "kill", rules.suppress, DICE_MAX);
    return rules;
}

static void read_concealment(Table *table, Field rules) {
    Field ambush = field_at(rules, "ambush");
    table->ambush_dice = number(ambush, "dice", 0, EXTRA_DICE_MAX);
    table->ambush_reach = (int)lround(field_number(field_at(ambush, "reach_in_bases"), 0, 100) * table->base);
    table->defile_width = (int)lround(field_number(field_at(ambush, "defile_in_bases"), 0, 10) * table->base);
    table->proves_empty_on = score(field_at(rules, "recon"), "proves_empty_on");
    Field search = field_at(rules, "search");
    table->searchers = number(search, "stands", 1, 8);
    table->search_finds_on = score(search, "finds_on");
    table->search_finds_firing_on = score(search, "finds_firing_on");
}

static ObstacleRules read_obstacles(Field obstacles, int base) {
    field_keys(obstacles, WORDS("length_in_bases", "mine_dice", "mine_dice_on_engineers", "clear_on"));
    return (ObstacleRules){
        .length = (int)lround(field_number(field_at(obstacles, "length_in_bases"), 2, 8) * base),
        .mine_dice = number(obstacles, "mine_dice", 0, DICE_MAX),
        .mine_dice_on_engineers = number(obstacles, "mine_dice_on_engineers", 0, DICE_MAX),
        .clear_on = score(obstacles, "clear_on"),
    };
}

static void read_rally(Table *table, Field rally) {
    for (State state = PINNED; state < STATES; state++) {
        field_keys(field_at(rally, STATE_WORDS[state]), QUALITY_WORDS);
        for (Quality quality = 0; quality < QUALITIES; quality++) {
            table->rally_needs[state][quality] =
                score(field_at(rally, STATE_WORDS[state]), QUALITY_WORDS[quality]);
        }
    }
    table->rally_out_of_sight = modifier(rally, "out_of_sight");
    table->rally_always_on = score(rally, "always_on");
}

static MeleeRules read_melee(Field melee) {
    return (MeleeRules){
        .extra_stand = modifier(melee, "extra_stand"),
        .veteran = modifier(melee, "veteran"),
        .green = modifier(melee, "green"),
        .suppressed_enemy = modifier(melee, "suppressed_enemy"),
        .crew_alone = modifier(melee, "crew_alone"),
        .surprised = modifier(melee, "surprised"),
        .engineer = modifier(melee, "engineer"),
    };
}

// A game stored before these were in the table has none of them, and is not double-blind.
static void read_blind(Table *table, Field blind) {
    if (field_present(blind)) {
        field_keys(blind, WORDS("mark_minutes", "message_delay"));
        table->mark_minutes = number(blind, "mark_minutes", 1, 24 * 60);
        table->message_delay = number(blind, "message_delay", 0, 20);
    }
}

static Options read_options(Field options) {
    bool double_blind = field_flag_or(field_at(options, "double_blind"), false);
    bool own_eyes = field_flag_or(field_at(options, "own_eyes"), false);
    if (own_eyes && !double_blind) {
        field_fault(field_at(options, "own_eyes"), "needs the option \"double_blind\" as well.");
    }
    return (Options){
        .double_blind = double_blind,
        .own_eyes = own_eyes,
        .reactions = field_word(field_at(options, "reactions"), WORDS("seen", "orders", "always")),
        .pause_seconds = field_int_or(field_at(options, "pause_seconds"), 0, PAUSE_MAX, 0),
        .quick_start = field_flag_or(field_at(options, "quick_start"), false),
        .ghosts = field_flag_or(field_at(options, "ghosts"), false),
        .no_automatic_find = field_flag_or(field_at(options, "no_automatic_find"), false),
        .wide_ambush = field_flag_or(field_at(options, "wide_ambush"), false),
        .volley_per_stand = field_flag_or(field_at(options, "volley_per_stand"), false),
        .skip_suppressed = field_flag_or(field_at(options, "skip_suppressed"), false),
        .powder_smoke = field_flag_or(field_at(options, "powder_smoke"), false),
    };
}

// Catches a misspelt override, which would otherwise do nothing.
static void check_keys(Field rules) {
    field_keys(rules, WORDS("measures", "initiative", "clock", "movement", "capacity", "fire", "ambush",
                            "recon", "search", "rally", "melee", "command", "ghosts", "troops", "terrain",
                            "prices", "blind", "obstacles"));
    field_keys(field_at(rules, "measures"), WORDS("base", "touch", "pace"));
    field_keys(field_at(rules, "initiative"), WORDS("actions"));
    field_keys(field_at(rules, "clock"), WORDS("needs", "minutes"));
    field_keys(field_at(rules, "movement"), WORDS("climb_on", "gun_moves"));
    field_keys(field_at(rules, "capacity"), WORDS("building", "rifle_pit", "trench", "bunker"));
    field_keys(field_at(rules, "fire"), WORDS("hit_on", "bunker_hit_on", "bunker_arc", "cover", "pin",
                                              "suppress", "kill", "breach", "revealed_on", "smoke_on"));
    field_keys(field_at(rules, "ambush"), WORDS("dice", "reach_in_bases", "defile_in_bases"));
    field_keys(field_at(rules, "recon"), WORDS("proves_empty_on"));
    field_keys(field_at(rules, "search"), WORDS("stands", "finds_on", "finds_firing_on"));
    field_keys(field_at(rules, "rally"), WORDS("pinned", "suppressed", "out_of_sight", "always_on"));
    field_keys(field_at(rules, "melee"), WORDS("extra_stand", "veteran", "green", "suppressed_enemy",
                                               "crew_alone", "surprised", "engineer"));
    field_keys(field_at(rules, "command"), WORDS("bonus", "promoted_bonus"));
    field_keys(field_at(rules, "ghosts"), WORDS("units_per_dummy"));

    field_keys(field_at(rules, "prices"), ITEM_WORDS);
}

void table_read(Table *table, Field scenario) {
    Field rules = field_at(scenario, "rules");
    check_keys(rules);
    read_movement(table, rules);
    read_terrain(table, rules);
    read_troops(table, rules);
    table->fire = read_fire(field_at(rules, "fire"));
    read_concealment(table, rules);
    table->obstacles = read_obstacles(field_at(rules, "obstacles"), table->base);
    read_rally(table, field_at(rules, "rally"));
    table->melee = read_melee(field_at(rules, "melee"));
    read_blind(table, field_at(rules, "blind"));
    table->options = read_options(field_at(scenario, "options"));
}
