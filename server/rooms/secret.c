#include "server/rooms/secret.h"

#include "common/text.h"

#include <assert.h>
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

json_t *secret_link(Phrase site, GameId game, const char *kind, const char *secret) {
    return json_sprintf("%s/g/%s#%s=%s", site.text, game.text, kind, secret);
}

static Secret secret_from(const uint8_t bytes[SECRET_BYTES]) {
    Secret secret;
    text_to_hex(secret.text, bytes, SECRET_BYTES);
    return secret;
}

json_t *secret_personal_link(Phrase site, Secret secret) {
    return json_sprintf("%s/me#link=%s", site.text, secret.text);
}

static_assert((int)SECRET_BYTES == (int)CIPHER_BLOCK_SIZE, "A secret is enciphered as one block.");

static Secret cipher(const Digest *key, const char *text, bool enciphers) {
    uint8_t block[SECRET_BYTES];
    if (!text_from_hex(block, sizeof block, text)) {
        return (Secret){""};
    }
    digest_cipher(key, block, enciphers);
    return secret_from(block);
}

Secret secret_seal(const Digest *key, const char *secret) {
    return cipher(key, secret, true);
}

Secret secret_unseal(const Digest *key, const char *sealed) {
    return cipher(key, sealed, false);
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

Digest secret_push_key(const Digest *server_key) {
    static const char MESSAGE[] = "The key with which this server signs its requests to push services";
    return digest_keyed(server_key, MESSAGE, strlen(MESSAGE));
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

static bool opens(const Credential *credential, const Digest *token_hash, bool revoked) {
    return secret_hashes_equal(token_hash, &credential->token_hash) && (!revoked || credential->device != 0);
}

bool secret_held_seat(const Listing *listing, const Credential *credential, Seat *seat, Refusal *refusal) {
    FOR_HOLDERS (each, listing->seating) {
        const SeatListing *listed = &listing->seats[each];
        if (listed->claimed && opens(credential, &listed->token_hash, listed->token_revoked)) {
            *seat = each;
            return true;
        }
    }
    for (int i = 0; i < listing->campaign.token_count; i++) {
        const CampaignToken *token = &listing->campaign.tokens[i];
        if (opens(credential, &token->token_hash, token->token_revoked)) {
            *seat = token->seat;
            return true;
        }
    }
    return refuse(
        refusal, "bad_token",
        "That link opens no seat in this game. It may be cut short, or have been replaced by a new one.");
}

bool secret_has_own_links(const Listing *listing, Refusal *refusal) {
    return !listing_is_battle(listing) ||
           refuse(refusal, "illegal",
                  "This battle is opened by the links of its campaign. Replace the link there.");
}

Digest secret_dice_key(void) {
    Digest key;
    secret_random(&key, sizeof key);
    return key;
}

uint64_t secret_seed(void) {
    uint64_t seed = 0;
    secret_random(&seed, sizeof seed);
    return seed;
}

uint64_t secret_seed_of(const Credential *credential) {
    uint64_t seed = 0;
    memcpy(&seed, &credential->token_hash, sizeof seed);
    return seed;
}
