#include "server/rules/tupara/known/melee.h"

#include "server/rules/tupara/known/route.h"
#include "server/rules/tupara/known/verb.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/initiative.h"
#include "server/rules/tupara/secret/phantoms.h"

static Seat side_of(const Board *board, BandName name) {
    return name == ATTACKERS ? board->phasing : seat_opponent(board->phasing);
}

static int stand_of(const Umpire *umpire, BandName name, const Fighter *fighter) {
    return army_numbered(&umpire->armies[side_of(umpire->board, name)], fighter->number);
}

// The round that is to be fought next, paired off as Kohu would.
static Melee melee_at_hand(const Board *board) {
    Melee melee = {
        {melee_engaged(board, side_of(board, ATTACKERS)), melee_engaged(board, side_of(board, DEFENDERS))},
        board->surprise};
    if (board->stage == STAGE_ASSAULT) {
        melee.bands[DEFENDERS] = melee_defenders(board, side_of(board, DEFENDERS), &melee.bands[DEFENDERS]);
    }
    melee_pair_off(board->rules, &melee);
    return melee;
}

static void disengage(const Umpire *umpire) {
    for (Seat side = 0; side < SIDES; side++) {
        for (int i = 0; i < umpire->armies[side].stand_count; i++) {
            umpire_stand(umpire, side, i)->base.engaged = false;
        }
    }
    umpire->board->surprise = false;
    umpire->board->stage = STAGE_ACT;
    disclose_encounters(umpire);
}

// Takes out the attacker farthest from the enemy, who must make room for the rest.
static Fighter take_rearmost(Band *attackers, Point enemy) {
    Fighter *rearmost = &attackers->fighters[0];
    for (int i = 1; i < attackers->count; i++) {
        if (point_distance_squared(enemy, attackers->fighters[i].base.at) >
            point_distance_squared(enemy, rearmost->base.at)) {
            rearmost = &attackers->fighters[i];
        }
    }
    Fighter taken = *rearmost;
    *rearmost = attackers->fighters[--attackers->count];
    return taken;
}

void melee_call_off(const Umpire *umpire) {
    Seat side = umpire->board->phasing;
    Band attackers = melee_engaged(umpire->board, side);
    Band defenders = melee_engaged(umpire->board, seat_opponent(side));
    while (attackers.count > 0) {
        Fighter rearmost = take_rearmost(&attackers, defenders.fighters[0].base.at);
        int index = stand_of(umpire, ATTACKERS, &rearmost);
        Base *base = &umpire_stand(umpire, side, index)->base;
        Crowd crowd = crowd_of(umpire_viewpoint(umpire, side));
        Segment path =
            route_toward(&crowd, index, place_beside(base->at, base->facing, 0, -umpire->board->rules->base),
                         false)
                .path;
        base->at = route_crosses(umpire->board, path, PALISADE) ? base->at : path.to;
        Segment back = {path.from, base->at};
        Phrase does = point_equal(back.from, back.to)
                          ? phrase("breaks off")
                          : phrase("falls back %s", name_of_path(umpire->board, back).text);
        Report report = {"move", RULE_MELEE, seen_stand(umpire, side, index), does.text,
                         .detail = report_path(back)};
        report_to_all(umpire, report);
    }
    disengage(umpire);
}

static Seen first_in_bout(const Board *board, const Melee *melee, BandName name, int bout) {
    const Fighter *fighter = melee->bands[name].fighters;
    while (fighter->bout != bout) {
        fighter++;
    }
    return (Seen){side_of(board, name), fighter->number};
}

// Throws until one side is ahead, and returns the other.
static BandName throw_bout(const Umpire *umpire, const Melee *melee, int bout, json_t *detail) {
    const Board *board = umpire->board;
    int scores[BANDS] = {0, 0};
    while (scores[ATTACKERS] == scores[DEFENDERS]) {
        for (BandName name = 0; name < BANDS; name++) {
            int die = dice_roll(umpire->dice, STREAM_PUBLIC);
            json_t *roll = wire_roll(detail, board_side_name(board, side_of(board, name)), &die, 1, NULL);
            scores[name] = die + melee_modifier(board->rules, melee, bout, name, roll);
        }
    }
    return scores[ATTACKERS] < scores[DEFENDERS] ? ATTACKERS : DEFENDERS;
}

static void cut_down(const Umpire *umpire, BandName name, const Fighter *fighter) {
    Seat side = side_of(umpire->board, name);
    report_to_all(umpire, (Report){"wound", RULE_MELEE, {side, fighter->number}, .does = "is killed"});
    disclose_death(umpire, side, stand_of(umpire, name, fighter));
}

static void fight_bout(const Umpire *umpire, const Melee *melee, int bout) {
    json_t *detail = json_object();
    BandName loser = throw_bout(umpire, melee, bout, detail);
    report_to_all(umpire, (Report){"melee", RULE_MELEE, first_in_bout(umpire->board, melee, ATTACKERS, bout),
                                   loser == DEFENDERS ? "overcomes" : "is overcome by",
                                   first_in_bout(umpire->board, melee, DEFENDERS, bout), detail});
    for (int i = 0; i < melee->bands[loser].count; i++) {
        if (melee->bands[loser].fighters[i].bout == bout) {
            cut_down(umpire, loser, &melee->bands[loser].fighters[i]);
        }
    }
}

static void fight_round(const Umpire *umpire, const Melee *melee) {
    for (int bout = 0; bout < melee_bouts(melee); bout++) {
        fight_bout(umpire, melee, bout);
    }
    umpire->board->surprise = false;
}

// With one stand on either side there is only one way to pair them. A game by orders never waits.
static bool defender_pairs_off(const Board *board, const Melee *melee) {
    return melee_bouts(melee) > 1 && board_reactions(board) != REACT_BY_ORDERS;
}

static void fight_on(const Umpire *umpire) {
    umpire->board->stage = STAGE_PAIR;
    Melee melee = melee_at_hand(umpire->board);
    for (; melee_bouts(&melee) > 0; melee = melee_at_hand(umpire->board)) {
        if (defender_pairs_off(umpire->board, &melee)) {
            return;
        }
        fight_round(umpire, &melee);
    }
    disengage(umpire);
    if (melee.bands[ATTACKERS].count == 0) {
        initiative_lose(umpire, "the assault was beaten");
    }
}

void melee_begin(const Umpire *umpire) {
    Seat side = side_of(umpire->board, DEFENDERS);
    Band contacted = melee_engaged(umpire->board, side);
    Band defenders = melee_defenders(umpire->board, side, &contacted);
    for (int i = 0; i < defenders.count; i++) {
        int stand = stand_of(umpire, DEFENDERS, &defenders.fighters[i]);
        umpire_stand(umpire, side, stand)->base.engaged = !phantom_expose(umpire, side, stand);
    }
    for (int i = 0; i < contacted.count; i++) {
        if (contacted.fighters[i].base.troop == SNIPER) { // 7.6: he does not fight
            cut_down(umpire, DEFENDERS, &contacted.fighters[i]);
        }
    }
    disclose_changes(umpire);
    fight_on(umpire);
}

static void preview_fight(Viewpoint view, const Plan *plan, json_t *answer) {
    (void)plan;
    Melee melee = melee_at_hand(view.board);
    wire_set_format(answer, "text", "%d of yours against %d, until one side is gone.",
                    melee.bands[ATTACKERS].count, melee.bands[DEFENDERS].count);
    melee_preview(view, &melee, ATTACKERS, answer);
}

static void fight(const Umpire *umpire, Seat seat, const Plan *plan) {
    (void)seat;
    (void)plan;
    melee_begin(umpire);
}

const Verb VERB_FIGHT = {"fight", IN_STAGE(STAGE_ASSAULT), .preview = preview_fight, .resolve = fight};

// The band whose stands are each given an opponent.
static BandName larger_band(const Melee *melee) {
    return melee->bands[ATTACKERS].count > melee->bands[DEFENDERS].count ? ATTACKERS : DEFENDERS;
}

static Seen seen_fighter(const Board *board, const Melee *melee, BandName name, int place) {
    return (Seen){side_of(board, name), melee->bands[name].fighters[place].number};
}

static int read_opponent(Viewpoint view, const Melee *melee, BandName name, Field handle) {
    const char *text = read_handle(handle);
    for (int i = 0; i < melee->bands[name].count; i++) {
        if (text_equal(text, handle_of_seen(view, seen_fighter(view.board, melee, name, i)).text)) {
            return i;
        }
    }
    refuse(handle.refusal, "illegal", "Each stand must be paired with an enemy in this close combat.");
    return 0;
}

static Field choice_for(Viewpoint view, Field command, const Melee *melee, int place) {
    return field_at(command,
                    handle_of_seen(view, seen_fighter(view.board, melee, larger_band(melee), place)).text);
}

static bool plan_pairing(Viewpoint view, Field command, Plan *plan) {
    Melee *melee = &plan->melee;
    *melee = melee_at_hand(view.board);
    Band *larger = &melee->bands[larger_band(melee)];
    BandName smaller = larger_band(melee) == ATTACKERS ? DEFENDERS : ATTACKERS;
    bool chosen = false;
    for (int i = 0; i < larger->count; i++) {
        chosen |= field_present(choice_for(view, command, melee, i));
    }
    if (!chosen) {
        return true;
    }
    unsigned opposed = 0;
    for (int i = 0; i < larger->count; i++) {
        larger->fighters[i].bout = read_opponent(view, melee, smaller, choice_for(view, command, melee, i));
        opposed |= 1U << larger->fighters[i].bout;
    }
    for (int i = 0; i < melee->bands[smaller].count; i++) {
        melee->bands[smaller].fighters[i].bout = i;
    }
    return opposed + 1 == 1U << melee_bouts(melee) ||
           refuse(command.refusal, "illegal", "Every stand must have an opponent.");
}

static void preview_pairing(Viewpoint view, const Plan *plan, json_t *answer) {
    const Melee *melee = &plan->melee;
    wire_set_format(answer, "text", "%d bouts are fought, and the survivors fight again.",
                    melee_bouts(melee));
    melee_preview(view, melee, DEFENDERS, answer);
    for (int i = 0; i < melee->bands[ATTACKERS].count; i++) {
        const Fighter *attacker = &melee->bands[ATTACKERS].fighters[i];
        for (int j = 0; j < melee->bands[DEFENDERS].count; j++) {
            const Fighter *defender = &melee->bands[DEFENDERS].fighters[j];
            if (attacker->bout == defender->bout) {
                wire_set_segment(wire_mark(answer, "aim"), (Segment){defender->base.at, attacker->base.at});
            }
        }
    }
}

static void pair(const Umpire *umpire, Seat seat, const Plan *plan) {
    (void)seat;
    fight_round(umpire, &plan->melee);
    fight_on(umpire);
}

const Verb VERB_PAIR = {"pair", IN_STAGE(STAGE_PAIR), .plan = plan_pairing, .preview = preview_pairing,
                        .resolve = pair};

void melee_prompt(Viewpoint view, json_t *prompt) {
    wire_set_text(prompt, "text", "You are defending in close combat: pair off the stands.");
    wire_set_flag(wire_option(prompt, "pair", "Pair them for me", "The strongest meet the strongest."),
                  "primary", true);
    json_t *option = wire_option(prompt, "pair", "Choose the pairs", "Every stand must have an opponent.");
    Melee melee = melee_at_hand(view.board);
    BandName larger = larger_band(&melee);
    BandName smaller = larger == ATTACKERS ? DEFENDERS : ATTACKERS;
    for (int i = 0; i < melee.bands[larger].count; i++) {
        Seen fighter = seen_fighter(view.board, &melee, larger, i);
        Phrase text = phrase("Pick the opponent of %s.", name_of_seen(view, fighter).text);
        json_t *input = wire_input(option, "piece", handle_of_seen(view, fighter).text, text.text);
        for (int j = 0; j < melee.bands[smaller].count; j++) {
            wire_append_text(input, "among",
                             handle_of_seen(view, seen_fighter(view.board, &melee, smaller, j)).text);
        }
    }
}
