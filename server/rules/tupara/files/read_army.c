// Reads a side's order of battle from a scenario file (docs/reference/files.md).
#include "server/rules/teams.h"
#include "server/rules/tupara/known/army.h"
#include "server/tabletop/tracing.h"

typedef struct {
    Army *army;
    Roster *roster;
    const Ground *ground;
    const Side *side;
} Reader;

static void enlist(const Reader *reader, Stand stand, Field cause) {
    if (reader->army->stand_count == STANDS_MAX) {
        field_fault(cause, "makes more than %d stands and Ghosts on one side.", STANDS_MAX);
        return;
    }
    reader->army->stands[reader->army->stand_count++] = stand;
}

static int read_zone_id(const Reader *reader, Field id) {
    if (!field_present(id)) {
        return NONE;
    }
    const char *text = field_keyword(id, NAME_SIZE - 1);
    for (int i = 0; i < reader->side->zone_count; i++) {
        if (text_equal(reader->side->zones[i].id, text)) {
            return i;
        }
    }
    field_fault(id, "must be the id of one of this side's zones.");
    return NONE;
}

static Heading read_facing(const Reader *reader, Field entry) {
    Field facing = field_at(entry, "facing");
    return field_present(facing) ? heading_from_degrees(field_int(facing, 0, 360)) : reader->side->facing;
}

static void read_stand(const Reader *reader, Stand *stand, Field entry) {
    field_keys(entry, WORDS("type", "quality", "at", "facing"));
    const Table *rules = &reader->ground->rules;
    Field type = field_at(entry, "type");
    Base listed = stand->base;
    stand->base.troop = field_present(type) ? troop_types_read_one(&rules->troops, type) : listed.troop;
    if (!field_is_faulty(type) && (type_of(rules, &listed)->serves == SERVES_GENERAL) !=
                                      (type_of(rules, &stand->base)->serves == SERVES_GENERAL)) {
        field_fault(type, "cannot serve in this unit: a general is a unit of his own.");
    }
    stand->base.quality = field_word_or(field_at(entry, "quality"), QUALITY_WORDS, (int)stand->base.quality);
    stand->base.facing = read_facing(reader, entry);
    stand->fixed = field_present(field_at(entry, "at"));
    if (stand->fixed && stand->presence == IN_RESERVE) {
        field_fault(field_at(entry, "at"), "cannot be given for a unit that arrives later.");
    } else if (stand->fixed) {
        stand->base.at = tracing_place(reader->ground->terrain.table, field_at(entry, "at"));
    }
}

// The first leader, or else the first squad, or else the first stand.
static Stand *choose_commander(const Table *rules, Stand *stands, int count) {
    Stand *chosen = NULL;
    for (Stand *stand = stands; stand < stands + count; stand++) {
        if (type_of(rules, &stand->base)->serves == SERVES_LEADER) {
            return stand;
        }
        chosen = chosen == NULL && type_of(rules, &stand->base)->may_command ? stand : chosen;
    }
    return chosen != NULL ? chosen : stands;
}

static void read_commander(const Reader *reader, Stand *stand, Field unit) {
    const TroopType *type = type_of(&reader->ground->rules, &stand->base);
    bool paramount = field_flag_or(field_at(unit, "general"), false);
    if (paramount && !type->may_command) {
        field_fault(field_at(unit, "general"), "is for a unit with a command stand, which this one lacks.");
    }
    stand->base.command = type->may_command;
    stand->base.general = paramount || type->serves == SERVES_GENERAL;
    Field bonus = field_at(unit, "bonus");
    if (!stand->base.command && !stand->base.general) {
        if (field_present(bonus)) {
            field_fault(bonus, "is for a commander, and this unit has none.");
        }
        return;
    }
    bool split = json_is_object(bonus.json);
    if (split) {
        field_keys(bonus, WORDS("rally", "melee"));
    }
    int usual = reader->ground->rules.command_bonus;
    stand->rally_bonus = field_int_or(split ? field_at(bonus, "rally") : bonus, 0, BONUS_MAX, usual);
    stand->base.melee_bonus = field_int_or(split ? field_at(bonus, "melee") : bonus, 0, BONUS_MAX, usual);
}

static UnitEntry read_entry(const Reader *reader, Field unit) {
    field_keys(unit, WORDS("name", "type", "stands", "quality", "bonus", "general", "zone", "hidden",
                           "arrives", "command", "missions"));
    UnitEntry entry = {
        .name = field_text(field_at(unit, "name"), NAME_SIZE - 1),
        .zone = read_zone_id(reader, field_at(unit, "zone")),
        .hidden = field_flag_or(field_at(unit, "hidden"), reader->side->hidden),
        .missions = field_int_or(field_at(unit, "missions"), 1, MISSIONS_MAX, 0),
        .arrives = NONE,
    };
    Field arrives = field_at(unit, "arrives");
    if (field_present(arrives)) {
        field_keys(arrives, WORDS("time", "roll", "at"));
        entry.roll = field_int_or(field_at(arrives, "roll"), 2, DIE_FACES, 0);
        bool has_time = !field_present(field_at(arrives, "roll")) || field_present(field_at(arrives, "time"));
        entry.arrives = has_time ? ground_read_time(field_at(arrives, "time")) : reader->ground->start_time;
        entry.entry = tracing_place(reader->ground->terrain.table, field_at(arrives, "at"));
        if (entry.arrives >= reader->ground->end_time) {
            field_fault(field_at(arrives, "time"), "must be before the clock runs out.");
        }
    }
    return entry;
}

// 17.1
static uint8_t read_command(const Reader *reader, Field unit, int index, int count) {
    const Ground *ground = reader->ground;
    int suggested = field_int_or(field_at(unit, "command"), 1, TEAM_MAX, 0);
    Seat seat = teams_suggest(ground->seating, (int)(reader->side - ground->sides), suggested, index, count);
    return (uint8_t)ground_command(ground, seat);
}

static void read_unit(const Reader *reader, Field unit, int unit_count) {
    const Table *rules = &reader->ground->rules;
    int index = reader->roster->unit_count++;
    reader->roster->units[index] = read_entry(reader, unit);
    reader->army->units[index].company = NONE;
    Stand pattern = {.unit = index,
                     .presence = reader->roster->units[index].arrives == NONE ? ON_TABLE : IN_RESERVE};
    pattern.command = read_command(reader, unit, index, unit_count);
    pattern.base.troop = troop_types_read_one(&rules->troops, field_at(unit, "type"));
    pattern.base.quality = field_word_or(field_at(unit, "quality"), QUALITY_WORDS, REGULAR);
    pattern.base.facing = reader->side->facing;

    Field stands = field_at(unit, "stands");
    bool listed = json_is_array(stands.json);
    int most = type_of(rules, &pattern.base)->serves == SERVES_GENERAL ? 1 : UNIT_STANDS_MAX;
    int count = listed ? field_list(stands, 1, most) : field_int_or(stands, 1, most, 1);
    Stand members[UNIT_STANDS_MAX] = {pattern};
    bool fires_missions = false;
    for (int i = 0; i < count; i++) {
        members[i] = pattern;
        members[i].ordinal = i + 1;
        if (listed) {
            read_stand(reader, &members[i], field_item(stands, i));
        }
        fires_missions |= troop_fires_missions(type_of(rules, &members[i].base));
    }
    // What suits a unit cannot be told until its types are known.
    bool is_typed = !field_is_faulty(field_at(unit, "type")) && !field_is_faulty(stands);
    if (is_typed) {
        read_commander(reader, choose_commander(rules, members, count), unit);
    }
    for (int i = 0; i < count; i++) {
        enlist(reader, members[i], unit);
    }
    if (is_typed && reader->roster->units[index].missions > 0 && !fires_missions) {
        field_fault(field_at(unit, "missions"), "is for a unit with an observer, a mortar or smoke.");
    }
}

static void read_units(const Reader *reader, Field units) {
    for (int i = 0, count = field_list(units, 1, UNITS_MAX); i < count; i++) {
        read_unit(reader, field_item(units, i), count);
    }
    int generals = 0;
    int fighting = 0;
    for (int i = 0; i < reader->army->stand_count; i++) {
        generals += reader->army->stands[i].base.general;
        fighting += army_type_of(reader->army, i)->counts;
    }
    if (generals > GENERALS_MAX) {
        field_fault(units, "has more than %d generals.", GENERALS_MAX);
    }
    if (fighting == 0) {
        field_fault(units, "needs a fighting stand: not just snipers, leaders and observers.");
    }
}

static bool has_ghost(const Army *army, int unit) {
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].unit == unit && !army_type_of(army, i)->has_ghost) {
            return false;
        }
    }
    return true;
}

// 13.1: a marker for each unit of a hidden side whose troops all have one, and the dummies.
static void issue_ghosts(const Reader *reader, Field side) {
    int dummies = field_int_or(field_at(side, "dummies"), 0, STANDS_MAX, 0);
    if (!reader->ground->rules.options.ghosts || !reader->side->hidden) {
        reader->roster->may_buy[ITEM_DUMMY] = false;
        return;
    }
    int markers = 0;
    for (int unit = 0; unit < reader->roster->unit_count; unit++) {
        if (has_ghost(reader->army, unit)) {
            Base base = {.troop = GHOST, .facing = reader->side->facing};
            int first = army_first_of_unit(reader->army, unit);
            uint8_t command = first != NONE ? reader->army->stands[first].command : 0;
            enlist(reader, (Stand){.base = base, .presence = IN_RESERVE, .unit = unit, .command = command},
                   field_at(side, "units"));
            markers++;
        }
    }
    for (int left = dummies + markers / reader->ground->rules.units_per_dummy; left > 0; left--) {
        enlist(reader, army_recruit(reader->army, GHOST, reader->side->facing), field_at(side, "dummies"));
    }
}

static void read_works(const Reader *reader, Field entry) {
    OwnWorks own = {.fixed = field_present(field_at(entry, "at"))};
    field_keys(entry, own.fixed ? WORDS("type", "open", "facing", "at")
                                : WORDS("type", "open", "facing", "count", "zone"));
    own.works.type = field_word(field_at(entry, "type"), WORKS_WORDS);
    own.works.facing = read_facing(reader, entry);
    own.open = field_flag_or(field_at(entry, "open"), false);
    own.zone = read_zone_id(reader, field_at(entry, "zone"));
    if (own.fixed) {
        own.works.at = tracing_place(reader->ground->terrain.table, field_at(entry, "at"));
    }
    for (int left = field_int_or(field_at(entry, "count"), 1, WORKS_MAX, 1); left > 0; left--) {
        if (reader->army->works_count == WORKS_MAX) {
            field_fault(entry, "makes more than %d works on one side.", WORKS_MAX);
            return;
        }
        reader->army->works[reader->army->works_count++] = own;
    }
}

static bool has_snipers(const Army *army) {
    for (int i = 0; i < army->stand_count; i++) {
        if (army_type_of(army, i)->has_snipers) {
            return true;
        }
    }
    return false;
}

// 14.1: unless the scenario lists them, obstacles are for nobody, and snipers for troops who have them.
static void read_purse(const Reader *reader, Field side) {
    Field points = field_at(side, "points");
    reader->army->points = field_present(points) ? table_read_points(points) : 0;
    Field buy = field_at(side, "buy");
    for (int item = 0; item < ITEMS; item++) {
        reader->roster->may_buy[item] =
            field_present(points) && !field_present(buy) && !item_is_obstacle(item);
    }
    bool is_for_sale = reader->ground->rules.sniper != NONE;
    reader->roster->may_buy[ITEM_SNIPER] &= is_for_sale && has_snipers(reader->army);
    for (int i = 0, count = field_list(buy, 0, ITEMS); i < count; i++) {
        reader->roster->may_buy[field_word(field_item(buy, i), ITEM_WORDS)] = true;
    }
    if (reader->roster->may_buy[ITEM_SNIPER] && !is_for_sale) {
        field_fault(buy, "cannot have a sniper, as no type of troops serves as one.");
    }
}

void army_read(Army *army, Roster *roster, const Ground *ground, Seat seat, Field side) {
    Reader reader = {army, roster, ground, &ground->sides[seat]};
    army->roster = roster;
    roster->types = &ground->rules.troops;
    read_units(&reader, field_at(side, "units"));
    read_purse(&reader, side);
    issue_ghosts(&reader, side);
    Field works = field_at(side, "works");
    for (int i = 0, count = field_list(works, 0, WORKS_MAX); i < count; i++) {
        read_works(&reader, field_item(works, i));
    }
}
