// The campaigns in which leaks are looked for, and the commands and acts that a commander should not notice.
#include "tests/properties/campaign/judge.h"
#include "tests/properties/campaign/rig.h"

#include "protocol/lookup.h"
#include "server/rules/campaign/secret/luck.h"
#include "tests/properties/campaign_map.h"

enum { COMMAND_TRIES = 4 };

static const Trial TRIALS[] = {
    {"taranaki", "{'turns': 6, 'options': {'double_blind': true}, " TWO_VALLEYS "}", 1, BOT_KEEN},
    {"taranaki", "{'turns': 6, " TWO_VALLEYS "}", 1, BOT_RANDOM},
    {"taranaki", NULL, 0, BOT_KEEN},
    {"taranaki", "{'turns': 6, 'umpire': true, " TWO_VALLEYS "}", 1, BOT_KEEN},
    {0},
};

static Seat anybody_but(const Theatre *theatre, Seat observer, Rng *rng) {
    Seat seat = rng_below(rng, theatre->commander_count);
    return seat == observer ? (seat + 1) % theatre->commander_count : seat;
}

// Any order or letter. Who is ready is public, and a choice may settle a contact that the observer is in.
static json_t *unseen_command(const Game *twin, Seat observer, Rng *rng) {
    Seat actor = sitting_neighbour(twin, observer);
    json_t *tally = json_pack("{si si si}", "ready", PERCENT, "unready", PERCENT, "choose", PERCENT);
    json_t *command = NULL;
    for (int left = rng_between(rng, 1, COMMAND_TRIES); left > 0; left--) {
        json_decref(command);
        command = probe_rarest_command(twin, actor, rng, tally);
    }
    bool seen = lookup_int(tally, lookup_text(command, "verb")) >= PERCENT;
    json_decref(tally);
    if (seen) {
        json_decref(command);
        return NULL;
    }
    return command;
}

// NULL if there is a force at the place, since the observer's might meet it.
static json_t *reinforcement_for(const Campaign *campaign, Seat seat, Rng *rng) {
    const Theatre *theatre = campaign->board.theatre;
    Spot place = {rng_below(rng, theatre->place_count), 0};
    return sides_at(theatre, campaign->troops, place) != 0
               ? NULL
               : json_pack("{ss ss ss ss ss si}", "verb", "add_force", "commander",
                           theatre->commanders[seat].role, "name", "Latecomers", "at",
                           theatre->places[place.site].id, "troops", "maori", "stands", 2);
}

// The umpire reinforces somebody else, or meddles with his news.
static json_t *unseen_act(const Truth *twin, Seat observer, Rng *rng) {
    const Campaign *campaign = twin;
    const Theatre *theatre = campaign->board.theatre;
    if (rng_below(rng, 4) == 0) {
        return reinforcement_for(campaign, anybody_but(theatre, observer, rng), rng);
    }
    const Dispatch *dispatch =
        campaign->dispatch_count > 0 ? &campaign->dispatches[rng_below(rng, campaign->dispatch_count)] : NULL;
    if (dispatch != NULL && dispatch->number > 0 && dispatch->to != observer) {
        Phrase handle = phrase("d%d", dispatch->number);
        return rng_below(rng, 2) == 0
                   ? json_pack("{ss ss}", "verb", "drop_dispatch", "dispatch", handle.text)
                   : json_pack("{ss ss si}", "verb", "edit_dispatch", "dispatch", handle.text, "delay", 5);
    }
    return json_pack("{ss ss ss ss si}", "verb", "invent_sighting", "to",
                     theatre->commanders[anybody_but(theatre, observer, rng)].role, "side",
                     theatre->sides[0].role, "where",
                     theatre->places[rng_below(rng, theatre->place_count)].id, "stands", 3);
}

const LeakRig CAMPAIGN_LEAK_RIG = {
    .play = &CAMPAIGN_RIG,
    .trials = TRIALS,
    .secrets = CAMPAIGN_SECRETS,
    .judge = campaign_judge,
    .disclosures = CAMPAIGN_DISCLOSURE_NAMES,
    .in_transit = campaign_in_transit,
    .rewrite = campaign_rewrite,
    .unseen_command = unseen_command,
    .unseen_act = unseen_act,
};
