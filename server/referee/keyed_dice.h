// A served game's dice: HMAC-SHA-256 over (epoch, stream, counter). See docs/developers/protocol.md.
//
// A roll depends only on the key and on counters that are saved with the state, so a restart cannot re-roll.
#pragma once

#include "common/text.h"
#include "server/referee/game.h"

enum { FORCED_MAX = 20 };

// How far the dice have been used.
typedef struct {
    int epoch;
    int counters[STREAMS];
} DiceMark;

// What the umpire has said that the next dice will show. Each is drawn as usual and then overruled, so the
// dice after it fall as they would have. A die with too few sides shows its highest.
typedef struct {
    int faces[FORCED_MAX];
    int count;
} ForcedDice;

typedef struct {
    Dice dice;
    Digest key;
    DiceMark *mark;
    json_t *entry;      // the record's entry, which gets every draw
    ForcedDice *forced; // may be NULL
} KeyedDice;

// The hash that is published when a game is made, before any player has chosen his nonce.
Digest dice_commitment(const Digest *dice_key);

// The key that rolls. No one party can steer it: the server is committed, and each nonce is a player's.
Digest dice_mix(const Digest *dice_key, const Digest *nonce_hashes, int count);

KeyedDice keyed_dice(Digest mixed_key, DiceMark *mark, json_t *entry);

ForcedDice forced_read(Field faces, int highest);

// Takes the first face, for a die of so many sides. There must be one.
int forced_next(ForcedDice *forced, int sides);

// Such as "6, 6, 1".
Phrase dice_in_words(const int *faces, int count);
