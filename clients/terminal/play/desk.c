#include "clients/terminal/play/desk.h"

#include "clients/terminal/orders/names.h"
#include "clients/terminal/play/tell.h"
#include "protocol/lookup.h"

#include <stdlib.h>

enum { TRAIL_LENGTH = 4, GLANCE_MS = 2, MS_PER_SECOND = 1000 };

void desk_keep(json_t **slot, json_t *value) {
    json_decref(*slot);
    *slot = value;
}

static void leave_trail(Desk *desk, const json_t *event) {
    json_t *from = json_object_get(event, "from");
    json_t *to = json_object_get(event, "to");
    if (to == NULL) {
        return;
    }
    if (lookup_is(event, "kind", "chat") || lookup_is(event, "kind", "ping")) {
        json_array_append_new(desk->trail,
                              json_pack("{ss sO ss}", "kind", "ping", "at", to, "label", "ping"));
    } else if (from != NULL && (lookup_is(event, "kind", "shot") || lookup_is(event, "kind", "move"))) {
        const char *kind = lookup_is(event, "kind", "shot") ? "shot" : "trail";
        json_array_append_new(desk->trail, json_pack("{ss s[OO]}", "kind", kind, "line", from, to));
    }
    if (json_array_size(desk->trail) > TRAIL_LENGTH) {
        json_array_remove(desk->trail, 0);
    }
}

static void on_event(void *context, const json_t *event) {
    Desk *desk = context;
    tell_event(desk->log, event);
    leave_trail(desk, event);
}

static void on_signal(void *context, const json_t *signal) {
    Desk *desk = context;
    if (lookup_is(signal, "type", "clock")) {
        desk_keep(&desk->clock, json_deep_copy(signal));
        desk->clock_heard = deadline_in(0);
    } else {
        desk_keep(&desk->presence, json_deep_copy(signal));
    }
    desk->news++;
}

static void on_lost(void *context, const Refusal *reason) {
    Desk *desk = context;
    lines_add(desk->log, TONE_NOTICE, "%s Trying again.", reason->message);
    desk_keep(&desk->presence, NULL);
    desk_keep(&desk->clock, NULL);
    desk->offline = true;
    desk->news++;
}

static void on_regained(void *context) {
    Desk *desk = context;
    lines_add(desk->log, TONE_NOTICE, "Connected again.");
    desk->offline = false;
    desk->news++;
}

static bool is_patient(void *context) {
    Desk *desk = context;
    return desk->show_waiting == NULL || desk->show_waiting(desk->context);
}

static json_t *enquire(void *context, const json_t *query) {
    return desk_ask(context, json_deep_copy(query), &(Refusal){0});
}

static bool differs(const json_t *before, const json_t *after, const char *key) {
    const json_t *was = json_object_get(before, key);
    const json_t *is = json_object_get(after, key);
    return was != is && !json_equal(was, is);
}

static bool must_answer(const json_t *view) {
    const json_t *proposal = json_object_get(view, "proposal");
    const char *you = lookup_text(view, "you");
    return proposal != NULL && you[0] != '\0' && !lookup_is(proposal, "by", you);
}

// Plain lines do not show when he starts typing, so it is taken to be as soon as there is something to
// answer.
static void note_beginning(Desk *desk) {
    bool asked = must_answer(desk->view) || lookup_is(desk_prompt(desk), "step", "ruling");
    if (desk->begun == 0 && (asked || desk->full_screen)) {
        desk->begun = desk->seen;
    }
}

void desk_begin_line(Desk *desk) {
    desk->begun = 0;
    note_beginning(desk);
}

static void copy_view(Desk *desk) {
    json_t *before = desk->view;
    desk->view = json_deep_copy(session_view(desk->session));
    desk->copied = session_changes(desk->session);
    desk->seen = session_seq(desk->session);
    note_beginning(desk);
    desk->news++;
    bool asked = json_object_get(before, "prompt") == NULL && desk_prompt(desk) != NULL;
    desk->calls += asked || (must_answer(desk->view) && !must_answer(before));
    if (before == NULL || differs(before, desk->view, "prompt") || differs(before, desk->view, "outcome")) {
        desk_reset(desk);
        // A page stays open, unless it is about the question that has gone.
        if (!desk->is_page || lines_have(desk->reply, TONE_PROMPT) || lines_have(desk->reply, TONE_WAITING)) {
            desk_clear_reply(desk);
        }
    }
    desk->questions += differs(before, desk->view, "proposal") || differs(before, desk->view, "rematch") ||
                       (desk_prompt(desk) == NULL && differs(before, desk->view, "waiting"));
    json_decref(before);
}

bool desk_open(Desk *desk, Refusal *refusal) {
    desk->log = json_array();
    desk->reply = json_array();
    desk->trail = json_array();
    desk->enquirer = (Enquirer){enquire, desk};
    Listener listener = {desk, .from_start = true, on_event, on_signal, on_lost, on_regained, is_patient};
    desk->session = session_open(&desk->link, listener, refusal);
    if (desk->session == NULL) {
        return false;
    }
    desk->lens = (Lens){.cursor = box_centre(places_table(session_view(desk->session)))};
    copy_view(desk);
    return true;
}

void desk_close(Desk *desk) {
    if (desk->session != NULL) {
        session_close(desk->session);
    }
    json_t *owned[] = {desk->view,  desk->log,  desk->presence, desk->clock, desk->menu,
                       desk->draft, desk->held, desk->reply,    desk->marks, desk->trail};
    for (int i = 0; i < COUNT_OF(owned); i++) {
        json_decref(owned[i]);
    }
    free(desk->reason);
    *desk = (Desk){.link = desk->link, .full_screen = desk->full_screen};
}

void desk_listen(Desk *desk, Deadline deadline) {
    if (session_changes(desk->session) == desk->copied) {
        session_wait(desk->session, deadline);
    }
    if (session_changes(desk->session) != desk->copied) {
        copy_view(desk);
    }
}

void desk_catch_up(Desk *desk) {
    int copied = 0;
    do {
        copied = desk->copied;
        desk_listen(desk, deadline_in(GLANCE_MS));
    } while (desk->copied != copied);
}

// Where only one piece can act, its options join the prompt's without being asked for.
static void select_sole_piece(Desk *desk) {
    const json_t *able = json_object_get(desk_prompt(desk), "pieces");
    const char *handle = json_array_size(able) == 1 ? json_string_value(json_array_get(able, 0)) : NULL;
    json_t *answer =
        handle ? desk_ask(desk, json_pack("{ss ss}", "ask", "options", "piece", handle), &(Refusal){0})
               : NULL;
    json_t *options = json_object_get(answer, "options");
    if (json_array_size(options) > 0) {
        json_array_extend(options, desk->menu);
        desk_keep(&desk->menu, json_incref(options));
        desk->selected = phrase("%s", handle);
        desk->lens.cursor = places_middle(names_piece(desk->view, handle));
    }
    json_decref(answer);
}

void desk_reset(Desk *desk) {
    json_t *acts = json_object_get(desk->view, "acts");
    desk_keep(&desk->menu, json_incref(acts ? acts : json_object_get(desk_prompt(desk), "options")));
    desk_keep(&desk->draft, NULL);
    desk_keep(&desk->held, NULL);
    desk_keep(&desk->marks, NULL);
    desk->heading = (Phrase){0};
    desk->selected = (Phrase){0};
    desk->previewing = false;
    desk->unsure = false;
    desk->questions++;
    select_sole_piece(desk);
}

void desk_clear_reply(Desk *desk) {
    json_array_clear(desk->reply);
    desk->is_page = false;
    desk->news++;
}

bool desk_may_call(const Desk *desk, Refusal *refusal) {
    return !(desk->offline && desk->full_screen) ||
           refuse(refusal, "unreachable", "The server cannot be reached just now, so nothing was sent.");
}

static int date_of(const Desk *desk, const json_t *command) {
    bool answers = lookup_is(desk->view, "you", "umpire") || lookup_is(command, "verb", "accept") ||
                   lookup_is(command, "verb", "decline");
    return answers && desk->begun > 0 ? desk->begun : desk->seen;
}

bool desk_send(Desk *desk, const json_t *command, Refusal *refusal) {
    if (!desk_may_call(desk, refusal) ||
        !session_command(desk->session, command, date_of(desk, command), refusal)) {
        return false;
    }
    desk_listen(desk, deadline_in(0));
    return true;
}

json_t *desk_ask(Desk *desk, json_t *query, Refusal *refusal) {
    json_t *answer = desk_may_call(desk, refusal) ? session_query(desk->session, query, refusal) : NULL;
    json_decref(query);
    return answer;
}

bool desk_must_answer(const Desk *desk) {
    return must_answer(desk->view);
}

Bearings desk_bearings(const Desk *desk) {
    return (Bearings){.view = desk->view, .cursor = desk->full_screen ? &desk->lens.cursor : NULL};
}

const json_t *desk_prompt(const Desk *desk) {
    return json_object_get(desk->view, "prompt");
}

int64_t desk_seconds_left(const Desk *desk) {
    const json_t *told = json_object_get(desk->clock, "left_ms");
    if (told == NULL) {
        return -1;
    }
    int64_t spent = lookup_flag(desk->clock, "paused") ? 0 : deadline_in(0) - desk->clock_heard;
    int64_t left = json_integer_value(told);
    return left > spent ? (left - spent - 1) / MS_PER_SECOND + 1 : 0;
}
