// One viewer's frame while it is being written.
#pragma once

#include "server/referee/draft.h"

typedef struct {
    JsonWriter writer;
    size_t without_patch;
} Letter;

// Writes his events, and stops where the first member of the patch goes.
Letter letter_open(const Draft *draft, Seat viewer);
bool letter_has_news(const Draft *draft, Seat viewer, const Letter *letter);

// All zero if it has no news: even an empty frame would tell him that something had happened.
Frame letter_close(Draft *draft, Seat viewer, Letter *letter, const char *headline);

void frame_summarise(Frame *frame, const json_t *view);
