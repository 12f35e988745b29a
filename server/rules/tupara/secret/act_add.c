// The umpire adds a piece.
#include "server/rules/tupara/secret/desk.h"

#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/works.h"

int desk_first_of_unit(const Army *army, int unit) {
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].unit == unit && army->stands[i].base.troop != GHOST) {
            return i;
        }
    }
    return NONE;
}

Stand desk_recruit(const Army *army, int unit) {
    const Base *first = &army->stands[desk_first_of_unit(army, unit)].base;
    Stand recruit = {.base = {first->troop, first->quality, .facing = first->facing}, .unit = unit};
    recruit.base.general = first->troop == GENERAL;
    recruit.base.melee_bonus = recruit.base.general ? first->melee_bonus : 0;
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].unit == unit) {
            recruit.ordinal = int_max(recruit.ordinal, army->stands[i].ordinal + 1);
        }
    }
    return recruit;
}

static bool may_join(const Army *army, int unit, Refusal *refusal) {
    const char *name = army_unit_name(army, unit);
    if (desk_recruit(army, unit).base.troop == GENERAL) {
        return refuse(refusal, "illegal", "%s is a general, who stands alone.", name);
    }
    if (army_unit_stands(army, unit, IN_RESERVE).count + army_unit_stands(army, unit, UNDER_GHOST).count >
        0) {
        return refuse(refusal, "illegal", "%s has yet to arrive, or is under its Ghost.", name);
    }
    return army_unit_stands(army, unit, ON_TABLE).count < UNIT_STANDS_MAX ||
           refuse(refusal, "illegal", "A unit can have no more than %d stands.", UNIT_STANDS_MAX);
}

Heading desk_read_facing(const Board *board, Field act, Seat side, Point at) {
    Heading facing = board->ground->sides[side].facing;
    Field toward = field_at(act, "toward");
    return field_present(toward) ? heading_between(at, field_point(toward), facing) : facing;
}

bool desk_plan_arrival(const Battle *battle, Field act, Ruling *ruling, Point at, const char *what) {
    const Board *board = &battle->board;
    Seat side = ruling->piece.side;
    ruling->shown = acts_read_shown(act, !board->ground->sides[side].hidden);
    bool hidden = !ruling->shown && site_at(board->ground, at).feature != NONE;
    ruling->text = phrase("%s comes on for %s %s, %s.", what, board_side_name(board, side),
                          name_of_place(board, at).text, hidden ? "hidden" : "in view");
    return room_for_party(battle, ruling, at, desk_read_facing(board, act, side, at), act.refusal);
}

static bool plan_stand(const Battle *battle, Field act, Ruling *ruling, Stand stand) {
    return room_in_army(ruling, stand, act.refusal) &&
           desk_plan_arrival(battle, act, ruling, field_point(field_at(act, "at")),
                             name_of_stand(&ruling->army, ruling->party.stands[0]).text);
}

static bool plan_works(const Battle *battle, Field act, Ruling *ruling, WorksType type) {
    const Board *board = &battle->board;
    Army *army = &ruling->army;
    Seat side = ruling->piece.side;
    if (army->works_count == WORKS_MAX) {
        return refuse(act.refusal, "illegal", "A side can have no more than %d works in one game.",
                      WORKS_MAX);
    }
    Point at = field_point(field_at(act, "at"));
    Works works = {type, at, desk_read_facing(board, act, side, at)};
    ruling->piece.works = army->works_count++;
    army->works[ruling->piece.works] = (OwnWorks){{type, NOWHERE, works.facing}, .zone = NONE};
    ruling->shown = acts_read_shown(act, !board->ground->sides[side].hidden);
    bool hidden = !ruling->shown && works_have_cover(board->ground, &works);
    ruling->text = phrase("A %s is dug for %s %s, %s.", works_title(type), board_side_name(board, side),
                          name_of_place(board, at).text, hidden ? "camouflaged" : "in view");
    return room_for_works(battle, ruling, works, act.refusal);
}

static bool plan_item(const Battle *battle, Field act, Ruling *ruling) {
    const Board *board = &battle->board;
    Seat side = ruling->piece.side = desk_read_side(board, field_at(act, "side"));
    Item item = field_word(field_at(act, "kind"), ITEM_WORDS);
    ruling->army = battle->armies[side];
    if ((int)item < WORKS_TYPES) {
        return plan_works(battle, act, ruling, (WorksType)item);
    }
    if (item == ITEM_DUMMY && !board->rules->options.ghosts) {
        return refuse(act.refusal, "illegal", "This game is played without Ghosts, so it has no dummies.");
    }
    Troop troop = item == ITEM_SNIPER ? SNIPER : GHOST;
    return plan_stand(battle, act, ruling,
                      army_recruit(&ruling->army, troop, board->ground->sides[side].facing));
}

static bool plan_addition(const Battle *battle, Field act, Ruling *ruling) {
    if (!desk_is_between_actions(&battle->board, act.refusal)) {
        return false;
    }
    if (!field_present(field_at(act, "unit"))) {
        return plan_item(battle, act, ruling);
    }
    int unit = NONE;
    if (!desk_read_unit(battle, field_at(act, "unit"), &ruling->piece.side, &unit)) {
        return false;
    }
    ruling->army = battle->armies[ruling->piece.side];
    return may_join(&ruling->army, unit, act.refusal) &&
           plan_stand(battle, act, ruling, desk_recruit(&ruling->army, unit));
}

void desk_put_on(Battle *battle, const Play *play, const Ruling *ruling, Cause cause) {
    Piece piece = ruling->piece;
    battle->armies[piece.side] = ruling->army;
    for (int i = 0; i < ruling->party.count; i++) {
        report_stand(play, EVENT_ADDED, piece.side, ruling->party.stands[i]);
    }
    if (piece.works != NONE) {
        disclose_works_change(play, piece.side, piece.works, EVENT_WORKS_ADDED);
    }
    room_settle(play, ruling, cause);
}

static void add(Battle *battle, Play *play, const Ruling *ruling) {
    desk_put_on(battle, play, ruling, CAUSE_SHOWS_ITSELF);
}

static void ask_where(json_t *option) {
    wire_input(option, "point", "at", "Pick the place.");
    acts_ask_if_shown(option, HIDDEN_OR_SHOWN);
}

static void offer_stand(const Battle *battle, json_t *view) {
    json_t *option = NULL;
    json_t *units = NULL;
    for (Seat side = 0; side < SIDES; side++) {
        for (int unit = 0; unit < army_unit_count(&battle->armies[side]); unit++) {
            if (!may_join(&battle->armies[side], unit, UNHEARD)) {
                continue;
            }
            if (option == NULL) {
                option = acts_add(view, "add_piece", "Add a stand", "One more for a unit.", ADDING);
                units = wire_input(option, "choice", "unit", "Which unit does it join?");
                ask_where(option);
            }
            desk_offer_unit(battle, side, unit, units);
        }
    }
}

static void offer_additions(const Battle *battle, json_t *view) {
    static const char *const LABELS[ITEMS] = {"Rifle pit", "Trench", "Bunker", "Sniper", "Dummy"};
    if (!desk_is_between_actions(&battle->board, UNHEARD)) {
        return;
    }
    offer_stand(battle, view);
    json_t *option = acts_add(view, "add_piece", "Add works or a sniper", "They cost no points.", ADDING);
    desk_ask_side(&battle->board, option, "For which side?");
    json_t *types = wire_input(option, "choice", "kind", "What is it?");
    for (int item = 0; item < (battle->board.rules->options.ghosts ? ITEMS : ITEM_DUMMY); item++) {
        wire_item(types, ITEM_WORDS[item], LABELS[item]);
    }
    ask_where(option);
}

const Act TUPARA_ADD = {"add_piece", false, plan_addition, add, .offer_alone = offer_additions};
