// Game ids, invitations and tokens. Only their hashes are stored, and none but an id is ever logged.
#pragma once

#include "server/store/store.h"

enum {
    SECRET_BYTES = 16,
    NONCE_BYTES = 16,
    SECRET_TEXT_MAX = 128, // the longest text that is worth trying as one
};

// An invitation's code or a token.
typedef struct {
    char text[2 * SECRET_BYTES + 1];
} Secret;

typedef struct {
    uint8_t bytes[NONCE_BYTES];
} Nonce;

// What a caller has shown for a seat: its token, or a pass that stands for that (pass.h).
typedef struct {
    Digest token_hash;
    int64_t member; // these three are zero unless it was a pass
    int64_t device;
    Secret device_token;
} Credential;

void secret_random(void *bytes, size_t size);
Digest secret_dice_key(void);
uint64_t secret_seed(void);
uint64_t secret_seed_of(const Credential *credential); // the same each time
Digest secret_hash(const char *text);

// Takes the same time wherever they differ.
bool secret_hashes_equal(const Digest *a, const Digest *b);

GameId secret_game_id(void);

// What cannot be an id becomes "", which names no game.
GameId game_id_from(const char *text);

// Such as http://HOST/g/ID#seat=TOKEN. A browser never sends what follows the #, so no log can hold it.
json_t *secret_link(Phrase site, GameId game, const char *kind, const char *secret);

// The same for a member's personal link, or a recovery link.
json_t *secret_personal_link(Phrase site, Secret secret);

// Enciphers a secret, or deciphers it. What cannot be one becomes "".
Secret secret_seal(const Digest *key, const char *secret);
Secret secret_unseal(const Digest *key, const char *sealed);

// An invitation, or a token that the host hands over.
Secret secret_fresh(void);

// An invitation that the umpire can be shown again, although only its hash is stored.
Secret secret_invitation(const Digest *server_key, GameId game, Seat seat, int revision);

// Likewise for the game's maker, who takes the seat `maker`.
Secret secret_makers_invitation(const Digest *server_key, GameId game, Seat seat, Seat maker);

// The token that `given`, an invitation or an earlier token, is exchanged for. Whoever made the game knows
// the invitation but not the nonce, and whoever chose the nonce can ask again if the reply is lost.
Secret secret_token(const Digest *server_key, const char *given, Nonce nonce);

// A seat's token in a rematch. It depends on no nonce, so that all of a player's devices can follow.
Secret secret_rematch_token(const Digest *server_key, const Digest *earlier_hash);

// The private half of the key that browsers subscribe to (vapid.h). It lasts as long as the data folder.
Digest secret_push_key(const Digest *server_key);

// Each finds the seat, or refuses with `bad_invite` or `bad_token`.
bool secret_invited_seat(const Listing *listing, const char *invitation, Seat *seat, Refusal *refusal);
bool secret_held_seat(const Listing *listing, const Credential *credential, Seat *seat, Refusal *refusal);

// Refuses for a campaign's battle, which has no links to replace.
bool secret_has_own_links(const Listing *listing, Refusal *refusal);
