// What a commander learns from the march itself and from couriers, and the measures that the judge shares.
#include "tests/properties/campaign/judge.h"

#include "protocol/lookup.h"
#include "server/rules/campaign/secret/luck.h"
#include "tests/support/check.h"

#include <stdlib.h>

const char *const CAMPAIGN_DISCLOSURE_NAMES[CAMPAIGN_DISCLOSURES + 1] = {
    [BY_SIGHTING] = "a sighting of the enemy",
    [BY_SIGHTING_AN_ALLY] = "a sighting of an ally",
    [BY_SCOUTING] = "a sighting by scouts",
    [BY_SEEING_THROUGH] = "an ambush or a decoy seen through",
    [BY_SLOW_WORD] = "a sighting of which he has no word yet",
    [BY_WORD_ARRIVING] = "earlier news arriving",
    [BY_A_DECOY_SCATTERED] = "an enemy's decoy scattered",
    [BY_A_DECOY_MISSING] = "his own decoy missing",
    [BY_A_LETTER] = "a letter for him",
    [BY_A_CAPTURED_LETTER] = "a letter that his men capture",
    [BY_CONTACT] = "a contact",
    [BY_AMBUSH] = "an ambush sprung on him",
    [BY_PARTING] = "a contact that ends with no battle",
    [BY_A_SCREEN] = "a screen's count",
    [BY_JOINING_BATTLE] = "a battle joined",
    [BY_A_RESULT] = "a battle's result",
};

void allow_at(const Inquiry *inquiry, int due, int kind, const char *fact) {
    (due <= inquiry->after->board.hour ? allow : allow_later)(inquiry->judgement, kind, "at %d: %s", due,
                                                              fact);
}

// The place at one end of the spot's route, and how far off it is. A place is at both of its own ends.
static int end_of(const Theatre *theatre, Spot spot, int end, int *minutes) {
    const Route *route = site_route(theatre, spot.site);
    *minutes = route == NULL ? 0 : end == 0 ? spot.along : route->length - spot.along;
    return route == NULL ? spot.site : end == 0 ? route->from : route->to;
}

int minutes_between(const Theatre *theatre, Spot from, Spot to) {
    int least = from.site == to.site ? abs(from.along - to.along) : INT32_MAX;
    for (int ends = 0; ends < 4; ends++) {
        int out = 0;
        int in = 0;
        int between =
            theatre->distance[end_of(theatre, from, ends / 2, &out)][end_of(theatre, to, ends % 2, &in)];
        least = int_min(least, out + between + in);
    }
    return least;
}

static const Force *force_numbered(const Troops *troops, int number) {
    FOR_FORCES (force, troops) {
        if (force->number == number) {
            return force;
        }
    }
    return NULL;
}

Spot headquarters_of(const Troops *troops) {
    const Force *force = force_numbered(troops, troops->headquarters);
    return force ? force->spot : (Spot){troops->home, 0};
}

int courier_hours(const Inquiry *inquiry, const Troops *his, Spot from) {
    return minutes_between(inquiry->theatre, from, headquarters_of(his)) /
           inquiry->theatre->rules.courier_pace;
}

int stands_in(const Force *force) {
    int stands = 0;
    for (int unit = 0; unit < UNITS_MAX; unit++) {
        stands += force->stands[unit];
    }
    return stands;
}

bool has_stands_at(const Troops *troops, Spot spot) {
    bool has = false;
    FOR_FORCES (force, troops) {
        has |= force->poses_as == 0 && spot_equal(force->spot, spot);
    }
    return has;
}

unsigned sides_at(const Theatre *theatre, const Troops *troops, Spot spot) {
    unsigned sides = 0;
    FOR_COMMANDERS (seat, theatre) {
        sides |= (unsigned)has_stands_at(&troops[seat], spot) << side_of(theatre, seat);
    }
    return sides;
}

bool enemy_is_at(const Inquiry *inquiry, const Troops *troops, Spot spot) {
    return (sides_at(inquiry->theatre, troops, spot) &
            ~(1U << side_of(inquiry->theatre, inquiry->observer))) != 0;
}

bool is_scouting(const Force *force) {
    return force->order.kind == SCOUT || (force->order.kind == NO_ORDER && force->idle == SCOUT);
}

bool lies_in_ambush(const Theatre *theatre, const Force *force) {
    return force->lain >= theatre->rules.hide_hours;
}

int error_drawn(const Inquiry *inquiry, int hour, int site) {
    int luck = inquiry->before->luck[inquiry->observer];
    return luck_below(luck, LUCK_ESTIMATE, hour * SITES_MAX + site, 2 * PERCENT + 1) - PERCENT;
}

int estimate_of(const Theatre *theatre, int stands, int error, bool close) {
    int most = close ? theatre->rules.scouts_error : theatre->rules.error;
    int ten_thousandths = stands * (PERCENT * PERCENT + error * most);
    return int_max((2 * ten_thousandths / (PERCENT * PERCENT) + 1) / 2, 1);
}

static Phrase sighting_text(const Sighting *seen) {
    return phrase("%d+%d %d/%d %d %d %d %d at %d", seen->spot.site, seen->spot.along, seen->side,
                  seen->commander, seen->stands, seen->arms, seen->activity, seen->toward, seen->seen);
}

Phrase gist_of(const Dispatch *dispatch) {
    const Letter *letter = dispatch->letter;
    Phrase gist = letter ? phrase("from %d to %d at %d", letter->from, letter->addressee, letter->sent)
                         : sighting_text(&dispatch->sighting);
    phrase_add(&gist, " ", phrase("%.120s", dispatch->text ? dispatch->text : "").text);
    for (int i = 0; letter != NULL && i < letter->enclosed_count; i++) {
        phrase_add(&gist, " ", sighting_text(&letter->enclosed[i]).text);
    }
    return gist;
}

static bool is_on_its_way_to(const Dispatch *dispatch, Seat observer) {
    const Letter *letter = dispatch->letter;
    return dispatch->to == observer &&
           (letter == NULL || letter->fate == LETTER_ARRIVED || letter->fate == LETTER_CAPTURED);
}

static Phrase force_text(const Force *force) {
    return phrase("his force %d of %d: %d+%d since %d, order %d with %d to go, %d %d %d %d", force->number,
                  stands_in(force), force->spot.site, force->spot.along, force->arrived, force->order.kind,
                  force->order.path_count, force->dug, force->lain, force->delay, force->engaged);
}

// Kohu's order for these is a secret, so they are sorted.
json_t *campaign_in_transit(const Truth *truth, Seat observer) {
    const Campaign *campaign = truth;
    json_t *news = json_object();
    for (int i = 0; i < campaign->dispatch_count; i++) {
        const Dispatch *dispatch = &campaign->dispatches[i];
        if (is_on_its_way_to(dispatch, observer)) {
            json_object_set_new(news, phrase("at %d: %s", dispatch->due, gist_of(dispatch).text).text,
                                json_true());
        }
    }
    for (int i = 0; observer != SPECTATORS && i < campaign->troops[observer].force_count; i++) {
        json_object_set_new(news, force_text(&campaign->troops[observer].forces[i]).text, json_true());
    }
    char *sorted = json_dumps(news, JSON_SORT_KEYS);
    json_t *text = json_pack("[s]", sorted);
    free(sorted);
    json_decref(news);
    return text;
}

// What was sent in an earlier step was judged then, by campaign_in_transit. The umpire may hurry it.
static void judge_word(const Inquiry *inquiry) {
    const Campaign *before = inquiry->before;
    bool is_told = campaign_is_open(before) || campaign_is_open(inquiry->after);
    for (const Dispatch *each = before->dispatches; each - before->dispatches < before->dispatch_count;
         each++) {
        bool edited =
            lookup_is(inquiry->evidence->command, "dispatch", phrase("d%d", each->number).text) &&
            (each->to == inquiry->observer || (each->letter && each->letter->addressee == inquiry->observer));
        if (is_on_its_way_to(each, inquiry->observer) || edited) {
            bool arrives = is_told && (each->due <= inquiry->after->board.hour || edited);
            (arrives ? allow : allow_later)(inquiry->judgement, arrives ? BY_WORD_ARRIVING : ROUTINE,
                                            "due at %d: %s", each->due, gist_of(each).text);
        }
    }
}

static void allow_own_troops(const Inquiry *inquiry, int due, const Campaign *campaign) {
    FOR_FORCES (force, &campaign->troops[inquiry->observer]) {
        allow_at(inquiry, due, ROUTINE, force_text(force).text);
    }
}

// Marching: enemies who meet halt, and he always knows where his own forces are. One who stands in a place
// sees whose it was.
static void judge_meetings(const Inquiry *inquiry, const Positions *earlier, const Positions *now) {
    FOR_FORCES (force, &now->troops[inquiry->observer]) {
        if (force->poses_as == 0 && enemy_is_at(inquiry, now->troops, force->spot)) {
            allow_at(
                inquiry, now->hour, ROUTINE,
                phrase("%d is halted at %d+%d", force->number, force->spot.site, force->spot.along).text);
        }
        if (force->poses_as == 0 && spot_is_place(force->spot) && now->hour == inquiry->after->hour) {
            allow_at(inquiry, now->hour, ROUTINE,
                     phrase("%d was held by %d", force->spot.site, earlier->holders[force->spot.site]).text);
        }
    }
}

static bool could_have_met(const Inquiry *inquiry, const Positions *now, const Force *decoy) {
    bool near = false;
    FOR_FORCES (force, &now->troops[inquiry->observer]) {
        int hours_off = 3; // an hour's ride, and an hour's march toward it
        near |= force->poses_as == 0 &&
                minutes_between(inquiry->theatre, force->spot, decoy->spot) <= hours_off * MINUTES;
    }
    return near;
}

// Marching: whoever comes upon a decoy scatters it. Its commander hears only that it is missing.
static void judge_decoys(const Inquiry *inquiry, const Positions *earlier, const Positions *now) {
    const Theatre *theatre = inquiry->theatre;
    FOR_COMMANDERS (seat, theatre) {
        FOR_FORCES (decoy, &earlier->troops[seat]) {
            if (decoy->poses_as == 0 || force_numbered(&now->troops[seat], decoy->number) != NULL) {
                continue;
            }
            if (seat == inquiry->observer) {
                allow_at(inquiry, inquiry->after->hour, BY_A_DECOY_MISSING,
                         phrase("%d is missing", decoy->number).text);
            } else if (side_of(theatre, seat) != side_of(theatre, inquiry->observer) &&
                       could_have_met(inquiry, now, decoy)) {
                int making_for = decoy->order.path_count > 0 ? decoy->order.path[0] : NONE;
                allow_at(
                    inquiry, now->hour, BY_A_DECOY_SCATTERED,
                    phrase("a decoy from %d+%d to %d", decoy->spot.site, decoy->spot.along, making_for).text);
            }
        }
    }
}

static const Courier *courier_of(const Positions *positions, const Dispatch *dispatch) {
    const Courier *courier = positions->couriers;
    while (courier < positions->couriers + positions->courier_count &&
           courier->dispatch != dispatch->number) {
        courier++;
    }
    return courier < positions->couriers + positions->courier_count ? courier : NULL;
}

// Letters: one that is to be lost goes in its first hour on the road. It leaves its writer at dawn.
static bool is_lost(const Inquiry *inquiry, const Letter *letter, const Positions *earlier,
                    const Positions *now, Spot courier) {
    Spot from = letter->sent == earlier->hour ? headquarters_of(&earlier->troops[letter->from]) : courier;
    return !spot_equal(from, headquarters_of(&now->troops[letter->addressee])) &&
           luck_befalls(letter->luck, LUCK_LOST, 0, inquiry->theatre->rules.letter_lost);
}

// Facts are a set, so a letter that is written twice needs a number to be counted twice.
static Phrase copy_text(const Inquiry *inquiry, const Dispatch *dispatch) {
    Phrase gist = gist_of(dispatch);
    int copy = 0;
    for (const Dispatch *earlier = inquiry->before->dispatches; earlier < dispatch; earlier++) {
        copy += text_equal(gist_of(earlier).text, gist.text);
    }
    return phrase("copy %d %s", copy, gist.text);
}

// Letters: he reads one whose courier reaches him, or is taken by his men. Its writer is never told.
static void judge_courier(const Inquiry *inquiry, const Dispatch *dispatch, const Positions *now,
                          Spot courier) {
    const Theatre *theatre = inquiry->theatre;
    const Letter *letter = dispatch->letter;
    const Troops *his = &now->troops[inquiry->observer];
    unsigned friends = 1U << side_of(theatre, letter->from) | 1U << side_of(theatre, letter->addressee);
    unsigned captors = sides_at(theatre, now->troops, courier) & ~friends;
    bool taken = captors != 0 &&
                 luck_befalls(letter->luck, LUCK_CAPTURED, courier.site, theatre->rules.letter_captured);
    if (!taken && letter->addressee == inquiry->observer && spot_equal(courier, headquarters_of(his))) {
        allow_at(inquiry, now->hour, BY_A_LETTER, copy_text(inquiry, dispatch).text);
    } else if (taken && (captors >> side_of(theatre, inquiry->observer) & 1) && has_stands_at(his, courier)) {
        allow_at(inquiry, now->hour + courier_hours(inquiry, his, courier), BY_A_CAPTURED_LETTER,
                 copy_text(inquiry, dispatch).text);
    }
}

static void judge_march(const Inquiry *inquiry) {
    const Campaign *before = inquiry->before;
    assert_int_equal(hours_after_dawn(0)->hour, before->hour);
    for (int hours = 1; hours <= inquiry->theatre->rules.day_hours; hours++) {
        const Positions *earlier = hours_after_dawn(hours - 1);
        const Positions *now = hours_after_dawn(hours);
        judge_meetings(inquiry, earlier, now);
        judge_decoys(inquiry, earlier, now);
        for (const Dispatch *each = before->dispatches; each - before->dispatches < before->dispatch_count;
             each++) {
            const Courier *setting_out = each->letter ? courier_of(earlier, each) : NULL;
            if (setting_out != NULL && setting_out->riding &&
                !is_lost(inquiry, each->letter, earlier, now, setting_out->spot)) {
                judge_courier(inquiry, each, now, courier_of(now, each)->spot);
            }
        }
    }
    judge_sightings(inquiry);
}

void campaign_judge(const Evidence *evidence, Judgement *judgement) {
    const Campaign *before = evidence->before;
    const Campaign *after = evidence->after;
    Inquiry inquiry = {evidence, judgement, before, after, before->board.theatre, evidence->observer};
    judgement->everything = after->board.stage == STAGE_OVER; // Victory
    if (judgement->everything || evidence->observer == SPECTATORS) {
        return;
    }
    judge_word(&inquiry);
    judge_contacts(&inquiry);
    if (after->hour > before->hour) {
        judge_march(&inquiry);
    }

    // While the umpire has the turn, what has befallen his own forces waits to be published.
    int due = campaign_is_open(after) ? after->board.hour : after->board.hour + 1;
    if (!campaign_is_open(before)) {
        allow_own_troops(&inquiry, due, before);
    }
    if (evidence->actor == UMPIRE && json_object_get(evidence->command, "piece") != NULL) {
        allow_own_troops(&inquiry, due, after);
    }
}
