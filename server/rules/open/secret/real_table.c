// The third way to play: at a real table, with nobody sitting out as umpire (docs/organisers/real-table.md).
#include "server/rules/open/secret/real_table.h"

#include <stdlib.h>

static json_t *event_by(const Layout *layout, int side, const char *verdict, json_t *event) {
    wire_set_text(event, "side", layout->roles[side]);
    wire_set_text(wire_object(event, "facts"), "verdict", verdict);
    return event;
}

static void write_deployment(Play *play, int side) {
    Truth *truth = play->truth;
    real_begin_journal(play, side, stream_of(seats_first(seating_team(truth->board.layout->seating, side))));
    FOR_PIECES (piece, &truth->world) {
        if (piece->side == side && piece->presence != REMOVED) {
            json_t *line = real_line(truth, "deploy", piece);
            bool is_held = piece->presence == IN_BLIND;
            wire_set_text(line, "in", is_held ? real_name(truth, &truth->world.pieces[piece->blind]) : NULL);
            real_write(truth, side, line);
        }
    }
}

static void seal_and_begin(Play *play) {
    const Layout *layout = play->truth->board.layout;
    const RealRules *rules = real_rules(layout);
    json_t *event = wire_event("seal", NULL, "The deployment is sealed, and play begins.");
    wire_set_text(wire_object(event, "facts"), "verdict", "Sealed.");
    for (int side = 0; side < layout->side_count && rules->counters.count == 0; side++) {
        if (sides_hold(rules->defenders, side)) {
            write_deployment(play, side);
        }
    }
    if (rules->counters.count > 0) {
        real_deal_counters(play, event);
    }
    open_next_turn(play);
    if (rules->cover_only) {
        real_show_exposed(play, event);
    }
    real_announce(play, event);
}

static void begin_if_all_have_sealed(Play *play) {
    if (play->truth->board.stage == STAGE_DEPLOYMENT && real_awaited(&play->truth->board) == 0) {
        seal_and_begin(play);
    }
}

static void start(Play *play) {
    Board *board = &play->truth->board;
    const Layout *layout = board->layout;
    FOR_SEATS (seat, layout->seating) {
        bool defends = sides_hold(real_rules(layout)->defenders, layout->seating.sides[seat]);
        board->done |= defends && layout->options.deployment ? 0 : seats_only(seat);
    }
    begin_if_all_have_sealed(play);
}

static void seal(Play *play, const Order *order) {
    play->truth->board.done |= seats_only(order->seat);
    begin_if_all_have_sealed(play);
}

static void end_turn(Play *play, const Order *order) {
    Board *board = &play->truth->board;
    open_next_turn(play);
    board->done = seating_team(board->layout->seating, order->side);
    real_announce(play, event_by(board->layout, order->side, NULL,
                                 wire_event("ready", NULL, "%s: “%s.”", board->layout->names[order->side],
                                            real_rules(board->layout)->turn_label)));
}

static Piece *piece_of(const Play *play, const Order *order) {
    return world_find(&play->truth->world, order->side, order->piece);
}

static void write_hidden_act(Play *play, const Order *order, json_t *line) {
    real_state(play->truth)->known[order->side].hidden_acts++;
    real_write(play->truth, order->side, line);
}

static void place(Play *play, const Order *order) {
    open_put(play, piece_of(play, order), order->path[0], order->facing);
}

static void move(Play *play, const Order *order) {
    Piece *piece = piece_of(play, order);
    Piece before = *piece;
    place(play, order);
    json_t *line = real_line(play->truth, order->verb->name, piece);
    if (before.presence == ON_TABLE) {
        wire_set_point(line, "from", before.at);
    }
    write_hidden_act(play, order, line);
}

static void face(Play *play, const Order *order) {
    Piece *piece = piece_of(play, order);
    open_put(play, piece, piece->at, order->facing);
    if (play->truth->board.stage == STAGE_PLAY) {
        write_hidden_act(play, order, real_line(play->truth, "face", piece));
    }
}

static void hide(Play *play, const Order *order) {
    Piece *piece = piece_of(play, order);
    json_t *event = wire_event("hide", NULL, "%s goes into hiding. Take it off the table.",
                               real_name(play->truth, piece));
    open_conceal(play, piece, false);
    place(play, order);
    write_hidden_act(play, order, real_line(play->truth, "hide", piece));
    real_announce(play, event_by(play->truth->board.layout, order->side, "Hidden again.", event));
}

// Everybody is then awaited, so that whoever has the turn can say when it ends.
static void fire(Play *play, const Order *order) {
    Truth *truth = play->truth;
    const Layout *layout = truth->board.layout;
    Piece *piece = piece_of(play, order);
    json_t *line = real_line(truth, "fire", piece);
    wire_set_int(line, "die", order->number);
    write_hidden_act(play, order, line);
    real_state(truth)->fired_in[piece->id] = truth->board.conditions.turn;
    real_state(truth)->board.firing_until = truth->board.conditions.turn + 1;
    truth->board.done = 0;
    bool shows = order->number <= real_rules(layout)->revealed_on;
    json_t *event = wire_event("fire", NULL, "Fire from hiding by %s. The firer %s.",
                               layout->names[order->side], shows ? "gives himself away" : "is not seen");
    if (shows) {
        real_show(play, piece, event);
    }
    real_announce(play, event_by(layout, order->side, "Fire from hiding!", event));
}

static void ambush(Play *play, const Order *order) {
    real_ambush(play, piece_of(play, order), order->chosen != 0);
}

static void reveal(Play *play, const Order *order) {
    const Layout *layout = play->truth->board.layout;
    json_t *event = wire_event("show", NULL, "%s: a piece is shown.", layout->names[order->side]);
    real_show(play, piece_of(play, order), event);
    real_announce(play, event_by(layout, order->side, "Revealed.", event));
}

// Others are told only if they had it in view.
static void take_off(Play *play, const Order *order) {
    Piece *piece = piece_of(play, order);
    if (piece->public_handle == 0) {
        real_write(play->truth, order->side, real_line(play->truth, "remove", piece));
    }
    open_remove(play, piece);
}

static void door(Play *play, const Order *order) {
    open_toggle_wall(play, order->chosen);
}

static const struct {
    const Verb *verb;
    void (*carry_out)(Play *play, const Order *order);
} DEEDS[] = {
    {&REAL_ASK, real_ask},
    {&REAL_LOOK, real_look},
    {&REAL_TURN_OVER, real_turn_over},
    {&REAL_PLACE, place},
    {&REAL_GUARD, real_post_guard},
    {&REAL_SEAL, seal},
    {&REAL_MOVE, move},
    {&REAL_FIRE, fire},
    {&REAL_AMBUSH, ambush},
    {&OPEN_REVEAL, reveal},
    {&REAL_HIDE, hide},
    {&REAL_FACE, face},
    {&REAL_DOOR, door},
    {&OPEN_REMOVE, take_off},
    {&REAL_END_TURN, end_turn},
    {&OPEN_FINISH, open_carry_out},
};

static void apply(Play *play, const Order *order) {
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        if (DEEDS[i].verb == order->verb) {
            DEEDS[i].carry_out(play, order);
        }
    }
}

static void time_out(Play *play, Seats late) {
    Board *board = &play->truth->board;
    late &= real_awaited(board);
    if (board->stage == STAGE_DEPLOYMENT) {
        board->done |= late;
        begin_if_all_have_sealed(play);
    } else if (late != 0) {
        end_turn(play, &(Order){.side = board->layout->seating.sides[seats_first(late)]});
    }
}

static void leave(Play *play, Seats leavers, Seat heir) {
    Board *board = &play->truth->board;
    if (heir != NO_SEAT && (leavers & ~board->done) != 0) {
        board->done &= ~seats_only(heir);
    }
    begin_if_all_have_sealed(play);
}

// What he does is in the record, and each journal says that it is no longer the whole story.
static void before_act(Truth *truth) {
    for (int seal = 0; seal < SEALS; seal++) {
        real_write(truth, seal, real_line(truth, "umpire", NULL));
    }
}

static void *create(const Setting *setting) {
    RealState *state = memory_zeroed(1, sizeof *state);
    state->layout = &setting->layout;
    return state;
}

static void *copy(const void *original) {
    RealState *state = memory_copy(original, sizeof *state);
    for (int seal = 0; seal < SEALS; seal++) {
        json_incref(state->journals[seal]);
    }
    return state;
}

static void destroy(void *item) {
    RealState *state = item;
    for (int seal = 0; seal < SEALS; seal++) {
        json_decref(state->journals[seal]);
    }
    free(state);
}

static const void *known_to(const void *item, Seat viewer) {
    const RealState *state = item;
    if (viewer == NO_SEAT) {
        return &state->board;
    }
    return &state->known[viewer < SEATS_MAX ? state->layout->seating.sides[viewer] : PUBLIC];
}

static void sample(Truth *truth, Viewpoint seen, Rng *rng) {
    RealState *state = real_state(truth);
    const RealKnowledge *known = seen.way;
    state->board = *(const RealBoard *)seen.board->way;
    for (int chart = 0; chart < CHARTS; chart++) {
        for (int i = 0; i < COUNTERS_MAX; i++) {
            bool is_public = known->counters[i].state == TURNED_OVER;
            state->known[chart].counters[i] = is_public ? known->counters[i] : (Counter){0};
        }
    }
    state->known[seen.side != NONE ? seen.side : PUBLIC] = *known;
    if (seen.board->stage >= STAGE_PLAY) {
        real_sample_counters(truth, known, rng);
    }
}

static void archive_commitment(Archive *archive, void *item) {
    Commitment *commitment = item;
    archive_text(archive, "first", commitment->first, sizeof commitment->first);
    archive_text(archive, "latest", commitment->latest, sizeof commitment->latest);
}

static void archive_known(Archive *archive, void *item) {
    RealKnowledge *known = item;
    int states[COUNTERS_MAX];
    for (int i = 0; i < COUNTERS_MAX; i++) {
        states[i] = (int)known->counters[i].state;
    }
    archive_ints(archive, "counters", states, COUNTERS_MAX, NOT_LOOKED, TURNED_OVER);
    for (int i = 0; i < COUNTERS_MAX && archive_is_loading(archive); i++) {
        known->counters[i].state = (CounterState)states[i];
    }
    archive_int(archive, "last_look", &known->last_look, 0, COUNTERS_MAX);
    archive_int(archive, "guard_count", &known->guard_count, 0, GUARDS_MAX);
    archive_ints(archive, "guards", known->guards, known->guard_count, -PIECES_MAX, 0);
    archive_int(archive, "hidden_acts", &known->hidden_acts, 0, HIDDEN_ACTS_MAX);
}

static void archive_state(Archive *archive, void *item) {
    const Truth *truth = item;
    RealState *state = real_state(truth);
    int counters = real_rules(state->layout)->counters.count;
    archive_list(archive, "seals", archive_commitment, state->board.seals, SEALS, sizeof(Commitment));
    archive_int(archive, "stamps", &state->board.stamps, 0, INT32_MAX - 1);
    archive_int(archive, "firing_until", &state->board.firing_until, 0, INT32_MAX);
    archive_list(archive, "known", archive_known, state->known, CHARTS, sizeof(RealKnowledge));
    archive_ints(archive, "under", state->under, counters, 0, truth->setting->piece_count);
    archive_ints(archive, "fired_in", state->fired_in, truth->world.count, 0, INT32_MAX);
    for (int seal = 0; seal < SEALS; seal++) {
        archive_json(archive, phrase("journal%d", seal).text, &state->journals[seal]);
    }
    for (int i = 0; i < counters * CHARTS && archive_is_loading(archive); i++) {
        Counter *counter = &state->known[i / counters].counters[i % counters];
        if (counter->state != NOT_LOOKED) {
            real_fill_counter(truth, i % counters, counter);
        }
    }
}

static bool is_sound(const Truth *truth, Refusal *refusal) {
    const RealState *state = real_state(truth);
    bool sound = true;
    for (int chart = 0; chart < CHARTS; chart++) {
        sound &= state->known[chart].last_look <= real_rules(state->layout)->counters.count;
    }
    for (int seal = 0; seal < SEALS; seal++) {
        const json_t *journal = state->journals[seal];
        bool has_owner = seal == COUNTERS_SEAL || seal < state->layout->side_count;
        sound &= has_owner || (journal == NULL && state->board.seals[seal].first[0] == '\0');
        sound &= journal == NULL || (json_is_string(json_object_get(journal, "salt")) &&
                                     json_is_object(json_object_get(journal, "pages")));
    }
    return sound || refuse(refusal, "unsound", "A seal or a counter is not as it must be.");
}

const Way REAL_TABLE_WAY = {
    .name = "real_table",
    .known = &REAL_TABLE_KNOWN,
    .start = start,
    .apply = apply,
    .time_out = time_out,
    .leave = leave,
    .read = real_read_rules,
    .free_rules = free,
    .create = create,
    .copy = copy,
    .destroy = destroy,
    .archive = archive_state,
    .is_sound = is_sound,
    .known_to = known_to,
    .sample = sample,
    .before_act = before_act,
    .debrief = real_open_seals,
};
