// The umpire edits, delays, drops and invents news.
#include "common/shared.h"
#include "server/rules/campaign/secret/day.h"
#include "server/rules/campaign/secret/desk.h"
#include "server/rules/campaign/secret/dispatch.h"

int desk_next_dusk(const Campaign *campaign) {
    const Noticeboard *board = &campaign->board;
    return board->hour + (board->stage == STAGE_CLOSING ? 0 : board->theatre->rules.day_hours);
}

// Only a line of a report can come between one publishing and the next, as Kohu's own do after a contact.
static int read_due(const Campaign *campaign, Field act, const Dispatch *dispatch) {
    bool at_once = dispatch->kind == DISPATCH_REPORT && campaign_is_open(campaign);
    return field_int_or(field_at(act, "due"), campaign->board.hour + !at_once, HOUR_MAX, dispatch->due);
}

static const char *read_words(Field act) {
    return field_prose(field_called(field_at(act, "text"), "What it says"), PROSE_CHARACTERS);
}

static int read_arms(Field list, int fallback) {
    if (json_is_string(list.json)) {
        return 1 << field_word(list, ARM_WORDS);
    }
    int arms = 0;
    for (int i = 0, count = field_list(list, 0, 3); i < count; i++) {
        arms |= 1 << field_word(field_item(list, i), ARM_WORDS);
    }
    return arms != 0 ? arms : fallback;
}

// Keeps it such as a lookout could have sent: an ally is named, and a column on the march is on a route.
static void read_sighting(const Theatre *theatre, Dispatch *dispatch, Field act) {
    Sighting *sighting = &dispatch->sighting;
    if (field_present(field_at(act, "where"))) {
        sighting->spot = theatre_read_spot(theatre, act, "where");
    }
    if (field_present(field_at(act, "commander"))) {
        sighting->commander = theatre_read_commander(theatre, field_at(act, "commander"));
        sighting->side = side_of(theatre, sighting->commander);
    } else if (field_present(field_at(act, "side"))) {
        int side = theatre_read_side(theatre, field_at(act, "side"));
        sighting->commander = side == sighting->side ? sighting->commander : NO_SEAT;
        sighting->side = side;
    }
    if (sighting->side != side_of(theatre, dispatch->to)) {
        sighting->commander = NO_SEAT;
    } else if (sighting->commander == NO_SEAT || sighting->commander == dispatch->to) {
        refuse(act.refusal, "illegal",
               "The lookouts would know troops of their own side. Say which ally’s they are.");
    }
    sighting->stands = field_int_or(field_at(act, "stands"), 1, 999, sighting->stands);
    sighting->arms = read_arms(field_at(act, "arms"), sighting->arms);
    sighting->activity = field_word_or(field_at(act, "activity"), ACTIVITY_WORDS, (int)sighting->activity);
    sighting->seen =
        field_int_or(field_at(act, "seen"), 0, dispatch->due, int_min(sighting->seen, dispatch->due));
    if (field_present(field_at(act, "toward"))) {
        sighting->toward = theatre_read_place(theatre, field_at(act, "toward"));
    }
    const Route *route = site_route(theatre, sighting->spot.site);
    if (route == NULL && sighting->activity == SEEN_MARCHING) {
        sighting->activity = SEEN_HALTED;
    } else if (route != NULL && sighting->toward != route->from) {
        sighting->toward = route->to;
    }
}

// A look sent with a sighting would otherwise tell him that the ground was watched and empty.
static void hold_back_look(Campaign *campaign, const Dispatch *dispatch) {
    for (int i = 0; i < campaign->dispatch_count; i++) {
        Dispatch *look = &campaign->dispatches[i];
        if (look->kind == DISPATCH_LOOK && look->to == dispatch->to &&
            look->sighting.seen == dispatch->sighting.seen &&
            look->sighting.spot.site == dispatch->sighting.spot.site) {
            look->due = int_max(look->due, dispatch->due);
        }
    }
}

static Dispatch *read_dispatch(const Campaign *campaign, Field act) {
    Dispatch *dispatch = dispatch_numbered(campaign, handle_read(field_at(act, "dispatch"), 'd'));
    if (dispatch == NULL) {
        refuse(act.refusal, "illegal", "There is no such dispatch. It may have been delivered.");
    }
    return dispatch;
}

static Sentence edit_dispatch(const CampaignStep *step, Field act) {
    Campaign *campaign = step->campaign;
    Dispatch *dispatch = read_dispatch(campaign, act);
    if (dispatch == NULL) {
        return (Sentence){""};
    }
    Field text = field_at(act, "text");
    if (field_present(text) && dispatch->kind == DISPATCH_SIGHTING) {
        field_fault(field_called(text, "New words"),
                    "cannot be given for a sighting, whose words come from its strength and place.");
    } else if (field_present(text)) {
        dispatch_reword(dispatch, read_words(act));
    }
    int delay = field_int_or(field_at(act, "delay"), 0, HOUR_MAX / 2, 0);
    dispatch->due = int_min(read_due(campaign, act, dispatch) + delay, HOUR_MAX);
    if (dispatch->letter != NULL && field_present(field_at(act, "due"))) {
        letter_edit(dispatch)->fate = LETTER_ARRIVED;
        dispatch->to = dispatch->letter->addressee;
    }
    if (dispatch->kind == DISPATCH_SIGHTING) {
        read_sighting(step->theatre, dispatch, act);
        hold_back_look(campaign, dispatch);
    }
    return sentence("You change a %s for %s.", DISPATCH_WORDS[dispatch->kind],
                    step->theatre->commanders[dispatch->to].name);
}

static Sentence drop_dispatch(const CampaignStep *step, Field act) {
    Dispatch *dispatch = read_dispatch(step->campaign, act);
    if (dispatch == NULL) {
        return (Sentence){""};
    }
    Sentence done = sentence("You drop a %s for %s.", DISPATCH_WORDS[dispatch->kind],
                             step->theatre->commanders[dispatch->to].name);
    if (dispatch->letter != NULL && dispatch->letter->number > 0) {
        letter_edit(dispatch)->fate = LETTER_DROPPED;
        dispatch->due = desk_next_dusk(step->campaign);
    } else {
        dispatch_remove(step->campaign, dispatch);
    }
    return done;
}

static Dispatch invent(const CampaignStep *step, Field act, DispatchKind kind, Topic topic) {
    Dispatch dispatch = {.kind = kind, .topic = topic, .due = desk_next_dusk(step->campaign)};
    dispatch.to = theatre_read_commander(step->theatre, field_at(act, "to"));
    dispatch.due = read_due(step->campaign, act, &dispatch);
    if (kind != DISPATCH_SIGHTING) {
        dispatch.text = shared_text(read_words(act));
    }
    return dispatch;
}

static Sentence post(const CampaignStep *step, Dispatch dispatch) {
    dispatch_post(step->campaign, dispatch);
    return sentence("%s will have your %s on %s.", step->theatre->commanders[dispatch.to].name,
                    DISPATCH_WORDS[dispatch.kind], say_time(step->theatre, dispatch.due).text);
}

// Kohu gives `news` so seldom that it would mark a line as the umpire's.
static Sentence invent_report(const CampaignStep *step, Field act) {
    Topic topic = field_word_or(field_at(act, "topic"), TOPIC_WORDS, TOPIC_MARCH);
    return post(step, invent(step, act, DISPATCH_REPORT, topic));
}

// Troops that he sees where he saw them last keep their handle, whether they are real or not.
static int track_for(Campaign *campaign, const Dispatch *dispatch) {
    const Belief *belief = &campaign->beliefs[dispatch->to];
    const Sighting *news = &dispatch->sighting;
    FOR_SIGHTINGS (known, &belief->sightings) {
        if (!known->gone && known->source == dispatch->to && spot_equal(known->spot, news->spot) &&
            known->side == news->side && known->commander == news->commander) {
            return known->track;
        }
    }
    return watch_new_track(campaign, dispatch->to);
}

static Sentence invent_sighting(const CampaignStep *step, Field act) {
    Dispatch dispatch = invent(step, act, DISPATCH_SIGHTING, TOPIC_SIGHTING);
    bool named = field_present(field_at(act, "commander"));
    dispatch.sighting =
        (Sighting){.spot = theatre_read_spot(step->theatre, act, "where"),
                   .side = named ? 0 : theatre_read_side(step->theatre, field_at(act, "side")),
                   .commander = NO_SEAT,
                   .stands = field_int(field_at(act, "stands"), 1, 999),
                   .arms = ARM_FOOT,
                   .toward = NONE,
                   .seen = dispatch.due,
                   .source = dispatch.to};
    read_sighting(step->theatre, &dispatch, act);
    dispatch.sighting.track = track_for(step->campaign, &dispatch);
    return post(step, dispatch);
}

// Letters are written at dusk, so his is dated by one.
static Sentence invent_letter(const CampaignStep *step, Field act) {
    Dispatch dispatch = invent(step, act, DISPATCH_LETTER, TOPIC_LETTER);
    Letter letter = {.from = theatre_read_commander(step->theatre, field_at(act, "from")),
                     .addressee = dispatch.to,
                     .fate = LETTER_ARRIVED};
    int turn = int_min(step->campaign->board.turn, step->theatre->turns);
    letter.sent =
        (field_int_or(field_at(act, "written"), 1, turn, turn) - 1) * step->theatre->rules.day_hours;
    if (letter.from == dispatch.to) {
        refuse(act.refusal, "illegal", "A commander would know that they had not written to themselves.");
    }
    dispatch.letter = shared_new(&letter, sizeof letter);
    return post(step, dispatch);
}

const CampaignAct NEWS_ACTS[] = {
    {"edit_dispatch", BEFORE_PUBLISHING, edit_dispatch},
    {"drop_dispatch", BEFORE_PUBLISHING, drop_dispatch},
    {"invent_report", WHILE_PLAYING, invent_report},
    {"invent_sighting", BEFORE_PUBLISHING, invent_sighting},
    {"invent_letter", BEFORE_PUBLISHING, invent_letter},
    {0},
};
