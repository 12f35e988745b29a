// Describes what the view holds, in lines.
#pragma once

#include "clients/terminal/play/lines.h"
#include "common/geometry.h"
#include "common/text.h"

void survey_piece(json_t *lines, const json_t *view, const char *handle);
void survey_panel(json_t *lines, const json_t *view, const json_t *panel);
void survey_feature(json_t *lines, const json_t *view, const char *handle);

// The ground at a place and the pieces near it.
void survey_place(json_t *lines, const json_t *view, Point place);

// Every piece, side by side, and every feature and mark.
void survey_pieces(json_t *lines, const json_t *view);
void survey_ground(json_t *lines, const json_t *view);

// Every panel.
void survey_forces(json_t *lines, const json_t *view);

void survey_briefing(json_t *lines, const json_t *view);

// A list of {label, value} rows.
void survey_rows(json_t *lines, const json_t *rows, const char *indent);

// The features that a place is in, or "open ground"; and whether it is unseen.
Phrase survey_footing(const json_t *view, Point place);
