#include "clients/terminal/play/tell.h"

#include "clients/terminal/orders/inputs.h"
#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/standing.h"
#include "clients/terminal/play/team.h"
#include "protocol/lookup.h"

#include <stdlib.h>
#include <string.h>

enum { PERCENT = 100, TITLES_MAX = 4 };

static Phrase effect_of(const json_t *term) {
    const char *to = lookup_text(term, "to");
    if (text_equal(to, "dice")) {
        return phrase(abs(lookup_int(term, "value")) == 1 ? " die" : " dice");
    }
    return to[0] != '\0' ? phrase(" to the %s", to) : (Phrase){""};
}

static Phrase working(const json_t *parent) {
    Phrase terms = {0};
    size_t i = 0;
    json_t *term = NULL;
    json_array_foreach(json_object_get(parent, "modifiers"), i, term) {
        phrase_add(
            &terms, ", ",
            phrase("%s %+d%s", lookup_text(term, "label"), lookup_int(term, "value"), effect_of(term).text)
                .text);
    }
    return terms;
}

// The working of a modified score, as in " +1 = 4", or "".
static Phrase sum_of(const json_t *roll, int thrown) {
    Phrase sum = {0};
    int64_t score = thrown;
    size_t i = 0;
    json_t *term = NULL;
    json_array_foreach(json_object_get(roll, "modifiers"), i, term) {
        if (lookup_is(term, "to", "score")) {
            phrase_add(&sum, "", phrase(" %+d", lookup_int(term, "value")).text);
            score += lookup_int(term, "value");
        }
    }
    return sum.text[0] != '\0' ? phrase("%s = %d", sum.text, (int)score) : sum;
}

static void tell_roll(json_t *lines, const json_t *roll) {
    Phrase dice = {0};
    int thrown = 0;
    size_t i = 0;
    json_t *die = NULL;
    json_array_foreach(json_object_get(roll, "dice"), i, die) {
        phrase_add(&dice, "", phrase("[%d]", (int)json_integer_value(die)).text);
        thrown += (int)json_integer_value(die);
    }
    phrase_add(&dice, "", sum_of(roll, thrown).text);
    const char *needed = lookup_text(roll, "needed");
    Phrase terms = working(roll);
    lines_add(lines, TONE_DICE, "%s %s%s%s%s", lookup_text(roll, "label"), dice.text,
              needed[0] ? " needed " : "", needed, terms.text[0] ? phrase(" (%s)", terms.text).text : "");
}

bool tell_is_spoken(const json_t *event) {
    return lookup_is(event, "kind", "chat") || lookup_is(event, "kind", "ping") ||
           json_object_get(event, "arrow") != NULL;
}

static void tell_speech(json_t *lines, const json_t *event) {
    Phrase where = {""};
    if (json_object_get(event, "arrow") != NULL) {
        where = phrase(" (%s)", places_route(json_object_get(event, "arrow")).text);
    } else if (json_object_get(event, "to") != NULL) {
        where = phrase(" (%s)", places_text(lookup_point(event, "to")).text);
    }
    lines_add(lines, json_object_get(event, "audience") != NULL ? TONE_TEAM : TONE_CHAT, "%s%s",
              lookup_text(event, "text"), where.text);
}

void tell_event(json_t *lines, const json_t *event) {
    if (tell_is_spoken(event)) {
        tell_speech(lines, event);
    } else {
        lines_add_any(lines, lookup_flag(event, "private") ? TONE_SECRET : TONE_LOG,
                      lookup_text(event, "text"));
    }
    const json_t *rolls = json_object_get(event, "rolls");
    for (size_t i = 0; i < json_array_size(rolls); i++) {
        tell_roll(lines, json_array_get(rolls, i));
    }
}

// Never rounded to a certainty.
static Phrase percentage(double chance) {
    if (chance > 0 && chance * PERCENT < 1) {
        return phrase("<1%%");
    }
    if (chance < 1 && chance * PERCENT > PERCENT - 1) {
        return phrase(">99%%");
    }
    return phrase("%.0f%%", chance * PERCENT);
}

void tell_answer(json_t *lines, const json_t *answer) {
    lines_add_any(lines, TONE_INFO, lookup_text(answer, "text"));
    lines_add_any(lines, TONE_NOTICE, lookup_text(json_object_get(answer, "ending"), "text"));
    lines_add_all(lines, TONE_INFO, json_object_get(answer, "lines"));
    lines_add_any(lines, TONE_HINT, working(answer).text);
    size_t i = 0;
    json_t *odds = NULL;
    json_array_foreach(json_object_get(answer, "odds"), i, odds) {
        Phrase chance = percentage(json_number_value(json_object_get(odds, "chance")));
        lines_add(lines, TONE_ODDS, "%s %s", chance.text, lookup_text(odds, "label"));
    }
}

// A few pieces are given with their names, and many by their signs alone.
static void tell_handles(json_t *lines, const json_t *view, const char *lead, const json_t *handles) {
    char *list = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&list, &size);
    size_t count = json_array_size(handles);
    for (size_t i = 0; i < count; i++) {
        const char *handle = json_string_value(json_array_get(handles, i));
        if (handle != NULL && (count <= TITLES_MAX || names_piece(view, handle) == NULL)) {
            fprintf(out, "%s %s", i > 0 ? "," : "", names_title(view, handle).text);
        } else if (handle != NULL) {
            fprintf(out, " %s", names_sign(view, handle));
        }
    }
    fclose(out);
    if (count > 0) {
        lines_add(lines, TONE_INFO, "%s:%s", lead, list);
    }
    free(list);
}

static const struct {
    const char *kind;
    const char *placeholder;
    const char *advice;
} INPUTS[] = {
    {"point", "PLACE", "Type inches east and south, as in 30,12, or a piece's name."},
    {"points", "PLACES", "Type them on one line, as in 3,12 20,15 40,9."},
    {"piece", "PIECE", ""},
    {"pieces", "PIECES", "Type them on one line."},
    {"terrain", "FEATURE", ""},
    {"choice", "CHOICE", ""},
    {"allot", "NUMBERS", "Type a number for each, in that order, on one line."},
    {"number", "NUMBER", "Type a number."},
    {"text", "WORDS", "Type it on one line."},
    {"faces", "DICE", "Type each die, on one line."},
    {"step", "STEP", "Type its number, which \"history\" lists."},
};

static Phrase usage(const json_t *option) {
    Phrase all = phrase("%s", lookup_text(option, "label"));
    size_t i = 0;
    json_t *input = NULL;
    json_array_foreach(json_object_get(option, "inputs"), i, input) {
        for (int j = 0; j < COUNT_OF(INPUTS); j++) {
            if (lookup_is(input, "kind", INPUTS[j].kind)) {
                const char *word = INPUTS[j].placeholder;
                Phrase spare = phrase("[%s %s]", lookup_text(input, "field"), word);
                phrase_add(&all, " ", lookup_flag(input, "optional") ? spare.text : word);
            }
        }
    }
    return all;
}

static void tell_menu(json_t *lines, const json_t *menu) {
    const char *group = "";
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach(menu, i, option) {
        if (!text_equal(group, lookup_text(option, "group"))) {
            group = lookup_text(option, "group");
            lines_add(lines, TONE_INFO, "%s:", group[0] != '\0' ? group : "Otherwise");
        }
        lines_add(lines, TONE_OPTION, "%zu %s%s", i + 1, usage(option).text,
                  lookup_flag(option, "current") ? " (in force)" : "");
        lines_add_any(lines, TONE_HINT, lookup_text(option, "hint"));
    }
}

static void tell_items(json_t *lines, const json_t *input) {
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach(json_object_get(input, "items"), i, item) {
        if (lookup_is(input, "kind", "choice")) {
            lines_add(lines, TONE_OPTION, "%zu %s", i + 1, lookup_text(item, "label"));
        } else {
            lines_add(lines, TONE_INFO, "%s (1 to %d)", lookup_text(item, "label"), lookup_int(input, "max"));
        }
        lines_add_any(lines, TONE_HINT, lookup_text(item, "hint"));
    }
}

static void tell_input(json_t *lines, const PlayUi *ui) {
    const json_t *input = inputs_next(ui->draft);
    lines_add(lines, TONE_PROMPT, "%s: %s", lookup_text(ui->draft, "label"), lookup_text(input, "text"));
    tell_handles(lines, ui->view, "Choose from", json_object_get(input, "among"));
    tell_items(lines, input);
    const json_t *within = json_object_get(input, "within");
    if (within != NULL) {
        const char *lead = json_object_get(within, "line") != NULL ? "On the line" : "In the area";
        lines_add(lines, TONE_INFO, "%s: %s", lead, places_extent(within).text);
    }
    for (int i = 0; i < COUNT_OF(INPUTS); i++) {
        if (lookup_is(input, "kind", INPUTS[i].kind)) {
            lines_add_any(lines, TONE_HINT, INPUTS[i].advice);
        }
    }
}

static void tell_proposal(json_t *lines, const PlayUi *ui) {
    const json_t *proposal = json_object_get(ui->view, "proposal");
    const char *advice = ui_must_answer(ui) ? " Type accept or decline." : "";
    if (proposal != NULL) {
        lines_add(lines, TONE_NOTICE, "%s%s", lookup_text(proposal, "text"),
                  lookup_is(proposal, "by", lookup_text(ui->view, "you")) ? " You can withdraw it." : advice);
    }
}

static void tell_prompt(json_t *lines, const json_t *view) {
    const json_t *prompt = json_object_get(view, "prompt");
    const json_t *outcome = json_object_get(view, "outcome");
    lines_add_any(lines, TONE_RESULT, lookup_text(outcome, "text"));
    standing_scores(lines, view);
    lines_add_all(lines, TONE_INFO, json_object_get(outcome, "lines"));
    if (lookup_flag(view, "rematch") && json_object_get(view, "you") != NULL) {
        lines_add(lines, TONE_NOTICE, "A rematch is agreed. Type rematch to go to it.");
    }
    if (prompt == NULL) {
        lines_add_any(lines, TONE_WAITING, lookup_text(json_object_get(view, "waiting"), "text"));
    }
    lines_add_any(lines, TONE_PROMPT, lookup_text(prompt, "text"));
}

void tell_question(json_t *lines, const PlayUi *ui) {
    tell_proposal(lines, ui);
    team_list_notices(lines, ui->view);
    if (ui->held != NULL) {
        lines_add(lines, TONE_PROMPT, "Type yes to do it, or give another order.");
    } else if (ui->draft != NULL) {
        tell_input(lines, ui);
    } else if (ui->heading.text[0] != '\0') {
        lines_add_any(lines, TONE_PROMPT, ui->heading.text);
        tell_menu(lines, ui->menu);
    } else {
        team_list_hint(lines, ui->view);
        tell_prompt(lines, ui->view);
        if (ui->selected.text[0] == '\0') {
            tell_handles(lines, ui->view, "Type a piece for its orders",
                         json_object_get(ui_prompt(ui), "pieces"));
        }
        tell_menu(lines, ui->menu);
    }
}
