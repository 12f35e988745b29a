// Rallying (section 8).
#pragma once

#include "server/rules/tupara/known/army.h"

typedef struct {
    int needs; // before modifiers
    int commander;
    int out_of_sight;
    int ground;
    bool in_cover;
} Rally;

Rally rally_of(Viewpoint view, int stand);

// On the bare die.
int rally_throw_needed(const Table *rules, Rally rally);

// What a roll or a preview says that it needs, and the terms behind that.
Phrase rally_score_text(const Table *rules, Rally rally);
void rally_show_working(json_t *parent, Rally rally);
