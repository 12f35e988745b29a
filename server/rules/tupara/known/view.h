// Draws a viewer's knowledge in the view's vocabulary (protocol/schemas/view.schema.json).
#pragma once

#include "protocol/jotting.h"
#include "server/rules/tupara/known/likeness.h"

// Builds the parts that never change, which the ground keeps.
void view_prepare(Ground *ground);

// One feature of the view's `terrain`.
json_t *view_draw_feature(const Ground *ground, int index);

json_t *view_of(Viewpoint view);

// The two halves of a Shortcut.
json_t *view_gist(Viewpoint view);
Jotting *view_parts(Viewpoint view, const Likeness *alike);

// Parts of view_parts.
json_t *view_draw_terrain(const Board *board);
json_t *view_draw_marks(Viewpoint view); // an object with `marks`, if there are any
void view_draw_pieces(Viewpoint view, const Likeness *alike, Jotting *out);
void view_draw_panels(Viewpoint view, const Likeness *alike, Jotting *out);
