#include "server/audit/draws.h"

#include "protocol/lookup.h"
#include "server/referee/keyed_dice.h"

#include <string.h>

enum { DRAW_PARTS = 3 };

typedef struct {
    const Record *record;
    Refusal *refusal;
    Digest rolling_key;
    DiceMark mark;
    ForcedDice forced; // as the umpire's commands so far have left them
} Redraw;

static bool is_umpires(Field entry, const char *verb) {
    return lookup_is(entry.json, "role", "umpire") &&
           lookup_is(json_object_get(entry.json, "command"), "verb", verb);
}

// It is that of the last to sit there before the start. The umpire's hand-over to the computer brings none.
static Digest nonce_hash_of(const Record *record, Seat seat, Refusal *refusal) {
    Digest hash = {{0}};
    bool taken = false;
    for (int i = 0; i < record->entry_count; i++) {
        Field entry = record_entry(record, i, refusal);
        const json_t *command = json_object_get(entry.json, "command");
        if (lookup_is(entry.json, "kind", "seat") && lookup_is(entry.json, "role", record->roles[seat]) &&
            !lookup_flag(entry.json, "substitute")) {
            hash = record_digest(field_at(entry, "nonce_hash"));
            taken = true;
        }
        taken |= is_umpires(entry, "hand_over") && lookup_is(command, "role", record->roles[seat]);
    }
    if (!taken) {
        refuse(refusal, "mismatch", "No step in \"commands\" seats a player as %s.", record->roles[seat]);
    }
    return hash;
}

static Digest rolling_key_of(const Record *record, Refusal *refusal) {
    Digest hashes[SEATS_MAX];
    FOR_SEATS (seat, record->seating) {
        hashes[seat] = nonce_hash_of(record, seat, refusal);
    }
    return dice_mix(&record->dice_key, hashes, record->seating.seats);
}

static int draw_again(Redraw *redraw, Stream stream, int count) {
    json_t *jotter = json_object();
    KeyedDice keyed = keyed_dice(redraw->rolling_key, &redraw->mark, jotter);
    int value = dice_pick(&keyed.dice, stream, count);
    json_decref(jotter);
    return value;
}

static int sides_of_die(Field entry, int die) {
    Field sides = field_at(entry, "sides");
    return field_present(sides) ? field_int(field_item(sides, die), 2, DIE_SIDES_MAX) : DIE_FACES;
}

// Returns the face that it shows if it could be a die of so many sides, and otherwise 0.
static int check_draw(Redraw *redraw, int index, Field draw, int sides) {
    field_list(draw, DRAW_PARTS, DRAW_PARTS);
    Stream stream = field_int(field_item(draw, 0), 0, STREAMS - 1);
    int count = field_int(field_item(draw, 1), 1, INT32_MAX);
    int given = field_int(field_item(draw, 2), 0, INT32_MAX);
    int due = draw_again(redraw, stream, count);
    if (given != due) {
        record_refuse_entry(redraw->record, index, redraw->refusal,
                            "%s drew %d, but the dice key and the players' nonces give %d.", draw.path, given,
                            due);
    }
    return count == sides ? due + 1 : 0;
}

// A take-back or a rewind starts the next epoch, and the counters again.
static void turn_epoch(Redraw *redraw, Field epoch) {
    int next = redraw->mark.epoch + 1;
    if (field_int(epoch, 1, INT32_MAX) != next) {
        field_fault(epoch, "must be %d, which is the next.", next);
    }
    redraw->mark = (DiceMark){.epoch = next};
    redraw->forced = (ForcedDice){0};
}

// The referee would catch a forged umpire too, but only in a step that it can repeat.
static void heed_forcing(Redraw *redraw, int index) {
    Field entry = record_entry(redraw->record, index, redraw->refusal);
    if (!is_umpires(entry, "force")) {
        return;
    }
    if (!redraw->record->seating.umpired) {
        record_refuse_entry(redraw->record, index, redraw->refusal, "this game had no umpire to force dice.");
    }
    redraw->forced = forced_read(field_at(field_at(entry, "command"), "faces"), DIE_SIDES_MAX);
}

// Returns how many of the step's dice were forced. They are its first, and must be marked and as he said.
static int check_forced(Redraw *redraw, int index, int dice_count) {
    Field entry = record_entry(redraw->record, index, redraw->refusal);
    Field marks = field_at(entry, "forced");
    int due = int_min(redraw->forced.count, dice_count);
    int marked = field_list(marks, 0, INT32_MAX);
    if (marked != due) {
        record_refuse_entry(redraw->record, index, redraw->refusal,
                            "%s marks %d dice, but the umpire had forced %d.", marks.path, marked, due);
    }
    for (int i = 0; i < due; i++) {
        Field die = field_item(field_at(entry, "dice"), i);
        int sides = sides_of_die(entry, i);
        if (field_int(die, 1, sides) != forced_next(&redraw->forced, sides) ||
            field_int(field_item(marks, i), 0, INT32_MAX) != i) {
            record_refuse_entry(redraw->record, index, redraw->refusal,
                                "%s is not the die that the umpire forced.", die.path);
        }
    }
    return due;
}

// A list that is too long must say so, and not stop in the middle of a number.
static void list_step(Phrase *steps, int step) {
    static const char MORE[] = "and more";
    if (strstr(steps->text, MORE) == NULL) {
        bool fits = strlen(steps->text) + DIGITS_SIZE + sizeof MORE < sizeof steps->text;
        phrase_add(steps, ", ", fits ? phrase("%d", step).text : MORE);
    }
}

// Without the rules, a pick among six cannot be told from a die. So the dice must be among the draws, in
// order.
static void check_entry(Redraw *redraw, int index, DrawCount *count) {
    Field entry = record_entry(redraw->record, index, redraw->refusal);
    Field dice = field_at(entry, "dice");
    int dice_count = field_list(dice, 0, INT32_MAX);
    int draw_count = field_list(field_at(entry, "draws"), 0, INT32_MAX);
    if (field_present(field_at(entry, "sides"))) {
        field_list(field_at(entry, "sides"), dice_count, dice_count);
    }
    int forced = check_forced(redraw, index, dice_count);
    int matched = 0;
    for (int i = 0; i < draw_count && !refused(redraw->refusal); i++) {
        int sides = matched < dice_count ? sides_of_die(entry, matched) : 0;
        int face = check_draw(redraw, index, field_item(field_at(entry, "draws"), i), sides);
        matched += face != 0 && (matched < forced || field_int(field_item(dice, matched), 1, sides) == face);
    }
    if (matched < dice_count) {
        record_refuse_entry(redraw->record, index, redraw->refusal, "%s is not what the dice key rolled.",
                            dice.path);
    }
    count->draws += draw_count;
    count->dice += dice_count;
    count->forced += forced;
    if (forced > 0) {
        list_step(&count->forced_at, index + 1);
    }
}

bool draws_check(const Record *record, DrawCount *count, Refusal *refusal) {
    if (memcmp(dice_commitment(&record->dice_key).bytes, record->commitment.bytes, DIGEST_SIZE) != 0) {
        return refuse(refusal, "mismatch", "The hash of \"dice.key\" is not \"dice.commitment\".");
    }
    Redraw redraw = {record, refusal, rolling_key_of(record, refusal), {0}, {{0}, 0}};
    for (int i = 0; i < record->entry_count && !refused(refusal); i++) {
        Field epoch = field_at(record_entry(record, i, refusal), "epoch");
        if (field_present(epoch)) {
            turn_epoch(&redraw, epoch);
        }
        check_entry(&redraw, i, count);
        heed_forcing(&redraw, i);
    }
    return !refused(refusal);
}
