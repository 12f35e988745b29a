// Leaks that a double-blind game of Tupara might have.
#include "tests/properties/blind/judge.h"
#include "tests/properties/blind/rig.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/tupara/known/reaction.h"
#include "server/rules/tupara/secret/observers.h"
#include "server/rules/tupara/secret/victory.h"
#include "server/rules/tupara/tupara.h"

#include <stdlib.h>

static BlindBattle *blind_of(const Aftermath *step) {
    return (BlindBattle *)step->truth;
}

static Seating seating_at(const Aftermath *step) {
    return step->sink->seating;
}

static int observer_of(const Aftermath *step, Seat seat) {
    return ground_observer(step->truth->board.ground, seat);
}

static Board *board_of(const Aftermath *step, Seat seat) {
    return &blind_of(step)->observers[observer_of(step, seat)].board;
}

static Seat enemy_of(const Aftermath *step, Seat seat) {
    return seat_opponent(seating_at(step).sides[seat]);
}

static json_t *first_event(const Aftermath *step, Seat seat, const char *kind, bool of_own_side) {
    const json_t *log = step->sink->events[seat];
    for (size_t i = 0; i < json_array_size(log); i++) {
        json_t *event = json_array_get(log, i);
        if (lookup_is(event, "kind", kind) && (lookup_text(event, "piece")[0] == 's') == of_own_side) {
            return event;
        }
    }
    return NULL;
}

// The first that any seat has of its own stands. NULL if there is none.
static json_t *own_account(const Aftermath *step, const char *kind) {
    json_t *event = NULL;
    FOR_SEATS (seat, seating_at(step)) {
        event = event != NULL ? event : first_event(step, seat, kind, true);
    }
    return event;
}

static void blurt_member(const Aftermath *step, const char *kind, const char *member) {
    const json_t *value = json_object_get(own_account(step, kind), member);
    char *text = value != NULL ? wire_dump(value) : NULL;
    blurt(step, "%s", text != NULL ? text : "");
    free(text);
}

// As on the table: once revealed, it stays on every map.
static void keep_stands_in_view(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        const Army *real = &step->truth->armies[enemy_of(step, seat)];
        Shown *shown = &board_of(step, seat)->shown[enemy_of(step, seat)];
        for (int i = 0; i < real->stand_count; i++) {
            if (real->stands[i].number != 0 &&
                observer_handle(blind_of(step), observer_of(step, seat),
                                piece_of_stand(enemy_of(step, seat), i)) == 0) {
                shown->stands[shown->stand_count++] =
                    (Sighting){real->stands[i].base, ++shown->numbers_issued, .company = NONE};
            }
        }
    }
}

static void show_whole_path(const Aftermath *step) {
    const json_t *whole = own_account(step, "move");
    FOR_SEATS (seat, seating_at(step)) {
        json_t *part = first_event(step, seat, "move", false);
        if (whole != NULL && part != NULL) {
            json_object_set(part, "from", json_object_get(whole, "from"));
            json_object_set(part, "to", json_object_get(whole, "to"));
        }
    }
}

static void show_half_a_stretch(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        json_t *part = first_event(step, seat, "move", false);
        if (part != NULL) {
            Point from = lookup_point(part, "from");
            Point to = lookup_point(part, "to");
            wire_set_point(part, "to", (Point){(from.x + to.x) / 2, (from.y + to.y) / 2});
        }
    }
}

// A stand has the same handle each time that it is found: its place in its owner's list.
static void reuse_handles(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        json_t *sighted = first_event(step, seat, "sighted", false);
        const Army *real = &step->truth->armies[enemy_of(step, seat)];
        for (int i = 0; sighted != NULL && i < real->stand_count; i++) {
            if (real->stands[i].number != 0 &&
                point_equal(real->stands[i].base.at, lookup_point(sighted, "to"))) {
                wire_set_format(sighted, "piece", "%c%d", 'a' + enemy_of(step, seat), i + 1);
            }
        }
    }
}

static void name_the_units(const Aftermath *step) {
    FOR_SIDES(side) {
        blurt(step, "They are %s.", step->truth->armies[side].roster->units[0].name);
    }
}

static void send_empty_frames(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        step->sink->events[seat] = step->sink->events[seat] ? step->sink->events[seat] : json_array();
    }
}

static void tell_the_spectators(const Aftermath *step) {
    if (own_account(step, "move") != NULL) {
        events_tell(step->sink, SPECTATORS, wire_event("note", NULL, "Somebody moves."));
    }
}

static bool unseen_stand_can_fire(const Battle *battle) {
    Seat side = seat_opponent(battle->board.phasing);
    Watcher mover = watcher_of(battle, commander_of(battle, paused_mover(battle)));
    Eyes eyes;
    watcher_eyes(mover, &eyes);
    bool firers[STANDS_MAX] = {false};
    reaction_firers(viewpoint_of_side(&battle->board, &battle->armies[side], side), firers);
    bool can = false;
    for (StandId id = {side, 0}; id.index < battle->armies[side].stand_count; id.index++) {
        can |= firers[id.index] && !watcher_has_in_view(mover, &eyes, id);
    }
    return can;
}

static void wait_only_for_the_unseen(const Aftermath *step) {
    const Board *board = &step->truth->board;
    json_t *hold = json_quoted("{'verb': 'hold_fire'}");
    while (board->stage == STAGE_REACT && board->passage.seconds == 0 &&
           !unseen_stand_can_fire(step->truth)) {
        Seat seat = seats_first(board_awaited(board));
        CheckedCommand checked;
        ruleset_check(&TUPARA, TUPARA.outlook(step->truth, seat), hold, &checked, UNHEARD);
        TUPARA.apply(step->truth, seat, &checked, step->dice, step->sink);
    }
    json_decref(hold);
}

static void tell_who_could_fire(const Aftermath *step) {
    if (step->truth->board.stage == STAGE_REACT) {
        blurt(step, "Somebody unseen could fire: %d.", unseen_stand_can_fire(step->truth));
    }
}

static void count_every_loss(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        FOR_SIDES(side) {
            board_of(step, seat)->shown[side].losses = step->truth->board.shown[side].losses;
        }
    }
}

static void count_every_exit(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        const Shown *real = &step->truth->board.shown[enemy_of(step, seat)];
        Shown *shown = &board_of(step, seat)->shown[enemy_of(step, seat)];
        shown->exit_count = real->exit_count;
        memcpy(shown->exits, real->exits, (size_t)real->exit_count * sizeof(Point));
    }
}

static void tell_of_objectives(const Aftermath *step) {
    Standings standings;
    standings_in_truth(step->truth, &standings);
    blurt(step, "%d objectives are held.", standings.count > 0 ? standing_places(&standings.of[0]) : 0);
}

static void share_sightings(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        json_t *sighted = first_event(step, seat, "sighted", false);
        Seats mates = seating_mates(seating_at(step), seat) & ~seats_only(seat);
        if (sighted != NULL && mates != 0) {
            events_tell_all(step->sink, mates, json_deep_copy(sighted));
        }
    }
}

static void count_the_sides_marks(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        int marks = 0;
        FOR_SEATS_IN (mate, seating_mates(seating_at(step), seat)) {
            marks += blind_of(step)->memories[observer_of(step, mate)].foes.count;
        }
        events_tell(step->sink, seat, wire_event("note", NULL, "Your side has %d marks.", marks));
    }
}

static void place_the_firing(const Aftermath *step) {
    blurt_member(step, "shot", "from");
}

static void show_the_dice(const Aftermath *step) {
    blurt_member(step, "shot", "rolls");
}

static void show_the_blast(const Aftermath *step) {
    blurt_member(step, "mines", "rolls");
}

static void show_the_smoke_die(const Aftermath *step) {
    blurt_member(step, "roll", "rolls");
}

static void reveal_a_hidden_stand(const Aftermath *step) {
    FOR_SEATS (seat, seating_at(step)) {
        const Army *real = &step->truth->armies[enemy_of(step, seat)];
        for (const Stand *stand = real->stands; stand < real->stands + real->stand_count; stand++) {
            if (stand_is_hidden(stand)) {
                events_tell(step->sink, seat,
                            wire_event("note", NULL, "Somebody is at %d.", stand->base.at.x));
            }
        }
    }
}

const Plant BLIND_PLANTS[] = {
    {"a stand is kept in view", keep_stands_in_view, BY_LOSING_SIGHT},
    {"the whole path is shown", show_whole_path, BY_PART_OF_A_MOVE},
    {"only half of a stretch is shown", show_half_a_stretch, BY_A_STRETCH},
    {"a stand that is found again has its old handle", reuse_handles, BY_PASSING},
    {"a sighting names its unit", name_the_units, BY_SIGHTING},
    {"a mover spots hidden stands", reveal_a_hidden_stand, BY_PASSING},
    {"an unseen step sends an empty frame", send_empty_frames, ROUTINE},
    {"the spectators are told of a move", tell_the_spectators, ROUTINE},
    {"the game waits only if somebody unseen could fire", wait_only_for_the_unseen, BY_WAITING},
    {"a wait says whether somebody unseen could fire", tell_who_could_fire, BY_WAITING},
    {"an unseen loss is counted", count_every_loss, BY_THE_INITIATIVE},
    {"an unseen exit is counted", count_every_exit, BY_THE_INITIATIVE},
    {"an objective that is held unseen is announced", tell_of_objectives, BY_THE_INITIATIVE},
    {"a team-mate's sighting is passed on", share_sightings, ROUTINE},
    {"a team-mate's marks are counted", count_the_sides_marks, BY_A_TEAM_MATE},
    {"firing that is heard is placed", place_the_firing, BY_HEARING},
    {"unseen firers show their dice", show_the_dice, BY_THE_TARGET_ALONE},
    {"mines that are only heard show their dice", show_the_blast, BY_UNSEEN_MINES},
    {"a screen shows its die", show_the_smoke_die, BY_A_CHANGE_OF_SMOKE},
    {"an act that is seen shows hidden stands", reveal_a_hidden_stand, BY_A_SEEN_ACT},
    {0},
};
