// Where facts cross from the truth into a commander's belief. The umpire's dispatches and Kohu's own come
// this one way, and are put in order by what they say, so that nobody can tell them apart.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/campaign/battle.h"
#include "server/rules/campaign/dispatch.h"
#include "server/rules/campaign/engagement.h"
#include "server/rules/campaign/show.h"
#include "server/rules/campaign/ways.h"

#include <stdlib.h>
#include <string.h>

// One commander's news, as it is handed over.
typedef struct {
    const Session *session;
    Seat seat;
    Belief *belief;
    json_t *lines;
    bool timed;
} Delivery;

static json_t *add_line(const Delivery *delivery, const Dispatch *dispatch, const char *text) {
    const Theatre *theatre = delivery->session->theatre;
    Phrase clock = delivery->timed ? phrase("%s. ", say_clock(theatre, dispatch->due).text) : (Phrase){""};
    json_t *whole = json_sprintf("%s%s", clock.text, text);
    json_t *line = json_pack("{ss so}", "topic", TOPIC_WORDS[dispatch->topic], "text", whole);
    json_array_append_new(delivery->lines, line);
    json_t *event = json_pack("{ss sO sb s{ss}}", "kind", "report", "text", whole, "private", true, "facts",
                              "topic", TOPIC_WORDS[dispatch->topic]);
    events_tell(delivery->session->sink, delivery->seat, event);
    return line;
}

static void deliver_sighting(const Delivery *delivery, const Dispatch *dispatch) {
    const Theatre *theatre = delivery->session->theatre;
    Sighting sighting = dispatch->sighting;
    sighting.received = dispatch->due;
    belief_learn(delivery->belief, sighting);
    Sentence text = say_sighting(theatre, &sighting);
    if (sighting.seen < sighting.received) {
        text = sentence("%s This was seen on %s.", text.text, say_time(theatre, sighting.seen).text);
    }
    wire_set_point(add_line(delivery, dispatch, text.text), "at", way_point(theatre, sighting.spot));
}

// What a letter says of the reader's own troops stays in the letter, and off his map.
static void learn_enclosures(const Delivery *delivery, const Dispatch *dispatch) {
    int side = side_of(delivery->session->theatre, delivery->seat);
    for (int i = 0; i < dispatch->letter->enclosed_count; i++) {
        Sighting sighting = dispatch->letter->enclosed[i];
        sighting.received = dispatch->due;
        if (sighting.side != side ||
            (sighting.commander != NO_SEAT && sighting.commander != delivery->seat)) {
            belief_learn(delivery->belief, sighting);
        }
    }
}

static void deliver_letter(const Delivery *delivery, const Dispatch *dispatch) {
    const Theatre *theatre = delivery->session->theatre;
    const Letter *letter = dispatch->letter;
    if (letter->fate != LETTER_ARRIVED) {
        shared_put(&delivery->session->campaign->lost_letters, phrase("d%d", dispatch->number).text,
                   show_letter(theatre, dispatch));
    }
    if (letter->fate != LETTER_ARRIVED && letter->fate != LETTER_CAPTURED) {
        return;
    }
    Belief *belief = delivery->belief;
    shared_put(&belief->letters, phrase("l%d", ++belief->last_letter).text, show_letter(theatre, dispatch));
    learn_enclosures(delivery, dispatch);
    const char *writer = theatre->commanders[letter->from].name;
    Sentence head = letter->fate == LETTER_CAPTURED
                        ? sentence("Your men have taken a courier, with a letter from %s to %s", writer,
                                   theatre->commanders[letter->addressee].name)
                        : sentence("A letter from %s", writer);
    json_t *text = json_sprintf("%s, written on %s: “%s”", head.text, say_time(theatre, letter->sent).text,
                                dispatch->text);
    add_line(delivery, dispatch, json_string_value(text));
    json_decref(text);
}

static void deliver(const Delivery *delivery, const Dispatch *dispatch) {
    const Sighting *look = &dispatch->sighting;
    if (dispatch->kind == DISPATCH_LOOK) {
        belief_look(delivery->belief, look->spot.site, look->seen, look->side);
    } else if (dispatch->kind == DISPATCH_SIGHTING) {
        deliver_sighting(delivery, dispatch);
    } else if (dispatch->kind == DISPATCH_LETTER) {
        deliver_letter(delivery, dispatch);
    } else {
        add_line(delivery, dispatch, dispatch->text);
    }
}

enum { SORT_KEYS = 9 };

static void sort_keys(const Dispatch *dispatch, int keys[SORT_KEYS]) {
    const Sighting *seen = &dispatch->sighting;
    const int values[SORT_KEYS] = {dispatch->due,    (int)dispatch->topic,
                                   seen->seen,       seen->spot.site,
                                   seen->spot.along, seen->side,
                                   seen->commander,  dispatch->letter ? dispatch->letter->from : NONE,
                                   dispatch->number};
    memcpy(keys, values, sizeof values);
}

static int compare_dispatches(const void *first, const void *second) {
    int a[SORT_KEYS];
    int b[SORT_KEYS];
    sort_keys(first, a);
    sort_keys(second, b);
    for (int i = 0; i < SORT_KEYS; i++) {
        if (a[i] != b[i]) {
            return a[i] < b[i] ? -1 : 1;
        }
    }
    return 0;
}

static bool tells_of_the_enemy(const Theatre *theatre, const Dispatch *dispatch) {
    if (dispatch->kind == DISPATCH_SIGHTING) {
        return dispatch->sighting.side != side_of(theatre, dispatch->to);
    }
    return dispatch->kind == DISPATCH_REPORT &&
           (dispatch->topic == TOPIC_SIGHTING || dispatch->topic == TOPIC_CONTACT ||
            dispatch->topic == TOPIC_BATTLE);
}

static void deliver_to(const Session *session, Seat seat, bool timed) {
    const Campaign *campaign = session->campaign;
    Belief *belief = &campaign->beliefs[seat];
    int day = campaign->board.hour / session->theatre->rules.day_hours;
    Phrase key = phrase("%d", day);
    json_t *earlier = json_object_get(json_object_get(belief->reports, key.text), "lines");
    Delivery delivery = {session, seat, belief, json_array(), timed};
    json_array_extend(delivery.lines, earlier);
    bool quiet = timed;
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->to == seat && dispatch_is_due(dispatch, campaign->board.hour)) {
            deliver(&delivery, dispatch);
            quiet &= !tells_of_the_enemy(session->theatre, dispatch);
        }
    }
    if (quiet) {
        add_line(&delivery, &(Dispatch){.due = campaign->board.hour}, "Your men send no word of the enemy.");
    }
    if (earlier == NULL || json_array_size(delivery.lines) > json_array_size(earlier)) {
        Phrase title = day == 0 ? phrase("The eve of the campaign") : phrase("Report for day %d", day);
        shared_put(&belief->reports, key.text,
                   json_pack("{si ss sO}", "turn", day, "title", title.text, "lines", delivery.lines));
    }
    json_decref(delivery.lines);
}

void dispatches_deliver(const Session *session, bool timed) {
    Campaign *campaign = session->campaign;
    if (campaign->dispatch_count > 0) {
        qsort(campaign->dispatches, (size_t)campaign->dispatch_count, sizeof(Dispatch), compare_dispatches);
    }
    FOR_COMMANDERS (seat, session->theatre) {
        deliver_to(session, seat, timed);
    }
    for (int i = campaign->dispatch_count - 1; i >= 0; i--) {
        if (dispatch_is_due(&campaign->dispatches[i], campaign->board.hour)) {
            dispatch_remove(campaign, &campaign->dispatches[i]);
        }
    }
}

Contact engagement_as_known(const Campaign *campaign, const Engagement *engagement, const Party *party) {
    int enemy = 1 - engagement_rank(campaign->board.theatre, engagement, party->seat);
    bool drew_off = engagement->state == CONTACT_FIGHTING && !party->fights;
    Contact contact = {.number = party->contact,
                       .state = drew_off ? CONTACT_SETTLED : engagement->state,
                       .spot = engagement->spot,
                       .hour = int_max(engagement->hour, party->arrived),
                       .enemy = engagement->sides[enemy],
                       .stands = party->estimate,
                       .ambushed = engagement->hiding[enemy],
                       .choice = party->choice,
                       .force_count = party->force_count};
    memcpy(contact.forces, party->forces, sizeof contact.forces);
    if (party->fights) {
        fight_disclose(campaign, engagement, party->seat, &contact.battle);
    }
    return contact;
}

// Those that are open, then the latest of the rest.
static void disclose_contacts(Campaign *campaign, Seat seat) {
    Belief *belief = &campaign->beliefs[seat];
    belief->contact_count = 0;
    for (int settled = 0; settled <= 1; settled++) {
        for (int i = campaign->engagement_count - 1; i >= 0 && belief->contact_count < CONTACTS_MAX; i--) {
            const Party *party = engagement_party(&campaign->engagements[i], seat);
            if (party == NULL) {
                continue;
            }
            Contact contact = engagement_as_known(campaign, &campaign->engagements[i], party);
            if ((contact.state == CONTACT_SETTLED) == settled) {
                belief->contacts[belief->contact_count++] = contact;
            }
        }
    }
}

// His list of contacts keeps only the latest, so the score has a count of its own.
static void disclose_enemy_losses(Campaign *campaign, Seat seat) {
    int *fallen = campaign->beliefs[seat].seen_to_fall;
    memset(fallen, 0, sizeof campaign->beliefs[seat].seen_to_fall);
    for (int i = 0; i < campaign->engagement_count; i++) {
        const BattleRecord *battle = &campaign->engagements[i].battle;
        Seat side = fight_seat_of(battle, seat);
        if (side != NO_SEAT) {
            const Host *enemy = &battle->hosts[seat_opponent(side)];
            fallen[enemy->side] += fight_seen_to_fall(campaign, enemy);
        }
    }
}

// Men who hold the field know that the enemy has left it.
static void disclose_departures(Campaign *campaign, Seat seat) {
    Belief *belief = &campaign->beliefs[seat];
    for (int i = 0; i < belief->sighting_count; i++) {
        Sighting *sighting = &belief->sightings[i];
        FOR_FORCES (force, &belief->troops) {
            sighting->gone |= force->poses_as == 0 && spot_equal(force->spot, sighting->spot) &&
                              !campaign_side_is_at(campaign, sighting->side, force->spot);
        }
    }
}

void dispatches_disclose(Campaign *campaign) {
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        disclose_contacts(campaign, seat);
        disclose_enemy_losses(campaign, seat);
        if (campaign_is_open(campaign)) {
            campaign->beliefs[seat].troops = campaign->troops[seat];
            disclose_departures(campaign, seat);
        }
    }
}
