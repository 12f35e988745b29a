#include "server/referee/keyed_dice.h"

#include "protocol/wire.h"

#include <string.h>

Digest dice_commitment(const Digest *dice_key) {
    return digest_of(dice_key->bytes, DIGEST_SIZE);
}

Digest dice_mix(const Digest *dice_key, const Digest *nonce_hashes, int count) {
    return digest_keyed(dice_key, nonce_hashes, (size_t)count * sizeof *nonce_hashes);
}

static void put_big_endian(uint8_t *out, int value) {
    for (int i = 0; i < 4; i++) {
        out[i] = (uint8_t)((uint32_t)value >> (24 - 8 * i));
    }
}

static uint32_t next_word(KeyedDice *keyed, Stream stream) {
    uint8_t message[12];
    put_big_endian(message, keyed->mark->epoch);
    put_big_endian(message + 4, stream);
    put_big_endian(message + 8, keyed->mark->counters[stream]++);
    Digest digest = digest_keyed(&keyed->key, message, sizeof message);
    uint32_t word = 0;
    for (int i = 0; i < 4; i++) {
        word = word << 8 | digest.bytes[i];
    }
    return word;
}

ForcedDice forced_read(Field faces, int highest) {
    ForcedDice forced = {.count = field_list(faces, 0, FORCED_MAX)};
    if (!field_present(faces)) {
        field_fault(faces, "is missing: it must list what the dice will show.");
    }
    for (int i = 0; i < forced.count; i++) {
        forced.faces[i] = field_int(field_called(field_item(faces, i), "Each die"), 1, highest);
    }
    return forced;
}

int forced_next(ForcedDice *forced, int sides) {
    int face = forced->faces[0];
    memmove(forced->faces, forced->faces + 1, (size_t)--forced->count * sizeof face);
    return int_min(face, sides);
}

Phrase dice_in_words(const int *faces, int count) {
    Phrase words = {""};
    for (int i = 0; i < count; i++) {
        phrase_add(&words, ", ", phrase("%d", faces[i]).text);
    }
    return words;
}

// An entry lists its dice's `sides` only if one of them is not six-sided.
static void record_sides(json_t *entry, size_t earlier_dice, int sides) {
    if (sides == DIE_FACES && json_object_get(entry, "sides") == NULL) {
        return;
    }
    json_t *list = wire_list(entry, "sides");
    while (json_array_size(list) < earlier_dice) {
        json_array_append_new(list, json_integer(DIE_FACES));
    }
    json_array_append_new(list, json_integer(sides));
}

// Returns the face that counts.
static int record_die(KeyedDice *keyed, int face, int sides) {
    json_t *dice = wire_list(keyed->entry, "dice");
    record_sides(keyed->entry, json_array_size(dice), sides);
    if (keyed->forced != NULL && keyed->forced->count > 0) {
        face = forced_next(keyed->forced, sides);
        json_array_append_new(wire_list(keyed->entry, "forced"),
                              json_integer((json_int_t)json_array_size(dice)));
    }
    json_array_append_new(dice, json_integer(face));
    return face;
}

static void record_draw(KeyedDice *keyed, const int terms[3]) {
    json_t *list = json_array();
    for (int i = 0; i < 3; i++) {
        json_array_append_new(list, json_integer(terms[i]));
    }
    json_array_append_new(wire_list(keyed->entry, "draws"), list);
}

static int draw(Dice *dice, DrawKind kind, Stream stream, int count) {
    KeyedDice *keyed = (KeyedDice *)dice;
    // Words from the last, incomplete run of `count` values would favour the low ones.
    const uint64_t words = UINT64_C(1) << 32;
    uint64_t fair = words - words % (uint64_t)count;
    uint32_t word = next_word(keyed, stream);
    while (word >= fair) {
        word = next_word(keyed, stream);
    }
    int value = (int)(word % (uint32_t)count);
    record_draw(keyed, (int[]){(int)stream, count, value});
    return kind == DRAW_DIE ? record_die(keyed, value + 1, count) - 1 : value;
}

KeyedDice keyed_dice(Digest mixed_key, DiceMark *mark, json_t *entry) {
    return (KeyedDice){.dice = {draw}, .key = mixed_key, .mark = mark, .entry = entry};
}
