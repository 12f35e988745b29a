#include "clients/terminal/play/obey.h"

#include "clients/terminal/orders/names.h"
#include "clients/terminal/orders/order.h"
#include "clients/terminal/play/aids.h"
#include "clients/terminal/play/survey.h"
#include "clients/terminal/play/tell.h"
#include "clients/terminal/play/umpiring.h"
#include "protocol/lookup.h"
#include "protocol/wire.h"

#include <string.h>

#define SPACES " \t\r\n"

bool obey_show_answer(Desk *desk, json_t *answer) {
    if (answer == NULL) {
        return false;
    }
    tell_answer(desk->reply, answer);
    umpiring_tell_sides(desk, answer);
    desk_keep(&desk->marks, json_incref(json_object_get(answer, "marks")));
    json_decref(answer);
    return true;
}

bool obey_send(Desk *desk, json_t *command, Refusal *refusal) {
    // It may belong to a draft or a menu, which sending it can replace.
    json_incref(command);
    json_array_clear(desk->trail);
    bool sent = desk_send(desk, command, refusal);
    json_decref(command);
    if (sent) {
        desk_reset(desk);
    }
    return sent;
}

void obey_offer(Desk *desk, const char *heading, json_t *options) {
    desk_keep(&desk->menu, json_incref(options));
    desk_keep(&desk->draft, NULL);
    desk_keep(&desk->held, NULL);
    desk->heading = phrase("%s", heading);
    desk->questions++;
}

// It is dated now, or "yes" could accept a proposal that was made after the preview.
static void hold(Desk *desk, json_t *command) {
    desk_keep(&desk->held, json_copy(command));
    wire_set_int(desk->held, "seq", desk->seen);
    desk->questions++;
}

static bool is_courtesy(const Desk *desk, const json_t *command) {
    size_t i = 0;
    json_t *option = NULL;
    json_array_foreach(json_object_get(desk->view, "courtesies"), i, option) {
        if (json_equal(json_object_get(option, "command"), command)) {
            return true;
        }
    }
    return false;
}

static bool preview(Desk *desk, const json_t *draft, Refusal *refusal) {
    json_t *command = json_object_get(draft, "command");
    if (is_courtesy(desk, command)) {
        lines_add(desk->reply, TONE_INFO, "%s. %s", lookup_text(draft, "label"), lookup_text(draft, "hint"));
    } else if (!obey_show_answer(
                   desk,
                   desk_ask(desk, json_pack("{ss sO*}", "ask", "preview", "command", command), refusal))) {
        return false;
    }
    lines_add_any(desk->reply, TONE_NOTICE, lookup_text(draft, "confirm"));
    hold(desk, command);
    return true;
}

// Asks for what the draft lacks, or else shows or sends it.
static bool pursue(Desk *desk, json_t *draft, Refusal *refusal) {
    json_t *command = json_object_get(draft, "command");
    if (!inputs_are_filled(draft)) {
        desk_keep(&desk->draft, json_incref(draft));
        desk->questions++;
        return true;
    }
    if (!umpiring_add_reason(desk, command, refusal)) {
        return false;
    }
    // A slip of the finger must not end the game, or lose what he has made.
    bool ends = lookup_is(command, "verb", "resign") || lookup_is(command, "verb", "verdict") ||
                lookup_is(command, "verb", "end_campaign");
    if (desk->previewing || (desk->full_screen && (ends || json_object_get(draft, "confirm") != NULL))) {
        return preview(desk, draft, refusal);
    }
    return obey_send(desk, command, refusal);
}

static bool select_piece(Desk *desk, const char *handle, Refusal *refusal) {
    json_t *answer = desk_ask(desk, json_pack("{ss ss}", "ask", "options", "piece", handle), refusal);
    if (answer == NULL) {
        return false;
    }
    desk_reset(desk);
    json_t *options = json_object_get(answer, "options");
    if (json_array_size(options) > 0) {
        obey_offer(desk, phrase("Orders for %s:", names_title(desk->view, handle).text).text, options);
        desk->selected = phrase("%s", handle);
    } else {
        survey_piece(desk->reply, desk->view, handle);
    }
    desk->lens.cursor = lookup_point(names_piece(desk->view, handle), "at");
    return obey_show_answer(desk, answer);
}

static bool act_on(Desk *desk, Reading reading, Refusal *refusal) {
    if (reading.drafts == NULL) {
        return select_piece(desk, reading.piece.text, refusal);
    }
    if (json_array_size(reading.drafts) > 1) {
        obey_offer(desk, "Which do you mean?", reading.drafts);
        desk->unsure = true;
        return true;
    }
    return pursue(desk, json_array_get(reading.drafts, 0), refusal);
}

// A script may not change its mind unless it says so, or an order that was asked about would vanish unseen.
static bool may_change_mind(const Desk *desk) {
    return desk->full_screen || desk->previewing;
}

static bool is_numbered(const char *text) {
    return word_number(words_split(text).items[0]) >= 0;
}

static bool give_order(Desk *desk, const char *text, bool previewing, Refusal *refusal) {
    if (desk->unsure && !is_numbered(text) && !may_change_mind(desk)) {
        return refuse(refusal, "bad_order", "Say by its number which you meant, or cancel that order.");
    }
    Setting setting = {desk_bearings(desk), &desk->enquirer, desk->menu, desk->selected.text};
    Reading reading;
    if (!order_read(setting, text, &reading, refusal)) {
        return false;
    }
    bool settles_doubt = desk->unsure && is_numbered(text);
    desk->previewing = previewing || (desk->previewing && settles_doubt);
    desk->unsure = false;
    desk_keep(&desk->draft, NULL);
    bool done = act_on(desk, reading, refusal);
    json_decref(reading.drafts);
    return done;
}

static bool give_answer(Desk *desk, const char *text, bool previewing, Refusal *refusal) {
    Refusal as_answer = {0};
    json_t *draft = order_continue(desk_bearings(desk), desk->draft, text, &as_answer);
    if (draft != NULL) {
        desk->previewing |= previewing;
        bool done = pursue(desk, draft, refusal);
        json_decref(draft);
        return done;
    }
    // A number would be taken from a menu that is no longer shown.
    bool may_be_order = may_change_mind(desk) && !is_numbered(text);
    Refusal as_order = {0};
    if (may_be_order && give_order(desk, text, previewing, &as_order)) {
        return true;
    }
    if (desk->draft == NULL) {
        return refuse(refusal, as_order.code, "%s", as_order.message);
    }
    return refuse(refusal, as_answer.code, "%s Answer again, or cancel.", as_answer.message);
}

static bool give_json(Desk *desk, const char *text, Refusal *refusal) {
    json_error_t fault;
    json_t *message = json_loads(text, JSON_REJECT_DUPLICATES, &fault);
    if (message == NULL) {
        return refuse(refusal, "bad_json", "That is not JSON: %s, at column %d.", fault.text, fault.column);
    }
    if (json_object_get(message, "ask") == NULL) {
        bool sent = obey_send(desk, message, refusal);
        json_decref(message);
        return sent;
    }
    json_t *answer = desk_ask(desk, message, refusal);
    lines_add_json(desk->reply, answer);
    json_decref(answer);
    return !refused(refusal);
}

bool obey_is_dictation(const Desk *desk, const char *line) {
    Words words = words_split(line);
    // Once the words have been previewed, the question is whether to send them.
    bool asked = desk->held == NULL && lookup_is(inputs_next(desk->draft), "kind", "text");
    return asked && words.count > 0 && !(words.count == 1 && word_is(words.items[0], "cancel"));
}

static bool give_text(Desk *desk, const char *line, Refusal *refusal) {
    json_t *text = json_stringn(line, strcspn(line, "\r\n"));
    if (text == NULL) {
        return refuse(refusal, "bad_order", "Your words must be UTF-8 text.");
    }
    json_t *draft = json_deep_copy(desk->draft);
    inputs_put(draft, text);
    bool done = pursue(desk, draft, refusal);
    json_decref(draft);
    return done;
}

bool obey(Desk *desk, const char *line, Refusal *refusal) {
    desk_clear_reply(desk);
    line += strspn(line, SPACES);
    if (obey_is_dictation(desk, line)) {
        return desk_may_call(desk, refusal) && give_text(desk, line, refusal);
    }
    if (line[0] == '{') {
        return give_json(desk, line, refusal);
    }
    bool previewing = line[0] == '?';
    const char *text = line + previewing;
    if (words_split(text).count == 0) {
        return !previewing || aids_run(desk, "help", refusal);
    }
    if (aids_include(desk, text)) {
        return previewing ? refuse(refusal, "bad_order", "Only an order can be previewed.")
                          : aids_run(desk, text, refusal);
    }
    if (!desk_may_call(desk, refusal)) {
        return false;
    }
    if (desk->held != NULL) {
        desk_keep(&desk->held, NULL);
        desk_keep(&desk->marks, NULL);
        desk->questions++;
    }
    return (desk->draft != NULL ? give_answer : give_order)(desk, text, previewing, refusal);
}
