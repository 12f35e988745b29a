// Puts events, answers and questions into lines.
#pragma once

#include "clients/terminal/play/ui.h"

// Whether it is chat, a ping or an arrow.
bool tell_is_spoken(const json_t *event);

void tell_event(json_t *lines, const json_t *event);
void tell_answer(json_t *lines, const json_t *answer);

// What the player is asked now and how he may answer, or else who is waited for, or the result.
void tell_question(json_t *lines, const PlayUi *ui);
