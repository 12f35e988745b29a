// What a ruleset lets a human umpire see and do. He may know everything, so these read the truth.
#pragma once

#include "common/refusal.h"
#include "protocol/view.h"
#include "server/rules/dice.h"
#include "server/rules/event_sink.h"
#include "server/rules/picture_list.h"

typedef struct Truth Truth;

typedef struct {
    // As Ruleset's `view`: the truth, with what each side knows marked on it. The `acts` open to him must be
    // a view_list.
    void (*view)(const Truth *truth, View *view);

    // The body of the answer to one of his queries, or NULL with a refusal.
    json_t *(*answer)(const Truth *truth, const json_t *query, Refusal *refusal);

    // Whether an act is well formed and possible. It need not be legal in the game. The referee reads the
    // act's `reason` and `audience`, and tells that audience the reason.
    bool (*check)(const Truth *truth, const json_t *act, Refusal *refusal);

    // Carries out an act that `check` passed. It tells the umpire what he did, and tells a player only what
    // the rules would have him notice.
    void (*apply)(Truth *truth, const json_t *act, Dice *dice, EventSink *sink);

    // Optional: he is rewinding from `undone` to `earlier`. It may refuse, or carry something over.
    bool (*rewind)(Truth *earlier, const Truth *undone, Refusal *refusal);

    // Optional: as Ruleset's `pictures`, by the handles of his view, which `draw_truth` must use too.
    void (*pictures)(const Truth *truth, PictureList *list);
} Desk;
