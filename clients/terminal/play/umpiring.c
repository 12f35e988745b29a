#include "clients/terminal/play/umpiring.h"

#include "clients/terminal/orders/names.h"
#include "protocol/lookup.h"

static bool is_umpire(const PlayUi *ui) {
    return lookup_is(ui->view, "you", "umpire");
}

// The roles of the sides that he named, by any word of their names. NULL with a refusal.
static json_t *read_audience(const PlayUi *ui, Refusal *refusal) {
    json_t *viewers = json_copy(json_object_get(ui->view, "seats"));
    json_object_set_new(viewers, "spectator", json_pack("{ss}", "name", "Everybody, spectators too"));
    json_t *audience = json_array();
    for (Words words = words_split(ui->audience.text); audience != NULL && !words_done(&words);) {
        if (json_array_append_new(audience, json_string(names_take(viewers, NULL, &words, refusal))) != 0) {
            refuse(refusal, "bad_order", "Nobody here is called \"%s\". Give a side's name, or everybody.",
                   words_peek(&words, 0));
            ui_keep(&audience, NULL);
        }
        words_skip_filler(&words);
    }
    json_decref(viewers);
    return audience;
}

static bool needs_reason(const PlayUi *ui, const json_t *option) {
    return json_object_get(ui->view, "campaign") != NULL || lookup_flag(option, "announced") ||
           word_is_in(lookup_text(json_object_get(option, "command"), "verb"), "message reply ruling");
}

bool umpiring_add_reason(const PlayUi *ui, const json_t *option, Refusal *refusal) {
    json_t *command = json_object_get(option, "command");
    if (!is_umpire(ui)) {
        return true;
    }
    if (ui->reason == NULL) {
        return (ui->audience.text[0] == '\0' && !needs_reason(ui, option)) ||
               refuse(refusal, "bad_order",
                      "That act needs a reason. Give it first, as in: because the ford is flooded");
    }
    if (!lookup_is(command, "verb", "reply") &&
        json_object_set_new(command, "audience", read_audience(ui, refusal)) != 0) {
        return false;
    }
    return json_object_set_new(command, "reason", json_string(ui->reason)) == 0 ||
           refuse(refusal, "bad_order", "The reason must be UTF-8 text.");
}

// It takes the command, which is NULL if its words were not text.
static void send_words(PlayUi *ui, json_t *command, Refusal *refusal) {
    if (json_object_get(ui->view, "umpire") == NULL) {
        refuse(refusal, "bad_order", "This game has no umpire.");
    } else if (command == NULL) {
        refuse(refusal, "bad_order", "Your words must be UTF-8 text.");
    } else {
        ui_send(ui, command, refusal);
    }
    json_decref(command);
}

void umpiring_ruling(PlayUi *ui, const char *words, Refusal *refusal) {
    const char *asking = words[0] != '\0' ? "ask_ruling" : "withdraw_ruling";
    send_words(ui,
               is_umpire(ui) ? json_pack("{ss ss}", "verb", "ruling", "reason", words)
                             : json_pack("{ss ss}", "verb", asking, "text", words),
               refusal);
}

// He gives a seat's whole role, as a word of a name could be the first of his message, and send it astray.
void umpiring_whisper(PlayUi *ui, const char *words, Refusal *refusal) {
    if (!is_umpire(ui)) {
        send_words(ui, json_pack("{ss ss}", "verb", "tell_umpire", "text", words), refusal);
        return;
    }
    size_t length = strcspn(words, " \t:,");
    send_words(ui,
               json_pack("{ss ss% ss}", "verb", "reply", "role", words, length, "reason",
                         words + length + strspn(words + length, " \t:,")),
               refusal);
}

void umpiring_history(PlayUi *ui, Refusal *refusal) {
    if (!is_umpire(ui)) {
        refuse(refusal, "bad_order", "That is for an umpire. Type log for what you have been told.");
        return;
    }
    json_t *answer = ui_ask(ui, json_pack("{ss}", "ask", "history"), refusal);
    size_t i = 0;
    json_t *step = NULL;
    json_array_foreach(json_object_get(answer, "steps"), i, step) {
        lines_add(ui->reply, TONE_INFO, "%d. %s", lookup_int(step, "revision"), lookup_text(step, "text"));
    }
    json_decref(answer);
}

void umpiring_tell_sides(PlayUi *ui, const json_t *answer) {
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach(json_object_get(answer, "sides"), i, side) {
        const json_t *events = json_object_get(side, "events");
        const char *viewer = names_side(ui->view, lookup_text(side, "role"));
        if (json_array_size(events) == 0) {
            lines_add(ui->reply, TONE_INFO, "To %s: %s", viewer, events ? "a change on the map" : "nothing");
        }
        for (size_t k = 0; k < json_array_size(events); k++) {
            lines_add(ui->reply, TONE_INFO, "To %s: %s", viewer,
                      lookup_text(json_array_get(events, k), "text"));
        }
    }
}
