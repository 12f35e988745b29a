// Each defender's journal, and the chain of salted hashes that binds him to it.
//
// Every public step renews every commitment, whether or not anything was written, so a new hash says nothing.
#include "protocol/lookup.h"
#include "server/rules/open/secret/real_table.h"

#include <openssl/sha.h>
#include <stdlib.h>

enum { SALT_DRAWS = 8, SALT_DRAW_VALUES = 1 << 16 }; // 128 bits
enum { NONCES = 1 << 30 };

json_t *real_line(const Truth *truth, const char *act, const Piece *piece) {
    json_t *line = json_pack("{ss}", "act", act);
    if (piece != NULL) {
        wire_set_text(line, "name", real_name(truth, piece));
        wire_set_text(line, "kind", truth->board.layout->rules.kind_words[piece->kind]);
        wire_set_flag(line, "dummy", piece->is_dummy);
    }
    if (piece != NULL && piece->presence == ON_TABLE) {
        wire_set_point(line, "at", piece->at);
        wire_set_int(line, "facing", piece->facing);
        wire_set_int(line, "size", piece->width);
        wire_set_int(line, "depth", piece->depth);
        wire_set_text(line, "symbol", truth->board.layout->rules.kinds[piece->kind].symbol);
    }
    return line;
}

void real_begin_journal(Play *play, int seal, Stream stream) {
    Phrase salt = {""};
    for (int i = 0; i < SALT_DRAWS; i++) {
        phrase_add(&salt, "", phrase("%04x", (unsigned)dice_pick(play->dice, stream, SALT_DRAW_VALUES)).text);
    }
    real_state(play->truth)->journals[seal] = json_pack("{sss{}}", "salt", salt.text, "pages");
}

// Each seal is made in the same step, and a game that has none has no pages.
static int open_page(const RealBoard *board) {
    for (int seal = 0; seal < SEALS; seal++) {
        if (board->seals[seal].first[0] != '\0') {
            return board->stamps + 1;
        }
    }
    return 0;
}

static const char *page_text(const json_t *journal, int page) {
    const char *text =
        json_string_value(json_object_get(json_object_get(journal, "pages"), phrase("%d", page).text));
    return text != NULL ? text : "";
}

void real_write(Truth *truth, int seal, json_t *line) {
    RealState *state = real_state(truth);
    json_t *journal = state->journals[seal];
    if (journal != NULL) {
        int page = open_page(&state->board);
        char *text = wire_dump(line);
        json_t *pages = json_copy(json_object_get(journal, "pages"));
        json_object_set_new(pages, phrase("%d", page).text,
                            json_sprintf("%s%s\n", page_text(journal, page), text));
        state->journals[seal] = json_pack("{ssso}", "salt", lookup_text(journal, "salt"), "pages", pages);
        json_decref(journal);
        free(text);
    }
    json_decref(line);
}

static void extend(Commitment *commitment, const json_t *journal, int page) {
    json_t *message = json_sprintf("%s\n%s\n%s", lookup_text(journal, "salt"), commitment->latest,
                                   page_text(journal, page));
    uint8_t hash[SHA256_DIGEST_LENGTH];
    SHA256((const uint8_t *)json_string_value(message), json_string_length(message), hash);
    text_to_hex(commitment->latest, hash, sizeof hash);
    if (page == 0) {
        memcpy(commitment->first, commitment->latest, sizeof commitment->first);
    }
    json_decref(message);
}

// A take-back has a page hashed again. Without a fresh nonce, an equal hash would show that it is unchanged.
void real_announce(Play *play, json_t *event) {
    RealState *state = real_state(play->truth);
    int page = open_page(&state->board);
    int nonce = dice_pick(play->dice, STREAM_SHUFFLE, NONCES);
    for (int seal = 0; seal < SEALS; seal++) {
        real_write(play->truth, seal, json_pack("{sssi}", "act", "nonce", "nonce", nonce));
    }
    for (int seal = 0; seal < SEALS; seal++) {
        if (state->journals[seal] != NULL) {
            extend(&state->board.seals[seal], state->journals[seal], page);
        }
    }
    state->board.stamps = page;
    wire_set_int(wire_object(event, "facts"), "stamp", page);
    open_announce(play, event);
}

void real_open_seals(const Truth *truth, View *view) {
    for (int seal = 0; seal < SEALS; seal++) {
        const json_t *journal = real_state(truth)->journals[seal];
        if (journal != NULL) {
            view_share(view_object(view, "journals"), real_seal_name(truth->board.layout, seal), journal);
        }
    }
}
