// Reads the rules table (docs/open-reference.md#the-rules-table).
#include "server/rules/open/files/files.h"

enum { NAME_MAX_CHARACTERS = 40, RANGE_INCHES_MAX = 700, BASE_INCHES_MAX = 48, PERCENT_MAX = 400 };
enum { MARK_TURNS_MAX = 999 };

static const double SMALLEST = 0.1; // inches

// Lists the object's keys, which a scenario will use as words, and returns how many there are.
static int read_keys(Field object, const char **words, int least, int most) {
    int count = 0;
    if (!field_expect(object,
                      json_is_object(object.json) && json_object_size(object.json) >= (size_t)least &&
                          json_object_size(object.json) <= (size_t)most,
                      phrase("an object of %d to %d members", least, most).text)) {
        words[0] = least > 0 ? "none" : NULL; // so that nothing is read with an empty list of words
        return 0;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)object.json, key, value) {
        size_t length = strlen(key);
        if (length == 0 || length >= ROLE_SIZE ||
            strspn(key, "abcdefghijklmnopqrstuvwxyz0123456789-_") != length) {
            field_fault(field_at(object, key),
                        "must be named with up to %d small letters, digits, hyphens and underscores.",
                        ROLE_SIZE - 1);
        }
        words[count++] = key;
    }
    return count;
}

static int inches_or(Field field, double least, double most, int fallback) {
    return field_present(field) ? field_inches(field, least, most) : fallback;
}

static Kind read_kind(Field entry, const char *word) {
    field_keys(entry,
               WORDS("name", "symbol", "base", "sees", "identifies", "arc", "seen_at", "class", "blocks"));
    Kind kind = {.name = field_present(field_at(entry, "name"))
                             ? field_name(field_at(entry, "name"), NAME_MAX_CHARACTERS)
                             : word};
    kind.symbol = field_text_or(field_at(entry, "symbol"), ROLE_SIZE - 1, word);
    kind.class = field_word_or(field_at(entry, "class"), WORDS("piece", "blind", "marker"), CLASS_PIECE);
    kind.base = inches_or(field_at(entry, "base"), SMALLEST, BASE_INCHES_MAX, INCH);
    kind.sees = inches_or(field_at(entry, "sees"), 0, RANGE_INCHES_MAX, 0);
    kind.identifies = int_min(inches_or(field_at(entry, "identifies"), 0, RANGE_INCHES_MAX, 0), kind.sees);
    kind.arc = field_int_or(field_at(entry, "arc"), 1, FULL_CIRCLE, FULL_CIRCLE);
    kind.seen_at = field_int_or(field_at(entry, "seen_at"), 0, PERCENT_MAX, PERCENT);
    kind.blocks = field_flag_or(field_at(entry, "blocks"), false);
    if (kind.blocks && kind.class != CLASS_MARKER) {
        field_fault(field_at(entry, "blocks"), "is only for a marker.");
    }
    return kind;
}

static void read_ground_kind(Layout *layout, int kind, Field entry) {
    field_keys(entry, WORDS("shape", "blocks", "high", "low", "hollow", "seen_at"));
    GroundShape shape = field_word_or(field_at(entry, "shape"), GROUND_SHAPE_WORDS, SHAPE_AREA);
    TerrainRules *rules = &layout->terrain.kinds[kind];
    layout->rules.shapes[kind] = shape;
    rules->is_line = shape != SHAPE_AREA;
    rules->is_sheer = shape >= SHAPE_WALL;
    rules->blocks_sight = field_flag_or(field_at(entry, "blocks"), false);
    rules->is_low = field_flag_or(field_at(entry, "low"), false) && !rules->is_sheer;
    rules->is_high = field_flag_or(field_at(entry, "high"), false) && !rules->is_line;
    rules->is_hollow = field_flag_or(field_at(entry, "hollow"), false) && !rules->is_line;
    int seen_at = field_int_or(field_at(entry, "seen_at"), 0, PERCENT, PERCENT);
    layout->rules.seen_at[kind] = rules->is_line ? PERCENT : seen_at;
}

static void read_visibilities(Visibilities *read, Field object) {
    read->count = read_keys(object, read->words, 1, CONDITIONS_MAX);
    for (int i = 0; i < read->count; i++) {
        read->percents[i] = field_int(field_at(object, read->words[i]), 0, PERCENT);
    }
}

static void read_numbers(SpottingTable *table, Field spotting, Field rolls) {
    field_keys(spotting, WORDS("high_ground", "touch", "stride", "reach", "mark_turns"));
    table->high_ground = field_int(field_at(spotting, "high_ground"), 1, PERCENT_MAX);
    table->touch = field_inches(field_at(spotting, "touch"), SMALLEST, BASE_INCHES_MAX);
    table->stride = field_inches(field_at(spotting, "stride"), SMALLEST, BASE_INCHES_MAX);
    table->reach = field_inches(field_at(spotting, "reach"), SMALLEST, BASE_INCHES_MAX);
    table->mark_turns = field_int(field_at(spotting, "mark_turns"), 0, MARK_TURNS_MAX);
    field_keys(rolls, WORDS("die", "open", "concealed"));
    table->die = field_int(field_at(rolls, "die"), 2, PERCENT);
    table->needs[0] = field_int(field_at(rolls, "open"), 1, table->die + 1);
    table->needs[1] = field_int(field_at(rolls, "concealed"), 1, table->die + 1);
}

void open_read_rules(Layout *layout, Field rules) {
    SpottingTable *table = &layout->rules;
    field_keys(rules,
               WORDS("kinds", "ground", "light", "weather", "spotting", "rolls", "templates", WAY_KEYS));
    Field kinds = field_at(rules, "kinds");
    table->kind_count = read_keys(kinds, table->kind_words, 1, KINDS_MAX);
    for (int i = 0; i < table->kind_count; i++) {
        table->kinds[i] = read_kind(field_at(kinds, table->kind_words[i]), table->kind_words[i]);
    }
    Field ground = field_at(rules, "ground");
    for (int i = 0, count = read_keys(ground, table->ground_words, 1, TERRAIN_KINDS_MAX); i < count; i++) {
        read_ground_kind(layout, i, field_at(ground, table->ground_words[i]));
    }
    Field templates = field_at(rules, "templates");
    table->template_count =
        field_present(templates) ? read_keys(templates, table->template_words, 0, TEMPLATES_MAX) : 0;
    for (int i = 0; i < table->template_count; i++) {
        table->templates[i] = template_read(field_at(templates, table->template_words[i]));
    }
    read_visibilities(&table->light, field_at(rules, "light"));
    read_visibilities(&table->weather, field_at(rules, "weather"));
    read_numbers(table, field_at(rules, "spotting"), field_at(rules, "rolls"));
}
