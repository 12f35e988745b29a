#include "server/computer/tupara/situation.h"

#include "server/rules/tupara/known/commander.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/march.h"
#include "server/rules/tupara/known/volley.h"

// Haste doubles at about this many minutes from the end.
static const double PRESSING_MINUTES = 200;
static const double LAST_MINUTES = 15;

// At which a thorough attacker stops to fight no longer.
static const double HASTE_TO_ARRIVE = 6.5;

enum {
    FRESH_MINUTES = 30, // after which a last-seen mark says little of where its stand is
};

// Of the bunkers and the smoke.
static int64_t digest_of_blockers(const Board *board) {
    int64_t digest = 0;
    for (const Segment *line = board->smoke.lines; line < board->smoke.lines + board->smoke.count; line++) {
        digest += (int64_t)line->from.x * COORDINATE_MAX + line->from.y + line->to.x;
    }
    for (const Shown *shown = board->shown; shown < board->shown + SIDES; shown++) {
        for (const SeenWorks *seen = shown->works; seen < shown->works + shown->works_count; seen++) {
            const Works *works = &seen->works;
            digest += works->type == BUNKER
                          ? (int64_t)works->at.x * COORDINATE_MAX + works->at.y + works->facing.dx
                          : 0;
        }
    }
    return digest;
}

static void replot(Notes *notes, Viewpoint view, const Aims *aims) {
    const Ground *ground = view.board->ground;
    chart_plot(&notes->chart, view, &aims->all);
    notes->breached = view.board->breached;
    notes->ground_edition = ground->edition;
    notes->enemy_ground = (FeatureSet){0};
    notes->sight_edition++;
    notes->surveyed = false;
    notes->enemy_digest = 0;
    notes->doings.has_marked_fire = false;
    for (int i = 0; i < ground->terrain.feature_count; i++) {
        if (ground_has(ground, i) &&
            zone_holds(&ground->sides[seat_opponent(view.side)], NONE, ground->terrain.features[i].middle)) {
            features_add(&notes->enemy_ground, i);
        }
    }
}

static void refresh_notes(Notes *notes, Viewpoint view, const Aims *aims) {
    const Board *board = view.board;
    if (notes->chart.links == NULL || notes->ground_edition != board->ground->edition ||
        !SAME(notes->breached, board->breached) || !SAME(notes->chart.objectives, aims->all)) {
        replot(notes, view, aims);
    }
    chart_update(&notes->chart, board);
    int64_t blockers = digest_of_blockers(board);
    notes->sight_edition += blockers != notes->blockers_digest;
    notes->blockers_digest = blockers;
    if (notes->doings.initiative != board->initiatives) {
        notes->doings = (Doings){.initiative = board->initiatives};
    }
}

// The last so far of those that act with each unit.
typedef struct {
    Element *of[UNITS_MAX];
} LastMates;

static Element *enlist(Force *force, LastMates *last, int unit, const Chart *chart, const Army *knower,
                       const Base *base) {
    const Board *board = chart->board;
    const TroopType *type = type_of(board->rules, base);
    Post post = post_of(board, knower, base);
    Element *element = &force->elements[force->count++];
    *element = (Element){
        base,
        type,
        .leader = element,
        .at = base->at,
        .facing = post.works != NULL && post.works->type == BUNKER ? post.works->facing : base->facing,
        .arc = firer_arc(board->rules, &post),
        .feature = post.site.feature,
        .objective = chart_objective_at(chart, base->at),
        .armed = type->dice > 0 && base->state != SUPPRESSED,
        .cover = cover_shelters(board->ground, &post),
        .in_works = post.works != NULL,
    };
    if (type->in_unit && unit != NONE) {
        if (last->of[unit] != NULL) {
            element->leader = last->of[unit]->leader;
            last->of[unit]->next_mate = element;
        }
        last->of[unit] = element;
    }
    return element;
}

static void read_own(Viewpoint view, const Chart *chart, Force *force) {
    const Army *army = view.army;
    LastMates last = {{NULL}};
    Refusal *unheard = UNHEARD;
    for (int i = 0; i < 2 * army->stand_count; i++) {
        int index = i % army->stand_count;
        const Stand *stand = &army->stands[index];
        if (!commands_stand(view, index) || stand->base.command != (i == index)) {
            continue;
        }
        Element *element = enlist(force, &last, stand->unit, chart, army, &stand->base);
        element->id = index;
        element->hidden = view.board->stage == STAGE_DEPLOY
                              ? stand_starts_hidden(view.board->ground, army, stand)
                              : stand_is_hidden(stand);
        if (viewpoint_stage(view) == STAGE_ACT) {
            int commander = element->leader->base->command ? element->leader->id : NONE;
            element->in_command = commander_allows_move(view, commander, index, unheard);
            element->can_move = element->in_command && march_is_in_power_of(view, index, unheard);
            element->can_fire = firer_is_loaded(view, index, unheard);
        }
    }
}

static void read_foes(const Chart *chart, Seat side, Force *force) {
    const Shown *shown = &chart->board->shown[side];
    LastMates last = {{NULL}};
    for (const Sighting *seen = shown->stands; seen < shown->stands + shown->stand_count; seen++) {
        Element *element = enlist(force, &last, seen->company, chart, NULL, &seen->base);
        element->id = seen->number;
        element->no_fire = seen->no_fire;
    }
}

static void read_mates(Viewpoint view, const Chart *chart, Force *force) {
    LastMates last = {{NULL}};
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        if (stand->presence == ON_TABLE && !commands_stand(view, i)) {
            enlist(force, &last, stand->unit, chart, view.army, &stand->base)->id = i;
        }
    }
}

// A mark on ground that it sees is of somebody who has gone, or has hidden.
static void read_lost(Situation *situation) {
    const Board *board = situation->view.board;
    const LastSeenList *marks = &board->shown[seat_opponent(situation->view.side)].contacts;
    for (int i = 0; i < marks->count && ground_is_blind(board->ground); i++) {
        const LastSeen *mark = &marks->marks[i];
        if (board->time - mark->time <= FRESH_MINUTES && !situation_watches(situation, mark->at)) {
            situation->lost_bases[i] = (Base){(Troop)mark->kind, .at = mark->at, .facing = {0, 1}};
            Element *element =
                enlist(&situation->lost, NULL, NONE, situation->chart, NULL, &situation->lost_bases[i]);
            element->id = mark->number;
            element->arc = 360;
        }
    }
}

static bool is_stalking(const Situation *situation) {
    bool any = false;
    FOR_FORCE(foe, &situation->foes) {
        any |= foe->base->troop != GHOST;
    }
    return any && situation->manner->thorough && !situation_is_pressed(situation);
}

static void note_entries(FeatureSet *entered, const Force *force) {
    FOR_FORCE(element, force) {
        if (element->feature != NONE) {
            features_add(entered, element->feature);
        }
    }
}

void situation_read(Situation *situation, Notes *notes, Viewpoint view, const Manner *manner, Rng *rng) {
    const Board *board = view.board;
    const Ground *ground = board->ground;
    aims_read(&situation->aims, view);
    refresh_notes(notes, view, &situation->aims);
    situation->view = view;
    situation->ground = ground;
    situation->base = ground->rules.base;
    situation->manner = manner;
    situation->rng = rng;
    situation->notes = notes;
    situation->chart = &notes->chart;
    situation->attacking = aims_call_for_attack(&situation->aims, view);
    situation->weights = weights_for(manner->thorough, situation->attacking);
    situation->enemy_hides = ground->sides[seat_opponent(view.side)].hidden;
    situation->in_peril = objectives_exist(&situation->aims.fatal);
    int minutes = int_max(0, situation->aims.deadline - board->time);
    situation->haste = situation->attacking ? 1 + PRESSING_MINUTES / (minutes + LAST_MINUTES) : 1;
    situation->own.count = situation->mates.count = situation->foes.count = situation->lost.count = 0;
    read_own(view, situation->chart, &situation->own);
    read_foes(situation->chart, seat_opponent(view.side), &situation->foes);
    read_mates(view, situation->chart, &situation->mates);
    read_lost(situation);
    situation->is_stalking = is_stalking(situation);
    note_entries(&notes->memory.entered, &situation->own);
    note_entries(&notes->memory.entered, &situation->mates);
}

bool situation_is_pressed(const Situation *situation) {
    return situation->haste >= HASTE_TO_ARRIVE || situation->aims.exits.count > 0;
}

// Its edition is 0 if it has yet to be answered.
static Memo *memo_for(Memo *memos, Segment places, int edition) {
    const uint64_t golden = 0x9E3779B97F4A7C15;
    uint64_t key = (uint64_t)places.from.x << 48 ^ (uint64_t)places.from.y << 32 ^
                   (uint64_t)places.to.x << 16 ^ (uint64_t)places.to.y;
    Memo *memo = &memos[key * golden >> (64 - MEMO_BITS)];
    if (memo->edition != edition || !SAME(memo->places, places)) {
        *memo = (Memo){.places = places};
    }
    return memo;
}

bool situation_sees(const Situation *situation, Point a, Point b) {
    Notes *notes = situation->notes;
    Memo *memo = memo_for(notes->sights, place_precedes(a, b) ? (Segment){a, b} : (Segment){b, a},
                          notes->sight_edition);
    if (memo->edition == 0) {
        memo->answer = sight_between(situation->view.board, a, b);
        memo->edition = notes->sight_edition;
    }
    return memo->answer;
}

int situation_to_go(const Situation *situation, Point from) {
    Memo *memo = memo_for(situation->notes->distances, (Segment){.to = from}, situation->chart->edition);
    if (memo->edition == 0) {
        memo->answer = chart_to_go(situation->chart, from);
        memo->edition = situation->chart->edition;
    }
    return memo->answer;
}

static bool force_watches(const Situation *situation, const Force *force, Point place) {
    FOR_FORCE(element, force) {
        if (situation_sees(situation, element->at, place)) {
            return true;
        }
    }
    return false;
}

bool situation_watches(const Situation *situation, Point place) {
    return force_watches(situation, &situation->own, place) ||
           force_watches(situation, &situation->mates, place);
}

bool element_covers(const Situation *situation, const Element *element, Point place) {
    return element->armed && arc_holds(element->at, element->facing, element->arc, place) &&
           situation_sees(situation, element->at, place);
}

int guns_bearing_on(const Situation *situation, Point place) {
    int guns = 0;
    FOR_FORCE(foe, &situation->foes) {
        guns += !foe->no_fire && element_covers(situation, foe, place);
    }
    return guns;
}

bool element_may_aim_at(const Situation *situation, const Element *element, int feature) {
    Notes *notes = situation->notes;
    Memo *memo = memo_for(notes->sights, (Segment){element->at, {NONE, feature}}, notes->sight_edition);
    if (memo->edition == 0) {
        const Feature *target = &situation->ground->terrain.features[feature];
        Site eye = site_at(situation->ground, element->at);
        LastBlocker last = NO_BLOCKER;
        for (int i = 0; i < target->aim_count && !memo->answer; i++) {
            memo->answer = sight_is_clear_again(situation->view.board, &eye, &target->aims[i], &last);
        }
        memo->edition = notes->sight_edition;
    }
    return memo->answer;
}

const Element *force_nearest(const Force *force, Point to) {
    const Element *nearest = NULL;
    FOR_FORCE(element, force) {
        nearest = element_is_nearer(element, nearest, to) ? element : nearest;
    }
    return nearest;
}

const Element *nearest_foe_seen(const Situation *situation, Point from) {
    const Element *nearest = NULL;
    FOR_FORCE(foe, &situation->foes) {
        if (foe->base->troop != GHOST && element_is_nearer(foe, nearest, from) &&
            situation_sees(situation, from, foe->at)) {
            nearest = foe;
        }
    }
    return nearest;
}

bool situation_suspects(const Situation *situation, int feature) {
    return situation->enemy_hides && feature != NONE &&
           situation->ground->terrain.features[feature].conceals &&
           features_hold(&situation->notes->enemy_ground, feature) &&
           !features_hold(&situation->view.army->cleared, feature);
}

bool feature_may_hide_works(const Situation *situation, int feature) {
    if (!situation->enemy_hides || feature == NONE ||
        !features_hold(&situation->notes->enemy_ground, feature)) {
        return false;
    }
    const TerrainRules *rules = &situation->ground->terrain.features[feature].rules;
    return rules->cover && !rules->is_building;
}
