#include "server/rules/tupara/secret/volley.h"

#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"

void firers_spend_volley(const Play *play, Seat side, const Party *firers) {
    for (int i = 0; i < firers->count; i++) {
        Stand *firer = play_stand(play, side, firers->stands[i]);
        firer->fired = true;
        if (stand_reloads_with_unit(play->board->rules, firer)) {
            play->armies[side].units[firer->unit].fired = true;
        }
    }
}

void firer_throw(const Play *play, Seat side, int stand, int *faces, int count) {
    Stream stream = stand_is_hidden(play_stand(play, side, stand)) ? stream_of(side) : STREAM_PUBLIC;
    dice_roll_many(play->dice, stream, faces, count);
}

void firer_discharge(const Play *play, Seat side, int stand, const int *faces, int count) {
    Stand *firer = play_stand(play, side, stand);
    firer->sprung = true;
    firer->fired_in = play->board->initiatives;
    if (!stand_fires_from_cover(play_viewpoint(play, side), firer) ||
        dice_count(faces, count, 1, play->board->rules->fire.revealed_on) > 0) {
        disclose_stand(play, side, stand, CAUSE_FIRED);
    }
}

void firers_leave_smoke(const Play *play, Seat side, const Party *firers) {
    const Ground *ground = play->board->ground;
    FeatureSet smoking = {{0}};
    for (int i = 0; i < firers->count && ground->rules.options.powder_smoke; i++) {
        const Stand *firer = play_stand(play, side, firers->stands[i]);
        if (stand_is_hidden(firer)) {
            features_add(&smoking, site_at(ground, firer->base.at).feature);
        }
    }
    FOR_FEATURES (i, &smoking) {
        report_aloud(play, &(Event){EVENT_SMOKE, .feature = i});
    }
}

int firers_in_view(const Play *play, Seat side, const Party *firers, int places[PARTY_MAX]) {
    const Shown *shown = &play->board->shown[side];
    int count = 0;
    for (int i = 0; i < shown->stand_count; i++) {
        for (int place = 0; place < firers->count; place++) {
            if (play_stand(play, side, firers->stands[place])->number == shown->stands[i].number) {
                places[count++] = place;
            }
        }
    }
    return count;
}

Thrown volley_throw(const Play *play, const Volley *volley) {
    // 12.5: works protect whether or not they have been found.
    Post truth = volley->post;
    truth.works = works_holding(play->board, &play->armies[volley->target.side], &truth.base);

    Thrown thrown = {*volley, .effect = EFFECT_MISS};
    for (int i = 0; i < volley->firers.count; i++) {
        Shot shot = volley_shot(play_viewpoint(play, volley->side), volley, i, &truth);
        firer_throw(play, volley->side, volley->firers.stands[i], thrown.faces[i], shot.dice);
        thrown.dice[i] = shot.dice;
        thrown.hits[i] = dice_count(thrown.faces[i], shot.dice, shot.hit_on, 6);
        thrown.effect = shot_effect(play->board->rules, &truth.base, thrown.effect, thrown.hits[i]);
    }
    return thrown;
}

static Firing firing_of(const Play *play, const Thrown *thrown, int place) {
    const Volley *volley = &thrown->volley;
    Firing firing = {subject_stand(play, volley->side, volley->firers.stands[place]), thrown->faces[place],
                     thrown->dice[place],
                     .expected =
                         volley_shot(play_viewpoint(play, volley->side), volley, place, &volley->post)};
    firing.as_expected =
        firing.dice == firing.expected.dice &&
        dice_count(firing.faces, firing.dice, firing.expected.hit_on, 6) == thrown->hits[place];
    return firing;
}

// Tells the viewer of the firers at those places in the volley, and of its whole result.
static void report_firers(const Play *play, Seat viewer, const Thrown *thrown, const int *places, int count) {
    const Volley *volley = &thrown->volley;
    const Base *target = &volley->post.base;
    Gunfire fire = {.count = count,
                    .effect = thrown->effect,
                    .no_worse = thrown->effect == EFFECT_PIN && target->state != READY};
    Effect witnessed = EFFECT_MISS;
    for (int i = 0; i < count; i++) {
        fire.firings[i] = firing_of(play, thrown, places[i]);
        witnessed = shot_effect(play->board->rules, target, witnessed, thrown->hits[places[i]]);
    }
    fire.others_unseen = witnessed != thrown->effect;
    Event event = {volley->reacting ? EVENT_REACTION : EVENT_FIRE, subject_side(volley->side),
                   .target = volley->target.number, .gunfire = &fire};
    if (count > 0) {
        event.piece = fire.firings[0].firer;
        event.path =
            (Segment){play_stand(play, volley->side, volley->firers.stands[places[0]])->base.at, target->at};
    }
    report_to(play, viewer, &event);
}

// 7.3: of firers still hidden the others learn only the result, with no source, no dice and no count.
static void report_volley(const Play *play, const Thrown *thrown, const int *in_view, int seen) {
    const Volley *volley = &thrown->volley;
    int all[PARTY_MAX];
    for (int i = 0; i < PARTY_MAX; i++) {
        all[i] = i;
    }
    report_firers(play, volley->side, thrown, all, volley->firers.count);
    report_firers(play, volley->target.side, thrown, in_view, seen);
    report_firers(play, SPECTATORS, thrown, in_view, seen);
}

static void discharge(const Play *play, const Thrown *thrown) {
    const Volley *volley = &thrown->volley;
    Party in_order = {.count = 0};
    for (int i = 0; i < volley->firers.count; i++) {
        party_insert(&in_order, &play->armies[volley->side], volley->firers.stands[i], 0);
    }
    for (int i = 0; i < in_order.count; i++) {
        int stand = in_order.stands[i];
        int place = party_place(&volley->firers, stand);
        firer_discharge(play, volley->side, stand, thrown->faces[place], thrown->dice[place]);
        if (volley->reacting && thrown->hits[place] == 0) {
            play_stand(play, volley->side, stand)->no_fire = true;
            disclose_no_fire(play, volley->side, stand);
        }
    }
}

void volley_land(const Play *play, const Thrown *thrown) {
    const Volley *volley = &thrown->volley;
    play->board->volleys++;
    discharge(play, thrown);
    int places[PARTY_MAX];
    int seen = firers_in_view(play, volley->side, &volley->firers, places);
    if (play->sink != NULL) {
        report_volley(play, thrown, places, seen);
    }
    firers_leave_smoke(play, volley->side, &volley->firers);

    int index = army_numbered(&play->armies[volley->target.side], volley->target.number);
    Stand *target = play_stand(play, volley->target.side, index);
    if (seen == 0) {
        target->ambushed_in = play->board->initiatives;
    }
    if (thrown->effect == EFFECT_KILL) {
        disclose_death(play, volley->target.side, index);
    } else if (thrown->effect == EFFECT_SUPPRESS) {
        target->base.state = SUPPRESSED;
    } else if (thrown->effect == EFFECT_PIN && target->base.state == READY) {
        target->base.state = PINNED;
    }
}
