// What is typed by an umpire, or to one.
#pragma once

#include "clients/terminal/play/ui.h"

// Gives an umpire's act the reason and audience that he last typed. It leaves a player's command alone.
bool umpiring_add_reason(const PlayUi *ui, const json_t *option, Refusal *refusal);

// A player asks for a ruling, or with no words withdraws his question. The umpire gives his.
void umpiring_ruling(PlayUi *ui, const char *words, Refusal *refusal);

void umpiring_history(PlayUi *ui, Refusal *refusal);

// Adds to the reply what the preview of an act says that each side would be told.
void umpiring_tell_sides(PlayUi *ui, const json_t *answer);

// A player's private note to the umpire, or the umpire's to the seat whose role comes first.
void umpiring_whisper(PlayUi *ui, const char *words, Refusal *refusal);
