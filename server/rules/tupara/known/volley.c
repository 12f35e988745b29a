#include "server/rules/tupara/known/volley.h"

#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/disclose.h"

static const char *const EFFECT_KEYS[EFFECTS] = {"miss", "pin", "suppress", "kill"};

static Shot shot_of(Viewpoint view, const Volley *volley, int place, const Post *target) {
    Post firer = post_of(view.board, view.army, &view.army->stands[volley->firers.stands[place]].base);
    return shot_at(view.board, &firer, target, volley->ambush[place]);
}

static Phrase score_text(int hit_on) {
    return hit_on == 6 ? phrase("6 to hit") : phrase("%d or more to hit", hit_on);
}

static void preview_firer(Viewpoint view, const Volley *volley, int place, Shot shot, json_t *answer) {
    int stand = volley->firers.stands[place];
    Phrase line = phrase("%s: %d %s, %s.", name_of_stand(view.army, stand).text, shot.dice,
                         shot.dice == 1 ? "die" : "dice", score_text(shot.hit_on).text);
    wire_append_text(answer, "lines", line.text);
    json_t *mark = wire_mark(answer, "sight");
    wire_set_segment(mark, (Segment){view.army->stands[stand].base.at, volley->post.base.at});
    wire_set_text(mark, "piece", handle_of_stand(stand).text);
    json_t *facts = wire_object(answer, "facts");
    wire_append_text(facts, "firers", handle_of_stand(stand).text);
    json_array_append_new(wire_list(facts, "dice"), json_integer(shot.dice));
}

void volley_preview(Viewpoint view, const Volley *volley, json_t *answer) {
    const Party *firers = &volley->firers;
    Phrase others = firers->count > 1 ? phrase(" and %d more fire", firers->count - 1) : phrase(" fires");
    wire_set_format(answer, "text", "%s%s at %s.", name_of_stand(view.army, firers->stands[0]).text,
                    others.text, name_of_seen(view, volley->target).text);
    Shot shots[PARTY_MAX] = {{0}};
    int dice[PARTY_MAX] = {0};
    for (int i = 0; i < firers->count; i++) {
        shots[i] = shot_of(view, volley, i, &volley->post);
        dice[i] = shots[i].dice;
        preview_firer(view, volley, i, shots[i], answer);
    }
    shot_show_working(answer, shots[0]);
    wire_set_point(wire_object(answer, "facts"), "at", volley->post.base.at);

    static const char *const LABELS[EFFECTS] = {"Miss", "Pin", "Suppress", "Kill"};
    Odds odds = shot_odds(view.board->rules, &volley->post.base, shots, firers->count);
    for (Effect effect = 0; effect < EFFECTS; effect++) {
        wire_odds(answer, EFFECT_KEYS[effect], LABELS[effect], odds.of[effect]);
    }
    double revealed = firers_reveal_chance(view, firers, dice);
    if (revealed > 0) {
        wire_odds(answer, "revealed", "A firer is revealed", revealed);
    }
}

void volley_roll(const Umpire *umpire, Volley *volley) {
    // 12.5: works protect whether or not they have been found.
    Post truth = volley->post;
    truth.works = works_holding(umpire->board, &umpire->armies[volley->target.side], &truth.base);
    volley->effect = EFFECT_MISS;
    for (int i = 0; i < volley->firers.count; i++) {
        Shot shot = shot_of(umpire_viewpoint(umpire, volley->side), volley, i, &truth);
        firer_throw(umpire, volley->side, volley->firers.stands[i], volley->faces[i], shot.dice);
        volley->shots[i] = shot;
        volley->hits[i] = dice_count(volley->faces[i], shot.dice, shot.hit_on, 6);
        volley->effect = shot_effect(umpire->board->rules, &truth.base, volley->effect, volley->hits[i]);
    }
}

static const char *effect_text(const Volley *volley) {
    static const char *const TEXTS[EFFECTS] = {"unhurt", "pinned", "suppressed", "killed"};
    bool no_worse = volley->effect == EFFECT_PIN && volley->post.base.state != READY;
    return no_worse ? "no worse off" : TEXTS[volley->effect];
}

// The roll shows the working that the firer expected: only the dice themselves can hint at unseen works.
static void show_roll(const Umpire *umpire, const Volley *volley, int place, const char *label,
                      json_t *event) {
    Shot expected = shot_of(umpire_viewpoint(umpire, volley->side), volley, place, &volley->post);
    const int *faces = volley->faces[place];
    int dice = volley->shots[place].dice;
    bool as_expected =
        dice == expected.dice && dice_count(faces, dice, expected.hit_on, 6) == volley->hits[place];
    Phrase needed = phrase("%s%s", score_text(expected.hit_on).text,
                           as_expected ? "" : ", but something shelters the target");
    shot_show_working(wire_roll(event, label, faces, dice, needed.text), expected);
}

static json_t *shot_event(Viewpoint view, const Volley *volley, const char *opening) {
    json_t *event = wire_event("shot", volley->reacting ? RULE_REACTION : RULE_FIRE, "%s at %s, which is %s.",
                               opening, name_of_seen(view, volley->target).text, effect_text(volley));
    wire_set_text(event, "side", board_role(view.board, volley->side));
    wire_set_text(event, "target", handle_of_seen(view, volley->target).text);
    wire_set_text(wire_object(event, "facts"), "result", EFFECT_KEYS[volley->effect]);
    return event;
}

static Phrase opening_text(const char *leader, int count) {
    return count > 1 ? phrase("%s and %d more fire", leader, count - 1) : phrase("%s fires", leader);
}

static void tell_firers(const Umpire *umpire, const Volley *volley) {
    Viewpoint view = umpire_viewpoint(umpire, volley->side);
    int leader = volley->firers.stands[0];
    json_t *event = shot_event(
        view, volley, opening_text(name_of_stand(view.army, leader).text, volley->firers.count).text);
    wire_set_text(event, "piece", handle_of_stand(leader).text);
    wire_set_point(event, "from", view.army->stands[leader].base.at);
    wire_set_point(event, "to", volley->post.base.at);
    for (int i = 0; i < volley->firers.count; i++) {
        show_roll(umpire, volley, i, name_of_stand(view.army, volley->firers.stands[i]).text, event);
    }
    events_tell(umpire->sink, volley->side, event);
}

// The places in the volley of the firers in view, and what they alone did.
typedef struct {
    int places[PARTY_MAX];
    int count;
    Effect effect;
} Witnessed;

static Witnessed witness(const Umpire *umpire, const Volley *volley) {
    Witnessed seen = {.count = 0};
    const Shown *shown = &umpire->board->shown[volley->side];
    for (int i = 0; i < shown->stand_count; i++) { // in the public order
        for (int place = 0; place < volley->firers.count; place++) {
            if (seen_stand(umpire, volley->side, volley->firers.stands[place]).number ==
                shown->stands[i].number) {
                seen.places[seen.count++] = place;
                seen.effect =
                    shot_effect(umpire->board->rules, &volley->post.base, seen.effect, volley->hits[place]);
            }
        }
    }
    return seen;
}

// 7.3: of firers still hidden there is only the result, with no source, no dice and no count.
static void tell_onlooker(const Umpire *umpire, const Volley *volley, const Witnessed *seen, Seat viewer) {
    Viewpoint view = umpire_viewpoint(umpire, viewer);
    if (seen->count == 0) {
        events_tell(umpire->sink, viewer, shot_event(view, volley, "Somebody fires from hiding"));
        return;
    }
    Seen first = seen_stand(umpire, volley->side, volley->firers.stands[seen->places[0]]);
    Phrase opening = opening_text(name_of_seen(view, first).text, seen->count);
    if (seen->effect != volley->effect) {
        opening = phrase("%s, with others unseen,", opening.text);
    }
    json_t *event = events_tell(umpire->sink, viewer, shot_event(view, volley, opening.text));
    wire_set_text(event, "piece", handle_of_seen(view, first).text);
    wire_set_point(event, "from", board_sighting(view.board, first.side, first.number)->base.at);
    wire_set_point(event, "to", volley->post.base.at);
    for (int i = 0; i < seen->count; i++) {
        Seen firer = seen_stand(umpire, volley->side, volley->firers.stands[seen->places[i]]);
        show_roll(umpire, volley, seen->places[i], name_of_seen(view, firer).text, event);
    }
}

static void discharge(const Umpire *umpire, const Volley *volley) {
    Party in_order = {.count = 0};
    for (int i = 0; i < volley->firers.count; i++) {
        party_insert(&in_order, &umpire->armies[volley->side], volley->firers.stands[i], 0);
    }
    for (int i = 0; i < in_order.count; i++) {
        int stand = in_order.stands[i];
        int place = party_place(&volley->firers, stand);
        firer_discharge(umpire, volley->side, stand, volley->faces[place], volley->shots[place].dice);
        if (volley->reacting && volley->hits[place] == 0) {
            umpire_stand(umpire, volley->side, stand)->no_fire = true;
            disclose_no_fire(umpire, volley->side, stand);
        }
    }
}

void volley_land(const Umpire *umpire, const Volley *volley) {
    umpire->board->volleys++;
    discharge(umpire, volley);
    Witnessed seen = witness(umpire, volley);
    tell_firers(umpire, volley);
    tell_onlooker(umpire, volley, &seen, volley->target.side);
    tell_onlooker(umpire, volley, &seen, SPECTATORS);
    firers_leave_smoke(umpire, volley->side, &volley->firers);

    int index = army_numbered(&umpire->armies[volley->target.side], volley->target.number);
    Stand *target = umpire_stand(umpire, volley->target.side, index);
    if (seen.count == 0) {
        target->ambushed_in = umpire->board->initiatives;
    }
    if (volley->effect == EFFECT_KILL) {
        disclose_death(umpire, volley->target.side, index);
    } else if (volley->effect == EFFECT_SUPPRESS) {
        target->base.state = SUPPRESSED;
    } else if (volley->effect == EFFECT_PIN && target->base.state == READY) {
        target->base.state = PINNED;
    }
}
