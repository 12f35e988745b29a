// Fire in one's own initiative (section 5).
#include "server/rules/tupara/known/volley.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"

// 5.6: a general is lost among the men who share his feature.
static bool is_screened(const Board *board, Seat side, const Base *general) {
    int feature = general->troop == GENERAL ? site_at(board->ground, general->at).feature : NONE;
    Ranks ranks = board_ranks(board, side);
    for (int i = 0; i < ranks.count && feature != NONE; i++) {
        if (troop_is_squad(ranks.bases[i]->troop) &&
            site_at(board->ground, ranks.bases[i]->at).feature == feature) {
            return true;
        }
    }
    return false;
}

static bool is_fair_game(Viewpoint view, const Sighting *enemy, Refusal *refusal) {
    if (enemy->base.troop == GHOST) {
        return refuse(refusal, "illegal", "A Ghost cannot be shot at. Recon by fire may show what it is.");
    }
    return !is_screened(view.board, seat_opponent(view.seat), &enemy->base) ||
           refuse(refusal, "illegal", "A general cannot be picked out from the men in his feature.");
}

// 5.6: an enemy that must be shot at first, or NULL. Distance is from the `director`, who must see it too.
static const Sighting *nearer_target(Viewpoint view, int leader, int director, const Sighting *target) {
    const Base *base = &view.army->stands[leader].base;
    if (base->troop == SNIPER || base->troop == MORTAR) {
        return NULL;
    }
    Ranks friends = army_ranks(view.army);
    Firer firer = firer_of(view.board, view.army, &friends, base);
    Site from = site_at(view.board->ground, view.army->stands[director].base.at);
    const Shown *enemy = &view.board->shown[seat_opponent(view.seat)];
    const Sighting *nearest = target;
    for (int i = 0; i < enemy->stand_count; i++) {
        const Sighting *other = &enemy->stands[i];
        if (point_distance(from.at, other->base.at) >= point_distance(from.at, nearest->base.at) ||
            (view.board->rules->options.skip_suppressed && other->base.state == SUPPRESSED) ||
            !is_fair_game(view, other, UNHEARD)) {
            continue;
        }
        Site site = site_at(view.board->ground, other->base.at);
        if (firer_line(&firer, &site) == LINE_CLEAR && sight_is_clear(view.board, &from, &site)) {
            nearest = other;
        }
    }
    return nearest == target ? NULL : nearest;
}

// The biggest party that may fire at this target, as a fire group or a crossfire; empty with a refusal if
// none.
static Party choose_firers(Viewpoint view, Called called, const Sighting *target, Refusal *refusal) {
    int leader = called.party.stands[0];
    Site site = site_at(view.board->ground, target->base.at);
    if (is_fair_game(view, target, refusal)) {
        volley_sift(view, &called, firer_is_loaded, &site, refusal);
    }
    if (refused(refusal)) {
        return (Party){.count = 0};
    }
    int wanted = called.exact ? called.party.count : 1;
    Party group = volley_fire_group(view, &called.party);
    Party crossfire = volley_crossfire(view, &called.party, &site);
    bool grouped = group.count >= wanted;
    bool directed = crossfire.count >= int_max(wanted, 2);
    const Sighting *before_group = grouped ? nearer_target(view, leader, leader, target) : NULL;
    const Sighting *before_crossfire =
        directed
            ? nearer_target(view, leader, army_commander(view.army, view.army->stands[leader].unit), target)
            : NULL;
    if (directed && before_crossfire == NULL && (crossfire.count > group.count || before_group != NULL)) {
        return crossfire;
    }
    if (grouped && before_group == NULL) {
        return group;
    }
    const Sighting *nearer = before_group != NULL ? before_group : before_crossfire;
    if (nearer == NULL) {
        refuse_scattered_volley(refusal);
    } else {
        Phrase name = name_of_seen(view, (Seen){seat_opponent(view.seat), nearer->number});
        refuse(refusal, "illegal", "Fire must go at the nearest enemy, which is %s.", name.text);
    }
    return (Party){.count = 0};
}

static bool plan_fire(Viewpoint view, Field command, Plan *plan) {
    const Sighting *target = read_enemy(view, field_at(command, "target"));
    Called called = called_read(view, command, plan->stand);
    if (target == NULL || refused(command.refusal)) {
        return false;
    }
    plan->target = target->number;
    plan->party = choose_firers(view, called, target, command.refusal);
    return plan->party.count > 0;
}

static Volley volley_of(Viewpoint view, const Plan *plan) {
    Seen target = {seat_opponent(view.seat), plan->target};
    const Base *base = &board_sighting(view.board, target.side, target.number)->base;
    return (Volley){view.seat, plan->party, .target = target, .post = post_of(view.board, NULL, base)};
}

// 11.3
static bool keeps_initiative_regardless(Viewpoint view, const Plan *plan) {
    return view.army->stands[plan->stand].base.troop == MORTAR;
}

static void preview_fire(Viewpoint view, const Plan *plan, json_t *answer) {
    Volley volley = volley_of(view, plan);
    volley_preview(view, &volley, answer);
    if (!keeps_initiative_regardless(view, plan)) {
        wire_append_text(answer, "lines", "Unless it suppresses or kills, you lose the initiative.");
    }
}

static void fire(const Umpire *umpire, Seat seat, const Plan *plan) {
    Viewpoint view = umpire_viewpoint(umpire, seat);
    Volley volley = volley_of(view, plan);
    firers_spend_volley(umpire, seat, &plan->party);
    volley_roll(umpire, &volley);
    volley_land(umpire, &volley);
    disclose_encounters(umpire);
    if (volley.effect < EFFECT_SUPPRESS && !keeps_initiative_regardless(view, plan)) {
        initiative_lose(umpire, volley.effect == EFFECT_MISS ? "the fire missed" : "the fire only pinned");
    }
}

// The handles of the enemies that the leader may fire at with at least that many stands, or NULL.
static json_t *list_targets(Viewpoint view, Called called, int least) {
    json_t *targets = NULL;
    Seat enemy = seat_opponent(view.seat);
    const Shown *shown = &view.board->shown[enemy];
    Ranks friends = army_ranks(view.army);
    Firer leader = firer_of(view.board, view.army, &friends, &view.army->stands[called.party.stands[0]].base);
    for (int i = 0; i < shown->stand_count && called.party.count >= least; i++) {
        Site site = site_at(view.board->ground, shown->stands[i].base.at);
        Refusal refusal = {0};
        if (firer_line(&leader, &site) == LINE_CLEAR &&
            choose_firers(view, called, &shown->stands[i], &refusal).count >= least) {
            targets = targets ? targets : json_array();
            json_array_append_new(
                targets, json_string(handle_of_seen(view, (Seen){enemy, shown->stands[i].number}).text));
        }
    }
    return targets;
}

static void ask_for_target(json_t *option, json_t *targets) {
    json_object_set_new(wire_input(option, "piece", "target", "Pick the enemy to fire at."), "among",
                        targets);
    wire_set_flag(option, "primary", true);
}

static void offer_fire(Viewpoint view, int stand, json_t *answer) {
    json_t *together = list_targets(view, called_unit(view, stand), 2);
    if (together != NULL) {
        const char *hint = "Every stand of the unit that can join in does.";
        ask_for_target(verb_unit_option(answer, "fire", stand, "Fire a volley", hint), together);
    }
    json_t *alone = list_targets(view, (Called){.party = {{stand}, 1}}, 1);
    if (alone != NULL) {
        ask_for_target(verb_option(answer, "fire", stand, together ? "Fire alone" : "Fire", NULL), alone);
    }
}

const Verb VERB_FIRE = {"fire",
                        IN_STAGE(STAGE_ACT),
                        .is_action = true,
                        .may = firer_is_loaded,
                        .plan = plan_fire,
                        .preview = preview_fire,
                        .resolve = fire,
                        .offer = offer_fire};
