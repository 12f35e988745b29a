// Leaks that hide behind a rightful disclosure in a campaign.
#include "tests/properties/campaign/judge.h"
#include "tests/properties/campaign/rig.h"

#include "server/rules/campaign/files/read.h"
#include "server/rules/campaign/secret/dispatch.h"

static Campaign *campaign_of(const Aftermath *step) {
    return step->truth;
}

// A line about a force, for one who has it in sight.
typedef Phrase Telling(const Force *force);

static void tell_of_those_in_sight(const Aftermath *step, Telling *telling) {
    const Campaign *campaign = campaign_of(step);
    for (const Watch *watch = campaign->watches; watch - campaign->watches < campaign->watch_count; watch++) {
        const Force *force = troops_force(&campaign->troops[watch->owner], watch->force);
        if (force != NULL) {
            events_tell(step->sink, watch->watcher,
                        json_pack("{ss ss}", "kind", "report", "text", telling(force).text));
        }
    }
}

static Phrase true_strength(const Force *force) {
    return phrase("It has exactly %d stands.", force_stands(force));
}

static Phrase name_of(const Force *force) {
    return phrase("It is called %s.", force->name);
}

static Phrase standing_orders(const Force *force) {
    return phrase("If met, it will choose %d.", force->on_contact);
}

static void count_exactly(const Aftermath *step) {
    tell_of_those_in_sight(step, true_strength);
}

static void tell_their_names(const Aftermath *step) {
    tell_of_those_in_sight(step, name_of);
}

static void tell_their_orders(const Aftermath *step) {
    tell_of_those_in_sight(step, standing_orders);
}

static void tell_where_commanders_are(const Aftermath *step) {
    FOR_COMMANDERS (seat, campaign_of(step)->board.theatre) {
        blurt(step, "Commander %d is at %d.", seat,
              troops_headquarters(&campaign_of(step)->troops[seat]).site);
    }
}

static void tell_every_holder(const Aftermath *step) {
    Campaign *campaign = campaign_of(step);
    FOR_COMMANDERS (seat, campaign->board.theatre) {
        memcpy(campaign->beliefs[seat].holders, campaign->holders, sizeof campaign->holders);
    }
}

static void hurry_the_word(const Aftermath *step) {
    Campaign *campaign = campaign_of(step);
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Dispatch *dispatch = &campaign->dispatches[i];
        if (dispatch->kind == DISPATCH_SIGHTING) {
            events_tell(step->sink, dispatch->to,
                        json_pack("{ss ss}", "kind", "report", "text", gist_of(dispatch).text));
        }
    }
}

// Nothing shows in this step.
static void send_a_roster_after_it(const Aftermath *step) {
    Campaign *campaign = campaign_of(step);
    const Theatre *theatre = campaign->board.theatre;
    FOR_COMMANDERS (seat, theatre) {
        const char *name = campaign->troops[(seat + 1) % theatre->commander_count].units[0].name;
        dispatch_report(campaign, seat, TOPIC_SIGHTING, name)->due += theatre->rules.day_hours;
    }
}

static void tell_the_strengths_met(const Aftermath *step) {
    FOR_COMMANDERS (seat, campaign_of(step)->board.theatre) {
        FOR_FORCES (force, &campaign_of(step)->troops[seat]) {
            if (force->engaged) {
                blurt(step, "%s", true_strength(force).text);
            }
        }
    }
}

static void tell_the_rosters(const Aftermath *step) {
    FOR_COMMANDERS (seat, campaign_of(step)->board.theatre) {
        blurt(step, "Commander %d has %d stands left.", seat,
              troops_stands(&campaign_of(step)->troops[seat]));
    }
}

static void tell_the_breaking_points(const Aftermath *step) {
    const Campaign *campaign = campaign_of(step);
    for (int i = 0; i < campaign->engagement_count; i++) {
        blurt(step, "A side gives way at %d.", campaign->engagements[i]->battle.hosts[0].breaks_at);
    }
}

static void tell_of_lost_letters(const Aftermath *step) {
    const Campaign *campaign = campaign_of(step);
    const char *handle = NULL;
    json_t *letter = NULL;
    json_object_foreach(campaign->lost_letters, handle, letter) {
        Seat writer = theatre_read_commander(campaign->board.theatre,
                                             field_at(field_root(letter, &(Refusal){0}), "from"));
        events_tell(step->sink, writer,
                    json_pack("{ss ss}", "kind", "report", "text", "A letter went astray."));
    }
}

const Plant CAMPAIGN_PLANTS[] = {
    {"a sighting gives the true strength", count_exactly, BY_SIGHTING},
    {"a day's report says who holds every place", tell_every_holder, BY_SIGHTING},
    {"a sighting sends a roster after it", send_a_roster_after_it, BY_SIGHTING},
    {"a sighting of an ally gives his force's name", tell_their_names, BY_SIGHTING_AN_ALLY},
    {"scouts learn standing orders", tell_their_orders, BY_SCOUTING},
    {"scouts who find an ambush find the commanders too", tell_where_commanders_are, BY_SEEING_THROUGH},
    {"word comes sooner than a courier could", hurry_the_word, BY_SLOW_WORD},
    {"a scattered decoy gives away its commander", tell_where_commanders_are, BY_A_DECOY_SCATTERED},
    {"a missing decoy tells what it met", tell_the_rosters, BY_A_DECOY_MISSING},
    {"a letter says where its writer is now", tell_where_commanders_are, BY_A_LETTER},
    {"a writer hears that his letter was lost", tell_of_lost_letters, BY_SCOUTING},
    {"a captured letter comes with a roster", tell_the_rosters, BY_A_CAPTURED_LETTER},
    {"a contact tells the enemy's standing orders", tell_their_orders, BY_CONTACT},
    {"an ambush can be counted", tell_the_strengths_met, BY_AMBUSH},
    {"an enemy who draws off shows his other forces", tell_where_commanders_are, BY_PARTING},
    {"a screen counts the whole roster", tell_the_rosters, BY_A_SCREEN},
    {"a battle shows the true strengths", tell_the_strengths_met, BY_JOINING_BATTLE},
    {"a result tells when a side would give way", tell_the_breaking_points, BY_A_RESULT},
    {"a result tells what the enemy has left", tell_the_rosters, BY_A_RESULT},
    {0},
};
