// From an entry of a record back to the step that it describes.
#include "server/referee/game.h"

#include "common/text.h"
#include "server/referee/clock.h"
#include "server/referee/front.h"

typedef enum {
    ENTRY_OPEN,
    ENTRY_REFRESH,
    ENTRY_TIME_OUT,
    ENTRY_ABSENCE,
    ENTRY_SEAT,
    ENTRY_COMMAND,
    ENTRY_REISSUE,
    ENTRY_DELAY,
} EntryKind;

static Step *repeat_seat(const Game *game, Seat seat, Field entry) {
    Player player = {.name = field_line(field_at(entry, "name"), PLAYER_NAME_MAX)};
    player.computer = field_flag_or(field_at(entry, "computer"), false);
    Field hash = field_at(entry, "nonce_hash");
    if (!text_from_hex(player.nonce_hash.bytes, DIGEST_SIZE, field_text(hash, 2 * DIGEST_SIZE))) {
        field_fault(hash, "must be %d hexadecimal digits.", 2 * DIGEST_SIZE);
    }
    return refused(entry.refusal) ? NULL : game_seat(game, seat, &player, entry.refusal);
}

static Step *repeat_for_a_seat(const Game *game, EntryKind kind, Field entry) {
    Field role = field_at(entry, "role");
    Seat seat = seating_find(game_scenario(game), field_text(role, ROLE_SIZE - 1));
    if (seat == NO_SEAT) {
        field_fault(role, "must be one of this game's roles.");
    }
    if (refused(entry.refusal)) {
        return NULL;
    }
    if (kind == ENTRY_COMMAND) {
        return game_command(game, seat, field_at(entry, "command").json, entry.refusal);
    }
    if (kind == ENTRY_ABSENCE) {
        return game_excuse_absence(game, seat);
    }
    return kind == ENTRY_SEAT ? repeat_seat(game, seat, entry) : game_reissued(game, seat);
}

static Step *repeat_delay(const Game *game, Field entry) {
    int seconds = field_int(field_at(entry, "seconds"), 1, DELAY_SECONDS_MAX);
    Step *step = refused(entry.refusal) ? NULL : game_delayed(game, seconds);
    if (step == NULL) {
        refuse(entry.refusal, "illegal", "There was no deadline to move.");
    }
    return step;
}

static Step *repeat_time_out(const Game *game, Field entry) {
    Field listed = field_at(entry, "late");
    Seats late = field_present(listed) && snapshot_has_teams(game->now) ? 0 : EVERY_SEAT;
    for (int i = 0, count = field_list(listed, 0, SEATS_MAX); i < count; i++) {
        late |= seating_read_seats(game_scenario(game), field_item(listed, i));
    }
    return refused(entry.refusal) ? NULL : game_time_out(game, late, entry.refusal);
}

Step *game_repeat(const Game *game, const json_t *entry, Refusal *refusal) {
    Field root = field_root(entry, refusal);
    if (front_wrote(entry)) {
        return front_repeat(game, root);
    }
    EntryKind kind = field_word(field_at(root, "kind"), WORDS("open", "refresh", "time_out", "absence",
                                                              "seat", "command", "reissue", "delay"));
    Pace pace = pace_read(field_at(root, "clock"));
    if (kind == ENTRY_OPEN && game_revision(game) > 0) {
        refuse(refusal, "illegal", "A game opens only once.");
    }
    if (refused(refusal)) {
        return NULL;
    }
    switch (kind) {
    case ENTRY_OPEN:
        return game_open(game, pace);
    case ENTRY_REFRESH:
        return game_redraw(game);
    case ENTRY_TIME_OUT:
        return repeat_time_out(game, root);
    case ENTRY_DELAY:
        return repeat_delay(game, root);
    default:
        return repeat_for_a_seat(game, kind, root);
    }
}
