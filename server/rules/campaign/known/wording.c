#include "server/rules/campaign/known/wording.h"

#include <ctype.h>

const char *const PLACE_WORDS[] = {"settlement", "pa", "redoubt", "ford", "bush", NULL};
const char *const ROUTE_WORDS[] = {"road", "track", "river", "bush", NULL};
const char *const METHOD_WORDS[] = {"ask",  "online",      "bots",       "table",
                                    "open", "kriegsspiel", "real_table", NULL};

const char *const METHOD_MANNERS[METHODS] = {
    [METHOD_UNCHOSEN] = "as you say each time",
    [METHOD_ONLINE] = "online",
    [METHOD_BOTS] = "by the computer",
    [METHOD_TABLE] = "on the club’s table",
    [METHOD_OPEN] = "on the open table",
    [METHOD_KRIEGSSPIEL] = "as a Kriegsspiel",
    [METHOD_REAL_TABLE] = "at a real table, with phones",
};
const char *const TASK_WORDS[] = {"none", "hold", "march", "scout", "ambush", "dig_in", "join", NULL};
const char *const CHOICE_WORDS[] = {"none", "withdraw", "screen", "fight", NULL};
const char *const CAMPAIGN_STAGE_WORDS[] = {"muster", "orders", "closed", "review", "closing", "over", NULL};
const char *const ACTIVITY_WORDS[] = {"halted", "marching", "dug_in", "ambush", "decoy", NULL};
const char *const ARM_WORDS[] = {"foot", "horse", "guns", NULL};
const char *const CONTACT_WORDS[] = {"choosing", "fighting", "settled", NULL};
const char *const DISPATCH_WORDS[] = {"report", "sighting", "look", "letter", NULL};
const char *const FATE_WORDS[] = {"riding", "received", "captured", "lost", "dropped", NULL};
const char *const TOPIC_WORDS[] = {"news", "march", "sighting", "letter", "contact", "battle", NULL};

Sentence sentence(const char *format, ...) {
    Sentence made;
    va_list arguments;
    va_start(arguments, format);
    text_vformat(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

void sentence_add(Sentence *list, const char *item) {
    size_t length = strlen(list->text);
    text_format(list->text + length, sizeof list->text - length, "%s%s", length > 0 ? ", " : "", item);
}

int day_of(const Theatre *theatre, int hour) {
    return int_max(hour - 1, 0) / theatre->rules.day_hours + 1;
}

Phrase say_word(const char *word) {
    Phrase label = phrase("%s", text_equal(word, "maori") ? "Māori foot" : word);
    for (char *letter = label.text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == '_' ? ' ' : *letter);
    }
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    return label;
}

Phrase say_clock(const Theatre *theatre, int hour) {
    int since_dawn = hour - (day_of(theatre, hour) - 1) * theatre->rules.day_hours;
    return phrase("%02d:00", theatre->rules.dawn + since_dawn);
}

Phrase say_time(const Theatre *theatre, int hour) {
    return phrase("day %d, %s", day_of(theatre, hour), say_clock(theatre, hour).text);
}

Phrase say_stands(int stands) {
    return phrase("%d stand%s", stands, stands == 1 ? "" : "s");
}

Phrase say_spot(const Theatre *theatre, Spot spot) {
    static const char *const WAYS[ROUTE_KINDS] = {"on the road", "on the track", "on the river",
                                                  "in the bush"};
    if (spot_is_place(spot)) {
        return phrase("at %s", theatre->places[spot.site].name);
    }
    const Route *route = site_route(theatre, spot.site);
    return phrase("%s between %s and %s", WAYS[route->kind], theatre->places[route->from].name,
                  theatre->places[route->to].name);
}

Phrase say_goal(const Theatre *theatre, Spot spot) {
    return spot_is_place(spot) ? phrase("%s", theatre->places[spot.site].name)
                               : phrase("a point %s", say_spot(theatre, spot).text);
}

Phrase say_battle(const Theatre *theatre, Spot spot, bool skirmish) {
    const char *what = skirmish ? "The skirmish" : "The fight";
    if (spot_is_place(spot)) {
        return phrase("%s at %s", what, theatre->places[spot.site].name);
    }
    const Route *route = site_route(theatre, spot.site);
    return phrase("%s near %s", what,
                  theatre->places[2 * spot.along < route->length ? route->from : route->to].name);
}

static Phrase say_arms(int arms) {
    Phrase list = {""};
    for (int i = 0; ARM_WORDS[i] != NULL; i++) {
        if (arms & 1 << i) {
            phrase_add(&list, arms >> (i + 1) ? ", " : " and ", ARM_WORDS[i]);
        }
    }
    return list;
}

Sentence say_sighting(const Theatre *theatre, const Sighting *sighting) {
    static const char *const DOINGS[] = {"halted", "marching", "dug in", "lying in ambush"};
    const char *whose = sighting->commander != NO_SEAT ? theatre->commanders[sighting->commander].name
                                                       : theatre->sides[sighting->side].name;
    Phrase where = say_spot(theatre, sighting->spot);
    if (sighting->activity == SEEN_DECOY) {
        return sentence("%s: a decoy %s, a few men making a show of %s.", whose, where.text,
                        say_stands(sighting->stands).text);
    }
    bool bound = sighting->activity == SEEN_MARCHING && sighting->toward != NONE;
    return sentence("%s: about %s of %s, %s %s%s%s.", whose, say_stands(sighting->stands).text,
                    say_arms(sighting->arms).text, DOINGS[sighting->activity], where.text,
                    bound ? ", making for " : "", bound ? theatre->places[sighting->toward].name : "");
}

Sentence say_contact(const Theatre *theatre, const Contact *contact) {
    Phrase where = say_spot(theatre, contact->spot);
    const char *enemy = theatre->sides[contact->enemy].name;
    if (contact->ambushed) {
        return sentence("Your men have walked into an ambush %s. The enemy (%s) cannot be counted.",
                        where.text, enemy);
    }
    return sentence("Your men have met the enemy (%s) %s, and count about %s.", enemy, where.text,
                    say_stands(contact->stands).text);
}
