// A card for each unit: all of one's own, and the enemy's as far as they are in view.
#include "server/rules/tupara/known/reaction.h"
#include "server/rules/tupara/known/view.h"

static Jotting *add_panel(Jotting *out, const char *key, int order, const char *title, const char *side) {
    Jotting *panel = jot_object(jot_object(out, "panels"), jot_key(out, key));
    jot_int(panel, "order", order);
    jot_text(panel, "title", title);
    jot_word(panel, "side", side);
    jot_list(panel, "rows");
    return panel;
}

// The first stand listed speaks for the unit.
static void head_panel(const Table *rules, const Base *base, const char *handle, Jotting *panel) {
    if (handle != NULL && !jotting_has(panel, "piece")) {
        jot_text(panel, "piece", handle);
    }
    if (!jotting_has(panel, "subtitle")) {
        int dice = rules->troops[base->troop].dice;
        Phrase weapon = dice > 0 ? phrase(", %d dice", dice) : (Phrase){""};
        jot_text(
            panel, "subtitle",
            phrase("%s, %s%s", troop_title(base->troop), QUALITY_WORDS[base->quality], weapon.text).text);
    }
}

static Phrase condition_of(const Base *base, bool no_fire) {
    Phrase condition = phrase("%s", STATE_WORDS[base->state]);
    if (base->prone) {
        phrase_add(&condition, ", ", "lying down");
    }
    if (no_fire) {
        phrase_add(&condition, ", ", "cannot react");
    }
    return condition;
}

static Phrase row_label(const Base *base, int ordinal) {
    if (base->troop == GENERAL) {
        return phrase("General");
    }
    return base->command ? phrase("%d, command", ordinal) : phrase("%d", ordinal);
}

static Phrase own_condition(Viewpoint view, const Stand *stand) {
    switch (stand->presence) {
    case GONE:
        return phrase("lost");
    case REMOVED:
        return phrase("taken off");
    case UNDER_GHOST:
        return phrase("under its Ghost");
    case IN_RESERVE:
        return phrase("arrives from %s", time_text(view.army->roster->units[stand->unit].arrives).text);
    default:
        break;
    }
    Phrase condition = condition_of(&stand->base, stand->no_fire);
    if (stand_is_hidden(stand) && view.board->stage != STAGE_DEPLOY) {
        phrase_add(&condition, ", ", "hidden");
    }
    if (stand->order.kind != ORDER_USUAL) {
        phrase_add(&condition, ". ", order_title(stand->order.kind));
    }
    return condition;
}

static bool is_listed(const Stand *stand, int unit) {
    return stand->unit == unit && !stand->planted;
}

// The unit's stand with the lowest number above that one, or NULL.
static const Stand *next_by_number(const Army *army, int unit, int after) {
    const Stand *next = NULL;
    for (const Stand *stand = army->stands; stand < army->stands + army->stand_count; stand++) {
        if (is_listed(stand, unit) && stand->base.troop != GHOST && stand->ordinal > after &&
            (next == NULL || stand->ordinal < next->ordinal)) {
            next = stand;
        }
    }
    return next;
}

static void add_own_panel(Viewpoint view, int unit, Jotting *out) {
    Jotting *panel = add_panel(out, key_of_unit(unit).text, 1 + unit, army_unit_name(view.army, unit),
                               board_role(view.board, view.seat));
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        if (is_listed(stand, unit)) {
            head_panel(view.board->rules, &stand->base,
                       stand->presence == ON_TABLE ? handle_of_stand(i).text : NULL, panel);
        }
    }
    for (const Stand *stand = next_by_number(view.army, unit, 0); stand != NULL;
         stand = next_by_number(view.army, unit, stand->ordinal)) {
        jot_row(panel, "rows", row_label(&stand->base, stand->ordinal).text, own_condition(view, stand).text);
    }
}

static void add_own_panels(Viewpoint view, const Likeness *alike, Jotting *out) {
    for (int unit = 0; unit < army_unit_count(view.army); unit++) {
        if (!alike->units[unit]) {
            add_own_panel(view, unit, out);
        }
    }
}

static void add_seen_panels(Viewpoint view, Seat side, const Likeness *alike, Jotting *out) {
    const Shown *shown = &view.board->shown[side];
    for (int i = 0; i < shown->stand_count; i++) {
        const Sighting *sighting = &shown->stands[i];
        int company = sighting->company;
        if (company == NONE || alike->companies[side][company]) {
            continue;
        }
        Jotting *panel =
            add_panel(out, key_of_company(side, company).text, (1 + side) * UNITS_MAX + 1 + company,
                      shown->companies[company].name, board_role(view.board, side));
        head_panel(view.board->rules, &sighting->base,
                   handle_of_seen(view, (Seen){side, sighting->number}).text, panel);
        jot_row(panel, "rows", row_label(&sighting->base, sighting->ordinal).text,
                condition_of(&sighting->base, sighting->no_fire).text);
    }
}

void view_draw_panels(Viewpoint view, const Likeness *alike, Jotting *out) {
    jot_object(out, "panels");
    if (view.army != NULL && view.board->stage != STAGE_UNSTARTED) {
        add_own_panels(view, alike, out);
    }
    for (Seat side = 0; side < SIDES; side++) {
        if (side != view.seat) {
            add_seen_panels(view, side, alike, out);
        }
    }
}
