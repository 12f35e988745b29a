// What has happened, as the rules tell it. files/wording.c puts it into words. An event holds only what its
// audience may know, and borrows all that it points to.
#pragma once

#include "server/rules/skirmish/known/fog.h"
#include "server/rules/skirmish/known/shot.h"
#include "server/rules/skirmish/known/walk.h"

typedef enum {
    EVENT_LOT,
    EVENT_CAMPS,
    EVENT_GUARDS,
    EVENT_SHUFFLE,
    EVENT_SPACING,
    EVENT_ROUND,
    EVENT_RESERVES,
    EVENT_ARRIVAL,
    EVENT_EXIT,
    EVENT_CARD,
    EVENT_COLLECT,
    EVENT_TURN_SAVED,
    EVENT_STANDING,
    EVENT_INTERRUPT,
    EVENT_DECLARE,
    EVENT_ACTION_LOST,
    EVENT_PASS,
    EVENT_MOVE_ROLL,
    EVENT_MOVE,
    EVENT_FALL,
    EVENT_MOUNT,
    EVENT_DISMOUNT,
    EVENT_UNSEAT,
    EVENT_SPOT,
    EVENT_SPOT_FAILED,
    EVENT_LOOK,
    EVENT_DOUBT,
    EVENT_QUIET,
    EVENT_REVEAL,
    EVENT_SIGHT_LOST,
    EVENT_AIM,
    EVENT_SHOT,
    EVENT_RELOAD,
    EVENT_FIX,
    EVENT_ATTACK,
    EVENT_MELEE,
    EVENT_BREAK_OFF,
    EVENT_WOUND,
    EVENT_DRIVEN_BACK,
    EVENT_DUCK,
    EVENT_RECOVER,
    EVENT_LOOK_OUT,
    EVENT_WAKING,
    EVENT_GET_UP,
    EVENT_NERVE,
    EVENT_SHAKEN,
    EVENT_FOG_LIFTS,
    EVENT_END,

    // What a human umpire has done.
    EVENT_PUT_ON,
    EVENT_BROUGHT_ON,
    EVENT_PUT_DOWN,
    EVENT_TAKEN_OFF,
    EVENT_HIDDEN,
    EVENT_CONDITION,
} EventKind;

// A hit or a blow. An umpire's has no dice.
typedef struct {
    BodyPart part;
    Hurt hurt;
    int effect_face;
    int modifier;
    const Weapon *weapon; // of a blow
} Wound;

// Each kind uses a few of these.
typedef struct {
    EventKind kind;
    const Deed *deed; // what a player did, with its side, piece and target
    Piece piece;      // or whom it befell
    int side;
    int number; // of a card's rank, a man or guards; or the roll that reserves need
    bool success;
    const Throw *throw;
    const Tally *working;
    const Throw *defence; // in a fight
    const Fog *fog;
    const Throw *sight;
    union {
        const Walk *walk;
        const Face *face;
        const Guard *guards;
        const Shot *shot;
        const Wound *wound;
        const Point *place;
        const char *condition;
    };
} Event;
