// Legal actions. Verbs take turns, so that `ready` is as likely to come first for many forces as for few.
#include "server/rules/campaign/known/command.h"

static const OrderKind IDLE_TASKS[] = {HOLD, SCOUT, AMBUSH, DIG_IN};

// How many commands of the verb there are to try.
static int count_of(Standpoint view, CampaignVerb verb) {
    int forces = view.belief->troops.force_count;
    switch (verb) {
    case VERB_JOIN:
        return forces * forces;
    case VERB_LETTER:
        return view.theatre->commander_count;
    case VERB_RECALL:
        return view.belief->unsent_count;
    case VERB_NOTE:
        return 1;
    case VERB_DELEGATE:
        return view.belief->contacts.count;
    case VERB_CHOOSE:
        return view.belief->contacts.count * FIGHT;
    case VERB_READY:
    case VERB_UNREADY:
        return view.board->ready[view.seat] == (verb == VERB_UNREADY);
    default:
        return forces;
    }
}

static Spot any_spot(const Theatre *theatre, Rng *rng) {
    int site = rng_below(rng, theatre->place_count + theatre->route_count);
    if (site < theatre->place_count) {
        return (Spot){site, 0};
    }
    site += PLACES_MAX - theatre->place_count;
    return (Spot){site, rng_between(rng, 1, site_route(theatre, site)->length - 1)};
}

static Command any_order(Standpoint view, CampaignVerb verb, int index, Rng *rng) {
    const Troops *troops = &view.belief->troops;
    const Force *force = &troops->forces[index % troops->force_count];
    Command command = {verb, .force = force->number};
    if (verb == VERB_MARCH || verb == VERB_DECOY || (verb == VERB_SCOUT && rng_below(rng, 2) == 0)) {
        command.moves = true;
        command.to = any_spot(view.theatre, rng);
    } else if (verb == VERB_JOIN) {
        command.target = troops->forces[index / troops->force_count].number;
    } else if (verb == VERB_SPLIT) {
        for (int unit = 0; unit < troops->unit_count; unit++) {
            command.take[unit] = rng_between(rng, 0, force->stands[unit]);
        }
    } else if (verb == VERB_STANDING) {
        command.idle = IDLE_TASKS[rng_below(rng, COUNT_OF(IDLE_TASKS))];
        command.choice = rng_between(rng, WITHDRAW, FIGHT);
    }
    return command;
}

static Command any_letter(const Sightings *sightings, Seat addressee, Rng *rng) {
    Command command = {VERB_LETTER, .addressee = addressee, .text = "Here is what we have seen."};
    FOR_SIGHTINGS (sighting, sightings) {
        if (command.enclose_count < ENCLOSURES_MAX && rng_below(rng, 2) == 0) {
            command.enclose[command.enclose_count++] = sighting->number;
        }
    }
    return command;
}

static Command candidate(Standpoint view, CampaignVerb verb, int index, Rng *rng) {
    const Contact *contacts = view.belief->contacts.items;
    switch (verb) {
    case VERB_LETTER:
        return any_letter(&view.belief->sightings, index, rng);
    case VERB_RECALL:
        return (Command){verb, .subject = view.belief->unsent[index].number};
    case VERB_NOTE:
        return (Command){verb, .text = "I have nothing to add."};
    case VERB_DELEGATE:
        return (Command){verb, .subject = contacts[index].number, .undo = contacts[index].battle.delegated};
    case VERB_CHOOSE:
        return (Command){verb, .subject = contacts[index / FIGHT].number, .choice = WITHDRAW + index % FIGHT};
    default:
        return verb_is_an_order(verb) ? any_order(view, verb, index, rng) : (Command){.verb = verb};
    }
}

// A verb's commands, which are tried in turn from one picked at random.
typedef struct {
    CampaignVerb verb;
    int next;
    int left;
} Series;

static bool next_legal(Standpoint view, Series *series, Rng *rng, Command *command) {
    Intent intent;
    while (series->left > 0) {
        series->left--;
        *command = candidate(view, series->verb, series->next++ % count_of(view, series->verb), rng);
        if (command_plan(view, command, &intent, UNHEARD)) {
            return true;
        }
    }
    return false;
}

int campaign_legal_actions(Outlook outlook, Rng *rng, AnyCommand *commands, int room) {
    Standpoint view = standpoint_of(outlook);
    Series open[CAMPAIGN_VERBS];
    int open_count = commander_is_asked(view) ? CAMPAIGN_VERBS : 0;
    for (int verb = 0; verb < open_count; verb++) {
        int count = count_of(view, verb);
        open[verb] = (Series){verb, rng_below(rng, int_max(count, 1)), count};
    }
    int found = 0;
    while (found < room && open_count > 0) {
        Series *series = &open[rng_below(rng, open_count)];
        if (next_legal(view, series, rng, (Command *)&commands[found])) {
            found++;
        } else {
            *series = open[--open_count];
        }
    }
    return found;
}
