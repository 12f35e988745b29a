// What he tells his allies: where he is going, and whom his own men saw yesterday.
#include "server/computer/campaign/staff.h"

#include "server/rules/campaign/known/wording.h"

enum { QUIET_TURNS = 3 };

static void enclose_fresh_sightings(const Appraisal *appraisal, Command *letter) {
    int yesterday = appraisal->now - appraisal->theatre->rules.day_hours;
    FOR_SIGHTINGS (sighting, &appraisal->seen.belief->sightings) {
        if (sighting->source == appraisal->seen.seat && sighting->side != appraisal->side &&
            !sighting->gone && sighting->received > yesterday && letter->enclose_count < ENCLOSURES_MAX) {
            letter->enclose[letter->enclose_count++] = sighting->number;
        }
    }
}

static Phrase intention(const Appraisal *appraisal, const Agenda *agenda, const Force *force) {
    for (const Command *order = agenda->commands; order < agenda->commands + agenda->count; order++) {
        if (order->moves && order->force == force->number && order->verb != VERB_DECOY) {
            return phrase("march on %s", say_goal(appraisal->theatre, order->to).text);
        }
    }
    return phrase("stay");
}

static Phrase whereabouts(const Appraisal *appraisal, const Agenda *agenda) {
    const Force *force = troops_force(appraisal->troops, appraisal->troops->headquarters);
    if (force == NULL) {
        return phrase("I have no force left.");
    }
    return phrase("I am %s with %s, and mean to %s.", say_spot(appraisal->theatre, force->spot).text,
                  say_stands(force_stands(force)).text, intention(appraisal, agenda, force).text);
}

static bool has_written_to(const Belief *belief, Seat ally) {
    bool written = false;
    for (int i = 0; i < belief->unsent_count; i++) {
        written |= belief->unsent[i].addressee == ally;
    }
    return written;
}

void letters_plan(const Appraisal *appraisal, Agenda *agenda) {
    Standpoint seen = appraisal->seen;
    Command letter = {VERB_LETTER, .text = agenda->letter.text};
    enclose_fresh_sightings(appraisal, &letter);
    bool has_news = letter.enclose_count > 0;
    if (!has_news && seen.board->turn % QUIET_TURNS != 1) {
        return;
    }
    agenda->letter =
        phrase("%s %s", whereabouts(appraisal, agenda).text,
               has_news ? "I enclose what we have seen of the enemy." : "We have not seen the enemy today.");
    FOR_COMMANDERS (ally, seen.theatre) {
        if (ally != seen.seat && side_of(seen.theatre, ally) == appraisal->side &&
            !has_written_to(seen.belief, ally)) {
            letter.addressee = ally;
            agenda_add(agenda, letter);
        }
    }
}
