#include "server/tabletop/acts.h"

#include "protocol/lookup.h"

#include <stdlib.h>

enum { VERB_BYTES = 48 };

static const Act *act_named(const ActList *list, Field name) {
    const char *text = field_text(name, VERB_BYTES);
    FOR_ACTS(act, list) {
        if (text_equal((*act)->name, text)) {
            return *act;
        }
    }
    refuse(name.refusal, "unknown_verb", "An umpire of %s has no act called \"%s\".", list->game, text);
    return NULL;
}

// The caller frees the ruling. Its act is NULL after a refusal.
static Ruling *plan(const ActList *list, const Truth *truth, Field command, const Act **planned) {
    Ruling *ruling = memory_zeroed(1, list->ruling_size);
    const Act *act = act_named(list, field_at(command, "verb"));
    bool possible = act != NULL && list->begin(truth, act, command, ruling) &&
                    act->plan(truth, command, ruling) && !refused(command.refusal);
    *planned = possible ? act : NULL;
    return ruling;
}

bool acts_check(const ActList *list, const Truth *truth, const json_t *command, Refusal *refusal) {
    const Act *act = NULL;
    free(plan(list, truth, field_form(command, refusal), &act));
    return act != NULL;
}

void acts_apply(const ActList *list, Truth *truth, const json_t *command, Dice *dice, EventSink *sink) {
    const Act *act = NULL;
    Ruling *ruling = plan(list, truth, field_form(command, &(Refusal){0}), &act);
    if (act != NULL) {
        list->perform(truth, act, ruling, dice, sink);
    }
    free(ruling);
}

static void preview(const ActList *list, const Truth *truth, Field query, json_t *answer) {
    const Act *act = NULL;
    Ruling *ruling = plan(list, truth, field_at(query, "command"), &act);
    if (act != NULL) {
        list->preview(truth, ruling, answer);
    }
    free(ruling);
}

json_t *acts_option(json_t *answer, const char *verb, const char *piece, const char *label,
                    const char *group) {
    json_t *option = wire_option(answer, verb, label, NULL);
    acts_fix(option, "piece", piece);
    if (group != NULL) {
        wire_set_text(option, "group", group);
    }
    return option;
}

json_t *acts_add(json_t *view, const char *verb, const char *label, const char *hint, const char *group) {
    json_t *option = wire_append(view, "acts");
    wire_set_text(option, "label", label);
    wire_set_text(option, "hint", hint);
    wire_set_text(option, "group", group);
    acts_fix(option, "verb", verb);
    return option;
}

void acts_fix(json_t *option, const char *key, const char *word) {
    wire_set_text(wire_object(option, "command"), key, word);
}

json_t *acts_optional(json_t *option, const char *kind, const char *field, const char *text) {
    json_t *input = wire_input(option, kind, field, text);
    wire_set_flag(input, "optional", true);
    return input;
}

void acts_keep_if_allowed(const ActList *list, const Truth *truth, json_t *answer) {
    json_t *options = wire_list(answer, "options");
    size_t last = json_array_size(options) - 1;
    if (!acts_check(list, truth, json_object_get(json_array_get(options, last), "command"), &(Refusal){0})) {
        json_array_remove(options, last);
    }
}

void acts_ask_if_shown(json_t *option, const char *text) {
    json_t *input = acts_optional(option, "choice", "state", text);
    wire_item(input, "hidden", "Hidden");
    wire_item(input, "shown", "In view");
}

bool acts_read_shown(Field act, bool fallback) {
    return field_word_or(field_at(act, "state"), WORDS("hidden", "shown"), fallback) == 1;
}

void acts_mark_belief(json_t *piece, const char *role, const char *name, const char *belief, bool rightly) {
    wire_row(piece, "beliefs", name, belief);
    wire_list(piece, "known_to");
    if (rightly) {
        wire_append_text(piece, "known_to", role);
    }
}

bool acts_is_asked(Field query) {
    return lookup_is(query.json, "ask", "options") || lookup_is(query.json, "ask", "preview");
}

json_t *acts_answer(const ActList *list, const Truth *truth, Field query) {
    json_t *answer = json_object();
    if (lookup_is(query.json, "ask", "options")) {
        list->options(truth, query, answer);
    } else {
        preview(list, truth, query, answer);
    }
    if (refused(query.refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}

void acts_report(EventSink *sink, const char *text) {
    wire_set_flag(events_tell(sink, UMPIRE, wire_event("act", NULL, "%s", text)), "private", true);
}
