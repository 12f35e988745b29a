#include "server/rules/campaign/commands.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/engagement.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/stages.h"

static void plan_choose(Standpoint view, Field command, Intent *intent) {
    static const char *const DOINGS[] = {
        [WITHDRAW] = "withdraw from", [SCREEN] = "screen", [FIGHT] = "fight"};
    intent->subject = handle_number(field_text(field_at(command, "contact"), HANDLE_MAX), 'c');
    intent->choice = WITHDRAW + field_word(field_at(command, "choice"), CHOICE_WORDS + WITHDRAW);
    const Contact *contact = belief_contact(view.belief, intent->subject);
    if (contact == NULL) {
        refuse(command.refusal, "illegal", "You know of no such contact.");
    } else if (contact->state != CONTACT_CHOOSING) {
        refuse(command.refusal, "illegal", "Both sides have chosen, so it is too late to change.");
    } else {
        intent->text = sentence("You will %s the enemy %s.", DOINGS[intent->choice],
                                say_spot(view.theatre, contact->spot).text);
    }
}

static void resolve_choose(const Session *session, Seat seat, const Intent *intent) {
    engagement_party(engagement_known_as(session->campaign, seat, intent->subject), seat)->choice =
        intent->choice;
}

static void plan_ready(Standpoint view, Field command, Intent *intent) {
    (void)command;
    bool unanswered = false;
    for (int i = 0; i < view.belief->contact_count; i++) {
        const Contact *contact = &view.belief->contacts[i];
        unanswered |= contact->state == CONTACT_CHOOSING && contact->choice == UNCHOSEN;
    }
    intent->text =
        sentence("%s%s", view.board->stage == STAGE_CLOSING ? "You have finished." : "Your orders are in.",
                 unanswered ? " Your standing orders answer the enemy that you have met." : "");
}

static void resolve_ready(const Session *session, Seat seat, const Intent *intent) {
    (void)intent;
    session->campaign->board.ready[seat] = true;
    engagements_choose_for(session->campaign, seat);
}

static void plan_unready(Standpoint view, Field command, Intent *intent) {
    (void)view;
    (void)command;
    intent->text = sentence("The turn will wait for you, until its deadline.");
}

static void resolve_unready(const Session *session, Seat seat, const Intent *intent) {
    (void)intent;
    session->campaign->board.ready[seat] = false;
}

static const CampaignVerb TURN_VERBS[] = {
    {"choose", WHILE_OPEN, plan_choose, resolve_choose},
    {"ready", WHILE_OPEN, plan_ready, resolve_ready},
    {"unready", WHILE_OPEN, plan_unready, resolve_unready},
    {0},
};

static const CampaignVerb *verb_named(const char *name) {
    static const CampaignVerb *const TABLES[] = {ORDER_VERBS, LETTER_VERBS, BATTLE_VERBS, TURN_VERBS};
    for (int i = 0; i < COUNT_OF(TABLES); i++) {
        for (const CampaignVerb *verb = TABLES[i]; verb->name != NULL; verb++) {
            if (text_equal(verb->name, name)) {
                return verb;
            }
        }
    }
    return NULL;
}

static void check_snapshot(Standpoint view, Field command, When when) {
    const Noticeboard *board = view.board;
    int turn = int_min(board->turn, view.theatre->turns);
    if (board->stage == STAGE_MUSTER) {
        refuse(command.refusal, "not_started", "The campaign has not begun.");
    } else if (board->stage == STAGE_OVER) {
        refuse(command.refusal, "game_over", "The campaign is over.");
    } else if (field_int_or(field_at(command, "turn"), 1, TURNS_MAX, turn) != turn) {
        refuse(command.refusal, "stale", "That was meant for another day. It is now day %d.", turn);
    } else if ((when & 1 << board->stage) == 0) {
        refuse(command.refusal, "not_your_turn",
               board->stage == STAGE_CLOSING ? "The last day has been marched."
                                             : "Orders for this day are closed.");
    }
}

const CampaignVerb *command_plan(Standpoint view, const json_t *command, Intent *intent, Refusal *refusal) {
    Field root = field_form(command, refusal);
    const char *name = field_text(field_at(root, "verb"), HANDLE_MAX);
    const CampaignVerb *verb = verb_named(name);
    if (verb == NULL) {
        refuse(refusal, "unknown_verb", "There is no command called \"%s\".", name);
        return NULL;
    }
    check_snapshot(view, root, verb->when);
    if (!refused(refusal)) {
        *intent = (Intent){.troops = view.belief->troops, .command = command};
        verb->plan(view, root, intent);
    }
    return refused(refusal) ? NULL : verb;
}

void command_resolve(const Session *session, Seat seat, const json_t *command) {
    Intent intent;
    Refusal refusal = {0};
    const CampaignVerb *verb =
        command_plan(campaign_standpoint(session->campaign, seat), command, &intent, &refusal);
    if (verb == NULL) {
        return;
    }
    json_t *event = json_pack("{ss ss sb}", "kind", "order", "text", intent.text.text, "private", true);
    if (intent.force > 0) {
        wire_set_format(event, "piece", "f%d", intent.force);
    }
    events_tell(session->sink, seat, event);
    verb->resolve(session, seat, &intent);
    stage_settle(session);
}

static void preview(Standpoint view, const Intent *intent, json_t *answer) {
    wire_set_text(answer, "text", intent->text.text);
    const Force *force = troops_force(&intent->troops, intent->force);
    if (force == NULL) {
        return;
    }
    json_t *order =
        show_order((Parade){view.theatre, &intent->troops, view.seat, view.board->hour, false}, force);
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
    Intent intent;
    if (view.belief == NULL) {
        refuse(query.refusal, "spectator",
               "You are watching this campaign, so you cannot give orders in it.");
    } else if (!json_is_object(command.json)) {
        field_fault(command, "must be a command, in { }.");
    } else if (command_plan(view, command.json, &intent, query.refusal) != NULL) {
        preview(view, &intent, answer);
    }
}

json_t *command_answer(Standpoint view, const json_t *query, Refusal *refusal) {
    Field root = field_form(query, refusal);
    const char *ask = field_text(field_at(root, "ask"), HANDLE_MAX);
    json_t *answer = json_object();
    if (text_equal(ask, "options")) {
        answer_options(view, root, answer);
    } else if (text_equal(ask, "preview")) {
        answer_preview(view, root, answer);
    } else if (text_equal(ask, "timeline")) {
        json_object_update_new(answer, show_timeline(json_object_get(view.board->ending, "history"), root));
    } else {
        refuse(refusal, "unknown_query", "There is no query called \"%s\".", ask);
    }
    if (refused(refusal)) {
        json_decref(answer);
        return NULL;
    }
    return answer;
}
