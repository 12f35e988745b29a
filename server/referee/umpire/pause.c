// Play stops when the umpire pauses it or a player asks for a ruling, and goes on when neither holds it.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/checksum.h"
#include "server/referee/clock.h"
#include "server/referee/courtesy.h"
#include "server/referee/umpire/act.h"

static bool is_asked(const Snapshot *snapshot) {
    return snapshot->umpiring.question.text != NULL;
}

bool umpire_holds_play(const Snapshot *snapshot) {
    return snapshot->umpiring.paused || is_asked(snapshot);
}

// Tells everybody what has happened, and what comes of it for the game and its clock.
static void announce(Draft *draft, Seat seat, Phrase happened) {
    bool held = umpire_holds_play(draft->next);
    bool was_held = umpire_holds_play(draft->game->now);
    const char *upshot = was_held ? "The game is still paused." : "The game is paused.";
    draft_announce(draft, seat,
                   wire_event("pause", NULL, "%s %s", happened.text, held ? upshot : "Play goes on."));
    clock_follow_hold(draft);
}

static Step *set_paused(Act *act, bool paused, const char *otherwise) {
    if (act->game->now->umpiring.paused == paused) {
        refuse(act->command.refusal, "illegal", "%s", otherwise);
    }
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    draft.next->umpiring.paused = paused;
    announce(&draft, UMPIRE, phrase("The umpire %s.", paused ? "calls a halt" : "ends the halt"));
    return act_finish(act, &draft);
}

Step *act_pause(Act *act) {
    return set_paused(act, true, "You have already paused the game.");
}

Step *act_resume(Act *act) {
    return set_paused(act, false,
                      is_asked(act->game->now) ? "The game is waiting for your ruling."
                                               : "The game is not paused.");
}

Step *act_ruling(Act *act) {
    if (!is_asked(act->game->now)) {
        refuse(act->command.refusal, "illegal", "Nobody is asking for a ruling.");
    }
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    act->audience[draft.next->umpiring.question.by] = true;
    umpiring_set_question(&draft.next->umpiring, NO_SEAT, NULL);
    act_tell(act, &draft, wire_event("umpire", NULL, "The umpire rules: %s", act->reason));
    announce(&draft, UMPIRE, phrase("The umpire has given a ruling."));
    return draft_finish(&draft);
}

void offer_pause(json_t *menu, const json_t *scenario, const ActsRecord *now) {
    (void)scenario;
    if (now->asked) {
        wire_option(menu, "ruling", "Give your ruling", "The player who asked always hears it.");
    }
    json_t *option =
        now->paused ? wire_option(menu, "resume", "Resume play", NULL)
                    : wire_option(menu, "pause", "Pause play", "Orders are refused, and the clock stops.");
    wire_set_flag(option, "announced", true);
}

bool ruling_is_named(const json_t *command) {
    return lookup_is(command, "verb", "ask_ruling") || lookup_is(command, "verb", "withdraw_ruling");
}

static bool may_ask(const Snapshot *now, Seat seat, Refusal *refusal) {
    if (!courtesy_takes_part(now, seat, refusal)) {
        return false;
    }
    if (now->occupants[UMPIRE].name[0] == '\0') {
        return refuse(refusal, "illegal", "The umpire has not arrived yet.");
    }
    return !is_asked(now) || refuse(refusal, "illegal", "The umpire already has a question to answer.");
}

// The question may give away a plan, so the others learn only that there is one.
static void ask(Draft *draft, Seat seat, const char *text) {
    umpiring_set_question(&draft->next->umpiring, seat, text);
    Phrase name = draft_name(draft, seat);
    announce(draft, seat, phrase("%s asks for a ruling.", name.text));
    json_t *event = wire_event("question", NULL, "%s, to the umpire: %s", name.text, text);
    draft_attribute(draft, seat, event);
    wire_set_flag(event, "private", true);
    events_tell(&draft->sink, seat, json_incref(event));
    events_tell(&draft->sink, UMPIRE, event);
}

Step *ruling_command(const Game *game, Seat seat, const json_t *command, Refusal *refusal) {
    const Snapshot *now = game->now;
    game_takes_commands(game, seat, refusal);
    const char *text = NULL;
    if (lookup_is(command, "verb", "ask_ruling")) {
        Field question = field_called(field_at(field_form(command, refusal), "text"), "Your question");
        text = field_line(question, QUESTION_MAX);
        may_ask(now, seat, refusal);
    } else if (!is_asked(now) || now->umpiring.question.by != seat) {
        refuse(refusal, "illegal", "You have not asked for a ruling.");
    }
    if (refused(refusal) || !command_is_recordable(command, refusal)) {
        return NULL;
    }
    Draft draft = draft_open_command(game, seat, command);
    if (text != NULL) {
        ask(&draft, seat, text);
    } else {
        umpiring_set_question(&draft.next->umpiring, NO_SEAT, NULL);
        announce(&draft, seat, phrase("%s no longer needs a ruling.", draft_name(&draft, seat).text));
    }
    return draft_finish(&draft);
}
