// The lines of a commander's report, in words.
#include "server/rules/campaign/files/papers.h"
#include "server/rules/campaign/known/ways.h"

#include <stdlib.h>

static const char *say_posture(const Theatre *theatre, const Force *force) {
    if (force_is_hidden(theatre, force)) {
        return force_is_dug_in(theatre, force) ? "dug in and lying in ambush" : "lying in ambush";
    }
    if (force_task(force) == SCOUT) {
        return "scouting";
    }
    if (force_task(force) == AMBUSH) {
        return "going to ground";
    }
    if (force_is_dug_in(theatre, force)) {
        return "dug in";
    }
    return force_task(force) == DIG_IN ? "digging in" : "halted";
}

static Sentence say_day(const Theatre *theatre, const Troops *troops, const Force *force, int dawn) {
    Phrase where = say_spot(theatre, force->spot);
    if (force->engaged) {
        return sentence("%s: still in battle %s.", force->name, where.text);
    }
    if (force->order.path_count > 0) {
        const Force *target = force->order.kind == JOIN ? troops_force(troops, force->order.target) : NULL;
        return sentence("%s: now %s, on the way to %s%s.", force->name, where.text, target ? "join " : "",
                        target ? target->name : say_goal(theatre, path_end(force)).text);
    }
    if (force->arrived > dawn) {
        return sentence("%s: reached %s at %s; now %s.", force->name, say_goal(theatre, force->spot).text,
                        say_clock(theatre, force->arrived).text, say_posture(theatre, force));
    }
    return sentence("%s: %s %s.", force->name, say_posture(theatre, force), where.text);
}

static Sentence say_march(const Theatre *theatre, const Report *report) {
    const char *name = report->name;
    switch (report->kind) {
    case REPORT_DAY:
        return say_day(theatre, report->troops, report->force, report->number);
    case REPORT_TOO_ROUGH:
        return sentence("%s: cannot take the way on to %s, and has halted.", name,
                        say_goal(theatre, report->spot).text);
    case REPORT_DECOY_MISSING:
        return sentence("%s: not heard from today.", name);
    case REPORT_JOINED:
        return sentence("%s: joined %s %s.", name, report->other, say_spot(theatre, report->spot).text);
    case REPORT_NO_RETREAT:
        return sentence("%s: has nowhere to fall back to.", name);
    case REPORT_HELD_UP:
        return sentence("%s: held up for %d hour%s by the screen.", name, report->number,
                        report->number == 1 ? "" : "s");
    default:
        return sentence("%s: %s %s.", name,
                        report->kind == REPORT_FELL_BACK ? "fell back to"
                                                         : "was cut off, and slipped away to",
                        say_goal(theatre, report->spot).text);
    }
}

static Sentence say_meeting(const Theatre *theatre, const Report *report) {
    static const char *const HOW[] = {[REPORT_ENEMY_STANDS] = "The enemy stands",
                                      [REPORT_AMBUSHED] = "There is no getting clear of the ambush",
                                      [REPORT_CUT_OFF] = "The enemy bars every way back",
                                      [REPORT_SCREEN_CAUGHT] = "Your screen has been caught",
                                      [REPORT_ENEMY_DREW_OFF] = "The enemy has drawn off",
                                      [REPORT_ENEMY_STAYED] = "The enemy keeps the ground",
                                      [REPORT_ENEMY_SCREENED] =
                                          "The enemy has fallen back behind a screen of skirmishers"};
    Phrase where = say_spot(theatre, report->spot);
    switch (report->kind) {
    case REPORT_CONTACT:
        return say_contact(theatre, report->contact);
    case REPORT_DECOY_FOUND:
        return sentence("%s: came upon a decoy %s. It was only a few men, who scattered.", report->name,
                        where.text);
    case REPORT_LEFT_TO_ALLIES:
        return sentence("You leave the battle %s to your allies.", where.text);
    default:
        break;
    }
    if (report->kind < REPORT_LEFT_TO_ALLIES) {
        return sentence("%s: battle is joined %s.", HOW[report->kind], where.text);
    }
    Phrase count =
        phrase(" Your screen had a close look, and counted about %s.", say_stands(report->number).text);
    return sentence("There is no battle %s. %s.%s", where.text, HOW[report->kind],
                    report->number > 0 ? count.text : "");
}

static Phrase count_of_stands(int stands) {
    return stands == 0 ? phrase("no stands") : say_stands(stands);
}

// A list that would not fit in a line of the report gives way to its total. The contact has every figure.
static Sentence say_casualties(const Casualties *casualties) {
    char *units = NULL;
    int lost = 0;
    int mending = 0;
    for (int i = 0; i < casualties->count; i++) {
        const Contingent *unit = casualties->units[i];
        text_add(&units, ", ", phrase("%s of %s", say_stands(unit->lost).text, unit->name).text);
        lost += unit->lost;
        mending += unit->mending;
    }
    Phrase hope = mending > 0 ? phrase(", of which %d should recover", mending) : (Phrase){""};
    bool listed = units != NULL && strlen(units) < SENTENCE_SIZE / 2;
    Sentence losses = sentence("You lost %s%s.", listed ? units : count_of_stands(lost).text, hope.text);
    free(units);
    return losses;
}

static Phrase say_enemy_losses(int stands) {
    return stands == NONE ? phrase("Your men left the field, and could not count the enemy's losses.")
                          : phrase("The enemy lost %s.", count_of_stands(stands).text);
}

static Sentence say_fighting(const Theatre *theatre, const Report *report) {
    static const char *const HOW[] = {[REPORT_WON] = "is won",
                                      [REPORT_LOST] = "is lost",
                                      [REPORT_DRAWN] = "is drawn",
                                      [REPORT_RECOUNTED] = "has had its losses counted again"};
    Phrase title = say_battle(theatre, report->spot, report->skirmish);
    switch (report->kind) {
    case REPORT_HURRIED:
        return sentence("%s can wait no longer, so the computer finishes it.", title.text);
    case REPORT_SPARED:
        return sentence("%s: was not wiped out %s after all.", report->name,
                        say_spot(theatre, report->spot).text);
    case REPORT_RECOVERED:
        return sentence("%s has %s fit for service again.", report->name, say_stands(report->number).text);
    default:
        return sentence("%s %s. %s %s", title.text, HOW[report->kind],
                        say_casualties(report->casualties).text, say_enemy_losses(report->number).text);
    }
}

Topic report_topic(ReportKind kind) {
    return kind >= REPORT_HURRIED   ? TOPIC_BATTLE
           : kind >= REPORT_CONTACT ? TOPIC_CONTACT
           : kind >= REPORT_DAY     ? TOPIC_MARCH
                                    : TOPIC_NEWS;
}

Sentence say_report(const Theatre *theatre, const Report *report) {
    switch (report_topic(report->kind)) {
    case TOPIC_MARCH:
        return say_march(theatre, report);
    case TOPIC_CONTACT:
        return say_meeting(theatre, report);
    case TOPIC_BATTLE:
        return say_fighting(theatre, report);
    default:
        return report->kind == REPORT_NO_WORD
                   ? sentence("Your men send no word of the enemy.")
                   : sentence("%s is in your side's hands, and worth %d to it at the end.",
                              say_goal(theatre, report->spot).text, report->number);
    }
}
