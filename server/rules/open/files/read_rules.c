// Reads the rules table (docs/reference/files.md#rules-tables).
#include "common/rows.h"
#include "server/rules/open/files/files.h"

enum { NAME_MAX_CHARACTERS = 40, RANGE_INCHES_MAX = 700, BASE_INCHES_MAX = 48, PERCENT_MAX = 400 };
enum { MARK_TURNS_MAX = 999 };

static const double SMALLEST = 0.1; // inches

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

// A word that `ground` has is passed over in `more_ground`, so that a scenario's own row is all its own.
static void read_ground_kinds(Layout *layout, Field table, int *count) {
    const char *const *keys = WORDS(TERRAIN_KIND_KEYS, "blocks", "high", "low", "hollow", "seen_at");
    int first = *count;
    *count = terrain_read_kinds(layout->terrain.kinds, table, (KindFormat){keys, GROUND_SHAPE_WORDS});
    for (int i = first; i < *count; i++) {
        TerrainRules *kind = &layout->terrain.kinds[i];
        Field row = field_at(table, kind->word);
        int seen_at = field_int_or(field_at(row, "seen_at"), 0, PERCENT, PERCENT);
        kind->blocks_sight = field_flag_or(field_at(row, "blocks"), false);
        layout->rules.seen_at[i] = kind->is_line ? PERCENT : seen_at;
    }
}

static void read_visibilities(Visibilities *read, Field object) {
    read->count = rows_read_words(object, read->words, 1, CONDITIONS_MAX);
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
    field_keys(rules, WORDS("kinds", "ground", "more_ground", "light", "weather", "spotting", "rolls",
                            "templates", WAY_KEYS));
    Field kinds = field_at(rules, "kinds");
    table->kind_count = rows_read_words(kinds, table->kind_words, 1, KINDS_MAX);
    for (int i = 0; i < table->kind_count; i++) {
        table->kinds[i] = read_kind(field_at(kinds, table->kind_words[i]), table->kind_words[i]);
    }
    int grounds = 0;
    read_ground_kinds(layout, field_at(rules, "ground"), &grounds);
    if (field_present(field_at(rules, "more_ground"))) {
        read_ground_kinds(layout, field_at(rules, "more_ground"), &grounds);
    }
    Field templates = field_at(rules, "templates");
    table->template_count =
        field_present(templates) ? rows_read_words(templates, table->template_words, 0, TEMPLATES_MAX) : 0;
    for (int i = 0; i < table->template_count; i++) {
        table->templates[i] = template_read(field_at(templates, table->template_words[i]));
    }
    read_visibilities(&table->light, field_at(rules, "light"));
    read_visibilities(&table->weather, field_at(rules, "weather"));
    read_numbers(table, field_at(rules, "spotting"), field_at(rules, "rolls"));
}
