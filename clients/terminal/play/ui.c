#include "clients/terminal/play/ui.h"

#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/team.h"
#include "clients/terminal/play/tell.h"
#include "protocol/lookup.h"

#include <stdlib.h>

enum { TRAIL_LENGTH = 4, GLANCE_MS = 2, ATTENTION_MS = 5000, MS_PER_SECOND = 1000 };

void ui_keep(json_t **slot, json_t *value) {
    json_decref(*slot);
    *slot = value;
}

static void add_recent(json_t *marks, json_t *mark) {
    json_array_append_new(marks, mark);
    if (json_array_size(marks) > TRAIL_LENGTH) {
        json_array_remove(marks, 0);
    }
}

static void leave_trail(PlayUi *ui, const json_t *event) {
    json_t *from = json_object_get(event, "from");
    json_t *to = json_object_get(event, "to");
    json_t *arrow = json_object_get(event, "arrow");
    if (arrow != NULL) {
        add_recent(ui->pings, json_pack("{ss sO}", "kind", "arrow", "line", arrow));
    }
    if (to != NULL && tell_is_spoken(event)) {
        add_recent(ui->pings, json_pack("{ss sO ss}", "kind", "ping", "at", to, "label", "ping"));
    } else if (from != NULL && (lookup_is(event, "kind", "shot") || lookup_is(event, "kind", "move"))) {
        const char *kind = lookup_is(event, "kind", "shot") ? "shot" : "trail";
        add_recent(ui->trail, json_pack("{ss s[OO]}", "kind", kind, "line", from, to));
    }
}

static void on_event(void *context, const json_t *event) {
    PlayUi *ui = context;
    tell_event(ui->log, event);
    leave_trail(ui, event);
}

static void on_signal(void *context, const json_t *signal) {
    PlayUi *ui = context;
    if (lookup_is(signal, "type", "clock")) {
        ui_keep(&ui->clock, json_deep_copy(signal));
        ui->clock_heard = deadline_in(0);
    } else {
        ui_keep(&ui->presence, json_deep_copy(signal));
    }
    ui->news++;
}

static void on_lost(void *context, const Refusal *reason) {
    PlayUi *ui = context;
    lines_add(ui->log, TONE_NOTICE, "%s Trying again.", reason->message);
    ui_keep(&ui->presence, NULL);
    ui_keep(&ui->clock, NULL);
    ui->offline = true;
    ui->news++;
}

static void on_regained(void *context) {
    PlayUi *ui = context;
    lines_add(ui->log, TONE_NOTICE, "Connected again.");
    ui->offline = false;
    ui->news++;
}

static bool is_patient(void *context) {
    PlayUi *ui = context;
    return ui->show_waiting == NULL || ui->show_waiting(ui->context);
}

static json_t *enquire(void *context, const json_t *query) {
    return ui_ask(context, json_deep_copy(query), &(Refusal){0});
}

static bool differs(const json_t *before, const json_t *after, const char *key) {
    const json_t *was = json_object_get(before, key);
    const json_t *is = json_object_get(after, key);
    return was != is && !json_equal(was, is);
}

static bool must_answer(const json_t *view) {
    const json_t *proposal = json_object_get(view, "proposal");
    const char *you = lookup_text(view, "you");
    if (json_object_get(proposal, "awaited") != NULL) {
        return lookup_holds(proposal, "awaited", you);
    }
    return proposal != NULL && you[0] != '\0' && !lookup_is(proposal, "by", you);
}

// Plain lines do not show when he starts typing, so it is taken to be as soon as there is something to
// answer.
static void note_beginning(PlayUi *ui) {
    bool asked = must_answer(ui->view) || lookup_is(ui_prompt(ui), "step", "ruling");
    if (ui->begun == 0 && (asked || ui->full_screen)) {
        ui->begun = ui->seen;
    }
}

void ui_begin_line(PlayUi *ui) {
    ui->begun = 0;
    note_beginning(ui);
}

// NULL if the piece can do nothing.
static json_t *options_of(PlayUi *ui, const char *handle) {
    json_t *answer = ui_ask(ui, json_pack("{ss ss}", "ask", "options", "piece", handle), &(Refusal){0});
    json_t *options = json_object_get(answer, "options");
    options = json_array_size(options) > 0 ? json_incref(options) : NULL;
    json_decref(answer);
    return options;
}

void ui_select(PlayUi *ui, const char *handle, json_t *options) {
    ui_keep(&ui->menu, json_incref(options));
    ui->heading = phrase("Orders for %s:", names_title(ui->view, handle).text);
    ui->selected = phrase("%s", handle);
}

// What he has in hand, or else what he had when he was last interrupted. The draft is the caller's.
static Errand errand_in(const PlayUi *ui, const json_t *prompt) {
    Errand errand = ui->interrupted;
    if (prompt != NULL && (ui->selected.text[0] != '\0' || ui->draft != NULL)) {
        errand = (Errand){phrase("%s", lookup_text(prompt, "step")), ui->selected, ui->draft, ui->previewing};
    }
    json_incref(errand.draft);
    return errand;
}

// Otherwise the number that he is about to type would pick from another menu, and might pass for him.
static void resume(PlayUi *ui, Errand errand) {
    const json_t *prompt = ui_prompt(ui);
    if (prompt == NULL || !lookup_is(prompt, "step", errand.step.text)) {
        ui->interrupted = errand;
        return;
    }
    json_t *options =
        lookup_holds(prompt, "pieces", errand.piece.text) ? options_of(ui, errand.piece.text) : NULL;
    if (options != NULL && ui->selected.text[0] == '\0') {
        ui_select(ui, errand.piece.text, options);
    }
    if (options != NULL || errand.piece.text[0] == '\0') {
        ui->draft = json_incref(errand.draft);
        ui->previewing = errand.previewing;
    }
    json_decref(options);
    json_decref(errand.draft);
}

static void change_question(PlayUi *ui, const json_t *prompt_before) {
    if (!ui->full_screen || !team_has_mates(ui->view)) {
        ui_reset(ui);
        return;
    }
    Errand errand = errand_in(ui, prompt_before);
    ui_reset(ui);
    resume(ui, errand);
    if (prompt_before != NULL) {
        ui->attentive = deadline_in(ATTENTION_MS);
    }
}

static void copy_view(PlayUi *ui) {
    json_t *before = ui->view;
    ui->view = json_deep_copy(session_view(ui->session));
    ui->copied = session_changes(ui->session);
    ui->seen = session_seq(ui->session);
    note_beginning(ui);
    ui->news++;
    bool asked =
        json_object_get(before, "prompt") == NULL && ui_prompt(ui) != NULL && deadline_passed(ui->attentive);
    ui->calls += asked || (must_answer(ui->view) && !must_answer(before));
    if (before == NULL || differs(before, ui->view, "prompt") || differs(before, ui->view, "outcome")) {
        change_question(ui, json_object_get(before, "prompt"));
        // A page stays open, unless it is about the question that has gone.
        if (!ui->is_page || lines_have(ui->reply, TONE_PROMPT) || lines_have(ui->reply, TONE_WAITING)) {
            ui_clear_reply(ui);
        }
    }
    ui->questions += differs(before, ui->view, "proposal") || differs(before, ui->view, "rematch") ||
                     differs(before, ui->view, "resigning") ||
                     (ui_prompt(ui) == NULL && differs(before, ui->view, "waiting"));
    json_decref(before);
}

bool ui_open(PlayUi *ui, Refusal *refusal) {
    ui->log = json_array();
    ui->reply = json_array();
    ui->trail = json_array();
    ui->pings = json_array();
    ui->enquirer = (Enquirer){enquire, ui};
    Listener listener = {ui, .from_start = true, on_event, on_signal, on_lost, on_regained, is_patient};
    ui->session = session_open(&ui->link, listener, refusal);
    if (ui->session == NULL) {
        return false;
    }
    ui->viewport = (Viewport){.cursor = box_centre(places_table(session_view(ui->session)))};
    copy_view(ui);
    return true;
}

void ui_close(PlayUi *ui) {
    if (ui->session != NULL) {
        session_close(ui->session);
    }
    json_t *owned[] = {ui->view, ui->log,   ui->presence, ui->clock, ui->menu,  ui->draft,
                       ui->held, ui->reply, ui->marks,    ui->trail, ui->pings, ui->interrupted.draft};
    for (int i = 0; i < COUNT_OF(owned); i++) {
        json_decref(owned[i]);
    }
    free(ui->reason);
    *ui = (PlayUi){.link = ui->link, .full_screen = ui->full_screen};
}

void ui_listen(PlayUi *ui, Deadline deadline) {
    if (session_changes(ui->session) == ui->copied) {
        session_wait(ui->session, deadline);
    }
    if (session_changes(ui->session) != ui->copied) {
        copy_view(ui);
    }
}

void ui_catch_up(PlayUi *ui) {
    int copied = 0;
    do {
        copied = ui->copied;
        ui_listen(ui, deadline_in(GLANCE_MS));
    } while (ui->copied != copied);
}

// Where only one piece can act, its options join the prompt's without being asked for.
static void select_sole_piece(PlayUi *ui) {
    const json_t *able = json_object_get(ui_prompt(ui), "pieces");
    const char *handle = json_array_size(able) == 1 ? json_string_value(json_array_get(able, 0)) : NULL;
    json_t *options = handle ? options_of(ui, handle) : NULL;
    if (options != NULL) {
        json_array_extend(options, ui->menu);
        ui_keep(&ui->menu, options);
        ui->selected = phrase("%s", handle);
        ui->viewport.cursor = places_middle(names_piece(ui->view, handle));
    }
}

void ui_reset(PlayUi *ui) {
    json_t *acts = json_object_get(ui->view, "acts");
    ui_keep(&ui->menu, json_incref(acts ? acts : json_object_get(ui_prompt(ui), "options")));
    ui_keep(&ui->draft, NULL);
    ui_keep(&ui->held, NULL);
    ui_keep(&ui->marks, NULL);
    json_decref(ui->interrupted.draft);
    ui->interrupted = (Errand){0};
    ui->heading = (Phrase){0};
    ui->selected = (Phrase){0};
    ui->previewing = false;
    ui->unsure = false;
    ui->questions++;
    select_sole_piece(ui);
}

void ui_clear_reply(PlayUi *ui) {
    json_array_clear(ui->reply);
    ui->is_page = false;
    ui->news++;
}

bool ui_may_call(const PlayUi *ui, Refusal *refusal) {
    return !(ui->offline && ui->full_screen) ||
           refuse(refusal, "unreachable", "The server cannot be reached just now, so nothing was sent.");
}

static int date_of(const PlayUi *ui, const json_t *command) {
    bool answers = lookup_is(ui->view, "you", "umpire") || lookup_is(command, "verb", "accept") ||
                   lookup_is(command, "verb", "decline");
    return answers && ui->begun > 0 ? ui->begun : ui->seen;
}

bool ui_send(PlayUi *ui, const json_t *command, Refusal *refusal) {
    if (!ui_may_call(ui, refusal) || !session_command(ui->session, command, date_of(ui, command), refusal)) {
        return false;
    }
    ui_listen(ui, deadline_in(0));
    return true;
}

json_t *ui_ask(PlayUi *ui, json_t *query, Refusal *refusal) {
    json_t *answer = ui_may_call(ui, refusal) ? session_query(ui->session, query, refusal) : NULL;
    json_decref(query);
    return answer;
}

bool ui_must_answer(const PlayUi *ui) {
    return must_answer(ui->view);
}

Bearings ui_bearings(const PlayUi *ui) {
    return (Bearings){.view = ui->view, .cursor = ui->full_screen ? &ui->viewport.cursor : NULL};
}

const json_t *ui_prompt(const PlayUi *ui) {
    return json_object_get(ui->view, "prompt");
}

int64_t ui_seconds_left(const PlayUi *ui, const char *role) {
    const json_t *told = role != NULL ? json_object_get(json_object_get(ui->clock, "seats"), role)
                                      : json_object_get(ui->clock, "left_ms");
    if (told == NULL) {
        return -1;
    }
    int64_t spent = lookup_flag(ui->clock, "paused") ? 0 : deadline_in(0) - ui->clock_heard;
    int64_t left = json_integer_value(told);
    return left > spent ? (left - spent - 1) / MS_PER_SECOND + 1 : 0;
}
