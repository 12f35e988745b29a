#include "server/rules/tupara/known/numbering.h"

#include "server/rules/tupara/secret/report.h"

#include <stdlib.h>

enum { LETTERS = 26 };

static int unit_seen_as(const Army *army, int company) {
    int unit = 0;
    while (army->units[unit].company != company) {
        unit++;
    }
    return unit;
}

// A unit that is unseen keeps its own letter until one in view takes it, and then has the letter that one
// left.
int numbering_letter(Viewpoint view, int unit) {
    if (view.army->units[unit].company != NONE) {
        return view.army->units[unit].company;
    }
    int letter = unit;
    while (letter < view.board->shown[view.seat].company_count) {
        letter = unit_seen_as(view.army, letter);
    }
    return letter;
}

Phrase numbering_letter_text(int letter) {
    char first[] = {(char)(letter < LETTERS ? '\0' : 'A' + letter / LETTERS - 1), '\0'};
    return phrase("%s%c", first, 'A' + letter % LETTERS);
}

Numbering numbering_of(Viewpoint view) {
    Numbering numbering = {0};
    for (int i = 0; i < view.army->stand_count; i++) {
        numbering.ordinals[i] = view.army->stands[i].ordinal;
    }
    for (int unit = 0; unit < army_unit_count(view.army); unit++) {
        numbering.letters[unit] = numbering_letter(view, unit);
    }
    return numbering;
}

void numbering_adopt(Army *army, int stand, int ordinal) {
    Stand *adopter = &army->stands[stand];
    for (Stand *other = army->stands; other < army->stands + army->stand_count; other++) {
        if (other->ordinal == ordinal && other->unit == adopter->unit &&
            other->base.troop == adopter->base.troop) {
            other->ordinal = adopter->ordinal;
        }
    }
    adopter->ordinal = ordinal;
}

static char *list_changes(Viewpoint view, const Numbering *before) {
    char *changes = NULL;
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        if (stand->ordinal != before->ordinals[i] && !stand_is_gone(stand)) {
            Phrase was = name_as_numbered(view.army, i, before->ordinals[i]);
            text_add(&changes, ", ", phrase("%s is now %s", was.text, name_of_stand(view.army, i).text).text);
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

void numbering_report(const Umpire *umpire, Seat side, const Numbering *before) {
    bool deploying = umpire->board->stage == STAGE_DEPLOY;
    bool knew_names = !deploying || !umpire->board->rules->options.quick_start;
    char *changes = knew_names ? list_changes(umpire_viewpoint(umpire, side), before) : NULL;
    if (changes == NULL) {
        return;
    }
    report_privately(
        umpire, side,
        deploying ? wire_event("rename", RULE_HIDING,
                               "Your stands in view are renumbered, so that both sides call them the same.")
                  : wire_event("rename", RULE_HIDING, "So that both sides use the same names, %s.", changes));
    free(changes);
}
