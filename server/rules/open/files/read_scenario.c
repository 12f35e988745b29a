// Reads a scenario's sides, pieces, conditions and options (docs/reference/files.md).
#include "protocol/lookup.h"
#include "server/rules/open/files/files.h"
#include "server/rules/open/known/card.h"
#include "server/rules/scenario_keys.h"
#include "server/rules/seating.h"
#include "server/tabletop/tracing.h"

#include <stdlib.h>

enum { BASE_INCHES_MAX = 48, TURNS_MAX = 9999, WAYS_TO_PLAY_MAX = 8 };

static const double BASE_INCHES_MIN = 0.1;

void open_read_bearing(Piece *piece, Field entry) {
    Field base = field_at(entry, "base");
    if (json_is_array(base.json) && field_list(base, 2, 2) == 2) {
        piece->width = field_inches(field_item(base, 0), BASE_INCHES_MIN, BASE_INCHES_MAX);
        piece->depth = field_inches(field_item(base, 1), BASE_INCHES_MIN, BASE_INCHES_MAX);
    } else if (field_present(base)) {
        piece->width = field_inches(base, BASE_INCHES_MIN, BASE_INCHES_MAX);
        piece->depth = 0;
    }
    piece->facing = field_int_or(field_at(entry, "facing"), 0, FULL_CIRCLE, piece->facing) % FULL_CIRCLE;
    piece->is_dummy = field_flag_or(field_at(entry, "dummy"), piece->is_dummy);
}

static json_t *read_card(Field entry, const json_t *pictures) {
    json_t *card = card_edited(NULL, NULL, entry);
    Field picture = field_at(entry, "picture");
    if (field_present(picture)) {
        const char *id = field_keyword(picture, sizeof(Phrase));
        if (json_object_get(pictures, id) == NULL) {
            field_fault(picture, "is not one of the scenario's \"pictures\".");
        }
        wire_set_text(wire_object(card, "face"), "picture", id);
    }
    return card;
}

// A piece with no `unit` is one of its own. Past the most that can be dealt, they join the earlier ones.
static int read_unit(Force *force, Field entry, const char *name, int number, bool named[TEAM_UNITS_MAX]) {
    const char *unit =
        field_present(field_at(entry, "unit")) ? field_name(field_at(entry, "unit"), CARD_NAME_MAX) : NULL;
    for (int i = 0; i < force->unit_count && unit != NULL; i++) {
        if (named[i] && text_equal(force->units[i], unit)) {
            return i;
        }
    }
    if (force->unit_count == TEAM_UNITS_MAX) {
        return number % TEAM_UNITS_MAX;
    }
    named[force->unit_count] = unit != NULL;
    force->units[force->unit_count] = unit != NULL ? unit : name;
    return force->unit_count++;
}

static Piece *read_piece(Setting *setting, int side, Field entry, const json_t *pictures) {
    const Layout *layout = &setting->layout;
    field_keys(entry, WORDS(CARD_KEYS, "kind", "picture", "base", "at", "facing", "unit", "command", "dummy",
                            "hidden", "revealed", "in"));
    Piece *piece = &setting->pieces[setting->piece_count];
    *piece = (Piece){setting->piece_count++, side, ++setting->forces[side].listed,
                     .facing = setting->forces[side].facing};
    piece->kind = field_word(field_at(entry, "kind"), layout->rules.kind_words);
    piece->width = layout->rules.kinds[piece->kind].base;
    open_read_bearing(piece, entry);
    piece->presence = field_present(field_at(entry, "at")) ? ON_TABLE : OFF_TABLE;
    piece->at = piece->presence == ON_TABLE ? tracing_place(layout->terrain.table, field_at(entry, "at"))
                                            : (Point){0, 0};
    piece->is_hidden = field_flag_or(field_at(entry, "hidden"), false);
    piece->public_handle = field_flag_or(field_at(entry, "revealed"), false);
    if (piece->public_handle != 0 && (piece->is_hidden || piece->presence != ON_TABLE)) {
        field_fault(field_at(entry, "revealed"), "is only for a piece that has \"at\" and is not hidden.");
    }
    json_t *card = read_card(entry, pictures);
    json_array_append_new(setting->cards, card);
    piece->card = card;
    return piece;
}

static const char *name_of(const Layout *layout, const Piece *piece) {
    Contact contact = {json_object_get(piece->card, "face"), .kind = (uint8_t)piece->kind,
                       .marks = piece->is_dummy ? IS_DUMMY : 0};
    return contact_name(layout, &contact);
}

static void read_holder(const Layout *layout, Piece *pieces, int count, Piece *piece, Field holder) {
    const char *name = field_line(holder, CARD_NAME_MAX);
    int found = 0;
    for (const Piece *blind = pieces; blind < pieces + count; blind++) {
        if (layout->rules.kinds[blind->kind].class == CLASS_BLIND &&
            text_equal(name_of(layout, blind), name)) {
            piece->blind = blind->id;
            found++;
        }
    }
    if (found != 1) {
        field_fault(holder, "must be the name of just one of this side's blinds.");
    } else if (layout->rules.kinds[piece->kind].class != CLASS_PIECE || piece->presence == ON_TABLE ||
               piece->is_hidden || piece->public_handle != 0) {
        field_fault(holder,
                    "is not for a blind, a marker, or a piece that has \"at\" or is hidden or revealed.");
    }
    piece->presence = IN_BLIND;
}

static void read_pieces(Setting *setting, int side, Field list, const json_t *pictures) {
    Force *force = &setting->forces[side];
    Piece *pieces = setting->pieces + setting->piece_count;
    bool named[TEAM_UNITS_MAX] = {false};
    int commands[TEAM_UNITS_MAX] = {0};
    int count = field_list(list, 0, FILE_PIECES_MAX);
    if (setting->piece_count + count > FILE_PIECES_MAX) {
        field_fault(list, "goes past the limit of %d pieces for all the sides together.", FILE_PIECES_MAX);
        return;
    }
    for (int i = 0; i < count; i++) {
        Field entry = field_item(list, i);
        Piece *piece = read_piece(setting, side, entry, pictures);
        piece->unit = read_unit(force, entry, name_of(&setting->layout, piece), i, named);
        commands[piece->unit] = field_int_or(field_at(entry, "command"), 1, TEAM_MAX, commands[piece->unit]);
    }
    for (int i = 0; i < count; i++) {
        if (field_present(field_at(field_item(list, i), "in"))) {
            read_holder(&setting->layout, pieces, count, &pieces[i], field_at(field_item(list, i), "in"));
        }
    }
    for (int unit = 0; unit < force->unit_count && !refused(list.refusal); unit++) {
        setting->commanders[side][unit] =
            (int8_t)teams_suggest(setting->layout.seating, side, commands[unit], unit, force->unit_count);
    }
}

static void read_side(Setting *setting, int side, Field entry, const json_t *scenario) {
    Layout *layout = &setting->layout;
    Force *force = &setting->forces[side];
    field_keys(entry, WORDS(SIDE_KEYS, "alliance", "facing", "zones", "pieces"));
    layout->roles[side] = field_text(field_at(entry, "role"), ROLE_SIZE);
    layout->names[side] = field_text(field_at(entry, "name"), sizeof(Phrase));
    layout->allies[side] = seating_allies(scenario, side);
    force->facing = field_int_or(field_at(entry, "facing"), 0, FULL_CIRCLE, 0) % FULL_CIRCLE;
    force->zone_count = field_list(field_at(entry, "zones"), 0, ZONES_MAX);
    for (int i = 0; i < force->zone_count; i++) {
        Field zone = field_item(field_at(entry, "zones"), i);
        field_keys(zone, WORDS("id", "name", "outline"));
        terrain_read_shape(layout->terrain.table, field_at(zone, "outline"), true, &force->zones[i]);
    }
    read_pieces(setting, side, field_at(entry, "pieces"), json_object_get(scenario, "pictures"));
}

static void read_sides(Setting *setting, Field file) {
    Layout *layout = &setting->layout;
    layout->side_count = field_list(field_at(file, "sides"), SIDES, SIDES_MAX);
    if (layout->side_count == 0) {
        return;
    }
    layout->seating = seating_of(file.json);
    FOR_SEATS (seat, layout->seating) {
        layout->seat_roles[seat] = seating_role(file.json, seat);
        layout->seat_names[seat] = seating_name(file.json, seat);
    }
    for (int side = 0; side < layout->side_count; side++) {
        read_side(setting, side, field_item(field_at(file, "sides"), side), file.json);
    }
}

static void read_conditions(Setting *setting, Field conditions) {
    const SpottingTable *rules = &setting->layout.rules;
    if (field_present(conditions)) {
        field_keys(conditions, WORDS("light", "weather", "time", "turn_minutes", "changes"));
    }
    Field time = field_at(conditions, "time");
    setting->conditions.minutes = field_present(time) ? open_time_read(time) : NONE;
    setting->conditions.light = field_word_or(field_at(conditions, "light"), rules->light.words, 0);
    setting->conditions.weather = field_word_or(field_at(conditions, "weather"), rules->weather.words, 0);
    setting->layout.turn_minutes = field_int_or(field_at(conditions, "turn_minutes"), 0, MINUTES_A_DAY, 0);
    setting->change_count = field_list(field_at(conditions, "changes"), 0, CHANGES_MAX);
    for (int i = 0; i < setting->change_count; i++) {
        Field change = field_item(field_at(conditions, "changes"), i);
        field_keys(change, WORDS("turn", "light", "weather"));
        setting->changes[i].turn = field_int(field_at(change, "turn"), 1, TURNS_MAX);
        setting->changes[i].light = field_word_or(field_at(change, "light"), rules->light.words, NONE);
        setting->changes[i].weather = field_word_or(field_at(change, "weather"), rules->weather.words, NONE);
    }
}

static void read_options(Setting *setting, Field options) {
    const char *ways[WAYS_TO_PLAY_MAX] = {NULL};
    for (int i = 0; OPEN_WAYS[i] != NULL; i++) {
        ways[i] = OPEN_WAYS[i]->name;
    }
    setting->way = OPEN_WAYS[field_word(field_at(options, "way"), ways)];
    setting->layout.way = setting->way->known;
    OpenOptions *read = &setting->layout.options;
    read->in_turns = field_word(field_at(options, "play"), WORDS("free", "turns")) == 1;
    read->turns = field_int(field_at(options, "turns"), 0, TURNS_MAX);
    read->deployment = field_flag_or(field_at(options, "deployment"), true);
    read->rolled = field_flag_or(field_at(options, "rolled"), false);
    read->shared_sight = field_flag_or(field_at(options, "shared_sight"), true);
}

Setting *open_read_setting(Field scenario) {
    Setting *setting = memory_zeroed(1, sizeof *setting);
    setting->pieces = memory_zeroed(FILE_PIECES_MAX, sizeof(Piece));
    setting->cards = json_array();
    field_keys(scenario,
               WORDS(SCENARIO_KEYS, WAY_KEYS, "scale", "grid", "terrain", "conditions", "pictures"));
    setting->layout.has_pictures = json_object_size(json_object_get(scenario.json, "pictures")) > 0;
    read_options(setting, field_at(scenario, "options"));
    open_read_ground(&setting->layout, scenario, NULL);
    read_conditions(setting, field_at(scenario, "conditions"));
    read_sides(setting, field_in_own_units(scenario));
    setting->pieces = memory_resized(setting->pieces, (size_t)(setting->piece_count + 1) * sizeof(Piece));
    if (setting->way->read != NULL) {
        setting->layout.way_rules = setting->way->read(setting, scenario);
    }
    if (refused(scenario.refusal)) {
        open_free_setting(setting);
        return NULL;
    }
    return setting;
}

void open_free_setting(Setting *setting) {
    if (setting->layout.way_rules != NULL) {
        setting->way->free_rules((void *)setting->layout.way_rules);
    }
    open_free_ground(&setting->layout);
    json_decref(setting->cards);
    free(setting->pieces);
    free(setting);
}
