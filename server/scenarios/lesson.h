// A scenario's `lesson`: steps of teaching text, which a client chooses among by what its player sees
// (docs/reference/files.md). No rule reads them.
#pragma once

#include "common/embedded.h"
#include "common/field.h"

// The stock lesson of that name, or NULL.
const EmbeddedFile *lesson_named(const char *name);

// Checks the scenario's lesson, if it has one.
void lesson_check(Field scenario);

// What the front page shows of the stock ones: `lessons` in schemas/http.schema.json's Catalogue.
json_t *lesson_catalogue(void);
