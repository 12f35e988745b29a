#include "server/computer/skirmish/forecast.h"

enum {
    MARCH = 24 * INCH,
    RUN = 7 * INCH, // a usual Move and fire
    POINT_BLANK = 3 * INCH,
    CLOSE_RANGE = 4 * INCH,
    GUNSHOT = 26 * INCH,
};

static Whose other(Whose side) {
    return side == OURS ? THEIRS : OURS;
}

static bool is_figure(const Contact *contact) {
    return contact->piece.kind == FIGURE;
}

static bool is_known_to(const Contact *contact, Whose side) {
    return is_figure(contact) || (side == OURS ? !contact->unknown : contact->is_seen_by_enemy);
}

static float stake_in(const Contact *contact, Whose side) {
    return contact->casualty ? 0 : (float)contact->holds[side];
}

static float known_stake_in(const Contact *contact, Whose side) {
    return is_known_to(contact, other(side)) ? stake_in(contact, side) : 0;
}

static Whose prey_of(const Contact *contact) {
    if (contact->unknown || !contact->conscious || (contact->casualty && !is_figure(contact))) {
        return BOTH;
    }
    return contact->holds[OURS] > 0 ? THEIRS : contact->holds[THEIRS] > 0 ? OURS : BOTH;
}

static float near(Point a, Point b) {
    float x = (float)(a.x - b.x);
    float y = (float)(a.y - b.y);
    return expf(sqrtf(x * x + y * y) * (-1.0F / MARCH));
}

// Who is about a contact, each counting for less with distance.
typedef struct {
    float nearness[CONTACTS_MAX]; // 0 for those who have nothing to do with it
    float fighters[BOTH];
    float quarry;
    bool is_engaged;
} Company;

static void find_company(const Forecast *forecast, const Contact *contact, Company *company) {
    const Picture *picture = forecast->picture;
    Whose prey = prey_of(contact);
    bool meets_all = prey != BOTH || prey_of(&picture->contacts[contact->index]) != BOTH;
    memset(company, 0, sizeof *company);
    for (int i = 0; i < (meets_all ? picture->count : forecast->hunter_count); i++) {
        const Contact *each = &picture->contacts[meets_all ? i : forecast->hunters[i]];
        if (each->index == contact->index || each->holds[OURS] + each->holds[THEIRS] == 0) {
            continue;
        }
        float nearness = company->nearness[each->index] = near(contact_at(contact), contact_at(each));
        company->quarry += prey != BOTH ? known_stake_in(each, prey) * nearness * nearness : 0;
        if (is_figure(each) && each->conscious) {
            Whose side = each->holds[OURS] > 0 ? OURS : THEIRS;
            company->fighters[side] += nearness * nearness;
            company->is_engaged |= side == prey && point_within(contact_at(contact), contact_at(each),
                                                                picture->rules->setup.base);
        }
    }
}

static float rounds_left(const Picture *picture) {
    return (float)picture_rounds_left(picture);
}

static float rank_of(const Picture *picture, const Contact *man) {
    return (float)(contact_rank(picture, man) - 2);
}

// Each is near 0 for a usual man in the middle of a game.
static void read_quarry(const Picture *picture, const Contact *contact, Whose side, const Company *company,
                        float traits[TRAITS]) {
    memset(traits, 0, QUARRY_TRAITS * sizeof *traits);
    traits[ANYBODY] = 1;
    traits[HELPLESS] = (float)(contact->crippled || !contact->conscious);
    traits[COVERED] = contact->spot.cover;
    traits[TIME_LEFT] = logf((rounds_left(picture) + 0.5F) / 6);
    traits[SUPPORTED] = company->fighters[side];
    traits[FAR_AFIELD] =
        near(contact_at(contact), box_nearest(picture->homes[other(side)], contact_at(contact)));
    if (is_figure(contact)) {
        traits[REVEALED] = 1;
        traits[ENGAGED] = company->is_engaged;
        traits[VETERAN] = rank_of(picture, contact);
        return;
    }
    traits[FOUND] = is_known_to(contact, other(side));
    traits[RECOGNISED] = is_known_to(contact, side);
    traits[SUSPECTED] = contact->unknown ? (float)contact->holds[side] : 0;
    traits[PINNED] = (float)(contact->delay > 0);
    traits[TIME_TO_FIND] = traits[FOUND] > 0 ? 0 : traits[TIME_LEFT];
    traits[DRAGGERS] = logf((float)(1 + picture->hidden[other(side)]) / 4);
    traits[RESCUERS] = logf((float)(1 + picture->hidden[side]) / 4);
}

static void read_hunter(const Picture *picture, const Contact *contact, Whose prey, const Company *company,
                        float traits[TRAITS]) {
    memset(traits + QUARRY_TRAITS, 0, (TRAITS - QUARRY_TRAITS) * sizeof *traits);
    traits[OPPOSED] = company->fighters[prey];
    traits[DELAYED] = (float)contact->delay;
    traits[STUCK] = (float)(contact->spot.cover || contact->crippled);
    if (!is_figure(contact)) {
        return;
    }
    traits[RANKED] = rank_of(picture, contact);
    traits[CARD_TO_COME] = (float)!picture->board->men[contact->marksman.man].card_turned;
    traits[TURNS_LEFT] = logf((rounds_left(picture) + traits[CARD_TO_COME] + 0.2F) / 6);
    traits[DISTRACTED] = company->quarry;
    traits[BUSY] = company->is_engaged;
    traits[UNLOADED] = 1;
    for (const Firearm *gun = contact->guns; gun < contact->guns + contact->gun_count; gun++) {
        traits[UNLOADED] = fminf(traits[UNLOADED], 1 - (float)gun->readiness);
    }
}

static void multiply_out(const float factors[TRAITS][THREATS], const float traits[TRAITS], Trait from,
                         Trait to, float product[THREATS]) {
    float sum[THREATS] = {0};
    for (Trait trait = from; trait < to; trait++) {
        for (int threat = 0; threat < THREATS; threat++) {
            sum[threat] += traits[trait] * factors[trait][threat];
        }
    }
    for (int threat = 0; threat < THREATS; threat++) {
        product[threat] = expf(sum[threat]);
    }
}

static float close_shot(const Picture *picture, const Contact *hunter) {
    double best = 0;
    for (const Firearm *gun = hunter->guns; gun < hunter->guns + hunter->gun_count; gun++) {
        best = better(best, picture_shot(picture, hunter, gun, CLOSE_RANGE, 0));
    }
    return (float)best;
}

static void read_subject(const Forecast *forecast, const Contact *contact, const Company *company,
                         Subject *subject) {
    subject->contact = contact;
    subject->prey = prey_of(contact);
    for (Whose side = OURS; side < BOTH; side++) {
        float *traits = subject->traits[side];
        subject->stake[side] = stake_in(contact, side);
        if (subject->stake[side] > 0) {
            read_quarry(forecast->picture, contact, side, company, traits);
            multiply_out(forecast->factors.of[side], traits, 0, QUARRY_TRAITS, subject->as_quarry[side]);
        }
        if (subject->prey == side) {
            read_hunter(forecast->picture, contact, side, company, traits);
            multiply_out(forecast->factors.of[side], traits, QUARRY_TRAITS, TRAITS, subject->as_hunter);
            subject->close_shot = close_shot(forecast->picture, contact);
        }
    }
}

static float loaded_shot(const Picture *picture, const Contact *hunter, int distance,
                         unsigned circumstances) {
    double best = 0;
    for (const Firearm *gun = hunter->guns; gun < hunter->guns + hunter->gun_count; gun++) {
        best = gun->readiness < 1 ? best
                                  : better(best, picture_shot(picture, hunter, gun, distance, circumstances));
    }
    return (float)best;
}

static bool is_unmoved(const Contact *contact) {
    return point_equal(contact_at(contact), contact->body->at);
}

void forecast_shots(const Picture *picture, const Contact *hunter, const Contact *quarry,
                    float chances[THREATS]) {
    Point from = contact_at(hunter);
    if (!point_within(from, contact_at(quarry), GUNSHOT)) {
        return;
    }
    int distance = point_distance(from, contact_at(quarry));
    unsigned how = contact_exposure(picture, quarry, from);
    float seen = (float)picture_sight(picture, &hunter->spot, &quarry->spot);
    if (seen > 0) {
        chances[READY_SHOT] = seen * loaded_shot(picture, hunter, distance, how);
        chances[STEADY_SHOT] =
            seen * (float)contact_best_gun(picture, hunter, distance, (how & IN_COVER) | AIMED);
    }
    if (piece_is(hunter->aim, quarry->piece) && is_unmoved(hunter) && is_unmoved(quarry)) {
        chances[AIMED_SHOT] = loaded_shot(picture, hunter, distance, how | AIMED) - chances[READY_SHOT];
    }
    if (!hunter->spot.cover && !hunter->crippled) {
        int left = int_max(distance - RUN, POINT_BLANK);
        chances[RUNNING_SHOT] = (float)picture_sight_at_best(picture, left) *
                                loaded_shot(picture, hunter, left, how | AFTER_MOVING);
    }
}

static bool hunts(const Subject *hunter, const Subject *quarry) {
    return hunter->prey != BOTH && quarry->stake[hunter->prey] > 0;
}

static Hunt hunt_of(const Picture *picture, const Subject *hunter, const Subject *quarry, float nearness) {
    Hunt hunt = {.nearness = nearness};
    if (!hunts(hunter, quarry)) {
        return hunt;
    }
    if (is_figure(hunter->contact)) {
        forecast_shots(picture, hunter->contact, quarry->contact, hunt.threats);
        hunt.threats[PURSUIT] = hunter->close_shot * nearness;
        hunt.threats[CLOSING] = hunt.threats[PURSUIT] * nearness * nearness;
    } else {
        hunt.threats[AMBUSH] = nearness * nearness;
    }
    for (int threat = 0; threat < THREATS; threat++) {
        hunt.total += hunt.threats[threat] *=
            hunter->as_hunter[threat] * quarry->as_quarry[hunter->prey][threat];
    }
    return hunt;
}

static float mischance(const Subject *quarry, Whose side) {
    return quarry->stake[side] > 0 ? quarry->as_quarry[side][MISCHANCE] : 0;
}

// Of a casualty, toward the margin.
static float worth_of_loss(const Forecast *forecast, const Subject *subject, Whose side) {
    return subject->stake[side] * (side == OURS ? -(float)forecast->wariness : 1);
}

static float share_of_margin(const Forecast *forecast, const Subject *subject, Whose side, float odds) {
    return worth_of_loss(forecast, subject, side) * odds / (1 + odds);
}

static float dot(const float a[THREATS], const float b[THREATS]) {
    float sum = 0;
    for (int i = 0; i < THREATS; i++) {
        sum += a[i] * b[i];
    }
    return sum;
}

// Working these out afresh for each supposition would mean a whole new forecast.
static void add_slopes(Forecast *forecast, int hunter, int quarry, const Hunt *hunt) {
    Whose side = forecast->subjects[hunter].prey;
    const Factors *factors = &forecast->factors;
    float odds = forecast->odds[side][quarry];
    float slope = worth_of_loss(forecast, &forecast->subjects[quarry], side) / ((1 + odds) * (1 + odds));
    forecast->by_fighter[side][quarry] += slope * dot(hunt->threats, factors->of[side][SUPPORTED]);
    forecast->by_fighter[side][hunter] += slope * dot(hunt->threats, factors->of[side][OPPOSED]);
}

static void read_subjects(Forecast *forecast) {
    const Picture *picture = forecast->picture;
    for (int i = 0, hunter = 0; i < picture->count; i++) {
        Company company;
        Subject *subject = &forecast->subjects[i];
        find_company(forecast, &picture->contacts[i], &company);
        read_subject(forecast, &picture->contacts[i], &company, subject);
        for (Whose side = OURS; side < BOTH; side++) {
            forecast->odds[side][i] = mischance(subject, side);
            forecast->by_fighter[side][i] = 0;
        }
        for (int quarry = 0; quarry < picture->count && subject->prey != BOTH; quarry++) {
            forecast->hunts[hunter][quarry].nearness = company.nearness[quarry];
        }
        subject->place = hunter;
        hunter += subject->prey != BOTH;
    }
}

void forecast_make(Forecast *forecast, const Picture *picture, const Factors *factors, double wariness) {
    forecast->picture = picture;
    forecast->factors = *factors;
    forecast->wariness = wariness;
    forecast->hunter_count = 0;
    for (int i = 0; i < picture->count; i++) {
        if (prey_of(&picture->contacts[i]) != BOTH) {
            forecast->hunters[forecast->hunter_count++] = i;
        }
    }
    read_subjects(forecast);
    for (int i = 0; i < forecast->hunter_count; i++) {
        const Subject *hunter = &forecast->subjects[forecast->hunters[i]];
        for (int quarry = 0; quarry < picture->count; quarry++) {
            Hunt *hunt = &forecast->hunts[i][quarry];
            *hunt = hunt_of(picture, hunter, &forecast->subjects[quarry], hunt->nearness);
            forecast->odds[hunter->prey][quarry] += hunt->total;
        }
    }
    for (int i = 0; i < forecast->hunter_count; i++) {
        for (int quarry = 0; quarry < picture->count; quarry++) {
            add_slopes(forecast, forecast->hunters[i], quarry, &forecast->hunts[i][quarry]);
        }
    }
}

double forecast_chance(const Forecast *forecast, const Contact *contact, Whose side) {
    double odds = forecast->odds[side][contact->index];
    return odds / (1 + odds);
}

void suppose_nothing(Supposition *supposition, const Forecast *forecast) {
    supposition->forecast = forecast;
    supposition->count = 0;
    supposition->gain = 0;
    memcpy(supposition->odds, forecast->odds, sizeof supposition->odds);
}

static const Subject *subject_of(const Supposition *supposition, int index) {
    for (int i = 0; i < supposition->count; i++) {
        if (supposition->changed[i].contact->index == index) {
            return &supposition->changed[i];
        }
    }
    return &supposition->forecast->subjects[index];
}

// Between two contacts as they really are. Its threats are the first's, if he is a hunter.
static Hunt real_hunt(const Forecast *forecast, int one, int another) {
    const Subject *subjects = forecast->subjects;
    if (subjects[one].prey != BOTH) {
        return forecast->hunts[subjects[one].place][another];
    }
    return (Hunt){.nearness = subjects[another].prey != BOTH
                                  ? forecast->hunts[subjects[another].place][one].nearness
                                  : 0};
}

// What a fighter does to the traits of another contact, by being so near.
static float influence(const Forecast *forecast, const Subject *subject, int index, float nearness) {
    return subject->prey != BOTH && is_figure(subject->contact)
               ? forecast->by_fighter[other(subject->prey)][index] * nearness * nearness
               : 0;
}

static void add_threat(Supposition *supposition, const Subject *quarry, Whose side, float threat) {
    if (side != BOTH && threat != 0) {
        float *odds = &supposition->odds[side][quarry->contact->index];
        supposition->gain -= share_of_margin(supposition->forecast, quarry, side, *odds);
        *odds += threat;
        supposition->gain += share_of_margin(supposition->forecast, quarry, side, *odds);
    }
}

static void meet_again(Supposition *supposition, const Subject *now, int index, float nearness) {
    const Forecast *forecast = supposition->forecast;
    const Picture *picture = forecast->picture;
    const Subject *was = &forecast->subjects[now->contact->index];
    const Subject *each = subject_of(supposition, index);
    Hunt before = real_hunt(forecast, was->contact->index, index);
    if (each == &forecast->subjects[index]) {
        supposition->gain +=
            influence(forecast, now, index, nearness) - influence(forecast, was, index, before.nearness);
    } else {
        nearness = near(contact_at(now->contact), contact_at(each->contact));
        before = hunt_of(picture, was, each, near(contact_at(was->contact), contact_at(each->contact)));
    }
    add_threat(supposition, each, was->prey, -before.total);
    if (hunts(now, each)) {
        add_threat(supposition, each, now->prey, hunt_of(picture, now, each, nearness).total);
    }
    if (hunts(each, now)) {
        add_threat(supposition, now, each->prey, hunt_of(picture, each, now, nearness).total);
    }
}

void suppose(Supposition *supposition, const Contact *changed) {
    const Forecast *forecast = supposition->forecast;
    Subject *now = &supposition->changed[supposition->count];
    Company company;
    find_company(forecast, changed, &company);
    read_subject(forecast, changed, &company, now);
    for (Whose side = OURS; side < BOTH; side++) {
        float *odds = &supposition->odds[side][changed->index];
        supposition->gain -= share_of_margin(forecast, &forecast->subjects[changed->index], side, *odds);
        *odds = 0;
        add_threat(supposition, now, side, mischance(now, side));
    }
    for (int i = 0; i < forecast->picture->count; i++) {
        if (company.nearness[i] > 0) {
            meet_again(supposition, now, i, company.nearness[i]);
        }
    }
    supposition->count++;
}
