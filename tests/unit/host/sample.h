// A store in a temporary folder, with games and steps made up for it.
#pragma once

#include "common/text.h"
#include "server/store/members.h"
#include "tests/support/check_json.h"

// Each test gets one of these, with one game at revision 0 whose second seat is the computer's.
typedef struct {
    Phrase folder;
    Phrase database;
    Store *store;
    Listing game;
} Sample;

int sample_open(void **state);
int sample_close(void **state);

#define SAMPLE_TEST(name)                                                                                    \
    static void name##_body(Sample *sample);                                                                 \
    static void name(void **state) {                                                                         \
        name##_body(*state);                                                                                 \
    }                                                                                                        \
    static void name##_body(Sample *sample)

#define WITH_SAMPLE(name) cmocka_unit_test_setup_teardown(name, sample_open, sample_close)

void sample_shut(Sample *sample);
void sample_reopen(Sample *sample);

// Shuts the store, and puts a database of the first release in its place.
void sample_unpack_release(Sample *sample);

// A member with a row in each of the tables for members.
Member sample_add_member(Store *store);

// Changes the database as another program would, with no triggers.
void sample_tamper(const Sample *sample, const char *sql);

Listing sample_game(Store *store, const char *id);

// Appends a step whose texts hold its revision. The first seat gets a frame, and nobody else does.
void sample_append(Store *store, const Listing *game, int revision, const Receipt *receipt);

// Fails unless the game's stored state is the one that sample_append wrote for that revision.
void assert_revision(Store *store, const Listing *game, int revision);

void assert_settles(Store *store);

// Fails unless the store refuses, with the cause in its message.
void assert_fails(Store *store, const char *code, const char *cause);

// Packs every finished game.
void sample_pack(Store *store);

// A step's state, which lasts as long as the test.
json_t *sample_state(const char *text);
