// A game on the open table under the real referee. JSON is written with ' for ", and places are in inches.
#pragma once

#include "protocol/lookup.h"
#include "tests/support/check_json.h"
#include "tests/support/sitting.h"

enum { RED, BLUE, GREEN };

// A bare table of 48 by 36 inches on a clear day, with no deployment and all moving at once, under the patch.
// The first sides are red, blue and green, with those lists of pieces; green plays only if it has one.
void table_open(const char *red, const char *blue, const char *green, const char *patch);
void table_open_resolved(json_t *scenario, uint64_t seed); // takes the scenario

// A cmocka teardown.
int table_close(void **state);

#define TABLE_TEST(name) cmocka_unit_test_teardown(name, table_close)

Sitting *table_sitting(void);

// The game again, from its last saved state. The caller frees it.
Game *table_reloaded(void);

// The command must be accepted. Each viewer's patches must then add up to his view, as must a reloaded
// game's.
void table_do(Seat seat, const char *command);

// The refusal's message.
Phrase table_refusal(Seat seat, const char *command);

// The caller frees the answer.
json_t *table_ask(Seat viewer, const char *query);

// The viewer's frame from the last command, or "" if he had none.
const char *table_frame(Seat viewer);

const json_t *table_member(Seat viewer, const char *key);
const json_t *table_piece(Seat viewer, const char *handle); // or NULL
int table_count(Seat viewer, const char *key);

#define assert_told(viewer, words) assert_non_null(strstr(table_frame(viewer), words))
#define assert_not_told(viewer, words) assert_null(strstr(table_frame(viewer), words))
#define assert_no_frame(viewer) assert_string_equal(table_frame(viewer), "")

void assert_piece_at(Seat viewer, const char *handle, double x, double y);
