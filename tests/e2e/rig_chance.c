// The rigged server's dice and computer players follow from the text in the file $KOHU_RIG_SEED, which each
// test writes. Tokens and ids stay random.
#include "server/referee/game.h"
#include "server/rooms/secret.h"
#include "tests/support/rigged.h"

#include <pthread.h>
#include <stdlib.h>

RIG(game_seat);
RIG(secret_dice_key);
RIG(secret_seed);
RIG(secret_seed_of);

typedef struct {
    const char *name;
    Phrase seed;
    int draws; // since that changed
} Series;

static Phrase read_seed(void) {
    Phrase seed = {""};
    FILE *file = fopen(getenv("KOHU_RIG_SEED"), "r");
    if (file == NULL || fgets(seed.text, sizeof seed.text, file) == NULL) {
        abort();
    }
    fclose(file);
    return seed;
}

static Digest draw(Series *series) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    Phrase seed = read_seed();
    pthread_mutex_lock(&lock);
    series->draws = text_equal(seed.text, series->seed.text) ? series->draws + 1 : 0;
    series->seed = seed;
    Phrase place = phrase("%s %s %d", seed.text, series->name, series->draws);
    pthread_mutex_unlock(&lock);
    return secret_hash(place.text);
}

static uint64_t as_seed(Digest digest) {
    return real_secret_seed_of(&(Credential){.token_hash = digest});
}

Digest rigged_secret_dice_key(void) {
    static Series dice = {.name = "dice"};
    return draw(&dice);
}

// A client's nonce is random, and would be mixed into the dice.
Step *rigged_game_seat(const Game *game, Seat seat, const Player *player, Refusal *refusal) {
    Player seeded = *player;
    seeded.nonce_hash = secret_hash(phrase("seat %d", seat).text);
    return real_game_seat(game, seat, &seeded, refusal);
}

uint64_t rigged_secret_seed(void) {
    static Series computers = {.name = "computers"};
    return as_seed(draw(&computers));
}

uint64_t rigged_secret_seed_of(const Credential *credential) {
    (void)credential;
    return as_seed(secret_hash(read_seed().text));
}
