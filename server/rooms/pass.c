#include "server/rooms/pass.h"

#include "server/store/member_seats.h"

#include <stdlib.h>
#include <string.h>

// No token starts so, as they are hexadecimal.
enum { PASS_MARK = 'm' };

// The message is of a length that none in secret.c has.
static Digest key_of(const Digest *server_key, const Digest *seat_token_hash) {
    uint8_t message[DIGEST_SIZE + 1] = {PASS_MARK};
    memcpy(message + 1, seat_token_hash->bytes, DIGEST_SIZE);
    return digest_keyed(server_key, message, sizeof message);
}

Phrase pass_make(const Digest *server_key, const char *device_token, const Digest *seat_token_hash) {
    Digest key = key_of(server_key, seat_token_hash);
    return phrase("%c%s", PASS_MARK, secret_seal(&key, device_token).text);
}

typedef struct {
    Task task;
    GameId game;
    const char *sealed;
    Credential *credential;
} PassReading;

// One that fits no device stays a plain token, which is what a member who is deleted leaves behind.
static void find_device(Store *store, void *context) {
    const PassReading *reading = context;
    int count = 0;
    MemberSeat *seats = store_members_of_game(store, reading->game, &count);
    for (int i = 0; i < count; i++) {
        Digest key = key_of(store_server_key(store), &seats[i].token_hash);
        Secret device_token = secret_unseal(&key, reading->sealed);
        Digest hash = secret_hash(device_token.text);
        Member member = store_find_device(store, &hash);
        if (member.number == seats[i].member && !member.damaged) {
            *reading->credential =
                (Credential){seats[i].token_hash, member.number, member.device, device_token};
        }
    }
    free(seats);
}

static void begin(void *task) {
    task_read(task, find_device, NULL);
}

void pass_read(Task *task, GameId game, const char *token, Credential *credential, Stage *next) {
    *credential = (Credential){.token_hash = secret_hash(token)};
    if (token[0] == PASS_MARK) {
        PassReading reading = {.game = game, .sealed = token + 1, .credential = credential};
        task_spawn(task, memory_copy(&reading, sizeof reading), begin, next);
    } else if (task_wait(task, next)) {
        task_resume(task);
    }
}
