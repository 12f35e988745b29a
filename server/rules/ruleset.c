#include "server/rules/ruleset.h"

#include "common/text.h"

enum { RULESETS_MAX = 32 };

const char *const PHASE_WORDS[] = {"setup", "play", "over", NULL};

const Ruleset *ruleset_named(const char *name) {
    for (int i = 0; RULESETS[i] != NULL; i++) {
        if (text_equal(RULESETS[i]->name, name)) {
            return RULESETS[i];
        }
    }
    return NULL;
}

const Ruleset *ruleset_read(Field field) {
    const char *names[RULESETS_MAX + 1] = {NULL};
    for (int i = 0; RULESETS[i] != NULL; i++) {
        names[i] = RULESETS[i]->name;
    }
    return RULESETS[field_word(field, names)];
}

GameStatus ruleset_status(const Ruleset *ruleset, const Truth *truth) {
    return ruleset->status(ruleset->outlook(truth, SPECTATORS).board);
}

bool ruleset_asks(const Ruleset *ruleset, Outlook outlook, const GameStatus *status) {
    // Only in a fixed wait, or with orders due by a deadline, is it a secret who has still to answer.
    if (status->fixed_wait == 0 && ruleset->front == NULL) {
        return status->awaited[outlook.seat];
    }
    View *view = view_new();
    ruleset->view(outlook, view);
    bool asked = view_find(view, "prompt") != NULL;
    view_free(view);
    return asked;
}

View *ruleset_view(const Ruleset *ruleset, const Truth *truth, Seat viewer) {
    View *view = view_new();
    if (viewer == UMPIRE && ruleset->desk != NULL) {
        ruleset->desk->view(truth, view);
    } else {
        ruleset->view(ruleset->outlook(truth, viewer == UMPIRE ? SPECTATORS : viewer), view);
    }
    return view;
}

json_t *ruleset_draw(const Ruleset *ruleset, const Truth *truth, Seat viewer) {
    View *view = ruleset_view(ruleset, truth, viewer);
    view_word(view, "phase", PHASE_WORDS[ruleset_status(ruleset, truth).phase]);
    json_t *drawn = view_draw(view);
    view_free(view);
    return drawn;
}

bool ruleset_check(const Ruleset *ruleset, Outlook outlook, const json_t *command, CheckedCommand *checked,
                   Refusal *refusal) {
    AnyCommand decoded;
    return ruleset->decode(outlook, command, &decoded, refusal) &&
           ruleset->check(outlook, &decoded, checked, refusal);
}
