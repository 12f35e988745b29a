// kohu games LINK
#include "clients/lib/api.h"
#include "clients/lib/secret.h"
#include "clients/terminal/commands.h"
#include "clients/terminal/flags.h"
#include "protocol/lookup.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The nonce opens nothing without the link. It is kept so that each run is the same device.
static Secret own_nonce(Refusal *refusal) {
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/.kohu-device", getenv("HOME") != NULL ? getenv("HOME") : "");
    Secret nonce = secret_make();
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    ssize_t size = (ssize_t)strlen(nonce.hex);
    if (file < 0 || (pread(file, nonce.hex, (size_t)size, 0) != size &&
                     pwrite(file, nonce.hex, (size_t)size, 0) != size)) {
        refuse(refusal, "bad_file", "Cannot keep this device in %s (%s).", path, strerror(errno));
    }
    if (!text_from_hex((uint8_t[SECRET_BYTES]){0}, SECRET_BYTES, nonce.hex)) {
        refuse(refusal, "bad_file", "%s is damaged. Delete it, and try again.", path);
    }
    if (file >= 0) {
        close(file);
    }
    return nonce;
}

static void print_seat(Link link, const json_t *seat) {
    if (link_set_game(&link, lookup_text(seat, "game")) &&
        link_set_token(&link, lookup_text(seat, "token"))) {
        char *address = link_write(&link);
        const char *waiting = lookup_flag(seat, "over") ? "over" : "waiting";
        console_say("%-9s  %s  %s (%s)", lookup_flag(seat, "your_turn") ? "your move" : waiting, address,
                    lookup_text(seat, "title"), lookup_text(seat, "role"));
        free(address);
    }
}

static void print_seats(const Link *device, Refusal *refusal) {
    json_t *answer = api_list_seats(device, refusal);
    const json_t *seats = json_object_get(answer, "seats");
    for (size_t i = 0; i < json_array_size(seats); i++) {
        print_seat(*device, json_array_get(seats, i));
    }
    if (answer != NULL && json_array_size(seats) == 0) {
        console_warn("You have no games on this server.");
    }
    json_decref(answer);
}

Exit my_games_command(int argc, char **argv) {
    Refusal refusal = {0};
    Link link;
    const char *text = flags_sole_argument(argc, argv, "your personal link", &refusal);
    if (text == NULL || !link_read_personal(&link, text, &refusal)) {
        return console_misuse(refusal.message);
    }
    Secret nonce = own_nonce(&refusal);
    json_t *me = refused(&refusal) ? NULL : api_sign_in(&link, nonce.hex, &refusal);
    const char *personal = lookup_text(me, "link");
    if (personal[0] != '\0' && strstr(personal, link.invite) == NULL) {
        console_warn("Your personal link is now %s", personal);
    }
    if (!refused(&refusal)) {
        print_seats(&link, &refusal);
    }
    json_decref(me);
    return refused(&refusal) ? console_fail(refusal.message) : EXIT_DONE;
}
