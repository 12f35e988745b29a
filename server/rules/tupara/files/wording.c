#include "server/rules/tupara/files/wording.h"

#include "common/spelling.h"
#include "protocol/wire.h"
#include "server/rules/tupara/known/manoeuvre.h"
#include "server/rules/tupara/known/volley.h"
#include "server/rules/tupara/known/works.h"

#include <stdlib.h>
#include <string.h>

// The sections of docs/rules/tupara.md.
#define RULE_INITIATIVE "2"
#define RULE_MOVEMENT "3"
#define RULE_FIRE "5"
#define RULE_REACTION "6"
#define RULE_HIDING "7"
#define RULE_RALLY "8"
#define RULE_MELEE "9"
#define RULE_COMMAND "10"
#define RULE_GUNS "11"
#define RULE_WORKS "12"
#define RULE_GHOSTS "13"
#define RULE_SCENARIO "14"
#define RULE_BLIND "16"
#define RULE_TEAMS "17"
#define RULE_OWN_EYES "18"

static const struct {
    const char *text;
    const char *rule; // of a stand's disclosure
} CAUSE_WORDINGS[CAUSES] = {
    [CAUSE_BLUNDERED] = {"it has walked into the enemy", RULE_HIDING},
    [CAUSE_WALKED_INTO] = {"the enemy has walked into it", RULE_HIDING},
    [CAUSE_CONTACTED] = {"the enemy is upon it", RULE_HIDING},
    [CAUSE_COMRADE] = {"it stands by its comrade", RULE_MELEE},
    [CAUSE_SAME_FEATURE] = {"the enemy is in the same feature", RULE_HIDING},
    [CAUSE_FIRED] = {"its fire gives it away", RULE_HIDING},
    [CAUSE_CLIMBING] = {"it is seen climbing", RULE_HIDING},
    [CAUSE_MINED] = {"it has set off a mine", RULE_WORKS},
    [CAUSE_MOVEMENT_NEARBY] = {"there is movement where it hides", RULE_HIDING},
    [CAUSE_MOVED] = {"it breaks cover", RULE_HIDING},
    [CAUSE_COMMANDING] = {"its men look to it for orders", RULE_HIDING},
    [CAUSE_RECON] = {"recon by fire has found it", RULE_HIDING},
    [CAUSE_SEARCHED] = {"the enemy searched for it", NULL},
    [CAUSE_WORKS_FOUND] = {"its works are found", RULE_WORKS},
    [CAUSE_UNDER_GHOST] = {"it was under the Ghost", RULE_GHOSTS},
    [CAUSE_ARRIVED] = {"it has just arrived", RULE_SCENARIO},
    [CAUSE_BROUGHT_ON] = {"it has just arrived", RULE_HIDING},
    [CAUSE_STUMBLED_ON] = {"the enemy has come upon it", RULE_HIDING},
    [CAUSE_SHOWS_ITSELF] = {"it shows itself", RULE_HIDING},
    [CAUSE_IN_THE_OPEN] = {"it is in the open", RULE_HIDING},
    [CAUSE_IN_PLAIN_VIEW] = {"it is in plain view", NULL},
    [CAUSE_GIVEN_UP] = {"the other side gave it up", NULL},
    [CAUSE_MISSED] = {"the fire missed", NULL},
    [CAUSE_ONLY_PINNED] = {"the fire only pinned", NULL},
    [CAUSE_NO_BREACH] = {"the gun made no breach", NULL},
    [CAUSE_FOUND_NOTHING] = {"recon by fire found nothing", NULL},
    [CAUSE_NO_RALLY] = {"a rally failed", NULL},
    [CAUSE_STOPPED] = {"reactive fire stopped a stand", NULL},
    [CAUSE_BAULKED] = {"a stand failed to climb across", NULL},
    [CAUSE_STOPPED_BY_MINES] = {"mines stopped a stand", NULL},
    [CAUSE_NOT_CLEARED] = {"the engineers failed to clear the way", NULL},
    [CAUSE_BEATEN] = {"the assault was beaten", NULL},
};

static Phrase name_of_subject(Viewpoint hearer, Subject stand) {
    return stand.number != 0 ? name_of_seen(hearer, (Seen){stand.side, stand.number})
                             : name_of_stand(hearer.army, stand.index);
}

static Seen target_of(const Event *event) {
    return (Seen){seat_opponent(event->piece.side), event->target};
}

static bool has_moved(const Event *event) {
    return !point_equal(event->path.from, event->path.to);
}

static Phrase gait_text(const Event *event) {
    static const char *const TEXTS[] = {"moves",   "retreats",         "turns",       "stands up",
                                        "charges", "begins to search", "sets to work"};
    return phrase("%s",
                  event->gait == GAIT_MOVE && !has_moved(event) ? "gets no farther" : TEXTS[event->gait]);
}

static Phrase way_text(const Board *board, const Event *event) {
    if (has_moved(event)) {
        return phrase(" %s", name_of_path(board, event->path).text);
    }
    return event->gait == GAIT_PIVOT ? phrase(" %s", name_of_facing(event->facing).text) : (Phrase){""};
}

static Phrase firers_text(Viewpoint hearer, const Gunfire *fire) {
    if (fire->off_table) {
        return fire->count == 0
                   ? phrase("Fire comes from off the table")
                   : phrase("%s calls for fire", name_of_subject(hearer, fire->firings[0].firer).text);
    }
    if (fire->count == 0) {
        return phrase(ground_is_blind(hearer.board->ground) ? "Somebody unseen fires"
                                                            : "Somebody fires from hiding");
    }
    Phrase fires = fire->count > 1 ? phrase("and %d more fire", fire->count - 1) : phrase("fires");
    return phrase("%s %s%s", name_of_subject(hearer, fire->firings[0].firer).text, fires.text,
                  fire->others_unseen ? ", with others unseen," : "");
}

static Phrase effect_text(const Gunfire *fire) {
    static const char *const TEXTS[EFFECTS] = {"unhurt", "pinned", "suppressed", "killed"};
    return phrase("%s", fire->no_worse ? "no worse off" : TEXTS[fire->effect]);
}

// What a {word} in an event's text stands for, in the order of BLANK_WORDS.
typedef enum {
    BLANK_PIECE,
    BLANK_TARGET,
    BLANK_CAUSE,
    BLANK_GAIT,
    BLANK_WAY,
    BLANK_SIDE,
    BLANK_FIRERS,
    BLANK_EFFECT,
    BLANK_FEATURE,
    BLANK_WORKS,
    BLANK_TIME,
    BLANK_PLACE,
    BLANK_MIDDLE,
    BLANK_LABEL,
    BLANK_MISFIT,
    BLANK_PLAYER,
    BLANK_OUTCOME,
} Blank;

static const char *const BLANK_WORDS[] = {"piece",  "target", "cause",   "gait",   "way",     "side",
                                          "firers", "effect", "feature", "works",  "time",    "place",
                                          "middle", "label",  "misfit",  "player", "outcome", NULL};

static Phrase blank_text(Viewpoint hearer, const Event *event, Blank blank) {
    const Board *board = hearer.board;
    switch (blank) {
    case BLANK_PIECE:
        return name_of_subject(hearer, event->piece);
    case BLANK_TARGET:
        return name_of_seen(hearer, target_of(event));
    case BLANK_CAUSE:
        return phrase("%s", CAUSE_WORDINGS[event->cause].text);
    case BLANK_GAIT:
        return gait_text(event);
    case BLANK_WAY:
        return way_text(board, event);
    case BLANK_SIDE:
        return phrase("%s", board_side_name(board, event->piece.side));
    case BLANK_FIRERS:
        return firers_text(hearer, event->gunfire);
    case BLANK_EFFECT:
        return effect_text(event->gunfire);
    case BLANK_FEATURE:
        return name_of_feature(board, event->feature);
    case BLANK_WORKS:
        return phrase("%s", works_title(event->works));
    case BLANK_TIME:
        return time_text(board->time);
    case BLANK_PLACE:
        return name_of_place(board->ground, event->path.to);
    case BLANK_MIDDLE:
        return name_of_place(board->ground, box_centre(segment_bounds(event->path)));
    case BLANK_LABEL:
        return phrase("%s", event->label);
    case BLANK_MISFIT:
        return deploy_misfit_text(hearer.army, *event->misfit);
    case BLANK_PLAYER:
        return phrase("%s", board->ground->seats[seats_first(event->by)].name);
    default:
        return terms_result_text(&board->ground->terms, board->secrets, &board->result);
    }
}

// Fills in each {word}, and takes the first of each {this|that} if the event succeeded.
static void set_text(Viewpoint hearer, const Event *event, const char *pattern, json_t *json) {
    char text[4 * sizeof(Phrase)] = "";
    size_t length = 0;
    for (bool in_braces = false; *pattern != '\0'; in_braces = !in_braces) {
        size_t size = strcspn(pattern, "{}");
        Phrase part = {""};
        memcpy(part.text, pattern, size);
        pattern += size + (pattern[size] != '\0');
        const char *bar = strchr(part.text, '|');
        if (bar != NULL) {
            part =
                event->succeeded ? phrase("%.*s", (int)(bar - part.text), part.text) : phrase("%s", bar + 1);
        } else if (in_braces) {
            part = blank_text(hearer, event, spelling_index(part.text, BLANK_WORDS));
        }
        text_format(text + length, sizeof text - length, "%s", part.text);
        length += strlen(text + length);
    }
    wire_set_text(json, "text", text);
}

// Adds to an event's JSON what its kind alone has.
typedef void Detail(Viewpoint hearer, const Event *event, json_t *json);

static json_t *add_roll(const Event *event, const char *label, const char *needed, json_t *json) {
    return wire_roll(json, label, event->faces, event->dice, needed);
}

static void show_clock(Viewpoint hearer, const Event *event, json_t *json) {
    add_roll(event, "Clock", phrase("%d or more", hearer.board->rules->clock_needs).text, json);
}

static void show_opening(Viewpoint hearer, const Event *event, json_t *json) {
    if (event->dice > 0) {
        add_roll(event, "First initiative", phrase("4 or more for %s", board_side_name(hearer.board, 1)).text,
                 json);
    }
}

static void show_reserve_roll(Viewpoint hearer, const Event *event, json_t *json) {
    (void)hearer;
    add_roll(event, "Reserves", phrase("%d or more", event->bonus).text, json);
}

static void show_climb(Viewpoint hearer, const Event *event, json_t *json) {
    json_t *roll = add_roll(event, "Climb", phrase("%d or more", hearer.board->rules->climb_on).text, json);
    wire_term(roll, TO_SCORE, "Commander", event->bonus);
}

static void show_mines(Viewpoint hearer, const Event *event, json_t *json) {
    wire_set_text(wire_object(json, "facts"), "result", EFFECT_KEYS[event->gunfire->effect]);
    if (event->dice > 0) {
        add_roll(event, "Mines", shot_score_text(hearer.board->rules->fire.hit_on).text, json);
    }
}

static void show_clearing(Viewpoint hearer, const Event *event, json_t *json) {
    add_roll(event, "Clearing", phrase("%d or more", hearer.board->rules->obstacles.clear_on).text, json);
}

static void show_rally(Viewpoint hearer, const Event *event, json_t *json) {
    Phrase needed = rally_score_text(hearer.board->rules, *event->rally);
    rally_show_working(add_roll(event, "Rally", needed.text, json), *event->rally);
}

static void show_gunfire(Viewpoint hearer, const Event *event, json_t *json) {
    const Gunfire *fire = event->gunfire;
    wire_set_text(wire_object(json, "facts"), "result", EFFECT_KEYS[fire->effect]);
    wire_set_flag(wire_object(json, "facts"), "off_table", fire->off_table);
    for (const Firing *firing = fire->firings; firing < fire->firings + fire->count; firing++) {
        Phrase needed = phrase("%s%s", shot_score_text(firing->expected.hit_on).text,
                               firing->as_expected ? "" : ", but something shelters the target");
        Phrase name = name_of_subject(hearer, firing->firer);
        shot_show_working(wire_roll(json, name.text, firing->faces, firing->dice, needed.text),
                          firing->expected);
    }
}

static void show_bombardment(Viewpoint hearer, const Event *event, json_t *json) {
    const FireRules *fire = &hearer.board->rules->fire;
    add_roll(event, "Bombardment", phrase("%d dice of %d or more", fire->breach, fire->hit_on).text, json);
}

static void show_feature(const Ground *ground, int feature, const char *key, json_t *json) {
    if (!ground_has(ground, feature)) {
        return;
    }
    wire_set_point(json, key, ground->terrain.features[feature].middle);
    wire_set_text(wire_object(json, "facts"), "feature", handle_of_feature(ground, feature).text);
}

static void show_smoke(Viewpoint hearer, const Event *event, json_t *json) {
    show_feature(hearer.board->ground, event->feature, "from", json);
}

static void show_smoke_roll(Viewpoint hearer, const Event *event, json_t *json) {
    add_roll(event, "Smoke", phrase("%d or more", hearer.board->rules->fire.smoke_on).text, json);
}

static void show_screen(Viewpoint hearer, const Event *event, json_t *json) {
    (void)hearer;
    wire_set_point(json, "to", box_centre(segment_bounds(event->path)));
}

// The roll never says what it needed, since that depends on who is there.
static void show_recon(Viewpoint hearer, const Event *event, json_t *json) {
    show_feature(hearer.board->ground, event->feature, "to", json);
    add_roll(event, "Recon by fire", NULL, json);
}

static void show_search(Viewpoint hearer, const Event *event, json_t *json) {
    add_roll(event, "Search", terms_of_search(hearer.board->rules).text, json);
}

// The bands throw by turns, the attackers first.
static void show_bout(Viewpoint hearer, const Event *event, json_t *json) {
    const Board *board = hearer.board;
    for (int i = 0; i < event->dice; i++) {
        json_t *roll =
            wire_roll(json, board_side_name(board, band_side(board, i % BANDS)), &event->faces[i], 1, NULL);
        melee_modifier(board->rules, event->melee, event->bout, i % BANDS, roll);
    }
}

static void show_place(Viewpoint hearer, const Event *event, json_t *json) {
    (void)hearer;
    wire_set_point(json, "to", event->path.to);
}

// So that a stand can be drawn in passing.
static void show_troop(Viewpoint hearer, const Event *event, json_t *json) {
    if (ground_is_blind(hearer.board->ground)) {
        troop_draw(&hearer.board->rules->troops.rows[event->troop], wire_object(json, "facts"));
    }
}

static void show_sighting(Viewpoint hearer, const Event *event, json_t *json) {
    show_place(hearer, event, json);
    show_troop(hearer, event, json);
}

static char *list_changes(Viewpoint view, const Numbering *before) {
    char *changes = NULL;
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        if (stand->ordinal != before->ordinals[i] && !stand_is_gone(stand)) {
            StandName was = name_for_stand(view.army, i);
            was.number = before->ordinals[i];
            text_add(&changes, ", ",
                     phrase("%s is now %s", name_text(&was).text, name_of_stand(view.army, i).text).text);
        }
    }
    for (int unit = 0; unit < army_unit_count(view.army); unit++) {
        int letter = numbering_letter(view, unit);
        if (letter != before->letters[unit]) {
            text_add(&changes, ", ",
                     phrase("%s is lettered %s", army_unit_name(view.army, unit),
                            numbering_letter_text(letter).text)
                         .text);
        }
    }
    return changes;
}

// The list can be too long for a blank.
static void show_new_names(Viewpoint hearer, const Event *event, json_t *json) {
    char *changes = list_changes(hearer, event->before);
    wire_set_format(json, "text", "So that both sides use the same names, %s.", changes);
    free(changes);
}

// The members that an event has besides its kind, rule and text. A private one always has its side.
enum {
    HAS_SIDE = 1 << 0,
    HAS_STAND = 1 << 1,
    HAS_WORKS = 1 << 2,
    HAS_PATH = 1 << 3,
    OF_STAND = HAS_SIDE | HAS_STAND,
    OF_MOVE = OF_STAND | HAS_PATH,
};

typedef struct {
    const char *kind;
    const char *rule;
    unsigned members;
    const char *text;
    Detail *detail; // or NULL
} Wording;

// clang-format off
static const Wording WORDINGS[EVENT_KINDS] = {
    [EVENT_READY] = {"ready", RULE_SCENARIO, HAS_SIDE, "{player}: ready.", NULL},
    [EVENT_NO_ROOM] = {"note", RULE_SCENARIO, 0, "{misfit} Everything stays as it was.", NULL},
    [EVENT_BATTLE_BEGINS] =
        {"initiative", RULE_INITIATIVE, HAS_SIDE, "The battle begins, and the initiative goes to {side}.", show_opening},
    [EVENT_INITIATIVE] =
        {"initiative", RULE_INITIATIVE, HAS_SIDE, "The initiative passes to {side}: {cause}.", NULL},
    [EVENT_INITIATIVE_LOST_UNSEEN] =
        {"note", RULE_INITIATIVE, 0, "You lose the initiative: {cause}. The enemy sees only a pass.", NULL},
    [EVENT_FINISHED] = {"finished", RULE_TEAMS, HAS_SIDE, "{player} is done for this initiative: {cause}.", NULL},
    [EVENT_PAUSE] = {"note", RULE_TEAMS, HAS_SIDE, "{player} is moving a stand, and the enemy may react.", NULL},
    [EVENT_CLOCK] = {"clock", RULE_SCENARIO, 0, "The clock {moves on to|stays at} {time}.", show_clock},
    [EVENT_RESERVE_ROLL] = {"roll", RULE_SCENARIO, 0, "{label} {comes up|is still on the way}.", show_reserve_roll},
    [EVENT_EXIT] = {"exit", RULE_SCENARIO, OF_STAND, "{piece} leaves the table.", NULL},
    [EVENT_END] = {"end", RULE_SCENARIO, 0, "{outcome}", NULL},
    [EVENT_MOVE] = {"move", RULE_MOVEMENT, OF_MOVE, "{piece} {gait}{way}.", show_troop},
    [EVENT_MOVE_UNSEEN] = {"move", RULE_WORKS, OF_MOVE, "{piece} {gait} unseen{way}.", NULL},
    [EVENT_CLIMB] = {"roll", RULE_MOVEMENT, OF_STAND, "{piece} tries {label}.", show_climb},
    [EVENT_CLIMB_FAILED] = {"climb", RULE_MOVEMENT, OF_STAND, "{piece} fails to cross {label}.", NULL},
    [EVENT_MINES] = {"mines", RULE_WORKS, OF_STAND, "{piece} is in a minefield, and is {effect}.", show_mines},
    [EVENT_CLEARING] = {"clear", RULE_WORKS, OF_STAND, "{piece} {clears|fails to clear} the way.", show_clearing},
    [EVENT_WORKS_CLEARED] = {"note", RULE_WORKS, HAS_WORKS, "A {works} has been cleared.", NULL},
    [EVENT_LINE_CLEARED] = {"note", RULE_WORKS, 0, "Engineers have breached {feature}.", NULL},
    [EVENT_PRONE] = {"prone", RULE_MOVEMENT, OF_STAND, "{piece} goes to ground.", NULL},
    [EVENT_PROMOTION] = {"promote", RULE_COMMAND, OF_STAND, "{piece} takes command of its unit.", NULL},
    [EVENT_RALLY_ROLL] = {"roll", RULE_RALLY, OF_STAND, "{piece} tries to rally.", show_rally},
    [EVENT_RALLY] = {"rally", RULE_RALLY, OF_STAND, "{piece} {rallies|fails to rally}.", NULL},
    [EVENT_FIRE] = {"shot", RULE_FIRE, OF_MOVE, "{firers} at {target}, which is {effect}.", show_gunfire},
    [EVENT_REACTION] =
        {"shot", RULE_REACTION, OF_MOVE, "{firers} at {target}, which is {effect}.", show_gunfire},
    [EVENT_BOMBARDMENT] =
        {"shot", RULE_GUNS, OF_MOVE, "{piece} {breaches|fails to breach} {feature}.", show_bombardment},
    [EVENT_HIDDEN_BOMBARDMENT] =
        {"shot", RULE_GUNS, 0, "A hidden gun {breaches|fails to breach} {feature}.", NULL},
    [EVENT_SMOKE] = {"smoke", RULE_HIDING, 0, "Powder smoke hangs over {feature}.", show_smoke},
    [EVENT_SMOKE_ROLL] =
        {"roll", RULE_GUNS, OF_STAND, "{piece} tries to lay smoke, {and it lands|but it comes to nothing}.", show_smoke_roll},
    [EVENT_SMOKE_SCREEN] = {"smoke_screen", RULE_GUNS, HAS_SIDE, "Smoke from {side} builds up {middle}.", show_screen},
    [EVENT_SMOKE_CLEARS] = {"smoke_clears", RULE_GUNS, HAS_SIDE, "The smoke from {side} clears.", NULL},
    [EVENT_RECON] = {"recon", RULE_HIDING, HAS_SIDE, "{piece} fires into {feature}.", show_recon},
    [EVENT_SWEPT] = {"note", RULE_HIDING, 0, "Nobody {else |}is hiding in {feature}.", NULL},
    [EVENT_SEARCH] = {"search", RULE_WORKS, OF_STAND, "{piece} searches {feature}.", show_search},
    [EVENT_SEARCH_FAILED] = {"search", RULE_WORKS, 0, "The search finds nothing.", NULL},
    [EVENT_CONTACT] = {"contact", RULE_MELEE, OF_STAND, "{piece} is in contact with {target}.", NULL},
    [EVENT_FALL_BACK] = {"move", RULE_MELEE, OF_MOVE, "{piece} {falls back|breaks off}{way}.", show_troop},
    [EVENT_BOUT] =
        {"melee", RULE_MELEE, OF_STAND, "{piece} {overcomes|is overcome by} {target}.", show_bout},
    [EVENT_CUT_DOWN] = {"wound", RULE_MELEE, OF_STAND, "{piece} is killed.", NULL},
    [EVENT_REVEALED] = {"reveal", NULL, OF_STAND, "{piece} is revealed: {cause}.", NULL},
    [EVENT_WORKS_FOUND] = {"reveal", RULE_WORKS, HAS_WORKS, "A {works} is found: {cause}.", NULL},
    [EVENT_LOST_TO_VIEW] = {"lost", RULE_HIDING, OF_STAND, "{piece} is lost to view.", NULL},
    [EVENT_GHOST_STIRS] = {"reveal", RULE_GHOSTS, OF_STAND, "{piece} stirs.", NULL},
    [EVENT_GHOST_RESOLVED] =
        {"reveal", RULE_GHOSTS, OF_STAND, "{piece} proves to be {real|nothing}.", NULL},
    [EVENT_DUMMY_LOST] =
        {"note", RULE_GHOSTS, OF_STAND, "{piece} is removed: the enemy has cleared its hiding place.", NULL},
    [EVENT_PHANTOM_EXPOSED] = {"reveal", RULE_HIDING, OF_STAND, "{piece} proves to be nothing.", NULL},
    [EVENT_RENUMBERED] =
        {"rename", RULE_HIDING, 0, "Your stands in view are renumbered, so that both sides call them the same.", NULL},
    [EVENT_RENAMED] = {"rename", RULE_HIDING, 0, "", show_new_names},
    [EVENT_INITIATIVE_UNEXPLAINED] = {"initiative", RULE_INITIATIVE, HAS_SIDE, "The initiative passes to {side}.", NULL},
    [EVENT_FINISHED_UNEXPLAINED] = {"finished", RULE_TEAMS, HAS_SIDE, "{player} is done for this initiative.", NULL},
    [EVENT_OWN_FAILURE] = {"note", RULE_INITIATIVE, 0, "You lose the initiative: {cause}.", NULL},
    [EVENT_SIGHTED] = {"sighted", RULE_BLIND, OF_STAND, "{piece} comes into view {place}.", show_sighting},
    [EVENT_OUT_OF_VIEW] = {"lost", RULE_BLIND, OF_STAND, "{piece} is lost to view.", NULL},
    [EVENT_HIDDEN_AGAIN] = {"note", RULE_HIDING, OF_STAND, "{piece} is hidden again.", NULL},
    [EVENT_WORKS_SIGHTED] = {"sighted", RULE_BLIND, HAS_SIDE | HAS_WORKS, "An enemy {works} comes into view {place}.", show_place},
    [EVENT_WORKS_SEEN_FOUND] = {"reveal", RULE_BLIND, HAS_WORKS, "Your {works} {place} is no longer camouflaged.", NULL},
    [EVENT_CUT_SHORT] = {"note", RULE_OWN_EYES, OF_STAND, "{piece} must stop short: a team-mate's men are there.", NULL},
    [EVENT_FIRE_AT_UNSEEN] = {"shot", RULE_BLIND, OF_STAND, "{firers} at something that you cannot see.", NULL},
    [EVENT_UNSEEN_BREACH] = {"shot", RULE_GUNS, 0, "An unseen gun breaches {feature}.", NULL},
    [EVENT_HEARD] = {"heard", RULE_BLIND, 0, "Firing is heard.", NULL},
    [EVENT_GLIMPSE] =
        {"spot", RULE_HIDING, 0, "Your men catch a glimpse {place}: {label}.", show_place},
    [EVENT_ADDED] = {"note", NULL, OF_STAND, "{piece} joins your side.", NULL},
    [EVENT_PLANTED] =
        {"note", NULL, OF_STAND, "{piece} is a false contact, which the umpire shows to your enemy.", NULL},
    [EVENT_SHIFTED] = {"move", NULL, OF_MOVE, "{piece} is {moved|turned} by the umpire{way}.", NULL},
    [EVENT_KILLED] = {"wound", NULL, OF_STAND, "{piece} is killed.", NULL},
    [EVENT_TAKEN_OFF] = {"note", NULL, OF_STAND, "{piece} is taken off by the umpire.", NULL},
    [EVENT_STATE_SET] = {"note", NULL, OF_STAND, "{piece} is now {label}.", NULL},
    [EVENT_WORKS_ADDED] = {"note", RULE_WORKS, HAS_WORKS, "A {works} is placed for you.", NULL},
    [EVENT_WORKS_SHIFTED] = {"note", RULE_WORKS, HAS_WORKS, "A {works} is moved by the umpire.", NULL},
    [EVENT_WORKS_TAKEN_OFF] = {"note", RULE_WORKS, HAS_WORKS, "A {works} is taken off by the umpire.", NULL},
    [EVENT_WORKS_HIDDEN] = {"note", RULE_WORKS, HAS_WORKS, "A {works} is lost to view.", NULL},
};
// clang-format on

static void set_piece(Viewpoint hearer, const Event *event, unsigned members, json_t *json) {
    Subject piece = event->piece;
    Phrase handle = piece.number != 0
                        ? handle_of_seen(hearer, (Seen){piece.side, piece.number})
                        : (members & HAS_WORKS ? handle_of_works : handle_of_stand)(piece.index);
    wire_set_text(json, "piece", handle.text);
    if (members & HAS_PATH) {
        wire_set_point(json, "from", event->path.from);
        wire_set_point(json, "to", event->path.to);
    }
}

json_t *tupara_word_event(Viewpoint hearer, const Event *event) {
    const Wording *wording = &WORDINGS[event->kind];
    json_t *json = wire_event(wording->kind,
                              wording->rule ? wording->rule : CAUSE_WORDINGS[event->cause].rule, "%s", "");
    set_text(hearer, event, wording->text, json);
    if (wording->members & HAS_SIDE || event->is_private) {
        wire_set_text(json, "side", board_role(hearer.board, event->piece.side));
    }
    if (wording->members & (HAS_STAND | HAS_WORKS) && subject_is_piece(event->piece)) {
        set_piece(hearer, event, wording->members, json);
    }
    if (event->target != 0) {
        wire_set_text(json, "target", handle_of_seen(hearer, target_of(event)).text);
    }
    if (event->by != 0 && ground_has_teams(hearer.board->ground)) {
        wire_set_text(json, "seat", hearer.board->ground->seats[seats_first(event->by)].role);
    }
    wire_set_flag(json, "private", event->is_private);
    if (wording->detail != NULL) {
        wording->detail(hearer, event, json);
    }
    return json;
}
