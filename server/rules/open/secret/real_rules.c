// Reads the rules table's `real_table` (docs/reference/files.md#rules-tables).
#include "common/spelling.h"
#include "server/rules/open/secret/real_table.h"

enum { LABEL_MAX = 40, HINT_MAX = 200, REACH_MAX_INCHES = 48 };

static uint32_t read_kinds(Field list, const char *const *words) {
    uint32_t kinds = 0;
    int count = field_list(list, 0, KINDS_MAX);
    for (int i = 0; i < count; i++) {
        kinds |= UINT32_C(1) << field_word(field_item(list, i), words);
    }
    return kinds;
}

static int read_score(Field score, const RealRules *rules) {
    return field_int_or(score, NEVER, rules->die, NEVER);
}

// One score for all, or one for each kind that it can find.
static void read_finds(Question *question, Field finds, const Layout *layout, const RealRules *rules) {
    bool by_kind = json_is_object(finds.json);
    if (by_kind) {
        field_keys(finds, layout->rules.kind_words);
    }
    for (int kind = 0; kind < layout->rules.kind_count; kind++) {
        question->finds[kind] =
            read_score(by_kind ? field_at(finds, layout->rules.kind_words[kind]) : finds, rules);
        question->is_rolled |= question->finds[kind] > 1;
    }
}

static void read_question(Question *question, Field entry, const Layout *layout, const RealRules *rules) {
    field_keys(entry, WORDS("label", "ground", "sight", "as", "finds", "camouflaged", "firing", "within",
                            "proves_empty_on", "into_works"));
    Field within = field_at(entry, "within");
    question->label = field_name(field_at(entry, "label"), LABEL_MAX);
    question->ground = terrain_read_kind_set(layout->terrain.kinds, field_at(entry, "ground"));
    question->by_sight = field_flag_or(field_at(entry, "sight"), false);
    question->looker = field_word_or(field_at(entry, "as"), layout->rules.kind_words, 0);
    question->camouflaged = read_score(field_at(entry, "camouflaged"), rules);
    question->firing = read_score(field_at(entry, "firing"), rules);
    question->within = field_present(within) ? field_inches(within, 0, REACH_MAX_INCHES) : 0;
    question->proves_empty_on = read_score(field_at(entry, "proves_empty_on"), rules);
    question->into_works = field_flag_or(field_at(entry, "into_works"), false);
    question->is_rolled = question->camouflaged > 1 || question->firing > 1 || question->proves_empty_on > 1;
    read_finds(question, field_at(entry, "finds"), layout, rules);
}

static void read_questions(RealRules *rules, Field questions, const Layout *layout) {
    if (!field_expect(questions, json_is_object(questions.json), "an object, in { }")) {
        return;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)questions.json, key, value) {
        if (rules->question_count == QUESTIONS_MAX) {
            field_fault(questions, "can have at most %d questions.", QUESTIONS_MAX);
            return;
        }
        rules->question_words[rules->question_count] = key;
        read_question(&rules->questions[rules->question_count++], field_at(questions, key), layout, rules);
    }
}

static void read_counters(RealRules *rules, Field entry, const Setting *setting) {
    CounterRules *counters = &rules->counters;
    int defenders = int_max(__builtin_popcount(rules->defenders), 1);
    field_keys(entry, WORDS("each", "guards", "hint"));
    int each = field_int(field_at(entry, "each"), 1, COUNTERS_MAX / defenders);
    counters->count = each * defenders;
    counters->guards = field_int_or(field_at(entry, "guards"), 0, GUARDS_MAX, 0);
    counters->hint = field_line_or(field_at(entry, "hint"), HINT_MAX, "The die must beat the obscurity.");
    for (int i = 0; i < counters->count; i++) {
        text_format(counters->numbers[i], sizeof counters->numbers[i], "%d", i + 1);
        counters->words[i] = counters->numbers[i];
    }
    for (int side = 0; side < setting->layout.side_count; side++) {
        if (setting->forces[side].listed > each) {
            field_fault(field_at(entry, "each"), "must be at least %d, since %s has that many pieces.",
                        setting->forces[side].listed, setting->layout.names[side]);
        }
    }
    for (int id = 0; id < setting->piece_count; id++) {
        if (setting->pieces[id].presence != OFF_TABLE) {
            field_fault(entry, "needs every piece to start off the table, with no \"at\" or \"in\".");
            return;
        }
    }
}

void *real_read_rules(const Setting *setting, Field scenario) {
    const Layout *layout = &setting->layout;
    RealRules *rules = memory_zeroed(1, sizeof *rules);
    Field table = field_at(field_at(scenario, "rules"), "real_table");
    table.metric = false;
    field_keys(table, WORDS("die", "reach", "questions", "works", "cover_only", "revealed_on", "ambush_hint",
                            "turn_label", "counters"));
    for (int side = 0; side < layout->side_count; side++) {
        rules->defenders |= setting->forces[side].listed > 0 ? sides_only(side) : 0;
    }
    rules->die = field_int(field_at(table, "die"), 2, REAL_DIE_MAX);
    rules->reach = field_inches(field_at(table, "reach"), 0, REACH_MAX_INCHES);
    rules->works = read_kinds(field_at(table, "works"), layout->rules.kind_words);
    rules->cover_only = field_flag_or(field_at(table, "cover_only"), false);
    rules->revealed_on = read_score(field_at(table, "revealed_on"), rules);
    rules->ambush_hint = field_line_or(field_at(table, "ambush_hint"), HINT_MAX, "");
    rules->turn_label = field_name(field_at(table, "turn_label"), LABEL_MAX);
    read_questions(rules, field_at(table, "questions"), layout);
    if (field_present(field_at(table, "counters"))) {
        read_counters(rules, field_at(table, "counters"), setting);
    }
    return rules;
}
