// The arithmetic of close combat (9.4): modifiers, pairing off and exact odds.
#include "protocol/wire.h"
#include "server/rules/tupara/known/melee.h"

// One band's stands in one bout, summed up.
typedef struct {
    int count; // but for leaders, who add only their bonus
    int commander;
    const TroopType *best;
    bool all_veteran;
    bool any_green;
    bool any_engineer;
    bool all_crews; // or leaders
    bool any_suppressed;
} Tally;

void band_add(Band *band, const Base *base, int number) {
    if (band->count < MELEE_MAX) {
        band->fighters[band->count++] = (Fighter){*base, number, 0};
    }
}

int melee_bouts(const Melee *melee) {
    return int_min(melee->bands[ATTACKERS].count, melee->bands[DEFENDERS].count);
}

static Tally tally_of(const Table *rules, const Fighter *fighters, int count, int bout) {
    Tally tally = {.all_veteran = true, .all_crews = true};
    for (int i = 0; i < count; i++) {
        const Base *base = &fighters[i].base;
        if (fighters[i].bout != bout) {
            continue;
        }
        const TroopType *type = type_of(rules, base);
        tally.count += type->serves != SERVES_LEADER;
        tally.commander = int_max(tally.commander, base->state == SUPPRESSED ? 0 : base->melee_bonus);
        tally.best = tally.best == NULL || type->melee > tally.best->melee ? type : tally.best;
        tally.all_veteran &= base->quality == VETERAN;
        tally.any_engineer |= type->engineer;
        tally.any_green |= base->quality == GREEN;
        tally.all_crews &= type->is_crew || type->serves == SERVES_LEADER;
        tally.any_suppressed |= base->state == SUPPRESSED;
    }
    return tally;
}

static int term(json_t *working, const char *label, int value) {
    if (working != NULL) {
        wire_term(working, TO_SCORE, label, value);
    }
    return value;
}

static int own_terms(const Table *rules, Tally own, json_t *working) {
    int sum = term(working, "Veterans", own.all_veteran ? rules->melee.veteran : 0);
    sum += term(working, "Green troops", own.any_green ? rules->melee.green : 0);
    sum += term(working, "Commander", own.commander);
    sum += own.best != NULL ? term(working, own.best->name, own.best->melee) : 0;
    return sum + term(working, own.count > 0 ? "Gun crew alone" : "Leader alone",
                      own.all_crews ? rules->melee.crew_alone : 0);
}

int melee_modifier(const Table *rules, const Melee *melee, int bout, BandName name, json_t *working) {
    const Band *band = &melee->bands[name];
    const Band *other = &melee->bands[band_opposing(name)];
    Tally own = tally_of(rules, band->fighters, band->count, bout);
    Tally enemy = tally_of(rules, other->fighters, other->count, bout);
    int sum = term(working, "More stands",
                   int_max(0, own.count - int_max(1, enemy.count)) * rules->melee.extra_stand);
    sum += own_terms(rules, own, working);
    if (name == ATTACKERS) {
        sum += term(working, "Enemy suppressed", enemy.any_suppressed ? rules->melee.suppressed_enemy : 0);
        sum += term(working, "Engineers", melee->is_sapped && own.any_engineer ? rules->melee.engineer : 0);
        sum += term(working, "Surprised", melee->surprise ? rules->melee.surprised : 0);
    }
    return sum;
}

static int strength_of(const Table *rules, const Fighter *fighter) {
    Tally alone = tally_of(rules, fighter, 1, fighter->bout);
    return own_terms(rules, alone, NULL) - (alone.any_suppressed ? rules->melee.suppressed_enemy : 0);
}

void melee_pair_off(const Table *rules, Melee *melee) {
    int bouts = int_max(1, melee_bouts(melee));
    for (BandName name = 0; name < BANDS; name++) {
        Band *band = &melee->bands[name];
        int strengths[MELEE_MAX] = {0};
        for (int i = 0; i < band->count; i++) {
            strengths[i] = strength_of(rules, &band->fighters[i]);
        }
        for (int i = 0; i < band->count; i++) {
            int rank = 0;
            for (int j = 0; j < band->count; j++) {
                rank += strengths[j] > strengths[i] || (strengths[j] == strengths[i] && j < i);
            }
            band->fighters[i].bout = rank % bouts;
        }
    }
}

// That a lead of that much wins, with ties thrown again.
static double melee_chance_at(int lead) {
    int wins = 0;
    int losses = 0;
    for (int own = 1; own <= 6; own++) {
        for (int enemy = 1; enemy <= 6; enemy++) {
            wins += own + lead > enemy;
            losses += own + lead < enemy;
        }
    }
    return (double)wins / (wins + losses);
}

// Who is left if the attackers win just the bouts whose bits are set.
static Melee survivors_of(const Melee *melee, unsigned won) {
    Melee left = {.is_sapped = melee->is_sapped};
    for (BandName name = 0; name < BANDS; name++) {
        for (int i = 0; i < melee->bands[name].count; i++) {
            const Fighter *fighter = &melee->bands[name].fighters[i];
            if (((won >> fighter->bout & 1) != 0) == (name == ATTACKERS)) {
                band_add(&left.bands[name], &fighter->base, fighter->number);
            }
        }
    }
    return left;
}

MeleeOdds melee_odds(const Table *rules, const Melee *melee) {
    int bouts = melee_bouts(melee);
    if (bouts == 0) {
        return (MeleeOdds){.win = melee->bands[DEFENDERS].count == 0};
    }
    double each[MELEE_MAX];
    for (int bout = 0; bout < bouts; bout++) {
        each[bout] = melee_chance_at(melee_modifier(rules, melee, bout, ATTACKERS, NULL) -
                                     melee_modifier(rules, melee, bout, DEFENDERS, NULL));
    }
    MeleeOdds odds = {0};
    for (unsigned won = 0; won < 1U << bouts; won++) {
        double chance = 1;
        for (int bout = 0; bout < bouts; bout++) {
            chance *= (won >> bout & 1) != 0 ? each[bout] : 1 - each[bout];
        }
        Melee next = survivors_of(melee, won);
        melee_pair_off(rules, &next);
        MeleeOdds later = melee_odds(rules, &next);
        odds.win += chance * later.win;
        for (BandName name = 0; name < BANDS; name++) {
            odds.dead[name] +=
                chance * (melee->bands[name].count - next.bands[name].count + later.dead[name]);
        }
    }
    return odds;
}

void melee_preview(Viewpoint view, const Melee *melee, BandName name, json_t *answer) {
    const Table *rules = view.board->rules;
    BandName other = band_opposing(name);
    int bouts = melee_bouts(melee);
    for (int bout = 0; bout < bouts; bout++) {
        int own = melee_modifier(rules, melee, bout, name, bouts == 1 ? answer : NULL);
        Phrase line = phrase("Bout %d: %+d to your score, and %+d to theirs.", bout + 1, own,
                             melee_modifier(rules, melee, bout, other, NULL));
        wire_append_text(answer, "lines", line.text);
    }
    double attackers_win = melee_odds(rules, melee).win;
    wire_odds(answer, "win", "You win", name == ATTACKERS ? attackers_win : 1 - attackers_win);
    wire_odds(answer, "lose", "You lose them all", name == ATTACKERS ? 1 - attackers_win : attackers_win);
}
