// The truth. Only muster.c, victory.c and a human umpire's desk write it, and only disclose.c lets any of it
// out.
#pragma once

#include "server/rules/inference.h"
#include "server/rules/skirmish/secret/play.h"
#include "server/tabletop/alterations.h"

// This ruleset's Setting. A board points only to the scene.
typedef struct {
    Scene scene;
    TermList secret_terms[SIDES];
} SkirmishSetting;

struct Secrets {
    Face faces[COUNTERS_MAX]; // in the order that the counters are placed
    Notebook notebooks[SIDES];

    // A human umpire's false contacts: the counter, from 1, whose face a side sees in place of this one's.
    int mistaken_for[SIDES][COUNTERS_MAX];
    bool tampered; // so a notebook may be wrong
};

// A man whom the umpire has added.
typedef struct {
    int like; // one of the scenario's men, whose side, class and weapons he has
    char name[MANS_NAME_BYTES + 1];
} Recruit;

typedef struct Enlarged Enlarged; // in recruits.c

// This ruleset's Truth.
typedef struct Truth {
    Board board;
    Secrets secrets;
    const Scene *scenario;          // as read
    Enlarged *enlarged;             // the same with the recruits; NULL while there are none
    const Alterations *alterations; // his, to the ground; or NULL
    int recruit_count;
    Recruit recruits[MEN_MAX];
} Skirmish;

// What the side would see if he looked under the counter.
static inline Face secrets_face_for(const Secrets *secrets, int side, int counter) {
    int other = secrets->mistaken_for[side][counter];
    return secrets->faces[other > 0 ? other - 1 : counter];
}

// Ends any false contact of the side's in which the counter has a part.
static inline void secrets_undeceive(Secrets *secrets, int side, int counter) {
    int other = secrets->mistaken_for[side][counter];
    secrets->mistaken_for[side][other > 0 ? other - 1 : counter] = 0;
    secrets->mistaken_for[side][counter] = 0;
}

// All that both sides know of their terms.
static inline Orders secrets_all_orders(const Secrets *secrets) {
    Orders all;
    for (int side = 0; side < SIDES; side++) {
        const Orders *own = &secrets->notebooks[side].orders;
        all.secret[side] = own->secret[side];
        all.lots[side] = own->lots[side];
        memcpy(all.memory.turns[side], own->memory.turns[side], sizeof all.memory.turns[side]);
        memcpy(all.memory.kept[side], own->memory.kept[side], sizeof all.memory.kept[side]);
    }
    return all;
}

void skirmish_archive(Archive *archive, void *skirmish);
bool skirmish_is_sound(const Skirmish *skirmish, Refusal *refusal);

// For the replay of a finished game (desk_view.c).
json_t *skirmish_draw_truth(const Skirmish *skirmish);

// Deals secrets that fit what the viewer knows, into a game fresh from its scenario (sample.c). The
// inference may be NULL.
void skirmish_sample(Skirmish *skirmish, Known known, const Inference *inference, Rng *rng);
