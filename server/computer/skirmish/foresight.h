#pragma once

#include "server/computer/skirmish/forecast.h"
#include "server/rules/skirmish/known/brawl.h"

void foresight_wonder(Picture *picture);
void foresight_appraise(Picture *picture);
double foresight_place(const Picture *picture, const Contact *contact, const Spot *spot);
double foresight_shot(const Picture *picture, const Contact *shooter, const Spot *from);
double foresight_firing(const Picture *picture, const Contact *man, const Contact *target, const Firearm *gun,
                        const Shot *shot);
double foresight_aiming(const Picture *picture, const Contact *man, const Contact *target);
double foresight_readying(const Picture *picture, const Contact *man, const Firearm *gun);
double foresight_brawl(const Picture *picture, const Contact *man, const Contact *enemy, BrawlOdds odds);
double foresight_revealing(const Picture *picture, const Contact *counter);
double foresight_rousing(const Picture *picture, const Contact *contact);
