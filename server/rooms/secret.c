#include "server/rooms/secret.h"

#include "common/text.h"

#include <err.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>

// As with memory, going on would be worse than stopping, and a restart loses nothing.
void secret_random(void *bytes, size_t size) {
    if (RAND_priv_bytes(bytes, (int)size) != 1) {
        errx(EXIT_FAILURE, "OpenSSL has failed, so no secret can be made.");
    }
}

Digest secret_hash(const char *text) {
    return digest_of(text, strlen(text));
}

bool secret_hashes_equal(const Digest *a, const Digest *b) {
    return CRYPTO_memcmp(a->bytes, b->bytes, DIGEST_SIZE) == 0;
}

GameId secret_game_id(void) {
    uint8_t bytes[GAME_ID_BYTES];
    secret_random(bytes, sizeof bytes);
    GameId id;
    text_to_hex(id.text, bytes, sizeof bytes);
    return id;
}

GameId game_id_from(const char *text) {
    GameId id = {""};
    if (text_from_hex((uint8_t[GAME_ID_BYTES]){0}, GAME_ID_BYTES, text)) {
        text_format(id.text, sizeof id.text, "%s", text);
    }
    return id;
}

json_t *secret_link(Phrase site, GameId game, const char *kind, Secret secret) {
    return json_sprintf("%s/g/%s#%s=%s", site.text, game.text, kind, secret.text);
}

static Secret secret_from(const uint8_t bytes[SECRET_BYTES]) {
    Secret secret;
    text_to_hex(secret.text, bytes, SECRET_BYTES);
    return secret;
}

Secret secret_fresh(void) {
    uint8_t bytes[SECRET_BYTES];
    secret_random(bytes, sizeof bytes);
    return secret_from(bytes);
}

static Secret derive(const Digest *server_key, const uint8_t *message, size_t size) {
    return secret_from(digest_keyed(server_key, message, size).bytes);
}

Secret secret_token(const Digest *server_key, const char *given, Nonce nonce) {
    uint8_t message[DIGEST_SIZE + NONCE_BYTES];
    memcpy(message, secret_hash(given).bytes, DIGEST_SIZE);
    memcpy(message + DIGEST_SIZE, nonce.bytes, NONCE_BYTES);
    return derive(server_key, message, sizeof message);
}

// Its message is shorter than any of secret_token's, so neither can be had through the other.
Secret secret_rematch_token(const Digest *server_key, const Digest *earlier_hash) {
    return derive(server_key, earlier_hash->bytes, DIGEST_SIZE);
}

// Its message is longer than any token's.
Secret secret_invitation(const Digest *server_key, GameId game, Seat seat, int revision) {
    Phrase message = phrase("An invitation to seat %d of game %s, at revision %d", seat, game.text, revision);
    return derive(server_key, (const uint8_t *)message.text, strlen(message.text));
}

Secret secret_makers_invitation(const Digest *server_key, GameId game, Seat seat, Seat maker) {
    Phrase message = phrase("An invitation to seat %d of game %s, made by seat %d", seat, game.text, maker);
    return derive(server_key, (const uint8_t *)message.text, strlen(message.text));
}

bool secret_invited_seat(const Listing *listing, const char *invitation, Seat *seat, Refusal *refusal) {
    Digest hash = secret_hash(invitation);
    FOR_HOLDERS (each, listing->seating) {
        if (!listing->seats[each].computer && secret_hashes_equal(&listing->seats[each].invite_hash, &hash)) {
            *seat = each;
            return true;
        }
    }
    return refuse(refusal, "bad_invite",
                  "That is not an invitation to this game. Check that the link is whole.");
}

bool secret_held_seat(const Listing *listing, const Digest *token_hash, Seat *seat, Refusal *refusal) {
    FOR_HOLDERS (each, listing->seating) {
        if (listing->seats[each].claimed &&
            secret_hashes_equal(&listing->seats[each].token_hash, token_hash)) {
            *seat = each;
            return true;
        }
    }
    for (int i = 0; i < listing->campaign.token_count; i++) {
        if (secret_hashes_equal(&listing->campaign.tokens[i].token_hash, token_hash)) {
            *seat = listing->campaign.tokens[i].seat;
            return true;
        }
    }
    return refuse(
        refusal, "bad_token",
        "That link opens no seat in this game. It may be cut short, or have been replaced by a new one.");
}

bool secret_bearers_seat(const Listing *listing, const char *token, Seat *seat, Refusal *refusal) {
    Digest hash = secret_hash(token);
    return secret_held_seat(listing, &hash, seat, refusal);
}

bool secret_has_own_links(const Listing *listing, Refusal *refusal) {
    return !listing_is_battle(listing) ||
           refuse(refusal, "illegal",
                  "This battle is opened by the links of its campaign. Replace the link there.");
}

uint64_t secret_seed(void) {
    uint64_t seed = 0;
    secret_random(&seed, sizeof seed);
    return seed;
}
