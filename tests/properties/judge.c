#include "tests/properties/judge.h"

PRINTF_LIKE(4, 0)
static void add_fact(Judgement *judgement, json_t *set, int kind, const char *format, va_list arguments) {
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

Judgement judgement_of(Judge *judge, const Game *game, Happening happening, const Step *step, Seat observer) {
    json_t *entry = json_loads(step->entry, 0, NULL);
    Evidence evidence = {.seating = game_seating(game),
                         .observer = observer,
                         .actor = happening.command ? happening.seat : NO_SEAT,
                         .command = happening.command,
                         .before = snapshot_truth(game->now),
                         .after = snapshot_truth(step->snapshot),
                         .draws = json_object_get(entry, "draws")};
    FOR_VIEWERS (viewer, game_seating(game)) {
        evidence.logs[viewer] = events_of(&step->frames[viewer]);
    }
    Judgement judgement = {.facts = json_object(), .delayed = json_object()};
    judge(&evidence, &judgement);
    FOR_VIEWERS (viewer, game_seating(game)) {
        json_decref((json_t *)evidence.logs[viewer]);
    }
    json_decref(entry);
    return judgement;
}

JudgedStep judged_step(Judge *judge, const Game *game, Happening happening, Seat observer) {
    JudgedStep judged = {0};
    judged.step = happening_step(game, happening, &judged.refusal);
    if (judged.step != NULL) {
        judged.judgement = judgement_of(judge, game, happening, judged.step, observer);
    }
    return judged;
}

void judged_step_free(JudgedStep *judged) {
    step_free(judged->step);
    judgement_free(&judged->judgement);
}
