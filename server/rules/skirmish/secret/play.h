// What a rule has to hand while a command is carried out.
#pragma once

#include "protocol/wire.h"
#include "server/rules/ruleset.h"
#include "server/rules/skirmish/known/knowledge.h"
#include "server/rules/skirmish/known/pieces.h"

// Opaque here, so that a rule which does not include secrets.h cannot depend on a secret.
typedef struct Secrets Secrets;

typedef struct Play {
    Board *board;
    Secrets *secrets;
    Dice *dice;
    EventSink *sink;
} Play;

enum {
    TERMS_MAX = 12,
    POOL_MAX = 24,
};

// A number with its working.
typedef struct {
    Modified to;
    int total;
    int count;
    const char *labels[TERMS_MAX];
    int values[TERMS_MAX];
} Tally;

typedef struct {
    int count;
    int faces[POOL_MAX];
} Throw;

void tally_add(Tally *tally, const char *label, int value);
void tally_show(json_t *parent, const Tally *tally);

// The number of dice that a total stands for.
int tally_dice(const Tally *tally);

// Every die of this game is rolled in the open.
Throw play_throw(Play *play, int count);
int throw_count(const Throw *throw, int face);
json_t *throw_show(json_t *event, const char *label, const Throw *throw, const char *needed);

Turn *play_turn(Play *play);
Body *play_body(Play *play, Piece piece);

// Tells everybody of something that befell a piece, or that a player did with one.
json_t *play_announce(Play *play, Piece piece, json_t *event);
json_t *play_report(Play *play, const Deed *deed, json_t *event);

// Ends every aim at the piece.
void play_spoil_aims(Play *play, Piece target);

// Turns a figure toward a point, if he can turn.
void play_face(Play *play, int man, Point toward);
