#include "server/rules/acts.h"

#include "protocol/lookup.h"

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

void acts_keep_if_allowed(const Desk *desk, const Truth *truth, json_t *answer) {
    json_t *options = wire_list(answer, "options");
    size_t last = json_array_size(options) - 1;
    if (!desk->check(truth, json_object_get(json_array_get(options, last), "command"), &(Refusal){0})) {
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

json_t *acts_answer(const Truth *truth, Field query, Answering *options, Answering *preview) {
    json_t *answer = json_object();
    (lookup_is(query.json, "ask", "options") ? options : preview)(truth, query, answer);
    if (refused(query.refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}

void acts_report(EventSink *sink, const char *text) {
    wire_set_flag(events_tell(sink, UMPIRE, wire_event("act", NULL, "%s", text)), "private", true);
}
