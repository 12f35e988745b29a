#include "tests/properties/judge.h"

PRINTF_LIKE(4, 0)
static void add_fact(Judgement *judgement, json_t *set, int kind, const char *format, va_list arguments) {
    if (set == NULL) {
        return;
    }
    json_t *fact = json_vsprintf(format, arguments);
    json_object_set_new(set, json_string_value(fact), json_true());
    json_decref(fact);
    judgement->kinds |= kind == ROUTINE ? 0 : UINT64_C(1) << kind;
}

void allow(Judgement *judgement, int kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_fact(judgement, judgement->facts, kind, format, arguments);
    va_end(arguments);
}

void allow_later(Judgement *judgement, int kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_fact(judgement, judgement->delayed, kind, format, arguments);
    va_end(arguments);
}

bool judgements_agree(const Judgement *one, const Judgement *other) {
    return !one->everything && !other->everything && json_equal(one->facts, other->facts);
}

// A frame's patch is most of its text, and the judge must not see it.
static json_t *events_of(const Frame *frame) {
    const char *key = "\"events\":";
    const char *events = frame->text ? strstr(frame->text, key) : NULL;
    return events ? json_loads(events + strlen(key), JSON_DISABLE_EOF_CHECK, NULL) : NULL;
}

void judgement_free(Judgement *judgement) {
    json_decref(judgement->facts);
    json_decref(judgement->delayed);
}

Evidence evidence_of(const Game *game, Happening happening, const Step *step) {
    json_t *entry = json_loads(step->entry, 0, NULL);
    Evidence evidence = {.seating = game_seating(game),
                         .actor = happening.command ? happening.seat : NO_SEAT,
                         .command = happening.command,
                         .before = snapshot_truth(game->now),
                         .after = snapshot_truth(step->snapshot),
                         .draws = json_incref(json_object_get(entry, "draws"))};
    FOR_VIEWERS (viewer, evidence.seating) {
        evidence.logs[viewer] = events_of(&step->frames[viewer]);
    }
    json_decref(entry);
    return evidence;
}

void evidence_free(Evidence *evidence) {
    FOR_VIEWERS (viewer, evidence->seating) {
        json_decref((json_t *)evidence->logs[viewer]);
    }
    json_decref((json_t *)evidence->draws);
}

JudgedStep step_judged(Judge *judge, Step *step, Evidence evidence, Seat observer) {
    JudgedStep judged = {step, .evidence = evidence, .judgement = {json_object(), .delayed = json_object()}};
    judged.evidence.observer = observer;
    judge(&judged.evidence, &judged.judgement);
    return judged;
}

JudgedStep judged_step(Judge *judge, const Game *game, Happening happening, Seat observer) {
    JudgedStep refused = {0};
    Step *step = happening_step(game, happening, &refused.refusal);
    return step != NULL ? step_judged(judge, step, evidence_of(game, happening, step), observer) : refused;
}

Step *judged_step_take(JudgedStep *judged) {
    Step *step = judged->step;
    if (step != NULL) {
        evidence_free(&judged->evidence);
    }
    judged->step = NULL;
    return step;
}

void judged_step_free(JudgedStep *judged) {
    step_free(judged_step_take(judged));
    judgement_free(&judged->judgement);
}
