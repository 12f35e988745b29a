#include "server/computer/skirmish/odds.h"

#include "server/rules/skirmish/known/guns.h"

#include <math.h>

enum { INCHES_KEPT = 1024 };

// Spreads keys that are close together over the whole range, and gives no two the same result.
static uint32_t scattered(uint32_t key) {
    return key * UINT32_C(2654435761);
}

static int slot_of(uint32_t key, int slots) {
    return (int)((uint64_t)scattered(key) * (unsigned)slots >> 32);
}

Marksman odds_marksman(int man, const Body *body) {
    uint32_t key = (uint32_t)man + 1;
    for (BodyPart part = 0; part < BODY_PARTS; part++) {
        key = scattered(scattered(key + (uint32_t)body->flesh_wounds[part]) +
                        (uint32_t)body->serious_wounds[part]);
    }
    return (Marksman){man, body, key};
}

ShotOdds odds_of_shot(OddsCache *cache, const Table *rules, const Shot *shot) {
    int dice_and_effect = (shot->effect + DICE_LIMIT + 1) * (POOL_MAX + 1) + shot->dice;
    uint32_t key = (uint32_t)(dice_and_effect * 3 + (shot->long_shot ? 2 : shot->blaze));
    int slot = slot_of(key, SHOTS_KEPT);
    if (cache->shots[slot].key != key) {
        cache->shots[slot].key = key;
        cache->shots[slot].odds = shot_chances(rules, shot);
    }
    return cache->shots[slot].odds;
}

static double work_out(OddsCache *cache, const Scene *scene, Firing firing) {
    const Gun *gun = &scene->rules.guns[firing.gun];
    if (firing.line.to.x > guns_range(gun) || !guns_can_be_held(gun, firing.body)) {
        return 0;
    }
    double best = 0;
    for (int blaze = gun->blazes && scene->men[firing.man].class->raw; blaze <= gun->blazes; blaze++) {
        firing.blaze = blaze;
        Shot shot = shot_of(scene, &firing);
        best = fmax(best, odds_of_shot(cache, &scene->rules, &shot).casualty);
    }
    return best;
}

double odds_of_felling(OddsCache *cache, const Scene *scene, const Marksman *marksman, int slot, int distance,
                       unsigned circumstances) {
    int inches = int_min((distance + INCH - 1) / INCH, INCHES_KEPT - 1);
    uint32_t key = marksman->key + (uint32_t)(slot * INCHES_KEPT + inches) * CIRCUMSTANCES + circumstances;
    int kept = slot_of(key, CHANCES_KEPT);
    if (cache->chances[kept].key != key) {
        Firing firing = {
            .man = marksman->man,
            .body = marksman->body,
            .gun = scene->men[marksman->man].guns[slot],
            .line.to.x = inches * INCH,
            .aimed = circumstances & AIMED,
            .moved = circumstances & AFTER_MOVING,
            .cover = circumstances & IN_COVER,
            .facing_away = circumstances & UNAWARE,
        };
        cache->chances[kept].key = key;
        cache->chances[kept].chance = (float)work_out(cache, scene, firing);
    }
    return cache->chances[kept].chance;
}
