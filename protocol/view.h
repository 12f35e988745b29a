// What one viewer sees, held as flat records and put into JSON only where it has changed.
//
// A view is objects, lists and parts. A part is a record, and a function that draws it. The function is
// handed nothing else that can change, so two parts with the same bytes draw alike, and neither is drawn when
// views are compared. Nobody has to list what a drawing depends on:
//
//     static void draw_horse(json_t *pieces, const void *setting, const void *record) {
//         const Horse *horse = record;
//         wire_set_point(wire_object(pieces, horse_handle(horse).text), "at", horse->at);
//     }
//
//     VIEW_PART_FROM(view_object(view, "pieces"), draw_horse, setting, board->horses[i]);
//
// A member belongs to one part, or is an object or a list that holds parts: two parts never draw the same
// member. A view borrows keys, words and whatever its records point to.
#pragma once

#include "common/json_writer.h"

// A whole view, or an object or a list inside one.
typedef struct View View;

// Adds members to an object, or items to a list. `fixed` never changes during the game, as a setting does
// not. A record that points to something that can change is safe but slow, as it is drawn at every step. A
// drawing may keep no JSON that it makes: see json_memory.h.
typedef void Drawing(json_t *parent, const void *fixed, const void *record);

View *view_new(void);
void view_free(View *whole);

// Each finds the member, or adds an empty one. A list holds only parts, and is drawn whole if one changes.
View *view_object(View *parent, const char *key);
View *view_list(View *parent, const char *key);

// An object or a list, or NULL.
View *view_find(const View *parent, const char *key);
void view_remove(View *parent, const char *key);

// Returns the part's record, zeroed, to fill in. Set it member by member: assigning a whole struct can leave
// its padding unlike the next one's.
void *view_part(View *parent, Drawing *draw, const void *fixed, size_t size);
#define VIEW_PART(parent, draw, fixed, Record) ((Record *)view_part(parent, draw, fixed, sizeof(Record)))

// A part whose record exists already, and outlasts the view.
void view_part_from(View *parent, Drawing *draw, const void *fixed, const void *record, size_t size);
#define VIEW_PART_FROM(parent, draw, fixed, record)                                                          \
    view_part_from(parent, draw, fixed, &(record), sizeof(record))

// Parts of one member each. A NULL word or value is left out, and so is a false flag.
void view_word(View *object, const char *key, const char *word);
void view_int(View *object, const char *key, int value);
void view_flag(View *object, const char *key, bool flag);

// For JSON that is drawn once and never changed, such as a map or yesterday's report.
void view_share(View *object, const char *key, const json_t *value);

// For what is seldom in a view, and so not worth a record. It takes the value.
void view_put(View *object, const char *key, json_t *value);

// The caller owns the JSON, but it may share parts, so he must not change any below the top. NULL for NULL.
json_t *view_draw(const View *view);

// The same, but of its objects and lists only those with these keys.
json_t *view_draw_some(const View *view, const char *const *keys);

// The text that a part gives the object's member, or NULL. It draws parts only until one has it. The caller
// frees it.
char *view_text(const View *object, const char *key);

// As patch_write. `neighbour`, unless NULL, was the `after` of another call, whose two views still exist. An
// object that has changed just as it did there is not drawn again, so a team-mate's patch costs little.
void view_write_patch(JsonWriter *writer, const View *before, View *after, const View *neighbour);
