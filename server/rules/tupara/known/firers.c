// Who may join in a volley, and what firing does to a firer: the first half of volley.h.
#include "server/rules/tupara/known/volley.h"

#include "server/rules/tupara/secret/disclose.h"

#include <math.h>

static bool can_join(Viewpoint view, int leader, int stand, const Site *target, Refusal *refusal) {
    if (stand != leader && !stands_are_comrades(&view.army->stands[leader], &view.army->stands[stand])) {
        return refuse_stand(refusal, view, stand, "cannot join in: only foot of one unit fire together");
    }
    if (target == NULL) {
        return true;
    }
    Ranks friends = army_ranks(view.army);
    Firer firer = firer_of(view.board, view.army, &friends, &view.army->stands[stand].base);
    Line line = firer_line(&firer, target);
    return line == LINE_CLEAR || refuse_stand(refusal, view, stand, line_fault(line));
}

void volley_sift(Viewpoint view, Called *called, Aptitude *may, const Site *target, Refusal *refusal) {
    int leader = called->party.stands[0];
    for (int i = called->party.count - 1; i >= 0; i--) {
        int stand = called->party.stands[i];
        Refusal why = {0};
        if (!may(view, stand, &why) || !can_join(view, leader, stand, target, &why)) {
            called_drop(called, i, &why, refusal);
        }
    }
}

Party volley_fire_group(Viewpoint view, const Party *able) {
    Party group = {.count = 0};
    Point leader = view.army->stands[able->stands[0]].base.at;
    for (int i = 0; i < able->count; i++) {
        if (bases_near(view.board->rules, leader, view.army->stands[able->stands[i]].base.at)) {
            group.stands[group.count++] = able->stands[i];
        }
    }
    return group;
}

Party volley_crossfire(Viewpoint view, const Party *able, const Site *target) {
    Party directed = {.count = 0};
    int commander =
        able->count > 1 ? army_commander(view.army, view.army->stands[able->stands[0]].unit) : NONE;
    if (commander == NONE || view.army->stands[commander].base.state == SUPPRESSED) {
        return directed;
    }
    Site officer = site_at(view.board->ground, view.army->stands[commander].base.at);
    if (!sight_is_clear(view.board, &officer, target)) {
        return directed;
    }
    for (int i = 0; i < able->count; i++) {
        Site site = site_at(view.board->ground, view.army->stands[able->stands[i]].base.at);
        if (sight_is_clear(view.board, &officer, &site)) {
            directed.stands[directed.count++] = able->stands[i];
        } else if (i == 0) {
            break;
        }
    }
    return directed;
}

bool refuse_scattered_volley(Refusal *refusal) {
    return refuse(
        refusal, "illegal",
        "To fire together, stands must all be within a base width of their leader, or their command stand "
        "must see them all and the target.");
}

Party volley_muster(Viewpoint view, const Called *called, const Site *target, Refusal *refusal) {
    Party group = volley_fire_group(view, &called->party);
    Party crossfire = volley_crossfire(view, &called->party, target);
    Party firers = crossfire.count > group.count ? crossfire : group;
    if (called->exact && firers.count < called->party.count) {
        refuse_scattered_volley(refusal);
    }
    return firers;
}

const Site *stand_aim_at(Viewpoint view, int stand, int feature) {
    Ranks friends = army_ranks(view.army);
    Firer firer = firer_of(view.board, view.army, &friends, &view.army->stands[stand].base);
    return firer_aim_at(&firer, &view.board->ground->features[feature]);
}

static bool reloads_as_a_unit(const Table *rules, const Stand *stand) {
    return troop_is_squad(stand->base.troop) && !rules->options.volley_per_stand;
}

bool firer_is_loaded(Viewpoint view, int stand, Refusal *refusal) {
    const Stand *firer = &view.army->stands[stand];
    if (view.board->rules->troops[firer->base.troop].dice == 0) {
        return refuse_stand(refusal, view, stand, "does not fire");
    }
    if (firer->base.state == SUPPRESSED) {
        return refuse_stand(refusal, view, stand, "is suppressed, and can only try to rally");
    }
    if (reloads_as_a_unit(view.board->rules, firer) && view.army->units[firer->unit].fired) {
        return refuse_stand(refusal, view, stand, "must wait: its unit has fired once in this initiative");
    }
    return !firer->fired || refuse_stand(refusal, view, stand, "has fired once in this initiative");
}

void firers_spend_volley(const Umpire *umpire, Seat side, const Party *firers) {
    for (int i = 0; i < firers->count; i++) {
        Stand *firer = umpire_stand(umpire, side, firers->stands[i]);
        firer->fired = true;
        if (reloads_as_a_unit(umpire->board->rules, firer)) {
            umpire->armies[side].units[firer->unit].fired = true;
        }
    }
}

void firer_throw(const Umpire *umpire, Seat side, int stand, int *faces, int count) {
    Stream stream = stand_is_hidden(umpire_stand(umpire, side, stand)) ? stream_of(side) : STREAM_PUBLIC;
    dice_roll_many(umpire->dice, stream, faces, count);
}

// 7.3
static bool fires_from_cover(Viewpoint view, const Stand *firer) {
    Post post = post_of(view.board, view.army, &firer->base);
    return cover_at_hand(view.board, &post);
}

void firer_discharge(const Umpire *umpire, Seat side, int stand, const int *faces, int count) {
    Stand *firer = umpire_stand(umpire, side, stand);
    firer->sprung = true;
    firer->fired_in = umpire->board->initiatives;
    if (!fires_from_cover(umpire_viewpoint(umpire, side), firer) ||
        dice_count(faces, count, 1, umpire->board->rules->fire.revealed_on) > 0) {
        disclose_stand(umpire, side, stand, RULE_HIDING, "its fire gives it away");
    }
}

void firers_leave_smoke(const Umpire *umpire, Seat side, const Party *firers) {
    const Ground *ground = umpire->board->ground;
    FeatureSet smoking = {{0}};
    for (int i = 0; i < firers->count && ground->rules.options.powder_smoke; i++) {
        const Stand *firer = umpire_stand(umpire, side, firers->stands[i]);
        if (stand_is_hidden(firer)) {
            features_add(&smoking, site_at(ground, firer->base.at).feature);
        }
    }
    FOR_FEATURES (i, &smoking) {
        json_t *event = wire_event("smoke", RULE_HIDING, "Powder smoke hangs over %s.",
                                   name_of_feature(umpire->board, i).text);
        wire_set_point(event, "from", ground->features[i].middle);
        wire_set_text(wire_object(event, "facts"), "feature", handle_of_feature(i).text);
        events_announce(umpire->sink, event);
    }
}

double firers_reveal_chance(Viewpoint view, const Party *firers, const int *dice) {
    double safe = 1;
    for (int i = 0; i < firers->count; i++) {
        const Stand *firer = &view.army->stands[firers->stands[i]];
        if (stand_is_hidden(firer)) {
            double each = chance_of_score(view.board->rules->fire.revealed_on + 1);
            safe *= fires_from_cover(view, firer) ? pow(each, dice[i]) : 0;
        }
    }
    return 1 - safe;
}
