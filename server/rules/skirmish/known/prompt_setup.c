#include "server/rules/skirmish/known/ground.h"
#include "server/rules/skirmish/known/prompt.h"
#include "server/rules/skirmish/known/setup.h"

static json_t *offer_placing(json_t *prompt, Verb verb, const char *label, const char *ask) {
    json_t *option = wire_option(prompt, VERBS[verb].name, label, NULL);
    wire_set_flag(option, "primary", true);
    wire_input(option, "point", "at", ask);
    return option;
}

static void keep_to_camp(json_t *option, Known known) {
    json_t *inputs = wire_list(option, "inputs");
    json_t *place = json_array_get(inputs, json_array_size(inputs) - 1);
    wire_set_box(wire_object(place, "within"), camp_box(known.board, known_side(known)));
}

static void ask_terrain(json_t *prompt, Known known) {
    static const char *const NAMES[] = {
        [HILLOCK] = "a hillock", [BUSH] = "a patch of bush", [FERN] = "a patch of fern"};
    for (FeatureKind kind = 0; kind < FEATURE_KINDS; kind++) {
        int left = setup_features_left(known.board, kind);
        if (left == 0) {
            continue;
        }
        Phrase ask = phrase("Choose a place for %s (%d left).", NAMES[kind], left);
        if (json_object_get(prompt, "text") == NULL) {
            wire_set_format(prompt, "text", "You lay out the ground: choose a place for %s (%d left).",
                            NAMES[kind], left);
        }
        json_t *option = offer_placing(prompt, PLACE_FEATURE, phrase("Place %s", NAMES[kind]).text, ask.text);
        wire_set_text(wire_object(option, "command"), "feature", FEATURE_WORDS[kind]);
    }
}

static void ask_camp(json_t *prompt, Known known) {
    (void)known;
    wire_set_text(prompt, "text", "Choose a corner for your camp; the enemy gets the opposite one.");
    offer_placing(prompt, PITCH_CAMP, "Pitch camp", "Choose a corner for your camp.");
}

static void ask_tracks(json_t *prompt, Known known) {
    int left = board_rules(known.board)->setup.tracks - known.board->track_count;
    wire_set_format(prompt, "text", "Lay up to %d more %s, which are for looks only.", left,
                    left == 1 ? "track" : "tracks");
    json_t *option = wire_option(prompt, VERBS[LAY_TRACK].name, "Lay a track", NULL);
    json_t *input = wire_input(option, "points", "through", "Choose the places that the track runs through.");
    wire_set_int(input, "min", 2);
    wire_set_int(input, "max", TRACK_POINTS_MAX);
    wire_option(prompt, VERBS[DONE].name, "No more tracks", NULL);
}

static void ask_horses(json_t *prompt, Known known) {
    const Party *sides = known.board->scene->sides;
    int left = sides[0].horses + (known_side(known) == 1 ? sides[1].horses : 0) - known.board->horse_count;
    wire_set_format(prompt, "text", "Place a horse in your camp (%d left).", left);
    keep_to_camp(offer_placing(prompt, PLACE_HORSE, "Place a horse", "Choose a place in your camp."), known);
}

static void ask_guards(json_t *prompt, Known known) {
    int posted = known.notebook->guard_count;
    int left = int_min(board_rules(known.board)->setup.guards,
                       known.board->scene->sides[known_side(known)].hidden_men) -
               posted;
    wire_set_text(prompt, "text", "Your guards are posted; say when you are ready to show them.");
    if (left > 0) {
        wire_set_format(prompt, "text",
                        "Post up to %d%s of your men as guards, who start revealed in your camp.", left,
                        posted > 0 ? " more" : "");
        json_t *option = wire_option(prompt, VERBS[POST_GUARD].name, "Post a guard",
                                     "Only revealed men can shoot or defend the camp.");
        json_t *who = wire_input(option, "choice", "man", "Choose who stands guard.");
        prompt_list_men(who, known, (Deed){.verb = POST_GUARD, .seat = known.seat});
        wire_input(option, "point", "at", "Choose his place in your camp.");
        keep_to_camp(option, known);
    }
    json_t *done = wire_option(prompt, VERBS[DONE].name, posted > 0 ? "Ready" : "No guards",
                               "Both sides' guards are shown together.");
    wire_set_flag(done, "primary", left == 0);
    if (posted > 0 && left > 0) {
        wire_set_format(done, "confirm", "You may post %d more, but not once you are ready.", left);
    }
    for (int post = 0; post < posted; post++) {
        wire_append_text(prompt, "pieces", piece_handle(figure_piece(known.notebook->guards[post].man)).text);
    }
}

static void ask_numbers(json_t *prompt, Known known) {
    const Board *board = known.board;
    int counters = board_rules(board)->setup.counters;
    wire_set_format(prompt, "text",
                    "Write each hidden man against one of your %d numbered counters; the rest stay empty.",
                    counters);
    json_t *option =
        wire_option(prompt, VERBS[WRITE_NUMBERS].name, "Write the numbers",
                    "All the counters are then shuffled, so any numbers are as good as any others.");
    json_t *input = wire_input(option, "allot", "numbers", "Give each man a different number.");
    wire_set_int(input, "max", counters);
    wire_list(input, "items");
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->side == known_side(known) && board->men[man].presence == MAN_HIDDEN) {
            wire_item(input, piece_handle(figure_piece(man)).text, board_profile(board, man)->name);
        }
    }
}

static void ask_counters(json_t *prompt, Known known) {
    const Board *board = known.board;
    wire_set_format(prompt, "text",
                    "Place counter %d of %d unseen, %s from both camps and %s from the others.",
                    board->counter_count + 1, counters_in_game(board),
                    wire_inches(board->camp_clearance).text, wire_inches(board->counter_spacing).text);
    offer_placing(prompt, PLACE_COUNTER, "Place the counter", "Choose a place outside the shaded ground.");
}

void prompt_for_setup(json_t *prompt, Known known) {
    static void (*const ASK[])(json_t * prompt, Known known) = {
        [ASK_TERRAIN] = ask_terrain,   [ASK_CAMP] = ask_camp,     [ASK_TRACKS] = ask_tracks,
        [ASK_HORSES] = ask_horses,     [ASK_GUARDS] = ask_guards, [ASK_NUMBERS] = ask_numbers,
        [ASK_COUNTERS] = ask_counters,
    };
    ASK[known.board->stage](prompt, known);
    wire_option(prompt, VERBS[AUTO].name, "Do it for me",
                known.board->stage == ASK_COUNTERS ? "Kohu places this counter at random."
                                                   : "Kohu does the rest of this step at random.");
    json_t *all = wire_option(prompt, VERBS[AUTO].name, "Do all my set-up for me",
                              "Kohu does this step and all your later ones.");
    wire_set_flag(wire_object(all, "command"), "all", true);

    // A newcomer should see at once that he need not place everything himself.
    bool first_step = known.board->stage == ASK_CAMP || known.board->landmark_count == 0;
    wire_set_flag(all, "primary", first_step);
}
