// A commander's or a spectator's queries.
#include "protocol/wire.h"
#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/files/read.h"
#include "server/rules/campaign/known/offers.h"
#include "server/rules/campaign/known/view.h"

static void preview(Standpoint view, const Intent *intent, json_t *answer) {
    wire_set_text(answer, "text", say_intent(view, intent).text);
    const Force *force = troops_force(&intent->troops, intent->force);
    if (force == NULL) {
        return;
    }
    json_t *order =
        show_order((ShownTroops){view.theatre, &intent->troops, view.seat, .hour = view.board->hour}, force);
    json_object_set_new(answer, "order", order);
    if (json_array_size(json_object_get(order, "line")) > 1) {
        json_object_set(wire_mark(answer, "path"), "line", json_object_get(order, "line"));
        json_t *halt = wire_mark(answer, "halt");
        json_object_set(halt, "at", json_object_get(order, "dusk"));
        wire_set_text(halt, "label", "At dusk");
    }
}

static void answer_options(Standpoint view, Field query, json_t *answer) {
    wire_list(answer, "options");
    const char *handle = field_text_or(field_at(query, "piece"), 2 * ROLE_SIZE, NULL);
    const Force *force =
        handle && view.belief ? troops_force(&view.belief->troops, handle_number(handle, 'f')) : NULL;
    if (force != NULL) {
        offers_force(answer, view, force);
    } else if (handle == NULL && view.belief != NULL) {
        offers_general(answer, view);
    } else if (handle != NULL &&
               (view.belief == NULL || !belief_sighting(view.belief, handle_number(handle, 's')))) {
        refuse(query.refusal, "unknown_piece", "You can see no such piece.");
    }
}

static void answer_preview(Standpoint view, Field query, json_t *answer) {
    Field command = field_at(query, "command");
    Command decoded;
    Intent intent;
    if (view.belief == NULL) {
        refuse(query.refusal, "spectator",
               "You are watching this campaign, so you cannot give orders in it.");
    } else if (!json_is_object(command.json)) {
        field_fault(command, "must be a command, in { }.");
    } else if (campaign_decode(view, command.json, &decoded, query.refusal) &&
               command_plan(view, &decoded, &intent, query.refusal)) {
        preview(view, &intent, answer);
    }
}

void answer_timeline(const json_t *history, Field query, json_t *answer) {
    int last = (int)json_object_size(history) - 1;
    if (last < 0) {
        refuse(query.refusal, "not_over", "The timeline is sealed until the campaign is over.");
        return;
    }
    int turn = field_int(field_at(query, "turn"), 0, last);
    json_object_set(answer, "timeline", json_object_get(history, phrase("%d", turn).text));
}

json_t *campaign_answer(Outlook outlook, const json_t *query, Refusal *refusal) {
    Standpoint view = standpoint_of(outlook);
    Field root = field_form(query, refusal);
    const char *ask = field_text(field_at(root, "ask"), HANDLE_MAX);
    json_t *answer = json_object();
    if (text_equal(ask, "options")) {
        answer_options(view, root, answer);
    } else if (text_equal(ask, "preview")) {
        answer_preview(view, root, answer);
    } else if (text_equal(ask, "timeline")) {
        answer_timeline(json_object_get(view.board->ending, "history"), root, answer);
    } else {
        refuse(refusal, "unknown_query", "There is no query called \"%s\".", ask);
    }
    if (refused(refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
