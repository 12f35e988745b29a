#include "server/rules/skirmish/secret/guns.h"

#include "server/rules/skirmish/secret/turn.h"

int guns_slot(const Board *board, int man, int gun) {
    const Profile *profile = board_profile(board, man);
    for (int slot = 0; slot < profile->gun_count; slot++) {
        if (profile->guns[slot] == gun) {
            return slot;
        }
    }
    return NOBODY;
}

static const Gun *gun_of(const Board *board, const Deed *deed) {
    return &board_rules(board)->guns[deed->gun];
}

static const GunState *state_of(const Board *board, int man, int gun) {
    return &board->men[man].guns[guns_slot(board, man, gun)];
}

static GunState *state_to_change(Play *play, const Deed *deed) {
    return &play->board->men[deed->piece.index].guns[guns_slot(play->board, deed->piece.index, deed->gun)];
}

static int good_arms(const Board *board, Piece man) {
    const Body *body = piece_body(board, man);
    return (body->serious_wounds[RIGHT_ARM] == 0) + (body->serious_wounds[LEFT_ARM] == 0);
}

Phrase guns_describe(const Gun *gun, const GunState *state) {
    if (state->ruined || state->jammed) {
        return phrase("%s", state->ruined ? "ruined" : "jammed");
    }
    if (state->reloading > 0) {
        return phrase("reloading, %d of %d actions", state->reloading, gun->reload_actions);
    }
    if (state->loads == 0 || gun->loads == 1) {
        return phrase("%s", state->loads == 0 ? "empty" : "loaded");
    }
    return phrase("%d of %d loaded", state->loads, gun->loads);
}

bool guns_can_blaze(const Board *board, int man, int gun) {
    const Gun *kind = &board_rules(board)->guns[gun];
    return kind->blazes && state_of(board, man, gun)->loads == kind->loads;
}

static bool is_carried(const Board *board, const Deed *deed, Refusal *refusal) {
    return guns_slot(board, deed->piece.index, deed->gun) != NOBODY ||
           refuse(refusal, "illegal", "%s has no %s.", piece_name(board, deed->piece).text,
                  gun_of(board, deed)->name);
}

static bool refuse_for_state(const Board *board, const Deed *deed, Refusal *refusal) {
    const Gun *gun = gun_of(board, deed);
    return refuse(refusal, "illegal", "His %s is %s.", gun->name,
                  guns_describe(gun, state_of(board, deed->piece.index, deed->gun)).text);
}

bool guns_check_ready(const Board *board, const Deed *deed, Refusal *refusal) {
    if (!is_carried(board, deed, refusal)) {
        return false;
    }
    const Gun *gun = gun_of(board, deed);
    const GunState *state = state_of(board, deed->piece.index, deed->gun);
    if (state->ruined || state->jammed || state->loads == 0) {
        return refuse_for_state(board, deed, refusal);
    }
    if (good_arms(board, deed->piece) < (gun->two_handed ? 2 : 1)) {
        return refuse(refusal, "illegal", "With that wound in his arm he cannot fire his %s.", gun->name);
    }
    bool can_blaze = guns_can_blaze(board, deed->piece.index, deed->gun);
    if (deed->blaze && !can_blaze) {
        return refuse(refusal, "illegal",
                      gun->blazes ? "His %s must be fully loaded to blaze away."
                                  : "His %s cannot blaze away.",
                      gun->name);
    }
    const Class *class = board_profile(board, deed->piece.index)->class;
    return deed->blaze || !can_blaze || !class->raw ||
           refuse(refusal, "illegal", "A %s must blaze away if he can.", class->name);
}

static bool can_work_on_gun(const Board *board, const Deed *deed, Refusal *refusal) {
    return turn_allows_figure(board, deed, refusal) && is_carried(board, deed, refusal) &&
           (good_arms(board, deed->piece) == 2 || refuse(refusal, "illegal", "That needs two good arms."));
}

static bool check_reload(Known known, const Deed *deed, Refusal *refusal) {
    if (!can_work_on_gun(known.board, deed, refusal)) {
        return false;
    }
    const GunState *state = state_of(known.board, deed->piece.index, deed->gun);
    bool has_room = state->loads < gun_of(known.board, deed)->loads;
    return (has_room && !state->jammed && !state->ruined) || refuse_for_state(known.board, deed, refusal);
}

static void reload(Play *play, const Deed *deed) {
    const Gun *gun = gun_of(play->board, deed);
    GunState *state = state_to_change(play, deed);
    bool finished = ++state->reloading == gun->reload_actions;
    if (finished) {
        state->reloading = 0;
        state->loads++;
    }
    play_report(play, deed,
                wire_event("reload", "shooting",
                           finished ? "%s reloads his %s." : "%s works at reloading his %s.",
                           piece_name(play->board, deed->piece).text, gun->name));
}

const Verb RELOAD = {
    .name = "reload",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_GUN,
    .intent = "reload",
    .check = check_reload,
    .carry_out = reload,
};

static bool check_fix(Known known, const Deed *deed, Refusal *refusal) {
    return can_work_on_gun(known.board, deed, refusal) &&
           (state_of(known.board, deed->piece.index, deed->gun)->jammed ||
            refuse_for_state(known.board, deed, refusal));
}

static void preview_fix(Known known, const Deed *deed, json_t *answer) {
    const Table *rules = board_rules(known.board);
    int ruining = int_min(rules->shooting.ruined_up_to, rules->shooting.cleared_from - 1);
    wire_set_format(answer, "text", "Try to clear his %s.", gun_of(known.board, deed)->name);
    wire_odds(answer, "cleared", "To clear it", (double)(FACES + 1 - rules->shooting.cleared_from) / FACES);
    wire_odds(answer, "ruined", "To ruin it", (double)ruining / FACES);
}

static void fix(Play *play, const Deed *deed) {
    const Table *rules = board_rules(play->board);
    GunState *state = state_to_change(play, deed);
    Throw throw = play_throw(play, 1);
    bool cleared = throw.faces[0] >= rules->shooting.cleared_from;
    state->ruined = !cleared && throw.faces[0] <= rules->shooting.ruined_up_to;
    state->jammed = !cleared && !state->ruined;
    const char *result = state->ruined ? "ruins" : "cannot clear";
    json_t *event = wire_event("fix", "shooting", "%s %s his %s.", piece_name(play->board, deed->piece).text,
                               cleared ? "clears" : result, gun_of(play->board, deed)->name);
    Phrase needed =
        phrase("%d or more; %d or less ruins it", rules->shooting.cleared_from, rules->shooting.ruined_up_to);
    throw_show(play_report(play, deed, event), "Fix", &throw, needed.text);
}

const Verb FIX_GUN = {
    .name = "fix_gun",
    .when = WHEN(ASK_ACTION),
    .takes = TAKES_PIECE | TAKES_GUN,
    .intent = "clear his gun",
    .check = check_fix,
    .preview = preview_fix,
    .carry_out = fix,
};

void guns_issue(Board *board, int man) {
    const Profile *profile = board_profile(board, man);
    for (int slot = 0; slot < profile->gun_count; slot++) {
        board->men[man].guns[slot] = (GunState){.loads = board_rules(board)->guns[profile->guns[slot]].loads};
    }
}
